/* A server that stores a record once, and then only its new steps. */
#include "support/game.h"

enum { SEEDED, SCRIPTED, PHYSICAL, FAIR, KINDS };

static wp_dice *dice_of(int kind) {
    int32_t faces[3000];
    uint64_t random = 5;
    wp_dice *dice = NULL;
    for (size_t i = 0; i < COUNT(faces); i++)
        faces[i] = 1 + random_below(&random, 6);
    if (kind == PHYSICAL)
        OK(wp_dice_new_physical(&dice, &error));
    else if (kind == FAIR)
        OK(wp_dice_new_fair(NULL, 0, &dice, &error));
    else
        dice = kind == SEEDED ? seeded_dice("append", 0) : scripted_dice(faces, COUNT(faces));
    return dice;
}

/* Through JSON, as a database would keep them. */
static size_t catch_up(wp_battle *behind, const wp_battle *ahead, size_t known) {
    wp_data *steps = NULL;
    OK(wp_battle_steps(ahead, known, &steps, &error));
    for (size_t i = 0; i < wp_data_count(steps, NULL); i++) {
        char *json = json_of(wp_data_at(steps, i));
        wp_data *step = NULL;
        OK(wp_data_read_json(json, strlen(json), &step, &error));
        ck_assert_int_eq(int_at(step, "number"), (int)++known);
        OK(wp_battle_append(behind, step, &error));
        wp_data_free(step);
        wp_text_free(json);
    }
    wp_data_free(steps);
    return known;
}

START_TEST(appended_steps_give_the_same_battle_and_the_same_record) {
    wp_battle *ahead = battle_of(game_scenario(_i / KINDS * 4), dice_of(_i % KINDS));
    wp_battle *behind = loaded_copy(ahead);
    OK(wp_battle_delegate(ahead, 1, WP_STAGE_DEPLOYMENT, &error));
    OK(wp_battle_start(ahead, WP_STAGE_ALL, &error));
    size_t known = 0;
    do
        known = catch_up(behind, ahead, known);
    while (play_one(ahead));
    expect_same_parts(ahead, behind, WP_REFEREE, (const char *const[]){"units", "melee"}, 2);
    char *records[2] = {record_of(ahead), record_of(behind)};
    ck_assert(strcmp(records[0], records[1]) == 0);
    wp_text_free(records[0]);
    wp_text_free(records[1]);
    wp_battle_free(ahead);
    wp_battle_free(behind);
}
END_TEST

START_TEST(a_step_fits_in_one_place_only) {
    wp_battle *ahead = battle_of(game_scenario(0), seeded_dice("append", 0));
    wp_battle *behind = loaded_copy(ahead);
    wp_battle *other = battle_of(game_scenario(0), seeded_dice("append", 1));
    wp_data *steps = NULL;
    OK(wp_battle_start(ahead, WP_STAGE_ALL, &error));
    play_out(ahead);
    OK(wp_battle_steps(ahead, 0, &steps, &error));

    FAILS(wp_battle_append(behind, wp_data_at(steps, 1), &error), WP_ERROR_MISMATCH,
          "record.order");
    FAILS(wp_battle_append(other, wp_data_at(steps, 0), &error), WP_ERROR_MISMATCH,
          "record.checksum");
    OK(wp_battle_append(behind, wp_data_at(steps, 0), &error));
    FAILS(wp_battle_append(behind, wp_data_at(steps, 0), &error), WP_ERROR_MISMATCH,
          "record.order");
    wp_battle *before = loaded_copy(behind);
    OK(wp_data_set_number(steps, "[1].step.answer.x", 30.5, &error));
    FAILS(wp_battle_append(behind, wp_data_at(steps, 1), &error), WP_ERROR_MISMATCH,
          "record.checksum");
    expect_same(before, behind, WP_REFEREE);

    wp_data_free(steps);
    wp_battle_free(before);
    wp_battle_free(other);
    wp_battle_free(ahead);
    wp_battle_free(behind);
}
END_TEST

START_TEST(an_undo_that_names_its_prompt_cannot_be_repeated) {
    wp_battle *battle = started(game_scenario(LEGION_GAME), seeded_dice("append", 0));
    OK(say(battle, 0, "standard"));
    FAILS(take_step(battle, "do=undo; side=0; prompt=2"), WP_ERROR_STATE, "answer.stale");
    OK(take_step(battle, "do=undo; side=0; prompt=1"));
    OK(say(battle, 0, "ensnare"));
    FAILS(take_step(battle, "do=undo; side=0; prompt=1"), WP_ERROR_STATE, "answer.stale");
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_step_does_not_fit_a_game_that_went_another_way) {
    wp_battle *ahead = battle_of(game_scenario(MELEE_GAME), seeded_dice("append", 0));
    wp_battle *other = loaded_copy(ahead);
    wp_data *steps = NULL;
    OK(take_step(ahead, "do=score; side=0; points=1"));
    OK(take_step(other, "do=score; side=1; points=1"));
    OK(take_step(ahead, "do=finish"));
    OK(wp_battle_steps(ahead, 1, &steps, &error));
    FAILS(wp_battle_append(other, wp_data_at(steps, 0), &error), WP_ERROR_MISMATCH,
          "record.checksum");
    wp_data_free(steps);
    wp_battle_free(other);
    wp_battle_free(ahead);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, appended_steps_give_the_same_battle_and_the_same_record, 0,
                        4 * KINDS);
    tcase_add_test(tests, a_step_fits_in_one_place_only);
    tcase_add_test(tests, an_undo_that_names_its_prompt_cannot_be_repeated);
    tcase_add_test(tests, a_step_does_not_fit_a_game_that_went_another_way);
}
