/* A battalion's values for a unit from another game's list. The formula is ours, and
 * docs/estimates.md says how it was fitted. */
#ifndef WPI_MODEL_ESTIMATE_H
#define WPI_MODEL_ESTIMATE_H

#include "model/army.h"

/* Gives each unit the Movement and melee values that it lacks, and marks them as estimates. */
void wpi_estimate_army(wp_army *army);

#endif
