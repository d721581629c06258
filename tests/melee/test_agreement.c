/* A battle that is played through its prompts is the plain fight, die for die. */
#include "dice/dice.h"
#include "melee/arena.h"
#include "odds/matchups.h"

static wp_army *army_for(const int values[VALUES]) {
    wp_army *army = army_of("Army", "Battalion", NULL);
    for (int i = 0; i < VALUES; i++) {
        char key[32];
        snprintf(key, sizeof key, "melee.%s", value_keys[i]);
        OK(wp_army_set_number(army, 0, key, values[i], &error));
    }
    return army;
}

/* As far as the target's reaction, and what follows from it. */
static wp_battle *charged(const matchup *m, wp_dice *dice) {
    static const char *const reactions[] = {"stand", "flee", "shoot"};
    wp_scenario *scenario = scenario_between(army_for(m->values[0]), army_for(m->values[1]));
    wp_rules *rules = rules_for(m);
    OK(wp_scenario_set_rules(scenario, rules, &error));
    wp_rules_free(rules);
    wp_battle *battle = arena(scenario, wpi_dice_retain(dice));
    for (int i = 0; i < 4 * MODIFIERS; i++) {
        int side = i % 2;
        int duration = i / 2 % 2;
        OK(wp_battle_modify(battle, side ? "B1" : "A1", modifier_keys[i / 4],
                            m->modifiers[side][duration][i / 4], duration, &error));
    }
    OK(wp_battle_charge(battle, "A1", "B1", m->blocked ? WP_CHARGE_RETREAT_BLOCKED : 0, &error));
    if (wp_battle_prompt(battle, WP_REFEREE))
        OK(reply(battle, reactions[m->reaction]));
    follow_suggestions(battle);
    return battle;
}

static void expect_agreement(const matchup *m, uint64_t stream, bool pausing) {
    wp_dice *dice[2] = {seeded_dice("agree", stream), seeded_dice("agree", stream)};
    wp_melee *melee = melee_for(m);
    wp_data *result = NULL;
    OK(wp_melee_fight(melee, m->turns, dice[0], &result, &error));

    wp_battle *battle = charged(m, dice[1]);
    int calls = pausing ? int_at(result, "turns") : 1;
    for (int i = 0; i < calls && !told(battle, "melee_ended", 0); i++) {
        OK(wp_battle_fight(battle, "B1", pausing ? 1 : m->turns, WP_NOBODY, &error));
        follow_suggestions(battle);
    }

    wp_data *view = NULL;
    OK(wp_battle_view(battle, 0, &view, &error));
    for (size_t i = 0; i < wp_data_count(result, NULL); i++) {
        char *expected = unquoted(wp_data_at(result, i));
        IS(wp_data_get(view, "melee.last"), wp_data_key(result, i), expected);
        wp_text_free(expected);
    }
    ck_assert_uint_eq(wpi_dice_position(dice[0]), wpi_dice_position(dice[1]));
    wp_data_free(view);
    wp_data_free(result);
    wp_battle_free(battle);
    wp_melee_free(melee);
    wp_dice_free(dice[0]);
    wp_dice_free(dice[1]);
}

START_TEST(over_random_battalions_and_rules_with_pauses_or_without) {
    uint64_t state = 11;
    for (uint64_t stream = 0; stream < 400; stream++) {
        matchup m = random_matchup(&state, 14);
        expect_agreement(&m, stream, stream % 2);
    }
}
END_TEST

START_TEST(on_the_widest_line) {
    matchup m = {.values = {{400, 256, 3, 5, 2}, {300, 256, 3, 6, 2}},
                 .die = 10,
                 .highest_target = 10,
                 .presence_test = 6,
                 .casualty_test = 5,
                 .rout_test = 6,
                 .rout = ROUT_BATTALION};
    expect_agreement(&m, 0, false);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, over_random_battalions_and_rules_with_pauses_or_without);
    tcase_add_test(tests, on_the_widest_line);
}
