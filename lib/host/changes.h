/* The host changing what is on the table: losses, removals, terrain and markers. */
#ifndef WPI_HOST_CHANGES_H
#define WPI_HOST_CHANGES_H

#include "engine/play.h"

wp_status wpi_host_inflicts(wpi_play *play, const wp_data *step, wp_error *error);
wp_status wpi_host_removes(wpi_play *play, const wp_data *step, wp_error *error);
wp_status wpi_host_adds_piece(wpi_play *play, const wp_data *step, wp_error *error);
wp_status wpi_host_adds_marker(wpi_play *play, const wp_data *step, wp_error *error);

#endif
