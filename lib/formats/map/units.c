/* Units that stand on the table or queue at its edge. Side 0 is light and side 1 dark. */
#include "formats/map/parts.h"

const wpi_livery wpi_liveries[2] = {
    {.fill = "#fff6f0", .line = "#9a2a16", .text = "#701c0d", .front = "#9a2a16"},
    {.fill = "#24406e", .line = "#16294a", .text = "#fff", .front = "#9dbbe8"},
};

enum { FRONT = 28, NOSE = 45, PADDING = 14, MOST_LINES = 4, LARGE_TEXT = 115, SMALL_TEXT = 85 };
enum { WIDE_BASE = 480 };

int wpi_queue_row(const wp_data *unit) {
    if (!wpi_map_is(unit, "status", "placeholder") || !wpi_map_has(unit, "x"))
        return 0;
    return wpi_max(wpi_child_int(unit, "queue", 1), 1);
}

/* Where a unit is drawn, if it is. */
static bool find_box(const wpi_sheet *sheet, const wp_data *unit, wpi_box *box) {
    *box = wpi_sheet_box(sheet, unit);
    int row = wpi_queue_row(unit);
    if (row == 0)
        return wpi_map_has_position(unit) && !wpi_fell_earlier(sheet, unit);
    if (row > WPI_QUEUE_ROWS)
        return false;
    bool south = wpi_map_side(unit, "side") == sheet->south;
    int behind = WPI_RULER + row * WPI_QUEUE_ROW - WPI_QUEUE_ROW / 2;
    box->y = south ? sheet->table.top + sheet->table.height + behind : sheet->table.top - behind;
    box->depth = WPI_QUEUE_ROW - NOSE;
    box->facing = south ? 0 : 180;
    return true;
}

static wpi_caption paint_of(int side, const char *more) {
    return wpi_caption_of("fill=\"%s\" stroke=\"%s\" stroke-width=\"10\"%s",
                          wpi_liveries[side].fill, wpi_liveries[side].line, more);
}

void wpi_draw_base(wpi_sheet *sheet, const wpi_box *box, int side, bool placeholder) {
    const wpi_livery *livery = &wpi_liveries[side];
    wpi_frame base = wpi_box_frame(box);
    wpi_frame front = {base.left + 5, base.top + 5, base.width - 10,
                       wpi_min(FRONT, base.height / 5)};
    int nose = wpi_min(NOSE, base.width / 2);
    wpi_sheet_turn(sheet, box);
    wpi_svg_rect(sheet->out, base,
                 paint_of(side, placeholder ? " rx=\"50\" stroke-dasharray=\"35 20\"" : "").text);
    if (!placeholder)
        wpi_svg_rect(sheet->out, front, wpi_caption_of("fill=\"%s\"", livery->front).text);
    wpi_print(sheet->out, "<path d=\"M%d %dl%d %dl%d %dz\" fill=\"%s\"/>\n", -nose, base.top, nose,
              -nose, nose, nose, livery->line);
    wpi_svg_close(sheet->out);
}

void wpi_draw_badge(wpi_sheet *sheet, wpi_frame frame, int side, int size, const char *text) {
    wpi_font font = {size, false, WPI_CENTRED, wpi_liveries[side].text};
    wpi_svg_rect(sheet->out, frame, paint_of(side, " rx=\"30\" fill-opacity=\".88\"").text);
    wpi_svg_text(sheet->out, font, frame.left + frame.width / 2, frame.top + frame.height / 2,
                 frame.width - 2 * PADDING, text);
}

void wpi_cross_out(wpi_sheet *sheet, const wpi_box *box) {
    wpi_frame base = wpi_box_frame(box);
    sheet->shows_destroyed = true;
    wpi_sheet_turn(sheet, box);
    wpi_svg_rect(sheet->out, base, "fill=\"#fff\" fill-opacity=\".3\"");
    wpi_print(sheet->out,
              "<path d=\"M%d %dl%d %dm0 %dl%d %d\" stroke=\"" WPI_INK "\" stroke-width=\"12\"/>\n",
              base.left, base.top, base.width, base.height, -base.height, -base.width, base.height);
    wpi_svg_close(sheet->out);
}

/* What is written on a base: its id, then its name if `count` is more than 1. */
typedef struct {
    wpi_caption lines[MOST_LINES];
    int count;
    wpi_font font;
} inscription;

static inscription inscribe(const wp_data *unit, const wpi_box *box) {
    const char *colour = wpi_liveries[wpi_map_side(unit, "side")].text;
    wpi_caption name = wpi_caption_of("%s", wpi_map_text(unit, "name"));
    int width = box->width - 2 * PADDING;
    int height = box->depth - FRONT;
    inscription words = {.lines = {wpi_caption_of("%s", wpi_map_text(unit, "id"))}};
    wpi_font id_font = {0, false, WPI_CENTRED, colour};
    for (int size = LARGE_TEXT; size >= SMALL_TEXT; size -= 10) {
        wpi_font bold = {size, true, WPI_CENTRED, colour};
        int rows = wpi_min(height / (size + 5), MOST_LINES);
        if (rows < 1 || wpi_text_width(words.lines[0].text, bold) > width)
            continue;
        words.font = (wpi_font){size, false, WPI_CENTRED, colour};
        words.count = 1 + wpi_wrap(name.text, words.font, width, words.lines + 1, rows - 1);
        if (words.count > 1)
            return words;
        id_font.size = wpi_max(id_font.size, size);
    }
    /* A good part of a name reads better on its base than all of it elsewhere. */
    bool cut =
        width >= WIDE_BASE && words.count > 0 && height >= 2 * (SMALL_TEXT + 5) && name.text[0];
    words.font = id_font;
    if (cut) {
        words.font.size = SMALL_TEXT;
        words.lines[words.count++] = name;
    }
    return words;
}

static void write_on_base(wpi_sheet *sheet, const inscription *words, wpi_box box) {
    bool upside_down = box.facing > 90 && box.facing <= 270;
    int pitch = words->font.size + 5;
    int y = (upside_down ? -FRONT : FRONT) / 2 - (words->count - 1) * pitch / 2;
    box.facing = wpi_facing(box.facing + (upside_down ? 180 : 0));
    wpi_sheet_turn(sheet, &box);
    for (int i = 0; i < words->count; i++) {
        wpi_font font = words->font;
        font.bold = i == 0;
        wpi_svg_text(sheet->out, font, 0, y + i * pitch, box.width - 2 * PADDING,
                     words->lines[i].text);
    }
    wpi_svg_close(sheet->out);
}

static void draw_unit(wpi_sheet *sheet, const wp_data *unit, const wpi_box *box) {
    bool placeholder = wpi_queue_row(unit) > 0;
    bool destroyed = wpi_map_is_destroyed(unit);
    const char *class_name = destroyed ? "unit destroyed" : "unit";
    inscription words = inscribe(unit, box);
    wpi_svg_open(sheet->out, placeholder ? "unit placeholder" : class_name,
                 wpi_map_text(unit, "id"), wpi_map_name(unit, "name").text);
    wpi_draw_base(sheet, box, wpi_map_side(unit, "side"), placeholder);
    write_on_base(sheet, &words, *box);
    if (destroyed)
        wpi_cross_out(sheet, box);
    wpi_svg_close(sheet->out);
    wpi_take_box(sheet, box);
}

static void draw_units_that_are(wpi_sheet *sheet, bool destroyed) {
    for (size_t i = 0; i < wp_data_count(sheet->units, NULL); i++) {
        const wp_data *unit = wp_data_at(sheet->units, i);
        wpi_box box;
        if (wpi_map_is_destroyed(unit) == destroyed && find_box(sheet, unit, &box))
            draw_unit(sheet, unit, &box);
    }
}

void wpi_draw_units(wpi_sheet *sheet) {
    /* The destroyed go underneath, since another unit may have taken their ground. */
    draw_units_that_are(sheet, true);
    draw_units_that_are(sheet, false);
}

/* Names the units whose bases have room for `lines` lines: none, or only the id. */
static void label_units_with(wpi_sheet *sheet, int lines) {
    for (size_t i = 0; i < wp_data_count(sheet->units, NULL); i++) {
        const wp_data *unit = wp_data_at(sheet->units, i);
        wpi_box box;
        if (!find_box(sheet, unit, &box) ||
            (wpi_is_under_marker(sheet, &box) ? 0 : inscribe(unit, &box).count) != lines)
            continue;
        wpi_font font = {100, false, WPI_CENTRED, wpi_liveries[wpi_map_side(unit, "side")].line};
        wpi_caption name = wpi_map_name(unit, "name");
        const char *id = wpi_map_text(unit, "id");
        wpi_svg_open(sheet->out, "label", id, name.text);
        /* In the thick of a battle, names would hide the arrows. */
        bool named = sheet->round == 0 && wpi_map_label(sheet, &box, WPI_BESIDE, font, name.text);
        if (!named && lines == 0 && !wpi_map_label(sheet, &box, WPI_BESIDE, font, id))
            wpi_map_label(sheet, &box, WPI_ANYWHERE, font, id);
        wpi_svg_close(sheet->out);
    }
}

void wpi_label_units(wpi_sheet *sheet) {
    /* A bare base has the greater need. */
    label_units_with(sheet, 0);
    label_units_with(sheet, 1);
}
