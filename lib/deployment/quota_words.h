/* What is said of a deployment by `quota`. */
#ifndef WPI_DEPLOYMENT_QUOTA_WORDS_H
#define WPI_DEPLOYMENT_QUOTA_WORDS_H

#include "deployment/quota.h"

extern const char wpi_about_quota[], wpi_prize_of_deploying_first[];
extern const wpi_wording wpi_place_unit_wording;

void wpi_tell_assumed_strengths(wpi_play *play, int32_t side);
void wpi_tell_quota(wpi_play *play, int32_t side);
void wpi_tell_alternation(wpi_play *play, int32_t first);
void wpi_view_quota(const wpi_play *play, int32_t viewer, wp_data *object);

#endif
