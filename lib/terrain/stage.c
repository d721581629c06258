/* The terrain stage, and the field that a host supplies in its place. */
#include "core/data_expect.h"
#include "engine/words.h"
#include "terrain/areas.h"
#include "terrain/bids.h"
#include "terrain/draft.h"
#include "terrain/markers.h"

static void tell_field(wpi_play *play, const wpi_layout *layout) {
    wpi_tell(play, "field", WP_NOBODY,
             "The host supplies a table of %s by %s inches, with %d piece%s.",
             wpi_inches(layout->width).text, wpi_inches(layout->depth).text,
             (int)layout->piece_count, wpi_plural(layout->piece_count));
}

static wp_status supply_field(wpi_play *play, const wp_data *step, wp_error *error) {
    WPI_TRY(wpi_supply_stage(play, WPI_TERRAIN, error));
    WPI_EACH_UNIT (play, u) {
        if (play->state->units[u].has_position)
            return WPI_FAIL(error, WP_ERROR_STATE, "stage.over",
                            "the field cannot change once %s stands on it",
                            wpi_unit_label(play, u));
    }
    const wp_data *data = NULL;
    wp_field *field = NULL;
    WPI_TRY(wpi_expect_child(step, "field", WP_DATA_OBJECT, WPI_REQUIRED, &data, error));
    WPI_TRY(wpi_field_from_data(data, &field, error));
    wp_status status = wpi_table_set_field(&play->table, field, play->rules, error);
    wp_field_free(field);
    WPI_TRY(status);
    WPI_TELL(tell_field, play, play->table.layout);
    *(wpi_markers_state *)wpi_stage_state(play, WPI_TERRAIN) = (wpi_markers_state){.begun = false};
    if (wpi_needs_markers(play->setup->scenario))
        wpi_call(play, &wpi_markers_method);
    return WP_OK;
}

static bool has_work(const wpi_setup *setup) {
    return setup->stages[WPI_TERRAIN].method ||
           (wpi_needs_markers(setup->scenario) && setup->scenario->field->marker_count == 0);
}

static const wpi_method *const methods[] = {&wpi_draft_method, &wpi_areas_method, &wpi_bids_method,
                                            NULL};

static const wpi_question *const questions[] = {
    &wpi_place_piece,  &wpi_move_piece,  &wpi_pick_edge,       &wpi_choose_areas,
    &wpi_place_marker, &wpi_bid_terrain, &wpi_place_in_square, NULL};

static const wpi_verb verbs[] = {{.name = "set_field", .keys = {"field"}, .perform = supply_field},
                                 {.name = NULL}};

const wpi_stage wpi_terrain_stage = {.title = "Terrain",
                                     .methods = methods,
                                     .questions = questions,
                                     .verbs = verbs,
                                     .finally = &wpi_markers_method,
                                     .has_work = has_work,
                                     .state_size = sizeof(wpi_markers_state)};
