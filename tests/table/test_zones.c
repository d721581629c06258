/* A field's zones and markers, from its JSON to the table. */
#include "support/quoted.h"
#include "table/table_data.h"
#include "table/tables.h"

static wpi_layout layout;

static wp_status lay_out(const char *quoted) {
    wp_data *tree = tree_from(quoted);
    wp_field *field = NULL;
    wp_rules *rules = NULL;
    OK(wp_rules_new(&rules, &error));
    wp_status status = wp_field_from_data(tree, &field, &error);
    wp_data_free(tree);
    if (status == WP_OK) { /* what is laid out is what the field writes */
        OK(wp_field_data(field, &tree, &error));
        wp_field_free(field);
        OK(wp_field_from_data(tree, &field, &error));
        wp_data_free(tree);
        status = wpi_layout_from_field(field, rules, &layout, &error);
    }
    wp_field_free(field);
    wp_rules_free(rules);
    return status;
}

static const struct {
    const char *field;
    int32_t forward, corners;
    wpi_rect bounds; /* of side 0, in inches */
} named[] = {
    {"{'layout': 'long_edges'}", 0, 0, {1, 0, 71, 12}},
    {"{'layout': 'Short edges'}", 90, 0, {0, 0, 18, 48}},
    {"{'layout': 'short_edges', 'south': 1}", 270, 0, {54, 0, 72, 48}},
    {"{'layout': 'diagonal', 'width': 40, 'depth': 40}", 45, 3, {0, 0, 28, 28}},
    {"{'layout': 'corners'}", 34, 5, {0, 0, 36, 24}},
    {"{'zones': [[[0, 40], [9, 48], [9, 40], [0, 40]], [{'x': 0, 'y': 0}, [9, 0], [0, 9]]]}",
     180,
     3,
     {0, 40, 9, 48}},
};

START_TEST(each_layout_gives_its_zones_and_facings) {
    OK(lay_out(named[_i].field));
    wpi_zone zone = wpi_side_zone(&layout, 0, IN(12), IN(1));
    wpi_rect inches = named[_i].bounds;
    wpi_rect bounds = {IN(inches.west), IN(inches.south), IN(inches.east), IN(inches.north)};
    ck_assert_mem_eq(&zone.bounds, &bounds, sizeof bounds);
    ck_assert_int_eq(zone.corner_count, named[_i].corners);
    ck_assert_int_eq(wpi_has_own_zones(&layout), _i > 0);
    ck_assert_int_eq(wpi_forward(&layout, 0), named[_i].forward);
    ck_assert_int_eq(wpi_forward(&layout, 1), wpi_facing(named[_i].forward + 180));

    wp_data *tree = wpi_data_new();
    wpi_put_zone(tree, &zone);
    wpi_zone read = wpi_zone_from_data(tree);
    ck_assert_mem_eq(&read, &zone, sizeof zone);
    wp_data_free(tree);
}
END_TEST

START_TEST(a_unit_may_touch_a_slanting_side) {
    OK(lay_out("{'layout': 'diagonal', 'width': 40, 'depth': 40}"));
    wpi_placing terms = {.zone = layout.zones[0]};
    wpi_placement unit = {0, 0, BOX(15, 10, 4, 2, 0)};
    OK(wpi_check_fits(bare_table(40, 40), &terms, &unit, "it", NULL, &error));
    unit.box.x++;
    FAILS(wpi_check_fits(bare_table(40, 40), &terms, &unit, "it", NULL, &error), WP_ERROR_ILLEGAL,
          "place.outside");
    SAYS("(0, 0), (28, 0), (0, 28)");
    ck_assert(wpi_zone_holds(&terms.zone, &BOX(13.25, 13.25, 10, 2, 45)));
    ck_assert(!wpi_zone_holds(&terms.zone, &BOX(13.3, 13.3, 10, 2, 45)));
}
END_TEST

START_TEST(a_field_can_fix_markers) {
    OK(lay_out("{'markers': [{'x': 36, 'y': 24}, [72, 0.5]]}"));
    ck_assert(layout.fixed_markers && layout.marker_count == 2 && layout.markers[1].present);
    ck_assert(layout.markers[1].at.x == IN(72) && layout.markers[1].at.y == IN(0.5));
    OK(lay_out("{'markers': []}"));
    ck_assert(!layout.fixed_markers);
}
END_TEST

#define FIRST "{'zones': [[[0, 0], [9, 0], [0, 9]]"
static const char *const refused[][3] = {
    {"{'layout': 'diagonl'}", "value.unknown", "layout"},
    {FIRST "]}", "value.range", "zones"},
    {FIRST ", [[20, 20], [30, 20]]]}", "value.range", "zones[1]"},
    {FIRST ", [[20, 20], [30, 20], 7]]}", "value.type", "zones[1][2]"},
    {FIRST ", [[20, 20], [30, 20], [20, 49]]]}", "place.outside", "zones[1][2]"},
    {FIRST ", [[20, 20], [30, 20], [40, 20]]]}", "zone.shape", "zones[1]"},
    {FIRST ", [[20, 20], [30, 20], [22, 22], [20, 30]]]}", "zone.shape", "zones[1]"},
    {FIRST ", [[20, 20], [30, 20], [20, 30], [30, 30]]]}", "zone.shape", "zones[1]"},
    {FIRST ", [[4, 4], [30, 20], [20, 30]]]}", "place.overlap", "zones"},
    {FIRST ", [[9, 9], [30, 20], [20, 30]]], 'layout': 'corners'}", "value.conflict", "zones"},
    {"{'markers': [[1, 1], {'x': 1}]}", "value.missing", "markers[1].y"},
    {"{'markers': [[73, 1]]}", "place.outside", "markers[0]"},
};

START_TEST(a_bad_zone_or_marker_is_refused_by_its_place) {
    ck_assert_int_ne(lay_out(refused[_i][0]), WP_OK);
    ck_assert_str_eq(error.code, refused[_i][1]);
    ck_assert_str_eq(error.path, refused[_i][2]);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_layout_gives_its_zones_and_facings, 0, COUNT(named));
    tcase_add_test(tests, a_unit_may_touch_a_slanting_side);
    tcase_add_test(tests, a_field_can_fix_markers);
    tcase_add_loop_test(tests, a_bad_zone_or_marker_is_refused_by_its_place, 0, COUNT(refused));
}
