/* Spots on the table, for the terrain's advice to try. */
#ifndef WPI_PLAYERS_TERRAIN_SPOTS_H
#define WPI_PLAYERS_TERRAIN_SPOTS_H

#include <stdlib.h>

#include "table/layout.h"

enum { WPI_SPOTS = 1 << 16 };

/* A share of the way from one coordinate to another, on a whole inch. */
static inline int32_t wpi_inch_along(int32_t from, int32_t to, uint32_t share) {
    int32_t at = from + (int32_t)((int64_t)(to - from) * (share % WPI_SPOTS) / WPI_SPOTS);
    return (at + WPI_INCH / 2) / WPI_INCH * WPI_INCH;
}

/* Any run of these covers the ground evenly: the plastic number's powers leave no gaps or rows. */
static inline wpi_point wpi_spot_in(const wpi_rect *ground, uint32_t number) {
    return (wpi_point){wpi_inch_along(ground->west, ground->east, number * 49472U),
                       wpi_inch_along(ground->south, ground->north, number * 37345U)};
}

/* Above 0 for a point on a side's own half of the table, and more so the further back it is. */
static inline int64_t wpi_nearer_by(const wpi_layout *layout, int32_t side, wpi_point at) {
    wpi_rect a = wpi_side_zone(layout, 0, 0, 0).bounds;
    wpi_rect b = wpi_side_zone(layout, 1, 0, 0).bounds;
    wpi_vector to_middle = {a.west + a.east + b.west + b.east - 4 * at.x,
                            a.south + a.north + b.south + b.north - 4 * at.y};
    return wpi_dot(to_middle, wpi_heading(wpi_forward(layout, side)));
}

/* Whether a point is well to one side of the way between the armies. */
static inline bool wpi_is_on_a_flank(const wpi_layout *layout, wpi_point at) {
    wpi_vector across = wpi_right_of(wpi_heading(wpi_forward(layout, 0)));
    int64_t out = wpi_dot((wpi_vector){2 * at.x - layout->width, 2 * at.y - layout->depth}, across);
    int64_t all = llabs(across.x) * layout->width + llabs(across.y) * layout->depth;
    return 2 * llabs(out) > all;
}

#endif
