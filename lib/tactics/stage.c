/* The tactics stage, and what it leaves in a view's units and in the army for the next battle. */
#include "tactics/method.h"

static void view_unit(const wpi_play *play, int32_t viewer, int32_t u, wp_data *object) {
    (void)viewer;
    if (wpi_fate_of(play, u)->wounded)
        wpi_put_flag(object, "wounded", true);
    if (wpi_fate_of(play, u)->promoted)
        wpi_put_flag(object, "promoted", true);
}

static wp_status carry_over(const wpi_play *play, int32_t side, wp_army *army, wp_error *error) {
    WPI_EACH_UNIT_OF (play, side, u) {
        int32_t index = wpi_info_of(play, u)->index;
        int32_t promotions = wpi_given_or(wpi_unit_of(play, u)->promotions, 0);
        if (play->state->units[u].status == WPI_DESTROYED)
            continue;
        if (wpi_fate_of(play, u)->promoted)
            WPI_TRY(wp_army_set_number(army, index, "promotions", promotions + 1, error));
        if (wpi_fate_of(play, u)->wounded)
            WPI_TRY(wp_army_set_trait(army, index, "wounded", 1, error));
    }
    return WP_OK;
}

static wp_status add_leaders(const wpi_play *play, int32_t side, wp_army *army, wp_error *error) {
    const wp_data size = wpi_text_node("single");
    const wp_data traits = wpi_text_node("leader, individual");
    for (int32_t i = 0; i < wpi_legion_state_of(play)->fight.sides[side].new_leaders; i++) {
        int32_t index = 0;
        WPI_TRY(wp_army_add_unit(army, "New leader", &index, error));
        WPI_TRY(wpi_army_set(army, index, "size", &size, error));
        WPI_TRY(wpi_army_set(army, index, "traits", &traits, error));
    }
    return WP_OK;
}

static const wpi_method *const methods[] = {&wpi_legion_method, NULL};
static const wpi_question *const questions[] = {&wpi_choose_tactic, NULL};

const wpi_stage wpi_tactics_stage = {.title = "Tactics",
                                     .methods = methods,
                                     .questions = questions,
                                     .state_size = sizeof(wpi_legion_state),
                                     .unit_size = sizeof(wpi_fate),
                                     .view_unit = view_unit,
                                     .carry_over = carry_over,
                                     .reinforce = add_leaders};
