#include "players/deployment/free_place.h"

#include <stdlib.h>

wpi_point wpi_turned_askew(wpi_point point, int32_t facing) {
    wpi_vector ahead = wpi_heading(facing);
    wpi_vector way = {point.x, point.y};
    return (wpi_point){(int32_t)(wpi_dot(way, wpi_right_of(ahead)) / WPI_ONE),
                       (int32_t)(wpi_dot(way, ahead) / WPI_ONE)};
}

wpi_rect wpi_turned_bounds(const wpi_box *box, int32_t facing) {
    wpi_point centre = wpi_turned(wpi_centre(box), facing);
    return wpi_box_bounds(
        &(wpi_box){centre.x, centre.y, box->width, box->depth, wpi_facing(box->facing - facing)});
}

void wpi_turn_zone(wpi_zone *zone, int32_t facing) {
    if (facing == 0)
        return;
    wpi_point corners[WPI_MAX_ZONE_CORNERS];
    int32_t count = wpi_zone_outline(zone, corners);
    wpi_rect bounds = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (int32_t i = 0; i < count; i++) {
        wpi_point at = zone->corners[i] = wpi_turned(corners[i], facing);
        bounds = (wpi_rect){wpi_min(bounds.west, at.x), wpi_min(bounds.south, at.y),
                            wpi_max(bounds.east, at.x), wpi_max(bounds.north, at.y)};
    }
    zone->bounds = bounds;
    if (facing % 90 != 0)
        zone->corner_count = count;
}

typedef struct {
    const wp_table *table;
    const wpi_zone *zone;
    const wpi_best_place *best;
    int32_t facing;
    int32_t half_width, half_depth;
    int32_t least_cost; /* of the place found, or else the most that is worth looking for */
    bool found;
    wpi_point at;
} search;

/* What is in the way of a place: how far along the row it reaches, and the least that the row must
 * move, backwards and forwards, to pass some of it. */
typedef struct {
    int32_t west, east;
    int32_t back, forward;
} blockage;

static bool is_blocked(const search *s, wpi_point at, blockage *blocked) {
    int32_t across = s->half_width + s->best->gap;
    int32_t along = s->half_depth + s->best->gap / 2;
    wpi_rect wanted = {at.x - across, at.y - along, at.x + across, at.y + along};
    /* A little less than it, so that neighbours which only touch are not looked at. */
    wpi_box on_table = {at.x, at.y, 2 * across - 2, 2 * along - 2, 0};
    wpi_nearby near = wpi_things_near(s->table, wpi_turned_bounds(&on_table, -s->facing),
                                      WPI_NEAR_PIECES | WPI_NEAR_UNITS);
    bool any = false;
    for (int32_t thing = wpi_next_nearby(&near); thing != WPI_NONE;
         thing = wpi_next_nearby(&near)) {
        if (thing >= WPI_FIRST_PIECE && wpi_thing_kind(s->table, thing)->class_id != WPI_BLOCKING)
            continue;
        wpi_rect taken = wpi_turned_bounds(wpi_footprint_of(s->table, thing), s->facing);
        if (!wpi_rects_overlap(&wanted, &taken))
            continue;
        any = true;
        blocked->west = wpi_min(blocked->west, taken.west - across);
        blocked->east = wpi_max(blocked->east, taken.east + across);
        blocked->back = wpi_min(blocked->back, wanted.north - taken.south);
        blocked->forward = wpi_min(blocked->forward, taken.north - wanted.south);
    }
    return any;
}

/* The first half inch at or beyond x, going one way; a crowded army packs more closely than that.
 */
static int32_t tidy(const search *s, int32_t x, int32_t way) {
    if (s->best->gap == 0)
        return x;
    return -way * WPI_HALF_INCH * (int32_t)wpi_divide_down((int64_t)-way * x, WPI_HALF_INCH);
}

/* Walks outwards along a row, always on the nearer hand, stepping past whatever is in the way. */
static blockage try_row(search *s, int32_t y, int32_t row_cost) {
    int32_t step = s->zone->corner_count ? WPI_HALF_INCH : WPI_LONGEST;
    wpi_interval row =
        wpi_zone_row(s->zone, &(wpi_box){0, y, 2 * s->half_width, 2 * s->half_depth, 0});
    if (row.first > row.last)
        return (blockage){0, 0, step, step};
    int32_t first = (int32_t)row.first;
    int32_t last = (int32_t)row.last;
    int32_t best = s->best->at.x;
    if (tidy(s, first, 1) <= last) {
        first = tidy(s, first, 1);
        last = tidy(s, last, -1);
    }
    int32_t start = wpi_clamp(tidy(s, best, -1), first, last);
    blockage blocked = {start, start, step, step};
    while (blocked.west >= first || blocked.east <= last) {
        bool westward = blocked.east > last ||
                        (blocked.west >= first && best - blocked.west <= blocked.east - best);
        wpi_point at = {westward ? blocked.west : blocked.east, y};
        int32_t cost = row_cost + abs(at.x - best);
        if (cost >= s->least_cost)
            break;
        if (!is_blocked(s, at, &blocked)) {
            s->least_cost = cost;
            s->found = true;
            s->at = at;
            break;
        }
        blocked.west = tidy(s, blocked.west, -1);
        blocked.east = tidy(s, blocked.east, 1);
    }
    return blocked;
}

/* Tries rows ever farther behind the best, and then ever farther ahead. It skips those in which all
 * the same things would be in the way. */
static void try_rows(search *s) {
    int32_t back = s->zone->bounds.south + s->half_depth;
    int32_t front = s->zone->bounds.north - s->half_depth;
    int32_t own = wpi_clamp(s->best->at.y, back, front);
    int32_t weight = s->best->row_weight;
    for (int32_t way = -1; way <= 1 && back <= front; way += 2) {
        int32_t farthest = way < 0 ? own - back : front - own;
        for (int32_t away = 0; away * weight < s->least_cost && (way < 0 || farthest > 0);) {
            blockage blocked = try_row(s, own + way * away, away * weight);
            if (away == farthest)
                break;
            away = wpi_min(tidy(s, away + (way < 0 ? blocked.back : blocked.forward), 1), farthest);
        }
    }
}

bool wpi_find_free_place(const wp_table *table, const wpi_zone *zone, const wpi_best_place *best,
                         wpi_placement *unit) {
    enum { FIRST_LOOK = 16 * WPI_INCH, ROUNDING = 4 };
    int32_t facing = unit->box.facing;
    int32_t margin = facing % 90 ? ROUNDING : 0;
    search s = {.table = table,
                .zone = zone,
                .best = best,
                .facing = facing,
                .half_width = (unit->box.width + 1) / 2 + margin,
                .half_depth = (unit->box.depth + 1) / 2 + margin,
                .least_cost = best->gap ? FIRST_LOOK : INT32_MAX};
    try_rows(&s);
    if (!s.found && s.least_cost != INT32_MAX) {
        s.least_cost = INT32_MAX;
        try_rows(&s);
    }
    if (s.found) {
        wpi_point at = wpi_turned(s.at, -facing);
        unit->box.x = at.x;
        unit->box.y = at.y;
    }
    return s.found;
}
