/* How whole battles begin, and that views, copies, real dice and undo work in them. */
#include "rounds/scene.h"
#include "support/checker.h"
#include "support/random_player.h"

/* Every random answer, legal or not, at each prompt of the rounds that is a move. */
START_TEST(a_view_judges_moves_as_the_battle_does) {
    wp_battle *battle = started(mixture(_i, 0), seeded_dice("views", 0));
    uint64_t random = 1;
    int legal = 0;
    int refused = 0;
    wp_answer *answer = answer_of(NULL, "");
    for (int prompts = 0; play_one(battle); prompts++) {
        int32_t side = wp_battle_prompt(battle, 0) ? 0 : 1;
        if (prompts % 4 != 0 || strcmp(asked(battle, side), "move") != 0)
            continue;
        const wp_data *prompt = wp_battle_prompt(battle, side);
        const wp_data *item = wp_data_get(prompt, "items[0]");
        wp_data *view = view_of(battle, side);
        for (int tries = 0; tries < 10; tries++) {
            wp_error from_view;
            OK(wp_answer_begin(answer, prompt, &error));
            OK(wp_answer_place(answer, text_at(item, "id"),
                               number_at(item, "x") + (random_below(&random, 1601) - 800) / 100.0,
                               number_at(item, "y") + (random_below(&random, 1601) - 800) / 100.0,
                               (int_at(item, "facing") + random_below(&random, 200) - 100) % 360,
                               &error));
            wp_status status = wp_battle_check(battle, side, answer, &error);
            ck_assert_int_eq(wp_view_check(view, answer, &from_view), status);
            ck_assert(status == WP_OK || strcmp(error.message, from_view.message) == 0);
            *(status == WP_OK ? &legal : &refused) += 1;
        }
        wp_data_free(view);
    }
    ck_assert(legal > 10 && refused > 10);
    wp_answer_free(answer);
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_placeholder_starts_with_its_front_on_its_edge) {
    wp_battle *battle = started(
        scenario_of(dwarfs(), army_of("Blue", FOOT "; leadership=8; movement=1", NULL),
                    "methods.scouting=none; methods.terrain=none; methods.deployment=speed; "
                    "methods.rounds=table"),
        seeded_dice("edge", 0));
    OK(say(battle, 0, "A2=advance"));
    play_until(battle, "move");
    while (strcmp(asked(battle, 1), "move") != 0)
        OK(say(battle, 0, strcmp(asked(battle, 0), "move") == 0 ? "pass" : "end_shooting"));
    ck_assert_str_eq(unit_says(battle, "B1", "status"), "\"placeholder\"");
    const wp_data *item = wp_data_get(wp_battle_prompt(battle, 1), "items[0]");
    ck_assert_int_eq(int_at(item, "y"), 49);
    char move[64];
    snprintf(move, sizeof move, "B1 at %.4f 47 180", number_at(item, "x") + 3);
    FAILS(say(battle, 1, move), WP_ERROR_ILLEGAL, "move.too_far");
    snprintf(move, sizeof move, "B1 at %.4f 47 180", number_at(item, "x"));
    OK(say(battle, 1, move));
    ck_assert_str_eq(unit_says(battle, "B1", "status"), "\"placed\"");
    wp_battle_free(battle);
}
END_TEST

START_TEST(units_deployed_in_secret_take_positions_in_their_areas) {
    wp_battle *battle = started(
        scenario_of(army_of("Red", FOOT "; count=2", NULL), army_of("Blue", FOOT "; depth=9", NULL),
                    "methods.scouting=none; methods.terrain=none; methods.deployment=secret; "
                    "methods.rounds=table"),
        SCRIPT(6, 1, 6, 1));
    OK(say(battle, 0, "A1=left A2=reserve"));
    OK(say(battle, 1, "B1=centre"));
    while (strcmp(asked(battle, 0), "take_position") != 0)
        OK(say(battle, wp_battle_prompt(battle, 0) ? 0 : 1, ""));
    FAILS(say(battle, 0, "A1 at 10 11.5 0"), WP_ERROR_ILLEGAL, "place.outside");
    FAILS(say(battle, 0, "A1 at 30 11 0"), WP_ERROR_ILLEGAL, "place.outside");
    OK(say(battle, 0, "A1 at 10 11 0"));
    ck_assert_str_eq(asked(battle, 1), "take_position");
    ck_assert_int_eq(int_at(wp_battle_prompt(battle, 1), "zone.south"), 36);
    play_one(battle);
    ck_assert_int_eq(int_at(wp_battle_prompt(battle, 0), "zone.north"), 6);
    wp_battle_free(battle);
}
END_TEST

START_TEST(rounds_need_positions_and_no_legions) {
    wp_scenario *scenario = mixture(0, 0);
    wp_dice *dice = seeded_dice("refused", 0);
    wp_battle *battle = NULL;
    OK(wp_scenario_set(scenario, _i ? "positions" : "methods.tactics", _i ? "false" : "legion",
                       &error));
    FAILS(wp_battle_new(scenario, dice, &battle, &error), WP_ERROR_VALUE, "value.conflict");
    SAYS(_i ? "positions" : "legion");
    wp_dice_free(dice);
    wp_scenario_free(scenario);
}
END_TEST

START_TEST(the_report_says_what_is_ours_estimated_and_passed_over) {
    wp_scenario *scenario = mixture(0, 0);
    OK(wp_scenario_add_melee(scenario, "B12", "A4", 0, 0, &error));
    wp_battle *battle = started(scenario, seeded_dice("report", 0));
    play_until(battle, "move");
    ck_assert(strstr(text_at(event_of(battle, "house_rules", 0), "text"), "library's own"));
    int passed_over = 0;
    int estimated = 0;
    for (int i = 0; event_of(battle, "warning", i); i++) {
        const char *code = text_at(event_of(battle, "warning", i), "code");
        passed_over += strcmp(code, "rounds.passed_over") == 0;
        estimated += strcmp(code, "rounds.estimated") == 0;
    }
    ck_assert_int_eq(passed_over, 2);
    ck_assert_int_eq(estimated, 2);
    wp_battle_free(battle);
}
END_TEST

/* With the same dice from there on, a copy and a quiet copy end as the battle does. */
START_TEST(copies_play_on_alike) {
    static const char *const parts[] = {"units", "result", "rounds"};
    wp_battle *battle = started(mixture(_i, _i), seeded_dice("copies", 0));
    wp_battle *copies[2] = {NULL, NULL};
    play_until(battle, "charge");
    for (size_t quiet = 0; quiet < 2; quiet++) {
        wp_dice *dice = seeded_dice("again", 0);
        OK((quiet ? wp_battle_copy_quiet : wp_battle_copy)(battle, 0, dice, &copies[quiet],
                                                           &error));
        wp_dice_free(dice);
        OK(wp_battle_delegate(copies[quiet], 0, WP_STAGE_ALL, &error));
        OK(wp_battle_delegate(copies[quiet], 1, WP_STAGE_ALL, &error));
    }
    expect_same_parts(copies[0], copies[1], WP_REFEREE, parts, COUNT(parts));
    ck_assert_int_eq(count_events(copies[0], WP_REFEREE, "result"), 1);
    wp_battle_free(copies[0]);
    wp_battle_free(copies[1]);
    wp_battle_free(battle);
}
END_TEST

START_TEST(real_dice_are_asked_for_to_the_end) {
    wp_dice *dice = NULL;
    uint64_t random = 7;
    OK(wp_dice_new_physical(&dice, &error));
    wp_scenario *scenario = mixture(_i, _i);
    wp_battle *battle = started(mixture(_i, _i), dice);
    for (int32_t side = 0; wp_battle_prompt(battle, 0) || wp_battle_prompt(battle, 1);
         side = !side) {
        if (strcmp(asked(battle, side), "nothing") == 0)
            continue;
        if (strcmp(text_at(wp_battle_prompt(battle, side), "shape"), "dice") == 0)
            play_one_at_random(battle, &random);
        else
            play_one(battle);
    }
    const char *fault = find_fault(scenario, battle);
    ck_assert_msg(!fault, "%s", fault);
    ck_assert_int_eq(count_events(battle, WP_REFEREE, "result"), 1);
    wp_scenario_free(scenario);
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_forced_undo_with_the_same_dice_ends_the_same) {
    static const char *const parts[] = {"units", "result", "rounds"};
    wp_battle *battles[2];
    for (size_t i = 0; i < 2; i++) {
        battles[i] = started(mixture(0, 0), seeded_dice("undo", 0));
        play_out(battles[i]);
    }
    OK(wp_battle_force_undo(battles[1], 60, WP_UNDO_SAME_DICE, &error));
    ck_assert(play_one(battles[1]));
    play_out(battles[1]);
    expect_same_parts(battles[0], battles[1], WP_REFEREE, parts, COUNT(parts));
    wp_battle_free(battles[0]);
    wp_battle_free(battles[1]);
}
END_TEST

START_TEST(consolidation_is_asked_only_by_a_rule) {
    wp_battle *battle =
        scene_with(army_of("Red", FOOT, NULL), army_of("Blue", FOOT, NULL),
                   "A1 20 10 0, B1 20 18 180", _i ? "rules.rounds.ask_to_consolidate=true" : "");
    OK(say(battle, 0, "charge:A1:B1"));
    every_face = 6;
    OK(say(battle, 1, "stand"));
    ck_assert_str_eq(asked(battle, 0), _i ? "consolidate" : "nothing");
    wp_battle_free(battle);
}
END_TEST

START_TEST(between_short_edges_a_unit_comes_on_from_the_west_or_the_east) {
    wp_battle *battle =
        started(scenario_of(army_of("Red", FOOT, NULL), army_of("Blue", FOOT, NULL),
                            "methods.scouting=none; methods.terrain=none; methods.deployment=none; "
                            "methods.rounds=table; table=72x48 short_edges"),
                SCRIPT(6, 1));
    /* Each starts with its centre an inch off the table, and can go 10 on the double. */
    FAILS(say(battle, 0, "A1 at 9.5 40 90"), WP_ERROR_ILLEGAL, "move.too_far");
    OK(say(battle, 0, "A1 at 9 40 90"));
    FAILS(say(battle, 1, "B1 at 62.5 5 270"), WP_ERROR_ILLEGAL, "move.too_far");
    OK(say(battle, 1, "B1 at 63 5 270"));
    wp_battle_free(battle);
}
END_TEST

START_TEST(the_host_may_give_a_unit_its_position) {
    wp_battle *battle = started(
        scenario_of(army_of("Red", FOOT, NULL), army_of("Blue", FOOT, NULL),
                    "methods.scouting=none; methods.terrain=none; methods.deployment=secret; "
                    "methods.rounds=table"),
        seeded_dice("position", 0));
    bool red = int_at(play_until(battle, "take_position"), "side") == 0;
    FAILS(wp_battle_place(battle, red ? "B1" : "A1", 30, 24, 0, &error), WP_ERROR_STATE,
          "battle.busy");
    OK(wp_battle_place(battle, red ? "A1" : "B1", 30, 24, 0, &error));
    ck_assert_str_eq(asked(battle, red ? 1 : 0), "take_position");
    play_one(battle);
    ck_assert_str_eq(unit_says(battle, red ? "A1" : "B1", "y"), "24");
    ck_assert_str_ne(text_at(wp_battle_prompt(battle, WP_REFEREE), "question"), "take_position");
    wp_battle_free(battle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_view_judges_moves_as_the_battle_does, 0, 6);
    tcase_add_test(tests, a_placeholder_starts_with_its_front_on_its_edge);
    tcase_add_test(tests, units_deployed_in_secret_take_positions_in_their_areas);
    tcase_add_loop_test(tests, rounds_need_positions_and_no_legions, 0, 2);
    tcase_add_test(tests, the_report_says_what_is_ours_estimated_and_passed_over);
    tcase_add_loop_test(tests, copies_play_on_alike, 0, 3);
    tcase_add_loop_test(tests, real_dice_are_asked_for_to_the_end, 0, 3);
    tcase_add_test(tests, a_forced_undo_with_the_same_dice_ends_the_same);
    tcase_add_loop_test(tests, consolidation_is_asked_only_by_a_rule, 0, 2);
    tcase_add_test(tests, between_short_edges_a_unit_comes_on_from_the_west_or_the_east);
    tcase_add_test(tests, the_host_may_give_a_unit_its_position);
}
