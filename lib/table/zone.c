#include "table/zone.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

static wpi_vector between(wpi_point from, wpi_point to) {
    return (wpi_vector){(int64_t)to.x - from.x, (int64_t)to.y - from.y};
}

/* Square to the side that starts at a corner, and as long as that side. */
static wpi_vector outward(const wpi_point *corners, int32_t count, int32_t i) {
    return wpi_right_of(between(corners[i], corners[(i + 1) % count]));
}

/* Whether all of its other corners are on the inner side of every side, or in line with it. */
static bool is_convex(const wpi_zone *zone) {
    for (int32_t i = 0; i < zone->corner_count; i++) {
        wpi_vector out = outward(zone->corners, zone->corner_count, i);
        bool has_inside = false;
        for (int32_t j = 0; j < zone->corner_count; j++) {
            wpi_vector to = between(zone->corners[i], zone->corners[j]);
            if (wpi_dot(to, out) > 0 || (j != i && to.x == 0 && to.y == 0))
                return false;
            has_inside = has_inside || wpi_dot(to, out) < 0;
        }
        if (!has_inside)
            return false;
    }
    return true;
}

bool wpi_make_zone(const wpi_point *corners, int32_t count, wpi_zone *zone) {
    int64_t twice_area = 0;
    wpi_rect bounds = {corners[0].x, corners[0].y, corners[0].x, corners[0].y};
    for (int32_t i = 0; i < count; i++) {
        twice_area += wpi_dot(between(corners[0], corners[i]), outward(corners, count, i));
        bounds =
            (wpi_rect){wpi_min(bounds.west, corners[i].x), wpi_min(bounds.south, corners[i].y),
                       wpi_max(bounds.east, corners[i].x), wpi_max(bounds.north, corners[i].y)};
    }
    *zone = (wpi_zone){.bounds = bounds, .corner_count = count};
    for (int32_t i = 0; i < count; i++)
        zone->corners[i] = corners[twice_area > 0 ? i : count - 1 - i];
    if (!is_convex(zone))
        return false;
    if (llabs(twice_area) ==
        2 * (int64_t)(bounds.east - bounds.west) * (bounds.north - bounds.south))
        *zone = (wpi_zone){.bounds = bounds};
    return true;
}

int32_t wpi_zone_outline(const wpi_zone *zone, wpi_point corners[WPI_MAX_ZONE_CORNERS]) {
    memcpy(corners, zone->corners, sizeof zone->corners);
    if (zone->corner_count)
        return zone->corner_count;
    corners[0] = (wpi_point){zone->bounds.west, zone->bounds.south};
    corners[1] = (wpi_point){zone->bounds.east, zone->bounds.south};
    corners[2] = (wpi_point){zone->bounds.east, zone->bounds.north};
    corners[3] = (wpi_point){zone->bounds.west, zone->bounds.north};
    return 4;
}

/* Lengths across a side are kept in these parts of a tick, times the side's own length. */
enum { PARTS = 10000 };

/* How far within a side the box's nearest corner is. */
static int64_t clearance(const wpi_zone *zone, int32_t side, const wpi_box *box) {
    wpi_vector out = outward(zone->corners, zone->corner_count, side);
    wpi_vector ahead = wpi_heading(box->facing);
    int64_t across = llabs(wpi_dot(out, wpi_right_of(ahead))) / (2 * WPI_ONE / PARTS);
    int64_t along = llabs(wpi_dot(out, ahead)) / (2 * WPI_ONE / PARTS);
    return wpi_dot(between(wpi_centre(box), zone->corners[side]), out) * PARTS -
           box->width * across - box->depth * along;
}

bool wpi_zone_holds(const wpi_zone *zone, const wpi_box *box) {
    if (!wpi_box_inside(box, &zone->bounds))
        return false;
    for (int32_t side = 0; side < zone->corner_count; side++) {
        if (clearance(zone, side, box) < 0)
            return false;
    }
    return true;
}

wpi_interval wpi_zone_row(const wpi_zone *zone, const wpi_box *box) {
    wpi_box start = {0, box->y, box->width, box->depth, box->facing};
    wpi_rect bounds = wpi_box_bounds(&start);
    wpi_interval row = {zone->bounds.west - bounds.west, zone->bounds.east - bounds.east};
    if (bounds.south < zone->bounds.south || bounds.north > zone->bounds.north)
        return (wpi_interval){0, -1};
    for (int32_t side = 0; side < zone->corner_count; side++)
        wpi_narrow_span(&row, clearance(zone, side, &start),
                        -outward(zone->corners, zone->corner_count, side).x * PARTS);
    return row;
}

int64_t wpi_zone_gap(const wpi_zone *zone, const wpi_zone *other, int32_t *facing) {
    wpi_point own[WPI_MAX_ZONE_CORNERS];
    wpi_point theirs[WPI_MAX_ZONE_CORNERS];
    int32_t own_count = wpi_zone_outline(zone, own);
    int32_t their_count = wpi_zone_outline(other, theirs);
    int64_t widest = INT64_MIN;
    for (int32_t side = 0; side < own_count; side++) {
        wpi_vector out = outward(own, own_count, side);
        int64_t nearest = INT64_MAX;
        for (int32_t i = 0; i < their_count; i++) {
            int64_t beyond = wpi_dot(between(own[side], theirs[i]), out);
            nearest = beyond < nearest ? beyond : nearest;
        }
        int64_t gap = wpi_divide_down(nearest, wpi_root(wpi_dot(out, out)));
        if (gap > widest) {
            widest = gap;
            *facing = wpi_bearing((wpi_point){0, 0}, (wpi_point){(int32_t)out.x, (int32_t)out.y});
        }
    }
    return widest;
}
