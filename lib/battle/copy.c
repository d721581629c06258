/* A battle as one party knows it, for a computer player to try things on. */
#include "battle/dice_questions.h"
#include "battle/perform.h"
#include "players/players.h"

/* Opens the copy's prompts under the ids that they have in the battle. What the battle was asking
 * for its own dice is dropped. */
static wp_status wake(wp_battle *copy, const wp_battle *battle, int32_t viewer, wp_error *error) {
    wpi_play play = wpi_battle_reading(copy);
    copy->store = wpi_store_share(&battle->store);
    play.store = &copy->store;
    play.error = error;
    wpi_guess_secrets(&play, viewer, &copy->key);
    WPI_TRY(play.status);
    copy->state->dice_read = 0;
    WPI_EACH_SIDE (side) {
        wpi_side_state *asked = &copy->state->sides[side];
        if (wpi_is_for_the_dice(asked->question))
            asked->question = NULL;
        copy->participants[side].prompt_id =
            battle->participants[side].prompt_id - (asked->question != NULL);
    }
    wpi_battle_call call;
    wpi_call_begin(&call, copy, NULL);
    return wpi_perform(&call, NULL, error);
}

static wp_status copy_battle(const wp_battle *battle, int32_t viewer, wp_dice *dice,
                             wpi_battle_kind kind, wp_battle **copy, wp_error *error) {
    WPI_NEED_RESULT(copy);
    WPI_NEED(battle);
    WPI_NEED(dice);
    WPI_TRY(wpi_check_viewer(viewer, error));
    wpi_dice_kind own = wpi_dice_kind_of(dice);
    if (dice == battle->log.source || own == WPI_DICE_FAIR ||
        (kind == WPI_QUIET_COPY && own == WPI_DICE_PHYSICAL))
        return WPI_FAIL(error, WP_ERROR_ARGUMENT, "argument.dice",
                        "a copy needs dice of its own, which cannot be fair%s ones",
                        kind == WPI_QUIET_COPY ? " or real" : "");
    wp_battle *made = NULL;
    WPI_TRY(wpi_battle_new(battle->setup, battle->state, dice, kind, &made, error));
    wp_status status = wake(made, battle, viewer, error);
    if (status == WP_OK)
        *copy = made;
    else
        wp_battle_free(made);
    return status;
}

wp_status wp_battle_copy(const wp_battle *battle, int32_t viewer, wp_dice *dice, wp_battle **copy,
                         wp_error *error) {
    return copy_battle(battle, viewer, dice, WPI_COPY, copy, error);
}

wp_status wp_battle_copy_quiet(const wp_battle *battle, int32_t viewer, wp_dice *dice,
                               wp_battle **copy, wp_error *error) {
    return copy_battle(battle, viewer, dice, WPI_QUIET_COPY, copy, error);
}
