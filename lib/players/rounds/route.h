/* Getting round what is in the way. */
#ifndef WPI_PLAYERS_ROUNDS_ROUTE_H
#define WPI_PLAYERS_ROUNDS_ROUTE_H

#include "rounds/move.h"

/* If something that it `meets`, as in a wpi_slide, stands in a unit's way before it is `near` to a
 * goal, this is true, and the goal becomes a point beyond the best corner by which to pass it. */
bool wpi_find_way_round(const wp_table *table, const wpi_placement *unit, unsigned meets,
                        int32_t near, wpi_point *goal);

/* For a unit that others hem in: if it could go on towards `goal` from further to either side, this
 * is true, and the goal becomes a point in the nearest such lane. */
bool wpi_find_lane(const wp_table *table, const wpi_mover *mover, wpi_point *goal);

#endif
