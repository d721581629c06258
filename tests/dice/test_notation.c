#include "support/support.h"

static const struct {
    const char *notation;
    int count, sides, modifier;
} good[] = {
    {"3d10", 3, 10, 0},
    {"2d6+1", 2, 6, 1},
    {"2D+1", 2, 6, 1},
    {"d", 1, 6, 0},
    {"D20-3", 1, 20, -3},
    {" 4 d8 - 40 ", 4, 8, -40},
    {"9+2d6", 2, 6, 9},
    {"-1 + d6 + 3", 1, 6, 2},
    {"2d6\xC2\xA0\xE2\x88\x92 1", 2, 6, -1},
    {"2d6\xE2\x80\x93 1", 2, 6, -1},
    {"d%", 1, 100, 0},
    {"D66", 1, 66, 0},
    {"1d2-1000000", 1, 2, -1000000},
    {"10000d65536+1000000", 10000, 65536, 1000000},
};

START_TEST(a_notation_rolls_the_dice_that_it_names) {
    wp_dice *dice = seeded_dice("notation", 0);
    wp_dice *twin = seeded_dice("notation", 0);
    wp_data *result = NULL;
    OK(wp_dice_roll_notation(dice, good[_i].notation, &result, &error));
    ck_assert_int_eq(int_at(result, "sides"), good[_i].sides);
    ck_assert_int_eq(int_at(result, "modifier"), good[_i].modifier);
    ck_assert_uint_eq(wp_data_count(result, "dice"), (size_t)good[_i].count);
    int total = good[_i].modifier;
    for (size_t i = 0; i < (size_t)good[_i].count; i++) {
        int32_t face = 0;
        OK(wp_dice_roll(twin, good[_i].sides, &face, &error));
        ck_assert_int_eq(int_at(wp_data_at(wp_data_get(result, "dice"), i), NULL), face);
        total += face;
    }
    ck_assert_int_eq(int_at(result, "total"), total);
    ck_assert_ptr_null(wp_data_get(result, "terms"));
    ck_assert_int_eq(wp_data_text(result, "note") != NULL, good[_i].sides == 66);
    wp_data_free(result);
    wp_dice_free(dice);
    wp_dice_free(twin);
}
END_TEST

/* Each is rolled with 4, 1, 6, 4, and so on. */
static const struct {
    const char *notation;
    int dice, total, first_value, first_kept;
} compound[] = {
    {"2d6+1d8", 3, 11, 5, 2},
    {"d6 - 2D + 10", 3, 7, 4, 1},
    {"-3d6", 3, -11, 11, 3},
    {"4d6kh3", 4, 14, 14, 3},
    {"4d6KH2+1", 4, 11, 10, 2},
    {"4d6k3", 4, 14, 14, 3},
    {"4d6kl2", 4, 5, 5, 2},
    {"2d20kl", 2, 1, 1, 1},
    {"3d10>=6", 3, 1, 1, 3},
    {"4d6 \xE2\x89\xA5 4", 4, 3, 3, 4},
    {"4d6>4", 4, 1, 1, 4},
    {"4d6<=4", 4, 3, 3, 4},
    {"4d6<4", 4, 1, 1, 4},
    {"4d6kl3>=4+1", 4, 3, 2, 3},
    {"d+d+d+d+d+d+d+d+d+d+d+d+d+d+d+d", 16, 60, 4, 1},
};

START_TEST(terms_are_kept_counted_and_added) {
    wp_dice *dice = SCRIPT(4, 1, 6, 4, 4, 1, 6, 4, 4, 1, 6, 4, 4, 1, 6, 4);
    wp_data *result = NULL;
    OK(wp_dice_roll_notation(dice, compound[_i].notation, &result, &error));
    ck_assert_uint_eq(wp_data_count(result, "dice"), (size_t)compound[_i].dice);
    ck_assert_int_eq(int_at(result, "total"), compound[_i].total);
    ck_assert_int_eq(int_at(result, "terms[0].value"), compound[_i].first_value);
    ck_assert_uint_eq(wp_data_count(result, "terms[0].kept"), (size_t)compound[_i].first_kept);
    wp_data_free(result);
    wp_dice_free(dice);
}
END_TEST

static const struct {
    const char *notation, *code;
    wp_status status;
    int column;
} bad[] = {
    {"", "dice.notation", WP_ERROR_FORMAT, 1},
    {"3", "dice.notation", WP_ERROR_FORMAT, 2},
    {"--3d6", "dice.notation", WP_ERROR_FORMAT, 2},
    {"3d6+", "dice.notation", WP_ERROR_FORMAT, 5},
    {"3d6 1d4", "dice.notation", WP_ERROR_FORMAT, 5},
    {"3d6\xE2\x88\x92x", "dice.notation", WP_ERROR_FORMAT, 5},
    {"3d6>=", "dice.notation", WP_ERROR_FORMAT, 6},
    {"2d6+1>=5", "dice.notation", WP_ERROR_FORMAT, 6},
    {"2d6>=7", "value.range", WP_ERROR_VALUE, 0},
    {"2d6>=0", "value.range", WP_ERROR_VALUE, 0},
    {"2d6kh3", "value.range", WP_ERROR_VALUE, 0},
    {"2d6kl0", "value.range", WP_ERROR_VALUE, 0},
    {"d6+0d6", "value.range", WP_ERROR_VALUE, 0},
    {"d6+99999999-99999998", "value.range", WP_ERROR_VALUE, 0},
    {"5000d6+5001d4", "limit.dice", WP_ERROR_LIMIT, 0},
    {"d+d+d+d+d+d+d+d+d+d+d+d+d+d+d+d+d", "limit.dice", WP_ERROR_LIMIT, 0},
    {"3d6\xff", "dice.notation", WP_ERROR_FORMAT, 4},
    {"0d6", "value.range", WP_ERROR_VALUE, 0},
    {"3d1", "value.range", WP_ERROR_VALUE, 0},
    {"3d65537", "value.range", WP_ERROR_VALUE, 0},
    {"3d6-1000001", "value.range", WP_ERROR_VALUE, 0},
    {"10001d6", "limit.dice", WP_ERROR_LIMIT, 0},
    {"18446744073709551617d6", "limit.dice", WP_ERROR_LIMIT, 0},
    {"3d6", "dice.exhausted", WP_ERROR_DICE, 0},
};

START_TEST(a_bad_notation_is_named_and_loses_no_die) {
    wp_dice *dice = SCRIPT(4, 2);
    wp_data *result = NULL;
    FAILS(wp_dice_roll_notation(dice, bad[_i].notation, &result, &error), bad[_i].status,
          bad[_i].code);
    ck_assert_int_eq(error.column, bad[_i].column);
    OK(wp_dice_roll_notation(dice, "2d6", &result, &error));
    ck_assert_int_eq(int_at(result, "total"), 6);
    wp_data_free(result);
    wp_dice_free(dice);
}
END_TEST

START_TEST(nulls_are_refused) {
    wp_dice *dice = SCRIPT(1);
    wp_data *result = NULL;
    FAILS(wp_dice_roll_notation(NULL, "d6", &result, &error), WP_ERROR_ARGUMENT, "argument.null");
    FAILS(wp_dice_roll_notation(dice, NULL, &result, &error), WP_ERROR_ARGUMENT, "argument.null");
    FAILS(wp_dice_roll_notation(dice, "d6", NULL, &error), WP_ERROR_ARGUMENT, "argument.null");
    wp_dice_free(dice);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_notation_rolls_the_dice_that_it_names, 0, COUNT(good));
    tcase_add_loop_test(tests, a_bad_notation_is_named_and_loses_no_die, 0, COUNT(bad));
    tcase_add_loop_test(tests, terms_are_kept_counted_and_added, 0, COUNT(compound));
    tcase_add_test(tests, nulls_are_refused);
}
