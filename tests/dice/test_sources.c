/* Each kind of dice: what it gives, what it refuses, and that a failure loses no die. */
#include "dice/dice.h"
#include "dice/fair.h"
#include "support/support.h"

static int32_t roll(wp_dice *dice, int32_t sides) {
    int32_t face = 0;
    OK(wp_dice_roll(dice, sides, &face, &error));
    return face;
}

static void expect_data(const wp_dice *dice, const char *expected) {
    wp_data *data = NULL;
    OK(wp_dice_data(dice, &data, &error));
    char *json = json_of(data);
    ck_assert_str_eq(json, expected);
    wp_text_free(json);
    wp_data_free(data);
}

START_TEST(seeded_dice_tell_their_seed_stream_and_position) {
    wp_dice *dice = NULL;
    OK(wp_dice_new_seeded("a\0\xff", 3, UINT64_MAX, &dice, &error));
    roll(dice, 256);
    roll(dice, 65536);
    expect_data(dice, "{\"kind\":\"seeded\",\"seed_hex\":\"6100ff\","
                      "\"stream\":\"18446744073709551615\",\"position\":\"3\"}");
    wp_dice_free(dice);

    OK(wp_dice_new_seeded(NULL, 0, 0, &dice, &error));
    ck_assert_int_eq(roll(dice, 6), 5);
    ck_assert_int_eq(roll(dice, 6), 2);
    wp_dice_free(dice);
}
END_TEST

START_TEST(system_dice_differ_and_replay_from_their_seed) {
    int32_t faces[3][16];
    wp_dice *dice[3];
    OK(wp_dice_new_system(&dice[0], &error));
    OK(wp_dice_new_system(&dice[1], &error));
    wp_data *data = NULL;
    wpi_array seed = {0};
    OK(wp_dice_data(dice[0], &data, &error));
    OK(wpi_parse_hex(text_at(data, "seed_hex"), "the seed", &seed, &error));
    ck_assert_uint_eq(seed.count, 32);
    OK(wp_dice_new_seeded(seed.items, seed.count, 0, &dice[2], &error));
    for (size_t i = 0; i < COUNT(dice); i++) {
        OK(wp_dice_roll_many(dice[i], 65536, faces[i], COUNT(faces[i]), &error));
        wp_dice_free(dice[i]);
    }
    ck_assert_mem_ne(faces[0], faces[1], sizeof faces[0]);
    ck_assert_mem_eq(faces[0], faces[2], sizeof faces[0]);
    wpi_array_free(&seed);
    wp_data_free(data);

    unsigned seen = 0;
    for (int i = 0; i < 200; i++) {
        int32_t face = 0;
        OK(wpi_system_face(3, &face, &error));
        seen |= 1U << face;
    }
    ck_assert_uint_eq(seen, 2 + 4 + 8);
}
END_TEST

START_TEST(a_script_that_runs_out_keeps_its_dice_and_can_be_refilled) {
    wp_dice *dice = SCRIPT(3, 6, 1);
    int32_t faces[3] = {0};
    uint8_t bytes[3] = {0};
    ck_assert_int_eq(roll(dice, 6), 3);
    FAILS(wp_dice_roll_many(dice, 6, faces, 3, &error), WP_ERROR_DICE, "dice.exhausted");
    SAYS("die 4, a d6");
    FAILS(wp_dice_roll_bytes(dice, 6, bytes, 3, &error), WP_ERROR_DICE, "dice.exhausted");
    ck_assert(faces[0] == 0 && bytes[0] == 0);
    expect_data(dice, "{\"kind\":\"scripted\",\"left\":[6,1]}");

    OK(wp_dice_append(dice, (const int32_t[]){5, 2}, 2, &error));
    OK(wp_dice_roll_bytes(dice, 6, bytes, 3, &error));
    ck_assert_mem_eq(bytes, ((uint8_t[]){6, 1, 5}), 3);
    ck_assert_uint_eq(wpi_dice_position(dice), 4);
    ck_assert_int_eq(roll(dice, 2), 2);
    wp_dice_free(dice);
}
END_TEST

START_TEST(a_face_that_the_die_lacks_is_refused_until_it_is_cleared) {
    int32_t face = 0;
    wp_dice *dice = SCRIPT(7, 0, 4);
    FAILS(wp_dice_roll(dice, 6, &face, &error), WP_ERROR_DICE, "dice.face");
    SAYS("die 1 is 7, which a d6");
    ck_assert_int_eq(roll(dice, 7), 7);
    FAILS(wp_dice_roll(dice, 10, &face, &error), WP_ERROR_DICE, "dice.face");
    OK(wp_dice_clear(dice, &error));
    FAILS(wp_dice_roll(dice, 10, &face, &error), WP_ERROR_DICE, "dice.exhausted");
    OK(wp_dice_append(dice, (const int32_t[]){9}, 1, &error));
    ck_assert_int_eq(roll(dice, 10), 9);
    wp_dice_free(dice);
}
END_TEST

/* The context points at the next face to give. */
static int32_t give_next(void *context, int32_t sides) {
    (void)sides;
    const int32_t **next = context;
    return *(*next)++;
}

START_TEST(a_hosts_faces_survive_a_failure_and_wait_for_their_own_size) {
    static const int32_t given[] = {4, 5, 0, 19, 7, -1, 6};
    const int32_t *next = given;
    wp_dice *dice = NULL;
    int32_t faces[3] = {0};
    OK(wp_dice_new_host(give_next, (void *)&next, &dice, &error));
    expect_data(dice, "{\"kind\":\"host\"}");

    FAILS(wp_dice_roll_many(dice, 6, faces, 3, &error), WP_ERROR_DICE, "dice.exhausted");
    ck_assert_int_eq(roll(dice, 20), 19);
    FAILS(wp_dice_roll_many(dice, 6, faces, 3, &error), WP_ERROR_DICE, "dice.face");
    SAYS("gave 7, which a d6");
    FAILS(wp_dice_roll_many(dice, 6, faces, 3, &error), WP_ERROR_DICE, "dice.face");
    OK(wp_dice_roll_many(dice, 6, faces, 3, &error));
    ck_assert(faces[0] == 4 && faces[1] == 5 && faces[2] == 6);
    ck_assert_ptr_eq(next, given + COUNT(given));
    wp_dice_free(dice);
}
END_TEST

START_TEST(settling_commits_or_rewinds) {
    wp_dice *dice = SCRIPT(1, 2, 3);
    int32_t face = 0;
    OK(wpi_dice_draw(dice, 6, &face, &error));
    ck_assert_int_eq(wpi_dice_settle(dice, 0, WP_ERROR_MEMORY), WP_ERROR_MEMORY);
    OK(wpi_dice_draw(dice, 6, &face, &error));
    ck_assert_int_eq(face, 1);
    OK(wpi_dice_settle(dice, 0, WP_OK));

    wp_dice *second = wpi_dice_retain(dice);
    wp_dice_free(dice);
    ck_assert_int_eq(roll(second, 6), 2);
    wp_dice_free(second);
}
END_TEST

START_TEST(only_a_battle_rolls_physical_dice) {
    wp_dice *dice = NULL;
    int32_t face = 0;
    OK(wp_dice_new_physical(&dice, &error));
    ck_assert_int_eq(wpi_dice_kind_of(dice), WPI_DICE_PHYSICAL);
    FAILS(wp_dice_roll(dice, 6, &face, &error), WP_ERROR_STATE, "dice.kind");
    FAILS(wpi_dice_draw(dice, 6, &face, &error), WP_ERROR_STATE, "dice.kind");
    FAILS(wp_dice_append(dice, &face, 1, &error), WP_ERROR_STATE, "dice.kind");
    FAILS(wp_dice_clear(dice, &error), WP_ERROR_STATE, "dice.kind");
    wp_dice_free(dice);
}
END_TEST

#define IS_NULL(call) FAILS(call, WP_ERROR_ARGUMENT, "argument.null")
#define OUT_OF_RANGE(call) FAILS(call, WP_ERROR_ARGUMENT, "argument.range")

START_TEST(bad_arguments_are_refused_and_roll_nothing) {
    wp_dice *dice = seeded_dice("bad", 0);
    wp_dice *made = dice;
    wp_data *data = NULL;
    int32_t face = 0;
    uint8_t byte = 0;
    IS_NULL(wp_dice_new_seeded(NULL, 1, 0, &made, &error));
    ck_assert_ptr_null(made);
    FAILS(wp_dice_new_seeded("", SIZE_MAX, 0, &made, &error), WP_ERROR_LIMIT, "limit.bytes");
    IS_NULL(wp_dice_new_seeded("", 0, 0, NULL, &error));
    IS_NULL(wp_dice_new_system(NULL, &error));
    IS_NULL(wp_dice_new_scripted(NULL, 1, &made, &error));
    ck_assert_ptr_null(made);
    IS_NULL(wp_dice_new_scripted(NULL, 0, NULL, &error));
    FAILS(wp_dice_new_scripted(&face, SIZE_MAX, &made, &error), WP_ERROR_MEMORY, "memory");
    IS_NULL(wp_dice_new_host(NULL, NULL, &made, &error));
    IS_NULL(wp_dice_new_host(give_next, NULL, NULL, &error));
    IS_NULL(wp_dice_new_physical(NULL, &error));
    IS_NULL(wp_dice_clear(NULL, &error));
    IS_NULL(wp_dice_data(NULL, &data, &error));
    IS_NULL(wp_dice_data(dice, NULL, &error));
    IS_NULL(wp_dice_roll(NULL, 6, &face, &error));
    IS_NULL(wp_dice_roll(dice, 6, NULL, &error));
    IS_NULL(wp_dice_roll_many(dice, 6, NULL, 1, &error));
    OUT_OF_RANGE(wp_dice_roll(dice, 1, &face, &error));
    OUT_OF_RANGE(wp_dice_roll(dice, INT32_MIN, &face, &error));
    OUT_OF_RANGE(wp_dice_roll(dice, 65537, &face, &error));
    OUT_OF_RANGE(wp_dice_roll_bytes(dice, 256, &byte, 1, &error));
    OUT_OF_RANGE(wp_dice_roll_many(dice, 6, &face, SIZE_MAX, &error));
    OK(wp_dice_roll_bytes(dice, 6, NULL, 0, &error));
    ck_assert_uint_eq(wpi_dice_position(dice), 0);
    wp_dice_free(dice);
    wp_dice_free(NULL);
}
END_TEST

static int32_t roll_highest(void *context, int32_t sides) {
    (void)context;
    return sides;
}

static void count_release(void *releases) {
    ++*(int *)releases;
}

START_TEST(a_hosts_context_is_released_once_with_the_last_reference) {
    int releases = 0;
    wp_dice *dice = NULL;
    OK(wp_dice_new_host(roll_highest, &releases, &dice, &error));
    OK(wp_dice_set_release(dice, count_release, &error));
    wp_dice *copy = NULL;
    ck_assert_int_eq(wp_dice_copy(dice, &copy, &error), WP_ERROR_STATE);
    wp_dice_free(wpi_dice_retain(dice));
    ck_assert_int_eq(releases, 0);
    wp_dice_free(dice);
    ck_assert_int_eq(releases, 1);
}
END_TEST

START_TEST(a_copy_of_dice_goes_on_alone) {
    wp_dice *dice = _i ? SCRIPT(1, 2, 3, 4, 5, 6) : seeded_dice("copy", 9);
    wp_dice *copy = NULL;
    int32_t own[5];
    int32_t copied[5];
    ck_assert_int_eq(wp_dice_set_release(dice, count_release, &error), WP_ERROR_STATE);
    OK(wp_dice_roll(dice, 6, own, &error));
    OK(wp_dice_copy(dice, &copy, &error));
    OK(wp_dice_roll_many(dice, 6, own, COUNT(own), &error));
    wp_dice_free(dice);
    OK(wp_dice_roll_many(copy, 6, copied, COUNT(copied), &error));
    ck_assert_mem_eq(own, copied, sizeof own);
    wp_dice_free(copy);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_hosts_context_is_released_once_with_the_last_reference);
    tcase_add_loop_test(tests, a_copy_of_dice_goes_on_alone, 0, 2);
    tcase_add_test(tests, seeded_dice_tell_their_seed_stream_and_position);
    tcase_add_test(tests, system_dice_differ_and_replay_from_their_seed);
    tcase_add_test(tests, a_script_that_runs_out_keeps_its_dice_and_can_be_refilled);
    tcase_add_test(tests, a_face_that_the_die_lacks_is_refused_until_it_is_cleared);
    tcase_add_test(tests, a_hosts_faces_survive_a_failure_and_wait_for_their_own_size);
    tcase_add_test(tests, settling_commits_or_rewinds);
    tcase_add_test(tests, only_a_battle_rolls_physical_dice);
    tcase_add_test(tests, bad_arguments_are_refused_and_roll_nothing);
}
