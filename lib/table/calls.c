/* The header's calls for measuring. */
#include "core/error.h"
#include "table/measure.h"
#include "table/table_data.h"

static bool is_on_table(const wp_table *table, int32_t thing) {
    if (thing < WPI_FIRST_PIECE)
        return table->positions[thing].present;
    if (thing >= WPI_FIRST_MARKER)
        return table->layout->markers[thing - WPI_FIRST_MARKER].present;
    const wpi_piece *piece = &table->layout->pieces[thing - WPI_FIRST_PIECE];
    return piece->status == WPI_ON_TABLE && piece->has_position;
}

static wp_status absent(const char *label, wp_error *error) {
    return WPI_FAIL(error, WP_ERROR_ILLEGAL, "measure.absent", "%s has no position on the table",
                    label);
}

/* A unit by its id or name, or a piece or a marker by its id, which has a position. */
static inline wp_status find_thing(const wp_table *table, const char *name, int32_t *thing,
                                   wp_error *error) {
    *thing = wpi_thing_with_id(table, name);
    if (*thing == WPI_NONE)
        WPI_TRY(wpi_find_unit(&table->units, name, thing, error));
    if (is_on_table(table, *thing))
        return WP_OK;
    return absent(*thing < WPI_FIRST_PIECE ? table->units.all[*thing].label : name, error);
}

/* Two different units that have positions. */
static inline wp_status find_pair(const wp_table *table, const char *unit, const char *other,
                                  wpi_placement pair[2], wp_error *error) {
    WPI_NEED(table);
    WPI_NEED(unit);
    WPI_NEED(other);
    for (size_t i = 0; i < 2; i++) {
        int32_t u = 0;
        WPI_TRY(wpi_find_unit(&table->units, i ? other : unit, &u, error));
        if (!table->positions[u].present)
            return absent(table->units.all[u].label, error);
        pair[i] = wpi_standing(table, u);
    }
    if (pair[0].thing != pair[1].thing)
        return WP_OK;
    return WPI_FAIL(error, WP_ERROR_VALUE, "value.repeated", "%s is given twice",
                    table->units.all[pair[0].thing].label);
}

wp_status wp_table_distance(const wp_table *table, const char *from, const char *to, double *inches,
                            wp_error *error) {
    WPI_NEED(table);
    WPI_NEED(from);
    WPI_NEED(to);
    WPI_NEED(inches);
    int32_t things[2] = {0, 0};
    WPI_TRY(find_thing(table, from, &things[0], error));
    WPI_TRY(find_thing(table, to, &things[1], error));
    wpi_box first = wpi_thing_box(table, things[0]);
    wpi_box second = wpi_thing_box(table, things[1]);
    *inches = wpi_unscaled(wpi_distance(&first, &second), WPI_INCH);
    return WP_OK;
}

wp_status wp_table_sight(const wp_table *table, const char *unit, const char *other, int32_t *seen,
                         wp_error *error) {
    WPI_NEED(seen);
    wpi_placement pair[2];
    WPI_TRY(find_pair(table, unit, other, pair, error));
    *seen = wpi_in_sight(table, &pair[0], &pair[1]);
    return WP_OK;
}

wp_status wp_table_measure(const wp_table *table, const char *unit, const char *other,
                           wp_data **measures, wp_error *error) {
    WPI_NEED_RESULT(measures);
    wpi_placement pair[2];
    WPI_TRY(find_pair(table, unit, other, pair, error));
    wpi_face face = wpi_face_stood_off(&pair[0].box, &pair[1].box);
    int32_t hider = wpi_hidden_by(table, &pair[0], &pair[1]);

    wp_data *root = wpi_data_new();
    wpi_put_length(root, "distance", wpi_distance(&pair[0].box, &pair[1].box));
    wpi_put_text(root, "face", wpi_face_names[face]);
    wpi_put_flag(root, "in_front", wpi_in_front(&pair[0].box, &pair[1].box));
    wpi_put_flag(root, "sight", hider == WPI_NONE);
    wpi_put_thing(root, "hidden_by", table, hider);
    if (wpi_find_contact(table, &pair[0], &pair[1].box, face))
        wpi_put_position(wpi_put_object(root, "contact"), &pair[0].box);
    else
        wpi_put_null(root, "contact");
    return wpi_data_finish(root, measures, error);
}

static void put_ground(wp_data *object, const wp_table *table, wpi_point point) {
    wpi_ground ground = wpi_ground_at(table, point);
    wpi_put_thing(object, "piece", table, ground.thing);
    wpi_put_kind(object, table, ground.kind);
}

static void put_first_met(wp_data *object, const wp_table *table, const wpi_slide *slide,
                          const char *thing_key, const char *distance_key) {
    int32_t distance = 0;
    wpi_put_thing(object, thing_key, table, wpi_first_met(table, slide, &distance));
    wpi_put_length(object, distance_key, distance);
}

static void put_path(wp_data *object, const wp_table *table, int32_t u, wpi_point to) {
    wpi_slide slide = {wpi_standing(table, u), to,
                       WPI_MEETS_BLOCKING | WPI_MEETS_ENEMIES | WPI_MEETS_FRIENDS, WPI_NONE};
    wpi_crossing crossing = wpi_ground_crossed(table, wpi_centre(&slide.from.box), to);
    wpi_put_length(object, "length", crossing.length);
    put_first_met(object, table, &slide, "meets", "meets_after");
    slide.meets = WPI_MEETS_BLOCKING | WPI_MEETS_ENEMIES;
    put_first_met(object, table, &slide, "blocked_by", "blocked_after");
    wp_data *ground = wpi_put_object(object, "ground");
    for (int32_t class_id = 0; class_id < WPI_CLASSES; class_id++)
        wpi_put_length(ground, wpi_class_names[class_id], crossing.within[class_id]);
    wpi_put_int(object, "obstacles", crossing.obstacles);
}

static void put_verdict(wp_data *object, const wp_table *table, const wpi_placement *placement) {
    wpi_placing terms = {.zone.bounds = wpi_table_rect(table->layout), .avoid = WPI_UNITS_AVOID};
    wpi_refusal refusal;
    wp_error why;
    bool legal = wpi_check_fits(table, &terms, placement, table->units.all[placement->thing].label,
                                &refusal, &why) == WP_OK;
    wpi_put_flag(object, "legal", legal);
    wpi_put_text(object, "code", legal ? NULL : why.code);
    wpi_put_text(object, "message", legal ? NULL : why.message);
    wpi_put_thing(object, "obstacle", table, refusal.obstacle);
}

static void put_unit_at(wp_data *root, const wp_table *table, int32_t u, wpi_point to,
                        int32_t facing) {
    wpi_placement unit = wpi_standing(table, u);
    if (table->positions[u].present) {
        wpi_put_length(root, "distance", wpi_distance_to_point(&unit.box, to));
        wpi_put_text(root, "face", wpi_face_names[wpi_face_at(&unit.box, to)]);
        put_path(wpi_put_object(root, "path"), table, u, to);
    } else {
        wpi_put_null(root, "distance");
        wpi_put_null(root, "face");
        wpi_put_null(root, "path");
    }
    unit.box = (wpi_box){to.x, to.y, unit.box.width, unit.box.depth, wpi_facing(facing)};
    put_verdict(root, table, &unit);
}

wp_status wp_table_measure_at(const wp_table *table, const char *unit, double x, double y,
                              int32_t facing, wp_data **measures, wp_error *error) {
    WPI_NEED_RESULT(measures);
    WPI_NEED(table);
    wpi_point to = {0, 0};
    int32_t u = 0;
    WPI_TRY(wpi_store_number(x, WPI_COORDINATE, "x", &to.x, error));
    WPI_TRY(wpi_store_number(y, WPI_COORDINATE, "y", &to.y, error));
    if (unit)
        WPI_TRY(wpi_find_unit(&table->units, unit, &u, error));
    if (unit && table->units.all[u].width == 0)
        return WPI_FAIL(error, WP_ERROR_MISSING, "unit.missing",
                        "this view does not give the size of %s", table->units.all[u].label);

    wp_data *root = wpi_data_new();
    put_ground(wpi_put_object(root, "ground"), table, to);
    if (unit)
        put_unit_at(root, table, u, to, facing);
    return wpi_data_finish(root, measures, error);
}
