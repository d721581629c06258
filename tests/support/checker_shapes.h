/* The checker's own geometry. It works in floating point, on corners, where the library works in
 * whole numbers, on axes. Angles are degrees clockwise from north. */
#ifndef TESTS_CHECKER_SHAPES_H
#define TESTS_CHECKER_SHAPES_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    double x, y;
} point;

typedef struct {
    double x, y, width, depth, facing;
} shape;

typedef struct {
    double west, south, east, north;
} region;

typedef struct {
    double enters, leaves;
} stretch;

/* Convex, in either direction. */
typedef struct {
    size_t count;
    point corners[16];
} zone;

point along(point from, double bearing, double length);
double length_between(point a, point b);
double bearing_between(point from, point to);
double degrees_apart(double a, double b);

point centre_of(const shape *s);
/* From -1 to 1 each way, so (0, 1) is the middle of its front edge. */
point point_of(const shape *s, double across, double ahead);
/* How far a point is to its right, and ahead of its centre. */
point seen_from(const shape *s, point p);
shape grown(shape s, double by);
zone zone_from(region r);

bool shape_within(const shape *s, const region *r);
bool shape_in_zone(const shape *s, const zone *z);
/* Whether they share more than a sliver. */
bool shapes_meet(const shape *a, const shape *b);
bool clear_of(const shape *s, const shape *others, size_t count);
/* Whether any centre on the grid, at facing 0 or 90, is in the zone and clear. */
bool room_for(shape s, const zone *z, double grid, const shape *others, size_t count);

/* How far a point is from it; less than 0 inside. */
double beyond(const shape *s, point p);
double gap_between(const shape *a, const shape *b);
/* How far along a line it is entered and left, and how much of the line that is. */
stretch stretch_inside(shape s, point from, point to);
double length_inside(shape s, point from, point to);
/* Whether it meets the other, as its centre slides to a point. */
bool slide_meets(shape s, point to, const shape *other);

#endif
