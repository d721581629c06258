/* A scenario's "field", to and from a tree. */
#include "core/data_expect.h"
#include "core/error.h"
#include "model/field.h"

static const wpi_form side_form = WPI_TAKES_WHOLE(0, 1);
const char *const wpi_layout_names[WPI_ZONE_LAYOUTS] = {"long_edges", "short_edges", "diagonal",
                                                        "corners"};
static const wpi_form layout_form = WPI_TAKES_ONE_OF(wpi_layout_names, WPI_ZONE_LAYOUTS);

static void put_size(wp_data *object, int32_t width, int32_t depth) {
    if (width)
        wpi_put_length(object, "width", width);
    if (depth)
        wpi_put_length(object, "depth", depth);
}

static void put_pieces(wp_data *list, const wp_field *field) {
    for (int32_t i = 0; i < field->piece_count; i++) {
        const wpi_box *box = &field->pieces[i].box;
        wp_data *piece = wpi_put_object(list, NULL);
        wpi_put_text(piece, "kind", field->pieces[i].kind.text);
        wpi_put_length(piece, "x", box->x);
        wpi_put_length(piece, "y", box->y);
        put_size(piece, box->width, box->depth);
        wpi_put_int(piece, "facing", box->facing);
    }
}

static void put_areas(wp_data *list, const wp_field *field) {
    for (int32_t i = 0; i < WPI_AREAS; i++) {
        const char *kind = field->areas[i].kind.text;
        int32_t blocked = field->areas[i].retreat_blocked;
        if (!kind[0] && blocked == WPI_NOT_GIVEN)
            continue;
        wp_data *area = wpi_put_object(list, NULL);
        wpi_put_int(area, "side", i / WPI_SIDE_AREAS);
        wpi_put_text(area, "area", wpi_area_names[i % WPI_SIDE_AREAS]);
        if (kind[0])
            wpi_put_text(area, "kind", kind);
        if (blocked != WPI_NOT_GIVEN)
            wpi_put_flag(area, "retreat_blocked", blocked != 0);
    }
}

static void put_zones(wp_data *list, const wp_field *field) {
    for (size_t zone = 0; zone < 2; zone++) {
        wp_data *corners = wpi_put_list(list, NULL);
        for (int32_t i = 0; i < field->zones[zone].count; i++) {
            wp_data *corner = wpi_put_list(corners, NULL);
            wpi_put_length(corner, NULL, field->zones[zone].corners[i].x);
            wpi_put_length(corner, NULL, field->zones[zone].corners[i].y);
        }
    }
}

static void put_markers(wp_data *list, const wp_field *field) {
    for (int32_t i = 0; i < field->marker_count; i++) {
        wp_data *marker = wpi_put_object(list, NULL);
        wpi_put_length(marker, "x", field->markers[i].x);
        wpi_put_length(marker, "y", field->markers[i].y);
    }
}

void wpi_field_to_data(const wp_field *field, wp_data *object) {
    put_size(object, field->width, field->depth);
    wpi_put_int(object, "south", field->south);
    put_pieces(wpi_put_list(object, "pieces"), field);
    put_areas(wpi_put_list(object, "areas"), field);
    wp_data *allowed = wpi_put_object(object, "allowed");
    for (int32_t i = 0; i < field->allowed_count; i++)
        wpi_put_int(allowed, wpi_key(allowed, field->allowed[i].kind.text), field->allowed[i].most);

    /* Only when they are used, so that the field of an older record hashes as it did. */
    if (field->layout != WPI_LONG_EDGES)
        wpi_put_text(object, "layout", wpi_layout_names[field->layout]);
    if (field->zones[0].count)
        put_zones(wpi_put_list(object, "zones"), field);
    if (field->marker_count)
        put_markers(wpi_put_list(object, "markers"), field);
}

wp_status wp_field_data(const wp_field *field, wp_data **data, wp_error *error) {
    WPI_NEED_RESULT(data);
    WPI_NEED(field);
    wp_data *root = wpi_data_new();
    wpi_field_to_data(field, root);
    return wpi_data_finish(root, data, error);
}

static wp_status take_piece(void *field, const wp_data *piece, wp_error *error) {
    const wp_data *parts[WPI_PIECE_KEYS];
    WPI_TRY(wpi_take_members(piece, "a piece", wpi_piece_keys, WPI_PIECE_KEYS, parts, error));
    return wpi_field_add_piece(field, parts, error);
}

static wp_status take_area(void *context, const wp_data *area, wp_error *error) {
    enum { SIDE, AREA, KIND, BLOCKED, KEYS };
    static const char *const keys[KEYS] = {"side", "area", "kind", "retreat_blocked"};
    static const wpi_form flag = WPI_TAKES(WPI_FORM_FLAG);
    const wp_data *found[KEYS];
    WPI_TRY(wpi_take_members(area, "an area", keys, KEYS, found, error));
    if (!found[SIDE] || !found[AREA])
        return wpi_key_missing(found[SIDE] ? "area" : "side", error);

    int32_t side = 0;
    int32_t number = 0;
    WPI_TRY(wpi_take_child(found[SIDE], &side_form, "side", &side, error));
    WPI_TRY(wpi_under(wpi_expect_kind(found[AREA], WP_DATA_TEXT, "area", error), error, "area"));
    WPI_TRY(wpi_under(wpi_find_area(side, found[AREA]->as.text, &number, error), error, "area"));

    wp_field *field = context;
    wpi_word *kind = &field->areas[number].kind;
    int32_t *blocked = &field->areas[number].retreat_blocked;
    if ((found[KIND] && kind->text[0]) || (found[BLOCKED] && *blocked != WPI_NOT_GIVEN))
        return WPI_FAIL(error, WP_ERROR_VALUE, "value.repeated", "side %d's %s is given twice",
                        (int)side, wpi_area_names[number % WPI_SIDE_AREAS]);
    if (found[KIND])
        WPI_TRY(wpi_under(wpi_take_word(found[KIND], "kind", kind, error), error, "kind"));
    return wpi_take_child(found[BLOCKED], &flag, "retreat_blocked", blocked, error);
}

static wp_status allow_anywhere(void *field, const char *kind, wp_error *error) {
    return wp_field_allow(field, kind, WPI_AREAS, error);
}

static wp_status allow_at_most(wp_field *field, const char *kind, const wp_data *node,
                               wp_error *error) {
    static const wpi_form form = WPI_TAKES_WHOLE(0, WPI_AREAS);
    int32_t most = 0;
    int32_t before = field->allowed_count;
    WPI_TRY(wpi_take_value(node, &form, "the number of areas", &most, error));
    WPI_TRY(wp_field_allow(field, kind, most, error));
    if (field->allowed_count > before)
        return WP_OK;
    return WPI_FAIL(error, WP_ERROR_VALUE, "value.repeated", "\"%s\" is given twice", kind);
}

/* A list of kinds, or an object with the most areas for each. */
static wp_status take_allowed(wp_field *field, const wp_data *allowed, wp_error *error) {
    if (allowed->kind != WP_DATA_OBJECT)
        return wpi_take_items(allowed, "allowed", allow_anywhere, field, error);
    for (size_t i = 0; i < allowed->count; i++) {
        const char *kind = wp_data_key(allowed, i);
        WPI_TRY(wpi_under(allow_at_most(field, kind, wp_data_at(allowed, i), error), error, "%s",
                          kind));
    }
    return WP_OK;
}

/* [x, y], or an object with those keys. */
static wp_status take_point(const wp_data *node, wpi_point *point, wp_error *error) {
    static const char *const keys[] = {"x", "y"};
    static const wpi_form form = WPI_TAKES_SCALED(WPI_INCH, -WPI_LONGEST, WPI_LONGEST);
    const wp_data *found[] = {wp_data_at(node, 0), wp_data_at(node, 1)};
    if (node->kind == WP_DATA_OBJECT)
        WPI_TRY(wpi_take_members(node, "a point", keys, 2, found, error));
    else if (node->kind != WP_DATA_LIST || node->count != 2)
        return WPI_FAIL(error, WP_ERROR_VALUE, "value.type",
                        "a point must be [x, y], or an object with x and y");
    if (!found[0] || !found[1])
        return wpi_key_missing(keys[found[0] != NULL], error);
    WPI_TRY(wpi_take_child(found[0], &form, "x", &point->x, error));
    return wpi_take_child(found[1], &form, "y", &point->y, error);
}

static wp_status take_marker(void *context, const wp_data *marker, wp_error *error) {
    wp_field *field = context;
    if (field->marker_count == WPI_MAX_MARKERS)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.markers", "a field has at most %d markers",
                        WPI_MAX_MARKERS);
    return take_point(marker, &field->markers[field->marker_count++], error);
}

static wp_status take_zone(const wp_data *list, wpi_point *corners, int32_t *count,
                           wp_error *error) {
    WPI_TRY(wpi_expect_kind(list, WP_DATA_LIST, "a zone", error));
    wpi_point first = {0, 0};
    for (uint32_t i = 0; i < list->count; i++) {
        wpi_point corner = {0, 0};
        WPI_TRY(wpi_under(take_point(wp_data_at(list, i), &corner, error), error, "[%d]", (int)i));
        if (i == 0)
            first = corner;
        else if (i + 1 == list->count && corner.x == first.x && corner.y == first.y)
            break; /* many write an outline that comes back to its start */
        if (i == WPI_MAX_ZONE_CORNERS)
            return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.corners", "a zone has at most %d corners",
                            WPI_MAX_ZONE_CORNERS);
        corners[(*count)++] = corner;
    }
    if (*count >= 3)
        return WP_OK;
    return WPI_FAIL(error, WP_ERROR_VALUE, "value.range", "a zone needs at least 3 corners, not %d",
                    (int)*count);
}

static wp_status take_zones(wp_field *field, const wp_data *zones, wp_error *error) {
    WPI_TRY(wpi_expect_kind(zones, WP_DATA_LIST, "zones", error));
    if (zones->count != 2)
        return WPI_FAIL(error, WP_ERROR_VALUE, "value.range",
                        "zones must be two lists of corners, one for each side, not %d",
                        (int)zones->count);
    if (field->layout != WPI_LONG_EDGES)
        return WPI_FAIL(error, WP_ERROR_VALUE, "value.conflict",
                        "a field takes a layout or zones of its own, but not both");
    for (size_t i = 0; i < 2; i++)
        WPI_TRY(wpi_under(
            take_zone(wp_data_at(zones, i), field->zones[i].corners, &field->zones[i].count, error),
            error, "[%d]", (int)i));
    return WP_OK;
}

static wp_status fill(wp_field *field, const wp_data *object, wp_error *error) {
    enum { WIDTH, DEPTH, SOUTH, PIECES, AREAS, ALLOWED, LAYOUT, ZONES, MARKERS, FORMAT, KEYS };
    static const char *const keys[KEYS] = {"width",   "depth",  "south", "pieces",  "areas",
                                           "allowed", "layout", "zones", "markers", "format"};
    const wp_data *found[KEYS];
    WPI_TRY(wpi_take_format(object, "field", error));
    WPI_TRY(wpi_take_members(object, "field", keys, KEYS, found, error));
    WPI_TRY(wpi_take_table_size(found[WIDTH], "width", &field->width, error));
    WPI_TRY(wpi_take_table_size(found[DEPTH], "depth", &field->depth, error));
    WPI_TRY(wpi_take_child(found[SOUTH], &side_form, "south", &field->south, error));
    WPI_TRY(wpi_take_list(found[PIECES], "pieces", take_piece, field, error));
    WPI_TRY(wpi_take_list(found[AREAS], "areas", take_area, field, error));
    WPI_TRY(wpi_take_child(found[LAYOUT], &layout_form, "layout", &field->layout, error));
    if (found[ZONES])
        WPI_TRY(wpi_under(take_zones(field, found[ZONES], error), error, "zones"));
    WPI_TRY(wpi_take_list(found[MARKERS], "markers", take_marker, field, error));
    if (!found[ALLOWED])
        return WP_OK;
    return wpi_under(take_allowed(field, found[ALLOWED], error), error, "allowed");
}

wp_status wpi_field_from_data(const wp_data *object, wp_field **field, wp_error *error) {
    WPI_TRY(wp_field_new(0, 0, field, error));
    wp_status status = fill(*field, object, error);
    if (status != WP_OK) {
        wp_field_free(*field);
        *field = NULL;
    }
    return status;
}

wp_status wp_field_from_data(const wp_data *data, wp_field **field, wp_error *error) {
    WPI_NEED_RESULT(field);
    WPI_NEED(data);
    return wpi_field_from_data(data, field, error);
}
