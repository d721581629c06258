/* What a unit has to shoot with. */
#ifndef WPI_ROUNDS_MISSILES_H
#define WPI_ROUNDS_MISSILES_H

#include "rounds/state.h"

bool wpi_has_missiles(const wpi_play *play, int32_t u);
/* Whether it has at least as many missile dice as Hand dice, before any modifier. */
static inline bool wpi_relies_on_missiles(const wpi_play *play, int32_t u) {
    const wpi_battalion *values = &wpi_unit_of(play, u)->melee;
    return values->missile > 0 && values->missile >= values->hand;
}
int32_t wpi_range_of(const wpi_play *play, int32_t u);
/* Whether a shot in its last turn keeps it from shooting at a charger. */
bool wpi_is_reloading(const wpi_play *play, int32_t u);
/* How many of its companies throw, if the target has as many. */
int32_t wpi_shooting_companies(const wpi_play *play, int32_t u);

#endif
