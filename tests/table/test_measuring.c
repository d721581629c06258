/* Each measure, on cases that can be worked out by hand. */
#include "table/tables.h"

#define AT(x, y) ((wpi_point){IN(x), IN(y)})

START_TEST(bearings_points_and_roots_agree) {
    for (int32_t facing = 0; facing < 360; facing++) {
        wpi_point to = wpi_point_along(AT(3, 4), facing, IN(10));
        HOLDS(wpi_bearing(AT(3, 4), to) == facing);
        HOLDS(IN(10) - wpi_distance_between(AT(3, 4), to) <= 2);
        HOLDS(wpi_turn_between(facing, wpi_facing(facing - 30)) == -30);
    }
    for (int64_t root = 1; root < 3037000499; root += root / 7 + 1)
        HOLDS(wpi_root(root * root) == root && wpi_root(root * root - 1) == root - 1);
}
END_TEST

START_TEST(distance_is_between_the_nearest_parts) {
    wpi_box unit = BOX(10, 10, 4, 2, 0);
    ck_assert_int_eq(wpi_distance(&unit, &BOX(16, 16, 2, 2, 90)), IN(5));
    ck_assert_int_eq(wpi_distance(&unit, &BOX(13, 12, 2, 2, 0)), 0);
    ck_assert_int_eq(wpi_distance(&unit, &BOX(10, 10, 1, 9, 0)), 0);
    ck_assert_int_eq(wpi_distance_to_point(&unit, AT(5, 5)), IN(5));
    ck_assert_int_eq(wpi_distance(&BOX(-1000, 0, 1000, 1000, 0), &BOX(1000, 0, 2, 2, 0)), IN(1499));
}
END_TEST

START_TEST(a_line_from_a_corner_belongs_to_the_front_or_the_rear) {
    wpi_box unit = BOX(10, 10, 4, 2, 0);
    ck_assert_int_eq(wpi_face_at(&unit, AT(15, 14)), WPI_FRONT_FACE);
    ck_assert_int_eq(wpi_face_at(&unit, (wpi_point){IN(15) + 1, IN(14)}), WPI_RIGHT_FACE);
    ck_assert_int_eq(wpi_face_at(&unit, AT(5, 6)), WPI_REAR_FACE);
    ck_assert_int_eq(wpi_face_at(&BOX(10, 10, 4, 2, 90), AT(10, 20)), WPI_LEFT_FACE);
    ck_assert_int_eq(wpi_face_stood_off(&BOX(16, 14, 4, 4, 270), &unit), WPI_FRONT_FACE);
    ck_assert_int_eq(wpi_face_stood_off(&BOX(16, 14, 4, 4, 180), &unit), WPI_RIGHT_FACE);
    ck_assert(wpi_in_front(&unit, &BOX(16, 13, 2, 2, 0)));
    ck_assert(!wpi_in_front(&unit, &BOX(16.5, 13, 2, 2, 0)));
}
END_TEST

START_TEST(what_hides_depends_on_where_the_two_stand) {
    wp_table *table = bare_table(72, 48);
    wpi_placement unit = stand(table, 0, BOX(10, 10, 2, 2, 0));
    wpi_placement other = stand(table, FIRST_ENEMY, BOX(10, 30, 2, 2, 180));
    lay(table, LAKE, BOX(10, 13, 8, 2, 0));
    lay(table, WOOD, BOX(10, 29, 8, 4, 0));
    ck_assert(wpi_in_sight(table, &unit, &other));
    int32_t house = lay(table, HOUSE, BOX(10, 22, 4, 2, 0));
    stand(table, 1, BOX(10, 16, 4, 2, 0));
    ck_assert_int_eq(wpi_hidden_by(table, &unit, &other), 1);
    lay(table, HILL, BOX(10, 10, 6, 4, 0));
    ck_assert_int_eq(wpi_hidden_by(table, &unit, &other), house);
    wpi_table_put_piece(table, house - WPI_FIRST_PIECE, &BOX(12, 22, 4, 2, 0));
    ck_assert(wpi_in_sight(table, &unit, &other) && wpi_in_sight(table, &other, &unit));
}
END_TEST

START_TEST(ground_is_counted_once_for_each_class) {
    wp_table *table = bare_table(72, 48);
    lay(table, HILL, BOX(10, 10, 8, 8, 0));
    int32_t wood = lay(table, WOOD, BOX(12, 10, 4, 4, 0));
    lay(table, MARSH, BOX(15, 10, 4, 4, 90));
    lay(table, WALL, BOX(20, 10, 6, 1, 90));
    wpi_ground ground = wpi_ground_at(table, AT(11, 10));
    ck_assert(ground.thing == wood && ground.kind == WOOD && wpi_on_hill(table, AT(11, 10)));
    wpi_crossing line = wpi_ground_crossed(table, AT(0, 10), AT(30, 10));
    ck_assert_int_eq(line.within[WPI_DIFFICULT], IN(7));
    ck_assert(line.length == IN(30) && line.within[WPI_HILL] == IN(8) && line.obstacles == 1);
    ck_assert_int_eq(wpi_ground_crossed(table, AT(0, 10), AT(20, 10)).obstacles, 0);
    ck_assert_int_eq(wpi_ground_crossed(table, AT(20, 10), AT(30, 10)).obstacles, 1);
    ck_assert_int_eq(wpi_ground_crossed(table, AT(0, 12), AT(30, 12)).within[WPI_DIFFICULT], 0);
    ck_assert_int_eq(wpi_ground_crossed(table, AT(12, 10), AT(12, 10)).within[WPI_HILL], 0);
}
END_TEST

START_TEST(an_area_is_ground_but_never_hides) {
    wp_table *table = bare_table(72, 48);
    table->layout->rears[0] = IN(8);
    table->layout->rears[1] = IN(40);
    table->layout->areas[WPI_CENTRE].kind = WOOD;
    ck_assert_int_eq(wpi_ground_at(table, AT(24, 8)).kind, WOOD);
    ck_assert_int_eq(wpi_ground_at(table, AT(48, 8)).kind, WPI_OPEN);
    ck_assert_int_eq(wpi_ground_crossed(table, AT(70, 8), AT(0, 8)).within[WPI_DIFFICULT], IN(24));
    wpi_placement unit = stand(table, 0, BOX(36, 4, 2, 2, 0));
    ck_assert(wpi_in_sight(table, &unit, &(wpi_placement){1, 0, BOX(36, 30, 2, 2, 0)}));
}
END_TEST

START_TEST(a_slide_stops_where_it_first_touches) {
    wp_table *table = bare_table(72, 48);
    int32_t house = lay(table, HOUSE, BOX(10, 30, 4, 4, 0));
    stand(table, 1, BOX(11, 20, 2, 2, 0));
    stand(table, FIRST_ENEMY, BOX(12, 15, 2, 2, 0)); /* which it only brushes */
    wpi_slide slide = {stand(table, 0, BOX(10, 10, 2, 2, 0)), AT(10, 40), ~0U, WPI_NONE};
    int32_t distance = 0;
    ck_assert(wpi_first_met(table, &slide, &distance) == 1 && distance == IN(8));
    slide.meets = WPI_MEETS_BLOCKING | WPI_MEETS_ENEMIES;
    ck_assert(wpi_first_met(table, &slide, &distance) == house && distance == IN(17));
    slide.except = house;
    ck_assert(wpi_first_met(table, &slide, &distance) == WPI_NONE && distance == IN(30));
}
END_TEST

START_TEST(contact_moves_along_the_face_while_half_an_inch_touches) {
    wp_table *table = bare_table(72, 48);
    wpi_box target = stand(table, FIRST_ENEMY, BOX(2, 20, 4, 2, 180)).box;
    wpi_placement unit = stand(table, 0, BOX(5, 10, 6, 2, 20));
    ck_assert(wpi_find_contact(table, &unit, &target, WPI_FRONT_FACE));
    ck_assert_mem_eq(&unit.box, &BOX(3, 18, 6, 2, 0), sizeof unit.box);
    lay(table, HOUSE, BOX(2.5, 17, 2, 2, 0));
    ck_assert(wpi_find_contact(table, &unit, &target, WPI_FRONT_FACE));
    ck_assert_int_eq(unit.box.x, IN(6.5));
    lay(table, LAKE, (wpi_box){IN(2.5) + 1, IN(17), IN(2), IN(2), 0});
    ck_assert(!wpi_find_contact(table, &unit, &target, WPI_FRONT_FACE));
    ck_assert(!wpi_find_contact(table, &unit, &target, WPI_RIGHT_FACE));
    ck_assert(wpi_find_contact(table, &unit, &target, WPI_LEFT_FACE));
    ck_assert_mem_eq(&unit.box, &BOX(5, 20, 6, 2, 270), sizeof unit.box);
}
END_TEST

START_TEST(contact_at_any_angle_touches_and_fits) {
    uint64_t seed = 3;
    int32_t found = 0;
    for (int32_t trial = 0; trial < 4000; trial++) {
        wp_table *table = random_table(&seed, 30, 8, 10);
        wpi_placing terms = {.zone.bounds = wpi_table_rect(table->layout),
                             .avoid = WPI_UNITS_AVOID};
        wpi_placement unit = {0, 0, table->positions[0].box};
        const wpi_box *target = &table->positions[FIRST_ENEMY].box;
        if (!wpi_find_contact(table, &unit, target, (wpi_face)(trial % 4)))
            continue;
        found++;
        HOLDS(wpi_fits(table, &terms, &unit) && wpi_distance(&unit.box, target) == 0);
        HOLDS(unit.box.facing == wpi_facing(target->facing + 90 * trial + 180));
    }
    ck_assert_int_gt(found, 1000);
}
END_TEST

START_TEST(of_two_places_as_near_contact_takes_the_one_towards_the_unit) {
    wp_table *table = bare_table(72, 48);
    wpi_box target = stand(table, FIRST_ENEMY, BOX(20, 20, 8, 2, 180)).box;
    lay(table, HOUSE, BOX(20, 17, 2, 2, 0));
    for (int way = -1; way <= 1; way += 2) {
        wpi_placement unit = stand(table, 0, BOX(20 + way, 10, 2, 2, 0));
        ck_assert(wpi_find_contact(table, &unit, &target, WPI_FRONT_FACE));
        ck_assert_int_eq(unit.box.x, IN(20 + 2 * way));
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, bearings_points_and_roots_agree);
    tcase_add_test(tests, distance_is_between_the_nearest_parts);
    tcase_add_test(tests, a_line_from_a_corner_belongs_to_the_front_or_the_rear);
    tcase_add_test(tests, what_hides_depends_on_where_the_two_stand);
    tcase_add_test(tests, ground_is_counted_once_for_each_class);
    tcase_add_test(tests, an_area_is_ground_but_never_hides);
    tcase_add_test(tests, a_slide_stops_where_it_first_touches);
    tcase_add_test(tests, contact_moves_along_the_face_while_half_an_inch_touches);
    tcase_add_test(tests, contact_at_any_angle_touches_and_fits);
    tcase_add_test(tests, of_two_places_as_near_contact_takes_the_one_towards_the_unit);
}
