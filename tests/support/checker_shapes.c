#include "support/checker_shapes.h"

#include <math.h>

static const double SLIVER = 1e-6;

point along(point from, double bearing, double length) {
    double angle = bearing * acos(-1) / 180;
    return (point){from.x + length * sin(angle), from.y + length * cos(angle)};
}

double length_between(point a, point b) {
    return hypot(b.x - a.x, b.y - a.y);
}

double bearing_between(point from, point to) {
    return atan2(to.x - from.x, to.y - from.y) * 180 / acos(-1);
}

double degrees_apart(double a, double b) {
    return fabs(remainder(a - b, 360));
}

point centre_of(const shape *s) {
    return (point){s->x, s->y};
}

point point_of(const shape *s, double across, double ahead) {
    return along(along(centre_of(s), s->facing + 90, across * s->width / 2), s->facing,
                 ahead * s->depth / 2);
}

point seen_from(const shape *s, point p) {
    point ahead = along((point){0, 0}, s->facing, 1);
    return (point){(p.x - s->x) * ahead.y - (p.y - s->y) * ahead.x,
                   (p.x - s->x) * ahead.x + (p.y - s->y) * ahead.y};
}

shape grown(shape s, double by) {
    return (shape){s.x, s.y, s.width + 2 * by, s.depth + 2 * by, s.facing};
}

/* Anticlockwise, and drawn in by a sliver. */
static void corners_of(const shape *s, point corners[4]) {
    static const point signs[4] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    double angle = s->facing * acos(-1) / 180;
    for (size_t i = 0; i < 4; i++) {
        double across = signs[i].x * (s->width / 2 - SLIVER);
        double ahead = signs[i].y * (s->depth / 2 - SLIVER);
        corners[i] = (point){s->x + across * cos(angle) + ahead * sin(angle),
                             s->y - across * sin(angle) + ahead * cos(angle)};
    }
}

bool shape_within(const shape *s, const region *r) {
    point corners[4];
    corners_of(s, corners);
    for (size_t i = 0; i < 4; i++) {
        if (corners[i].x < r->west || corners[i].x > r->east || corners[i].y < r->south ||
            corners[i].y > r->north)
            return false;
    }
    return true;
}

/* Whether all of the second lies outside one edge of the first. */
static bool beyond_an_edge(const point first[4], const point second[4]) {
    for (size_t i = 0; i < 4; i++) {
        point from = first[i];
        point to = first[(i + 1) % 4];
        size_t outside = 0;
        for (size_t k = 0; k < 4; k++)
            outside +=
                (to.x - from.x) * (second[k].y - from.y) < (to.y - from.y) * (second[k].x - from.x);
        if (outside == 4)
            return true;
    }
    return false;
}

bool shapes_meet(const shape *a, const shape *b) {
    double reach = (a->width + a->depth + b->width + b->depth) / 2;
    if (fabs(a->x - b->x) > reach || fabs(a->y - b->y) > reach)
        return false;
    point first[4];
    point second[4];
    corners_of(a, first);
    corners_of(b, second);
    return !beyond_an_edge(first, second) && !beyond_an_edge(second, first);
}

zone zone_from(region r) {
    return (zone){4, {{r.west, r.south}, {r.east, r.south}, {r.east, r.north}, {r.west, r.north}}};
}

bool shape_in_zone(const shape *s, const zone *z) {
    point corners[4];
    corners_of(s, corners);
    bool left = false;
    bool right = false;
    for (size_t i = 0; i < 4 * z->count; i++) {
        point from = z->corners[i / 4];
        point to = z->corners[(i / 4 + 1) % z->count];
        point p = corners[i % 4];
        double side = (to.x - from.x) * (p.y - from.y) - (to.y - from.y) * (p.x - from.x);
        left = left || side > 0;
        right = right || side < 0;
    }
    return left != right;
}

bool clear_of(const shape *s, const shape *others, size_t count) {
    while (count > 0 && !shapes_meet(s, &others[count - 1]))
        count--;
    return count == 0;
}

bool room_for(shape s, const zone *z, double grid, const shape *others, size_t count) {
    region bounds = {INFINITY, INFINITY, 0, 0};
    for (const point *p = z->corners; p < z->corners + z->count; p++)
        bounds = (region){fmin(bounds.west, p->x), fmin(bounds.south, p->y),
                          fmax(bounds.east, p->x), fmax(bounds.north, p->y)};
    for (int spot = 2 * (int)(bounds.west / grid); (spot >> 1) * grid <= bounds.east; spot++) {
        for (int row = (int)(bounds.south / grid); row * grid <= bounds.north; row++) {
            s = (shape){(spot >> 1) * grid, row * grid, s.width, s.depth, spot % 2 * 90};
            if (shape_in_zone(&s, z) && clear_of(&s, others, count))
                return true;
        }
    }
    return false;
}

double beyond(const shape *s, point p) {
    point own = seen_from(s, p);
    double across = fabs(own.x) - s->width / 2;
    double ahead = fabs(own.y) - s->depth / 2;
    return across > 0 && ahead > 0 ? hypot(across, ahead) : fmax(across, ahead);
}

double gap_between(const shape *a, const shape *b) {
    if (shapes_meet(a, b))
        return 0;
    double least = INFINITY;
    for (int corner = 0; corner < 4; corner++) {
        double across = corner < 2 ? -1 : 1;
        double ahead = corner % 2 ? -1 : 1;
        least = fmin(least, fmin(beyond(a, point_of(b, across, ahead)),
                                 beyond(b, point_of(a, across, ahead))));
    }
    return fmax(least, 0);
}

stretch stretch_inside(shape s, point from, point to) {
    point start = seen_from(&s, from);
    point end = seen_from(&s, to);
    const double axes[2][3] = {{start.x, end.x - start.x, s.width / 2},
                               {start.y, end.y - start.y, s.depth / 2}};
    double enters = 0;
    double leaves = 1;
    for (size_t i = 0; i < 2; i++) {
        double first = axes[i][0];
        double change = axes[i][1];
        double half = copysign(axes[i][2], change);
        if (fabs(change) >= SLIVER) {
            enters = fmax(enters, (-half - first) / change);
            leaves = fmin(leaves, (half - first) / change);
        } else if (fabs(first) >= axes[i][2]) {
            return (stretch){0, 0};
        }
    }
    double length = leaves > enters ? length_between(from, to) : 0;
    return (stretch){enters * length, leaves * length};
}

double length_inside(shape s, point from, point to) {
    stretch inside = stretch_inside(s, from, to);
    return inside.leaves - inside.enters;
}

/* Two convex shapes that come to meet do so at a corner of one of them. */
bool slide_meets(shape s, point to, const shape *other) {
    point step = {to.x - s.x, to.y - s.y};
    for (int corner = 0; corner < 4; corner++) {
        point own = point_of(&s, corner < 2 ? -1 : 1, corner % 2 ? -1 : 1);
        point its = point_of(other, corner < 2 ? -1 : 1, corner % 2 ? -1 : 1);
        if (length_inside(*other, own, (point){own.x + step.x, own.y + step.y}) > SLIVER ||
            length_inside(s, its, (point){its.x - step.x, its.y - step.y}) > SLIVER)
            return true;
    }
    return shapes_meet(&s, other);
}
