#include "rounds/lineup.h"

#include "rounds/words.h"

static wpi_rect common_part(wpi_rect a, wpi_rect b) {
    return (wpi_rect){wpi_max(a.west, b.west), wpi_max(a.south, b.south), wpi_min(a.east, b.east),
                      wpi_min(a.north, b.north)};
}

static wpi_placing terms_in(const wpi_play *play, int32_t side, wpi_rect zone) {
    wpi_placing terms = wpi_placing_in(play, side, (wpi_zone){.bounds = zone});
    terms.facing = side == play->table.layout->south ? 0 : 180; /* areas take no notice of zones */
    return terms;
}

static bool has_room(const wpi_play *play, int32_t u, wpi_rect zone) {
    wpi_placement unit = wpi_standing(&play->table, u);
    wpi_placing terms = terms_in(play, unit.side, zone);
    unit.box.facing = terms.facing;
    return zone.west < zone.east && zone.south < zone.north &&
           wpi_find_room(&play->table, &terms, &unit, play->work);
}

/* The area is widened by 1, 2, 4 and more inches, within a strip, until the unit has room. */
static bool find_zone_in(const wpi_play *play, int32_t u, wpi_rect strip, wpi_rect *zone) {
    const wpi_layout *layout = play->table.layout;
    wpi_rect area = wpi_area_bounds(layout, play->state->units[u].area);
    for (int32_t by = 0;; by = wpi_max(2 * by, WPI_INCH)) {
        *zone = common_part(wpi_widened(area, by), strip);
        if (has_room(play, u, *zone))
            return true;
        if (by >= wpi_max(layout->width, layout->depth))
            return false;
    }
}

/* Clear of the centre line if there is room, and otherwise anywhere in that half of the table. */
static wpi_rect zone_for(const wpi_play *play, int32_t u) {
    const wpi_layout *layout = play->table.layout;
    int32_t owner = play->state->units[u].area / WPI_SIDE_AREAS;
    int32_t half = layout->depth / 2;
    int32_t depth = wpi_max(half - play->rules->rounds.centre_gap, 0);
    wpi_rect zone;
    if (!find_zone_in(play, u, wpi_edge_strip(layout, owner, depth, 0), &zone))
        find_zone_in(play, u, wpi_edge_strip(layout, owner, half, 0), &zone);
    return zone;
}

wpi_flow wpi_line_up(wpi_play *play) {
    wpi_rounds_state *rounds = wpi_rounds_of(play);
    int32_t u = wpi_next_unit(play, rounds->side, WPI_NONE, wpi_needs_position);
    if (u == WPI_NONE)
        u = wpi_next_unit(play, wpi_enemy(rounds->side), WPI_NONE, wpi_needs_position);
    if (u == WPI_NONE)
        return WPI_NEXT;
    rounds->position.unit = u;
    rounds->position.zone = zone_for(play, u);
    wpi_ask(play, wpi_side_of(play, u), &wpi_take_position);
    return WPI_AGAIN;
}

static bool is_asked_for(const wpi_play *play, int32_t u) {
    return u == wpi_rounds_of(play)->position.unit;
}

static int32_t next_item(const wpi_play *play, int32_t side, int32_t after) {
    (void)side;
    int32_t u = wpi_rounds_of(play)->position.unit;
    return after < u ? u : WPI_NONE;
}

static wpi_placing placing(const wpi_play *play, int32_t side) {
    return terms_in(play, side, wpi_rounds_of(play)->position.zone);
}

/* It is told as a placement, and not counted as a move. */
static void take_position(wpi_play *play, const wpi_action *action) {
    wpi_rounds_of(play)->side = wpi_enemy(action->side);
    wpi_set_status(play, action->item, WPI_WAITING);
    wpi_place_unit(play, action);
}

const wpi_question wpi_take_position = {.name = "take_position",
                                        .shape = WPI_PLACE,
                                        .wording = &wpi_position_wording,
                                        .orderable = true,
                                        .next_item = next_item,
                                        .placing = placing,
                                        .host_may_place = is_asked_for,
                                        .apply = take_position};
