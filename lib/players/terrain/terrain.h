/* The advice on each of the terrain's questions. */
#ifndef WPI_PLAYERS_TERRAIN_TERRAIN_H
#define WPI_PLAYERS_TERRAIN_TERRAIN_H

#include "players/advice.h"
#include "players/terrain/spots.h"

/* What a piece of a kind does for a side's army by lying in the way of the battle, from about -100
 * to 100. */
int32_t wpi_taste_for(const wpi_play *play, int32_t side, int32_t kind);

/* For any question that places or moves a piece. */
void wpi_advise_piece(wpi_thinker *thinker, wpi_action *action);
void wpi_advise_edge(wpi_thinker *thinker, wpi_action *action);
void wpi_advise_areas(wpi_thinker *thinker, wpi_action *action);
void wpi_advise_bids(wpi_thinker *thinker, wpi_action *action);
void wpi_advise_marker(wpi_thinker *thinker, wpi_action *action);

#endif
