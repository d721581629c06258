/* The host putting a unit where it likes, by a step or in its scenario. */
#ifndef WPI_HOST_PLACE_H
#define WPI_HOST_PLACE_H

#include "engine/stage.h"

/* {"unit"}, with "x", "y" and "facing", or with "side" and "area". */
wp_status wpi_host_places(wpi_play *play, const wp_data *step, wp_error *error);
/* Applies the scenario's placements. */
wp_status wpi_apply_placements(wpi_play *play, wp_error *error);

#endif
