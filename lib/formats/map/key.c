/* The key: every unit and piece, with the measurements to set it up from. */
#include <stdlib.h>
#include <string.h>

#include "formats/map/parts.h"

enum {
    ROW = 185,
    GUTTER = 300,
    COLUMN = (WPI_SHEET_WIDTH - 2 * WPI_SHEET_MARGIN - GUTTER) / 2,
    /* From a column's left. The measurements end at their places. */
    NAME_AT = 440,
    NOTE_AT = 2600,
    X_AT = 3200,
    Y_AT = 3730,
    FACING_AT = 4260,
    SIZE_AT = COLUMN - 20
};

static const wpi_font PLAIN = {125, false, WPI_FROM_LEFT, WPI_INK};
static const wpi_font BOLD = {125, true, WPI_FROM_LEFT, WPI_INK};
static const wpi_font FIGURE = {125, false, WPI_FROM_RIGHT, WPI_INK};
static const wpi_font NOTE = {115, false, WPI_FROM_RIGHT, WPI_FAINT_INK};

typedef struct {
    wpi_sheet *sheet;
    int left, y; /* y is the middle of the last row */
    int rows;
} column;

static void write_cell(const column *list, wpi_font font, int at, int width, const char *text) {
    wpi_svg_text(list->sheet->out, font, list->left + at, list->y, width, text);
}

/* `size_heading` is NULL where nothing below has a position, and empty for points. */
static column begin_column(wpi_sheet *sheet, int index, const char *heading,
                           const char *size_heading) {
    column list = {sheet, WPI_SHEET_MARGIN + index * (COLUMN + GUTTER), sheet->bottom + 330, 0};
    write_cell(&list, (wpi_font){150, true, WPI_FROM_LEFT, WPI_INK}, 20, NOTE_AT, heading);
    if (size_heading) {
        write_cell(&list, NOTE, X_AT, COLUMN, "x");
        write_cell(&list, NOTE, Y_AT, COLUMN, "y");
    }
    if (size_heading && *size_heading) {
        write_cell(&list, NOTE, FACING_AT, COLUMN, "facing");
        write_cell(&list, NOTE, SIZE_AT, COLUMN, size_heading);
    }
    wpi_svg_line(sheet->out, list.left, list.y + 110, list.left + COLUMN, list.y + 110,
                 "stroke=\"" WPI_INK "\" stroke-width=\"10\"");
    list.y += 30;
    return list;
}

static wpi_phrase inches_of(const wp_data *item, const char *key) {
    return wpi_decimal(wpi_child_length(item, key), WPI_INCH, 1);
}

/* Players know their bases in millimetres, and their terrain in inches. */
static wpi_caption size_of(const wp_data *item, int32_t unit) {
    int32_t places = unit == WPI_INCH;
    return wpi_caption_of("%s \xC3\x97 %s",
                          wpi_decimal(wpi_child_length(item, "width"), unit, places).text,
                          wpi_decimal(wpi_child_length(item, "depth"), unit, places).text);
}

static void add_words(wpi_caption *note, const char *words) {
    if (*words)
        *note = wpi_caption_of("%s%s%s", note->text, note->text[0] ? ", " : "", words);
}

static void add_number(wpi_caption *note, const wp_data *unit, const char *key) {
    if (wpi_map_has(unit, key))
        add_words(note, wpi_caption_of("%s %d", key, wpi_child_int(unit, key, 0)).text);
}

static void add_area(wpi_caption *note, const wp_data *unit) {
    const char *area = wp_data_text(unit, "area");
    bool enemys = wpi_map_has(unit, "area_side") &&
                  wpi_map_side(unit, "area_side") != wpi_map_side(unit, "side");
    add_words(note,
              area ? wpi_caption_of("%s%s", enemys ? "enemy's " : "", area).text : "deployed");
}

/* Where a unit with no position is. */
static wpi_caption whereabouts(const wp_data *unit) {
    wpi_caption note = {""};
    if (wp_data_text(unit, "area") || wpi_map_is(unit, "status", "placed"))
        add_area(&note, unit);
    else if (wpi_map_is(unit, "status", "waiting"))
        add_words(&note, "not deployed");
    else if (wpi_map_is(unit, "status", "held"))
        add_words(&note, "held off the table");
    else if (!wpi_map_is_destroyed(unit))
        add_words(&note, wpi_map_words(unit, "status").text);
    add_number(&note, unit, "queue");
    if (wpi_map_is(unit, "status", "trailing")) {
        add_number(&note, unit, "turn");
        add_words(&note, wpi_map_words(unit, "edge").text);
        add_number(&note, unit, "segment");
    }
    return note;
}

static void add_enemies(wpi_caption *note, const wpi_sheet *sheet, const char *id) {
    const char *before = "fighting ";
    for (size_t i = 0; *id && i < wp_data_count(sheet->melees, NULL); i++) {
        const char *charger = wpi_map_text(wp_data_at(sheet->melees, i), "charger");
        const char *target = wpi_map_text(wp_data_at(sheet->melees, i), "target");
        bool charged = strcmp(charger, id) == 0;
        if (!charged && strcmp(target, id) != 0)
            continue;
        add_words(note, wpi_caption_of("%s%s", before, charged ? target : charger).text);
        before = "";
    }
}

/* A unit's name, with what has befallen it. */
static wpi_caption unit_name(const wpi_sheet *sheet, const wp_data *unit) {
    static const char *const flags[] = {"fled", "wounded", "promoted"};
    const char *name = wpi_map_text(unit, "name");
    wpi_caption note = wpi_caption_of("%s", wpi_map_is_destroyed(unit) ? "destroyed" : "");
    int left = wpi_child_int(unit, "companies", 0);
    int all = wpi_child_int(wpi_child(unit, "melee"), "companies", 0);
    if (left > 0 && left < all && !wpi_map_is_destroyed(unit))
        add_words(&note, wpi_caption_of("%d of %d", left, all).text);
    /* In the rounds a unit can rally, so that it once fled is of no account. */
    bool in_rounds = sheet->round > 0;
    if (wpi_child_flag(unit, "fleeing") && !wpi_map_is_destroyed(unit))
        add_words(&note, "fleeing");
    for (size_t i = in_rounds; i < WPI_COUNT(flags); i++)
        add_words(&note, wpi_child_flag(unit, flags[i]) ? flags[i] : "");
    add_enemies(&note, sheet, wpi_map_text(unit, "id"));
    return note.text[0] ? wpi_caption_of("%s (%s)", name, note.text) : wpi_caption_of("%s", name);
}

static void write_measurements(const column *list, const wp_data *item, int32_t size_unit) {
    write_cell(list, FIGURE, X_AT, 500, inches_of(item, "x").text);
    if (size_unit == 0) {
        write_cell(list, FIGURE, Y_AT, 500, inches_of(item, "y").text);
        return;
    }
    if (wpi_queue_row(item) > 0) {
        write_cell(list, NOTE, FACING_AT, FACING_AT - X_AT,
                   wpi_caption_of("edge, queue %d", wpi_queue_row(item)).text);
    } else {
        int facing = wpi_facing(wpi_child_int(item, "facing", 0));
        write_cell(list, FIGURE, Y_AT, 500, inches_of(item, "y").text);
        write_cell(list, FIGURE, FACING_AT, 500, wpi_caption_of("%d\xC2\xB0", facing).text);
    }
    write_cell(list, FIGURE, SIZE_AT, SIZE_AT - FACING_AT - 50, size_of(item, size_unit).text);
}

static bool is_measured(const wp_data *item) {
    return wpi_map_has_position(item) || wpi_queue_row(item) > 0;
}

/* `note` stands in for the measurements of an item that has none. A point has a `size_unit` of 0.
 */
static void add_row(column *list, const wp_data *item, const char *name, const char *note,
                    int32_t size_unit) {
    wpi_buffer *out = list->sheet->out;
    list->y += ROW;
    wpi_svg_open(out, "entry", wpi_map_text(item, "id"), name);
    if (list->rows++ % 2)
        wpi_svg_rect(out, (wpi_frame){list->left, list->y - ROW / 2, COLUMN, ROW},
                     "fill=\"#f3f1ea\"");
    write_cell(list, BOLD, 20, NAME_AT - 20, wpi_map_text(item, "id"));
    write_cell(list, PLAIN, NAME_AT, NOTE_AT - NAME_AT + 150, name);
    if (is_measured(item))
        write_measurements(list, item, size_unit);
    else
        write_cell(list, NOTE, SIZE_AT, SIZE_AT - NOTE_AT - 200, note);
    wpi_svg_close(out);
}

static bool any_measured(const wp_data *items) {
    for (size_t i = 0; i < wp_data_count(items, NULL); i++) {
        if (is_measured(wp_data_at(items, i)))
            return true;
    }
    return false;
}

typedef struct {
    const wp_data *item;
    const char *id;
    size_t index;
} entry;

/* "A9" comes before "A10". */
static int by_id(const void *first, const void *second) {
    const entry *a = first;
    const entry *b = second;
    if (strlen(a->id) != strlen(b->id))
        return strlen(a->id) < strlen(b->id) ? -1 : 1;
    int order = strcmp(a->id, b->id);
    return order ? order : (a->index > b->index) - (a->index < b->index);
}

/* A reader comes to the key with an id from the plan. For free(); or NULL. */
static entry *sorted_by_id(const wp_data *items) {
    size_t count = wp_data_count(items, NULL);
    entry *entries = wpi_alloc(count, sizeof *entries);
    if (!entries)
        return NULL;
    for (size_t i = 0; i < count; i++)
        entries[i] = (entry){wp_data_at(items, i), wpi_map_text(wp_data_at(items, i), "id"), i};
    qsort(entries, count, sizeof *entries, by_id);
    return entries;
}

static void list_units(wpi_sheet *sheet, const entry *units) {
    const char *size_heading = any_measured(sheet->units) ? "base, mm" : NULL;
    column lists[2];
    for (int side = 0; side < 2; side++)
        lists[side] = begin_column(sheet, side, wpi_map_army(sheet, side).text, size_heading);
    for (size_t i = 0; i < wp_data_count(sheet->units, NULL); i++) {
        const wp_data *unit = units[i].item;
        add_row(&lists[wpi_map_side(unit, "side")], unit, unit_name(sheet, unit).text,
                whereabouts(unit).text, WPI_MM);
    }
    sheet->bottom = wpi_max(lists[0].y, lists[1].y) + ROW / 2;
}

static void list_pieces(wpi_sheet *sheet, const entry *pieces) {
    const char *size_heading = any_measured(sheet->pieces) ? "size, in" : NULL;
    size_t count = wp_data_count(sheet->pieces, NULL);
    column lists[2];
    for (size_t i = 0; i < 2 && i < count; i++)
        lists[i] = begin_column(sheet, (int)i, i ? "" : "Terrain", size_heading);
    for (size_t i = 0; i < count; i++) {
        const wp_data *piece = pieces[i].item;
        wpi_caption size = wpi_caption_of("%s inches", size_of(piece, WPI_INCH).text);
        add_row(&lists[i >= (count + 1) / 2], piece, wpi_map_words(piece, "kind").text, size.text,
                WPI_INCH);
    }
    if (count > 0)
        sheet->bottom = lists[0].y + ROW / 2;
}

static void list_markers(wpi_sheet *sheet) {
    size_t count = wp_data_count(sheet->markers, NULL);
    column lists[2];
    for (size_t i = 0; i < 2 && i < count; i++)
        lists[i] = begin_column(sheet, (int)i, i ? "" : "Markers", "");
    for (size_t i = 0; i < count; i++)
        add_row(&lists[i >= (count + 1) / 2], wp_data_at(sheet->markers, i), "marker", "", 0);
    if (count > 0)
        sheet->bottom = lists[0].y + ROW / 2;
}

void wpi_draw_key(wpi_sheet *sheet) {
    entry *units = sorted_by_id(sheet->units);
    entry *pieces = sorted_by_id(sheet->pieces);
    if (units && pieces) {
        list_units(sheet, units);
        list_pieces(sheet, pieces);
        list_markers(sheet);
    } else {
        sheet->out->failed = true;
    }
    free(units);
    free(pieces);
    if (!any_measured(sheet->units) && !any_measured(sheet->pieces) &&
        !any_measured(sheet->markers))
        return;
    sheet->bottom += 230;
    wpi_svg_text(sheet->out, (wpi_font){115, false, WPI_FROM_LEFT, WPI_FAINT_INK}, WPI_SHEET_MARGIN,
                 sheet->bottom, WPI_SHEET_WIDTH,
                 "Measure to the centre: x is inches from the west edge, and y from the south. "
                 "Facing is clockwise from north, and the point on a unit marks its front.");
}
