#include "battle/answers.h"

#include <string.h>

#include "battle/dice_questions.h"
#include "battle/run.h"
#include "core/data_expect.h"
#include "dice/fair.h"
#include "engine/judge.h"
#include "engine/run.h"
#include "engine/words.h"

static const char *const author_names[WPI_AUTHORS] = {"player", "referee", "suggest"};

static wp_status check_open(const wp_battle *battle, int32_t side, int32_t id, wp_error *error) {
    const wpi_participant *participant = &battle->participants[side];
    if (!participant->asked)
        return WPI_FAIL(error, WP_ERROR_STATE, "answer.stale",
                        "prompt %d is not open: there is nothing for %s to answer now", (int)id,
                        battle->setup->names[side]);
    if (id != participant->prompt_id)
        return WPI_FAIL(error, WP_ERROR_STATE, "answer.stale",
                        "prompt %d is not open: %s must answer prompt %d", (int)id,
                        battle->setup->names[side], (int)participant->prompt_id);
    return WP_OK;
}

wp_status wpi_check_sender(int32_t sender, const wp_answer *answer, wp_error *error) {
    WPI_NEED(answer);
    WPI_TRY(wpi_check_argument(sender, 0, WP_REFEREE, "sender", error));
    WPI_TRY(wpi_check_addressed(answer, error));
    if (sender != WP_REFEREE && sender != answer->side)
        return WPI_FAIL(error, WP_ERROR_STATE, "answer.sender",
                        "only side %d or the referee can answer for side %d", (int)answer->side,
                        (int)answer->side);
    return WP_OK;
}

/* The sender comes first, so that a side learns nothing by answering for the other. */
wp_status wpi_check_answer(const wp_battle *battle, const wpi_play *play, int32_t sender,
                           const wp_answer *answer, wpi_action *action, wp_error *error) {
    WPI_TRY(wpi_check_sender(sender, answer, error));
    WPI_TRY(check_open(battle, answer->side, answer->prompt_id, error));
    const wpi_question *question = battle->state->sides[answer->side].question;
    if (sender == WP_REFEREE && question == &wpi_give_phrase)
        return WPI_FAIL(error, WP_ERROR_STATE, "answer.sender",
                        "the referee knows the secret, so a phrase must come from its own side");
    return wpi_judge_answer(play, question, answer->side, answer, action, error);
}

/* A host's question between stages belongs to none, so it takes the delegation of them all. */
bool wpi_is_delegated(const wp_battle *battle, int32_t side) {
    const wpi_question *question = battle->state->sides[side].question;
    int32_t needed = wpi_stage_rows[battle->state->stage].bit;
    needed = needed ? needed : battle->setup->stage_bits;
    return question && !wpi_is_for_the_dice(question) &&
           (battle->participants[side].delegated & needed) == needed;
}

/* What the battle's own questions keep outside the state. */
static void keep_for_the_dice(wp_battle *battle, const wpi_action *action) {
    wpi_move *move = wpi_last_move(battle);
    if (action->form == WPI_SAYS_DICE) {
        move->kind = WPI_REAL_DICE;
        wpi_dice_log_enter(&battle->log, battle->state->dice_read, action->values,
                           (size_t)battle->state->dice_request.count, move->step);
        return;
    }
    wpi_participant *both = battle->participants;
    move->kind = WPI_PHRASE;
    both[action->side].phrase = wpi_arena_text(&battle->arena, action->text, strlen(action->text));
    const char *const phrases[2] = {both[0].phrase, both[1].phrase};
    if (phrases[0] && phrases[1])
        wpi_fair_seed(battle->log.source, phrases);
}

wp_status wpi_give(wpi_battle_call *call, const wpi_action *action, wpi_author author,
                   wp_error *error) {
    wpi_play *play = &call->play;
    int32_t side = action->side;
    const wpi_question *question = play->state->sides[side].question;
    WPI_TRY(wpi_call_move(call, author == WPI_BY_REFEREE ? WP_NOBODY : side, error));
    if (author == WPI_BY_REFEREE)
        wpi_put_text(wpi_tell(play, "referee_answered", side, "The referee answers for %s.",
                              wpi_side_name(play, side)),
                     "question", question->name);
    if (wpi_is_for_the_dice(question))
        keep_for_the_dice(call->battle, action);
    wpi_apply_action(play, action);
    return wpi_run(call, error);
}

static wp_status give_recorded(wpi_battle_call *call, const wp_data *step, wp_answer *answer,
                               wp_error *error) {
    int32_t values[WPI_MOST_VALUES];
    wpi_action action = {.values = values};
    int32_t author = WPI_BY_PLAYER;
    const wp_data *data = NULL;
    WPI_TRY(wpi_expect_word(step, "by", WPI_OPTIONAL, author_names, WPI_AUTHORS, &author, error));
    WPI_TRY(wpi_expect_child(step, "answer", WP_DATA_OBJECT, WPI_REQUIRED, &data, error));
    WPI_TRY(wp_answer_from_data(answer, data, error));
    WPI_TRY(wpi_check_addressed(answer, error));
    int32_t sender = author == WPI_BY_REFEREE ? WP_REFEREE : answer->side;
    WPI_TRY(wpi_check_answer(call->battle, &call->play, sender, answer, &action, error));
    if (author == WPI_BY_SUGGEST && !wpi_is_delegated(call->battle, answer->side))
        return WPI_FAIL(error, WP_ERROR_STATE, "answer.sender", "%s had not delegated that answer",
                        wpi_side_name(&call->play, answer->side));
    return wpi_give(call, &action, (wpi_author)author, error);
}

wp_status wpi_verb_answer(wpi_play *play, const wp_data *step, wp_error *error) {
    wp_answer answer;
    wpi_answer_init(&answer);
    wp_status status = give_recorded(wpi_call_of(play), step, &answer, error);
    wpi_answer_release(&answer);
    return status;
}

void wpi_put_answer(wp_data *step, const wp_answer *answer, wpi_author author) {
    if (author != WPI_BY_PLAYER)
        wpi_put_text(step, "by", author_names[author]);
    wpi_answer_to_data(answer, wpi_put_object(step, "answer"));
}
