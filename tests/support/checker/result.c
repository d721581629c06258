/* docs/own-rules.md: scores, broken armies and the result. */
#include "support/checker/referee.h"

bool is_broken(referee *r, int side) {
    double whole = 0;
    double left = 0;
    EACH_UNIT(u, r) {
        whole += u->side == side ? value_of(u, "melee.companies") : 0;
        left += u->side == side ? u->companies : 0;
    }
    return whole - left >= share(r, "victory.broken_share", whole);
}

static double destruction_of(referee *r, int side) {
    double whole = 0;
    double left = 0;
    EACH_UNIT(u, r) {
        whole += u->side == side ? value_of(u, "melee.companies") : 0;
        if (u->side == side && u->on_table)
            left +=
                u->companies - (u->fleeing ? share(r, "victory.fleeing_share", u->companies) : 0);
    }
    return floor(100 * (whole - left) / whole + 1e-9);
}

/* Measured from each unit's base, or else from its centre. */
static double strength_near(referee *r, int side, point spot, double reach, bool from_base) {
    double total = 0;
    EACH_UNIT(u, r) {
        if (u->side == side && u->on_table && !u->fleeing &&
            (from_base ? beyond(&u->box, spot) : length_between(centre_of(&u->box), spot)) <= reach)
            total += strength_of(r, u);
    }
    return total;
}

static double score_of(referee *r, int side, double slack) {
    if (is(r->view, "victory.kind", "destroy"))
        return destruction_of(r, 1 - side);
    if (is(r->view, "victory.kind", "centre"))
        return strength_near(r, side, (point){r->table.east / 2, r->table.north / 2},
                             rule(r, "victory.centre_reach") + slack, false);
    double reach = rule(r, "victory.marker_reach");
    int held = 0;
    for (const point *marker = r->markers; marker < r->markers + r->marker_count; marker++)
        held += strength_near(r, side, *marker, reach + slack, true) >
                strength_near(r, 1 - side, *marker, reach - slack, true);
    return held;
}

void check_scores(referee *r, const wp_data *told) {
    for (int side = 0; side < 2; side++) {
        double score = number_at(told, side ? "scores[1]" : "scores[0]");
        require(r, score >= score_of(r, side, SURELY) && score <= score_of(r, side, MAYBE),
                "a score is wrong", told);
    }
}

void check_result(referee *r, const wp_data *result) {
    check_scores(r, result);
    double lead = number_at(result, "scores[1]") - number_at(result, "scores[0]");
    double least = is(r->view, "victory.kind", "destroy") ? rule(r, "victory.least_lead") : 1;
    int winner = lead == 0 || fabs(lead) < least ? -1 : lead > 0;
    bool one_is_broken = is_broken(r, 0) != is_broken(r, 1);
    winner = one_is_broken ? is_broken(r, 0) : winner;
    require(r,
            wp_data_number(result, "winner", -1) == winner &&
                is(result, "reason", one_is_broken ? "broken" : "score"),
            "the result is wrong", result);
}
