#include "host/terms.h"

#include <string.h>

#include "core/data_expect.h"
#include "engine/units.h"
#include "host/state.h"
#include "table/table_data.h"

enum { MOST_ENTRIES = 1000 }; /* in a list of choices or of items */

/* Writes one entry, whose id has been checked, into an object that has that id. */
typedef wp_status (*entry_reader)(const wpi_play *play, const wp_data *entry, wp_data *object,
                                  wp_error *error);

/* An entry is an object, or just its id. */
static wp_status read_entry(const wpi_play *play, const wp_data *entry, entry_reader read,
                            wp_data *list, wp_error *error) {
    wpi_member member = {"id", entry};
    wp_data plain = {.kind = WP_DATA_OBJECT, .count = 1, .as.parent.members = &member};
    const char *id = NULL;
    entry = entry->kind == WP_DATA_TEXT ? &plain : entry;
    WPI_TRY(wpi_expect_kind(entry, WP_DATA_OBJECT, "a choice or an item", error));
    WPI_TRY(wpi_expect_host_name(entry, "id", &id, error));
    if (wpi_find_id(list, id))
        return WPI_FAIL(error, WP_ERROR_VALUE, "value.repeated", "\"%s\" is given twice", id);
    int32_t u = wpi_unit_with_id(&play->table.units, id);
    const char *label = u == WPI_NONE ? id : wpi_info_of(play, u)->name;
    WPI_TRY(wpi_expect_text(entry, "label", WPI_OPTIONAL, &label, error));

    wp_data *object = wpi_put_object(list, NULL);
    wpi_put_text(object, "id", id);
    wpi_put_text(object, "label", label);
    wpi_put_copy(object, "data", wpi_child(entry, "data"));
    return object ? read(play, entry, object, error) : WPI_NO_MEMORY(error);
}

static wp_status read_list(const wpi_play *play, const wp_data *from, const char *key,
                           entry_reader read, wp_data *to, wp_error *error) {
    const wp_data *entries = NULL;
    WPI_TRY(wpi_expect_child(from, key, WP_DATA_LIST, WPI_REQUIRED, &entries, error));
    if (entries->count == 0 || entries->count > MOST_ENTRIES)
        return wpi_under(WPI_FAIL(error, WP_ERROR_VALUE, "value.range",
                                  "there must be 1 to %d %s, not %u", MOST_ENTRIES, key,
                                  (unsigned)entries->count),
                         error, "%s", key);
    wp_data *list = wpi_put_list(to, key);
    for (size_t i = 0; i < entries->count; i++)
        WPI_TRY(wpi_under(read_entry(play, wp_data_at(entries, i), read, list, error), error,
                          "%s[%u]", key, (unsigned)i));
    return WP_OK;
}

static wp_status read_choice(const wpi_play *play, const wp_data *entry, wp_data *object,
                             wp_error *error) {
    static const char *const keys[] = {"id", "label", "data"};
    (void)play, (void)object;
    return wpi_expect_keys(entry, "a choice", keys, WPI_COUNT(keys), error);
}

static wp_status read_assigned(const wpi_play *play, const wp_data *entry, wp_data *object,
                               wp_error *error) {
    static const char *const keys[] = {"id", "label", "data", "choices", "default"};
    const char *usual = NULL;
    WPI_TRY(wpi_expect_keys(entry, "an item", keys, WPI_COUNT(keys), error));
    WPI_TRY(read_list(play, entry, "choices", read_choice, object, error));
    WPI_TRY(wpi_expect_text(entry, "default", WPI_OPTIONAL, &usual, error));
    if (usual && !object->as.parent.arena->failed &&
        !wpi_find_id(wpi_child(object, "choices"), usual))
        return wpi_under(WPI_FAIL(error, WP_ERROR_VALUE, "value.unknown",
                                  "\"%s\" is not among the item's choices", usual),
                         error, "default");
    wpi_put_copy(object, "default", usual ? wpi_child(entry, "default") : NULL);
    return WP_OK;
}

/* A unit's id brings its size, and where it stands. */
static wp_status read_placed(const wpi_play *play, const wp_data *entry, wp_data *object,
                             wp_error *error) {
    static const char *const keys[] = {"id", "label", "data", "width", "depth", "reach", "flies"};
    int32_t u = wpi_unit_with_id(&play->table.units, wp_data_text(entry, "id"));
    wpi_box box = u == WPI_NONE ? (wpi_box){0} : *wpi_unit_box(play, u);
    bool stands = u != WPI_NONE && play->table.positions[u].present;
    int32_t reach = WPI_NONE;
    bool flies = false;
    WPI_TRY(wpi_expect_keys(entry, "an item", keys, WPI_COUNT(keys), error));
    WPI_TRY(wpi_expect_number(entry, "width", WPI_OPTIONAL, WPI_LENGTH, &box.width, error));
    WPI_TRY(wpi_expect_number(entry, "depth", WPI_OPTIONAL, WPI_LENGTH, &box.depth, error));
    WPI_TRY(wpi_expect_number(entry, "reach", WPI_OPTIONAL, WPI_LENGTH, &reach, error));
    WPI_TRY(wpi_expect_flag(entry, "flies", WPI_OPTIONAL, &flies, error));
    if (reach != WPI_NONE && !stands)
        return wpi_under(WPI_FAIL(error, WP_ERROR_VALUE, "value.conflict",
                                  "only a unit that stands on the table can have a reach"),
                         error, "reach");
    wpi_put_length(object, "width", box.width);
    wpi_put_length(object, "depth", box.depth);
    if (stands)
        wpi_put_position(object, &box);
    if (reach != WPI_NONE) {
        wpi_put_length(object, "reach", reach);
        wpi_put_flag(object, "flies", flies);
    }
    return WP_OK;
}

static wp_status read_bounds(const wp_data *zone, wpi_rect *rect, wp_error *error) {
    static const char *const keys[] = {"west", "south", "east", "north", "outline"};
    int32_t *edges[] = {&rect->west, &rect->south, &rect->east, &rect->north};
    WPI_TRY(wpi_expect_keys(zone, "a zone", keys, WPI_COUNT(keys), error));
    for (size_t i = 0; i < WPI_COUNT(edges); i++)
        WPI_TRY(wpi_expect_coordinate(zone, keys[i], WPI_REQUIRED, edges[i], error));
    if (rect->west >= rect->east || rect->south >= rect->north)
        return WPI_FAIL(error, WP_ERROR_VALUE, "value.range",
                        "a zone's west must be less than its east, and its south than its north");
    return WP_OK;
}

static wp_status read_avoid(const wp_data *list, unsigned *avoid, wp_error *error) {
    *avoid = 0;
    for (size_t i = 0; i < list->count; i++) {
        const char *name = wp_data_text(wp_data_at(list, i), NULL);
        int32_t bit = 0;
        WPI_TRY(wpi_choose("thing to avoid", name ? name : "", wpi_avoid_names, WPI_AVOIDS, &bit,
                           error));
        *avoid |= 1U << bit;
    }
    return WP_OK;
}

static wp_status read_place(const wpi_play *play, int32_t side, const wp_data *prompt,
                            wp_data *terms, wp_error *error) {
    wpi_placing placing = wpi_placing_anywhere(play, side);
    const wp_data *zone = NULL;
    const wp_data *avoid = NULL;
    WPI_TRY(wpi_expect_child(prompt, "zone", WP_DATA_OBJECT, WPI_OPTIONAL, &zone, error));
    WPI_TRY(wpi_expect_child(prompt, "avoid", WP_DATA_LIST, WPI_OPTIONAL, &avoid, error));
    WPI_TRY(wpi_expect_flag(prompt, "may_pass", WPI_OPTIONAL, &placing.may_pass, error));
    if (zone) {
        WPI_TRY(wpi_under(read_bounds(zone, &placing.zone.bounds, error), error, "zone"));
        placing.zone = wpi_zone_from_data(zone);
    }
    if (avoid)
        WPI_TRY(wpi_under(read_avoid(avoid, &placing.avoid, error), error, "avoid"));
    wpi_put_placing(terms, &placing);
    return read_list(play, prompt, "items", read_placed, terms, error);
}

static wp_status copy_int(const wp_data *prompt, const char *key, wpi_need need, int32_t least,
                          int32_t most, wp_data *terms, wp_error *error) {
    int32_t value = WPI_NONE;
    WPI_TRY(wpi_expect_int(prompt, key, need, least, most, &value, error));
    if (value != WPI_NONE)
        wpi_put_int(terms, key, value);
    return WP_OK;
}

static wp_status check_keys(const wp_data *prompt, wpi_shape shape, wp_error *error) {
    static const char *const own[WPI_SHAPES][4] = {
        [WPI_PICK] = {"choices"},
        [WPI_ASSIGN] = {"items", "most_changes"},
        [WPI_PLACE] = {"items", "zone", "avoid", "may_pass"},
        [WPI_DICE] = {"sides", "count"}};
    const char *keys[7] = {"shape", "text", "data"};
    size_t count = 3;
    for (size_t i = 0; i < WPI_COUNT(own[shape]) && own[shape][i]; i++)
        keys[count++] = own[shape][i];
    return wpi_expect_keys(prompt, "a prompt of this shape", keys, count, error);
}

wp_status wpi_read_terms(const wpi_play *play, int32_t side, const wp_data *prompt, wp_data *terms,
                         wpi_shape *shape, wp_error *error) {
    int32_t found = 0;
    const char *text = NULL;
    WPI_TRY(
        wpi_expect_word(prompt, "shape", WPI_REQUIRED, wpi_shape_names, WPI_SHAPES, &found, error));
    *shape = (wpi_shape)found;
    WPI_TRY(check_keys(prompt, *shape, error));
    WPI_TRY(wpi_expect_text(prompt, "text", WPI_REQUIRED, &text, error));
    wpi_put_text(terms, "text", text);
    wpi_put_copy(terms, "data", wpi_child(prompt, "data"));
    switch (*shape) {
    case WPI_PICK:
        return read_list(play, prompt, "choices", read_choice, terms, error);
    case WPI_ASSIGN:
        WPI_TRY(copy_int(prompt, "most_changes", WPI_OPTIONAL, 0, MOST_ENTRIES, terms, error));
        return read_list(play, prompt, "items", read_assigned, terms, error);
    case WPI_PLACE:
        return read_place(play, side, prompt, terms, error);
    case WPI_DICE:
        WPI_TRY(copy_int(prompt, "sides", WPI_REQUIRED, 2, WPI_MAX_SIDES, terms, error));
        return copy_int(prompt, "count", WPI_REQUIRED, 1, WPI_MOST_VALUES, terms, error);
    default:
        return WP_OK;
    }
}
