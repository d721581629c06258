#include "table/table_data.h"

#include <string.h>

void wpi_put_rect(wp_data *object, const wpi_rect *rect) {
    wpi_put_length(object, "west", rect->west);
    wpi_put_length(object, "south", rect->south);
    wpi_put_length(object, "east", rect->east);
    wpi_put_length(object, "north", rect->north);
}

void wpi_put_zone(wp_data *object, const wpi_zone *zone) {
    wpi_point corners[WPI_MAX_ZONE_CORNERS];
    int32_t count = wpi_zone_outline(zone, corners);
    wpi_put_rect(object, &zone->bounds);
    wp_data *outline = wpi_put_list(object, "outline");
    for (int32_t i = 0; i < count; i++) {
        wp_data *corner = wpi_put_list(outline, NULL);
        wpi_put_length(corner, NULL, corners[i].x);
        wpi_put_length(corner, NULL, corners[i].y);
    }
}

wpi_zone wpi_zone_from_data(const wp_data *object) {
    const wp_data *outline = wpi_child(object, "outline");
    size_t count = wp_data_count(outline, NULL);
    if (count >= 3 && count <= WPI_MAX_ZONE_CORNERS) {
        wpi_point corners[WPI_MAX_ZONE_CORNERS];
        for (size_t i = 0; i < count; i++) {
            const wp_data *pair = wp_data_at(outline, i);
            corners[i] =
                (wpi_point){wpi_length_of(wp_data_at(pair, 0)), wpi_length_of(wp_data_at(pair, 1))};
        }
        wpi_zone zone;
        if (wpi_make_zone(corners, (int32_t)count, &zone) && zone.corner_count)
            return zone;
    }
    return (wpi_zone){
        .bounds = {wpi_child_length(object, "west"), wpi_child_length(object, "south"),
                   wpi_child_length(object, "east"), wpi_child_length(object, "north")}};
}

void wpi_put_position(wp_data *object, const wpi_box *box) {
    wpi_put_length(object, "x", box->x);
    wpi_put_length(object, "y", box->y);
    wpi_put_int(object, "facing", box->facing);
}

wpi_box wpi_box_from_data(const wp_data *object) {
    return (wpi_box){wpi_child_length(object, "x"), wpi_child_length(object, "y"),
                     wpi_max(wpi_child_length(object, "width"), 0),
                     wpi_max(wpi_child_length(object, "depth"), 0),
                     wpi_facing(wpi_child_int(object, "facing", 0))};
}

void wpi_put_area(wp_data *object, int32_t area) {
    bool known = area != WPI_NONE;
    wpi_put_text(object, "area", known ? wpi_area_names[area % WPI_SIDE_AREAS] : NULL);
    wpi_put_side(object, "area_side", known ? area / WPI_SIDE_AREAS : WP_NOBODY);
}

void wpi_put_placing(wp_data *prompt, const wpi_placing *terms) {
    wpi_put_flag(prompt, "positions", terms->positions);
    wpi_put_zone(wpi_put_object(prompt, "zone"), &terms->zone);
    wpi_put_int(prompt, "facing", terms->facing);
    wp_data *avoid = wpi_put_list(prompt, "avoid");
    for (unsigned bit = 0; bit < WPI_AVOIDS; bit++) {
        if (terms->avoid >> bit & 1)
            wpi_put_text(avoid, NULL, wpi_avoid_names[bit]);
    }
    wpi_put_length(prompt, "grid", terms->grid);
    wpi_put_flag(prompt, "on_edge", terms->on_edge);
    wpi_put_flag(prompt, "may_pass", terms->may_pass);
}

wpi_placing wpi_placing_from_data(const wp_data *prompt) {
    wpi_placing terms = {.zone = wpi_zone_from_data(wpi_child(prompt, "zone")),
                         .facing = wpi_facing(wpi_child_int(prompt, "facing", 0)),
                         .grid = wpi_child_length(prompt, "grid"),
                         .positions = wpi_child_flag(prompt, "positions"),
                         .on_edge = wpi_child_flag(prompt, "on_edge"),
                         .may_pass = wpi_child_flag(prompt, "may_pass")};
    const wp_data *avoid = wpi_child(prompt, "avoid");
    for (size_t i = 0; i < wp_data_count(avoid, NULL); i++) {
        const char *name = wp_data_text(wp_data_at(avoid, i), NULL);
        for (unsigned bit = 0; name && bit < WPI_AVOIDS; bit++)
            terms.avoid |= (unsigned)(strcmp(name, wpi_avoid_names[bit]) == 0) << bit;
    }
    return terms;
}

void wpi_put_thing(wp_data *object, const char *key, const wp_table *table, int32_t thing) {
    if (thing == WPI_NONE)
        wpi_put_null(object, key);
    else
        wpi_put_text(object, key, wpi_thing_id(table, thing).text);
}

void wpi_put_refusal(wp_data *object, const wp_table *table, const wpi_refusal *refusal) {
    wpi_put_thing(object, "obstacle", table, refusal->obstacle);
    if (refusal->scale) {
        wpi_put_scaled(object, "measure", refusal->measure, refusal->scale);
        wpi_put_scaled(object, "limit", refusal->limit, refusal->scale);
    } else {
        wpi_put_null(object, "measure");
        wpi_put_null(object, "limit");
    }
}

void wpi_put_kind(wp_data *object, const wp_table *table, int32_t kind) {
    bool open = kind == WPI_OPEN;
    wpi_put_text(object, "kind", open ? "open" : table->kinds[kind].name.text);
    wpi_put_text(object, "class", open ? NULL : wpi_class_names[table->kinds[kind].class_id]);
}

static void put_areas(wp_data *list, const wp_table *table, const wp_rules *rules) {
    const wpi_layout *layout = table->layout;
    for (int32_t area = 0; area < WPI_AREAS; area++) {
        wpi_rect rect = wpi_area_bounds(layout, area);
        wp_data *object = wpi_put_object(list, NULL);
        wpi_put_int(object, "side", area / WPI_SIDE_AREAS);
        wpi_put_text(object, "area", wpi_area_names[area % WPI_SIDE_AREAS]);
        wpi_put_kind(object, table, wpi_area_kind(layout, rules, area));
        wpi_put_flag(object, "retreat_blocked", wpi_retreat_blocked(layout, rules, area));
        wpi_put_rect(object, &rect);
        wpi_put_flag(object, "given", layout->areas[area].kind != WPI_NO_KIND);
    }
}

static void put_pieces(wp_data *list, const wp_table *table) {
    const wpi_layout *layout = table->layout;
    for (int32_t i = 0; i < layout->placed_count; i++) {
        const wpi_piece *piece = &layout->pieces[layout->placed[i]];
        if (piece->status != WPI_ON_TABLE)
            continue;
        wp_data *object = wpi_put_object(list, NULL);
        wpi_put_thing(object, "id", table, WPI_FIRST_PIECE + layout->placed[i]);
        wpi_put_kind(object, table, piece->kind);
        wpi_put_side(object, "side", piece->owner);
        if (piece->has_position)
            wpi_put_position(object, &piece->box);
        wpi_put_length(object, "width", piece->box.width);
        wpi_put_length(object, "depth", piece->box.depth);
        wpi_put_flag(object, "hides", table->kinds[piece->kind].hides != 0);
    }
}

static void put_markers(wp_data *list, const wp_table *table) {
    for (int32_t i = 0; i < table->layout->marker_count; i++) {
        const wpi_marker *marker = &table->layout->markers[i];
        if (!marker->present)
            continue;
        wp_data *object = wpi_put_object(list, NULL);
        wpi_put_thing(object, "id", table, WPI_FIRST_MARKER + i);
        wpi_put_length(object, "x", marker->at.x);
        wpi_put_length(object, "y", marker->at.y);
    }
}

void wpi_put_layout(wp_data *view, const wp_table *table, const wp_rules *rules) {
    wp_data *size = wpi_put_object(view, "table");
    wpi_put_length(size, "width", table->layout->width);
    wpi_put_length(size, "depth", table->layout->depth);
    wp_data *edges = wpi_put_list(view, "edges");
    for (int32_t side = 0; side < 2; side++)
        wpi_put_text(edges, NULL, side == table->layout->south ? "south" : "north");
    put_areas(wpi_put_list(view, "areas"), table, rules);
    put_pieces(wpi_put_list(view, "pieces"), table);
    put_markers(wpi_put_list(view, "markers"), table);
}
