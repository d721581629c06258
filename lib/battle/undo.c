#include "battle/undo.h"

#include "battle/dice_questions.h"
#include "battle/run.h"
#include "core/data_expect.h"
#include "engine/words.h"
#include "victory/victory.h"

const char *const wpi_undo_mode_names[WPI_UNDO_MODES] = {"same_dice", "fresh_dice", "correct_dice"};

static const wpi_move *move_at(const wp_battle *battle, size_t index) {
    return (const wpi_move *)battle->moves.items + index;
}

/* Returns to the state before a move. Its prompt is opened again, under a new id. */
static void go_back(wp_battle *battle, size_t index) {
    wpi_journal_recall(&battle->journal, move_at(battle, index)->mark);
    battle->moves.count = index;
}

/* Ends a side's orders and delegation, so that the same answer is not given again at once. */
static void stand_down(wp_battle *battle, int32_t side) {
    wpi_cancel_orders(&battle->orders, side);
    battle->participants[side].delegated = 0;
}

static void describe(wp_data *event, int32_t count, int32_t mode, bool forced) {
    wpi_put_int(event, "count", count);
    wpi_put_text(event, "mode", wpi_undo_mode_names[mode]);
    wpi_put_flag(event, "forced", forced);
}

/* The players have seen what followed, so what came before is no longer theirs to take back. */
static void after_forced_undo(wp_battle *battle) {
    const wpi_move *undone = move_at(battle, battle->moves.count); /* just past the last */
    if (undone->kind == WPI_REAL_DICE)
        wpi_dice_log_blank(&battle->log, undone->step);
    if (wpi_last_move(battle))
        wpi_last_move(battle)->sealed = true;
}

wp_status wpi_verb_undo(wpi_play *play, const wp_data *step, wp_error *error) {
    wpi_battle_call *call = wpi_call_of(play);
    wp_battle *battle = call->battle;
    int32_t side = 0;
    int32_t prompt = 0;
    WPI_TRY(wpi_expect_int(step, "side", WPI_REQUIRED, 0, 1, &side, error));
    WPI_TRY(wpi_expect_int(step, "prompt", WPI_OPTIONAL, 1, INT32_MAX, &prompt, error));
    const char *name = wpi_side_name(play, side);
    const wpi_move *move = wpi_last_move(battle);
    if (!move || move->side != side)
        return WPI_FAIL(error, WP_ERROR_STATE, "undo.not_own",
                        "%s can take back only an answer of their own that nobody has followed",
                        name);
    if (prompt != 0 && prompt != move->prompt)
        return WPI_FAIL(error, WP_ERROR_STATE, "answer.stale",
                        "the last answer of %s is to prompt %d, not %d", name, (int)move->prompt,
                        (int)prompt);
    if (move->sealed)
        return WPI_FAIL(
            error, WP_ERROR_STATE, "undo.sealed",
            "dice were rolled or a secret was revealed, so only the referee can undo that");
    WPI_TRY(wpi_call_charge(call, side, step, error));
    const wp_data *undone = wpi_entry_at(battle, (size_t)move->step - 1)->step;
    WPI_TRY(wpi_call_charge(call, side, undone, error));

    go_back(battle, battle->moves.count - 1);
    stand_down(battle, side);
    describe(wpi_tell(play, "undo", side, "%s took back their last answer.", name), 1,
             WP_UNDO_SAME_DICE, false);
    return wpi_run(call, error);
}

/* The count-th move from the end among those of the kind that a mode counts. */
static wp_status find_move(const wp_battle *battle, int32_t count, int32_t mode, size_t *index,
                           wp_error *error) {
    bool rolls = mode == WP_UNDO_CORRECT_DICE;
    int32_t found = 0;
    for (*index = battle->moves.count; *index > 0;) {
        const wpi_move *move = move_at(battle, --*index);
        if (move->kind == WPI_PHRASE)
            break; /* other phrases would make other dice */
        found += (move->kind == WPI_REAL_DICE) == rolls;
        if (found == count)
            return WP_OK;
    }
    return WPI_FAIL(error, WP_ERROR_STATE, "undo.too_far", "only %d %s%s can be taken back, not %d",
                    (int)found, rolls ? "roll" : "move", wpi_plural(found), (int)count);
}

/* Only a concession can be undone back to a roll of real dice, whose blanks must then stay in the
 * log. */
static bool awaits_dice(const wpi_state *state) {
    return state->sides[state->dice_request.side].question == &wpi_enter_dice;
}

wp_status wpi_verb_force_undo(wpi_play *play, const wp_data *step, wp_error *error) {
    wpi_battle_call *call = wpi_call_of(play);
    wp_battle *battle = call->battle;
    int32_t count = 0;
    int32_t mode = 0;
    size_t index = 0;
    WPI_TRY(wpi_expect_int(step, "count", WPI_REQUIRED, 1, INT32_MAX, &count, error));
    WPI_TRY(wpi_expect_word(step, "mode", WPI_REQUIRED, wpi_undo_mode_names, WPI_UNDO_MODES, &mode,
                            error));
    WPI_TRY(find_move(battle, count, mode, &index, error));

    go_back(battle, index);
    call->afterwards = after_forced_undo;
    WPI_EACH_SIDE (side) {
        stand_down(battle, side);
    }
    wp_data *event = NULL;
    if (mode == WP_UNDO_CORRECT_DICE) {
        event = wpi_tell(play, "undo", WP_NOBODY,
                         "The referee goes back %d roll%s of real dice, to have one corrected.",
                         (int)count, wpi_plural(count));
    } else {
        if (mode == WP_UNDO_FRESH_DICE && !awaits_dice(battle->state))
            wpi_dice_log_cut(&battle->log, battle->state->dice_read);
        event = wpi_tell(play, "undo", WP_NOBODY, "The referee takes back %d move%s, %s.",
                         (int)count, wpi_plural(count),
                         mode == WP_UNDO_FRESH_DICE ? "and their dice will be rolled afresh"
                                                    : "and their dice will be used again");
    }
    describe(event, count, mode, true);
    return wpi_run(call, error);
}

wp_status wpi_verb_concede(wpi_play *play, const wp_data *step, wp_error *error) {
    wpi_battle_call *call = wpi_call_of(play);
    int32_t loser = 0;
    WPI_TRY(wpi_expect_int(step, "side", WPI_REQUIRED, 0, 1, &loser, error));
    WPI_TRY(wpi_call_move(call, WP_NOBODY, error));
    wpi_tell(play, "conceded", loser, "%s conceded.", wpi_side_name(play, loser));
    wpi_result result = {WPI_CONCEDED, wpi_enemy(loser), {wpi_score(play, 0), wpi_score(play, 1)}};
    wpi_end_battle(play, result);
    WPI_EACH_SIDE (side) {
        stand_down(call->battle, side);
    }
    return wpi_run(call, error);
}
