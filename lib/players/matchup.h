/* How two units compare, in any stage. */
#ifndef WPI_PLAYERS_MATCHUP_H
#define WPI_PLAYERS_MATCHUP_H

#include "engine/play.h"

/* From 0 to 100: how a unit stands in a melee with an enemy, from the turns that each would need
 * to destroy the other. 50 is even, and is given if either lacks a battalion's values. */
int32_t wpi_fighting_odds(const wpi_play *play, int32_t u, int32_t enemy);

#endif
