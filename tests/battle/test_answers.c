/* What a battle refuses, and that it then goes on from where it was. */
#include "support/game.h"
#include "support/random_player.h"

START_TEST(an_answer_is_refused_twice_or_from_the_other_side) {
    wp_battle *battle = started(game_scenario(4), seeded_dice("twice", 0));
    wp_answer *answer = answer_of(NULL, "");
    FAILS(wp_battle_answer(battle, 0, answer, &error), WP_ERROR_MISSING, "answer.unaddressed");
    const wp_data *prompt = play_until(battle, "post_units");
    OK(wp_battle_suggest(battle, prompt, answer, &error));
    FAILS(wp_battle_answer(battle, 1, answer, &error), WP_ERROR_STATE, "answer.sender");
    FAILS(wp_battle_answer(battle, WP_SPECTATOR, answer, &error), WP_ERROR_STATE, "answer.sender");
    OK(wp_battle_answer(battle, 0, answer, &error));
    FAILS(wp_battle_answer(battle, 0, answer, &error), WP_ERROR_STATE, "answer.stale");
    OK(wp_battle_undo(battle, 0, &error));
    FAILS(wp_battle_answer(battle, 0, answer, &error), WP_ERROR_STATE, "answer.stale");
    OK(wp_answer_address(answer, 0, int_at(wp_battle_prompt(battle, 0), "id"), &error));
    FAILS(wp_battle_answer(battle, 0, answer, &error), WP_ERROR_ILLEGAL, "answer.incomplete");
    wp_answer_free(answer);
    wp_battle_free(battle);
}
END_TEST

/* One battle is sent illegal answers between its legal ones, and its twin is not. */
START_TEST(illegal_answers_change_nothing_and_a_view_judges_as_the_battle_does) {
    wp_battle *battle = started(game_scenario(_i), seeded_dice("illegal", 0));
    wp_battle *twin = started(game_scenario(_i), seeded_dice("illegal", 0));
    wp_answer *answer = answer_of(NULL, "");
    uint64_t random = 5;
    for (const wp_data *prompt; (prompt = wp_battle_prompt(battle, WP_REFEREE));) {
        int32_t side = int_at(prompt, "side");
        wp_data *view = view_of(battle, side);
        for (int tries = 0; tries < 8; tries++) {
            wp_error from_view = {0};
            random_answer(prompt, &random, answer);
            wp_status viewed = wp_view_check(view, answer, &from_view);
            wp_status status = wp_battle_check(battle, side, answer, &error);
            if (strcmp(text_at(prompt, "shape"), "assign") != 0) {
                ck_assert_int_eq(viewed, status);
                ck_assert_str_eq(from_view.message, status == WP_OK ? "" : error.message);
            }
            if (status != WP_OK)
                ck_assert_int_eq(wp_battle_answer(battle, side, answer, NULL), status);
        }
        wp_data_free(view);
        play_one(battle);
        play_one(twin);
    }
    expect_same(battle, twin, WP_REFEREE);
    wp_answer_free(answer);
    wp_battle_free(battle);
    wp_battle_free(twin);
}
END_TEST

START_TEST(a_script_that_runs_out_or_shows_7_is_mended_and_the_battle_goes_on) {
    wp_dice *dice = SCRIPT(1, 2, 3, 4, 5, 6, 7, 8, 9);
    wp_scenario *scenario = game_scenario(0);
    wp_battle *battle = NULL;
    OK(wp_battle_new(scenario, dice, &battle, &error));
    ck_assert_int_eq(wp_battle_start(battle, WP_STAGE_ALL, &error), WP_ERROR_DICE);
    SAYS("Dwarfs cannot roll 2d10 for terrain");
    ck_assert_uint_eq(wp_battle_event_count(battle, WP_REFEREE), 0);

    OK(wp_dice_append(dice, (const int32_t[]){10, 7, 1}, 3, &error));
    FAILS(wp_battle_start(battle, WP_STAGE_ALL, &error), WP_ERROR_DICE, "dice.face");
    SAYS("an extra piece");
    OK(wp_dice_clear(dice, &error));
    OK(wp_dice_append(dice, (const int32_t[]){1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 1, 1}, 12, &error));
    OK(wp_battle_start(battle, WP_STAGE_ALL, &error));
    ck_assert_int_eq(count_events(battle, 0, "piece_rolled"), 10);
    wp_dice_free(dice);
    wp_scenario_free(scenario);
    wp_battle_free(battle);
}
END_TEST

/* The players' chance would otherwise follow the dice. */
static wp_battle *with_one_key(int game, wp_dice *dice) {
    wp_battle *battle = battle_of(game_scenario(game), dice);
    OK(take_step(battle, "do=delegate; side=0; stages[0]=scouting; key=same"));
    OK(take_step(battle, "do=delegate; side=1; stages[0]=scouting; key=same"));
    OK(wp_battle_start(battle, WP_STAGE_ALL, &error));
    return battle;
}

/* Types in the dice that a seed would have given, a handful at a time. */
START_TEST(real_dice_play_the_same_battle_as_seeded_ones) {
    wp_dice *physical = NULL;
    OK(wp_dice_new_physical(&physical, &error));
    wp_battle *real = with_one_key(_i, physical);
    wp_battle *seeded = with_one_key(_i, seeded_dice("real", 0));
    wp_dice *cup = seeded_dice("real", 0);
    play_out(seeded);
    for (const wp_data *prompt; (prompt = wp_battle_prompt(real, WP_REFEREE));) {
        if (strcmp(text_at(prompt, "shape"), "dice") != 0) {
            play_one(real);
            continue;
        }
        int32_t faces[64];
        size_t count = (size_t)int_at(prompt, "count");
        wp_answer *answer = answer_of(prompt, "");
        OK(wp_dice_roll_many(cup, int_at(prompt, "sides"), faces, count, &error));
        OK(wp_answer_dice(answer, faces, count, &error));
        OK(wp_battle_answer(real, int_at(prompt, "side"), answer, &error));
        wp_answer_free(answer);
    }
    ck_assert_uint_eq(wp_battle_event_count(real, 0), wp_battle_event_count(seeded, 0));
    for (size_t i = 0; i < wp_battle_event_count(real, 0); i++)
        ck_assert_str_eq(text_at(wp_battle_event(real, 0, i), "text"),
                         text_at(wp_battle_event(seeded, 0, i), "text"));
    wp_dice_free(cup);
    wp_battle_free(real);
    wp_battle_free(seeded);
}
END_TEST

START_TEST(a_handful_must_be_whole_and_possible) {
    wp_dice *dice = NULL;
    OK(wp_dice_new_physical(&dice, &error));
    wp_battle *battle = started(game_scenario(0), dice);
    ck_assert_str_eq(text_at(wp_battle_prompt(battle, 1), "text"),
                     "Goblins: roll 8d10 for terrain, on the moorland table.");
    FAILS(say(battle, 1, "dice 1 2 3"), WP_ERROR_DICE, "dice.count");
    FAILS(say(battle, 1, "dice 1 2 3 4 5 6 7 11"), WP_ERROR_DICE, "dice.face");
    FAILS(say(battle, 1, "dice 1 2 3 4 5 6 7 0"), WP_ERROR_DICE, "dice.face");
    FAILS(say(battle, 1, "pass"), WP_ERROR_ILLEGAL, "answer.shape");
    play_out(battle); /* `suggest` rolls them from the system */
    ck_assert_int_gt(count_events(battle, 0, "unit_placed"), 0);
    wp_battle_free(battle);
}
END_TEST

static const char *const forms[][2] = {
    {"north", "{\"choice\":\"north\"}"},
    {"A2=left A10=right A2=centre", "{\"values\":{\"A10\":\"right\",\"A2\":\"centre\"}}"},
    {"A3 at 30 10.5 -90", "{\"item\":\"A3\",\"x\":30,\"y\":10.5,\"facing\":270}"},
    {"A3 withheld", "{\"item\":\"A3\",\"withhold\":true}"},
    {"pass", "{\"pass\":true}"},
    {"dice 3 6 8", "{\"dice\":[3,6,8]}"},
    {"text purple heather", "{\"text\":\"purple heather\"}"},
    {"", "{}"},
};

START_TEST(every_form_of_answer_crosses_the_wire) {
    wp_answer *answer = answer_of(NULL, forms[_i][0]);
    for (int trip = 0; trip < 2; trip++) {
        wp_data *data = NULL;
        OK(wp_answer_data(answer, &data, &error));
        char *json = json_of(data);
        ck_assert_str_eq(json, forms[_i][1]);
        OK(wp_answer_pick(answer, "something else", &error));
        OK(wp_answer_from_data(answer, data, &error));
        wp_text_free(json);
        wp_data_free(data);
    }
    wp_answer_free(answer);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, an_answer_is_refused_twice_or_from_the_other_side);
    tcase_add_loop_test(tests, illegal_answers_change_nothing_and_a_view_judges_as_the_battle_does,
                        0, GAMES);
    tcase_add_test(tests, a_script_that_runs_out_or_shows_7_is_mended_and_the_battle_goes_on);
    tcase_add_loop_test(tests, real_dice_play_the_same_battle_as_seeded_ones, 0, GAMES);
    tcase_add_test(tests, a_handful_must_be_whole_and_possible);
    tcase_add_loop_test(tests, every_form_of_answer_crosses_the_wire, 0, COUNT(forms));
}
