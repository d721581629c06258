/* What is said of placing the markers. */
#ifndef WPI_TERRAIN_MARKERS_WORDS_H
#define WPI_TERRAIN_MARKERS_WORDS_H

#include "engine/question.h"

extern const char wpi_prize_of_first_marker[];
extern const wpi_wording wpi_place_marker_wording;

wp_status wpi_refuse_marker(const wp_table *table, const wpi_refusal *why, wp_error *error);

void wpi_tell_marker_placed(wpi_play *play, int32_t side, int32_t marker);
void wpi_tell_markers_short(wpi_play *play, int32_t placed);

#endif
