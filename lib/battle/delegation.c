#include "battle/delegation.h"

#include "battle/answers.h"
#include "battle/dice_questions.h"
#include "battle/stages.h"
#include "core/data_expect.h"
#include "engine/judge.h"
#include "engine/prompt.h"
#include "engine/words.h"
#include "search/search.h"

/* Fills an answer that is fresh from wpi_answer_init(). */
static wp_status suggest(const wp_battle *battle, int32_t side, wp_answer *answer,
                         wp_error *error) {
    int32_t values[WPI_MOST_VALUES];
    wpi_action action = {.values = values};
    wpi_play play = wpi_battle_reading(battle);
    if (wpi_is_for_the_dice(battle->state->sides[side].question))
        return wpi_answer_by_chance(&play, side, answer, error);
    wpi_thinker thinker =
        wpi_thinker_in(&battle->participants[side].player, &play, side, &battle->key);
    wpi_think(WPI_QUICK_PLAYER, &thinker, &action);
    return wpi_write_answer(&play, &action, answer, error);
}

wp_status wpi_side_asked(const wp_battle *battle, const wp_data *prompt, int32_t *side,
                         wp_error *error) {
    *side = prompt == battle->participants[1].prompt;
    if (prompt != battle->participants[*side].prompt)
        return WPI_FAIL(
            error, WP_ERROR_STATE, "answer.stale",
            "that is not an open prompt, as wp_battle_prompt() gives it for this battle");
    return WP_OK;
}

wp_status wp_battle_suggest(const wp_battle *battle, const wp_data *prompt, wp_answer *answer,
                            wp_error *error) {
    WPI_NEED(battle);
    WPI_NEED(answer);
    WPI_NEED(prompt);
    int32_t side = 0;
    WPI_TRY(wpi_side_asked(battle, prompt, &side, error));
    wp_answer filled;
    wpi_answer_init(&filled);
    wp_status status = suggest(battle, side, &filled, error);
    if (status == WP_OK)
        wpi_answer_replace(answer, &filled);
    wpi_answer_release(&filled);
    return status;
}

/* Suggestions may change from one release to the next, so a record holds each one. It is judged
 * first, since the record must load. */
static wp_status record_suggestion(wpi_battle_call *call, const wpi_action *action,
                                   wp_error *error) {
    const wpi_play *play = &call->play;
    WPI_TRY(wpi_check_action(play, play->state->sides[action->side].question, action, error));
    wp_data *step = wpi_object_in(&call->battle->arena);
    wp_answer answer;
    wpi_answer_init(&answer);
    wp_status status = wpi_write_answer(play, action, &answer, error);
    wpi_put_text(step, "do", "answer");
    wpi_put_answer(step, &answer, WPI_BY_SUGGEST);
    wpi_answer_release(&answer);
    return status == WP_OK ? wpi_call_record(call, step, error) : status;
}

wp_status wpi_answer_by_delegation(wpi_battle_call *call, int32_t side, wp_error *error) {
    int32_t values[WPI_MOST_VALUES];
    wpi_action action = {.values = values};
    const wpi_player_options *options = &call->battle->participants[side].player;
    WPI_TRY(wpi_decide(options, wpi_thinker_in(options, &call->play, side, &call->battle->key),
                       &action, error));
    if (call->battle->kind == WPI_RECORDED_BATTLE)
        WPI_TRY(record_suggestion(call, &action, error));
    return wpi_give(call, &action, WPI_BY_SUGGEST, error);
}

static void tell_delegation(wpi_play *play, int32_t side, int32_t stages) {
    char names[96] = "";
    for (wpi_stage_id id = 0; id < WPI_STAGES; id++) {
        if (stages & wpi_stage_rows[id].bit)
            wpi_list_word(names, sizeof names, wpi_stage_rows[id].name);
    }
    wp_data *event = wpi_tell_privately(
        play, "delegated", side, "%s %s%s.", wpi_side_name(play, side),
        stages ? "will take the suggested answers in " : "will answer for themselves", names);
    wpi_put_stages(event, "stages", stages);
}

wp_status wpi_verb_delegate(wpi_play *play, const wp_data *step, wp_error *error) {
    enum { BARE_STEP = 3 }; /* "do", "side" and "stages" */
    wpi_battle_call *call = wpi_call_of(play);
    int32_t side = 0;
    int32_t stages = 0;
    WPI_TRY(wpi_expect_int(step, "side", WPI_REQUIRED, 0, 1, &side, error));
    WPI_TRY(wpi_expect_stages(step, &stages, error));
    WPI_TRY(wpi_read_player_fields(step, &call->battle->participants[side].player, error));
    int32_t *delegated = &call->battle->participants[side].delegated;
    /* Taking it back was paid for with the delegation. */
    if (stages != 0 || *delegated == 0 || step->count > BARE_STEP)
        WPI_TRY(wpi_call_charge(call, side, step, error));
    *delegated = stages & play->setup->stage_bits;
    WPI_TELL(tell_delegation, play, side, *delegated);
    return WP_OK;
}
