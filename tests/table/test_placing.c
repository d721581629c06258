/* Finding what is near, and finding room, against searches that try everything. */
#include "table/tables.h"

static void expect_walk(const wp_table *table, wpi_rect rect, unsigned kinds) {
    const wpi_layout *layout = table->layout;
    wpi_nearby nearby = wpi_things_near(table, rect, kinds);
    for (int32_t i = 0; kinds & WPI_NEAR_PIECES && i < layout->placed_count; i++) {
        const wpi_piece *piece = &layout->pieces[layout->placed[i]];
        wpi_rect bounds = wpi_box_bounds(&piece->box);
        if (piece->status == WPI_ON_TABLE && piece->has_position && wpi_rects_touch(&bounds, &rect))
            HOLDS(wpi_next_nearby(&nearby) == WPI_FIRST_PIECE + layout->placed[i]);
    }
    for (int32_t u = 0; kinds & WPI_NEAR_UNITS && u < UNITS; u++) {
        wpi_rect bounds = wpi_box_bounds(&table->positions[u].box);
        if (table->positions[u].present && wpi_rects_touch(&bounds, &rect))
            HOLDS(wpi_next_nearby(&nearby) == u);
    }
    HOLDS(wpi_next_nearby(&nearby) == WPI_NONE && wpi_next_nearby(&nearby) == WPI_NONE);
}

START_TEST(a_walk_finds_what_is_near_in_order_as_things_come_and_go) {
    uint64_t seed = 1;
    wp_table *table = bare_table(50, 30); /* so some things are off it */
    for (int32_t i = 0; i < WPI_MAX_PIECES; i++)
        wpi_table_new_piece(table, HOUSE, 0);
    for (int32_t step = 0; step < 4000; step++) {
        wpi_box box = random_box(&seed, 60);
        int32_t piece = random_below(&seed, WPI_MAX_PIECES);
        int32_t u = random_below(&seed, UNITS);
        if (step % 5 == 0) {
            wpi_table_remove_piece(table, piece);
            wpi_table_lift_unit(table, u, 0, 0, 0);
        } else if (step % 2) {
            wpi_table_put_piece(table, piece, step % 7 ? &box : NULL);
        } else {
            stand(table, u, box);
        }
        box = random_box(&seed, 60);
        expect_walk(table, wpi_box_bounds(&box), (unsigned)step % 4);
    }
}
END_TEST

static bool room_by_trying_all(const wp_table *table, const wpi_placing *terms,
                               wpi_placement *unit) {
    wpi_box *box = &unit->box;
    const int32_t facings[] = {box->facing, wpi_facing(box->facing + 90), 0, 90};
    for (size_t i = 0; i < COUNT(facings); i++) {
        box->facing = facings[i];
        for (box->y = 0; box->y <= table->layout->depth; box->y += terms->grid) {
            for (box->x = 0; box->x <= table->layout->width; box->x += terms->grid) {
                if (wpi_fits(table, terms, unit))
                    return true;
            }
        }
    }
    return false;
}

START_TEST(the_search_for_room_finds_what_a_plain_search_of_the_grid_does) {
    static const wpi_point corners[] = {
        {IN(1), IN(2)}, {IN(19), 0}, {IN(17), IN(14)}, {IN(4), IN(20)}};
    uint64_t seed = 2;
    int32_t found = 0;
    for (int32_t trial = 0; trial < 600; trial++) {
        wp_table *table = random_table(&seed, 20, 10 + trial % 40, trial % 16);
        wpi_placing terms = {.zone.bounds = {trial, IN(1), IN(20), IN(19) - trial},
                             .grid = trial % 3 ? WPI_INCH / 4 : 777,
                             .avoid = trial % 2 ? WPI_UNITS_AVOID : WPI_AVOID_PIECES};
        if (trial % 5 == 0)
            HOLDS(wpi_make_zone(corners, 4, &terms.zone));
        wpi_placement quick = {0, 0, random_box(&seed, 20)};
        quick.box.width += IN(3);
        wpi_placement plain = quick;
        bool has_room = room_by_trying_all(table, &terms, &plain);
        HOLDS(wpi_find_room(table, &terms, &quick, NULL) == has_room);
        HOLDS(!has_room || memcmp(&quick.box, &plain.box, sizeof plain.box) == 0);
        found += has_room;
    }
    ck_assert(found > 100 && found < 500);
}
END_TEST

static uint64_t work_among_houses(int32_t facing) {
    wp_table *table = bare_table(96, 96);
    for (int32_t i = 0; i < WPI_MAX_PIECES; i++) {
        int32_t row = i / 16;
        lay(table, HOUSE, BOX(3 + i % 16 * 6, 3 + row * 6, 4, 4, facing));
    }
    wpi_placing terms = {.zone.bounds = wpi_table_rect(table->layout), .avoid = WPI_UNITS_AVOID};
    uint64_t work = 0;
    ck_assert(!wpi_find_room(table, &terms, &(wpi_placement){0, 0, BOX(0, 0, 5, 4, 0)}, &work));
    return work;
}

START_TEST(turned_houses_take_little_more_work_than_square_ones) {
    uint64_t square = work_among_houses(0);
    for (int32_t facing = 1; facing < 90; facing += 11)
        ck_assert_uint_lt(work_among_houses(facing), 10 * square);
}
END_TEST

START_TEST(a_refusal_names_what_is_in_the_way_or_what_was_measured) {
    wp_table *table = bare_table(72, 48);
    wpi_box from = stand(table, 0, BOX(10, 10, 2, 2, 0)).box;
    stand(table, 1, BOX(14, 10, 2, 2, 0));
    stand(table, FIRST_ENEMY, BOX(10, 14, 2, 2, 0));
    int32_t house = lay(table, HOUSE, BOX(17, 10, 4, 4, 0));
    wpi_placing terms = {.zone.bounds = wpi_table_rect(table->layout), .avoid = WPI_UNITS_AVOID};
    wpi_refusal why;
    wpi_placement to = {0, 0, BOX(15, 10, 2, 2, 0)};
    FAILS(wpi_check_fits(table, &terms, &to, "it", &why, &error), WP_ERROR_ILLEGAL,
          "place.overlap");
    ck_assert_int_eq(why.obstacle, house);
    to.box = BOX(14, 10, 2, 2, 0);
    OK(wpi_check_slide(table, &from, &to, IN(4), false, "it", &why, &error));
    to.box = BOX(10, 18, 2, 2, 0);
    OK(wpi_check_slide(table, &from, &to, IN(8), true, "it", &why, &error));
    FAILS(wpi_check_slide(table, &from, &to, IN(8), false, "it", &why, &error), WP_ERROR_ILLEGAL,
          "move.blocked");
    ck_assert_int_eq(why.obstacle, FIRST_ENEMY);
    to.box.x++;
    FAILS(wpi_check_slide(table, &from, &to, IN(8), true, "it", &why, &error), WP_ERROR_ILLEGAL,
          "move.too_far");
    SAYS("can move 8 inches, and that is 8.0004");
    ck_assert(why.measure == IN(8) + 1 && why.limit == IN(8) && why.obstacle == WPI_NONE);
}
END_TEST

START_TEST(a_length_in_a_message_can_be_typed_back) {
    for (int32_t ticks = -2 * WPI_INCH; ticks <= 2 * WPI_INCH; ticks++) {
        int32_t typed = 0;
        HOLDS(wpi_store_text(wpi_exact_inches(ticks).text, WPI_COORDINATE, "x", &typed, &error) ==
              WP_OK);
        HOLDS(typed == ticks);
    }
    ck_assert_str_eq(wpi_exact_inches(IN(10.01)).text, "10.01");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_walk_finds_what_is_near_in_order_as_things_come_and_go);
    tcase_add_test(tests, the_search_for_room_finds_what_a_plain_search_of_the_grid_does);
    tcase_add_test(tests, turned_houses_take_little_more_work_than_square_ones);
    tcase_add_test(tests, a_refusal_names_what_is_in_the_way_or_what_was_measured);
    tcase_add_test(tests, a_length_in_a_message_can_be_typed_back);
}
