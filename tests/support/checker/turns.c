/* docs/rounds.md: the order of rounds, turns and phases, and that nothing is left out of them. */
#include "support/checker/referee.h"

const melee *melee_of(const referee *r, const unit *u) {
    for (const melee *m = r->melees; m < r->melees + r->melee_count; m++) {
        if (m->charger == u || m->target == u)
            return m;
    }
    return NULL;
}

bool is_free(const referee *r, const unit *u) {
    return u->side == r->side && !u->destroyed && !u->fleeing && !u->did.spent && !melee_of(r, u);
}

void set_companies(referee *r, unit *u, int companies) {
    r->losses[u->side] += u->companies - companies;
    u->companies = companies;
    if (companies > 0)
        return;
    u->destroyed = true;
    u->on_table = u->fleeing = u->must_flee = false;
}

/* A side that did not pass was not asked again, so it must have had nothing left to do. */
static bool surely_can_act(referee *r, unit *u) {
    if (!u->on_table || !is_free(r, u))
        return false;
    if (r->phase == MOVES)
        return !u->did.moved && value_of(u, "movement") > 0;
    EACH_UNIT(enemy, r) {
        if (enemy->side != u->side && enemy->on_table &&
            (r->phase == CHARGES ? surely_can_charge(r, u, enemy)
                                 : !shot_fault(r, u, enemy, SURELY)))
            return true;
    }
    return false;
}

static void end_phase(referee *r, const wp_data *event) {
    EACH_UNIT(u, r) {
        if (r->phase == RALLY)
            require(r, u->side != r->side || !u->fleeing || u->did.tested,
                    "a fleeing unit takes no test", u->final);
        else if (r->phase >= CHARGES && r->phase <= SHOOTING && !r->passed)
            require(r, !surely_can_act(r, u), "a side is not asked, and has a unit that can act",
                    u->final);
    }
    for (melee *m = r->melees; m < r->melees + r->melee_count; m++) {
        require(r, r->phase != MELEE || !m->due, "a melee is not fought", event);
        m->due = r->phase == SHOOTING;
        m->unanswered = melee_of(r, m->target) != m;
    }
    r->passed = false;
}

void enter_phase(referee *r, phase next, const wp_data *event) {
    require(r, r->phase <= next, "something comes after its phase", event);
    EACH_UNIT(u, r) {
        require(r, !u->must_flee && !u->must_rally, "a unit fails to flee or to rally", u->final);
    }
    for (; r->phase < next; r->phase++)
        end_phase(r, event);
}

void begin_action(referee *r, const unit *u, phase in, const wp_data *event) {
    enter_phase(r, in, event);
    require(r, u->side == r->side && !r->passed, "a unit acts out of turn", event);
}

static void follow_pass(referee *r, const wp_data *event) {
    phase in = is(event, "phase", "charges") ? CHARGES : MOVES;
    enter_phase(r, is(event, "phase", "shooting") ? SHOOTING : in, event);
    require(r, int_at(event, "side") == r->side && !r->passed, "a side passes out of turn", event);
    r->passed = true;
}

static bool is_over(referee *r) {
    return r->round >= rule(r, "rounds.count") || is_broken(r, 0) || is_broken(r, 1);
}

static void follow_round(referee *r, const wp_data *event) {
    require(r, r->phase == TURN_OVER && r->turns[0] == r->round && r->turns[1] == r->round,
            "a round begins too soon", event);
    require(r, !is_over(r), "the battle goes on after its end", event);
    require(r, int_at(event, "round") == ++r->round, "a round is misnumbered", event);
    r->losses[0] = r->losses[1] = 0;
}

static void follow_turn(referee *r, const wp_data *event) {
    int side = int_at(event, "side");
    r->turns[side]++;
    if (!is(event, "stage", "rounds"))
        return;
    enter_phase(r, TURN_OVER, event);
    require(r,
            r->turns[side] == r->round && r->turns[1 - side] == r->round - (side == r->first_side),
            "a side takes a turn out of order", event);
    r->side = side;
    r->phase = ARRIVALS;
    EACH_UNIT(u, r) {
        u->did = (deeds){.spent = false};
        u->shot_last_turn = u->shot_last_turn && u->side != side;
    }
}

static void follow_round_end(referee *r, const wp_data *event) {
    enter_phase(r, TURN_OVER, event);
    require(r, r->turns[0] == r->round && r->turns[1] == r->round, "a side has had no turn", event);
    require(
        r, int_at(event, "losses[0]") == r->losses[0] && int_at(event, "losses[1]") == r->losses[1],
        "a round's losses are wrong", event);
    check_scores(r, event);
}

void follow_turns(referee *r, const wp_data *event) {
    if (is(event, "type", "turn")) {
        follow_turn(r, event);
    } else if (is(event, "type", "first_turn") || is(event, "type", "first_move")) {
        r->first_side = int_at(event, "side");
    } else if (is(event, "type", "roll_off") && is(event, "stage", "rounds")) {
        require(r, r->first_side < 0, "it is known who goes first", event);
        r->first_side = (int)wp_data_number(event, "winner", -1);
    } else if (is(event, "type", "round")) {
        follow_round(r, event);
    } else if (is(event, "type", "passed")) {
        follow_pass(r, event);
    } else if (is(event, "type", "round_ended")) {
        follow_round_end(r, event);
    } else if (is(event, "type", "result")) {
        require(r, r->phase == TURN_OVER && is_over(r), "the battle ends too soon", event);
        check_result(r, event);
        r->result = event;
    }
}
