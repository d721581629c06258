#include "engine/stage.h"

#include "core/data_expect.h"

wp_status wpi_expect_unit(const wpi_play *play, const wp_data *step, const char *key, int32_t *u,
                          wp_error *error) {
    const char *name = NULL;
    WPI_TRY(wpi_expect_text(step, key, WPI_REQUIRED, &name, error));
    return wpi_under(wpi_find_unit(&play->table.units, name, u, error), error, "%s", key);
}

wp_status wpi_busy(const wpi_play *play, int32_t side, wp_error *error) {
    return WPI_FAIL(error, WP_ERROR_STATE, "battle.busy", "%s must answer their prompt first",
                    play->setup->names[side]);
}

wp_status wpi_interrupt(wpi_play *play, wp_error *error) {
    WPI_EACH_SIDE (side) {
        const wpi_question *question = play->state->sides[side].question;
        if (question && !question->interruptible)
            return wpi_busy(play, side, error);
        play->state->sides[side].question = NULL;
    }
    return WP_OK;
}

static wp_status too_late(wpi_stage_id id, wp_error *error) {
    return WPI_FAIL(error, WP_ERROR_STATE, "stage.over",
                    "the %s stage has been played or passed over", wpi_stage_rows[id].name);
}

/* The wp_stage values of the stages that are played after one. */
static int32_t later_than(wpi_stage_id id) {
    int32_t stages = 0;
    while (++id < WPI_STAGES)
        stages |= wpi_stage_rows[id].bit;
    return stages;
}

wp_status wpi_supply_stage(wpi_play *play, wpi_stage_id stage, wp_error *error) {
    wpi_state *state = play->state;
    int32_t bit = wpi_stage_rows[stage].bit;
    if (state->closed & ~state->supplied & bit || state->begun & later_than(stage))
        return too_late(stage, error);
    state->closed |= bit;
    state->supplied |= bit;
    return WP_OK;
}

int32_t wpi_stages_to_come(const wpi_play *play) {
    int32_t stages = 0;
    int32_t replaced = 0;
    for (wpi_stage_id id = 0; id < WPI_STAGES; id++) {
        const wpi_staging *own = &play->setup->stages[id];
        if (own->stage->has_work ? own->stage->has_work(play->setup) : own->method != NULL)
            stages |= wpi_stage_rows[id].bit;
        replaced |= own->method ? own->stage->replaces : 0;
    }
    bool over = play->state->result.reason != WPI_UNDECIDED;
    return over ? 0 : stages & ~replaced & ~play->state->closed;
}

wp_status wpi_start_stages(wpi_play *play, int32_t stages, wp_error *error) {
    wpi_state *state = play->state;
    stages &= play->setup->stage_bits;
    state->pending = stages & wpi_stages_to_come(play);
    int32_t passed = stages & state->closed & ~state->supplied;
    for (wpi_stage_id id = 0; id < WPI_STAGES; id++) {
        const wpi_method *method = play->setup->stages[id].method;
        int32_t bit = wpi_stage_rows[id].bit;
        if (passed & bit)
            return too_late(id, error);
        if (state->pending & bit && method && method->check)
            WPI_TRY(method->check(play, error));
        /* One that was opted into is not lost to later ones that have nothing to do. */
        bool opted = wpi_stage_rows[id].choice == WPI_METHOD_OPT_IN;
        if (stages & bit || (opted ? state->pending : stages) & later_than(id))
            state->closed |= bit;
    }
    return WP_OK;
}

void wpi_forget_secrets(wpi_play *play, int32_t viewer, wpi_guesser *guesser) {
    for (wpi_stage_id id = 0; id < WPI_STAGES; id++) {
        const wpi_staging *own = &play->setup->stages[id];
        bool begun = own->method && play->state->begun & wpi_stage_rows[id].bit;
        WPI_EACH_SIDE (side) {
            bool own_side = viewer == side || viewer == WP_REFEREE;
            play->state->sides[side].guessed |= !own_side;
            if (own->stage->spy_proof ? own_side : wpi_sees(play, viewer, side))
                continue;
            if (own->stage->forget)
                own->stage->forget(play, side, guesser);
            if (begun && own->method->forget)
                own->method->forget(play, side, guesser);
        }
    }
}
