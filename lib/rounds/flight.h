/* Fleeing and rallying. */
#ifndef WPI_ROUNDS_FLIGHT_H
#define WPI_ROUNDS_FLIGHT_H

#include "rounds/state.h"

/* Where a unit would end that fled along a facing. False if it would leave the table. */
bool wpi_find_refuge(const wpi_play *play, int32_t u, int32_t facing, wpi_box *end);

/* Moves it there, or loses it off the table. */
void wpi_run_away(wpi_play *play, int32_t u, int32_t facing, int32_t charger);

/* Tests a fleeing unit, and turns it about or has it flee on. On false, return WPI_STOP. */
bool wpi_rally(wpi_play *play, int32_t u);

#endif
