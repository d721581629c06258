/* Markers, and the signs between units that are fighting. */
#include <stdlib.h>

#include "formats/map/parts.h"

enum { MARKER_RADIUS = 95, MELEE_RADIUS = 62 };

void wpi_draw_marker(wpi_sheet *sheet, wpi_point at, const char *id) {
    wpi_print(sheet->out,
              "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"#ffd84d\" stroke=\"" WPI_INK
              "\" stroke-width=\"18\"/>\n",
              (int)at.x, (int)at.y, MARKER_RADIUS);
    wpi_svg_text(sheet->out, (wpi_font){80, true, WPI_CENTRED, WPI_INK}, at.x, at.y,
                 2 * MARKER_RADIUS, id);
}

void wpi_draw_holder(wpi_sheet *sheet, wpi_point at, int side) {
    wpi_print(sheet->out,
              "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"%s\" stroke=\"%s\" "
              "stroke-width=\"14\"/>\n",
              (int)at.x, (int)at.y, MARKER_RADIUS + 40, wpi_liveries[side].fill,
              wpi_liveries[side].line);
}

void wpi_draw_markers(wpi_sheet *sheet) {
    for (size_t i = 0; i < wp_data_count(sheet->markers, NULL); i++) {
        const wp_data *marker = wp_data_at(sheet->markers, i);
        if (!wpi_map_has_position(marker))
            continue;
        const char *id = wpi_map_text(marker, "id");
        wpi_box box = wpi_sheet_box(sheet, marker);
        sheet->shows_markers = true;
        wpi_svg_open(sheet->out, "marker", id, wpi_caption_of("%s marker", id).text);
        const wp_data *holders = wp_data_get(sheet->view, "victory.holders");
        if (wp_data_type(wpi_child(holders, id), NULL) == WP_DATA_NUMBER) {
            sheet->shows_holders = true;
            wpi_draw_holder(sheet, wpi_centre(&box), wpi_map_side(holders, id));
        }
        wpi_draw_marker(sheet, wpi_centre(&box), id);
        wpi_svg_close(sheet->out);
        wpi_take_box(sheet, &(wpi_box){box.x, box.y, 2 * MARKER_RADIUS, 2 * MARKER_RADIUS, 0});
    }
}

bool wpi_is_under_marker(const wpi_sheet *sheet, const wpi_box *base) {
    for (size_t i = 0; i < wp_data_count(sheet->markers, NULL); i++) {
        wpi_box marker = wpi_sheet_box(sheet, wp_data_at(sheet->markers, i));
        if (wpi_map_has_position(wp_data_at(sheet->markers, i)) &&
            abs(marker.x - base->x) < 2 * MARKER_RADIUS &&
            abs(marker.y - base->y) < 2 * MARKER_RADIUS)
            return true;
    }
    return false;
}

void wpi_draw_swords(wpi_sheet *sheet, wpi_point at) {
    wpi_print(sheet->out,
              "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"" WPI_INK "\" stroke=\"#fff\" "
              "stroke-width=\"10\"/>\n"
              "<path d=\"M%d %dm-32 32l64-64m0 64l-64-64m0 40l24 24m16 0l24-24\" fill=\"none\" "
              "stroke=\"#fff\" stroke-width=\"11\"/>\n",
              (int)at.x, (int)at.y, MELEE_RADIUS, (int)at.x, (int)at.y);
}

/* The gap between two units that are fighting. */
typedef struct {
    const wp_data *charger, *target;
    wpi_point from, to;
} gap;

static bool find_gap(const wpi_sheet *sheet, size_t index, gap *found) {
    const wp_data *melee = wp_data_at(sheet->melees, index);
    found->charger = wpi_find_id(sheet->units, wpi_map_text(melee, "charger"));
    found->target = wpi_find_id(sheet->units, wpi_map_text(melee, "target"));
    wpi_box bases[2] = {wpi_sheet_box(sheet, found->charger), wpi_sheet_box(sheet, found->target)};
    found->from = wpi_edge_towards(bases[0], wpi_centre(&bases[1]));
    found->to = wpi_edge_towards(bases[1], wpi_centre(&bases[0]));
    return wpi_map_has_position(found->charger) && wpi_map_has_position(found->target);
}

void wpi_draw_melee_lines(wpi_sheet *sheet) {
    for (size_t i = 0; i < wp_data_count(sheet->melees, NULL); i++) {
        gap line;
        if (find_gap(sheet, i, &line))
            wpi_svg_line(sheet->out, line.from.x, line.from.y, line.to.x, line.to.y,
                         "stroke=\"" WPI_INK "\" stroke-width=\"16\"");
    }
}

void wpi_draw_melees(wpi_sheet *sheet) {
    for (size_t i = 0; i < wp_data_count(sheet->melees, NULL); i++) {
        gap line;
        if (!find_gap(sheet, i, &line))
            continue;
        wpi_point middle = {(line.from.x + line.to.x) / 2, (line.from.y + line.to.y) / 2};
        wpi_caption title = wpi_caption_of("%s against %s", wpi_map_name(line.charger, "name").text,
                                           wpi_map_name(line.target, "name").text);
        sheet->shows_melees = true;
        wpi_svg_open(sheet->out, "melee", wpi_map_text(line.charger, "id"), title.text);
        wpi_draw_swords(sheet, middle);
        wpi_svg_close(sheet->out);
        wpi_take_box(sheet, &(wpi_box){middle.x, middle.y, 2 * MELEE_RADIUS, 2 * MELEE_RADIUS, 0});
    }
}
