/* What is said of terrain by `areas`. */
#ifndef WPI_TERRAIN_AREAS_WORDS_H
#define WPI_TERRAIN_AREAS_WORDS_H

#include "engine/question.h"

extern const char wpi_about_areas[], wpi_prize_of_terrain[];
extern const wpi_wording wpi_choose_areas_wording;

/* Of the referee's limits. */
wp_status wpi_refuse_fixed_areas(const wpi_play *play, int32_t kind, int32_t excess,
                                 wp_error *error);
wp_status wpi_refuse_unfilled_areas(int32_t filled, wp_error *error);
/* Of an answer. */
wp_status wpi_refuse_kind(const wpi_play *play, int32_t kind, wp_error *error);
wp_status wpi_refuse_too_many_areas(const wpi_play *play, int32_t kind, wp_error *error);

void wpi_tell_area_terrain(wpi_play *play, int32_t side, int32_t area);
void wpi_view_areas(const wpi_play *play, int32_t viewer, wp_data *object);

#endif
