/* Measuring through the header, on battles and on views. */
#include "support/game.h"
#include "support/quoted.h"

#define TABLE "{'table': {'width': 72, 'depth': 48}, "
#define PLACED "'status': 'placed', 'width': 4, 'depth': 2"

static const char scene[] =
    TABLE "'markers': [{'id': 'M3', 'x': 10, 'y': 4}], 'pieces': ["
          "{'id': 'T7', 'kind': 'wood', 'class': 'difficult', 'hides': true, 'x': 10, 'y': 15,"
          " 'width': 8, 'depth': 4}], 'units': ["
          "{'id': 'B9', 'name': 'Mob', " PLACED ", 'x': 10, 'y': 22, 'facing': 90},"
          "{'id': 'A2', 'name': 'Late', 'status': 'waiting', 'width': 4, 'depth': 2},"
          "{'id': 'A1', 'name': 'Pikes', " PLACED ", 'x': 10, 'y': 10}]}";

static wp_status table_from(const char *quoted, wp_table **table) {
    wp_data *view = tree_from(quoted);
    wp_status status = wp_table_from_view(view, table, &error);
    wp_data_free(view);
    return status;
}

/* Frees both. */
static void expect_equal(wp_data *found, wp_data *expected) {
    char *texts[] = {json_of(found), json_of(expected)};
    ck_assert_str_eq(texts[0], texts[1]);
    wp_text_free(texts[0]);
    wp_text_free(texts[1]);
    wp_data_free(found);
    wp_data_free(expected);
}

START_TEST(a_distance_is_the_same_number_by_either_call) {
    wp_table *table = NULL;
    wp_data *found = NULL;
    double inches = 0;
    OK(table_from(TABLE "'pieces': [], 'units': [{'id': 'A1', 'name': 'a', " PLACED
                        ", 'x': 10, 'y': 10},"
                        "{'id': 'B9', 'name': 'b', " PLACED ", 'x': 15, 'y': 13}]}",
                  &table));
    OK(wp_table_distance(table, "A1", "B9", &inches, &error));
    OK(wp_table_measure(table, "A1", "B9", &found, &error));
    ck_assert_double_eq(inches, 1.414173228); /* the root of 2, rounded down to 3592/2540 */
    ck_assert_double_eq(inches, wp_data_number(found, "distance", -1));
    wp_data_free(found);
    wp_table_free(table);
}
END_TEST

START_TEST(a_view_alone_can_be_measured) {
    wp_table *table = NULL;
    wp_data *found = NULL;
    double inches = 0;
    int32_t seen = 1;
    OK(table_from(scene, &table));
    OK(wp_table_distance(table, "M3", "pikes", &inches, &error));
    ck_assert_double_eq(inches, 5);
    OK(wp_table_sight(table, "A1", "B9", &seen, &error));
    ck_assert_int_eq(seen, 0);
    OK(wp_table_measure(table, "A1", "Mob", &found, &error));
    expect_equal(found,
                 tree_from("{'distance': 9, 'face': 'right', 'in_front': true, 'sight': false,"
                           "'hidden_by': 'T7', 'contact': {'x': 10, 'y': 19, 'facing': 0}}"));
    OK(wp_table_measure_at(table, NULL, 10, 15, 0, &found, &error));
    expect_equal(found,
                 tree_from("{'ground': {'piece': 'T7', 'kind': 'wood', 'class': 'difficult'}}"));
    OK(wp_table_measure_at(table, "A1", 10, 21, 0, &found, &error));
    expect_equal(
        found,
        tree_from(
            "{'ground': {'piece': null, 'kind': 'open', 'class': null}, 'distance': 10, 'face': "
            "'front',"
            "'path': {'length': 11, 'meets': 'B9', 'meets_after': 9, 'blocked_by': 'B9',"
            " 'blocked_after': 9, 'ground': {'blocking': 0, 'difficult': 4, 'hill': 0, 'obstacle': "
            "0},"
            " 'obstacles': 0}, 'legal': false, 'code': 'place.overlap',"
            "'message': 'Pikes (A1) would overlap Mob (B9)', 'obstacle': 'B9'}"));
    OK(wp_table_measure_at(table, "Late", 30, 30, -45, &found, &error));
    ck_assert(int_at(found, "legal") && wp_data_type(found, "path") == WP_DATA_NULL);
    wp_data_free(found);

    FAILS(wp_table_distance(table, "A1", "A2", &inches, &error), WP_ERROR_ILLEGAL,
          "measure.absent");
    FAILS(wp_table_distance(table, "T1", "A1", &inches, &error), WP_ERROR_ILLEGAL,
          "measure.absent");
    FAILS(wp_table_sight(table, "A1", "Pikes", &seen, &error), WP_ERROR_VALUE, "value.repeated");
    FAILS(wp_table_measure(table, "A1", "Mobb", &found, &error), WP_ERROR_VALUE, "value.unknown");
    wp_table_free(table);
}
END_TEST

static const char *const not_views[][2] = {
    {"[]", ""},
    {TABLE "'units': [{'id': 'A01', 'name': 'x'}]}", "units[0]"},
    {TABLE "'units': [{'id': 'A1', 'name': 'x'}, {'id': 'A1', 'name': 'y'}]}", "units"},
    {TABLE "'pieces': [{'id': 'T257', 'kind': 'x'}]}", "pieces[0]"},
    {TABLE "'pieces': [{'id': 'T1', 'kind': 'x'}, {'id': 'T1', 'kind': 'x'}]}", "pieces[1]"},
    {TABLE "'markers': [7, {'id': 'T1'}]}", "markers[1]"},
};

START_TEST(what_no_battle_could_show_is_refused) {
    wp_table *table = NULL;
    FAILS(table_from(not_views[_i][0], &table), WP_ERROR_FORMAT, "format.view");
    ck_assert_str_eq(error.path, not_views[_i][1]);
}
END_TEST

/* Whether the two were measured. */
static bool compare_pair(const wp_table *const tables[2], const char *unit, const char *other,
                         uint64_t *seed) {
    wp_data *found[2] = {NULL, NULL};
    double x = random_below(seed, 7200) / 100.0;
    double y = random_below(seed, 4800) / 100.0;
    int32_t facing = random_below(seed, 360);
    for (size_t i = 0; i < 2; i++)
        OK(wp_table_measure_at(tables[i], unit, x, y, facing, &found[i], &error));
    expect_equal(found[0], found[1]);
    wp_status status = wp_table_measure(tables[0], unit, other, &found[0], &error);
    ck_assert_int_eq(wp_table_measure(tables[1], unit, other, &found[1], &error), status);
    if (status == WP_OK)
        expect_equal(found[0], found[1]);
    return status == WP_OK;
}

START_TEST(a_views_table_answers_as_its_battles_does) {
    uint64_t seed = 1;
    int32_t measured = 0;
    for (int game = 0; game < GAMES; game++) {
        wp_battle *battle = started(game_scenario(game), seeded_dice("measure", 0));
        play_out(battle);
        wp_data *view = view_of(battle, WP_SPECTATOR);
        wp_table *table = NULL;
        OK(wp_table_from_view(view, &table, &error));
        const wp_table *const tables[] = {wp_battle_table(battle), table};
        const wp_data *units = wp_data_get(view, "units");
        int32_t count = (int32_t)wp_data_count(units, NULL);
        for (int32_t trial = 0; trial < 100; trial++) {
            const wp_data *unit = wp_data_at(units, (size_t)(trial % count));
            const wp_data *other = wp_data_at(units, (size_t)random_below(&seed, count));
            measured += compare_pair(tables, text_at(unit, "id"), text_at(other, "id"), &seed);
        }
        wp_table_free(table);
        wp_data_free(view);
        wp_battle_free(battle);
    }
    ck_assert_int_gt(measured, 300);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_distance_is_the_same_number_by_either_call);
    tcase_add_test(tests, a_view_alone_can_be_measured);
    tcase_add_loop_test(tests, what_no_battle_could_show_is_refused, 0, COUNT(not_views));
    tcase_add_test(tests, a_views_table_answers_as_its_battles_does);
}
