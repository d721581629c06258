#include "battle/run.h"

#include "battle/dice_questions.h"
#include "dice/fair.h"
#include "engine/prompt.h"
#include "engine/run.h"
#include "engine/words.h"

/* Fair dice have no seed until both sides have spoken. */
static bool ask_for_phrases(wpi_battle_call *call) {
    wpi_play *play = &call->play;
    if (call->battle->dice_kind != WPI_DICE_FAIR || play->state->phrased)
        return false;
    play->state->phrased = true;
    wpi_hash commitment = wpi_fair_commitment(play->dice);
    wpi_put_text(wpi_tell(play, "commitment", WP_NOBODY,
                          "The host is committed to its secret, the armies and the rules by %s.",
                          commitment.text),
                 "commitment", commitment.text);
    WPI_EACH_SIDE (side) {
        wpi_ask(play, side, &wpi_give_phrase);
    }
    return true;
}

/* Real dice can stop a step half way. It is then wound back, and they are asked for. */
static wp_status run_step_with_real_dice(wpi_battle_call *call, wp_error *error) {
    wp_battle *battle = call->battle;
    wpi_play *play = &call->play;
    if (!wpi_journal_mark(&battle->journal))
        return WPI_NO_MEMORY(error);
    wpi_events_mark told = wpi_events_now(&battle->events);
    if (wpi_run_step(play) != WPI_STOP || play->status != WP_OK)
        return WP_OK;
    WPI_TRY(wpi_call_check_size(call, error));
    wpi_journal_rewind(&battle->journal, wpi_journal_now(&battle->journal));
    wpi_events_rewind(&battle->events, &told);
    play->state->dice_request = play->wanted;
    wpi_ask(play, play->wanted.side, &wpi_enter_dice);
    return WP_OK;
}

static void number_prompt(wpi_side_state *side, wpi_participant *participant) {
    if (side->question && participant->asked && side->prompt_id == participant->prompt_id)
        return; /* nothing that the other side does disturbs it */
    participant->asked = side->question != NULL;
    participant->prompt = NULL;
    if (side->question)
        side->prompt_id = ++participant->prompt_id;
}

wp_status wpi_run(wpi_battle_call *call, wp_error *error) {
    wp_battle *battle = call->battle;
    wpi_play *play = &call->play;
    call->has_run = true;
    while (play->status == WP_OK && wpi_step_is_due(play) && !ask_for_phrases(call)) {
        if (battle->dice_kind == WPI_DICE_PHYSICAL)
            WPI_TRY(run_step_with_real_dice(call, error));
        else
            wpi_run_step(play);
        if (play->log && play->status == WP_OK)
            WPI_TRY(wpi_call_check_size(call, error));
    }
    WPI_TRY(play->status);
    if (play->revealed && battle->moves.count > call->moves)
        wpi_last_move(battle)->sealed = true;
    WPI_EACH_SIDE (side) {
        number_prompt(&battle->state->sides[side], &battle->participants[side]);
    }
    return WP_OK;
}

wp_status wpi_build_prompts(wpi_battle_call *call, wp_error *error) {
    WPI_EACH_SIDE (side) {
        wpi_participant *participant = &call->battle->participants[side];
        if (!participant->asked || participant->prompt)
            continue;
        participant->arena = 1 - call->participants[side].arena;
        wpi_arena *arena = &call->battle->prompt_arenas[side][participant->arena];
        wpi_arena_reset(arena);
        wp_data *prompt = wpi_object_in(arena);
        wpi_write_prompt(&call->play, side, prompt);
        participant->prompt = prompt;
        if (arena->failed)
            return WPI_NO_MEMORY(error);
    }
    return WP_OK;
}
