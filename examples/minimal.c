/* A whole battle, from the scouting to a winner, with the suggested answer to every prompt. */
#include <stdio.h>
#include <warprep.h>

static wp_error error; /* Every call returns WP_OK, which is 0, or else says why here. */

static int enlist(wp_scenario *scenario, int side, const char *name, const char *type) {
    wp_army *army = NULL;
    int failed = wp_army_new(name, &army, &error);
    for (int unit = 0; !failed && unit < 3; unit++)
        failed = wp_army_add_unit(army, "Warband", NULL, &error) ||
                 wp_army_set_text(army, unit, "type", type, &error) ||
                 wp_army_set_text(army, unit, "size", "troop", &error) ||
                 wp_army_set_number(army, unit, "strength", 1, &error);
    failed = failed || wp_scenario_set_army(scenario, side, army, &error);
    wp_army_free(army);
    return failed;
}

int main(void) {
    wp_scenario *scenario = NULL;
    wp_dice *dice = NULL;
    wp_battle *battle = NULL;
    wp_answer *answer = NULL;
    int failed = wp_scenario_new(&scenario, &error) ||
                 wp_scenario_set(scenario, "preset", "kings-of-war", &error) ||
                 wp_scenario_set(scenario, "hex", "moorland", &error) ||
                 wp_scenario_set(scenario, "methods.rounds", "table", &error) ||
                 enlist(scenario, 0, "Dwarfs", "infantry") ||
                 enlist(scenario, 1, "Goblins", "cavalry") ||
                 wp_dice_new_seeded("heather", 7, 0, &dice, &error) ||
                 wp_answer_new(&answer, &error) || wp_battle_new(scenario, dice, &battle, &error) ||
                 wp_battle_start(battle, WP_STAGE_ALL, &error);
    for (const wp_data *prompt; !failed && (prompt = wp_battle_prompt(battle, WP_REFEREE));)
        failed = wp_battle_suggest(battle, prompt, answer, &error) || /* or ask a player */
                 wp_battle_answer(battle, (int)wp_data_number(prompt, "side", 0), answer, &error);
    for (size_t i = 0; i < wp_battle_event_count(battle, WP_SPECTATOR); i++)
        puts(wp_data_text(wp_battle_event(battle, WP_SPECTATOR, i), "text"));
    if (failed)
        fprintf(stderr, "%s\n", error.message);
    wp_answer_free(answer);
    wp_battle_free(battle);
    wp_dice_free(dice);
    wp_scenario_free(scenario);
    return failed;
}
