/* What other engines may ask of this one. */
#ifndef WPI_DEPLOYMENT_DEPLOYMENT_H
#define WPI_DEPLOYMENT_DEPLOYMENT_H

#include "engine/play.h"

/* Announces a side's next turn. When the calling step returns, that side's forces that are due test
 * and are placed, and then the caller's method goes on. */
void wpi_call_arrivals(wpi_play *play, int32_t side);

#endif
