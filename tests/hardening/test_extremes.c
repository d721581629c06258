/* Several extremes at once, under a cap on memory: the battle must end, or be refused plainly. */
#include "hardening/cap.h"
#include "hardening/world.h"

enum { MEGABYTES = 768 };

static wp_battle *delegated(wp_scenario *scenario) {
    wp_battle *battle = battle_of(scenario, seeded_dice("extremes", 0));
    OK(wp_battle_delegate(battle, 0, WP_STAGE_ALL, &error));
    OK(wp_battle_delegate(battle, 1, WP_STAGE_ALL, &error));
    return battle;
}

static void expect_end(wp_battle *battle) {
    ck_assert_ptr_null(wp_battle_prompt(battle, WP_REFEREE));
    free(all_seen_by(battle, WP_REFEREE));
    wp_text_free(record_of(battle));
    wp_battle_free(battle);
}

/* --- Rule values --- */

/* Moves a value as far as it will go towards a bound, to a hundredth. */
static void push(wp_rules *rules, const char *key, double from, double bound) {
    long good = (long)(from * 100);
    for (long step = (long)(bound * 100); labs(step) >= 1; step /= 10) {
        while (wp_rules_set_number(rules, key, (double)(good + step) / 100, NULL) == WP_OK)
            good += step;
    }
}

/* Pushes every number up, or down, or each one way or the other or not at all. */
static wp_rules *extreme_rules(int mixture) {
    wp_rules *rules = NULL;
    wp_data *data = NULL;
    uint64_t random = (uint64_t)mixture;
    OK(wp_rules_new(&rules, &error));
    OK(wp_rules_data(rules, &data, &error));
    for (size_t i = 0; i < wp_data_count(data, "values"); i++) {
        const wp_data *rule = wp_data_at(wp_data_get(data, "values"), i);
        int way = mixture < 2 ? mixture : random_below(&random, 3);
        if (way < 2 && wp_data_type(rule, "value") == WP_DATA_NUMBER)
            push(rules, text_at(rule, "key"), number_at(rule, "value"), way ? 1000 : -1000);
    }
    wp_data_free(data);
    return rules;
}

enum { MIXTURES_OF_RULES = 12 };

START_TEST(extreme_rules_play_or_are_refused) {
    cap_memory(MEGABYTES);
    wp_rules *rules = extreme_rules(_i);
    int played = 0;
    for (int game = 0; game < GAMES; game++) {
        wp_scenario *scenario = game_scenario(game);
        OK(wp_scenario_set_rules(scenario, rules, &error));
        wp_battle *battle = delegated(scenario);
        wp_status status = wp_battle_start(battle, WP_STAGE_ALL, &error);
        ck_assert_msg(status == WP_OK || status == WP_ERROR_ILLEGAL || status == WP_ERROR_LIMIT,
                      "game %d: %s", game, error.message);
        played += status == WP_OK;
        expect_end(battle);
    }
    ck_assert_int_ge(played, 4);
    wp_rules_free(rules);
}
END_TEST

/* --- Armies and tables --- */

static const char *const largest[] = {
    "preset=kings-of-war; hex=hills; table=1000x1000; rules.table.room_grid=0.25",
    "preset=kings-of-war; hex=hills; rules.table.room_grid=0.25",
    "preset=age-of-magic; table=1000x1000; rules.table.room_grid=0.25",
    "preset=age-of-magic; rules.table.room_grid=0.25",
    "preset=realm-of-chaos; turns=1000; table=1000x1000; rules.table.room_grid=0.25",
    "preset=realm-of-chaos; turns=1000; rules.table.room_grid=0.25",
};

START_TEST(the_largest_armies_deploy) {
    cap_memory(MEGABYTES);
    int units = (int)wp_limit("units");
    wp_battle *battle =
        delegated(scenario_of(host_of("North", units), host_of("South", units), largest[_i]));
    OK(wp_battle_start(battle, WP_STAGE_ALL, &error));
    ck_assert_int_ge(count_events(battle, WP_REFEREE, "unit_placed") +
                         count_events(battle, WP_REFEREE, "unit_held"),
                     2 * units);
    expect_end(battle);
}
END_TEST

START_TEST(a_full_table_holds_back_the_rest) {
    static const char blocks[] = "Block; count=150; width=137; depth=131; movement=5";
    cap_memory(MEGABYTES);
    wp_battle *battle =
        delegated(scenario_of(army_of("A", blocks, NULL), army_of("B", blocks, NULL),
                              "preset=realm-of-chaos; table=1000x1000; rules.table.room_grid=0.25; "
                              "rules.speed.zone_depth=500"));
    OK(wp_battle_start(battle, WP_STAGE_ALL, &error));
    ck_assert_int_ge(count_events(battle, WP_REFEREE, "unit_held"),
                     300 - 1000 * 1000 / (137 * 131));
    expect_end(battle);
}
END_TEST

START_TEST(the_most_terrain_fills_the_largest_table) {
    cap_memory(MEGABYTES);
    wp_battle *battle = delegated(
        scenario_of(dwarfs(), dwarfs(),
                    "preset=kings-of-war; hex=hills; table=1000x1000; rules.table.room_grid=0.25; "
                    "rules.draft.leader_pieces.0=100; rules.draft.other_pieces.0=100; "
                    "rules.draft.table.hills=wood,wood; rules.terrain.wood.width=97; "
                    "rules.terrain.wood.depth=97; rules.quota.zone_depth=500"));
    OK(wp_battle_start(battle, WP_STAGE_ALL, &error));
    wp_data *view = view_of(battle, WP_REFEREE);
    ck_assert_uint_gt(wp_data_count(view, "pieces"), 30);
    ck_assert_uint_le(wp_data_count(view, "pieces"), 100);
    wp_data_free(view);
    expect_end(battle);
}
END_TEST

/* --- Records --- */

static wp_battle *after_orders(int count) {
    wp_battle *battle = battle_of(game_scenario(0), seeded_dice("extremes", 0));
    for (int i = 0; i < count; i++) {
        wp_answer *order = answer_of(NULL, i % 2 ? "B1 at 30 5 0" : "A1 at 30 5 0");
        OK(wp_battle_order(battle, i % 2, order, &error));
        OK(wp_battle_cancel_orders(battle, i % 2, &error));
        wp_answer_free(order);
    }
    return battle;
}

START_TEST(a_record_of_very_many_steps_loads) {
    cap_memory(MEGABYTES);
    wp_battle *battle = after_orders(50000);
    char *record = record_of(battle);
    wp_battle_free(battle);
    if (wp_has_feature("json")) {
        OK(wp_battle_load(record, strlen(record), NULL, &battle, &error));
        ck_assert_uint_eq(wp_battle_event_count(battle, WP_REFEREE), 100000);
        wp_battle_free(battle);
    }
    wp_text_free(record);
}
END_TEST

START_TEST(a_record_that_could_not_be_loaded_is_not_written) {
    cap_memory(MEGABYTES);
    static const char wall[] =
        "Wall; melee.companies=256; melee.hand=100; melee.defence=2; melee.command=100";
    wp_battle *battle = battle_of(
        scenario_of(army_of("A", wall, NULL), army_of("B", wall, NULL), "preset=ages-of-conflict"),
        seeded_dice("extremes", 0));
    OK(wp_battle_charge(battle, "A1", "B1", 0, &error));
    play_out(battle);
    /* A turn is 102,400 dice, each of which is two values in the record. */
    int32_t turns = (int32_t)(wp_limit("record_values") / 204800) + 1;
    OK(wp_battle_fight(battle, "A1", turns, WP_NOBODY, &error));
    char *record = NULL;
    FAILS(wp_battle_save(battle, &record, &error), WP_ERROR_LIMIT, "limit.values");
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_side_that_has_used_its_share_of_the_record_harms_nobody) {
    cap_memory(MEGABYTES);
    wp_battle *battle = started(game_scenario(0), seeded_dice("extremes", 0));
    wp_answer *order = answer_of(NULL, "A1 at 30 5 0");
    wp_status status = WP_OK;
    for (int given = 1; status == WP_OK; given++) {
        status = wp_battle_order(battle, 0, order, &error);
        if (given % 2000 == 0)
            OK(wp_battle_cancel_orders(battle, 0, &error));
    }
    FAILS(status, WP_ERROR_LIMIT, "limit.private");
    OK(wp_battle_cancel_orders(battle, 0, &error));
    OK(wp_battle_delegate(battle, 1, WP_STAGE_ALL, &error));
    play_out(battle);
    wp_answer_free(order);
    expect_end(battle);
}
END_TEST

START_TEST(a_melee_goes_on_to_its_end_when_its_events_are_too_many_to_keep) {
    cap_memory(MEGABYTES);
    static const char host[] = "Host; melee.companies=1000; melee.frontage=256; melee.hand=3; "
                               "melee.defence=6; melee.command=10";
    wp_battle *battle = battle_of(
        scenario_of(army_of("A", host, NULL), army_of("B", host, NULL), "preset=ages-of-conflict"),
        seeded_dice("extremes", 0));
    OK(wp_battle_charge(battle, "A1", "B1", 0, &error));
    play_out(battle);
    OK(wp_battle_fight(battle, "A1", 0, WP_NOBODY, &error));
    play_out(battle);
    size_t last = wp_battle_event_count(battle, WP_SPECTATOR) - 1;
    ck_assert_str_eq(text_at(wp_battle_event(battle, WP_SPECTATOR, last), "code"), "limit.events");
    FAILS(wp_battle_disengage(battle, "A1", &error), WP_ERROR_STATE, "melee.none");
    wp_battle_free(battle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, extreme_rules_play_or_are_refused, 0, MIXTURES_OF_RULES);
    tcase_add_loop_test(tests, the_largest_armies_deploy, 0, (int)COUNT(largest));
    tcase_add_test(tests, a_full_table_holds_back_the_rest);
    tcase_add_test(tests, the_most_terrain_fills_the_largest_table);
    tcase_add_test(tests, a_record_of_very_many_steps_loads);
    tcase_add_test(tests, a_side_that_has_used_its_share_of_the_record_harms_nobody);
    tcase_add_test(tests, a_melee_goes_on_to_its_end_when_its_events_are_too_many_to_keep);
    tcase_add_test(tests, a_record_that_could_not_be_loaded_is_not_written);
}
