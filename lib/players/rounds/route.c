#include "players/rounds/route.h"

#include "table/frame.h"

/* How far the centre of a unit keeps from a piece that it passes. */
static int32_t berth_of(const wpi_box *box) {
    return wpi_max(box->width, box->depth) / 2 + WPI_INCH;
}

static bool crosses(wpi_point from, wpi_point to, const wpi_box *piece) {
    return wpi_slide_hits(&(wpi_box){.x = from.x, .y = from.y}, to.x - from.x, to.y - from.y,
                          piece);
}

/* The length of the way by a corner, with more for one that is hidden or has no room. */
static int64_t length_by(const wp_table *table, const wpi_placement *unit, const wpi_box *piece,
                         wpi_point corner, wpi_point goal) {
    wpi_point from = wpi_centre(&unit->box);
    int32_t first = wpi_distance_between(from, corner);
    int64_t length = (int64_t)first + wpi_distance_between(corner, goal);
    int32_t half = wpi_min(unit->box.width, unit->box.depth) / 2;
    wpi_rect room = wpi_table_rect(table->layout);
    if (first < WPI_INCH || crosses(from, corner, piece))
        length += 2 * (int64_t)WPI_LONGEST;
    if (corner.x < room.west + half || corner.x > room.east - half ||
        corner.y < room.south + half || corner.y > room.north - half ||
        wpi_ground_at(table, corner).classes >> WPI_BLOCKING & 1)
        length += WPI_LONGEST;
    if (crosses(corner, goal, piece))
        length += (piece->width + piece->depth) / 2;
    return length;
}

bool wpi_find_way_round(const wp_table *table, const wpi_placement *unit, unsigned meets,
                        int32_t near, wpi_point *goal) {
    wpi_point from = wpi_centre(&unit->box);
    int32_t way = wpi_distance_between(from, *goal) - near;
    wpi_slide slide = {*unit, *goal, meets, WPI_NONE};
    int32_t clear = 0;
    if (way <= 0 || wpi_slide_is_clear(table, &slide))
        return false;
    const wpi_box *piece = wpi_footprint_of(table, wpi_first_met(table, &slide, &clear));
    if (clear >= way && !crosses(from, *goal, piece))
        return false;

    wpi_box wide = *piece;
    wide.width += 2 * berth_of(&unit->box);
    wide.depth += 2 * berth_of(&unit->box);
    wpi_outline shape = wpi_outline_on_table(&wide);
    wpi_point best = *goal;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < 4; i++) {
        wpi_vector parts = wpi_point_of(&shape, i % 2 ? 1 : -1, i / 2 ? 1 : -1);
        wpi_point corner = {(int32_t)(parts.x / WPI_PARTS), (int32_t)(parts.y / WPI_PARTS)};
        int64_t length = length_by(table, unit, piece, corner, *goal);
        best = length < least ? corner : best;
        least = length < least ? length : least;
    }
    /* It need not stop at the corner. */
    *goal = wpi_point_along(best, wpi_bearing(from, best), 2 * berth_of(&unit->box));
    return true;
}

bool wpi_find_lane(const wp_table *table, const wpi_mover *mover, wpi_point *goal) {
    enum { LANES = 9, LANE_WIDTH = 3 * WPI_INCH };
    wpi_point from = wpi_centre(&mover->from.box);
    wpi_slide slide = {mover->from, from, WPI_MEETS_BLOCKING | WPI_MEETS_ENEMIES, WPI_NONE};
    wpi_box *box = &slide.from.box;
    int32_t berth = berth_of(box);
    box->facing = wpi_bearing(from, *goal);
    for (int32_t i = 2; i < 2 * (LANES + 1); i++) {
        wpi_point mouth =
            wpi_point_along(from, box->facing + (i % 2 ? 90 : -90), i / 2 * LANE_WIDTH);
        slide.to = wpi_point_along(mouth, box->facing, 2 * berth);
        box->x = slide.to.x;
        box->y = slide.to.y;
        if (wpi_judge_place(table, &slide.from, mover->gap).fault != WPI_NO_FAULT)
            continue;
        box->x = mouth.x;
        box->y = mouth.y;
        if (wpi_slide_is_clear(table, &slide)) {
            *goal = wpi_point_along(mouth, box->facing, berth);
            return true;
        }
    }
    return false;
}
