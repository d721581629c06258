#include "support/game.h"

static wp_battle *copy_of(const wp_battle *battle, bool quiet) {
    wp_battle *copy = NULL;
    wp_dice *dice = seeded_dice("copy", 0);
    OK((quiet ? wp_battle_copy_quiet : wp_battle_copy)(battle, 0, dice, &copy, &error));
    wp_dice_free(dice);
    return copy;
}

START_TEST(a_quiet_copy_plays_as_any_other_and_tells_nothing) {
    static const char *const parts[] = {"units", "pieces", "melee", "tactics", "result", "turns"};
    wp_battle *battle = started(game_scenario(_i), seeded_dice("quiet", 0));
    play_one(battle);
    wp_battle *copies[2] = {copy_of(battle, false), copy_of(battle, true)};
    wp_battle_free(battle);
    for (size_t i = 0; i < 2; i++) {
        OK(wp_battle_delegate(copies[i], 1, WP_STAGE_ALL, &error));
        play_out(copies[i]);
    }
    expect_same_parts(copies[0], copies[1], WP_REFEREE, parts, COUNT(parts));
    ck_assert_uint_gt(wp_battle_event_count(copies[0], WP_REFEREE), 0);
    ck_assert_uint_eq(wp_battle_event_count(copies[1], WP_REFEREE), 0);
    FAILS(wp_battle_force_undo(copies[1], 1, 0, &error), WP_ERROR_STATE, "undo.too_far");
    wp_battle_free(copies[0]);
    wp_battle_free(copies[1]);
}
END_TEST

START_TEST(a_call_that_fails_leaves_a_quiet_copy_as_it_was) {
    wp_battle *battle = battle_of(game_scenario(MELEE_GAME), seeded_dice("quiet", 0));
    wp_battle *copies[2] = {NULL, NULL};
    for (size_t i = 0; i < 2; i++) {
        wp_dice *dice = SCRIPT(10, 10, 10, 10, 10, 10);
        OK(wp_battle_copy_quiet(battle, 0, dice, &copies[i], &error));
        wp_dice_free(dice);
        OK(wp_battle_charge(copies[i], "B12", "A4", 0, &error));
        OK(say(copies[i], 0, "stand"));
    }
    FAILS(wp_battle_fight(copies[1], "A4", 0, WP_NOBODY, &error), WP_ERROR_DICE, "dice.exhausted");
    expect_same(copies[0], copies[1], WP_REFEREE);
    wp_battle_free(copies[0]);
    wp_battle_free(copies[1]);
    wp_battle_free(battle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_quiet_copy_plays_as_any_other_and_tells_nothing, 0, GAMES);
    tcase_add_test(tests, a_call_that_fails_leaves_a_quiet_copy_as_it_was);
}
