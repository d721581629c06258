#include "core/geometry.h"

#include <math.h>
#include <stdlib.h>

static const int64_t ONE = WPI_ONE;

const int32_t wpi_sines[91] = {
    0,         17452406,  34899497,  52335956,  69756474,  87155743,  104528463, 121869343,
    139173101, 156434465, 173648178, 190808995, 207911691, 224951054, 241921896, 258819045,
    275637356, 292371705, 309016994, 325568154, 342020143, 358367950, 374606593, 390731128,
    406736643, 422618262, 438371147, 453990500, 469471563, 484809620, 500000000, 515038075,
    529919264, 544639035, 559192903, 573576436, 587785252, 601815023, 615661475, 629320391,
    642787610, 656059029, 669130606, 681998360, 694658370, 707106781, 719339800, 731353702,
    743144825, 754709580, 766044443, 777145961, 788010754, 798635510, 809016994, 819152044,
    829037573, 838670568, 848048096, 857167301, 866025404, 874619707, 882947593, 891006524,
    898794046, 906307787, 913545458, 920504853, 927183855, 933580426, 939692621, 945518576,
    951056516, 956304756, 961261696, 965925826, 970295726, 974370065, 978147601, 981627183,
    984807753, 987688341, 990268069, 992546152, 994521895, 996194698, 997564050, 998629535,
    999390827, 999847695, 1000000000};

typedef wpi_vector vector;

int64_t wpi_root(int64_t square) {
    uint64_t root = (uint64_t)(int64_t)sqrt((double)square); /* a guess, then made exact */
    while (root * root > (uint64_t)square)
        root--;
    while ((root + 1) * (root + 1) <= (uint64_t)square)
        root++;
    return (int64_t)root;
}

/* Whether a way is past so many and a half degrees, which is the way of two headings' sum. */
static inline bool is_past(int64_t east, int64_t north, int32_t degrees) {
    return east * (wpi_sines[90 - degrees] + wpi_sines[89 - degrees]) >
           north * (wpi_sines[degrees] + wpi_sines[degrees + 1]);
}

int32_t wpi_bearing(wpi_point from, wpi_point to) {
    int64_t east = llabs((int64_t)to.x - from.x);
    int64_t north = llabs((int64_t)to.y - from.y);
    if (east + north == 0)
        return 0;
    /* A guess that is within five degrees, then made exact. */
    int32_t least = (int32_t)(90 * east / (east + north));
    while (least < 90 && is_past(east, north, least))
        least++;
    while (least > 0 && !is_past(east, north, least - 1))
        least--;
    int32_t clockwise = to.y < from.y ? 180 - least : least;
    return wpi_facing(to.x < from.x ? -clockwise : clockwise);
}

wpi_vector wpi_way_between(wpi_point from, wpi_point to) {
    vector way = {(int64_t)to.x - from.x, (int64_t)to.y - from.y};
    if (way.x == 0 && way.y == 0)
        return way;
    while (llabs(way.x) + llabs(way.y) < 1 << 27) /* so that the root loses little */
        way = (vector){16 * way.x, 16 * way.y};
    int64_t length = wpi_root(wpi_dot(way, way));
    return (vector){way.x * ONE / length, way.y * ONE / length};
}

wpi_point wpi_point_along(wpi_point from, int32_t facing, int32_t distance) {
    vector way = wpi_heading(facing);
    return (wpi_point){from.x + (int32_t)(way.x * distance / ONE),
                       from.y + (int32_t)(way.y * distance / ONE)};
}

wpi_rect wpi_box_bounds(const wpi_box *box) {
    if (box->facing % 180 == 0) { /* nearly every box, so it is worth the short cut */
        int32_t half_width = (box->width + 1) / 2;
        int32_t half_depth = (box->depth + 1) / 2;
        return (wpi_rect){box->x - half_width, box->y - half_depth, box->x + half_width,
                          box->y + half_depth};
    }
    vector ahead = wpi_heading(box->facing);
    int64_t sine = llabs(ahead.x);
    int64_t cosine = llabs(ahead.y);
    int32_t across = (int32_t)((box->width * cosine + box->depth * sine + 2 * ONE - 1) / (2 * ONE));
    int32_t up = (int32_t)((box->width * sine + box->depth * cosine + 2 * ONE - 1) / (2 * ONE));
    return (wpi_rect){box->x - across, box->y - up, box->x + across, box->y + up};
}

bool wpi_box_inside(const wpi_box *box, const wpi_rect *rect) {
    wpi_rect bounds = wpi_box_bounds(box);
    return bounds.west >= rect->west && bounds.east <= rect->east && bounds.south >= rect->south &&
           bounds.north <= rect->north;
}

/* A direction in which a side of either of two boxes faces, and the sum of their whole lengths
 * along it. Both are times ONE. */
typedef struct {
    vector way;
    int64_t lengths;
} axis;

/* Working from the angle between the two keeps the lengths exact for boxes that are parallel. */
static inline void find_axes(const wpi_box *a, const wpi_box *b, axis axes[4]) {
    vector between = wpi_heading(a->facing - b->facing);
    int64_t sine = llabs(between.x);
    int64_t cosine = llabs(between.y);
    vector first = wpi_heading(a->facing);
    vector second = wpi_heading(b->facing);
    axes[0] = (axis){first, a->depth * ONE + b->width * sine + b->depth * cosine};
    axes[1] = (axis){wpi_right_of(first), a->width * ONE + b->width * cosine + b->depth * sine};
    axes[2] = (axis){second, b->depth * ONE + a->width * sine + a->depth * cosine};
    axes[3] = (axis){wpi_right_of(second), b->width * ONE + a->width * cosine + a->depth * sine};
}

/* Whether a side of either box separates the second from all of the first's slide. */
static inline bool apart(const wpi_box *a, vector slide, const wpi_box *b) {
    axis axes[4];
    find_axes(a, b, axes);
    vector twice_between = {2 * ((int64_t)b->x - a->x) - slide.x,
                            2 * ((int64_t)b->y - a->y) - slide.y};
    for (size_t i = 0; i < 4; i++) {
        int64_t needed = axes[i].lengths + llabs(wpi_dot(slide, axes[i].way));
        if (llabs(wpi_dot(twice_between, axes[i].way)) >= needed)
            return true;
    }
    return false;
}

void wpi_narrow_span(wpi_interval *span, int64_t value, int64_t step) {
    if (step > 0) {
        int64_t first = -wpi_divide_down(value, step);
        span->first = first > span->first ? first : span->first;
    } else if (step < 0) {
        int64_t last = wpi_divide_down(value, -step);
        span->last = last < span->last ? last : span->last;
    } else if (value < 0) {
        *span = (wpi_interval){INT32_MAX, INT32_MIN};
    }
}

wpi_interval wpi_overlap_span(const wpi_box *box, wpi_vector way, const wpi_box *other) {
    axis axes[4];
    find_axes(box, other, axes);
    vector twice_between = {2 * ((int64_t)other->x - box->x), 2 * ((int64_t)other->y - box->y)};
    wpi_interval span = WPI_ENDLESS;
    for (size_t i = 0; i < 4; i++) {
        int64_t gap = wpi_dot(twice_between, axes[i].way);
        int64_t step = 2 * wpi_dot(way, axes[i].way) / ONE;
        wpi_narrow_span(&span, axes[i].lengths - 1 - gap, step);
        wpi_narrow_span(&span, axes[i].lengths - 1 + gap, -step);
    }
    return span;
}

bool wpi_boxes_overlap(const wpi_box *a, const wpi_box *b) {
    int32_t twice_reach = a->width + a->depth + b->width + b->depth;
    if (2 * abs(a->x - b->x) >= twice_reach || 2 * abs(a->y - b->y) >= twice_reach)
        return false;
    return !apart(a, (vector){0, 0}, b);
}

/* The box's whole length along a vector, times that vector's length and ONE / `coarser`. */
static int64_t extent_along(const wpi_box *box, vector along, int64_t coarser) {
    return box->width * (llabs(wpi_dot(along, wpi_heading(box->facing + 90))) / coarser) +
           box->depth * (llabs(wpi_dot(along, wpi_heading(box->facing))) / coarser);
}

bool wpi_slide_hits(const wpi_box *box, int32_t dx, int32_t dy, const wpi_box *other) {
    const int64_t coarser = 100000; /* keeps the products within 64 bits */
    if (apart(box, (vector){dx, dy}, other))
        return false;
    if (dx == 0 && dy == 0)
        return true;
    vector sideways = {dy, -(int64_t)dx};
    vector between = {(int64_t)other->x - box->x, (int64_t)other->y - box->y};
    return 2 * llabs(wpi_dot(between, sideways)) * (ONE / coarser) <
           extent_along(box, sideways, coarser) + extent_along(other, sideways, coarser);
}

typedef struct {
    vector corners[16];
    size_t count;
} polygon;

/* The part of a convex polygon where wpi_dot(point, normal) is at most `limit`. */
static polygon clip(const polygon *whole, vector normal, int64_t limit) {
    polygon part = {.count = 0};
    for (size_t i = 0; i < whole->count && part.count + 2 <= 16; i++) {
        vector from = whole->corners[i];
        vector to = whole->corners[(i + 1) % whole->count];
        int64_t from_past = wpi_dot(from, normal) - limit;
        int64_t to_past = wpi_dot(to, normal) - limit;
        if (from_past <= 0)
            part.corners[part.count++] = from;
        if ((from_past < 0 && to_past > 0) || (from_past > 0 && to_past < 0))
            part.corners[part.count++] =
                (vector){from.x + (to.x - from.x) * from_past / (from_past - to_past),
                         from.y + (to.y - from.y) * from_past / (from_past - to_past)};
    }
    return part;
}

int64_t wpi_area_inside(const wpi_box *box, const wpi_rect *rect) {
    static const vector signs[4] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    wpi_rect bounds = wpi_box_bounds(box);
    if (!wpi_rects_overlap(&bounds, rect))
        return 0;
    vector right = wpi_heading(box->facing + 90);
    vector ahead = wpi_heading(box->facing);

    /* In half ticks, so that the corners of a box of odd size are whole. */
    polygon shape = {.count = 4};
    for (size_t i = 0; i < 4; i++) {
        vector size = {signs[i].x * box->width, signs[i].y * box->depth};
        shape.corners[i].x = 2 * (int64_t)box->x + wpi_dot(size, (vector){right.x, ahead.x}) / ONE;
        shape.corners[i].y = 2 * (int64_t)box->y + wpi_dot(size, (vector){right.y, ahead.y}) / ONE;
    }
    shape = clip(&shape, (vector){-1, 0}, -2 * (int64_t)rect->west);
    shape = clip(&shape, (vector){1, 0}, 2 * (int64_t)rect->east);
    shape = clip(&shape, (vector){0, -1}, -2 * (int64_t)rect->south);
    shape = clip(&shape, (vector){0, 1}, 2 * (int64_t)rect->north);

    int64_t eight_times = 0;
    for (size_t i = 0; i < shape.count; i++) {
        vector from = shape.corners[i];
        vector to = shape.corners[(i + 1) % shape.count];
        eight_times += from.x * to.y - to.x * from.y;
    }
    return llabs(eight_times) / 8;
}
