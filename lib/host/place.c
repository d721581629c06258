#include "host/place.h"

#include "core/data_expect.h"
#include "engine/units.h"
#include "engine/words.h"

/* While a prompt is open the host may place only its units, and the side is then asked again. */
static wp_status take_over_prompt(wpi_play *play, int32_t u, wp_error *error) {
    WPI_EACH_SIDE (side) {
        const wpi_question *question = play->state->sides[side].question;
        if (!question || !question->host_may_place)
            continue;
        if (wpi_side_of(play, u) != side || !question->host_may_place(play, u))
            return WPI_FAIL(error, WP_ERROR_STATE, "battle.busy",
                            "%s is not among the units that %s must place", wpi_unit_label(play, u),
                            wpi_side_name(play, side));
        play->state->sides[side].question = NULL;
    }
    return wpi_interrupt(play, error);
}

static wp_status check_not_busy(const wpi_play *play, wp_error *error) {
    WPI_EACH_SIDE (side) {
        const wpi_question *question = play->state->sides[side].question;
        if (question && !question->host_may_place && !question->interruptible)
            return wpi_busy(play, side, error);
    }
    return WP_OK;
}

static wp_status check_free_to_place(const wpi_play *play, int32_t u, wp_error *error) {
    int32_t status = play->state->units[u].status;
    if (status == WPI_DESTROYED || status == WPI_TRAILING)
        return WPI_FAIL(error, WP_ERROR_ILLEGAL, "unit.absent", "%s %s", wpi_unit_label(play, u),
                        status == WPI_DESTROYED ? "has been destroyed" : "has not arrived");
    return WP_OK;
}

static wp_status place_in_area(wpi_play *play, int32_t u, const wp_data *step, wp_error *error) {
    const char *name = NULL;
    int32_t side = wpi_side_of(play, u);
    int32_t area = 0;
    WPI_TRY(wpi_expect_text(step, "area", WPI_REQUIRED, &name, error));
    WPI_TRY(wpi_expect_int(step, "side", WPI_OPTIONAL, 0, 1, &side, error));
    WPI_TRY(wpi_under(wpi_find_area(side, name, &area, error), error, "area"));
    if (wpi_child(step, "x") || wpi_child(step, "y"))
        return WPI_FAIL(error, WP_ERROR_VALUE, "value.conflict",
                        "give an area or a position, not both");
    wpi_place_in_area(play, u, area);
    return WP_OK;
}

static bool pieces_are_to_come(const wpi_play *play) {
    int32_t to_come = wpi_stages_to_come(play);
    for (wpi_stage_id id = 0; id < WPI_STAGES; id++) {
        const wpi_method *method = play->setup->stages[id].method;
        if (to_come & wpi_stage_rows[id].bit && method && method->lays_pieces)
            return true;
    }
    return false;
}

static wp_status place_at(wpi_play *play, int32_t u, const wp_data *step, wp_error *error) {
    const wpi_unit_info *info = wpi_info_of(play, u);
    if (!wpi_has_positions(play))
        return WPI_FAIL(error, WP_ERROR_STATE, "place.no_positions",
                        "this battle has no positions, so give %s an area", info->label);
    if (pieces_are_to_come(play))
        return WPI_FAIL(error, WP_ERROR_STATE, "place.too_soon",
                        "%s cannot stand on the table until the terrain is played or supplied",
                        info->label);

    wpi_placing terms = wpi_placing_anywhere(play, info->side);
    wpi_placement to = {u, info->side, {0, 0, info->width, info->depth, terms.facing}};
    WPI_TRY(wpi_expect_coordinate(step, "x", WPI_REQUIRED, &to.box.x, error));
    WPI_TRY(wpi_expect_coordinate(step, "y", WPI_REQUIRED, &to.box.y, error));
    WPI_TRY(wpi_expect_int(step, "facing", WPI_OPTIONAL, -360, 360, &to.box.facing, error));
    to.box.facing = wpi_facing(to.box.facing);
    WPI_TRY(wpi_check_fits(&play->table, &terms, &to, info->label, NULL, error));
    wpi_place_at(play, u, to.box.x, to.box.y, to.box.facing);
    return WP_OK;
}

wp_status wpi_host_places(wpi_play *play, const wp_data *step, wp_error *error) {
    int32_t u = 0;
    WPI_TRY(check_not_busy(play, error));
    WPI_TRY(wpi_expect_unit(play, step, "unit", &u, error));
    WPI_TRY(check_free_to_place(play, u, error));
    WPI_TRY(take_over_prompt(play, u, error));
    return wpi_child(step, "area") ? place_in_area(play, u, step, error)
                                   : place_at(play, u, step, error);
}

wp_status wpi_apply_placements(wpi_play *play, wp_error *error) {
    const wp_data *placements = wpi_child(play->setup->scenario->supplied, "placements");
    for (size_t i = 0; i < wp_data_count(placements, NULL); i++)
        WPI_TRY(wpi_under(wpi_host_places(play, wp_data_at(placements, i), error), error,
                          "placements[%u]", (unsigned)i));
    return WP_OK;
}
