/* Writes the inputs that only the library can make, into a folder for each target under the present
 * one. tests/fuzz/run adds the example data and the tests' fixtures. */
#include <stdio.h>

#include "core/data.h"
#include "fuzz/fuzz.h"

static void write_seed(const char *target, const void *bytes, size_t size) {
    static unsigned written;
    char path[64];
    snprintf(path, sizeof path, "%s/made-%u", target, written++);
    FILE *file = fopen(path, "wb");
    REQUIRE(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

static void write_taking(const char *target, wp_data *data) {
    char *json = json_taking(data);
    write_seed(target, json, strlen(json));
    wp_text_free(json);
}

static void write_rules(void) {
    wp_data *rules = NULL;
    MUST(wp_rules_data(NULL, &rules, &error));
    const wp_data *list = wp_data_get(rules, "values");
    for (size_t first = 0; first < wp_data_count(list, NULL); first += 20) {
        wp_data *file = wpi_data_new();
        wp_data *values = wpi_put_object(file, "values");
        for (size_t i = first; i < first + 20 && wp_data_at(list, i); i++)
            wpi_put_shared(values, wp_data_text(wp_data_at(list, i), "key"),
                           wp_data_get(wp_data_at(list, i), "value"));
        write_taking("scenario", file);
    }
    wp_data_free(rules);
}

static void write_wire(const wp_battle *battle, const wp_data *prompt) {
    wp_answer *answer = NULL;
    wp_data *view = NULL;
    wp_data *said = NULL;
    MUST(wp_answer_new(&answer, &error));
    MUST(wp_battle_suggest(battle, prompt, answer, &error));
    MUST(wp_answer_data(answer, &said, &error));
    MUST(wp_battle_view(battle, WP_REFEREE, &view, &error));
    wp_data *both = wpi_data_new();
    wpi_put_shared(both, "view", view);
    wpi_put_shared(both, "answer", said);
    write_taking("wire", both);
    wp_data_free(said);
    wp_data_free(view);
    wp_answer_free(answer);
}

static void write_record(const wp_battle *battle) {
    char *record = NULL;
    wp_data *data = NULL;
    MUST(wp_battle_save(battle, &record, &error));
    MUST(wp_data_read_json(record, strlen(record), &data, &error));
    write_taking("record", data);
    wp_text_free(record);
}

static wp_dice *dice_for(unsigned game) {
    static const uint8_t secret[32] = {1};
    int32_t script[400];
    for (size_t i = 0; i < COUNT(script); i++)
        script[i] = 1 + (int32_t)(i * i / 3 % 6);
    wp_dice *dice = NULL;
    if (game % 5 == 0)
        MUST(wp_dice_new_fair(secret, sizeof secret, &dice, &error));
    else if (game % 5 == 1)
        MUST(wp_dice_new_scripted(script, COUNT(script), &dice, &error));
    else if (game % 5 == 2)
        MUST(wp_dice_new_physical(&dice, &error));
    else
        MUST(wp_dice_new_seeded(secret, 1, game, &dice, &error));
    return dice;
}

/* Those that the moment allows get into the record. */
static void try_every_verb(wp_battle *battle) {
    wp_answer *order = NULL;
    MUST(wp_answer_new(&order, &error));
    MUST(wp_answer_place(order, "A1", 30, 5, 0, &error));
    worked(wp_battle_order(battle, 0, order, &error));
    wp_answer_free(order);
    worked(wp_battle_cancel_orders(battle, 0, &error));
    worked(wp_battle_place(battle, "A1", 4, 24, 90, &error));
    worked(wp_battle_place_in_area(battle, "B2", 1, "left", &error));
    worked(wp_battle_begin_turn(battle, 0, &error));
    worked(wp_battle_modify(battle, "A1", "hand", 1, WP_FOR_TURN, &error));
    worked(wp_battle_delegate(battle, 0, WP_STAGE_MELEE, &error));
    worked(wp_battle_charge(battle, "B2", "A1", 0, &error));
    worked(wp_battle_fight(battle, "A1", 1, WP_NOBODY, &error));
    worked(wp_battle_disengage(battle, "A1", &error));
    for (unsigned kind = 0; kind + 1 < HOST_STEPS; kind++) {
        worked(take_host_step(battle, kind, 0, "B2", "A1", 9, 20));
        play_suggestions(battle, 4);
    }
    worked(wp_battle_concede(battle, 1, &error));
    worked(wp_battle_force_undo(battle, 2, WP_UNDO_SAME_DICE, &error));
}

static void write_game(unsigned game) {
    wp_scenario *scenario = small_scenario(game);
    wp_data *data = NULL;
    MUST(wp_scenario_data(scenario, &data, &error));
    write_taking("scenario", data);
    wp_dice *dice = dice_for(game);
    wp_battle *battle = NULL;
    MUST(wp_battle_new(scenario, dice, &battle, &error));
    MUST(wp_battle_start(battle, WP_STAGE_ALL, &error));
    for (unsigned turn = game; wp_battle_prompt(battle, WP_REFEREE); turn++) {
        if (turn % 11 == 0)
            write_wire(battle, wp_battle_prompt(battle, WP_REFEREE));
        REQUIRE(play_suggestion(battle));
    }
    try_every_verb(battle);
    write_record(battle);
    wp_battle_free(battle);
    wp_dice_free(dice);
    wp_scenario_free(scenario);
}

static void write_calls(unsigned game) {
    uint8_t calls[240] = {(uint8_t)game};
    uint32_t random = game;
    for (size_t i = 1; i < sizeof calls; i++) {
        random = random * 1664525U + 1013904223U;
        calls[i] = (uint8_t)(random >> 24);
    }
    write_seed("calls", calls, sizeof calls);
}

int main(void) {
    static const char *const texts[] = {"3d10",       "2D+1",    "d6 - 2",
                                        "4d6kh3+1d4", "3d10>=6", "dice[1]"};
    for (size_t i = 0; i < COUNT(texts); i++)
        write_seed("wire", texts[i], strlen(texts[i]));
    write_rules();
    for (unsigned game = 0; game < GAMES; game++) {
        write_game(game);
        write_calls(game);
    }
    return EXIT_SUCCESS;
}
