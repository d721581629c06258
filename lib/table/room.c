/* The search for room. It finds the first point of the grid, row by row from the south-west, at
 * which a box fits, but steps over all the points that an obstacle must cover. */
#include "table/placing.h"

static const wpi_vector east = {WPI_ONE, 0};
static const wpi_vector north = {0, WPI_ONE};

typedef struct {
    const wp_table *table;
    const wpi_placing *terms;
    int32_t grid;
    wpi_placement trial;
    uint64_t work;
} search;

static int32_t grid_below(const search *room, int64_t coordinate) {
    return (int32_t)(wpi_divide_down(coordinate, room->grid) * room->grid);
}

static int32_t grid_above(const search *room, int64_t coordinate) {
    return -grid_below(room, -coordinate);
}

/* How far north of its row the box, at this x, goes on overlapping an obstacle, up to `most`. */
static int32_t rise(search *room, int32_t x, const wpi_box *obstacle, int32_t most) {
    if (most < room->grid)
        return 0;
    wpi_box box = room->trial.box;
    box.x = x;
    room->work++;
    wpi_interval span = wpi_overlap_span(&box, north, obstacle);
    return span.first <= 0 && span.last >= 0 ? wpi_min((int32_t)span.last, most) : 0;
}

/* Slides the box east along its row. If there is no room, it moves the box to the next row that may
 * have some. The places at which the box overlaps one obstacle form a convex shape, so an obstacle
 * that covers both ends of a stretch, in this row and in a later one, covers all that is between.
 */
static bool room_in_row(search *room) {
    wpi_box *box = &room->trial.box;
    wpi_interval row = wpi_zone_row(&room->terms->zone, box);
    /* Only the rows of a rectangle all have the same ends. */
    int32_t blocked = room->terms->zone.corner_count ? 0 : 2 * WPI_LONGEST;
    const wpi_box *before = NULL;
    box->x = row.first <= row.last ? grid_above(room, row.first) : INT32_MAX;
    while (box->x <= row.last) {
        room->work++;
        int32_t thing = wpi_thing_under(room->table, room->terms->avoid, &room->trial, &room->work);
        if (thing == WPI_NONE)
            return true;
        const wpi_box *obstacle = wpi_footprint_of(room->table, thing);
        wpi_interval span = wpi_overlap_span(box, east, obstacle);
        int32_t start = box->x;
        if (before) { /* its stretch ends in the middle of what both cover */
            start = grid_above(room, box->x + span.first / 2);
            blocked = rise(room, start - room->grid, before, blocked);
        }
        blocked = rise(room, start, obstacle, blocked);
        before = obstacle;
        box->x = grid_below(room, box->x + span.last) + room->grid;
    }
    if (before)
        blocked = rise(room, grid_below(room, row.last), before, blocked);
    box->y += grid_below(room, blocked) + room->grid;
    return false;
}

static bool room_at_facing(search *room) {
    const wpi_rect *zone = &room->terms->zone.bounds;
    wpi_box *box = &room->trial.box;
    wpi_rect half = wpi_box_bounds(&(wpi_box){0, 0, box->width, box->depth, box->facing});
    box->y = grid_above(room, zone->south + half.north);
    while (box->y + half.north <= zone->north) {
        if (room_in_row(room))
            return true;
    }
    return false;
}

bool wpi_find_room(const wp_table *table, const wpi_placing *terms, wpi_placement *placement,
                   uint64_t *work) {
    search room = {table, terms, wpi_max(terms->grid, WPI_INCH / 10), *placement, 0};
    bool found = false;
    int32_t own = placement->box.facing;
    const int32_t facings[] = {own, own + 90, 0, 90};
    for (int32_t i = 0; !found && i < (own % 90 == 0 ? 2 : 4); i++) {
        room.trial.box.facing = wpi_facing(facings[i]);
        found = room_at_facing(&room);
    }
    if (found)
        *placement = room.trial;
    if (work)
        *work += room.work;
    return found;
}
