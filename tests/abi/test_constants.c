/* What a program compiles into itself, and abidiff cannot see. A line here is never changed or
 * removed within a major version; tests/abi/run checks that each constant has one. */
#include <stddef.h>
#include <stdio.h>

#include "support/support.h"

#define PIN(constant, value) ck_assert_int_eq(constant, value)

START_TEST(constants_keep_their_values) {
    PIN(WP_VERSION_MAJOR, 1);
    PIN(WP_NOBODY, -1);
    PIN(WP_SPECTATOR, 2);
    PIN(WP_REFEREE, 3);
    PIN(WP_OK, 0);
    PIN(WP_ERROR_ARGUMENT, 1);
    PIN(WP_ERROR_MEMORY, 2);
    PIN(WP_ERROR_FORMAT, 3);
    PIN(WP_ERROR_VALUE, 4);
    PIN(WP_ERROR_MISSING, 5);
    PIN(WP_ERROR_ILLEGAL, 6);
    PIN(WP_ERROR_STATE, 7);
    PIN(WP_ERROR_DICE, 8);
    PIN(WP_ERROR_LIMIT, 9);
    PIN(WP_ERROR_UNSUPPORTED, 10);
    PIN(WP_ERROR_MISMATCH, 11);
    PIN(WP_DATA_ABSENT, 0);
    PIN(WP_DATA_NULL, 1);
    PIN(WP_DATA_BOOLEAN, 2);
    PIN(WP_DATA_NUMBER, 3);
    PIN(WP_DATA_TEXT, 4);
    PIN(WP_DATA_LIST, 5);
    PIN(WP_DATA_OBJECT, 6);
    PIN(WP_JSON_COMPACT, 0);
    PIN(WP_JSON_PRETTY, 1);
    PIN(WP_WHOLE_ARMY, -1);
    PIN(WP_REACTION_STAND, 0);
    PIN(WP_REACTION_FLEE, 1);
    PIN(WP_REACTION_SHOOT, 2);
    PIN(WP_STAGE_SCOUTING, 1);
    PIN(WP_STAGE_TERRAIN, 2);
    PIN(WP_STAGE_DEPLOYMENT, 4);
    PIN(WP_STAGE_ARRIVALS, 8);
    PIN(WP_STAGE_MELEE, 16);
    PIN(WP_STAGE_TACTICS, 32);
    PIN(WP_STAGE_ROUNDS, 64);
    PIN(WP_STAGE_ALL, 65535);
    PIN(WP_CHARGE_RETREAT_BLOCKED, 1);
    PIN(WP_CHARGE_JOIN, 2);
    PIN(WP_FOR_MELEE, 0);
    PIN(WP_FOR_TURN, 1);
    PIN(WP_UNDO_SAME_DICE, 0);
    PIN(WP_UNDO_FRESH_DICE, 1);
    PIN(WP_UNDO_CORRECT_DICE, 2);
}
END_TEST

#define PIN_FIELD(field, offset, size)                                                             \
    do {                                                                                           \
        ck_assert_uint_eq(offsetof(wp_error, field), offset);                                      \
        ck_assert_uint_eq(sizeof error.field, size);                                               \
    } while (0)

START_TEST(an_error_keeps_its_layout) {
    PIN_FIELD(status, 0, 4);
    PIN_FIELD(line, 4, 4);
    PIN_FIELD(column, 8, 4);
    PIN_FIELD(code, 12, 52);
    PIN_FIELD(path, 64, 192);
    PIN_FIELD(message, 256, 768);
    ck_assert_uint_eq(sizeof(wp_error), 1024);
    ck_assert_uint_eq(_Alignof(wp_error), 4);
}
END_TEST

START_TEST(the_header_and_the_library_agree_on_the_version) {
    char version[32];
    snprintf(version, sizeof version, "%d.%d.%d", WP_VERSION_MAJOR, WP_VERSION_MINOR,
             WP_VERSION_PATCH);
    ck_assert_str_eq(wp_version(), version);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, constants_keep_their_values);
    tcase_add_test(tests, an_error_keeps_its_layout);
    tcase_add_test(tests, the_header_and_the_library_agree_on_the_version);
}
