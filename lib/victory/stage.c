/* Victory as a host and a viewer meet it: scoring, finishing, and what is told. */
#include "engine/stage.h"

#include "core/data_expect.h"
#include "engine/words.h"
#include "victory/victory.h"

static void tell_result(wpi_play *play, const wpi_result *result) {
    static const char *const counted[WPI_VICTORIES] = {
        " in percent of the enemy's companies destroyed", " in markers held",
        " in Unit Strength at the centre"};
    int32_t victory = play->setup->scenario->victory;
    const int32_t *given = play->state->result.scores; /* so far, only the host's points */
    bool measured =
        victory != WPI_NO_VICTORY && result->reason != WPI_BY_HOST && !given[0] && !given[1];
    const char *what = measured ? counted[victory] : "";
    int32_t first = result->winner == 1;
    int ours = (int)result->scores[first];
    int theirs = (int)result->scores[wpi_enemy(first)];
    wp_data *event = NULL;
    if (result->winner == WP_NOBODY)
        event = wpi_tell(play, "result", WP_NOBODY, "The battle is a draw, at %d to %d%s.", ours,
                         theirs, what);
    else if (result->reason == WPI_BROKEN)
        event = wpi_tell(play, "result", first,
                         "Victory to %s: the army of %s is broken. The score is %d to %d%s.",
                         wpi_side_name(play, first), wpi_side_name(play, wpi_enemy(first)), ours,
                         theirs, what);
    else
        event = wpi_tell(play, "result", first, "Victory to %s, at %d to %d%s.",
                         wpi_side_name(play, first), ours, theirs, what);
    wpi_put_result(event, result);
}

void wpi_declare_result(wpi_play *play, wpi_result result) {
    WPI_TELL(tell_result, play, &result);
    wpi_end_battle(play, result);
}

static wp_status score(wpi_play *play, const wp_data *step, wp_error *error) {
    int32_t side = 0;
    int32_t points = 0;
    WPI_TRY(wpi_expect_int(step, "side", WPI_REQUIRED, 0, 1, &side, error));
    int32_t *total = &play->state->result.scores[side];
    WPI_TRY(wpi_expect_int(step, "points", WPI_REQUIRED, -WPI_MAX_POINTS - *total,
                           WPI_MAX_POINTS - *total, &points, error));
    *total += points;
    wp_data *event =
        wpi_tell(play, "scored", side, "The host gives %s %d point%s, for %d in all.",
                 wpi_side_name(play, side), (int)points, wpi_plural(points), (int)*total);
    wpi_put_int(event, "points", points);
    wpi_put_int(event, "total", *total);
    return WP_OK;
}

static wp_status read_scores(const wp_data *step, int32_t scores[2], wp_error *error) {
    wpi_array given = {0};
    wp_status status = wpi_expect_ints(step, "scores", WPI_REQUIRED, -WPI_MAX_POINTS,
                                       WPI_MAX_POINTS, &given, error);
    if (status == WP_OK && given.count != 2)
        status = wpi_under(WPI_FAIL(error, WP_ERROR_VALUE, "value.range",
                                    "give a score for each of the two sides"),
                           error, "scores");
    for (size_t side = 0; status == WP_OK && side < 2; side++)
        scores[side] = ((const int32_t *)given.items)[side];
    wpi_array_free(&given);
    return status;
}

static wp_status check_can_score(const wpi_play *play, wp_error *error) {
    int32_t victory = play->setup->scenario->victory;
    if (victory == WPI_NO_VICTORY || victory == WPI_DESTROY)
        return WP_OK;
    WPI_EACH_UNIT (play, u) {
        const wpi_unit_state *unit = &play->state->units[u];
        if (!wpi_has_positions(play) || (unit->status == WPI_PLACED && !unit->has_position))
            return wpi_under(WPI_FAIL(error, WP_ERROR_MISSING, "value.missing",
                                      "%s has no position, so victory by %s cannot be measured; "
                                      "give the scores",
                                      wpi_unit_label(play, u), wpi_victory_names[victory]),
                             error, "scores");
    }
    return WP_OK;
}

/* The host's word on the winner, which may be null, overrides the scores. */
static wp_status finish(wpi_play *play, const wp_data *step, wp_error *error) {
    wpi_result result = wpi_result_now(play, false);
    bool scored = wp_data_type(step, "scores") > WP_DATA_NULL;
    bool named = wpi_child(step, "winner") != NULL;
    if (scored) {
        WPI_TRY(read_scores(step, result.scores, error));
        result.winner = wpi_higher(result.scores[0], result.scores[1]);
    } else if (!named) {
        WPI_TRY(check_can_score(play, error));
    }
    if (named) {
        result.winner = WP_NOBODY;
        WPI_TRY(wpi_expect_int(step, "winner", WPI_OPTIONAL, 0, 1, &result.winner, error));
    }
    if (scored || named || play->setup->scenario->victory == WPI_NO_VICTORY)
        result.reason = WPI_BY_HOST;
    wpi_declare_result(play, result);
    return WP_OK;
}

static void view(const wpi_play *play, int32_t viewer, wp_data *object) {
    const wpi_layout *layout = play->table.layout;
    int32_t victory = play->setup->scenario->victory;
    (void)viewer;
    wpi_put_text(object, "kind", victory == WPI_NO_VICTORY ? NULL : wpi_victory_names[victory]);
    wpi_put_ints(object, "scores", (int32_t[]){wpi_score(play, 0), wpi_score(play, 1)}, 2);
    wp_data *holders = wpi_put_object(object, "holders");
    for (int32_t marker = 0; marker < layout->marker_count; marker++) {
        if (layout->markers[marker].present)
            wpi_put_side(
                holders,
                wpi_key(holders, wpi_thing_id(&play->table, WPI_FIRST_MARKER + marker).text),
                wpi_marker_holder(play, marker));
    }
}

static const wpi_verb verbs[] = {
    {"score", {"side", "points"}, score, true},
    {"finish", {"scores", "winner"}, finish, true},
    {.name = NULL},
};

const wpi_stage wpi_victory_stage = {.verbs = verbs, .view = view};
