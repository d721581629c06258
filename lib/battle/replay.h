/* A record's steps, one at a time: written with their dice, and performed again. */
#ifndef WPI_BATTLE_REPLAY_H
#define WPI_BATTLE_REPLAY_H

#include "battle/battle.h"

/* Whether a record holds the only copy of such dice, so that they are replayed from it. */
static inline bool wpi_dice_are_listed(wpi_dice_kind kind) {
    return kind == WPI_DICE_SCRIPTED || kind == WPI_DICE_HOST;
}

/* Fills an object with the step at an index. Its members are shared with the battle. */
void wpi_put_recorded_step(const wp_battle *battle, size_t index, wp_data *object);

/* Performs the battle's next step as it was written, through the checks that it first passed, and
 * compares its dice: all of it, or nothing. Prompts are built only for the `last`. `work` is as a
 * play's. */
wp_status wpi_replay_step(wp_battle *battle, const wp_data *step, bool last, uint64_t *work,
                          wp_error *error);

#endif
