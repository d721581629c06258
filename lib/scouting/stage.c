/* The scouting stage, and the advantage that a host supplies in its place. */
#include "core/data_expect.h"
#include "scouting/advantage.h"
#include "scouting/command.h"
#include "scouting/factor.h"

static wp_status supply_advantage(wpi_play *play, const wp_data *step, wp_error *error) {
    wpi_advantage advantage = {.leader = WP_NOBODY};
    WPI_TRY(wpi_expect_int(step, "leader", WPI_OPTIONAL, 0, 1, &advantage.leader, error));
    bool led = advantage.leader != WP_NOBODY;
    WPI_TRY(wpi_expect_number(step, "margin", WPI_OPTIONAL, WPI_MARGIN, &advantage.margin, error));
    WPI_TRY(wpi_expect_int(step, "grade", led ? WPI_REQUIRED : WPI_OPTIONAL, led, WPI_GRADES - 1,
                           &advantage.grade, error));
    if (!led && (advantage.margin != 0 || advantage.grade != 0))
        return WPI_FAIL(error, WP_ERROR_VALUE, "value.range",
                        "with no leader, the margin and the grade must be 0");
    WPI_TRY(wpi_supply_stage(play, WPI_SCOUTING, error));
    wpi_set_advantage(play, advantage);
    return WP_OK;
}

static wp_status begin(wpi_play *play, wp_error *error) {
    const wp_data *advantage = wpi_child(play->setup->scenario->supplied, "advantage");
    play->state->advantage.leader = WP_NOBODY;
    if (!advantage)
        return WP_OK;
    return wpi_under(supply_advantage(play, advantage, error), error, "advantage");
}

static void view(const wpi_play *play, int32_t viewer, wp_data *object) {
    (void)viewer;
    wpi_put_advantage(object, &play->state->advantage);
}

static const wpi_method *const methods[] = {&wpi_factor_method, &wpi_command_method, NULL};

static const wpi_verb verbs[] = {
    {.name = "set_advantage", .keys = {"leader", "margin", "grade"}, .perform = supply_advantage},
    {.name = NULL}};

const wpi_stage wpi_scouting_stage = {
    .title = "Scouting", .methods = methods, .verbs = verbs, .begin = begin, .view = view};
