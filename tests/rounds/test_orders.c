/* A whole turn in one letter. */
#include "rounds/scene.h"

static size_t orders_left(const wp_battle *battle, int32_t viewer) {
    wp_data *view = view_of(battle, viewer);
    size_t count = wp_data_count(view, "orders");
    wp_data_free(view);
    return count;
}

static wp_battle *two_a_side(const char *layout) {
    return scene_with(army_of("Red", FOOT, BOWS, NULL), army_of("Blue", FOOT, FOOT, NULL), layout,
                      "");
}

#define CLOSE "A1 20 10 0, B1 20 18 180, A2 50 10 0, B2 50 20 180"
#define APART "A1 20 4 0, B1 20 44 180, A2 50 4 0, B2 50 44 180"

START_TEST(orders_wait_through_the_enemys_reaction) {
    wp_battle *battle = two_a_side(CLOSE);
    send_letter(battle, 0,
                "charge:A1:B1, end_charges, A2 at 50 12 0, pass, shoot:A2:B2, end_shooting");
    ck_assert_str_eq(asked(battle, 1), "reaction");
    ck_assert_uint_eq(orders_left(battle, 0), 5);
    ck_assert_uint_eq(orders_left(battle, 1), 0);
    OK(say(battle, 1, "stand"));
    ck_assert_str_eq(unit_says(battle, "A2", "y"), "12");
    ck_assert_str_eq(unit_says(battle, "A2", "shot_at"), "\"B2\"");
    ck_assert_str_eq(asked(battle, 1), "charge");

    /* The last two passes were not needed. */
    ck_assert_uint_eq(orders_left(battle, 0), 0);
    ck_assert_int_eq(count_events(battle, 0, "order_dropped"), 0);
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_shot_that_is_never_asked_for_lapses_and_only_its_side_is_told) {
    wp_battle *battle = two_a_side(APART);
    send_letter(battle, 0, "shoot:A2:B2, end_shooting");
    OK(say(battle, 0, "pass"));
    ck_assert_int_eq(count_events(battle, 0, "order_dropped"), 1);
    ck_assert_str_eq(text_at(event_of(battle, "order_dropped", 0), "code"), "answer.stale");
    ck_assert_int_eq(count_events(battle, 1, "order_dropped"), 0);
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_pass_ends_only_its_own_phase) {
    wp_battle *battle = two_a_side(APART);
    send_letter(battle, 0, "end_charges, end_shooting");
    ck_assert_str_eq(asked(battle, 0), "move");
    wp_battle_free(battle);

    battle = two_a_side(CLOSE);
    send_letter(battle, 0, "pass, end_shooting");
    ck_assert_str_eq(asked(battle, 0), "charge");
    wp_battle_free(battle);
}
END_TEST

/* The turn ends with the second move, and a delegated enemy then plays its own at once. */
START_TEST(the_end_of_a_letter_does_not_spill_into_the_next_turn) {
    wp_battle *battle = two_a_side(APART);
    OK(wp_battle_delegate(battle, 1, _i ? WP_STAGE_ROUNDS : 0, &error));
    send_letter(battle, 0, "end_charges, A1 at 20 5 0, A2 at 50 5 0, pass, end_shooting");
    ck_assert_uint_eq(orders_left(battle, 0), 0);
    if (!_i)
        OK(say(battle, 1, "pass"));
    ck_assert_int_eq(int_at(wp_battle_prompt(battle, 0), "round"), 2);
    send_letter(battle, 0, "end_charges, A1 at 20 6 0");
    ck_assert_str_eq(unit_says(battle, "A1", "y"), "6");
    wp_battle_free(battle);
}
END_TEST

START_TEST(orders_in_the_enemys_turn_are_for_the_next) {
    wp_battle *battle = two_a_side(APART);
    send_letter(battle, 1, "B1 at 20 20 180, B1 at 20 40 180, pass");
    OK(say(battle, 0, "pass"));
    ck_assert_str_eq(text_at(event_of(battle, "order_dropped", 0), "code"), "move.too_far");
    ck_assert_str_eq(unit_says(battle, "B1", "y"), "40");
    ck_assert_int_eq(int_at(wp_battle_prompt(battle, 0), "round"), 2);
    wp_battle_free(battle);
}
END_TEST

START_TEST(an_order_left_from_deployment_never_becomes_a_move) {
    wp_battle *battle = started(
        scenario_of(army_of("Red", FOOT, NULL), army_of("Blue", FOOT, NULL),
                    "methods.scouting=none; methods.terrain=none; methods.deployment=quota; "
                    "methods.rounds=table"),
        seeded_dice("left over", (uint64_t)_i));
    wp_answer *early = answer_of(NULL, "end_charges");
    FAILS(wp_battle_order(battle, 0, early, &error), WP_ERROR_ILLEGAL, "answer.shape");
    wp_answer_free(early);
    send_letter(battle, 1, "B1 at 20 44 180, B1 at 20 43 180");
    send_letter(battle, 0, "A1 at 20 4 0, A1 at 20 5 0");
    while (wp_battle_prompt(battle, 0) || wp_battle_prompt(battle, 1))
        OK(say(battle, wp_battle_prompt(battle, 0) ? 0 : 1, "pass"));
    ck_assert_int_eq(count_events(battle, WP_REFEREE, "round"), 6);
    ck_assert_int_eq(count_events(battle, WP_REFEREE, "unit_moved"), 0);
    wp_battle_free(battle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_shot_that_is_never_asked_for_lapses_and_only_its_side_is_told);
    tcase_add_test(tests, orders_wait_through_the_enemys_reaction);
    tcase_add_test(tests, a_pass_ends_only_its_own_phase);
    tcase_add_loop_test(tests, the_end_of_a_letter_does_not_spill_into_the_next_turn, 0, 2);
    tcase_add_test(tests, orders_in_the_enemys_turn_are_for_the_next);
    tcase_add_loop_test(tests, an_order_left_from_deployment_never_becomes_a_move, 0, 2);
}
