/* Places as a box sees them: x to its right and y ahead of it, from its centre. They are in parts
 * of a tick, which are small enough for the corners of turned boxes, and large enough that a
 * product of two lengths fits in 64 bits. Boxes that are square to the table lose nothing. */
#ifndef WPI_TABLE_FRAME_H
#define WPI_TABLE_FRAME_H

#include "core/geometry.h"

enum { WPI_PARTS = 128 };

static inline wpi_vector wpi_in_parts(wpi_point point) {
    return (wpi_vector){(int64_t)point.x * WPI_PARTS, (int64_t)point.y * WPI_PARTS};
}

static inline wpi_vector wpi_half_size(const wpi_box *box) {
    return (wpi_vector){(int64_t)box->width * (WPI_PARTS / 2),
                        (int64_t)box->depth * (WPI_PARTS / 2)};
}

/* Where a point of the table, in parts, lies for a box. */
static inline wpi_vector wpi_seen_by(const wpi_box *box, wpi_vector point) {
    wpi_vector ahead = wpi_heading(box->facing);
    wpi_vector centre = wpi_in_parts(wpi_centre(box));
    wpi_vector to = {point.x - centre.x, point.y - centre.y};
    return (wpi_vector){wpi_dot(to, wpi_right_of(ahead)) / WPI_ONE, wpi_dot(to, ahead) / WPI_ONE};
}

/* A box as its centre, and the ways from there to the middles of its right and front edges. */
typedef struct {
    wpi_vector centre, right, ahead;
} wpi_outline;

static inline wpi_outline wpi_outline_at(wpi_vector centre, const wpi_box *box, int32_t facing) {
    const int64_t per_half_part = WPI_ONE / (WPI_PARTS / 2);
    wpi_vector way = wpi_heading(facing);
    return (wpi_outline){centre,
                         {way.y * box->width / per_half_part, -way.x * box->width / per_half_part},
                         {way.x * box->depth / per_half_part, way.y * box->depth / per_half_part}};
}

static inline wpi_outline wpi_outline_on_table(const wpi_box *box) {
    return wpi_outline_at(wpi_in_parts(wpi_centre(box)), box, box->facing);
}

static inline wpi_outline wpi_outline_seen_by(const wpi_box *box, const wpi_box *other) {
    return wpi_outline_at(wpi_seen_by(box, wpi_in_parts(wpi_centre(other))), other,
                          other->facing - box->facing);
}

/* Its centre, a corner or an edge's middle: each of the two is -1, 0 or 1. */
static inline wpi_vector wpi_point_of(const wpi_outline *shape, int64_t right, int64_t ahead) {
    return (wpi_vector){shape->centre.x + right * shape->right.x + ahead * shape->ahead.x,
                        shape->centre.y + right * shape->right.y + ahead * shape->ahead.y};
}

#endif
