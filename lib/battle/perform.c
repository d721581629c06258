#include "battle/perform.h"

#include <string.h>

#include "battle/answers.h"
#include "battle/delegation.h"
#include "battle/orders.h"
#include "battle/run.h"
#include "battle/stages.h"
#include "battle/undo.h"
#include "core/data_expect.h"
#include "engine/words.h"

static wp_status start(wpi_play *play, const wp_data *step, wp_error *error) {
    int32_t stages = 0;
    WPI_TRY(wpi_expect_stages(step, &stages, error));
    return wpi_start_stages(play, stages, error);
}

/* The battle's own verbs. Those that can come at any time note their own moves, and run on. */
static const wpi_verb own_verbs[] = {
    {"answer", {"answer", "by"}, wpi_verb_answer, true},
    {"order", {"side", "order"}, wpi_verb_order, true},
    {"cancel_orders", {"side"}, wpi_verb_cancel_orders, true},
    {"delegate", {"side", "stages", "player", "effort", "key"}, wpi_verb_delegate, true},
    {"concede", {"side"}, wpi_verb_concede, true},
    {"undo", {"side", "prompt"}, wpi_verb_undo, true},
    {"force_undo", {"count", "mode"}, wpi_verb_force_undo, true},
    {"start", {"stages"}, start, false},
    {.name = NULL},
};

/* A stage's verbs, or for WPI_STAGES the battle's own. */
static const wpi_verb *verbs_of(int32_t owner) {
    return owner == WPI_STAGES ? own_verbs : wpi_stages[owner]->verbs;
}

#define EACH_VERB(owner, verb)                                                                     \
    for (int32_t owner = WPI_STAGES; (owner) >= 0; (owner)--)                                      \
        for (const wpi_verb *(verb) = verbs_of(owner); (verb) && (verb)->name; (verb)++)

void wpi_each_verb(void (*visit)(void *context, const wpi_verb *verb), void *context) {
    EACH_VERB(owner, verb) {
        visit(context, verb);
    }
}

static wp_status check_keys(const wpi_verb *verb, const wp_data *step, wp_error *error) {
    const char *keys[WPI_COUNT(verb->keys) + 1] = {"do"};
    size_t count = 1;
    for (; verb->keys[count - 1]; count++)
        keys[count] = verb->keys[count - 1];
    return wpi_expect_keys(step, "a step", keys, count, error);
}

static wp_status check_not_over(const wpi_play *play, wp_error *error) {
    const wpi_result *result = &play->state->result;
    if (result->reason == WPI_CONCEDED)
        return WPI_FAIL(error, WP_ERROR_STATE, "battle.over", "the battle is over: %s conceded",
                        wpi_side_name(play, wpi_enemy(result->winner)));
    if (result->reason != WPI_UNDECIDED)
        return WPI_FAIL(error, WP_ERROR_STATE, "battle.over", "the battle is over: %s%s",
                        result->winner == WP_NOBODY ? "it was a draw" : "it was won by ",
                        result->winner == WP_NOBODY ? "" : wpi_side_name(play, result->winner));
    return WP_OK;
}

static wp_status use_verb(wpi_battle_call *call, int32_t owner, const wpi_verb *verb,
                          const wp_data *step, wp_error *error) {
    wpi_play *play = &call->play;
    WPI_TRY(check_keys(verb, step, error));
    if (verb->perform != wpi_verb_force_undo)
        WPI_TRY(check_not_over(play, error));
    if (owner == WPI_STAGES && verb->any_time)
        return verb->perform(play, step, error);

    if (!verb->any_time && wpi_is_asking(play))
        return wpi_busy(play, play->state->sides[0].question ? 0 : 1, error);
    WPI_TRY(wpi_call_move(call, WP_NOBODY, error));
    if (owner != WPI_STAGES && play->state->depth == 0 && !wpi_is_asking(play))
        play->state->stage = owner;
    WPI_TRY(verb->perform(play, step, error));
    return wpi_run(call, error);
}

static wp_status do_step(wpi_battle_call *call, const wp_data *step, wp_error *error) {
    const char *name = NULL;
    WPI_TRY(wpi_expect_text(step, "do", WPI_REQUIRED, &name, error));
    EACH_VERB(owner, verb) {
        if (verb->name[0] == name[0] && strcmp(verb->name, name) == 0)
            return use_verb(call, owner, verb, step, error);
    }
    wpi_nearest nearest = wpi_nearest_to(name);
    EACH_VERB(owner, verb) {
        wpi_nearest_try(&nearest, verb->name);
    }
    return wpi_unknown_near("step", name, nearest.found[0] ? nearest.found : NULL, error);
}

/* Answers every prompt that standing orders or delegation can. */
static wp_status play_on(wpi_battle_call *call, wp_error *error) {
    for (bool answered = true; answered;) {
        answered = false;
        for (int32_t side = 0; side < 2 && !answered; side++)
            WPI_TRY(wpi_follow_orders(call, side, &answered, error));
        for (int32_t side = 0; side < 2 && !answered; side++) {
            answered = !call->replaying && wpi_is_delegated(call->battle, side);
            if (answered)
                WPI_TRY(wpi_answer_by_delegation(call, side, error));
        }
    }
    return WP_OK;
}

wp_status wpi_attempt(wpi_battle_call *call, const wp_data *step, wp_error *error) {
    WPI_TRY(wpi_call_open(call, error));
    WPI_TRY(wpi_call_record(call, step, error));
    WPI_TRY(step ? do_step(call, step, error) : wpi_run(call, error));
    return play_on(call, error);
}

wp_status wpi_perform(wpi_battle_call *call, const wp_data *step, wp_error *error) {
    wp_status status = wpi_attempt(call, step, error);
    if (status == WP_OK)
        status = wpi_build_prompts(call, error);
    if (status == WP_OK)
        status = wpi_call_close(call, error);
    return wpi_call_end(call, status);
}
