/* docs/rounds.md: moving, fleeing and rallying. */
#include "support/checker/referee.h"

/* Each kind, with the keys of its limits. NULL is for no limit, or for no reach. */
static const struct {
    const char *name, *reach, *direction, *turn;
} kinds[] = {{"turn_about", NULL, NULL, NULL},
             {"advance", "rounds.advance_reach", "rounds.advance_direction", "rounds.advance_turn"},
             {"step_back", "rounds.step_back_reach", NULL, "rounds.step_back_turn"},
             {"double", "rounds.double_reach", "rounds.double_direction", "rounds.double_turn"}};
enum { TURN_ABOUT, ADVANCE, STEP_BACK, DOUBLE, KINDS };

static shape start_of(const referee *r, const unit *u, const shape *to) {
    if (u->on_table)
        return u->box;
    shape box = {u->queued ? u->box.x : to->x, to->y, u->box.width, u->box.depth,
                 entry_facing(r, u)};
    if (box.facing == 0 || box.facing == 180)
        box.y = box.facing == 0 ? -box.depth / 2 : r->table.north + box.depth / 2;
    else
        box.x = box.facing == 90 ? -box.depth / 2 : r->table.east + box.depth / 2;
    return box;
}

/* Whether a line runs within so many degrees of a facing, taken to the nearest degree. */
static bool runs_within(point from, point to, double facing, double degrees, double slack) {
    double doubt = slack * 60 / length_between(from, to);
    return degrees_apart(bearing_between(from, to), facing) <= degrees + 0.5 + doubt;
}

static bool is_of_kind(const referee *r, const unit *u, const shape *to, int kind, double slack) {
    shape start = start_of(r, u, to);
    point from = centre_of(&start);
    point end = centre_of(to);
    double length = length_between(from, end);
    if (kind == TURN_ABOUT)
        return length < 1e-6;
    double cost = length + ground_cost(r, u, from, end, -slack);
    double grid = rule(r, "table.room_grid");
    bool enters =
        !u->on_table && kind == ADVANCE && length <= ceil(u->box.depth / grid) * grid + slack;
    return (enters || cost <= share(r, kinds[kind].reach, value_of(u, "movement")) + slack) &&
           degrees_apart(start.facing, to->facing) <= rule(r, kinds[kind].turn) &&
           (!kinds[kind].direction ||
            runs_within(from, end, start.facing, rule(r, kinds[kind].direction), slack));
}

static int first_kind(const referee *r, const unit *u, const shape *to, double slack) {
    int kind = 0;
    while (kind < KINDS && !is_of_kind(r, u, to, kind, slack))
        kind++;
    return kind;
}

static bool keeps_its_distance(referee *r, const unit *u, const shape *box, double slack) {
    double least = rule(r, "rounds.enemy_gap");
    EACH_UNIT(enemy, r) {
        if (enemy->on_table && enemy->side != u->side &&
            gap_between(box, &enemy->box) + slack < least)
            return false;
    }
    return true;
}

static bool may_end_at(referee *r, const unit *u, shape to, double slack) {
    return may_stand(r, u, to, slack) && keeps_its_distance(r, u, &to, slack);
}

static bool has_a_clear_path(referee *r, const unit *u, const shape *to, double slack) {
    static shape others[MOST_SHAPES];
    size_t count = has_trait(u, "fly") ? 0 : all_in_the_way(r, u, 1 - u->side, others);
    shape start = grown(start_of(r, u, to), -slack);
    while (count > 0 && !slide_meets(start, centre_of(to), &others[count - 1]))
        count--;
    return count == 0;
}

static const char *move_fault(referee *r, const unit *u, shape to, double slack) {
    int kind = first_kind(r, u, &to, slack);
    if (!is_free(r, u) || u->did.moved || (!u->settled && is(u->final, "force", "trailing")))
        return "a unit may not move";
    if (kind == KINDS)
        return "a move is of no kind";
    if (!may_stand(r, u, to, slack))
        return "a move ends badly";
    if (kind != TURN_ABOUT && !keeps_its_distance(r, u, &to, slack))
        return "a move ends too near to an enemy";
    return has_a_clear_path(r, u, &to, slack) ? NULL : "a unit moves through something";
}

bool may_move_to(referee *r, const unit *u, shape to, double slack) {
    return !move_fault(r, u, to, slack);
}

static void follow_move(referee *r, unit *u, int kind, const wp_data *event) {
    shape to = at(u->box, event);
    begin_action(r, u, MOVES, event);
    const char *fault = move_fault(r, u, to, MAYBE);
    require(r, !fault, fault, event);
    require(r, is_of_kind(r, u, &to, kind, MAYBE) && first_kind(r, u, &to, SURELY) >= kind,
            "a move is of another kind", event);
    u->did.moved = u->on_table = u->settled = true;
    u->did.may_not_shoot =
        kind == DOUBLE || (kind != TURN_ABOUT && is(u->stats, "type", "war_engine"));
    u->box = to;
}

/* --- Fleeing --- */

static bool leaves_the_table(const referee *r, shape box, double slack) {
    box = grown(box, slack);
    return !shape_within(&box, &r->table);
}

static void check_run(referee *r, const unit *u, const shape *to, const wp_data *event) {
    double reach = share(r, "rounds.flight_reach", value_of(u, "movement"));
    double grid = rule(r, "table.room_grid");
    point from = centre_of(&u->box);
    int steps = (int)lround((length_between(from, centre_of(to)) - reach) / grid);
    point end = along(from, to->facing, reach + steps * grid);
    require(r, steps >= 0 && length_between(end, centre_of(to)) < MAYBE,
            "a flight is of the wrong length", event);
    for (int step = 0; step < steps; step++) {
        point passed = along(from, to->facing, reach + step * grid);
        shape box = {passed.x, passed.y, to->width, to->depth, to->facing};
        require(r, !may_end_at(r, u, box, SURELY) && !leaves_the_table(r, box, SURELY),
                "a flight could have ended sooner", event);
    }
    require(r,
            is(event, "type", "unit_lost") ? leaves_the_table(r, *to, MAYBE)
                                           : may_end_at(r, u, *to, MAYBE),
            "a flight ends badly", event);
}

static void check_escape(referee *r, const unit *u, const shape *to, const wp_data *event) {
    const melee *m = &r->charge;
    require(r,
            is(event, "enemy", m->charger->id) &&
                runs_within(centre_of(&m->charger_was), centre_of(&u->box), to->facing, 0, MAYBE),
            "a unit does not flee away from its charger", event);
    double spare = charge_reach(r, m->charger) - gap_between(&m->charger_was, to);
    require(r, m->caught ? spare >= SURELY : spare < MAYBE || is(event, "type", "unit_lost"),
            "a unit is caught out of reach, or escapes within it", event);
}

static void follow_flight(referee *r, unit *u, const wp_data *event) {
    shape to = at(u->box, wp_data_get(event, "to"));
    require(r, u->must_flee, "a unit flees for no reason", event);
    if (r->phase == CHARGES)
        check_escape(r, u, &to, event);
    else
        require(r, to.facing == u->box.facing, "a unit does not flee straight on", event);
    check_run(r, u, &to, event);
    u->must_flee = false;
    u->fleeing = true;
    if (is(event, "type", "unit_lost"))
        set_companies(r, u, 0);
    else
        u->box = to;
}

static void follow_rally_test(referee *r, const wp_data *event) {
    unit *u = unit_at(r, event, "unit");
    begin_action(r, u, RALLY, event);
    require(r, u->fleeing && !u->did.tested, "a unit may not test to rally", event);
    u->did.tested = u->did.spent = true;
    u->must_rally = flag_at(event, "passed");
    u->must_flee = !u->must_rally;
}

static void follow_rally(referee *r, unit *u, const wp_data *event) {
    u->box.facing = fmod(u->box.facing + 180, 360);
    require(r, u->must_rally && same_place(&u->box, event), "a rally is not a turn about", event);
    u->must_rally = u->fleeing = false;
}

void follow_moves(referee *r, const wp_data *event) {
    if (is(event, "type", "rally_test"))
        follow_rally_test(r, event);
    if (!is(event, "stage", "rounds") ||
        !(is(event, "type", "unit_moved") || is(event, "type", "unit_lost")))
        return;
    unit *u = unit_at(r, event, "unit");
    shape to = at(u->box, wp_data_get(event, "to"));
    shape from = start_of(r, u, &to);
    require(r, same_place(&from, wp_data_get(event, "from")), "a move starts elsewhere", event);
    require(r, is(event, "type", "unit_lost") || same_place(&to, event), "a move has two ends",
            event);
    if (is(event, "kind", "flight"))
        follow_flight(r, u, event);
    else if (is(event, "kind", "rally"))
        follow_rally(r, u, event);
    for (int kind = 0; kind < KINDS; kind++) {
        if (is(event, "kind", kinds[kind].name))
            follow_move(r, u, kind, event);
    }
}
