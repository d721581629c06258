/* Rectangles on the table, in ticks and whole numbers only. Touching is not overlapping. */
#ifndef WPI_CORE_GEOMETRY_H
#define WPI_CORE_GEOMETRY_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int32_t x, y;
} wpi_point;

/* A rectangle that is square to the table. */
typedef struct {
    int32_t west, south, east, north;
} wpi_rect;

/* A rectangle about its centre. Its width is its front, and it faces 0 to 359 degrees clockwise
 * from north. */
typedef struct {
    int32_t x, y, width, depth, facing;
} wpi_box;

/* Any whole degrees as 0 to 359. */
static inline int32_t wpi_facing(int32_t degrees) {
    int32_t rest = degrees % 360;
    return rest < 0 ? rest + 360 : rest;
}

/* The lesser turn from one facing to another: -179 to 180, and clockwise if above 0. */
static inline int32_t wpi_turn_between(int32_t from, int32_t to) {
    return 180 - wpi_facing(180 - to + from);
}

typedef struct {
    int64_t x, y;
} wpi_vector;

/* The length of a vector that is only a direction. */
enum { WPI_ONE = 1000000000 };
/* sin(0) to sin(90 degrees), times WPI_ONE. */
extern const int32_t wpi_sines[91];

static inline wpi_vector wpi_heading(int32_t degrees) {
    int32_t facing = wpi_facing(degrees);
    int32_t half_turn = facing < 180 ? facing : facing - 180;
    int32_t acute = half_turn <= 90 ? half_turn : 180 - half_turn;
    int64_t sine = wpi_sines[acute];
    int64_t cosine = wpi_sines[90 - acute];
    return (wpi_vector){facing < 180 ? sine : -sine,
                        (uint32_t)(facing - 90) < 180 ? -cosine : cosine};
}

static inline wpi_vector wpi_right_of(wpi_vector way) {
    return (wpi_vector){way.y, -way.x};
}

static inline int64_t wpi_dot(wpi_vector a, wpi_vector b) {
    return a.x * b.x + a.y * b.y;
}

/* Rounded towards minus infinity. The divisor is above 0. */
static inline int64_t wpi_divide_down(int64_t value, int64_t divisor) {
    return value / divisor - (value % divisor < 0);
}

/* The square root, rounded down. */
int64_t wpi_root(int64_t square);
/* The facing, to the nearest degree, from one point to another; 0 if they are the same. */
int32_t wpi_bearing(wpi_point from, wpi_point to);
/* The direction from one point to another, or no direction if they are the same. */
wpi_vector wpi_way_between(wpi_point from, wpi_point to);
/* The point that far along a facing, rounded so that it is never further. */
wpi_point wpi_point_along(wpi_point from, int32_t facing, int32_t distance);

static inline wpi_point wpi_centre(const wpi_box *box) {
    return (wpi_point){box->x, box->y};
}

/* A run of whole numbers, which is empty if `first` is above `last`. */
typedef struct {
    int64_t first, last;
} wpi_interval;
#define WPI_ENDLESS ((wpi_interval){INT32_MIN, INT32_MAX})

/* Keeps those n of a span for which value + n * step is at least 0. */
void wpi_narrow_span(wpi_interval *span, int64_t value, int64_t step);
/* The ticks, forward or back, by which a box can be moved in a direction so as to overlap another.
 * Along the table's own axes it agrees exactly with wpi_boxes_overlap(). */
wpi_interval wpi_overlap_span(const wpi_box *box, wpi_vector way, const wpi_box *other);

/* The least whole-tick rectangle that holds the box. */
wpi_rect wpi_box_bounds(const wpi_box *box);
bool wpi_box_inside(const wpi_box *box, const wpi_rect *rect);
bool wpi_boxes_overlap(const wpi_box *a, const wpi_box *b);
/* Whether a box that slides by (dx, dy) without turning overlaps another on the way. */
bool wpi_slide_hits(const wpi_box *box, int32_t dx, int32_t dy, const wpi_box *other);
/* How much of a box lies within a rectangle, in square ticks. */
int64_t wpi_area_inside(const wpi_box *box, const wpi_rect *rect);

static inline int64_t wpi_square(int64_t value) {
    return value * value;
}

static inline int64_t wpi_square_between(wpi_point a, wpi_point b) {
    return wpi_square(a.x - b.x) + wpi_square(a.y - b.y);
}

static inline bool wpi_rects_touch(const wpi_rect *a, const wpi_rect *b) {
    return a->west <= b->east && b->west <= a->east && a->south <= b->north && b->south <= a->north;
}

/* The rectangle that one sweeps as it slides by (dx, dy). */
static inline wpi_rect wpi_swept(wpi_rect rect, int32_t dx, int32_t dy) {
    *(dx < 0 ? &rect.west : &rect.east) += dx;
    *(dy < 0 ? &rect.south : &rect.north) += dy;
    return rect;
}

static inline bool wpi_rects_overlap(const wpi_rect *a, const wpi_rect *b) {
    return a->west < b->east && b->west < a->east && a->south < b->north && b->south < a->north;
}

#endif
