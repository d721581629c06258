/* What a place in a zone offers a unit: the ground under it and ahead, a field of fire, the enemy
 * opposite, and what scores. */
#ifndef WPI_PLAYERS_DEPLOYMENT_PROSPECTS_H
#define WPI_PLAYERS_DEPLOYMENT_PROSPECTS_H

#include "players/advice.h"

/* Moves a unit from its place in the formation to one nearby that offers more. `turned` is the zone
 * in its side's frame. Returns why, to follow the unit's name, or NULL if it stays. */
const char *wpi_seek_prospects(const wpi_play *play, const wpi_placing *terms,
                               const wpi_zone *turned, wpi_placement *unit);

#endif
