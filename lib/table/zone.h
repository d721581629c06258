/* Convex parts of the table. */
#ifndef WPI_TABLE_ZONE_H
#define WPI_TABLE_ZONE_H

#include "core/bounds.h"
#include "core/geometry.h"

/* Its corners run anticlockwise. One with no corners is its bounds. */
typedef struct {
    wpi_rect bounds;
    int32_t corner_count;
    wpi_point corners[WPI_MAX_ZONE_CORNERS];
} wpi_zone;

/* From 3 to WPI_MAX_ZONE_CORNERS corners, in either order. False unless they go once round a convex
 * shape. A rectangle that is square to the table keeps only its bounds. */
bool wpi_make_zone(const wpi_point *corners, int32_t count, wpi_zone *zone);
/* Writes its corners, even if it is only its bounds, and returns how many there are. */
int32_t wpi_zone_outline(const wpi_zone *zone, wpi_point corners[WPI_MAX_ZONE_CORNERS]);

bool wpi_zone_holds(const wpi_zone *zone, const wpi_box *box);
/* The x at which a box, at its own y and facing, lies wholly within the zone. */
wpi_interval wpi_zone_row(const wpi_zone *zone, const wpi_box *box);
/* How far another zone lies beyond the side of this one that it is furthest beyond, which is below
 * 0 if it is beyond none. `facing` is the way that this side looks. */
int64_t wpi_zone_gap(const wpi_zone *zone, const wpi_zone *other, int32_t *facing);

#endif
