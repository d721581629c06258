#include "maps.h"

/* The whole number after the first `mark` that follows `from`. */
static long number_after(const char *svg, const char *from, const char *mark) {
    const char *at = strstr(svg, from);
    ck_assert_msg(at && strstr(at, mark), "the map lacks %s, then %s", from, mark);
    return strtol(strstr(at, mark) + strlen(mark), NULL, 10);
}

typedef struct {
    long x, y, facing;
} spot;

/* Where the group of a piece or a unit is moved to. */
static spot drawn_at(const char *svg, const char *id) {
    char mark[32];
    wpi_format(mark, sizeof mark, "data-id=\"%s\"", id);
    spot at = {number_after(svg, mark, "translate("), 0, number_after(svg, mark, "rotate(")};
    at.y = number_after(strstr(svg, mark), "translate(", " ");
    return at;
}

START_TEST(the_roots_transform_finds_what_is_drawn) {
    static const int tables[][2] = {{72, 48}, {36, 36}, {24, 96}, {1000, 1000}};
    char view[400];
    wpi_format(view, sizeof view,
               "{'table': {'width': %d, 'depth': %d},"
               "'pieces': [{'id': 'T1', 'x': 20, 'y': 18, 'width': 8, 'depth': 6, 'facing': -30}],"
               "'units': [{'id': 'B2', 'side': 1, 'x': 5, 'y': 30, 'width': 4, 'depth': 2,"
               "'facing': 180}]}",
               tables[_i][0], tables[_i][1]);
    char *svg = map_of(view);
    long west = number_after(svg, "<svg", "data-origin-x=\"");
    long south = number_after(svg, "<svg", "data-origin-y=\"");
    long scale = number_after(svg, "<svg", "data-scale=\"");
    spot piece = drawn_at(svg, "T1");
    spot unit = drawn_at(svg, "B2");
    ck_assert(piece.x == west + 20 * scale && piece.y == south - 18 * scale && piece.facing == 330);
    ck_assert(unit.x == west + 5 * scale && unit.y == south - 30 * scale && unit.facing == 180);
    ck_assert_int_eq(number_after(svg, "data-id=\"T1\"", "width=\""), 8 * scale);
    ck_assert(west > 0 &&
              west + tables[_i][0] * scale < number_after(svg, "<svg", "viewBox=\"0 0"));
    ck_assert_int_gt(south, tables[_i][1] * scale);
    wp_text_free(svg);
}
END_TEST

START_TEST(the_title_and_the_edges_name_the_armies) {
    char *svg = map_of("{" TABLE ", 'armies': [{'name': 'Celts'}, {'name': 'Romans'}],"
                       "'edges': ['north', 'south'], 'hex': 'salt_flats', 'viewer': 1}");
    SHOWS(svg, ">Celts against Romans<");
    SHOWS(svg, "48 inches of salt flats. North is up. As known to B: Romans.<");
    SHOWS(svg, "North edge \xE2\x80\x93 A: Celts<");
    SHOWS(svg, "South edge \xE2\x80\x93 B: Romans<");
    SHOWS(svg, ">6 inches<");
    ck_assert_int_eq(times_in(svg, ">72<"), 2);
    ck_assert_int_eq(times_in(svg, ">48<"), 4);
    LACKS(svg, "deployment zone");
    wp_text_free(svg);
}
END_TEST

START_TEST(a_name_goes_on_its_base_or_else_beside_it) {
    char *svg =
        map_of("{" TABLE ", 'units': ["
               "{'id': 'A10', 'name': 'Ironwatch Crossbows', 'x': 50, 'y': 9, 'width': 3.94, "
               "'depth': 1.57},"
               "{'id': 'A1', 'name': 'Shield Wall', 'x': 9, 'y': 9, 'width': 3.94, 'depth': 3.15},"
               "{'id': 'A2', 'name': 'Thane', 'x': 20, 'y': 9.26, 'width': 0.787, 'depth': 0.787},"
               "{'id': 'A3', 'name': 'Rock Lobber', 'x': 30, 'y': 9, 'width': 2, 'depth': 2, "
               "'facing': 45}]}");
    SHOWS(svg, ">Shield</text>");
    SHOWS(svg, "\xE2\x80\xA6</text>");
    SHOWS(svg, ">Ironwatch Crossbows</text>");
    LACKS(svg, ">A10 Ironwatch Crossbows</text>");
    ck_assert(strstr(svg, "\"entry\" data-id=\"A3") < strstr(svg, "\"entry\" data-id=\"A10"));
    LACKS(svg, ">A1 Shield Wall</text>");
    SHOWS(svg, ">A2 Thane</text>");
    SHOWS(svg, ">A3 Rock Lobber</text>");
    SHOWS(svg, ">9.3</text>");
    SHOWS(svg, ">20 \xC3\x97 20</text>");
    SHOWS(svg, ">45\xC2\xB0</text>");
    wp_text_free(svg);
}
END_TEST

START_TEST(fifty_heroes_shoulder_to_shoulder_all_get_labels_that_do_not_overlap) {
    wpi_buffer view = {0};
    wpi_write(&view, "{" TABLE ", 'units': [");
    for (int i = 0; i < 50; i++)
        wpi_print(&view,
                  "%s{'id': 'U%d', 'side': %d, 'name': 'Captain', 'x': %d, 'y': %d,"
                  "'width': 0.787, 'depth': 0.787}",
                  i ? "," : "", i, i % 2, 20 + i / 2, 11 + i % 2 * 26);
    wpi_write(&view, "]}");
    char *svg = map_of(wpi_buffer_text(&view));
    ck_assert_int_eq(times_in(svg, "class=\"label\""), 50);

    long plates[50][4];
    static const char *const sizes[] = {" x=\"", " y=\"", " width=\"", " height=\""};
    const char *at = svg;
    for (int i = 0; i < 50; i++) {
        at = strstr(at + 1, "class=\"label\"");
        ck_assert(strstr(at, "<rect") < strstr(at, "</g>"));
        long *a = plates[i];
        for (int k = 0; k < 4; k++)
            a[k] = number_after(at, "<rect", sizes[k]);
        for (int j = 0; j < i; j++) {
            const long *b = plates[j];
            ck_assert(a[0] >= b[0] + b[2] || b[0] >= a[0] + a[2] || a[1] >= b[1] + b[3] ||
                      b[1] >= a[1] + a[3]);
        }
    }
    wp_text_free(svg);
    wpi_buffer_free(&view);
}
END_TEST

START_TEST(each_kind_has_a_pattern_of_its_own_and_a_line_in_the_legend) {
    static const char *const kinds[] = {"wood",  "field", "marsh",     "pond",  "lake",
                                        "scrub", "hill",  "dunes",     "rocks", "building",
                                        "wall",  "ice",   "lava_flow", "wood"};
    static const char *const classes[] = {"difficult", "blocking", "hill", "obstacle"};
    wpi_buffer view = {0};
    wpi_write(&view,
              "{" TABLE ", 'pieces': [{'id': 'T0', 'kind': 'tar', 'width': 3, 'depth': 2.5}");
    for (int i = 0; i < (int)COUNT(kinds); i++)
        wpi_print(
            &view,
            ",{'id': 'T%d', 'kind': '%s', 'class': '%s', 'x': %d, 'y': 9, 'width': 4, 'depth': %d}",
            i + 1, kinds[i], classes[i % 4], 3 + 5 * i, 1 + i % 3);
    wpi_write(&view, "]}");
    char *svg = map_of(wpi_buffer_text(&view));
    ck_assert_int_eq(times_in(svg, "<pattern "), 13);
    ck_assert_int_eq(times_in(svg, "class=\"piece\""), 14);
    ck_assert_int_eq(times_in(svg, ">wood (difficult)<"), 1);
    SHOWS(svg, ">lava flow (difficult)<");
    SHOWS(svg, ">T11 wall</text>");
    SHOWS(svg, ">3 \xC3\x97 2.5 inches<");
    wp_text_free(svg);
    wpi_buffer_free(&view);
}
END_TEST

#define HILL                                                                                       \
    "'areas': [{'side': 1, 'area': 'left', 'kind': 'hill', 'class': 'hill', "                      \
    "'west': 48, 'east': 72, 'south': 24, 'north': 42"
#define PIECE "'pieces': [{'kind': 'wall', 'x': 1, 'y': 1}]"

START_TEST(areas_are_drawn_only_where_they_matter) {
    static const struct {
        const char *view;
        bool drawn, filled, blocked;
    } cases[] = {
        {"{" TABLE "," PIECE "," HILL "}]}", false, false, false},
        {"{" TABLE "," HILL "}]}", true, true, false},
        {"{" TABLE "," PIECE "," HILL "}], 'methods': {'terrain': 'areas'}}", true, true, false},
        {"{" TABLE "," PIECE "," HILL "}], 'methods': {'deployment': 'secret'}}", true, false,
         false},
        {"{" TABLE "," PIECE "," HILL ", 'retreat_blocked': true}]}", true, false, true},
        {"{" TABLE "," PIECE "," HILL "}], 'units': [{'status': 'placed', 'area': 'left'}]}", true,
         false, false},
    };
    char *svg = map_of(cases[_i].view);
    ck_assert_int_eq(times_in(svg, "data-id=\"B-left\""), cases[_i].drawn);
    ck_assert_int_eq(times_in(svg, "id=\"warprep-hill\""), cases[_i].filled);
    ck_assert_int_eq(times_in(svg, ">B left: hill, no retreat</text>"), cases[_i].blocked);
    wp_text_free(svg);
}
END_TEST

START_TEST(an_area_lists_its_units_by_name_then_by_id_then_counts_the_rest) {
    static const struct {
        int units, listed, named;
    } cases[] = {{3, 3, 3}, {25, 25, 25}, {60, 60, 0}, {100, 80, 0}};
    wpi_buffer view = {0};
    wpi_write(&view, "{" TABLE "," HILL "}], 'units': [{'status': 'placed', 'area': 'left'}");
    for (int i = 0; i < cases[_i].units; i++)
        wpi_print(
            &view,
            ",{'id': 'A%d', 'name': 'Mob', 'status': 'placed', 'area': 'left', 'area_side': 1}", i);
    wpi_write(&view, "]}");
    char *svg = map_of(wpi_buffer_text(&view));
    ck_assert_int_eq(times_in(svg, "unit listed"), cases[_i].listed);
    ck_assert_int_eq(times_in(svg, " Mob</text>"), cases[_i].named);
    ck_assert_int_eq(times_in(svg, "(20 more in the key)"), cases[_i].units == 100);
    ck_assert_int_eq(times_in(svg, ">enemy&#39;s left<"), cases[_i].units);
    wp_text_free(svg);
    wpi_buffer_free(&view);
}
END_TEST

START_TEST(placeholders_queue_beyond_their_own_edge) {
    char *svg = map_of("{" TABLE ", 'edges': ['north', 'south'], 'units': ["
                       "{'id': 'A1', 'status': 'placeholder', 'x': 20, 'width': 4, 'queue': 1},"
                       "{'id': 'A2', 'status': 'placeholder', 'x': 20, 'width': 4, 'queue': 2},"
                       "{'id': 'A3', 'status': 'placeholder', 'x': 20, 'width': 4, 'queue': 13},"
                       "{'id': 'B1', 'side': 1, 'status': 'placeholder', 'x': 30, 'width': 4}]}");
    long south = number_after(svg, "<svg", "data-origin-y=\"");
    long north = south - 48 * number_after(svg, "<svg", "data-scale=\"");
    ck_assert(drawn_at(svg, "A2").y < drawn_at(svg, "A1").y && drawn_at(svg, "A1").y < north);
    ck_assert(drawn_at(svg, "A1").facing == 180 && drawn_at(svg, "B1").facing == 0);
    ck_assert_int_gt(drawn_at(svg, "B1").y, south);
    ck_assert_int_eq(times_in(svg, "unit placeholder"), 3);
    SHOWS(svg, ">edge, queue 13<");
    SHOWS(svg, ">placeholder, queued at its edge<");
    wp_text_free(svg);
}
END_TEST

START_TEST(units_off_the_table_are_only_in_the_key) {
    char *svg = map_of("{" TABLE ", 'zones': [{'east': 72, 'north': 12}], 'units': ["
                       "{'status': 'held'}, {'status': 'waiting'}, {'status': 'placed'},"
                       "{'status': 'destroyed', 'name': 'Mob', 'fled': true, 'wounded': true},"
                       "{'status': 'trailing', 'turn': 3, 'edge': 'west', 'segment': 2}]}");
    LACKS(svg, "class=\"unit");
    SHOWS(svg, ">held off the table<");
    SHOWS(svg, ">not deployed<");
    SHOWS(svg, ">deployed<");
    SHOWS(svg, ">Mob (destroyed, fled, wounded)<");
    LACKS(svg, ">destroyed<");
    SHOWS(svg, ">trailing, turn 3, west, segment 2<");
    ck_assert_int_eq(times_in(svg, "class=\"zone\""), 1);
    wp_text_free(svg);
}
END_TEST

START_TEST(a_destroyed_unit_is_crossed_out_where_it_stood) {
    char *svg = map_of("{" TABLE "," HILL "}], 'units': ["
                       "{'id': 'A1', 'status': 'placed', 'x': 5, 'y': 7},"
                       "{'id': 'A2', 'name': 'Mob', 'status': 'destroyed', 'x': 5.5, 'y': 7.5},"
                       "{'id': 'B1', 'side': 1, 'status': 'destroyed', 'area': 'left'}]}");
    SHOWS(svg, "\"unit destroyed\" data-id=\"A2\"");
    SHOWS(svg, "\"unit listed destroyed\" data-id=\"B1\"");
    ck_assert(strstr(svg, "data-id=\"A2\"") < strstr(svg, "data-id=\"A1\""));
    SHOWS(svg, ">Mob (destroyed)<");
    SHOWS(svg, ">5.5<");
    SHOWS(svg, ">7.5<");
    SHOWS(svg, ">left<");
    SHOWS(svg, ">destroyed<");
    wp_text_free(svg);
}
END_TEST

START_TEST(a_zone_that_is_no_band_has_its_outline_and_its_armys_name) {
    char *svg = map_of("{" TABLE ", 'armies': [{'name': 'Elves'}, {'name': 'Orcs'}], 'zones': ["
                       "{'west': 0, 'south': 0, 'east': 36, 'north': 24,"
                       " 'outline': [[0, 0], [36, 0], [0, 24]]},"
                       "{'west': 0, 'south': 36, 'east': 72, 'north': 48}]}");
    SHOWS(svg, "<path d=\"M560 8060L5600 8060L560 4700z\"");
    SHOWS(svg, ">Zone of A: Elves<");
    SHOWS(svg, ">South edge<");
    LACKS(svg, "Zone of B");
    LACKS(svg, ">North edge<");
    wp_text_free(svg);
}
END_TEST

START_TEST(markers_and_melees_are_drawn_and_listed) {
    char *svg =
        map_of("{" TABLE ", 'markers': [{'id': 'M2', 'x': 36, 'y': 24.5}], 'units': ["
               "{'id': 'A1', 'name': 'Pikes', 'x': 10, 'y': 9, 'width': 4, 'depth': 2},"
               "{'id': 'B1', 'name': 'Mob', 'x': 10, 'y': 12, 'width': 4, 'depth': 4},"
               "{'id': 'B2', 'name': 'Wolves'}], 'melee': {'melees': ["
               "{'charger': 'B1', 'target': 'A1'}, {'charger': 'B2', 'target': 'A1'}, 7]}}");
    SHOWS(svg, "\"marker\" data-id=\"M2\"");
    SHOWS(svg, "cx=\"5600\" cy=\"4630\"");
    SHOWS(svg, ">24.5<");
    ck_assert_int_eq(times_in(svg, "class=\"melee\""), 1);
    SHOWS(svg, "cx=\"1960\" cy=\"6660\""); /* at 10, 10, where they touch */
    SHOWS(svg, ">Pikes (fighting B1, B2)<");
    SHOWS(svg, ">Wolves (fighting A1)<");
    wp_text_free(svg);
}
END_TEST

#define FIGHTERS                                                                                   \
    "'units': [{'id': 'A1', 'name': 'Pikes', 'x': 10, 'y': 20, 'width': 4, 'depth': 2,"            \
    " 'companies': 4, 'melee': {'companies': 6}},"                                                 \
    "{'id': 'B1', 'side': 1, 'name': 'Mob', 'x': 10, 'y': 40, 'fleeing': true},"                   \
    "{'id': 'B2', 'side': 1, 'name': 'Bats', 'x': 30, 'y': 30, 'status': 'destroyed'},"            \
    "{'id': 'B3', 'side': 1, 'name': 'Rats', 'x': 40, 'y': 30, 'status': 'destroyed'}]"
#define DEEDS                                                                                      \
    "'moves': [{'unit': 'A1', 'kind': 'charge', 'from': {'x': 10, 'y': 9},"                        \
    " 'to': {'x': 10, 'y': 20}}, {'unit': 'B1', 'kind': 'flight', 'from': {'x': 10, 'y': 22},"     \
    " 'to': {'x': 10, 'y': 40}}, {'unit': 'B9'}, 7], 'shots': [{'unit': 'A1', 'target': 'B2'}],"   \
    " 'losses': [{'unit': 'A1', 'companies': 2}, {'unit': 'B2', 'companies': 1}]"

START_TEST(a_round_has_its_moves_shots_and_losses) {
    static const char *const views[] = {
        "{" TABLE ", " FIGHTERS ", 'rounds': {'round': 2, 'count': 6, " DEEDS "}}",
        "{" TABLE ", " FIGHTERS ", 'rounds': {'round': 3, 'count': 6, 'last_round': {" DEEDS "}}}"};
    char *svg = map_of(views[_i]);
    SHOWS(svg, _i ? "Round 3 of 6, with" : "Round 2 of 6.");
    SHOWS(svg, ">companies lost in round 2<");
    SHOWS(svg, "\"move charge\" data-id=\"A1\"");
    SHOWS(svg, "d=\"M1960 6800L1960 5529\""); /* from 10, 9 to the head, which ends at its rear */
    SHOWS(svg, "\"move flight\" data-id=\"B1\"");
    SHOWS(svg, "\"shot\" data-id=\"A1\"");
    ck_assert_int_eq(times_in(svg, "class=\"loss\""), 1);
    SHOWS(svg, ">\xE2\x88\x92"
               "2<");
    SHOWS(svg, ">Pikes (4 of 6)<");
    SHOWS(svg, ">Mob (fleeing)<");
    SHOWS(svg, "\"unit destroyed\" data-id=\"B2\"");
    LACKS(svg, "\"unit destroyed\" data-id=\"B3\"");
    SHOWS(svg, ">Rats (destroyed)<");
    wp_text_free(svg);
}
END_TEST

START_TEST(the_result_and_the_holders_of_markers_are_shown) {
    char *svg = map_of("{" TABLE ", 'markers': [{'id': 'M1', 'x': 36, 'y': 24}],"
                       "'victory': {'holders': {'M1': 1}}, 'armies': [{}, {'name': 'Orcs'}],"
                       "'result': {'winner': 1, 'scores': [0, 1], 'reason': 'score'}}");
    SHOWS(svg, "Victory to B: Orcs, 1 to 0.");
    SHOWS(svg, "cx=\"5600\" cy=\"4700\" r=\"135\" fill=\"#24406e\"");
    wp_text_free(svg);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_round_has_its_moves_shots_and_losses, 0, 2);
    tcase_add_test(tests, the_result_and_the_holders_of_markers_are_shown);
    tcase_add_test(tests, a_zone_that_is_no_band_has_its_outline_and_its_armys_name);
    tcase_add_test(tests, markers_and_melees_are_drawn_and_listed);
    tcase_add_loop_test(tests, the_roots_transform_finds_what_is_drawn, 0, 4);
    tcase_add_test(tests, the_title_and_the_edges_name_the_armies);
    tcase_add_test(tests, a_name_goes_on_its_base_or_else_beside_it);
    tcase_add_test(tests, fifty_heroes_shoulder_to_shoulder_all_get_labels_that_do_not_overlap);
    tcase_add_test(tests, each_kind_has_a_pattern_of_its_own_and_a_line_in_the_legend);
    tcase_add_loop_test(tests, areas_are_drawn_only_where_they_matter, 0, 6);
    tcase_add_loop_test(tests, an_area_lists_its_units_by_name_then_by_id_then_counts_the_rest, 0,
                        4);
    tcase_add_test(tests, placeholders_queue_beyond_their_own_edge);
    tcase_add_test(tests, a_destroyed_unit_is_crossed_out_where_it_stood);
    tcase_add_test(tests, units_off_the_table_are_only_in_the_key);
}
