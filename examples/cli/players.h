/* The computer's players: who plays each side, and what one would do. */
#ifndef CLI_PLAYERS_H
#define CLI_PLAYERS_H

#include <warprep.h>

#include "options.h"

/* --players for both sides, and --player for one. */
extern const Option players_options[], player_options[];

/* A list of each side's options, freed later, with null for a person; or NULL without --players. */
const wp_data *both_players(const Arguments *arguments, bool people_allowed);
/* Hands every stage to the players that --players names. */
wp_status assign_players(const Arguments *arguments, wp_battle *battle);
/* The options of --player, freed later. */
wp_data *one_player(const Arguments *arguments);
/* Hands some stages to the player that has these options. On failure, see `problem`. */
wp_status delegate_to(wp_battle *battle, int32_t side, int32_t stages, const wp_data *player);

typedef struct {
    wp_answer *answer; /* freed later */
    const char *why;
} Advice;

/* What the player with these options, which may be NULL, would answer. */
Advice advice_for(const wp_battle *battle, const wp_data *prompt, const wp_data *player);

#endif
