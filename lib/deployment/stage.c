/* The stages of deployment and of arrivals. */
#include "deployment/deployment.h"

#include "core/data_expect.h"
#include "deployment/arrivals.h"
#include "deployment/quota.h"
#include "deployment/secret.h"
#include "deployment/speed_words.h"

static int32_t secret_area(const wpi_play *play, int32_t viewer, int32_t u) {
    const wpi_unit_plan *plan = wpi_plan_for(play, u);
    return plan->has_area && wpi_is_secret(play, u) && wpi_sees(play, viewer, wpi_side_of(play, u))
               ? plan->area
               : WPI_NONE;
}

static const wpi_method *const methods[] = {&wpi_quota_method, &wpi_secret_method,
                                            &wpi_speed_method, NULL};

static const wpi_question *const questions[] = {&wpi_ask_place_unit,
                                                &wpi_ask_post_units,
                                                &wpi_ask_adjust_units,
                                                &wpi_ask_sort_forces,
                                                &wpi_ask_outflank,
                                                &wpi_ask_place_baggage,
                                                &wpi_ask_place_advance,
                                                &wpi_ask_pick_first_move,
                                                &wpi_ask_move_unit,
                                                &wpi_ask_place_main,
                                                NULL};

const wpi_stage wpi_deployment_stage = {.title = "Deployment",
                                        .methods = methods,
                                        .questions = questions,
                                        .unit_size = sizeof(wpi_unit_plan),
                                        .view_unit = wpi_view_force,
                                        .secret_area = secret_area};

static wp_status begin_turn(wpi_play *play, const wp_data *step, wp_error *error) {
    int32_t side = 0;
    WPI_TRY(wpi_expect_int(step, "side", WPI_REQUIRED, 0, 1, &side, error));
    if (play->state->sides[side].turn == WPI_MAX_TURNS)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.turns", "a game has at most %d turns",
                        WPI_MAX_TURNS);
    wpi_call_arrivals(play, side);
    return WP_OK;
}

static bool has_turns(const wpi_setup *setup) {
    return setup->scenario->turns > 0;
}

static const wpi_method *const arrivals_methods[] = {&wpi_listed_turns, NULL};
static const wpi_question *const arrivals_questions[] = {&wpi_ask_place_arrival, NULL};
static const wpi_verb arrivals_verbs[] = {
    {.name = "begin_turn", .keys = {"side"}, .perform = begin_turn}, {.name = NULL}};

const wpi_stage wpi_arrivals_stage = {.title = "Arrivals",
                                      .methods = arrivals_methods,
                                      .questions = arrivals_questions,
                                      .verbs = arrivals_verbs,
                                      .has_work = has_turns,
                                      .state_size = sizeof(wpi_arrivals_state),
                                      .no_results = true};
