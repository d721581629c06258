/* The ground that a unit should hold when the battle ends. */
#ifndef WPI_PLAYERS_ROUNDS_OBJECTIVE_H
#define WPI_PLAYERS_ROUNDS_OBJECTIVE_H

#include "rounds/state.h"

typedef struct {
    int32_t worth; /* of holding it, which is less while there is time to spare; or 0 for none */
    wpi_point at;
    int32_t reach;  /* within which it is held */
    bool by_centre; /* that is measured to a unit's centre, and not to its footprint */
    int32_t stride; /* how far the unit can count on going in a turn */
} wpi_objective;

wpi_objective wpi_objective_of(const wpi_play *play, int32_t u);
/* How far a unit that stood there would be from holding it. */
int32_t wpi_short_of(const wpi_objective *objective, const wpi_box *box);

#endif
