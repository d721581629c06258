/* The advantage, through which scouting reaches the later stages. */
#ifndef WPI_SCOUTING_ADVANTAGE_H
#define WPI_SCOUTING_ADVANTAGE_H

#include "engine/play.h"

/* What a host may give as one's margin. */
#define WPI_MARGIN ((wpi_range){WPI_HUNDREDTHS, 0, WPI_MAX_MARGIN * WPI_HUNDREDTHS})

/* Sets it, and tells of it. */
void wpi_set_advantage(wpi_play *play, wpi_advantage advantage);
/* "leader", "margin" and "grade". */
void wpi_put_advantage(wp_data *object, const wpi_advantage *advantage);

#endif
