/* What the deployments that use zones have in common. */
#ifndef WPI_DEPLOYMENT_ZONES_H
#define WPI_DEPLOYMENT_ZONES_H

#include "engine/play.h"

/* That the table holds two separate zones, each `depth` deep and `gap` from both flanks, unless the
 * field has zones of its own. */
wp_status wpi_check_edge_strips(const wpi_play *play, int32_t depth, int32_t gap, wp_error *error);

#endif
