/* Finding the free place that is nearest to where a unit would best stand. The search runs in the
 * side's own frame, in which x runs to its right and y towards the enemy. */
#ifndef WPI_PLAYERS_DEPLOYMENT_FREE_PLACE_H
#define WPI_PLAYERS_DEPLOYMENT_FREE_PLACE_H

#include "table/placing.h"

/* Places are on half inches where there is room for that. */
enum { WPI_HALF_INCH = WPI_INCH / 2 };

static inline int32_t wpi_whole_half_inches(int64_t length) {
    return (int32_t)wpi_divide_down(length, WPI_HALF_INCH) * WPI_HALF_INCH;
}

/* From the table's frame into that of a side with this facing. The opposite facing turns back. */
wpi_point wpi_turned_askew(wpi_point point, int32_t facing);

static inline wpi_point wpi_turned(wpi_point point, int32_t facing) {
    if (facing == 0)
        return point;
    return facing == 180 || facing == -180 ? (wpi_point){-point.x, -point.y}
                                           : wpi_turned_askew(point, facing);
}

/* The facing is square to the table. */
static inline wpi_rect wpi_turned_rect(const wpi_rect *rect, int32_t facing) {
    wpi_point a = wpi_turned((wpi_point){rect->west, rect->south}, facing);
    wpi_point b = wpi_turned((wpi_point){rect->east, rect->north}, facing);
    return (wpi_rect){wpi_min(a.x, b.x), wpi_min(a.y, b.y), wpi_max(a.x, b.x), wpi_max(a.y, b.y)};
}

wpi_rect wpi_turned_bounds(const wpi_box *box, int32_t facing);
void wpi_turn_zone(wpi_zone *zone, int32_t facing);

typedef struct {
    wpi_point at;       /* where it would best stand */
    int32_t gap;        /* to keep from its neighbours */
    int32_t row_weight; /* how much worse an inch out of its row is than an inch along it */
} wpi_best_place;

/* Moves a unit, at its own facing, to the place in the zone that is nearest to the best and clear
 * of units and blocking pieces. The zone is in its frame. The cost follows how far it has to look.
 */
bool wpi_find_free_place(const wp_table *table, const wpi_zone *zone, const wpi_best_place *best,
                         wpi_placement *unit);

#endif
