/* How two shapes lie: their distance, and the faces that they stand off. */
#include <stdlib.h>

#include "table/frame.h"
#include "table/measure.h"

const char *const wpi_face_names[WPI_FACES] = {"front", "right", "rear", "left"};

static inline int64_t beyond(int64_t coordinate, int64_t half) {
    int64_t past = llabs(coordinate) - half;
    return past > 0 ? past : 0;
}

static inline int64_t lesser(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t square_to_point(wpi_vector half, wpi_vector point) {
    return wpi_square(beyond(point.x, half.x)) + wpi_square(beyond(point.y, half.y));
}

/* The square of the distance from a box to the nearest corner of another. It sets *apart if one of
 * the box's sides has all of the other beyond it. */
static inline int64_t square_to_corners(const wpi_box *box, const wpi_box *other, bool *apart) {
    wpi_vector half = wpi_half_size(box);
    wpi_outline shape = wpi_outline_seen_by(box, other);
    *apart |= llabs(shape.centre.x) > half.x + llabs(shape.right.x) + llabs(shape.ahead.x);
    *apart |= llabs(shape.centre.y) > half.y + llabs(shape.right.y) + llabs(shape.ahead.y);
    return lesser(lesser(square_to_point(half, wpi_point_of(&shape, -1, -1)),
                         square_to_point(half, wpi_point_of(&shape, -1, 1))),
                  lesser(square_to_point(half, wpi_point_of(&shape, 1, -1)),
                         square_to_point(half, wpi_point_of(&shape, 1, 1))));
}

static int64_t square_between(const wpi_box *a, const wpi_box *b) {
    bool apart = false;
    int64_t first = square_to_corners(a, b, &apart);
    int64_t second = square_to_corners(b, a, &apart);
    return apart ? lesser(first, second) : 0;
}

static int32_t ticks_of(int64_t square) {
    return (int32_t)wpi_root(square / wpi_square(WPI_PARTS));
}

/* Whether a distance, once it is rounded down, is at most `reach`. */
static bool square_within(int64_t square, int32_t reach) {
    return reach >= 0 && square / wpi_square(WPI_PARTS) < wpi_square((int64_t)reach + 1);
}

int32_t wpi_distance(const wpi_box *a, const wpi_box *b) {
    return ticks_of(square_between(a, b));
}

int32_t wpi_distance_to_point(const wpi_box *box, wpi_point point) {
    return ticks_of(square_to_point(wpi_half_size(box), wpi_seen_by(box, wpi_in_parts(point))));
}

int32_t wpi_distance_between(wpi_point a, wpi_point b) {
    return (int32_t)wpi_root(wpi_square((int64_t)a.x - b.x) + wpi_square((int64_t)a.y - b.y));
}

bool wpi_within(const wpi_box *a, const wpi_box *b, int32_t reach) {
    int64_t centres = wpi_square((int64_t)a->x - b->x) + wpi_square((int64_t)a->y - b->y);
    int64_t furthest = (int64_t)reach + 2 + (a->width + a->depth + b->width + b->depth) / 2;
    if (reach < 0 || centres > wpi_square(furthest))
        return false;
    return centres <= wpi_square(reach) || square_within(square_between(a, b), reach);
}

bool wpi_point_within(const wpi_box *box, wpi_point point, int32_t reach) {
    return square_within(square_to_point(wpi_half_size(box), wpi_seen_by(box, wpi_in_parts(point))),
                         reach);
}

bool wpi_box_holds(const wpi_box *box, wpi_point point) {
    return square_to_point(wpi_half_size(box), wpi_seen_by(box, wpi_in_parts(point))) == 0;
}

static inline wpi_face face_at(wpi_vector half, wpi_vector point) {
    if (llabs(point.y) - half.y >= llabs(point.x) - half.x)
        return point.y >= 0 ? WPI_FRONT_FACE : WPI_REAR_FACE;
    return point.x >= 0 ? WPI_RIGHT_FACE : WPI_LEFT_FACE;
}

wpi_face wpi_face_at(const wpi_box *box, wpi_point point) {
    return face_at(wpi_half_size(box), wpi_seen_by(box, wpi_in_parts(point)));
}

wpi_face wpi_face_stood_off(const wpi_box *unit, const wpi_box *target) {
    wpi_outline shape = wpi_outline_seen_by(target, unit);
    return face_at(wpi_half_size(target), wpi_point_of(&shape, 0, 1));
}

bool wpi_in_front(const wpi_box *unit, const wpi_box *other) {
    wpi_vector half = wpi_half_size(unit);
    wpi_outline shape = wpi_outline_seen_by(unit, other);
    for (int32_t ahead = -1; ahead <= 1; ahead++) {
        for (int32_t right = -1; right <= 1; right += ahead ? 1 : 2) {
            if (face_at(half, wpi_point_of(&shape, right, ahead)) == WPI_FRONT_FACE)
                return true;
        }
    }
    return false;
}
