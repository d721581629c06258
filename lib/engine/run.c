#include "engine/run.h"

#include "engine/stage.h"
#include "engine/words.h"

wp_status wpi_first_state(wpi_play *play, wp_error *error) {
    wpi_state *state = play->state;
    state->result.winner = WP_NOBODY;
    state->advantage.leader = WP_NOBODY;
    state->edge_picker = WP_NOBODY;
    state->first_turn = WP_NOBODY;
    WPI_EACH_UNIT (play, u) {
        state->units[u].area = WPI_NONE;
        state->units[u].companies = wpi_unit_of(play, u)->melee.companies;
        state->units[u].soldiers = wpi_unit_of(play, u)->soldiers;
        state->sides[wpi_side_of(play, u)].counts[WPI_WAITING]++;
    }
    const wp_field *field = play->setup->scenario->field;
    WPI_TRY(
        wpi_under(wpi_table_set_field(&play->table, field, play->rules, error), error, "field"));
    for (wpi_stage_id id = 0; id < WPI_STAGES; id++) {
        if (play->setup->stages[id].stage->begin)
            WPI_TRY(play->setup->stages[id].stage->begin(play, error));
    }
    return WP_OK;
}

static void tell_stage(wpi_play *play, wpi_stage_id id) {
    const wpi_staging *own = &play->setup->stages[id];
    bool chosen = own->method && wpi_stage_rows[id].choice != WPI_METHOD_FIXED;
    wp_data *event = chosen ? wpi_tell(play, "stage", WP_NOBODY, "%s, by the %s method.",
                                       own->stage->title, own->method->name)
                            : wpi_tell(play, "stage", WP_NOBODY, "%s.", own->stage->title);
    wpi_put_text(event, "method", chosen ? own->method->name : NULL);
}

static void begin_next_stage(wpi_play *play) {
    wpi_state *state = play->state;
    wpi_stage_id id = 0;
    while (!(state->pending & wpi_stage_rows[id].bit))
        id++;
    const wpi_staging *own = &play->setup->stages[id];
    state->pending &= ~wpi_stage_rows[id].bit;
    state->begun |= wpi_stage_rows[id].bit;
    state->stage = (int32_t)id;
    if (own->stage->finally)
        wpi_call(play, own->stage->finally);
    if (own->method)
        wpi_call(play, own->method);
    WPI_TELL(tell_stage, play, id);
}

bool wpi_step_is_due(wpi_play *play) {
    wpi_state *state = play->state;
    while (!wpi_is_asking(play) && (state->depth > 0 || state->pending != 0)) {
        if (state->depth == 0) {
            begin_next_stage(play);
            continue;
        }
        const wpi_frame *top = &state->frames[state->depth - 1];
        if (top->method->steps[top->step])
            return true;
        state->depth--;
    }
    return false;
}

wpi_flow wpi_run_step(wpi_play *play) {
    wpi_state *state = play->state;
    play->frame = state->depth - 1;
    wpi_frame *frame = &state->frames[play->frame];
    wpi_flow flow = frame->method->steps[frame->step](play);
    if (play->status != WP_OK)
        return WPI_STOP;
    if (flow == WPI_NEXT)
        frame->step++;
    else if (flow == WPI_DONE)
        state->depth = wpi_min(state->depth, play->frame);
    return flow;
}

void wpi_apply_action(wpi_play *play, const wpi_action *action) {
    wpi_side_state *asked = &play->state->sides[action->side];
    const wpi_question *question = asked->question;
    asked->question = NULL;
    asked->answers += question->shape < WPI_DICE;
    question->apply(play, action);
}
