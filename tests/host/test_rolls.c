#include "host/skirmish.h"

START_TEST(a_roll_uses_the_battles_dice_and_is_an_event) {
    wp_battle *battle = skirmish("", SCRIPT(6, 2, 5, 3));
    OK(take_step(battle, "do=roll; notation=3d6kh2+1d4+1; side=1; name=to_hit; unit=B1"));
    const wp_data *event = event_of(battle, "roll", 0);
    ck_assert_int_eq(int_at(event, "total"), 6 + 5 + 3 + 1);
    ck_assert_int_eq(int_at(event, "side"), 1);
    ck_assert_str_eq(text_at(event, "name"), "to_hit");
    expect_in_view(battle, WP_SPECTATOR, "host.last_roll.dice", "[6,2,5,3]");
    FAILS(take_step(battle, "do=roll; notation=d6; side=0"), WP_ERROR_DICE, "dice.exhausted");
    expect_it_replays(battle);
}
END_TEST

START_TEST(real_dice_are_asked_for_with_what_each_face_does) {
    wp_dice *dice = NULL;
    OK(wp_dice_new_physical(&dice, &error));
    wp_battle *battle = skirmish("", dice);
    OK(take_step(battle, "do=roll; notation=2d6; side=0; name=to_hit; for=hitting; unit=A1; "
                         "outcomes[0].to=3; outcomes[0].effect=miss; outcomes[1].from=4; "
                         "outcomes[1].effect=hit"));
    const wp_data *prompt = wp_battle_prompt(battle, 0);
    ck_assert_str_eq(text_at(prompt, "purpose"), "host");
    ck_assert_str_eq(text_at(prompt, "name"), "to_hit");
    ck_assert_str_eq(text_at(prompt, "unit"), "A1");
    ck_assert_int_eq(int_at(prompt, "outcomes[1].from"), 4);
    ck_assert_int_eq(int_at(prompt, "outcomes[1].to"), 6);
    ck_assert_ptr_null(event_of(battle, "roll", 0));
    FAILS(take_step(battle, "do=roll; notation=d6; side=1"), WP_ERROR_STATE, "battle.busy");

    OK(say(battle, 0, "dice 4 5"));
    ck_assert_int_eq(int_at(event_of(battle, "roll", 0), "total"), 9);
    OK(wp_battle_force_undo(battle, 1, WP_UNDO_CORRECT_DICE, &error));
    OK(say(battle, 0, "dice 4 6"));
    expect_in_view(battle, 1, "host.last_roll.total", "10");
    ck_assert_ptr_nonnull(
        strstr(text_at(event_of(battle, "roll", 1), "text"), "6, which makes 10."));

    OK(take_step(battle, "do=roll; notation=d6; side=1"));
    expect_in_view(battle, 1, "host.last_roll", NULL);
    OK(say(battle, 1, "dice 3"));
    expect_in_view(battle, 1, "host.last_roll.total", "3");
    ck_assert_ptr_nonnull(strstr(text_at(event_of(battle, "roll", 2), "text"), "and got 3."));
    expect_it_replays(battle);
}
END_TEST

START_TEST(an_undone_roll_gives_the_same_dice_again) {
    wp_battle *battle = skirmish("", seeded_dice("again", 0));
    OK(take_step(battle, "do=roll; notation=20d100; side=0"));
    OK(wp_battle_force_undo(battle, 1, WP_UNDO_SAME_DICE, &error));
    expect_in_view(battle, 0, "host.last_roll", NULL);
    OK(take_step(battle, "do=roll; notation=20d100; side=0"));
    ck_assert_int_eq(int_at(event_of(battle, "roll", 0), "total"),
                     int_at(event_of(battle, "roll", 1), "total"));
    expect_it_replays(battle);
}
END_TEST

START_TEST(fair_dice_take_the_phrases_first_and_then_verify) {
    wp_dice *dice = NULL;
    OK(wp_dice_new_fair(NULL, 0, &dice, &error));
    wp_battle *battle = skirmish("", dice);
    OK(take_step(battle, "do=roll; notation=3d6; side=0"));
    OK(say(battle, 0, "text heather"));
    ck_assert_ptr_null(event_of(battle, "roll", 0));
    OK(say(battle, 1, "text gorse"));
    ck_assert_uint_eq(wp_data_count(event_of(battle, "roll", 0), "dice"), 3);
    char *record = record_of(battle);
    wp_data *report = NULL;
    if (wp_has_feature("json")) {
        OK(wp_record_verify(record, strlen(record), NULL, &report, &error));
        ck_assert_int_eq(int_at(report, "dice"), 3);
    }
    wp_data_free(report);
    wp_text_free(record);
    wp_battle_free(battle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_roll_uses_the_battles_dice_and_is_an_event);
    tcase_add_test(tests, real_dice_are_asked_for_with_what_each_face_does);
    tcase_add_test(tests, an_undone_roll_gives_the_same_dice_again);
    tcase_add_test(tests, fair_dice_take_the_phrases_first_and_then_verify);
}
