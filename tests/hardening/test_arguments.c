/* Every public call, with each argument spoilt in turn. */
#include <stdio.h>

#include "core/text.h"
#include "hardening/world.h"

static void expect_clean_failure(world *w, const public_call *call) {
    error = (wp_error){0};
    wp_status status = make_call(w, call);
    if (status == WP_OK)
        ck_abort_msg("%s works with argument %d spoilt in way %d", call->name, w->argument, w->way);
    size_t length = strlen(error.message);
    ck_assert_msg(error.status == status && error.code[0] && length > 0, "%s", call->name);
    ck_assert_msg(wpi_utf8_span(error.message, length) == length && !strchr(error.message, '\x1B'),
                  "%s: %s", call->name, error.message);
    ck_assert_uint_eq(wpi_utf8_span(error.path, strlen(error.path)), strlen(error.path));

    w->error = NULL;
    ck_assert_int_eq(make_call(w, call), status);
    w->error = &error;
}

/* Makes the call on a world of its own, since it may work. */
static world *after_call(const public_call *call, int argument, int way) {
    world *w = world_new();
    w->argument = argument;
    w->way = way;
    wp_status status = make_call(w, call);
    if (argument == 0 && status != WP_OK)
        ck_abort_msg("%s fails with good arguments: %s", call->name, error.message);
    return w;
}

/* Any number will do for a facing or a flag, but it must leave handles that can be read. */
static void expect_survival(const public_call *call, int argument, int way) {
    world *w = after_call(call, argument, way);
    free(world_text(w));
    world_free(w);
}

START_TEST(a_bad_argument_fails_cleanly_and_changes_nothing) {
    const public_call *call = &public_calls[_i];
    world *w = world_new();
    if (call->reads_json && !wp_has_feature("json")) {
        ck_assert_int_eq(make_call(w, call), WP_ERROR_UNSUPPORTED);
        world_free(w);
        return;
    }
    char *before = world_text(w);
    world *trial = after_call(call, 0, 0);
    int arguments = trial->arguments;
    for (w->argument = 1; w->argument <= arguments; w->argument++) {
        trial->argument = w->argument;
        make_call(trial, call);
        for (w->way = 0; w->way < trial->ways; w->way++) {
            if (trial->must_fail)
                expect_clean_failure(w, call);
            else
                expect_survival(call, w->argument, w->way);
        }
    }
    char *after = world_text(w);
    expect_same_text(before, after, call->name);
    free(before);
    free(after);
    world_free(trial);
    world_free(w);
}
END_TEST

/* --- The calls that have no status --- */

START_TEST(freeing_nothing_and_asking_about_nothing_are_safe) {
    wp_text_free(NULL);
    wp_data_free(NULL);
    wp_dice_free(NULL);
    wp_rules_free(NULL);
    wp_army_free(NULL);
    wp_field_free(NULL);
    wp_scenario_free(NULL);
    wp_melee_free(NULL);
    wp_answer_free(NULL);
    wp_battle_free(NULL);
    ck_assert_ptr_nonnull(wp_version());
    ck_assert_int_eq(wp_army_unit_count(NULL), 0);
    ck_assert_uint_eq(wp_army_warning_count(NULL), 0);
    ck_assert_ptr_null(wp_scenario_rules(NULL));
    ck_assert_int_eq(wp_has_feature(NULL), 0);
    ck_assert_int_eq(wp_has_feature("\xFF"), 0);
    ck_assert_int_eq(wp_limit(NULL), -1);
    ck_assert_int_eq(wp_limit("\xFF"), -1);
}
END_TEST

static void expect_absent(const wp_data *data, const char *path) {
    ck_assert_msg(!wp_data_get(data, path), "%s", path);
    ck_assert_int_eq(wp_data_type(data, path), WP_DATA_ABSENT);
    ck_assert(wp_data_number(data, path, -7) == -7);
    ck_assert_ptr_null(wp_data_text(data, path));
    ck_assert_uint_eq(wp_data_count(data, path), 0);
}

START_TEST(a_bad_path_or_index_finds_nothing) {
    static const char *const paths[] = {"\xFF",     "units[",     "units[-1]",
                                        "units[]",  "units[0",    "units[4294967296]",
                                        "format.x", "format[0]",  "units[18446744073709551616]",
                                        "]",        "units[0]..", "units[1e0]"};
    world *w = world_new();
    expect_absent(NULL, NULL);
    expect_absent(NULL, "units");
    for (size_t i = 0; i < COUNT(paths); i++)
        expect_absent(w->view, paths[i]);
    const wp_data *nodes[] = {NULL, w->view, wp_data_get(w->view, "format")};
    for (size_t i = 0; i < COUNT(nodes); i++) {
        size_t count = wp_data_count(nodes[i], NULL);
        ck_assert(!wp_data_at(nodes[i], count) && !wp_data_at(nodes[i], SIZE_MAX));
        ck_assert(!wp_data_key(nodes[i], count) && !wp_data_key(nodes[i], SIZE_MAX));
    }
    world_free(w);
}
END_TEST

START_TEST(a_party_that_is_nobody_gets_nothing) {
    static const int32_t parties[] = {INT32_MIN, WP_NOBODY, WP_REFEREE + 1, INT32_MAX};
    world *w = world_new();
    for (size_t i = 0; i < COUNT(parties); i++) {
        ck_assert_ptr_null(wp_scenario_army(w->scenario, parties[i]));
        ck_assert_ptr_null(wp_scenario_army_path(w->scenario, parties[i]));
        ck_assert_ptr_null(wp_battle_prompt(w->asking, parties[i]));
        ck_assert_uint_eq(wp_battle_event_count(w->asking, parties[i]), 0);
        ck_assert_ptr_null(wp_battle_event(w->asking, parties[i], 0));
    }
    ck_assert(!wp_scenario_army(NULL, 0) && !wp_scenario_army_path(NULL, 0));
    ck_assert(!wp_battle_table(NULL) && wp_battle_table(w->asking));
    wp_table_free(NULL);
    wp_adviser_free(NULL);
    ck_assert(!wp_battle_prompt(NULL, 0) && !wp_battle_event_count(NULL, 0));
    ck_assert(!wp_battle_event(NULL, 0, 0) && !wp_battle_event(w->asking, 0, SIZE_MAX));
    world_free(w);
}
END_TEST

/* --- That none is forgotten --- */

static bool is_listed(const char *name) {
    for (int i = 0; i < public_call_count; i++) {
        if (strcmp(public_calls[i].name, name) == 0)
            return true;
    }
    return false;
}

START_TEST(every_call_in_the_header_is_tried) {
    size_t size = 0;
    char *header = read_project_file("include/warprep.h", &size);
    char *this_file = read_project_file("tests/hardening/test_arguments.c", &size);
    int with_status = 0;
    for (const char *at = header; (at = strstr(at, "\nWP_API ")); at++) {
        const char *end = strchr(at, '(');
        const char *start = end;
        while (start[-1] != ' ' && start[-1] != '*')
            start--;
        char name[64];
        bool has_status = strncmp(at, "\nWP_API wp_status ", strlen("\nWP_API wp_status ")) == 0;
        snprintf(name, sizeof name, "%.*s", (int)(end - start) + !has_status, start);
        with_status += has_status;
        if (has_status)
            ck_assert_msg(is_listed(name), "add %s to call_list.h", name);
        else
            ck_assert_msg(strstr(this_file, name), "try %s) in test_arguments.c", name);
    }
    ck_assert_int_eq(with_status, public_call_count);
    free(header);
    free(this_file);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_bad_argument_fails_cleanly_and_changes_nothing, 0,
                        public_call_count);
    tcase_add_test(tests, freeing_nothing_and_asking_about_nothing_are_safe);
    tcase_add_test(tests, a_bad_path_or_index_finds_nothing);
    tcase_add_test(tests, a_party_that_is_nobody_gets_nothing);
    tcase_add_test(tests, every_call_in_the_header_is_tried);
}
