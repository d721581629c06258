/* Pieces of terrain. The pattern tells the kind and the outline the class, so neither needs colour.
 */
#include <string.h>

#include "formats/map/parts.h"

/* A pattern is a path on a tile 20 across. */
typedef struct {
    const char *kind, *ground, *ink, *path;
} style;

enum { NAMED_STYLES = 11, SPARE_STYLES = WPI_TERRAIN_STYLES - NAMED_STYLES };

static const style styles[WPI_TERRAIN_STYLES] = {
    {"wood", "#b5d3a0", "#3d6b35",
     "M2 5a3 3 0 1 1 6 0a3 3 0 1 1-6 0M5 8v3"
     "M12 13a3 3 0 1 1 6 0a3 3 0 1 1-6 0M15 16v3"},
    {"field", "#f1e2a0", "#a08428", "M2.5 0v20M7.5 0v20M12.5 0v20M17.5 0v20"},
    {"marsh", "#c8dfd0", "#3c7566",
     "M1 8h8M5 8V3M4 8L2 5M6 8l2-3M11 18h8M15 18v-5M14 18l-2-3M16 18l2-3"},
    {"pond", "#cde6f5", "#3f7fb0", "M0 5q2.5-3 5 0t5 0M10 15q2.5-3 5 0t5 0"},
    {"lake", "#8fbfe3", "#1f5685", "M0 5q2.5-4 5 0t5 0t5 0t5 0M0 15q2.5-4 5 0t5 0t5 0t5 0"},
    {"scrub", "#dfe5b9", "#6b7a2f", "M3 3l2 3l2-3M13 13l2 3l2-3M14 5h1.5M4 15h1.5"},
    {"hill", "#e6d0a8", "#96703a", "M1 9q4-9 8 0M11 19q4-9 8 0"},
    {"dunes", "#f7e7c0", "#b08a3e", "M1 8q8 0 11-5q1 4 4 5M4 14h1M10 16h1M16 14h1"},
    {"rocks", "#c4c0ba", "#4a4743", "M1 8l3-6l5 6zM11 18l2-6l4 1l2 5z"},
    {"building", "#d9b3a3", "#77402f",
     "M0 0l20 20M10 0l10 10M0 10l10 10M20 0L0 20M10 0L0 10M20 10L10 20"},
    {"wall", "#a9a39a", "#37342f",
     "M0 2.5h20M0 7.5h20M0 12.5h20M0 17.5h20M5 2.5v5M15 7.5v5M5 12.5v5M15 17.5v3M15 0v2.5"},
    /* For the kinds that house rules add. */
    {"spare1", "#ddd0e6", "#694a82", "M0 20L20 0M0 10L10 0M10 20l10-10"},
    {"spare2", "#f3cfcf", "#9a4545", "M2 5h6M5 2v6M12 15h6M15 12v6"},
    {"spare3", "#c9e6e6", "#2f7777", "M3 3h4v4H3zM13 13h4v4h-4z"},
    {"spare4", "#ecdcc8", "#85602f", "M0 2.5h20M0 7.5h20M0 12.5h20M0 17.5h20"},
    {"spare5", "#d5d9ee", "#46508f", "M0 7l5-4l5 4l5-4l5 4M0 17l5-4l5 4l5-4l5 4"},
};

static int style_for(const wpi_sheet *sheet, const char *kind) {
    for (int i = 0; i < NAMED_STYLES; i++) {
        if (strcmp(styles[i].kind, kind) == 0)
            return i;
    }
    int spares_used = 0;
    for (int i = 0; i < sheet->kind_count; i++)
        spares_used += sheet->kinds[i].style >= NAMED_STYLES;
    return NAMED_STYLES + spares_used % SPARE_STYLES;
}

int wpi_note_kind(wpi_sheet *sheet, const wp_data *item) {
    const char *kind = wpi_map_text(item, "kind");
    for (int i = 0; i < sheet->kind_count; i++) {
        if (strcmp(sheet->kinds[i].kind, kind) == 0)
            return i;
    }
    if (sheet->kind_count == WPI_MAX_KINDS)
        return WPI_MAX_KINDS - 1; /* no rule set has more */
    sheet->kinds[sheet->kind_count].kind = kind;
    sheet->kinds[sheet->kind_count].class_name = wpi_map_text(item, "class");
    sheet->kinds[sheet->kind_count].style = style_for(sheet, kind);
    return sheet->kind_count++;
}

wpi_caption wpi_kind_fill(const wpi_sheet *sheet, int kind) {
    return wpi_caption_of("fill=\"url(#warprep-%s)\"", styles[sheet->kinds[kind].style].kind);
}

void wpi_define_patterns(const wpi_sheet *sheet, wpi_buffer *out) {
    bool used[WPI_TERRAIN_STYLES] = {false};
    for (int i = 0; i < sheet->kind_count; i++)
        used[sheet->kinds[i].style] = true;
    wpi_write(out, "<defs>\n");
    for (int i = 0; i < WPI_TERRAIN_STYLES; i++) {
        if (used[i])
            wpi_print(
                out,
                "<pattern id=\"warprep-%s\" width=\"220\" height=\"220\" viewBox=\"0 0 20 20\" "
                "patternUnits=\"userSpaceOnUse\"><path d=\"M-1-1h22v22H-1z\" fill=\"%s\"/>"
                "<path d=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\".8\"/></pattern>\n",
                styles[i].kind, styles[i].ground, styles[i].path, styles[i].ink);
    }
    wpi_write(out, "</defs>\n");
}

static const char *outline_for(const char *class_name) {
    if (strcmp(class_name, "blocking") == 0)
        return "stroke-width=\"32\"";
    if (strcmp(class_name, "difficult") == 0)
        return "stroke-width=\"14\" stroke-dasharray=\"55 30\"";
    if (strcmp(class_name, "hill") == 0)
        return "stroke-width=\"14\" rx=\"110\"";
    return "stroke-width=\"12\"";
}

void wpi_draw_terrain(wpi_sheet *sheet, wpi_frame frame, int kind) {
    wpi_caption paint = wpi_caption_of("%s stroke=\"%s\" %s", wpi_kind_fill(sheet, kind).text,
                                       styles[sheet->kinds[kind].style].ink,
                                       outline_for(sheet->kinds[kind].class_name));
    wpi_svg_rect(sheet->out, frame, paint.text);
}

void wpi_draw_pieces(wpi_sheet *sheet) {
    for (size_t i = 0; i < wp_data_count(sheet->pieces, NULL); i++) {
        const wp_data *piece = wp_data_at(sheet->pieces, i);
        if (!wpi_map_has_position(piece))
            continue;
        wpi_box box = wpi_sheet_box(sheet, piece);
        wpi_svg_open(sheet->out, "piece", wpi_map_text(piece, "id"),
                     wpi_map_name(piece, "kind").text);
        wpi_sheet_turn(sheet, &box);
        wpi_draw_terrain(sheet, wpi_box_frame(&box), wpi_note_kind(sheet, piece));
        wpi_svg_close(sheet->out);
        wpi_svg_close(sheet->out);
    }
}

void wpi_label_pieces(wpi_sheet *sheet) {
    const wpi_font font = {110, false, WPI_CENTRED, WPI_INK};
    for (size_t i = 0; i < wp_data_count(sheet->pieces, NULL); i++) {
        const wp_data *piece = wp_data_at(sheet->pieces, i);
        if (!wpi_map_has_position(piece))
            continue;
        wpi_box box = wpi_sheet_box(sheet, piece);
        wpi_caption name = wpi_map_name(piece, "kind");
        /* A label would hide a piece as thin as a wall. */
        bool is_thin = wpi_min(box.width, box.depth) <= 2 * font.size;
        wpi_svg_open(sheet->out, "label", wpi_map_text(piece, "id"), name.text);
        if (!wpi_map_label(sheet, &box, is_thin ? WPI_BESIDE : WPI_ON_TOP, font, name.text))
            wpi_map_label(sheet, &box, WPI_ANYWHERE, font, name.text);
        wpi_svg_close(sheet->out);
    }
}
