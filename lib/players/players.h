/* The computer's players that answer at once. */
#ifndef WPI_PLAYERS_PLAYERS_H
#define WPI_PLAYERS_PLAYERS_H

#include "players/advice.h"

/* The strong one is in search/, and here gives the quick one's answer. */
typedef enum { WPI_QUICK_PLAYER, WPI_RANDOM_PLAYER, WPI_STRONG_PLAYER, WPI_PLAYERS } wpi_player;
extern const char *const wpi_player_names[WPI_PLAYERS];
extern const char *const wpi_player_abouts[WPI_PLAYERS];

/* Fills an action, whose `values` have been set, with a legal answer to the thinker's question. */
void wpi_think(wpi_player player, wpi_thinker *thinker, wpi_action *action);

/* In a copy, replaces the secrets that a viewer does not know with the quick player's guesses. */
void wpi_guess_secrets(wpi_play *play, int32_t viewer, const wpi_player_key *key);

#endif
