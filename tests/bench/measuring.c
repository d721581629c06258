/* Distance and sight, by the library and by GEOS on the same shapes. */
#define _POSIX_C_SOURCE 200809L /* NOLINT: for the clock */

#include "bench/timing.h"
#include "table/geos_shapes.h"
#include "table/measure.h"

enum { PIECES = 12, UNITS = 40, PAIRS = UNITS * UNITS / 4 };
enum { HOUSE, WOOD };

static const wpi_kind kinds[] = {{.name = {"house"}, .class_id = WPI_BLOCKING, .hides = true},
                                 {.name = {"wood"}, .class_id = WPI_DIFFICULT, .hides = true}};
static wpi_unit_info units[UNITS];
static uint64_t block[1 << 15];
static wp_table table;

/* The units' and then the pieces'. */
static GEOSGeometry *shapes[UNITS + PIECES];
static const GEOSPreparedGeometry *prepared[UNITS + PIECES];
static GEOSGeometry *centres[UNITS];
static spot spots[UNITS][9];

static int32_t below(int32_t limit) {
    static uint64_t state = 1;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (int32_t)((state >> 33) % (uint64_t)limit);
}

static void lay_table(int32_t unit_count, int32_t width, int32_t depth) {
    int32_t half = unit_count / 2;
    for (int32_t u = 0; u < unit_count; u++) {
        units[u] = (wpi_unit_info){.side = u / half, .width = 100 * WPI_MM, .depth = 80 * WPI_MM};
        wpi_format(units[u].id, sizeof units[u].id, "%c%d", 'A' + u / half, u % half + 1);
    }
    table = wpi_table_in(block, kinds, (wpi_unit_list){units, {0, half, unit_count}});
    wpi_table_clear(&table, width * WPI_INCH, depth * WPI_INCH);
}

static wpi_placing anywhere(void) {
    return (wpi_placing){.zone.bounds = wpi_table_rect(table.layout), .avoid = WPI_UNITS_AVOID};
}

static wpi_box random_box(int32_t width, int32_t depth) {
    wpi_box box = {.width = width, .depth = depth};
    box.x = below(table.layout->width);
    box.y = below(table.layout->depth);
    box.facing = below(360);
    return box;
}

/* Places every unit at random, trying again until it fits. */
static void place_all(void) {
    wpi_placing terms = anywhere();
    for (int32_t u = 0; u < table.units.first[2]; u++) {
        wpi_placement unit = {.thing = u};
        do
            unit.box = random_box(units[u].width, units[u].depth);
        while (!wpi_fits(&table, &terms, &unit));
        wpi_table_put_unit(&table, u, unit.box.x, unit.box.y, unit.box.facing);
    }
}

static double our_distances(void) {
    double sum = 0;
    for (int32_t a = 0; a < UNITS / 2; a++) {
        for (int32_t b = UNITS / 2; b < UNITS; b++) {
            double inches = 0;
            sum += wp_table_distance(&table, units[a].id, units[b].id, &inches, NULL) ? -1 : inches;
        }
    }
    return sum / PAIRS;
}

static double geos_distances(void) {
    double sum = 0;
    for (int32_t a = 0; a < UNITS / 2; a++) {
        for (int32_t b = UNITS / 2; b < UNITS; b++) {
            double ticks = 0;
            GEOSDistance(shapes[a], shapes[b], &ticks);
            sum += ticks / WPI_INCH;
        }
    }
    return sum / PAIRS;
}

static double our_sights(void) {
    double sum = 0;
    for (int32_t a = 0; a < UNITS / 2; a++) {
        for (int32_t b = UNITS / 2; b < UNITS; b++) {
            int32_t seen = 0;
            sum += wp_table_sight(&table, units[a].id, units[b].id, &seen, NULL) ? -1 : seen;
        }
    }
    return sum;
}

static bool geos_hides(int32_t i, int32_t a, int32_t b, const GEOSGeometry *line) {
    return i != a && i != b && GEOSPreparedIntersects(prepared[i], line) &&
           (i < UNITS || !(GEOSPreparedIntersects(prepared[i], centres[a]) ||
                           GEOSPreparedIntersects(prepared[i], centres[b])));
}

/* With prepared shapes, and with the library's short cuts: the centre first, and then whatever hid
 * the last point. No line here only touches a shape, so GEOS can use its quickest test. */
static bool geos_sees(int32_t a, int32_t b) {
    int32_t hider = 0;
    for (int32_t point = 0; hider < UNITS + PIECES && point < 9; point++) {
        GEOSGeometry *line = geos_line(spots[a][2], spots[b][point]);
        if (point == 0 || !geos_hides(hider, a, b, line)) {
            hider = 0;
            while (hider < UNITS + PIECES && !geos_hides(hider, a, b, line))
                hider++;
        }
        GEOSGeom_destroy(line);
    }
    return hider == UNITS + PIECES;
}

static double geos_sights(void) {
    double sum = 0;
    for (int32_t a = 0; a < UNITS / 2; a++) {
        for (int32_t b = UNITS / 2; b < UNITS; b++)
            sum += geos_sees(a, b);
    }
    return sum;
}

static void lay_battle(void) {
    static const int points[9][2] = {{0, 0},  {-1, 1}, {0, 1},   {1, 1}, {1, 0},
                                     {1, -1}, {0, -1}, {-1, -1}, {-1, 0}};
    lay_table(UNITS, 72, 48);
    for (int32_t i = 0; i < PIECES; i++) {
        wpi_box box = random_box(6 * WPI_INCH, 4 * WPI_INCH);
        wpi_table_put_piece(&table, wpi_table_new_piece(&table, i % 2, WP_NOBODY), &box);
    }
    place_all();
    for (int32_t i = 0; i < UNITS + PIECES; i++) {
        wpi_box box = wpi_thing_box(&table, i < UNITS ? i : WPI_FIRST_PIECE + i - UNITS);
        shapes[i] = geos_box(&box);
        prepared[i] = GEOSPrepare(shapes[i]);
        if (i >= UNITS)
            continue;
        centres[i] = GEOSGeom_createPointFromXY(box.x, box.y);
        for (int32_t point = 0; point < 9; point++)
            spots[i][point] = spot_on(&box, points[point][0], points[point][1]);
    }
}

#define JOB(work)                                                                                  \
    static double repeat_##work(long count) {                                                      \
        double figure = 0;                                                                         \
        for (long done = 0; done < count; done += PAIRS)                                           \
            figure = work();                                                                       \
        return figure;                                                                             \
    }

JOB(our_distances)
JOB(geos_distances)
JOB(our_sights)
JOB(geos_sights)

int main(int argc, char **argv) {
    static const job jobs[] = {{"distance", repeat_our_distances, PAIRS, CPU_TIME},
                               {"geos_distance", repeat_geos_distances, PAIRS, CPU_TIME},
                               {"sight", repeat_our_sights, PAIRS, CPU_TIME},
                               {"geos_sight", repeat_geos_sights, PAIRS, CPU_TIME}};
    initGEOS(NULL, NULL);
    lay_battle();
    return run_jobs(jobs, WPI_COUNT(jobs), argc, argv);
}
