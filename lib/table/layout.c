#include "table/layout.h"

#include <stdlib.h>
#include <string.h>

#include "core/error.h"

wpi_phrase wpi_exact_inches(int32_t ticks) {
    int32_t places = 2;
    for (int64_t scale = 100; places < 4; places++, scale *= 10) {
        int64_t typed = (2 * llabs(ticks) * scale + WPI_INCH) / (2 * (int64_t)WPI_INCH);
        if (2 * llabs(typed * WPI_INCH - llabs(ticks) * scale) < scale)
            break;
    }
    return wpi_decimal(ticks, WPI_INCH, places);
}

const char *wpi_kind_name(const wp_rules *rules, int32_t kind) {
    return kind == WPI_OPEN ? "open" : rules->kinds[kind].name.text;
}

/* As wpi_find_kind(), but "open" will do. */
static wp_status find_area_kind(const wp_rules *rules, const char *name, int32_t *kind,
                                wp_error *error) {
    *kind = WPI_OPEN;
    return strcmp(name, "open") == 0 ? WP_OK : wpi_find_kind(rules, name, kind, error);
}

static wp_status take_limits(const wp_field *field, const wp_rules *rules, wpi_layout *layout,
                             wp_error *error) {
    for (int32_t area = 0; area < WPI_AREAS; area++) {
        const char *name = field->areas[area].kind.text;
        layout->areas[area].retreat_blocked = field->areas[area].retreat_blocked;
        layout->areas[area].kind = WPI_NO_KIND;
        if (name[0])
            WPI_TRY(wpi_under(find_area_kind(rules, name, &layout->areas[area].kind, error), error,
                              "areas"));
    }
    memset(layout->most, field->allowed_count == 0 ? WPI_AREAS : 0, sizeof layout->most);
    for (int32_t i = 0; i < field->allowed_count; i++) {
        const char *name = field->allowed[i].kind.text;
        int32_t kind = 0;
        WPI_TRY(wpi_under(find_area_kind(rules, name, &kind, error), error, "allowed.%s", name));
        layout->most[kind] = (uint8_t)field->allowed[i].most;
    }
    return WP_OK;
}

/* The host's pieces may overlap, as a wood on a hill does, but each must be on the table. */
static wp_status take_piece(const wp_field *field, const wp_rules *rules, int32_t index,
                            wpi_layout *layout, wp_error *error) {
    int32_t kind = 0;
    WPI_TRY(wpi_under(wpi_find_kind(rules, field->pieces[index].kind.text, &kind, error), error,
                      "kind"));
    wpi_box box = field->pieces[index].box;
    box.width = box.width ? box.width : rules->kinds[kind].width;
    box.depth = box.depth ? box.depth : rules->kinds[kind].depth;
    box.facing = wpi_facing(box.facing);

    wpi_rect whole = wpi_table_rect(layout);
    if (!wpi_box_inside(&box, &whole))
        return WPI_FAIL(error, WP_ERROR_ILLEGAL, "place.outside",
                        "the %s at %s, %s is not wholly on the table, which is %s by %s inches",
                        wpi_kind_name(rules, kind), wpi_exact_inches(box.x).text,
                        wpi_exact_inches(box.y).text, wpi_exact_inches(layout->width).text,
                        wpi_exact_inches(layout->depth).text);
    layout->pieces[layout->piece_count++] =
        (wpi_piece){box, (int16_t)kind, WP_NOBODY, WPI_ON_TABLE, true, (uint8_t)index};
    layout->placed[layout->placed_count++] = (uint8_t)index;
    return WP_OK;
}

/* The first zone of each named layout, in 20ths of the table. The second is half a turn from it. */
static const struct {
    int32_t count;
    wpi_point corners[5];
} named_zones[WPI_ZONE_LAYOUTS] = {
    [WPI_SHORT_EDGES] = {4, {{0, 0}, {5, 0}, {5, 20}, {0, 20}}},
    [WPI_DIAGONAL] = {3, {{0, 0}, {14, 0}, {0, 14}}},
    [WPI_CORNERS] = {5, {{0, 0}, {10, 0}, {10, 4}, {4, 10}, {0, 10}}},
};

static wp_status need_on_table(const wpi_layout *layout, wpi_point point, const char *what,
                               wp_error *error) {
    if (point.x >= 0 && point.x <= layout->width && point.y >= 0 && point.y <= layout->depth)
        return WP_OK;
    return WPI_FAIL(error, WP_ERROR_ILLEGAL, "place.outside",
                    "the %s at %s, %s is not on the table, which is %s by %s inches", what,
                    wpi_exact_inches(point.x).text, wpi_exact_inches(point.y).text,
                    wpi_exact_inches(layout->width).text, wpi_exact_inches(layout->depth).text);
}

static wp_status take_zone(const wp_field *field, int32_t index, wpi_layout *layout,
                           wp_error *error) {
    wpi_point corners[WPI_MAX_ZONE_CORNERS];
    memcpy(corners, field->zones[index].corners, sizeof corners);
    int32_t count = wpi_max(field->zones[index].count, named_zones[field->layout].count);
    for (int32_t i = 0; i < named_zones[field->layout].count; i++) {
        wpi_point share = named_zones[field->layout].corners[i];
        wpi_point at = {layout->width * share.x / 20, layout->depth * share.y / 20};
        corners[i] = index ? (wpi_point){layout->width - at.x, layout->depth - at.y} : at;
    }
    for (int32_t i = 0; i < count; i++)
        WPI_TRY(
            wpi_under(need_on_table(layout, corners[i], "corner", error), error, "[%d]", (int)i));
    if (wpi_make_zone(corners, count, &layout->zones[index]))
        return WP_OK;
    return WPI_FAIL(error, WP_ERROR_VALUE, "zone.shape",
                    "a zone's corners must go once round a convex shape, with no dent or crossing");
}

static wp_status take_zones(const wp_field *field, wpi_layout *layout, wp_error *error) {
    layout->own_zones = field->layout != WPI_LONG_EDGES || field->zones[0].count > 0;
    if (!layout->own_zones)
        return WP_OK;
    for (int32_t i = 0; i < 2; i++)
        WPI_TRY(wpi_under(take_zone(field, i, layout, error), error, "[%d]", (int)i));

    /* The armies face each other across the widest gap between the zones. */
    int32_t facings[2] = {0, 0};
    int64_t first = wpi_zone_gap(&layout->zones[0], &layout->zones[1], &facings[0]);
    int64_t second = wpi_zone_gap(&layout->zones[1], &layout->zones[0], &facings[1]);
    if (first < 0 && second < 0)
        return WPI_FAIL(error, WP_ERROR_ILLEGAL, "place.overlap", "the two zones overlap");
    layout->forwards[0] = first >= second ? facings[0] : wpi_facing(facings[1] + 180);
    layout->forwards[1] = wpi_facing(layout->forwards[0] + 180);
    return WP_OK;
}

static wp_status take_markers(const wp_field *field, wpi_layout *layout, wp_error *error) {
    for (int32_t i = 0; i < field->marker_count; i++) {
        WPI_TRY(wpi_under(need_on_table(layout, field->markers[i], "marker", error), error,
                          "markers[%d]", (int)i));
        layout->markers[i].at = field->markers[i];
        layout->markers[i].present = true;
    }
    layout->marker_count = field->marker_count;
    layout->fixed_markers = field->marker_count > 0;
    return WP_OK;
}

/* The first tick at or past a share of a length, so that a point on a boundary is north or east of
 * it. */
static int32_t boundary(int32_t length, int32_t parts, int32_t whole) {
    return (int32_t)(((int64_t)length * parts + whole - 1) / whole);
}

wp_status wpi_layout_from_field(const wp_field *field, const wp_rules *rules, wpi_layout *layout,
                                wp_error *error) {
    memset(layout, 0, sizeof *layout);
    layout->width = field->width ? field->width : rules->table.width;
    layout->depth = field->depth ? field->depth : rules->table.depth;
    layout->south = field->south;
    int32_t share = rules->table.reserve_share; /* of a half, so in 200ths of the whole */
    layout->rears[0] = boundary(layout->depth, share, 200);
    layout->rears[1] = boundary(layout->depth, 200 - share, 200);
    for (int32_t i = 0; i < field->piece_count; i++)
        WPI_TRY(wpi_under(take_piece(field, rules, i, layout, error), error, "pieces[%d]", (int)i));
    WPI_TRY(wpi_under(take_zones(field, layout, error), error, "zones"));
    WPI_TRY(take_markers(field, layout, error));
    return take_limits(field, rules, layout, error);
}

wpi_rect wpi_table_rect(const wpi_layout *layout) {
    return (wpi_rect){0, 0, layout->width, layout->depth};
}

wpi_rect wpi_edge_strip(const wpi_layout *layout, int32_t side, int32_t depth, int32_t gap) {
    int32_t south = side == layout->south ? 0 : layout->depth - depth;
    return (wpi_rect){gap, south, layout->width - gap, south + depth};
}

wpi_zone wpi_side_zone(const wpi_layout *layout, int32_t side, int32_t depth, int32_t gap) {
    if (layout->own_zones)
        return layout->zones[side != layout->south];
    return (wpi_zone){.bounds = wpi_edge_strip(layout, side, depth, gap)};
}

bool wpi_has_own_zones(const wpi_layout *layout) {
    return layout->own_zones;
}

int32_t wpi_forward(const wpi_layout *layout, int32_t side) {
    if (layout->own_zones)
        return layout->forwards[side != layout->south];
    return side == layout->south ? 0 : 180;
}

wpi_rect wpi_area_bounds(const wpi_layout *layout, int32_t area) {
    bool south = area / WPI_SIDE_AREAS == layout->south;
    int32_t part = area % WPI_SIDE_AREAS;
    int32_t rear = layout->rears[!south];
    if (part == WPI_RESERVE)
        return (wpi_rect){0, south ? 0 : rear, layout->width, south ? rear : layout->depth};

    int32_t middle = boundary(layout->depth, 1, 2);
    int32_t column = south ? part : WPI_RIGHT - part; /* from the west */
    return (wpi_rect){boundary(layout->width, column, 3), south ? rear : middle,
                      boundary(layout->width, column + 1, 3), south ? middle : rear};
}

int32_t wpi_area_holding(const wpi_layout *layout, wpi_point point) {
    int32_t x = wpi_clamp(point.x, 0, layout->width - 1);
    int32_t y = wpi_clamp(point.y, 0, layout->depth - 1);
    int32_t area = 0;
    for (; area < WPI_AREAS - 1; area++) {
        wpi_rect rect = wpi_area_bounds(layout, area);
        if (x >= rect.west && x < rect.east && y >= rect.south && y < rect.north)
            break;
    }
    return area;
}

int32_t wpi_area_kind(const wpi_layout *layout, const wp_rules *rules, int32_t area) {
    if (layout->areas[area].kind != WPI_NO_KIND)
        return layout->areas[area].kind;

    wpi_rect rect = wpi_area_bounds(layout, area);
    int64_t cover[WPI_MAX_KINDS] = {0};
    for (int32_t i = 0; i < layout->piece_count; i++) {
        const wpi_piece *piece = &layout->pieces[i];
        if (piece->status == WPI_ON_TABLE && piece->has_position)
            cover[piece->kind] += wpi_area_inside(&piece->box, &rect);
    }

    /* In the order placed, so that a tie goes to the kind that was placed first. */
    int32_t best = WPI_OPEN;
    int64_t most = 0;
    for (int32_t i = 0; i < layout->placed_count; i++) {
        const wpi_piece *piece = &layout->pieces[layout->placed[i]];
        if (piece->status == WPI_ON_TABLE && cover[piece->kind] > most) {
            best = piece->kind;
            most = cover[best];
        }
    }
    int64_t whole = (int64_t)(rect.east - rect.west) * (rect.north - rect.south);
    return most * 100 >= whole * rules->table.cover_share ? best : WPI_OPEN;
}

bool wpi_retreat_blocked(const wpi_layout *layout, const wp_rules *rules, int32_t area) {
    if (layout->areas[area].retreat_blocked != WPI_NOT_GIVEN)
        return layout->areas[area].retreat_blocked != 0;
    int32_t kind = wpi_area_kind(layout, rules, area);
    return kind != WPI_OPEN && rules->kinds[kind].blocks_retreat != 0;
}
