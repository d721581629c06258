#include "core/data.h"
#include "support/support.h"

static wp_data *sample(void) {
    wp_data *root = wpi_data_new();
    wpi_put_text(root, "name", "a \"b\"\\\n");
    wp_data *unit = wpi_put_object(wpi_put_list(root, "units"), NULL);
    wpi_put_length(unit, "x", -100 * WPI_MM);
    wpi_put_ints(unit, "dice", (const int32_t[]){3, 6}, 2);
    wpi_put_side(root, "leader", WP_NOBODY);
    wpi_put_flag(root, "done", true);
    wpi_put_big(root, "big", UINT64_MAX);
    return root;
}

START_TEST(paths_walk_a_tree) {
    wp_data *root = sample();
    ck_assert_int_eq(int_at(root, "units[0].dice[1]"), 6);
    ck_assert_int_eq(int_at(root, "done"), 1);
    ck_assert_int_eq(wp_data_type(root, "leader"), WP_DATA_NULL);
    ck_assert_str_eq(wp_data_key(root, 1), "units");
    ck_assert_ptr_eq(wp_data_get(root, ""), root);
    ck_assert_int_eq(wpi_child_length(wp_data_get(root, "units[0]"), "x"), -100L * WPI_MM);
    wp_data_free(root);
}
END_TEST

START_TEST(a_path_that_leads_nowhere_is_absent) {
    static const char *const paths[] = {
        "unit",    "units[1]",           "units[]", "units[0", "units.x",
        "name[0]", "units[99999999999]", "done.x"};
    wp_data *root = sample();
    for (size_t i = 0; i < COUNT(paths); i++) {
        ck_assert_int_eq(wp_data_type(root, paths[i]), WP_DATA_ABSENT);
        ck_assert(wp_data_number(root, paths[i], -7) == -7);
        ck_assert_ptr_null(wp_data_text(root, paths[i]));
        ck_assert_uint_eq(wp_data_count(root, paths[i]), 0);
    }
    ck_assert_ptr_null(wp_data_key(root, 5));
    wp_data_free(root);
}
END_TEST

START_TEST(json_has_three_layouts) {
    static const char *const expected[] = {
        "{\"name\":\"a \\\"b\\\"\\\\\\u000a\",\"units\":[{\"x\":-3.937007874,\"dice\":[3,6]}],"
        "\"leader\":null,\"done\":true,\"big\":\"18446744073709551615\"}",
        "{\n  \"name\": \"a \\\"b\\\"\\\\\\u000a\",\n  \"units\": [\n    {\"x\": -3.937007874, "
        "\"dice\": [3, 6]}\n  ],\n  \"leader\": null,\n  \"done\": true,\n  \"big\": "
        "\"18446744073709551615\"\n}",
        "{\"big\":\"18446744073709551615\",\"done\":true,\"leader\":null,\"name\":\"a "
        "\\\"b\\\"\\\\\\u000a\",\"units\":[{\"dice\":[3,6],\"x\":-3.937007874}]}"};
    wp_data *root = sample();
    wp_data *holder = wpi_data_new();
    wpi_put_copy(holder, "copy", root);
    wp_data_free(root);
    wpi_buffer json = {0};
    wpi_write_json(&json, wpi_child(holder, "copy"), _i);
    ck_assert_str_eq(wpi_buffer_text(&json), expected[_i]);
    wpi_buffer_free(&json);
    wp_data_free(holder);
}
END_TEST

START_TEST(every_length_survives_its_decimals) {
    uint64_t random = 1;
    wp_data *root = wpi_data_new();
    for (int i = 0; i < 5000; i++) {
        int32_t ticks = random_below(&random, 2 * WPI_LONGEST) - WPI_LONGEST;
        int32_t back = 0;
        wp_data *point = wpi_put_object(root, "point");
        wpi_put_length(point, "x", ticks);
        OK(wpi_store_text(wpi_real(number_at(point, "x")).text, WPI_COORDINATE, "x", &back,
                          &error));
        ck_assert_int_eq(back, ticks);
    }
    wp_data_free(root);
}
END_TEST

START_TEST(the_library_describes_itself) {
    ck_assert_int_eq(strtol(wp_version(), NULL, 10), WP_VERSION_MAJOR);
    ck_assert_int_eq(wp_has_feature("json"), WPI_HAVE_JSON);
    ck_assert_int_eq(wp_has_feature("telepathy"), 0);
    ck_assert_int_eq(wp_limit("units"), 1000);
    ck_assert_int_eq(wp_limit("patience"), -1);
}
END_TEST

static void expect_json(const wp_data *data, const char *expected) {
    char *json = NULL;
    OK(wp_data_write_json(data, WP_JSON_COMPACT, &json, &error));
    ck_assert_str_eq(json, expected);
    wp_text_free(json);
}

static wp_data *empty(int32_t kind) {
    wp_data *data = NULL;
    OK(wp_data_new(kind, &data, &error));
    return data;
}

START_TEST(a_path_can_quote_any_key) {
    static const char *const keys[][2] = {{"A.left", "values[\"A.left\"]"},
                                          {"x[0]", "values[\"x[0]\"]"},
                                          {"", "values[\"\"]"},
                                          {"\"]\\", "values[\"\\\"]\\\\\"]"},
                                          {"a]\\", "values.a]\\"}};
    wp_data *root = empty(WP_DATA_OBJECT);
    for (size_t i = 0; i < COUNT(keys); i++) {
        OK(wp_data_set_number(root, keys[i][1], (double)i, &error));
        ck_assert_str_eq(wp_data_key(wp_data_get(root, "values"), i), keys[i][0]);
        ck_assert_int_eq(int_at(root, keys[i][1]), (int64_t)i);
    }
    ck_assert_ptr_null(wp_data_get(root, "values[\"A\"]"));
    ck_assert_ptr_null(wp_data_get(root, "values[\"A.left"));
    ck_assert_ptr_null(wp_data_get(root, "values[\"A.left\""));
    ck_assert_ptr_null(wp_data_get(root, "values[\"\\"));
    wp_data_free(root);
}
END_TEST

START_TEST(the_odd_paths_of_the_first_release_mean_the_same) {
    static const char *const paths[] = {"[1][0][1][1]", "units.[0].dice.[1].", "units[0]dice[001]"};
    wp_data *root = sample();
    for (size_t i = 0; i < COUNT(paths); i++)
        ck_assert_int_eq(int_at(root, paths[i]), 6);
    wp_data_free(root);
}
END_TEST

START_TEST(setters_build_a_tree_by_paths) {
    wp_data *root = empty(WP_DATA_OBJECT);
    wp_data *list = empty(WP_DATA_LIST);
    OK(wp_data_set_text(root, "choices[].id", "a", &error));
    OK(wp_data_set_flag(root, "choices[0].best", 7, &error));
    OK(wp_data_set_text(root, "choices[1]", NULL, &error));
    OK(wp_data_set_number(root, "choices[1].id", 2, &error));
    OK(wp_data_set(root, "none", list, &error));
    OK(wp_data_set_number(root, "choices[0].id", 0.5, &error));
    expect_json(root, "{\"choices\":[{\"id\":0.5,\"best\":true},{\"id\":2}],\"none\":[]}");
    OK(wp_data_set(root, "", wp_data_get(root, "choices[1]"), &error));
    OK(wp_data_set(root, "self", root, &error));
    expect_json(root, "{\"id\":2,\"self\":{\"id\":2}}");
    wp_data_free(list);
    wp_data_free(root);
}
END_TEST

START_TEST(a_node_that_stood_in_two_places_is_set_in_one) {
    wp_data *root = wpi_data_new();
    wpi_put_shared(root, "b", wpi_put_list(root, "a"));
    OK(wp_data_set_number(root, "a[]", 1, &error));
    expect_json(root, "{\"a\":[1],\"b\":[]}");
    wp_data_free(root);
}
END_TEST

START_TEST(a_refused_setter_changes_nothing) {
    static const char *const cases[][2] = {{"a[2]", "value.range"},   {"b.c[1]", "value.range"},
                                           {"a.b", "value.type"},     {"a[0].b", "value.type"},
                                           {"[1]", "value.type"},     {"b..c", "argument.path"},
                                           {"b[x]", "argument.path"}, {"b.\xFF", "text.encoding"}};
    wp_data *root = empty(WP_DATA_OBJECT);
    OK(wp_data_set_number(root, "a[0]", 1, &error));
    for (size_t i = 0; i < COUNT(cases); i++) {
        ck_assert_int_ne(wp_data_set_number(root, cases[i][0], 2, &error), WP_OK);
        ck_assert_str_eq(error.code, cases[i][1]);
    }
    expect_json(root, "{\"a\":[1]}");
    wp_data_free(root);
}
END_TEST

START_TEST(a_built_tree_is_no_deeper_than_json_may_be) {
    char path[2 * WPI_MAX_NESTING + 1] = "";
    for (size_t i = 0; i + 1 < sizeof path; i++)
        path[i] = i % 2 ? '.' : 'a';
    wp_data *root = empty(WP_DATA_OBJECT);
    OK(wp_data_set_number(root, path, 1, &error));
    OK(wp_data_set(root, "b", wp_data_get(root, "a"), &error));
    ck_assert_int_eq(wp_data_set(root, "b", root, &error), WP_ERROR_LIMIT);
    wp_data_free(root);
}
END_TEST

START_TEST(a_setters_path_has_a_limit) {
    char path[WPI_MAX_PATH + 2] = "";
    memset(path, 'a', WPI_MAX_PATH + 1);
    wp_data *root = empty(WP_DATA_OBJECT);
    ck_assert_int_eq(wp_data_set_flag(root, path, 1, &error), WP_ERROR_LIMIT);
    OK(wp_data_set_flag(root, path + 1, 1, &error));
    wp_data_free(root);
}
END_TEST

START_TEST(a_check_says_where_a_path_stops) {
    static const char *const cases[][3] = {
        {"units[0].dise[1]", "units[0].dise", "unknown key \"dise\"; did you mean \"dice\"?"},
        {"units[1].x", "units[1]", "\"units\" has 1 member"},
        {"name.first", "name.first", "\"name\" must be an object, not a text"},
        {"name", "name", "\"name\" must be a number, not a text"},
        {"A.left", "A", "unknown key \"A\"; give a key with a dot in quotes: [\"A.left\"]"}};
    wp_data *root = sample();
    wpi_put_int(root, "A.left", 1);
    for (size_t i = 0; i < COUNT(cases); i++) {
        ck_assert_int_eq(wp_data_check(root, cases[i][0], WP_DATA_NUMBER, &error), WP_ERROR_VALUE);
        ck_assert_str_eq(error.path, cases[i][1]);
        ck_assert_str_eq(error.message, cases[i][2]);
    }
    OK(wp_data_check(root, "units[0].x", WP_DATA_NUMBER, &error));
    OK(wp_data_check(root, "leader", WP_DATA_ABSENT, &error));
    wp_data_free(root);
}
END_TEST

START_TEST(counts_add_up_exactly_or_not_at_all) {
    wp_data *a = empty(WP_DATA_OBJECT);
    wp_data *b = empty(WP_DATA_OBJECT);
    wp_data *sum = NULL;
    OK(wp_data_set_number(a, "n[]", 9007199254740990.0, &error));
    OK(wp_data_set_text(a, "big", "18446744073709551614", &error));
    OK(wp_data_set_number(b, "new", 4, &error));
    OK(wp_data_set_text(b, "big", "1", &error));
    OK(wp_data_set_number(b, "n[]", 1, &error));
    OK(wp_data_set_number(b, "n[]", 5, &error));
    OK(wp_counts_add(a, b, &sum, &error));
    expect_json(sum, "{\"n\":[9007199254740991,5],\"big\":\"18446744073709551615\",\"new\":4}");
    wp_data *more = NULL;
    ck_assert_int_eq(wp_counts_add(sum, b, &more, &error), WP_ERROR_VALUE);
    ck_assert_str_eq(error.path, "n[0]");
    OK(wp_data_set_number(b, "n[0]", 0, &error));
    ck_assert_int_eq(wp_counts_add(sum, b, &more, &error), WP_ERROR_VALUE);
    ck_assert_str_eq(error.path, "big");
    OK(wp_data_set_number(b, "n", 1, &error));
    ck_assert_int_eq(wp_counts_add(a, b, &more, &error), WP_ERROR_VALUE);
    ck_assert_str_eq(error.code, "value.type");
    wp_data_free(sum);
    wp_data_free(b);
    wp_data_free(a);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_path_can_quote_any_key);
    tcase_add_test(tests, the_odd_paths_of_the_first_release_mean_the_same);
    tcase_add_test(tests, setters_build_a_tree_by_paths);
    tcase_add_test(tests, a_node_that_stood_in_two_places_is_set_in_one);
    tcase_add_test(tests, a_refused_setter_changes_nothing);
    tcase_add_test(tests, a_built_tree_is_no_deeper_than_json_may_be);
    tcase_add_test(tests, a_setters_path_has_a_limit);
    tcase_add_test(tests, a_check_says_where_a_path_stops);
    tcase_add_test(tests, counts_add_up_exactly_or_not_at_all);
    tcase_add_test(tests, paths_walk_a_tree);
    tcase_add_test(tests, a_path_that_leads_nowhere_is_absent);
    tcase_add_loop_test(tests, json_has_three_layouts, 0, 3);
    tcase_add_test(tests, every_length_survives_its_decimals);
    tcase_add_test(tests, the_library_describes_itself);
}
