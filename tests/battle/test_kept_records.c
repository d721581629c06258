/* The records under tests/records are never edited: every release replays each to its stored state.
 * A release may add fields to a state, so it need only hold the stored one. */
#include <stdio.h>

#include "support/game.h"

static const char *const names[] = {
    "age-of-magic", "ages-of-conflict", "by-mail",        "fair-house-rules", "fall-of-rome",
    "kings-of-war", "real-dice",        "realm-of-chaos", "scripted",         "bids",
    "rounds",       "estimated-rounds", "legions",        "host-steps"};

/* NOLINTNEXTLINE(misc-no-recursion): a state is a few levels deep. */
static void expect_held(const wp_data *found, const wp_data *stored, const char *key) {
    int32_t kind = wp_data_type(stored, NULL);
    ck_assert_msg(wp_data_type(found, NULL) == kind, "%s is missing, or of another kind", key);
    if (kind == WP_DATA_TEXT)
        ck_assert_str_eq(text_at(found, NULL), text_at(stored, NULL));
    else if (kind == WP_DATA_LIST)
        ck_assert_uint_eq(wp_data_count(found, NULL), wp_data_count(stored, NULL));
    else
        ck_assert_double_eq_tol(wp_data_number(found, NULL, 0), wp_data_number(stored, NULL, 0),
                                1e-10);
    for (size_t i = 0; i < wp_data_count(stored, NULL); i++) {
        const char *own = wp_data_key(stored, i);
        expect_held(own ? wp_data_get(found, own) : wp_data_at(found, i), wp_data_at(stored, i),
                    own ? own : key);
    }
}

static char *read_kept(const char *name, const char *part, size_t *size) {
    char path[128];
    ck_assert_int_gt(snprintf(path, sizeof path, "tests/records/%s.%s.json", name, part), 0);
    return read_project_file(path, size);
}

START_TEST(a_kept_record_replays_to_its_state) {
    size_t size = 0;
    wp_battle *battle = NULL;
    wp_data *stored = NULL;
    char *record = read_kept(names[_i], "record", &size);
    OK(wp_battle_load(record, size, NULL, &battle, &error));
    char *state = read_kept(names[_i], "state", &size);
    OK(wp_data_read_json(state, size, &stored, &error));
    wp_data *view = view_of(battle, WP_REFEREE);
    ck_assert_uint_gt(wp_data_count(stored, "units"), 0);
    expect_held(view, stored, "the state");
    wp_data_free(view);
    wp_data_free(stored);
    wp_battle_free(battle);
    free(record);
    free(state);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_kept_record_replays_to_its_state, 0, COUNT(names));
}
