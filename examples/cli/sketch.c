#include "sketch.h"

#include <math.h>
#include <string.h>

#include "cleanup.h"
#include "data.h"
#include "output.h"

/* A character is about twice as tall as it is wide. */
enum { COLUMNS = 72, MOST_ROWS = 48, COLUMNS_A_TICK = 12, ROWS_A_TICK = 6 };

typedef struct {
    char cells[MOST_ROWS][COLUMNS]; /* from the south-west */
    bool labelled[MOST_ROWS][COLUMNS];
    int rows;
    double cell_width, cell_depth;
    double edge_y[2]; /* of each side's own edge */
    bool in_rounds;   /* so the destroyed are off the table */
} Sketch;

static const struct {
    const char *class_name;
    char ink;
} inks[] = {{"blocking", '#'}, {"difficult", ':'}, {"hill", '^'}, {"obstacle", '='}};

/* These stand for a full block and a shaded one, which take more than a byte. */
enum { SIDE_0_INK = 'a', SIDE_1_INK = 'b' };

static void put_ink(char ink) {
    if (ink == SIDE_0_INK || ink == SIDE_1_INK)
        put("%s", ink == SIDE_0_INK ? "\xE2\x96\x88" : "\xE2\x96\x92");
    else
        put("%c", ink);
}

static int clamped(double value, int least, int most) {
    return value < least ? least : value > most ? most : (int)value;
}

static bool any_position(const wp_data *things) {
    for (size_t i = 0; i < wp_data_count(things, NULL); i++) {
        if (has_number(wp_data_at(things, i), "x"))
            return true;
    }
    return false;
}

bool can_sketch(const wp_data *view) {
    return any_position(wp_data_get(view, "pieces")) || any_position(wp_data_get(view, "units"));
}

static char ink_of(const wp_data *thing) {
    for (size_t i = 0; i < COUNT_OF(inks); i++) {
        if (text_is(thing, "class", inks[i].class_name))
            return inks[i].ink;
    }
    return side_at(thing, "side") == 0 ? SIDE_0_INK : SIDE_1_INK;
}

/* A placeholder has no y, and is drawn on its side's edge. */
static double y_of(const Sketch *sketch, const wp_data *thing) {
    return wp_data_number(thing, "y", sketch->edge_y[side_at(thing, "side") == 1]);
}

/* Walks over the rectangle, so that even one thinner than a cell leaves a mark. */
static void paint(Sketch *sketch, const wp_data *thing) {
    double angle = number_at(thing, "facing") * acos(-1) / 180;
    double x = number_at(thing, "x"), y = y_of(sketch, thing);
    double width = fmax(0, number_at(thing, "width") - sketch->cell_width);
    double depth = fmax(0, number_at(thing, "depth") - sketch->cell_depth);
    int steps = clamped(2 * fmax(width, depth) / sketch->cell_width, 1, 4 * COLUMNS);
    char ink = ink_of(thing);
    for (int i = 0; i <= steps; i++) {
        for (int j = 0; j <= steps; j++) {
            double across = width * ((double)i / steps - 0.5);
            double ahead = depth * ((double)j / steps - 0.5);
            double east = x + across * cos(angle) + ahead * sin(angle);
            double north = y - across * sin(angle) + ahead * cos(angle);
            sketch->cells[clamped(north / sketch->cell_depth, 0, sketch->rows - 1)]
                         [clamped(east / sketch->cell_width, 0, COLUMNS - 1)] = ink;
        }
    }
}

static bool label_at(Sketch *sketch, const char *id, int row, int column) {
    int length = (int)strlen(id);
    if (row < 0 || row >= sketch->rows || column < 0 || column + length > COLUMNS)
        return false;
    for (int i = 0; i < length; i++) {
        if (sketch->labelled[row][column + i])
            return false;
    }
    for (int i = 0; i < length; i++) {
        sketch->cells[row][column + i] = id[i];
        sketch->labelled[row][column + i] = true;
    }
    return true;
}

/* At its centre, or else as near as there is room. */
static void label(Sketch *sketch, const wp_data *thing) {
    static const int offsets[][2] = {{0, 0}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}, {0, 2}, {0, -2}};
    const char *id = text_at(thing, "id");
    double start = number_at(thing, "x") / sketch->cell_width - (double)strlen(id) / 2;
    int column = clamped(start + 0.5, 0, COLUMNS - (int)strlen(id));
    int row = clamped(y_of(sketch, thing) / sketch->cell_depth, 0, sketch->rows - 1);
    for (size_t i = 0; i < COUNT_OF(offsets); i++) {
        if (label_at(sketch, id, row + offsets[i][0], column + offsets[i][1]))
            return;
    }
}

static void draw_each(Sketch *sketch, const wp_data *things,
                      void (*draw)(Sketch *sketch, const wp_data *thing)) {
    for (size_t i = 0; i < wp_data_count(things, NULL); i++) {
        const wp_data *thing = wp_data_at(things, i);
        if (has_number(thing, "x") && !(sketch->in_rounds && text_is(thing, "status", "destroyed")))
            draw(sketch, thing);
    }
}

static void print_border(void) {
    put("    +");
    for (int column = 1; column <= COLUMNS; column++)
        put("%s", column % COLUMNS_A_TICK == 0 && column < COLUMNS ? "+" : "-");
    put("+\n");
}

static void print_frame(const Sketch *sketch) {
    print_border();
    for (int row = sketch->rows - 1; row >= 0; row--) {
        bool ticked = (row + 1) % ROWS_A_TICK == 0;
        put("%4s|", ticked ? text_of("%.0f", (row + 1) * sketch->cell_depth) : "");
        for (int column = 0; column < COLUMNS; column++)
            put_ink(sketch->cells[row][column]);
        put("|\n");
    }
    print_border();
    put("    0");
    for (int column = COLUMNS_A_TICK; column <= COLUMNS; column += COLUMNS_A_TICK)
        put("%*.0f", COLUMNS_A_TICK, column * sketch->cell_width);
    put("\n    North is up.");
    for (size_t i = 0; i < COUNT_OF(inks); i++)
        put("  %c %s", inks[i].ink, inks[i].class_name);
    put("\n");
}

void print_sketch(const wp_data *view) {
    Sketch *sketch = allocate(1, sizeof *sketch);
    double depth = number_at(view, "table.depth");
    sketch->cell_width = number_at(view, "table.width") / COLUMNS;
    sketch->rows = clamped(depth / sketch->cell_width / 2 + 0.5, 1, MOST_ROWS);
    sketch->cell_depth = depth / sketch->rows;
    for (int32_t side = 0; side < 2; side++)
        sketch->edge_y[side] = same_word(shown_for(view, "edges", side), "north") ? depth : 0;
    sketch->in_rounds = number_at(view, "rounds.round") > 0;
    memset(sketch->cells, ' ', sizeof sketch->cells);
    draw_each(sketch, wp_data_get(view, "pieces"), paint);
    draw_each(sketch, wp_data_get(view, "units"), paint);
    draw_each(sketch, wp_data_get(view, "units"), label);
    draw_each(sketch, wp_data_get(view, "markers"), label);
    draw_each(sketch, wp_data_get(view, "pieces"), label);
    print_frame(sketch);
}
