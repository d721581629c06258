/* A unit as a viewer knows it. */
#ifndef WPI_BATTLE_UNIT_VIEW_H
#define WPI_BATTLE_UNIT_VIEW_H

#include "engine/play.h"

/* In the order placed, and then the rest. */
void wpi_put_units(const wpi_play *play, int32_t viewer, wp_data *list);

#endif
