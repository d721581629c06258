#include "victory/victory.h"

#include "table/measure.h"

/* Companies, in hundredths. A unit that has none counts as one, less its share of soldiers lost. */
typedef struct {
    int64_t whole, lost;
} losses;

static losses losses_of(const wpi_play *play, int32_t u) {
    const wpi_unit *before = wpi_unit_of(play, u);
    const wpi_unit_state *now = &play->state->units[u];
    losses unit = {(int64_t)wpi_given_or(before->melee.companies, 1) * WPI_HUNDREDTHS, 0};
    if (now->status == WPI_DESTROYED)
        unit.lost = unit.whole;
    else if (now->companies != WPI_NOT_GIVEN)
        unit.lost = unit.whole - (int64_t)now->companies * WPI_HUNDREDTHS;
    else if (wpi_given_or(before->soldiers, 0) > 0)
        unit.lost = unit.whole - unit.whole * now->soldiers / before->soldiers;
    return unit;
}

/* A battle that deploys nobody still has its units at hand. */
static bool came_on(const wpi_unit_state *unit) {
    return unit->status == WPI_PLACED || unit->status == WPI_WAITING;
}

/* destroy: the percentage of the enemy's companies that are lost. A fleeing unit counts half, and
 * one that never came on counts whole. */
static int32_t score_destroyed(const wpi_play *play, int32_t side) {
    losses army = {0, 0};
    WPI_EACH_UNIT_OF (play, wpi_enemy(side), u) {
        losses unit = losses_of(play, u);
        const wpi_unit_state *now = &play->state->units[u];
        if (!came_on(now))
            unit.lost = unit.whole;
        else if (now->fled)
            unit.lost += (unit.whole - unit.lost) * play->rules->victory.fleeing_share / 100;
        army.whole += unit.whole;
        army.lost += unit.lost;
    }
    return army.whole > 0 ? (int32_t)(army.lost * 100 / army.whole) : 0;
}

int32_t wpi_holding_strength(const wpi_play *play, int32_t u) {
    bool holds = play->table.positions[u].present && !play->state->units[u].fled;
    return holds ? wpi_info_of(play, u)->strength : 0;
}

int32_t wpi_marker_holder(const wpi_play *play, int32_t marker) {
    wpi_point at = play->table.layout->markers[marker].at;
    int32_t reach = play->rules->victory.marker_reach;
    int32_t strengths[2] = {0, 0};
    wpi_rect around = {at.x - reach - 1, at.y - reach - 1, at.x + reach + 1, at.y + reach + 1};
    wpi_nearby nearby = wpi_things_near(&play->table, around, WPI_NEAR_UNITS);
    for (int32_t u = wpi_next_nearby(&nearby); u != WPI_NONE; u = wpi_next_nearby(&nearby)) {
        if (wpi_point_within(&play->table.positions[u].box, at, reach))
            strengths[wpi_side_of(play, u)] += wpi_holding_strength(play, u);
    }
    return wpi_higher(strengths[0], strengths[1]);
}

/* markers: 1 for each near which it has more Unit Strength than the enemy. */
static int32_t score_markers(const wpi_play *play, int32_t side) {
    const wpi_layout *layout = play->table.layout;
    int32_t score = 0;
    for (int32_t marker = 0; marker < layout->marker_count; marker++)
        score += layout->markers[marker].present && wpi_marker_holder(play, marker) == side;
    return score;
}

/* centre: the Unit Strength of its units whose centres are near the table's. */
static int32_t score_centre(const wpi_play *play, int32_t side) {
    const wpi_layout *layout = play->table.layout;
    int32_t score = 0;
    WPI_EACH_UNIT_OF (play, side, u) {
        const wpi_box *box = &play->table.positions[u].box;
        if (wpi_square(box->x - layout->width / 2) + wpi_square(box->y - layout->depth / 2) <=
            wpi_square(play->rules->victory.centre_reach))
            score += wpi_holding_strength(play, u);
    }
    return score;
}

int32_t wpi_score(const wpi_play *play, int32_t side) {
    static int32_t (*const scorers[WPI_VICTORIES])(const wpi_play *,
                                                   int32_t) = {[WPI_DESTROY] = score_destroyed,
                                                               [WPI_HOLD_MARKERS] = score_markers,
                                                               [WPI_HOLD_CENTRE] = score_centre};
    const wpi_result *result = &play->state->result;
    int32_t victory = play->setup->scenario->victory;
    if (victory == WPI_NO_VICTORY || result->reason != WPI_UNDECIDED)
        return result->scores[side];
    return result->scores[side] + scorers[victory](play, side);
}

bool wpi_is_broken(const wpi_play *play, int32_t side) {
    losses army = {0, 0};
    WPI_EACH_UNIT_OF (play, side, u) {
        losses unit = losses_of(play, u);
        army.whole += unit.whole;
        army.lost += unit.lost;
    }
    return army.lost * 100 >= army.whole * play->rules->victory.broken_share;
}

wpi_result wpi_result_now(const wpi_play *play, bool may_break) {
    wpi_result result = {WPI_ON_SCORE, WP_NOBODY, {wpi_score(play, 0), wpi_score(play, 1)}};
    int32_t lead = result.scores[0] - result.scores[1];
    int32_t least =
        play->setup->scenario->victory == WPI_DESTROY ? play->rules->victory.least_lead : 1;
    if (may_break && wpi_is_broken(play, 0) != wpi_is_broken(play, 1)) {
        result.reason = WPI_BROKEN;
        result.winner = wpi_is_broken(play, 0) ? 1 : 0;
    } else if (lead >= least || -lead >= least) {
        result.winner = lead < 0;
    }
    return result;
}
