/* What is said of a deployment in `secret`. */
#ifndef WPI_DEPLOYMENT_SECRET_WORDS_H
#define WPI_DEPLOYMENT_SECRET_WORDS_H

#include "deployment/secret.h"

extern const char wpi_about_secret[];
extern const wpi_wording wpi_post_units_wording, wpi_adjust_units_wording;

/* With a warning to that side of each area that it has left empty. */
void wpi_tell_areas_given(wpi_play *play, int32_t side);
/* `cavalry` is each side's soldiers. */
void wpi_tell_outscouting(wpi_play *play, int32_t side, wpi_outscouting how,
                          const int64_t cavalry[2]);
void wpi_tell_deployment_contest(wpi_play *play, const wpi_secret_state *contest);
void wpi_tell_units_seen(wpi_play *play, int32_t viewer);
/* Before it is moved. */
void wpi_tell_unit_adjusted(wpi_play *play, int32_t u, int32_t area);
void wpi_tell_areas_revealed(wpi_play *play, int32_t side);
void wpi_view_secret(const wpi_play *play, int32_t viewer, wp_data *object);

#endif
