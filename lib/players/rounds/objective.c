#include "players/rounds/objective.h"

#include "melee/melee.h"
#include "players/rounds/odds.h"
#include "players/rounds/weights.h"
#include "rounds/move.h"
#include "victory/victory.h"

int32_t wpi_short_of(const wpi_objective *objective, const wpi_box *box) {
    int32_t distance = objective->by_centre
                           ? wpi_distance_between(wpi_centre(box), objective->at) + 1
                           : wpi_distance_to_point(box, objective->at);
    return wpi_max(distance - objective->reach, 0);
}

/* The turns that a unit has to spare if it goes there, which are below 0 if it cannot. */
static int32_t spare_turns(const wpi_play *play, const wpi_objective *objective, int32_t u) {
    int32_t way = wpi_short_of(objective, wpi_unit_box(play, u));
    return wpi_turns_to_come(play) + 1 -
           wpi_max((way + objective->stride - 1) / objective->stride, 1);
}

static int32_t nearest_marker(const wpi_layout *layout, wpi_point at, int64_t *least) {
    int32_t nearest = WPI_NONE;
    *least = INT64_MAX;
    for (int32_t marker = 0; marker < layout->marker_count; marker++) {
        int64_t square = wpi_square_between(at, layout->markers[marker].at);
        if (square < *least && layout->markers[marker].present) {
            nearest = marker;
            *least = square;
        }
    }
    return nearest;
}

/* For each marker, the strength by which the enemy would outdo its friends if `u` stayed away. Each
 * unit is taken to go for its nearest. A friend counts if it is there, or is nearer than `u`. */
static void count_needs(const wpi_play *play, int32_t u, int32_t around, int32_t *needs) {
    const wpi_layout *layout = play->table.layout;
    const wpi_box *own = wpi_unit_box(play, u);
    int32_t reach = play->rules->victory.marker_reach;
    wpi_nearby nearby = wpi_things_near(
        &play->table, wpi_widened(play->table.positions[u].bounds, around), WPI_NEAR_UNITS);
    for (int32_t other; (other = wpi_next_nearby(&nearby)) != WPI_NONE;) {
        int32_t strength = other == u ? 0 : wpi_holding_strength(play, other);
        const wpi_box *box = wpi_unit_box(play, other);
        int64_t square = 0;
        int32_t marker = strength > 0 ? nearest_marker(layout, wpi_centre(box), &square) : WPI_NONE;
        if (marker == WPI_NONE)
            continue;
        wpi_point at = layout->markers[marker].at;
        if (wpi_side_of(play, other) != wpi_side_of(play, u)) {
            int32_t step = wpi_is_fighting(play, other) ? 0 : wpi_movement_share(play, other, 100);
            needs[marker] += wpi_point_within(box, at, reach + step) ? strength : 0;
            continue;
        }
        bool settled = wpi_why_not_free(play, other) != WPI_NO_FAULT;
        bool can_come = !wpi_is_fighting(play, other) && (!settled || wpi_turns_to_come(play) > 0);
        if ((settled && wpi_point_within(box, at, reach)) ||
            (can_come && square < wpi_square_between(wpi_centre(own), at)))
            needs[marker] -= strength;
    }
}

/* The marker at which it would make most difference, and soonest. */
static void pick_marker(const wpi_play *play, int32_t u, wpi_objective *best) {
    const wpi_layout *layout = play->table.layout;
    int32_t strength = wpi_holding_strength(play, u);
    int32_t needs[WPI_MAX_MARKERS] = {0};
    count_needs(play, u, 3 * best->stride, needs);
    wpi_objective each = *best;
    int64_t most = 0;
    for (int32_t marker = 0; marker < layout->marker_count; marker++) {
        each.at = layout->markers[marker].at;
        if (!layout->markers[marker].present || needs[marker] < -1 ||
            spare_turns(play, &each, u) < 0)
            continue;
        each.worth = WPI_MARKER_WORTH / (needs[marker] < 0 ? 8 : strength > needs[marker] ? 1 : 2);
        int64_t appeal = (int64_t)each.worth * each.stride /
                         (each.stride + wpi_short_of(&each, wpi_unit_box(play, u)));
        if (appeal > most) {
            *best = each;
            most = appeal;
        }
    }
}

wpi_objective wpi_objective_of(const wpi_play *play, int32_t u) {
    const wpi_layout *layout = play->table.layout;
    int32_t victory = play->setup->scenario->victory;
    wpi_objective objective = {.worth = 0};
    if (victory == WPI_DESTROY || wpi_holding_strength(play, u) == 0)
        return objective;

    /* Ground and turning take something from a move on the double. */
    objective.stride = 1 + wpi_movement_share(play, u, play->rules->rounds.double_reach) * 7 / 8;
    if (victory == WPI_HOLD_MARKERS) {
        objective.reach = play->rules->victory.marker_reach;
        pick_marker(play, u, &objective);
    } else {
        objective.worth = WPI_CENTRE_WORTH * wpi_min(wpi_holding_strength(play, u), 100);
        objective.at = (wpi_point){layout->width / 2, layout->depth / 2};
        objective.reach = play->rules->victory.centre_reach;
        objective.by_centre = true;
    }
    int32_t spare = objective.worth > 0 ? spare_turns(play, &objective, u) : -1;
    objective.worth = spare < 0 || spare > WPI_SPARE_TURNS ? 0 : objective.worth >> spare;
    return objective;
}
