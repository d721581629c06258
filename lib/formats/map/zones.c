/* Deployment zones. */
#include "formats/map/parts.h"
#include "table/table_data.h"

const char wpi_zone_paint[] = "fill=\"#6b6250\" fill-opacity=\".07\" stroke=\"#6b6250\" "
                              "stroke-width=\"14\" stroke-dasharray=\"130 70\"";

static const wp_data *zone_of(const wpi_sheet *sheet, int side) {
    return wp_data_at(wpi_child(sheet->view, "zones"), (size_t)side);
}

static bool is_drawn(const wpi_sheet *sheet, int side) {
    wpi_frame frame = wpi_sheet_region(sheet, zone_of(sheet, side));
    return frame.width > 0 && frame.height > 0;
}

bool wpi_zone_is_apart(const wpi_sheet *sheet, int side) {
    wpi_zone zone = wpi_zone_from_data(zone_of(sheet, side));
    bool on_south = zone.bounds.south <= 0;
    bool on_north = zone.bounds.north >= sheet->depth;
    bool is_band =
        zone.corner_count == 0 && on_south != on_north && on_south == (side == sheet->south);
    return is_drawn(sheet, side) && !is_band;
}

static void draw_outline(wpi_sheet *sheet, const wpi_zone *zone) {
    wpi_write(sheet->out, "<path d=\"");
    for (int32_t i = 0; i < zone->corner_count; i++) {
        wpi_point corner = wpi_sheet_point(sheet, zone->corners[i]);
        wpi_print(sheet->out, "%c%d %d", i ? 'L' : 'M', (int)corner.x, (int)corner.y);
    }
    wpi_print(sheet->out, "z\" %s/>\n", wpi_zone_paint);
}

void wpi_draw_zones(wpi_sheet *sheet) {
    for (int side = 0; side < 2; side++) {
        if (!is_drawn(sheet, side))
            continue;
        sheet->shows_zones = true;
        wpi_zone zone = wpi_zone_from_data(zone_of(sheet, side));
        wpi_svg_open(sheet->out, "zone", side ? "B" : "A", "Deployment zone");
        if (zone.corner_count)
            draw_outline(sheet, &zone);
        else
            wpi_svg_rect(sheet->out, wpi_sheet_region(sheet, zone_of(sheet, side)), wpi_zone_paint);
        wpi_svg_close(sheet->out);
    }
}

/* In the zone's middle, or else in the first place with room on the way to a corner. */
static void label_zone(wpi_sheet *sheet, int side) {
    wpi_zone zone = wpi_zone_from_data(zone_of(sheet, side));
    wpi_point corners[WPI_MAX_ZONE_CORNERS];
    int32_t count = wpi_zone_outline(&zone, corners);
    wpi_point middle = {0, 0};
    for (int32_t i = 0; i < count; i++)
        middle = (wpi_point){middle.x + corners[i].x / count, middle.y + corners[i].y / count};

    wpi_font font = {140, true, WPI_CENTRED, wpi_liveries[side].line};
    wpi_caption name = wpi_caption_of("Zone of %s", wpi_map_army(sheet, side).text);
    int width = wpi_text_width(name.text, font) + 100;
    for (int32_t i = 0; i < 6 * count; i++) {
        wpi_point corner = corners[i % count];
        int32_t sevenths = i / count;
        wpi_point at =
            wpi_sheet_point(sheet, (wpi_point){middle.x + (corner.x - middle.x) * sevenths / 7,
                                               middle.y + (corner.y - middle.y) * sevenths / 7});
        if (wpi_is_free(sheet,
                        (wpi_frame){at.x - width / 2, at.y - font.size, width, 2 * font.size}) &&
            wpi_map_label(sheet, &(wpi_box){.x = at.x, .y = at.y}, WPI_ON_TOP, font, name.text))
            return;
    }
}

void wpi_label_zones(wpi_sheet *sheet) {
    for (int side = 0; side < 2; side++) {
        if (wpi_zone_is_apart(sheet, side))
            label_zone(sheet, side);
    }
}
