/* What is said of turns and arrivals. */
#ifndef WPI_DEPLOYMENT_ARRIVALS_WORDS_H
#define WPI_DEPLOYMENT_ARRIVALS_WORDS_H

#include "deployment/arrivals.h"

extern const wpi_wording wpi_place_arrival_wording;
/* Its subject is the Leadership, an int32_t. */
extern const wpi_purpose wpi_for_arrival;

void wpi_tell_turn_begun(wpi_play *play, int32_t side);
/* The test is in the open, but it names nobody. */
void wpi_tell_arrival_test(wpi_play *play, int32_t leader, const int32_t *faces, bool passed);
void wpi_tell_force_arrived(wpi_play *play, int32_t leader);

#endif
