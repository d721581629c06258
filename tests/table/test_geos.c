/* The measures against GEOS, on seeded tables of touching and turned shapes. */
#include "table/geos_shapes.h"
#include "table/tables.h"

/* Frees the second. */
static double distance_to(const wpi_box *box, GEOSGeometry *other) {
    GEOSGeometry *shape = geos_box(box);
    double distance = -1;
    GEOSDistance(shape, other, &distance);
    GEOSGeom_destroy(shape);
    GEOSGeom_destroy(other);
    return distance;
}

static bool meets_inside(const wpi_box *box, const GEOSGeometry *other) {
    GEOSGeometry *shape = geos_box(box);
    bool met = insides_meet(shape, other);
    GEOSGeom_destroy(shape);
    return met;
}

static bool holds_centre(const wpi_box *box, const wpi_box *unit) {
    return distance_to(box, GEOSGeom_createPointFromXY(unit->x, unit->y)) == 0;
}

/* That ticks which were rounded down are a true length's. */
static bool rounds_to(double length, int32_t ticks) {
    return length > ticks - 0.05 && length < ticks + 1.05;
}

START_TEST(distances_agree) {
    uint64_t seed = 1;
    int32_t touching = 0;
    for (int32_t trial = 0; trial < 20000; trial++) {
        wpi_box a = random_box(&seed, trial % 10 ? 12 : 1000);
        wpi_box b = random_box(&seed, 12);
        int32_t distance = wpi_distance(&a, &b);
        HOLDS(rounds_to(distance_to(&a, geos_box(&b)), distance));
        HOLDS(wpi_distance(&b, &a) == distance);
        HOLDS(wpi_within(&a, &b, distance) && !wpi_within(&a, &b, distance - 1));
        touching += distance == 0 && !wpi_boxes_overlap(&a, &b);

        wpi_point point = wpi_centre(&b);
        distance = wpi_distance_to_point(&a, point);
        HOLDS(rounds_to(distance_to(&a, GEOSGeom_createPointFromXY(b.x, b.y)), distance));
        HOLDS(wpi_point_within(&a, point, distance) && !wpi_point_within(&a, point, distance - 1));
    }
    ck_assert_int_gt(touching, 100);
}
END_TEST

static bool line_is_clear(const wp_table *table, const wpi_box *unit, const wpi_box *other,
                          spot to) {
    GEOSGeometry *line = geos_line(spot_on(unit, 0, 1), to);
    bool clear = true;
    bool on_hill = false;
    for (int32_t i = 0; i < table->layout->piece_count; i++) {
        const wpi_piece *piece = &table->layout->pieces[i];
        if (holds_centre(&piece->box, unit) || holds_centre(&piece->box, other))
            on_hill = on_hill || piece->kind == HILL;
        else if (clear && table->kinds[piece->kind].hides)
            clear = !meets_inside(&piece->box, line);
    }
    for (int32_t u = 1; clear && !on_hill && u < UNITS; u++) {
        if (table->positions[u].present && u != FIRST_ENEMY)
            clear = !meets_inside(&table->positions[u].box, line);
    }
    GEOSGeom_destroy(line);
    return clear;
}

START_TEST(sight_agrees) {
    uint64_t seed = 2;
    int32_t seen = 0;
    for (int32_t trial = 0; trial < 1500; trial++) {
        wp_table *table = random_table(&seed, 24, 6, 7);
        wpi_placement unit = {0, 0, table->positions[0].box};
        wpi_placement other = {FIRST_ENEMY, 1, table->positions[FIRST_ENEMY].box};
        bool clear = false;
        for (int32_t i = 0; !clear && i < 9; i++) {
            int32_t row = i / 3;
            clear = line_is_clear(table, &unit.box, &other.box,
                                  spot_on(&other.box, i % 3 - 1, row - 1));
        }
        HOLDS(wpi_in_sight(table, &unit, &other) == clear);
        HOLDS((wpi_hidden_by(table, &unit, &other) == WPI_NONE) == clear);
        seen += clear;
    }
    ck_assert(seen > 300 && seen < 1200);
}
END_TEST

/* What is left of a line when a box is taken from it. It frees the line. */
static GEOSGeometry *without(GEOSGeometry *line, const wpi_box *box) {
    GEOSGeometry *shape = geos_box(box);
    GEOSGeometry *rest = GEOSDifference(line, shape);
    GEOSGeom_destroy(shape);
    GEOSGeom_destroy(line);
    return rest;
}

START_TEST(the_ground_under_a_line_agrees) {
    uint64_t seed = 3;
    int32_t crossed = 0;
    for (int32_t trial = 0; trial < 1000; trial++) {
        wp_table *table = random_table(&seed, 20, 16, 2);
        wpi_point from = wpi_centre(&table->positions[0].box);
        wpi_point to = wpi_centre(&table->positions[FIRST_ENEMY].box);
        GEOSGeometry *whole = geos_line((spot){from.x, from.y}, (spot){to.x, to.y});
        GEOSGeometry *rest = GEOSGeom_clone(whole);
        for (int32_t i = 0; i < table->layout->piece_count; i++) {
            const wpi_piece *piece = &table->layout->pieces[i];
            if ((piece->kind == WOOD || piece->kind == MARSH) && meets_inside(&piece->box, whole))
                rest = without(rest, &piece->box);
        }
        double lengths[2] = {0, 0};
        GEOSLength(whole, &lengths[0]);
        GEOSLength(rest, &lengths[1]);
        GEOSGeom_destroy(whole);
        GEOSGeom_destroy(rest);
        int32_t within = wpi_ground_crossed(table, from, to).within[WPI_DIFFICULT];
        HOLDS(fabs(lengths[0] - lengths[1] - within) < 6); /* a tick at each edge */
        crossed += within > 0;
    }
    ck_assert_int_gt(crossed, 300);
}
END_TEST

/* Whether a box meets the inside of another in this share of a slide. */
static bool sweep_meets(const wpi_slide *slide, double share, const wpi_box *other) {
    const wpi_box *box = &slide->from.box;
    spot corners[8];
    for (unsigned i = 0; i < 8; i++) {
        corners[i] = spot_on(box, i & 1 ? 1 : -1, i & 2 ? 1 : -1);
        corners[i].x += i & 4 ? share * (slide->to.x - box->x) : 0;
        corners[i].y += i & 4 ? share * (slide->to.y - box->y) : 0;
    }
    GEOSGeometry *points = GEOSGeom_createLineString(sequence_of(corners, 8));
    GEOSGeometry *swept = GEOSConvexHull(points);
    bool met = meets_inside(other, swept);
    GEOSGeom_destroy(points);
    GEOSGeom_destroy(swept);
    return met;
}

START_TEST(slides_agree) {
    uint64_t seed = 4;
    int32_t stopped = 0;
    for (int32_t trial = 0; trial < 3000; trial++) {
        wp_table *table = random_table(&seed, 20, 0, 2);
        const wpi_box *enemy = &table->positions[FIRST_ENEMY].box;
        wpi_box end = random_box(&seed, 20);
        wpi_slide slide = {{0, 0, table->positions[0].box}, wpi_centre(&end), ~0U, WPI_NONE};
        int32_t distance = 0;
        bool met = wpi_first_met(table, &slide, &distance) != WPI_NONE;
        HOLDS(met == sweep_meets(&slide, 1, enemy) && met != wpi_slide_is_clear(table, &slide));
        if (!met || distance == 0)
            continue;
        stopped++;
        double length = hypot(end.x - slide.from.box.x, end.y - slide.from.box.y);
        HOLDS(!sweep_meets(&slide, (distance - 0.05) / length, enemy));
        HOLDS(sweep_meets(&slide, (distance + 1.05) / length, enemy));
    }
    ck_assert_int_gt(stopped, 300);
}
END_TEST

static void start_geos(void) {
    initGEOS(NULL, NULL);
}

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, start_geos, finishGEOS);
    tcase_add_test(tests, distances_agree);
    tcase_add_test(tests, sight_agrees);
    tcase_add_test(tests, the_ground_under_a_line_agrees);
    tcase_add_test(tests, slides_agree);
}
