#include "host/changes.h"

#include "core/data_expect.h"
#include "engine/stage.h"
#include "engine/units.h"
#include "engine/words.h"
#include "melee/melee.h"

static wp_status expect_living(const wpi_play *play, const wp_data *step, int32_t *u,
                               wp_error *error) {
    WPI_TRY(wpi_expect_unit(play, step, "unit", u, error));
    if (play->state->units[*u].status != WPI_DESTROYED)
        return WP_OK;
    return wpi_under(WPI_FAIL(error, WP_ERROR_ILLEGAL, "unit.absent", "%s has been destroyed",
                              wpi_unit_label(play, *u)),
                     error, "unit");
}

/* More than a unit has takes all that it has. */
static wp_status expect_losses(const wpi_play *play, const wp_data *step, int32_t u, bool companies,
                               int32_t *lost, wp_error *error) {
    const wpi_unit_state *unit = &play->state->units[u];
    int32_t left = companies ? unit->companies : unit->soldiers;
    WPI_TRY(wpi_expect_int(step, companies ? "companies" : "soldiers", WPI_OPTIONAL, 0,
                           WPI_MAX_SOLDIERS, lost, error));
    if (*lost > 0 && left == WPI_NOT_GIVEN)
        return wpi_lacks(play, u, companies ? "melee.companies" : "soldiers", "such a loss", error);
    *lost = wpi_min(*lost, wpi_given_or(left, 0));
    return WP_OK;
}

static void tell_losses(wpi_play *play, int32_t u, int32_t companies, int32_t soldiers,
                        bool destroyed) {
    char lost[96] = "";
    char part[48];
    wpi_format(part, sizeof part, "%d %s", (int)companies,
               companies == 1 ? "company" : "companies");
    if (companies > 0)
        wpi_list_word(lost, sizeof lost, part);
    wpi_format(part, sizeof part, "%d soldier%s", (int)soldiers, wpi_plural(soldiers));
    if (soldiers > 0)
        wpi_list_word(lost, sizeof lost, part);
    wp_data *event = wpi_tell(play, "losses", wpi_side_of(play, u), "The host takes %s from %s%s.",
                              lost[0] ? lost : "nothing", wpi_unit_label(play, u),
                              destroyed ? ", which is destroyed" : "");
    wpi_put_text(event, "unit", wpi_unit_id(play, u));
    wpi_put_int(event, "companies_lost", companies);
    wpi_put_int(event, "soldiers_lost", soldiers);
    wpi_put_flag(event, "destroyed", destroyed);
}

wp_status wpi_host_inflicts(wpi_play *play, const wp_data *step, wp_error *error) {
    int32_t u = 0;
    int32_t companies = 0;
    int32_t soldiers = 0;
    WPI_TRY(wpi_interrupt(play, error));
    WPI_TRY(expect_living(play, step, &u, error));
    if (!wpi_child(step, "companies") && !wpi_child(step, "soldiers"))
        return wpi_under(WPI_FAIL(error, WP_ERROR_MISSING, "value.missing",
                                  "say how many \"companies\" or \"soldiers\" are lost"),
                         error, "companies");
    WPI_TRY(expect_losses(play, step, u, true, &companies, error));
    WPI_TRY(expect_losses(play, step, u, false, &soldiers, error));

    wpi_unit_state *unit = &play->state->units[u];
    bool destroyed = (companies > 0 && companies == unit->companies) ||
                     (soldiers > 0 && soldiers == unit->soldiers);
    WPI_TELL(tell_losses, play, u, companies, soldiers, destroyed);
    unit->soldiers -= soldiers;
    if (companies > 0)
        wpi_lose_companies(play, u, companies);
    if (destroyed && unit->status != WPI_DESTROYED)
        wpi_destroy_unit(play, u);
    return WP_OK;
}

static wp_status remove_unit(wpi_play *play, const wp_data *step, wp_error *error) {
    int32_t u = 0;
    WPI_TRY(expect_living(play, step, &u, error));
    wpi_put_text(wpi_tell(play, "unit_removed", wpi_side_of(play, u), "The host removes %s.",
                          wpi_unit_label(play, u)),
                 "unit", wpi_unit_id(play, u));
    wpi_unit_state *unit = &play->state->units[u];
    if (unit->companies > 0)
        wpi_lose_companies(play, u, unit->companies);
    if (unit->status != WPI_DESTROYED)
        wpi_destroy_unit(play, u);
    return WP_OK;
}

static void tell_table(wpi_play *play, int32_t thing, bool added) {
    const char *name = wpi_thing_name(&play->table, thing);
    wpi_phrase id = wpi_thing_id(&play->table, thing);
    wpi_box box = wpi_thing_box(&play->table, thing);
    wp_data *event =
        added ? wpi_tell(play, "table_changed", WP_NOBODY, "The host adds %s (%s) at %s, %s.", name,
                         id.text, wpi_exact_inches(box.x).text, wpi_exact_inches(box.y).text)
              : wpi_tell(play, "table_changed", WP_NOBODY, "The host removes %s (%s).", name,
                         id.text);
    wpi_put_text(event, "item", id.text);
    wpi_put_text(event, "kind", name);
    wpi_put_flag(event, "added", added);
}

static bool is_on_table(const wpi_layout *layout, int32_t thing, bool marker) {
    int32_t index = thing - (marker ? WPI_FIRST_MARKER : WPI_FIRST_PIECE);
    if (index < 0 || index >= (marker ? layout->marker_count : layout->piece_count))
        return false;
    return marker ? layout->markers[index].present : layout->pieces[index].status == WPI_ON_TABLE;
}

static wp_status remove_thing(wpi_play *play, const wp_data *step, bool marker, wp_error *error) {
    const char *key = marker ? "marker" : "piece";
    const char *id = NULL;
    WPI_TRY(wpi_expect_text(step, key, WPI_REQUIRED, &id, error));
    int32_t thing = wpi_thing_with_id(&play->table, id);
    if (!is_on_table(play->table.layout, thing, marker))
        return wpi_under(WPI_FAIL(error, WP_ERROR_VALUE, "value.unknown",
                                  "there is no %s \"%.60s\" on the table", key, id),
                         error, "%s", key);
    WPI_TELL(tell_table, play, thing, false);
    if (marker)
        wpi_table_remove_marker(&play->table, thing - WPI_FIRST_MARKER);
    else
        wpi_table_remove_piece(&play->table, thing - WPI_FIRST_PIECE);
    return WP_OK;
}

wp_status wpi_host_removes(wpi_play *play, const wp_data *step, wp_error *error) {
    WPI_TRY(wpi_interrupt(play, error));
    if (step->count != 2)
        return WPI_FAIL(error, WP_ERROR_VALUE, "value.conflict",
                        "name one \"unit\", \"piece\" or \"marker\" to remove");
    return wpi_child(step, "unit") ? remove_unit(play, step, error)
                                   : remove_thing(play, step, wpi_child(step, "marker"), error);
}

/* Reads where something goes. It must be on the table, and clear of what it avoids. */
static wp_status expect_place(const wpi_play *play, const wp_data *step, const char *label,
                              unsigned avoid, wpi_box *box, wp_error *error) {
    WPI_TRY(wpi_expect_coordinate(step, "x", WPI_REQUIRED, &box->x, error));
    WPI_TRY(wpi_expect_coordinate(step, "y", WPI_REQUIRED, &box->y, error));
    wpi_placing terms = wpi_placing_anywhere(play, 0);
    terms.avoid = avoid;
    return wpi_check_fits(&play->table, &terms, &(wpi_placement){WPI_NONE, 0, *box}, label, NULL,
                          error);
}

/* As in a field, it may overlap other pieces. */
wp_status wpi_host_adds_piece(wpi_play *play, const wp_data *step, wp_error *error) {
    static const wpi_range size = {WPI_INCH, WPI_INCH / 10, WPI_LONGEST};
    const char *name = NULL;
    wpi_word word;
    int32_t kind = 0;
    WPI_TRY(wpi_interrupt(play, error));
    WPI_TRY(wpi_expect_text(step, "kind", WPI_REQUIRED, &name, error));
    WPI_TRY(wpi_under(wpi_make_word(name, "kind", &word, error), error, "kind"));
    WPI_TRY(wpi_under(wpi_find_kind(play->rules, word.text, &kind, error), error, "kind"));
    const wpi_kind *own = &play->rules->kinds[kind];
    wpi_box box = {.width = own->width, .depth = own->depth};
    WPI_TRY(wpi_expect_number(step, "width", WPI_OPTIONAL, size, &box.width, error));
    WPI_TRY(wpi_expect_number(step, "depth", WPI_OPTIONAL, size, &box.depth, error));
    WPI_TRY(wpi_expect_int(step, "facing", WPI_OPTIONAL, -360, 360, &box.facing, error));
    box.facing = wpi_facing(box.facing);
    WPI_TRY(expect_place(play, step, own->name.text,
                         own->class_id == WPI_BLOCKING ? WPI_AVOID_UNITS : 0, &box, error));
    if (play->table.layout->piece_count == WPI_MAX_PIECES)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.pieces",
                        "a battle has at most %d pieces of terrain, removed ones too",
                        WPI_MAX_PIECES);
    int32_t piece = wpi_table_new_piece(&play->table, kind, WP_NOBODY);
    wpi_table_put_piece(&play->table, piece, &box);
    WPI_TELL(tell_table, play, WPI_FIRST_PIECE + piece, true);
    return WP_OK;
}

wp_status wpi_host_adds_marker(wpi_play *play, const wp_data *step, wp_error *error) {
    wpi_box box = {0};
    WPI_TRY(wpi_interrupt(play, error));
    WPI_TRY(expect_place(play, step, "a marker", 0, &box, error));
    if (play->table.layout->marker_count == WPI_MAX_MARKERS)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.markers",
                        "a battle has at most %d markers, removed ones too", WPI_MAX_MARKERS);
    int32_t marker = wpi_table_add_marker(&play->table, (wpi_point){box.x, box.y});
    WPI_TELL(tell_table, play, WPI_FIRST_MARKER + marker, true);
    return WP_OK;
}
