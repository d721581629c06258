#include "search/playout.h"

#include <stdlib.h>
#include <string.h>

#include "engine/run.h"
#include "melee/state.h"
#include "rounds/state.h"
#include "victory/victory.h"

enum { WHOLE_ARMY = 1000, WINNING = 100 };
/* Further on, the dice say more about the outcome than one action does. */
enum { TURNS_AHEAD = 4 };

bool wpi_can_play_out(const wpi_play *play) {
    const wpi_state *state = play->state;
    return state->stage == WPI_ROUNDS ||
           (state->stage < WPI_ROUNDS &&
            (state->pending | wpi_stages_to_come(play)) & WP_STAGE_ROUNDS);
}

/* From 1, counting both sides'; or 0 before the first round. */
static int32_t turn_of(const wpi_play *play) {
    const wpi_rounds_state *rounds = wpi_rounds_of(play);
    return rounds->round ? 2 * rounds->round - (rounds->side == play->state->first_turn) : 0;
}

/* Each unit's charge, shot and melee in each turn has a stream of its own, so a fight that two
 * actions both lead to gets the same dice, whatever came before it. */
static void follow_the_fight(const wpi_play *play, int32_t sample, uint64_t *stream) {
    const wpi_engagement *now = wpi_now(play);
    if (!now->running)
        return;
    uint64_t moment = (uint64_t)turn_of(play) * WPI_PHASES + (uint64_t)wpi_rounds_of(play)->phase;
    uint64_t own = (uint64_t)sample << 32 | moment << 16 | (uint64_t)now->units[WPI_CHARGER];
    if (own != *stream)
        wpi_dice_set_stream(play->dice, own);
    *stream = own;
}

static void play_on(wpi_play *play, const wpi_player_key *key, int32_t sample, int32_t last_turn) {
    int32_t values[WPI_MOST_VALUES];
    wpi_action action = {.values = values};
    uint64_t stream = (uint64_t)sample << 32;
    wpi_dice_set_stream(play->dice, stream);
    while (play->status == WP_OK && turn_of(play) <= last_turn) {
        if (wpi_step_is_due(play)) {
            follow_the_fight(play, sample, &stream);
            wpi_run_step(play);
        } else if (wpi_is_asking(play)) {
            int32_t side = play->state->sides[0].question ? 0 : 1;
            wpi_thinker thinker = {.play = play,
                                   .question = play->state->sides[side].question,
                                   .side = side,
                                   .key = key};
            wpi_think(WPI_QUICK_PLAYER, &thinker, &action);
            wpi_apply_action(play, &action);
        } else if (wpi_stages_to_come(play) & WP_STAGE_ROUNDS) {
            play->status = wpi_start_stages(play, WP_STAGE_ALL & ~play->state->closed, play->error);
        } else {
            return;
        }
    }
}

/* The share of its companies that a side still has. Those that flee count half. */
static int32_t strength_left(const wpi_play *play, int32_t side) {
    int64_t halves = 0;
    int64_t all = 0;
    WPI_EACH_UNIT_OF (play, side, u) {
        halves += (int64_t)wpi_companies_left(play, u) * (wpi_is_fleeing(play, u) ? 1 : 2);
        all += wpi_unit_of(play, u)->melee.companies;
    }
    return all > 0 ? (int32_t)(halves * WHOLE_ARMY / (2 * all)) : 0;
}

static int32_t standing(const wpi_play *play, int32_t side) {
    int32_t enemy = wpi_enemy(side);
    int32_t lead = strength_left(play, side) - strength_left(play, enemy);
    if (play->setup->scenario->victory != WPI_DESTROY) {
        int64_t own = wpi_score(play, side);
        int64_t theirs = wpi_score(play, enemy);
        lead =
            (lead + (int32_t)((own - theirs) * WHOLE_ARMY / (llabs(own) + llabs(theirs) + 2))) / 2;
    }
    int32_t winner = play->state->result.winner;
    return lead + (winner == side) * WINNING - (winner == enemy) * WINNING;
}

/* Ground scores only at the end, and a deployment tells only in the whole battle. */
static int32_t last_turn_from(const wpi_play *root) {
    int32_t turn = turn_of(root);
    return turn > 0 && root->setup->scenario->victory == WPI_DESTROY ? turn + TURNS_AHEAD
                                                                     : INT32_MAX;
}

wp_status wpi_play_out(const wpi_sandbox *sandbox, const wpi_action *action, int32_t sample,
                       int32_t *worth, wp_error *error) {
    const wpi_setup *setup = sandbox->root->setup;
    wpi_player_key key = wpi_key_from(&sandbox->key, (uint64_t)sample, 0);
    wpi_store store = {NULL};
    memcpy(sandbox->state, sandbox->root->state, setup->state_size);
    wpi_play play = wpi_play_of(setup, sandbox->state);
    play.dice = sandbox->dice;
    play.store = &store;
    play.error = error;

    wpi_guess_secrets(&play, sandbox->side, &key);
    if (play.status == WP_OK)
        wpi_apply_action(&play, action);
    play_on(&play, &key, sample, last_turn_from(sandbox->root));
    if (play.status == WP_OK)
        *worth = standing(&play, sandbox->side);
    wpi_store_rewind(&store, (wpi_store){NULL});
    return play.status;
}
