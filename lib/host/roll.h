/* The host rolling a notation with the battle's dice. */
#ifndef WPI_HOST_ROLL_H
#define WPI_HOST_ROLL_H

#include "engine/play.h"

wp_status wpi_host_rolls(wpi_play *play, const wp_data *step, wp_error *error);

#endif
