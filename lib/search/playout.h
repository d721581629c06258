/* Trying an action: playing on from it with the quick player on both sides. */
#ifndef WPI_SEARCH_PLAYOUT_H
#define WPI_SEARCH_PLAYOUT_H

#include "players/players.h"

/* A sample is one guess at the enemy's secrets and one run of luck. Every action meets the same
 * samples, so that the difference between two is theirs and not the dice's. */
typedef struct {
    const wpi_play *root; /* in which `side` is being asked */
    int32_t side;
    wpi_player_key key; /* of the samples */
    wpi_state *state;   /* room for one */
    wp_dice *dice;      /* seeded */
} wpi_sandbox;

/* Whether a battle will be fought out, so that a playout has something to measure. */
bool wpi_can_play_out(const wpi_play *play);

/* How well the side stands after an action in one sample, where 1000 is a whole army. */
wp_status wpi_play_out(const wpi_sandbox *sandbox, const wpi_action *action, int32_t sample,
                       int32_t *worth, wp_error *error);

#endif
