/* Tables that a test lays out by hand or at random, with no battle. */
#ifndef TESTS_TABLE_TABLES_H
#define TESTS_TABLE_TABLES_H

#include <stdio.h>

#include "support/support.h"
#include "table/measure.h"

#define IN(inches) ((int32_t)((inches)*WPI_INCH))
#define BOX(x, y, width, depth, facing) ((wpi_box){IN(x), IN(y), IN(width), IN(depth), facing})

enum { HOUSE, LAKE, WOOD, MARSH, HILL, WALL, KINDS };
enum { SIDE_UNITS = 80, FIRST_ENEMY = SIDE_UNITS, UNITS = 2 * SIDE_UNITS };

/* A bare table. It lasts until the next call. */
static inline wp_table *bare_table(int32_t width, int32_t depth) {
    static const wpi_kind kinds[KINDS] = {
        {.name = {"house"}, .class_id = WPI_BLOCKING, .hides = true},
        {.name = {"lake"}, .class_id = WPI_BLOCKING},
        {.name = {"wood"}, .class_id = WPI_DIFFICULT, .hides = true},
        {.name = {"marsh"}, .class_id = WPI_DIFFICULT},
        {.name = {"hill"}, .class_id = WPI_HILL, .hides = true},
        {.name = {"wall"}, .class_id = WPI_OBSTACLE}};
    static wpi_unit_info units[UNITS];
    static uint64_t block[4096];
    static wp_table table;
    for (int32_t u = 0; u < UNITS; u++) {
        units[u] = (wpi_unit_info){.name = "unit", .label = "unit", .side = u / SIDE_UNITS};
        wpi_format(units[u].id, sizeof units[u].id, "%c%d", 'A' + u / SIDE_UNITS,
                   u % SIDE_UNITS + 1);
    }
    if (wpi_table_size(UNITS) > sizeof block)
        ck_abort_msg("the table's block has grown to %zu bytes", wpi_table_size(UNITS));
    table = wpi_table_in(block, kinds, (wpi_unit_list){units, {0, SIDE_UNITS, UNITS}});
    wpi_table_clear(&table, IN(width), IN(depth));
    return &table;
}

static inline int32_t lay(wp_table *table, int32_t kind, wpi_box box) {
    int32_t piece = wpi_table_new_piece(table, kind, WP_NOBODY);
    wpi_table_put_piece(table, piece, &box);
    return WPI_FIRST_PIECE + piece;
}

static inline wpi_placement stand(wp_table *table, int32_t u, wpi_box box) {
    table->positions[u].box = box;
    wpi_table_put_unit(table, u, box.x, box.y, box.facing);
    return (wpi_placement){u, u / SIDE_UNITS, box};
}

/* Half are square to the table and on whole inches, so that many of them touch. */
static inline wpi_box random_box(uint64_t *seed, int32_t span) {
    bool square = random_below(seed, 2);
    int32_t step = square ? WPI_INCH : 1;
    wpi_box box;
    box.x = step * random_below(seed, IN(span) / step);
    box.y = step * random_below(seed, IN(span) / step);
    box.width = WPI_INCH + step * random_below(seed, IN(5) / step);
    box.depth = WPI_INCH + step * random_below(seed, IN(5) / step);
    box.facing = square ? 90 * random_below(seed, 4) : random_below(seed, 360);
    return box;
}

static inline wp_table *random_table(uint64_t *seed, int32_t span, int32_t pieces, int32_t units) {
    wp_table *table = bare_table(span, span);
    for (int32_t i = 0; i < pieces; i++) {
        int32_t kind = random_below(seed, KINDS);
        lay(table, kind, random_box(seed, span));
    }
    for (int32_t i = 0; i < units; i++)
        stand(table, i % 2 * SIDE_UNITS + i / 2, random_box(seed, span));
    return table;
}

/* For loops, since Check records each of its own assertions that passes. */
#define HOLDS(condition)                                                                           \
    do {                                                                                           \
        if (!(condition))                                                                          \
            ck_abort_msg("%s does not hold", #condition);                                          \
    } while (0)

#endif
