/* The table that a view shows. A view may have come over the wire, so none of it is trusted. */
#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "table/table_data.h"

typedef struct {
    wp_table table; /* first, so that the two have one address */
    wpi_arena arena;
    int32_t kind_count;
    wpi_kind kinds[WPI_MAX_KINDS];
} view_table;

static wp_status not_a_view(const char *why, wp_error *error) {
    return WPI_FAIL(error, WP_ERROR_FORMAT, "format.view", "that is not a view: %s", why);
}

/* Reads each entry of a list that has an "id", and a text under the key `needed`. */
typedef wp_status (*entry_reader)(view_table *made, const wp_data *entry, wp_error *error);
static wp_status read_list(view_table *made, const wp_data *view, const char *key,
                           const char *needed, entry_reader read, wp_error *error) {
    const wp_data *list = wpi_child(view, key);
    for (size_t i = 0; i < wp_data_count(list, NULL); i++) {
        const wp_data *entry = wp_data_at(list, i);
        if (wp_data_text(entry, "id") && wp_data_text(entry, needed))
            WPI_TRY(wpi_under(read(made, entry, error), error, "%s[%d]", key, (int)i));
    }
    return WP_OK;
}

/* By side and then by id, as a battle numbers them. */
static int compare_units(const void *first, const void *second) {
    const wpi_unit_info *a = first;
    const wpi_unit_info *b = second;
    return a->side != b->side ? a->side - b->side : a->index - b->index;
}

static wp_status describe_unit(view_table *made, const wp_data *entry, wpi_unit_info *unit,
                               wp_error *error) {
    const char *id = wp_data_text(entry, "id");
    const char *name = wp_data_text(entry, "name");
    if ((id[0] != 'A' && id[0] != 'B') || wpi_id_number(id) == 0)
        return not_a_view("a unit's id must be like A1 or B1", error);
    char label[WPI_MAX_NAME + 32];
    wpi_format(label, sizeof label, "%s (%s)", name, id);
    wpi_box box = wpi_box_from_data(entry);
    *unit = (wpi_unit_info){.name = wpi_arena_text(&made->arena, name, strlen(name)),
                            .label = wpi_arena_text(&made->arena, label, strlen(label)),
                            .side = id[0] - 'A',
                            .index = wpi_id_number(id),
                            .width = box.width,
                            .depth = box.depth};
    memcpy(unit->id, id, strlen(id) + 1);
    return made->arena.failed ? WPI_NO_MEMORY(error) : WP_OK;
}

static wp_status list_units(view_table *made, const wp_data *list, wpi_unit_list *units,
                            wp_error *error) {
    size_t listed = wp_data_count(list, NULL);
    if (listed > WPI_FIRST_PIECE)
        return not_a_view("it has more units than two armies can", error);
    wpi_unit_info *all = wpi_arena_take(&made->arena, (listed + 1) * sizeof *all);
    if (!all)
        return WPI_NO_MEMORY(error);
    int32_t count = 0;
    for (size_t i = 0; i < listed; i++) {
        const wp_data *entry = wp_data_at(list, i);
        if (wp_data_text(entry, "id") && wp_data_text(entry, "name"))
            WPI_TRY(
                wpi_under(describe_unit(made, entry, &all[count++], error), error, "[%d]", (int)i));
    }
    qsort(all, (size_t)count, sizeof *all, compare_units);

    *units = (wpi_unit_list){all, {0, 0, count}};
    for (int32_t u = 0; u < count; u++) {
        if (u > 0 && strcmp(all[u].id, all[u - 1].id) == 0)
            return not_a_view("two of its units have one id", error);
        units->first[1] += all[u].side == 0;
        all[u].index = all[u].side ? u - units->first[1] : u;
    }
    return WP_OK;
}

static wp_status read_position(view_table *made, const wp_data *entry, wp_error *error) {
    (void)error;
    wpi_box box = wpi_box_from_data(entry);
    int32_t u = wpi_unit_with_id(&made->table.units, wp_data_text(entry, "id"));
    if (wpi_child(entry, "y") && wpi_text_is(entry, "status", "placed"))
        wpi_table_put_unit(&made->table, u, box.x, box.y, box.facing);
    else
        wpi_table_lift_unit(&made->table, u, box.x, box.y, box.facing);
    return WP_OK;
}

/* The kind of a piece or an area, which is added to the table's if it is new. An area does not say
 * whether its kind hides, and never asks. */
static wp_status read_kind(view_table *made, const wp_data *entry, int32_t *index,
                           wp_error *error) {
    wpi_kind kind = {.class_id = WPI_DIFFICULT};
    wpi_format(kind.name.text, sizeof kind.name.text, "%s", wp_data_text(entry, "kind"));
    for (int32_t class_id = 0; class_id < WPI_CLASSES; class_id++) {
        if (wpi_text_is(entry, "class", wpi_class_names[class_id]))
            kind.class_id = class_id;
    }
    kind.hides = wpi_child_flag(entry, "hides");
    for (*index = 0; *index < made->kind_count; ++*index) {
        const wpi_kind *known = &made->kinds[*index];
        if (strcmp(known->name.text, kind.name.text) == 0 && known->class_id == kind.class_id &&
            (known->hides == kind.hides || !wpi_child(entry, "hides")))
            return WP_OK;
    }
    if (made->kind_count == WPI_MAX_KINDS)
        return not_a_view("it has more kinds of terrain than a rule set can", error);
    made->kinds[made->kind_count++] = kind;
    return WP_OK;
}

static wp_status read_piece(view_table *made, const wp_data *entry, wp_error *error) {
    wpi_layout *layout = made->table.layout;
    int32_t piece = wpi_thing_with_id(&made->table, wp_data_text(entry, "id")) - WPI_FIRST_PIECE;
    if (piece < 0 || piece >= WPI_MAX_PIECES || layout->pieces[piece].status == WPI_ON_TABLE)
        return not_a_view("each piece needs an id of its own, like T1", error);
    int32_t kind = 0;
    WPI_TRY(read_kind(made, entry, &kind, error));
    wpi_box box = wpi_box_from_data(entry);
    int32_t owner = wpi_child_int(entry, "side", WP_NOBODY);
    layout->pieces[piece] = (wpi_piece){
        .box = box, .kind = (int16_t)kind, .owner = (int16_t)wpi_clamp(owner, WP_NOBODY, 1)};
    layout->piece_count = wpi_max(layout->piece_count, piece + 1);
    wpi_table_put_piece(&made->table, piece, wpi_child(entry, "y") ? &box : NULL);
    return WP_OK;
}

static wp_status read_marker(view_table *made, const wp_data *entry, wp_error *error) {
    wpi_layout *layout = made->table.layout;
    int32_t marker = wpi_thing_with_id(&made->table, wp_data_text(entry, "id")) - WPI_FIRST_MARKER;
    if (marker < 0 || layout->markers[marker].present)
        return not_a_view("each marker needs an id of its own, like M1", error);
    layout->markers[marker] =
        (wpi_marker){{wpi_child_length(entry, "x"), wpi_child_length(entry, "y")}, true};
    layout->marker_count = wpi_max(layout->marker_count, marker + 1);
    return WP_OK;
}

static wp_status read_areas(view_table *made, const wp_data *view, wp_error *error) {
    wpi_layout *layout = made->table.layout;
    layout->south = wpi_text_is(view, "edges[0]", "north");
    for (int32_t area = 0; area < WPI_AREAS; area++) {
        const wp_data *entry = wp_data_at(wpi_child(view, "areas"), (size_t)area);
        bool south = area / WPI_SIDE_AREAS == layout->south;
        if (area % WPI_SIDE_AREAS == WPI_RESERVE)
            layout->rears[!south] = wpi_child_length(entry, south ? "north" : "south");
        if (wpi_child_flag(entry, "given") && wp_data_text(entry, "kind") &&
            wp_data_text(entry, "class"))
            WPI_TRY(wpi_under(read_kind(made, entry, &layout->areas[area].kind, error), error,
                              "areas[%d]", (int)area));
    }
    return WP_OK;
}

static wp_status read_view(view_table *made, const wp_data *view, wp_error *error) {
    const wp_data *size = wpi_child(view, "table");
    if (!size && !wpi_child(view, "prompts"))
        return not_a_view("it has no table", error);
    wpi_unit_list units = {0};
    WPI_TRY(wpi_under(list_units(made, wpi_child(view, "units"), &units, error), error, "units"));
    void *block = wpi_arena_take(&made->arena, wpi_table_size(units.first[2]));
    if (!block)
        return WPI_NO_MEMORY(error);
    made->table = wpi_table_in(block, made->kinds, units);
    wpi_table_clear(&made->table, wpi_child_length(size, "width"), wpi_child_length(size, "depth"));
    WPI_TRY(read_list(made, view, "units", "name", read_position, error));
    WPI_TRY(read_list(made, view, "pieces", "kind", read_piece, error));
    WPI_TRY(read_list(made, view, "markers", "id", read_marker, error));
    return read_areas(made, view, error);
}

wp_status wp_table_from_view(const wp_data *view, wp_table **table, wp_error *error) {
    WPI_NEED_RESULT(table);
    WPI_NEED(view);
    view_table *made = wpi_alloc(1, sizeof *made);
    if (!made)
        return WPI_NO_MEMORY(error);
    wp_status status = read_view(made, view, error);
    if (status == WP_OK)
        *table = &made->table;
    else
        wp_table_free(&made->table);
    return status;
}

void wp_table_free(wp_table *table) {
    view_table *made = (view_table *)table;
    if (made)
        wpi_arena_free(&made->arena);
    free(made);
}
