/* The scale, and a sample of each thing that the plan shows. */
#include <string.h>

#include "formats/map/parts.h"

enum { SAMPLE_WIDTH = 400, SAMPLE_HEIGHT = 230, ROW = 330, WIDEST_TEXT = 3000 };

static const wpi_font FONT = {130, false, WPI_FROM_LEFT, WPI_INK};

/* Entries run on like words. */
typedef struct {
    wpi_sheet *sheet;
    int x;
} flow;

/* Writes an entry's text, and returns the place for its sample. */
static wpi_frame add_entry(flow *legend, int sample_width, const char *text) {
    wpi_sheet *sheet = legend->sheet;
    int text_width = wpi_min(wpi_text_width(text, FONT), WIDEST_TEXT);
    int width = sample_width + 90 + text_width;
    if (legend->x + width > WPI_SHEET_WIDTH - WPI_SHEET_MARGIN) {
        legend->x = WPI_SHEET_MARGIN;
        sheet->bottom += ROW;
    }
    wpi_frame sample = {legend->x, sheet->bottom - SAMPLE_HEIGHT, sample_width, SAMPLE_HEIGHT};
    wpi_svg_text(sheet->out, FONT, legend->x + width - text_width, sample.top + SAMPLE_HEIGHT / 2,
                 text_width, text);
    legend->x += width + 260;
    return sample;
}

static void add_scale(flow *legend) {
    enum { PARTS = 6 };
    wpi_sheet *sheet = legend->sheet;
    int inches = wpi_ruler_step(sheet);
    int part = inches / PARTS * sheet->scale;
    wpi_frame bar = add_entry(legend, PARTS * part, wpi_caption_of("%d inches", inches).text);
    for (int i = 0; i < PARTS; i++)
        wpi_svg_rect(sheet->out, (wpi_frame){bar.left + i * part, bar.top + 80, part, 70},
                     i % 2 ? "fill=\"#fff\" stroke=\"" WPI_INK "\" stroke-width=\"8\""
                           : "fill=\"" WPI_INK "\" stroke=\"" WPI_INK "\" stroke-width=\"8\"");
}

static wpi_box add_base(flow *legend, int side, bool placeholder, const char *text) {
    wpi_frame sample = add_entry(legend, SAMPLE_WIDTH, text);
    wpi_box box = {sample.left + sample.width / 2, sample.top + sample.height / 2 + 20,
                   sample.width, sample.height - 40, 0};
    wpi_draw_base(legend->sheet, &box, side, placeholder);
    return box;
}

static void add_line(flow *legend, const char *paint, const char *text) {
    wpi_svg_rect(legend->sheet->out, add_entry(legend, SAMPLE_WIDTH, text), paint);
}

static wpi_point add_sign(flow *legend, const char *text) {
    wpi_frame sample = add_entry(legend, SAMPLE_HEIGHT, text);
    return (wpi_point){sample.left + sample.width / 2, sample.top + sample.height / 2};
}

static void add_kind(flow *legend, int kind) {
    const char *name = legend->sheet->kinds[kind].kind;
    const char *class_name = legend->sheet->kinds[kind].class_name;
    wpi_caption text = wpi_spaced(name);
    if (*class_name && strcmp(class_name, name) != 0)
        text = wpi_caption_of("%s (%s)", text.text, class_name);
    wpi_draw_terrain(legend->sheet, add_entry(legend, SAMPLE_WIDTH, text.text), kind);
}

static void add_round(flow *legend) {
    static const char *const names[WPI_ARROWS] = {"move", "charge", "flight", "shot"};
    wpi_sheet *sheet = legend->sheet;
    for (wpi_arrow kind = 0; kind < WPI_ARROWS; kind++) {
        if (!sheet->shows_arrows[kind])
            continue;
        wpi_frame sample = add_entry(legend, SAMPLE_WIDTH, names[kind]);
        int y = sample.top + sample.height / 2;
        wpi_draw_arrow(sheet, kind, 0, (wpi_point){sample.left, y},
                       (wpi_point){sample.left + sample.width, y});
    }
    wpi_caption lost = wpi_caption_of("companies lost in round %d", sheet->round);
    if (sheet->shows_losses)
        wpi_draw_loss(sheet, add_sign(legend, lost.text), 1);
    for (int side = 0; sheet->shows_holders && side < 2; side++) {
        wpi_point at = add_sign(legend, side ? "held by B" : "held by A");
        wpi_draw_holder(sheet, at, side);
        wpi_draw_marker(sheet, at, "M");
    }
}

void wpi_draw_legend(wpi_sheet *sheet) {
    flow legend = {sheet, WPI_SHEET_MARGIN};
    sheet->bottom += ROW;
    add_scale(&legend);
    for (int side = 0; side < 2; side++)
        add_base(&legend, side, false, wpi_map_army(sheet, side).text);
    if (sheet->queue_rows[0] + sheet->queue_rows[1] > 0)
        add_base(&legend, 0, true, "placeholder, queued at its edge");
    if (sheet->shows_destroyed) {
        wpi_box sample = add_base(&legend, 0, false, "destroyed");
        wpi_cross_out(sheet, &sample);
    }
    if (sheet->shows_melees)
        wpi_draw_swords(sheet, add_sign(&legend, "melee"));
    if (sheet->shows_markers)
        wpi_draw_marker(sheet, add_sign(&legend, "marker"), "M");
    add_round(&legend);
    if (sheet->shows_zones)
        add_line(&legend, wpi_zone_paint, "deployment zone");
    if (sheet->shows_areas)
        add_line(&legend, wpi_area_paint, "area");
    if (sheet->shows_blocked)
        add_line(&legend, wpi_blocked_paint, "no retreat");
    for (int kind = 0; kind < sheet->kind_count; kind++)
        add_kind(&legend, kind);
}
