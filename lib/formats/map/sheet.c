#include "formats/map/sheet.h"

#include <string.h>

const char *wpi_map_text(const wp_data *node, const char *path) {
    const char *text = wp_data_text(node, path);
    return text ? text : "";
}

bool wpi_map_is(const wp_data *node, const char *path, const char *word) {
    return strcmp(wpi_map_text(node, path), word) == 0;
}

bool wpi_map_has(const wp_data *node, const char *key) {
    return wp_data_type(node, key) == WP_DATA_NUMBER;
}

wpi_caption wpi_spaced(const char *key) {
    wpi_caption words = wpi_caption_of("%s", key);
    for (char *at = strchr(words.text, '_'); at; at = strchr(at, '_'))
        *at = ' ';
    return words;
}

wpi_caption wpi_map_words(const wp_data *node, const char *key) {
    return wpi_spaced(wpi_map_text(node, key));
}

int wpi_map_side(const wp_data *node, const char *key) {
    return wpi_child_int(node, key, 0) == 1;
}

wpi_caption wpi_map_name(const wp_data *item, const char *name_key) {
    bool is_key = strcmp(name_key, "kind") == 0;
    return wpi_caption_of("%s %s", wpi_map_text(item, "id"),
                          is_key ? wpi_map_words(item, name_key).text
                                 : wpi_map_text(item, name_key));
}

wpi_caption wpi_map_army(const wpi_sheet *sheet, int side) {
    const char *name = wpi_map_text(sheet->view, side ? "armies[1].name" : "armies[0].name");
    return wpi_caption_of("%s%s%s", side ? "B" : "A", *name ? ": " : "", name);
}

bool wpi_map_has_position(const wp_data *item) {
    return wpi_map_has(item, "x") && wpi_map_has(item, "y");
}

bool wpi_map_is_destroyed(const wp_data *unit) {
    return wpi_map_is(unit, "status", "destroyed");
}

int wpi_sheet_length(const wpi_sheet *sheet, int32_t ticks) {
    return (int)(((int64_t)ticks * sheet->scale + WPI_INCH / 2) / WPI_INCH);
}

static int length_within(const wpi_sheet *sheet, const wp_data *node, const char *key,
                         int32_t most) {
    return wpi_sheet_length(sheet, wpi_clamp(wpi_child_length(node, key), 0, most));
}

wpi_point wpi_sheet_point(const wpi_sheet *sheet, wpi_point point) {
    int east = wpi_sheet_length(sheet, wpi_clamp(point.x, 0, sheet->width));
    int north = wpi_sheet_length(sheet, wpi_clamp(point.y, 0, sheet->depth));
    return (wpi_point){sheet->table.left + east, sheet->table.top + sheet->table.height - north};
}

wpi_frame wpi_sheet_region(const wpi_sheet *sheet, const wp_data *region) {
    int west = length_within(sheet, region, "west", sheet->width);
    int east = length_within(sheet, region, "east", sheet->width);
    int south = length_within(sheet, region, "south", sheet->depth);
    int north = length_within(sheet, region, "north", sheet->depth);
    return (wpi_frame){sheet->table.left + west, sheet->table.top + sheet->table.height - north,
                       wpi_max(east - west, 0), wpi_max(north - south, 0)};
}

wpi_box wpi_sheet_box(const wpi_sheet *sheet, const wp_data *item) {
    enum { LEAST = 30 }; /* so that nothing vanishes on a very large table */
    wpi_point centre = wpi_sheet_point(
        sheet, (wpi_point){wpi_child_length(item, "x"), wpi_child_length(item, "y")});
    return (wpi_box){
        .x = centre.x,
        .y = centre.y,
        .width = wpi_max(length_within(sheet, item, "width", WPI_LONGEST), LEAST),
        .depth = wpi_max(length_within(sheet, item, "depth", WPI_LONGEST), LEAST),
        .facing = wpi_facing(wpi_child_int(item, "facing", 0)),
    };
}

void wpi_sheet_turn(const wpi_sheet *sheet, const wpi_box *box) {
    wpi_print(sheet->out, "<g transform=\"translate(%d %d) rotate(%d)\">\n", box->x, box->y,
              box->facing);
}

static int32_t along(int32_t coordinate, int64_t way, int64_t distance) {
    return coordinate + (int32_t)(way * distance / WPI_ONE);
}

wpi_point wpi_edge_towards(wpi_box base, wpi_point point) {
    wpi_vector way = wpi_way_between(wpi_centre(&base), point);
    if (way.x == 0 && way.y == 0)
        return point;
    base.facing = -base.facing; /* since y runs down the page */
    int64_t distance = wpi_overlap_span(&(wpi_box){.x = base.x, .y = base.y}, way, &base).last;
    return (wpi_point){along(base.x, way.x, distance), along(base.y, way.y, distance)};
}

wpi_frame wpi_box_frame(const wpi_box *box) {
    return (wpi_frame){-box->width / 2, -box->depth / 2, box->width, box->depth};
}
