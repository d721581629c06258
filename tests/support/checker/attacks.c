/* docs/rounds.md: charges, shots, who fights whom, and the modifiers for position. */
#include "support/checker/referee.h"

static const char *const face_names[] = {"front", "right", "rear", "left"};
static const double LEAST_CONTACT = 0.5;

static int front_rank(const unit *u) {
    double frontage = value_of(u, "melee.frontage");
    return frontage > 0 && frontage < u->companies ? (int)frontage : u->companies;
}

/* --- Modifiers --- */

typedef struct {
    const char *name, *key;
    const unit *holder;
    double change;
    bool maybe, surely;
} modifier;

static void check_modifiers(referee *r, const modifier *due, size_t count, const wp_data *event) {
    const wp_data *told = wp_data_get(event, "modifiers");
    size_t matched = 0;
    for (const modifier *m = due; m < due + count; m++) {
        double change = 0;
        for (size_t i = 0; i < wp_data_count(told, NULL); i++) {
            const wp_data *one = wp_data_at(told, i);
            if (is(one, "name", m->name) && is(one, "key", m->key) &&
                is(one, "unit", m->holder->id)) {
                change += number_at(one, "change");
                matched++;
            }
        }
        require(r, change == 0 || (m->maybe && change == m->change), "a modifier is not earned",
                event);
        require(r, !m->surely || change == m->change, "a modifier is missing", event);
    }
    require(r, matched == wp_data_count(told, NULL), "a modifier is not earned", event);
}

static bool is_higher(const referee *r, const shape *own, const shape *other, double slack) {
    return is_on_hill(r, centre_of(own), slack) && !is_on_hill(r, centre_of(other), -slack);
}

static void check_hand_modifiers(referee *r, const melee *m, const wp_data *event) {
    point from = centre_of(&m->charger_was);
    point to = centre_of(&m->target_was);
    bool flank = m->face == LEFT || m->face == RIGHT;
    modifier due[11] = {
        {"flank", "hand", m->charger, rule(r, "rounds.flank_hand"), flank, flank},
        {"rear", "hand", m->charger, rule(r, "rounds.rear_hand"), m->face == REAR, m->face == REAR},
        {"hindered", "hand", m->charger, rule(r, "rounds.hindered_hand"),
         m->turns == 0 && is_hindered(r, m->charger, from, to, MAYBE),
         m->turns == 0 && is_hindered(r, m->charger, from, to, SURELY)}};
    const unit *units[2] = {m->charger, m->target};
    const shape *places[2] = {&m->charger_was, &m->target_was};
    for (size_t i = 0; i < 2; i++) {
        bool maybe = is_higher(r, places[i], places[1 - i], MAYBE);
        bool surely = is_higher(r, places[i], places[1 - i], SURELY);
        bool lone = value_of(units[1 - i], "melee.companies") == 1;
        double around = rule(r, "rounds.surrounding_hand") * (front_rank(units[i]) - 1);
        due[3 + i] =
            (modifier){"high_ground", "hand", units[i], rule(r, "rounds.hill_hand"), maybe, surely};
        due[5 + i] = (modifier){"high_ground", "command", units[i], rule(r, "rounds.hill_command"),
                                maybe,         surely};
        due[7 + i] = (modifier){"surrounding", "hand", units[i], around, lone, lone};
        double missile = value_of(units[i], "melee.missile");
        bool changes = m->turns == 0 && missile > 0 && missile >= value_of(units[i], "melee.hand");
        due[9 + i] = (modifier){"changing_weapons",
                                "hand",
                                units[i],
                                rule(r, "rounds.changing_weapons_hand"),
                                changes,
                                changes};
    }
    check_modifiers(r, due, COUNT(due), event);
}

static bool has_cover(const referee *r, const unit *u, const unit *target, double slack) {
    point to = centre_of(&target->box);
    EACH_PIECE(p, r) {
        if (p->on_table && p->obstacle && !p->is_area &&
            length_inside(grown(p->box, slack), centre_of(&u->box), to) > 0 &&
            gap_between(&p->box, &target->box) <= rule(r, "rounds.cover_reach") + slack)
            return true;
    }
    return is_in_difficult(r, to, true, slack);
}

static double range_of(const referee *r, const unit *u) {
    if (value_of(u, "range") > 0)
        return value_of(u, "range");
    return rule(r, is(u->stats, "type", "war_engine") ? "rounds.engine_range" : "rounds.range");
}

static void check_shot_modifiers(referee *r, const unit *u, const unit *target,
                                 const wp_data *event) {
    double past_short =
        gap_between(&u->box, &target->box) - share(r, "rounds.long_range_from", range_of(r, u));
    bool slow = !has_trait(target, "fly") && !has_trait(target, "pathfinder");
    point spot = centre_of(&target->box);
    const modifier due[] = {{"long_range", "defence", target, rule(r, "rounds.long_range_defence"),
                             past_short > SURELY, past_short > MAYBE},
                            {"cover", "defence", target, rule(r, "rounds.cover_defence"),
                             has_cover(r, u, target, MAYBE), has_cover(r, u, target, SURELY)},
                            {"bogged_down", "defence", target, rule(r, "rounds.bogged_defence"),
                             slow && is_in_difficult(r, spot, false, MAYBE),
                             slow && is_in_difficult(r, spot, false, SURELY)}};
    check_modifiers(r, due, COUNT(due), event);
}

/* --- Shooting --- */

const char *shot_fault(referee *r, const unit *u, const unit *target, double slack) {
    if (!u->on_table || !is_free(r, u) || u->did.may_not_shoot || value_of(u, "melee.missile") == 0)
        return "a unit may not shoot";
    if (!target->on_table || target->side == u->side || melee_of(r, target))
        return "a unit may not be shot at";
    if (!is_in_front(u, target, slack))
        return "a target is not in front";
    if (gap_between(&u->box, &target->box) > range_of(r, u) + slack)
        return "a shot is out of range";
    return is_in_sight(r, u, target, slack) ? NULL : "a target is out of sight";
}

static void follow_unanswered_attack(referee *r, const wp_data *event) {
    unit *u = unit_at(r, event, "attacker");
    unit *target = unit_at(r, event, "target");
    double throwers = front_rank(u);
    if (is(event, "with", "missile")) {
        begin_action(r, u, SHOOTING, event);
        const char *fault = shot_fault(r, u, target, MAYBE);
        require(r, !fault, fault, event);
        check_shot_modifiers(r, u, target, event);
        throwers = ceil(share(r, "rounds.shooting_share", throwers));
        u->did.spent = u->shot_last_turn = true;
    } else {
        require(r, u == r->charge.charger && target->must_flee && !r->charge.caught,
                "a unit strikes for no reason", event);
        check_hand_modifiers(r, &r->charge, event);
        r->charge.caught = true;
    }
    require(r, int_at(event, "companies") == fmin(throwers, target->companies),
            "the wrong number of companies throw", event);
}

/* --- Charging --- */

double charge_reach(const referee *r, const unit *u) {
    return share(r, "rounds.charge_reach", value_of(u, "movement"));
}

static bool is_taken(const referee *r, const unit *u, face f) {
    for (const melee *m = r->melees; m < r->melees + r->melee_count; m++) {
        if ((m->charger == u && f == FRONT) || (m->target == u && m->face == f))
            return true;
    }
    return false;
}

/* Flush against a face, so far to its own right of the middle. */
static shape contact_of(const unit *u, const unit *target, face f, double aside) {
    double outward = target->box.facing + 90 * f;
    double thickness = f == FRONT || f == REAR ? target->box.depth : target->box.width;
    point p = along(along(centre_of(&target->box), outward, (thickness + u->box.depth) / 2),
                    outward + 270, aside);
    return (shape){p.x, p.y, u->box.width, u->box.depth, fmod(outward + 180, 360)};
}

static bool fits_in_contact(referee *r, const unit *u, unit *target, shape place, double slack) {
    target->on_table = false; /* it is touched, and so within any slack */
    bool fits = may_stand(r, u, place, slack);
    target->on_table = true;
    return fits;
}

static bool has_a_way(referee *r, const unit *u, unit *target, point to, double slack) {
    static shape others[MOST_SHAPES];
    size_t count = has_trait(u, "fly") ? 0 : all_in_the_way(r, target, target->side, others);
    while (count > 0 &&
           length_inside(grown(others[count - 1], -slack), centre_of(&u->box), to) == 0)
        count--;
    return count == 0;
}

static const char *charge_fault(referee *r, const unit *u, unit *target, face f, shape place,
                                double slack) {
    if (!u->on_table || !is_free(r, u) || is(u->stats, "type", "war_engine") ||
        is(u->stats, "type", "baggage"))
        return "a unit may not charge";
    if (!target->on_table || target->side == u->side)
        return "a unit may not be charged";
    if (!is_off_face(&target->box, point_of(&u->box, 0, 1), f, slack) || is_taken(r, target, f))
        return "a charge is on the wrong face";
    if (!is_in_front(u, target, slack))
        return "a target is not in front";
    if (gap_between(&u->box, &target->box) +
            ground_cost(r, u, centre_of(&u->box), centre_of(&target->box), -slack) >
        charge_reach(r, u) + slack)
        return "a charge is out of reach";
    if (!is_in_sight(r, u, target, slack))
        return "a target is out of sight";
    if (!fits_in_contact(r, u, target, place, slack))
        return "a charger has no room";
    return has_a_way(r, u, target, centre_of(&place), slack) ? NULL
                                                             : "a charge goes through something";
}

/* It tries only the middle of each face. */
bool surely_can_charge(referee *r, unit *u, unit *target) {
    for (face f = FRONT; f <= LEFT; f++) {
        if (!charge_fault(r, u, target, f, contact_of(u, target, f, 0), SURELY))
            return true;
    }
    return false;
}

static void check_contact(referee *r, const melee *m, const shape *place, const wp_data *event) {
    const unit *u = m->charger;
    shape middle = contact_of(u, m->target, m->face, 0);
    point off = seen_from(&middle, centre_of(place));
    double edge = m->face == FRONT || m->face == REAR ? m->target->box.width : m->target->box.depth;
    double most = (edge + u->box.width) / 2 - fmin(LEAST_CONTACT, fmin(edge, u->box.width));
    require(r, place->facing == middle.facing && fabs(off.y) < MAYBE && fabs(off.x) < most + MAYBE,
            "a charger is not in contact", event);
    for (int step = -19; step <= 19 && fabs(off.x) > 0.1 && !r->fault; step++)
        require(r,
                !fits_in_contact(r, u, m->target,
                                 contact_of(u, m->target, m->face, off.x * step / 20), SURELY),
                "a charger had room nearer to the middle", event);
}

static void follow_charge_move(referee *r, const wp_data *event) {
    unit *u = unit_at(r, event, "unit");
    unit *target = unit_at(r, event, "enemy");
    shape place = at(u->box, event);
    begin_action(r, u, CHARGES, event);
    face f = (face)(lround((place.facing - target->box.facing + 540) / 90) % 4);
    const char *fault = charge_fault(r, u, target, f, place, MAYBE);
    require(r, !fault, fault, event);
    r->charge = (melee){.charger = u,
                        .target = target,
                        .face = f,
                        .charger_was = u->box,
                        .target_was = target->box,
                        .joined = melee_of(r, target) != NULL};
    check_contact(r, &r->charge, &place, event);
    u->box = place;
    u->did.spent = true;
}

static bool retreat_is_blocked(const referee *r, const unit *u, double slack) {
    for (size_t i = 0; i < AREAS; i++) {
        const wp_data *area = wp_data_at(wp_data_get(r->view, "areas"), i);
        region bounds = region_at(area);
        shape centre = {u->box.x, u->box.y, MAYBE, MAYBE, 0};
        bounds = (region){bounds.west - slack, bounds.south - slack, bounds.east + slack,
                          bounds.north + slack};
        if (flag_at(area, "retreat_blocked") && shape_within(&centre, &bounds))
            return true;
    }
    return false;
}

static void follow_charge(referee *r, const wp_data *event) {
    melee *m = &r->charge;
    require(r,
            m->charger == unit_at(r, event, "charger") &&
                m->target == unit_at(r, event, "target") && !melee_of(r, m->charger),
            "a melee begins with no charge", event);
    if (r->fault)
        return;
    const char *told = wp_data_text(event, "face");
    require(r, strcmp(told ? told : "front", face_names[m->face]) == 0,
            "a charge is on the wrong face", event);
    require(r,
            flag_at(event, "retreat_blocked")
                ? retreat_is_blocked(r, m->target, MAYBE)
                : m->joined || !retreat_is_blocked(r, m->target, SURELY),
            "retreat is blocked in the wrong place", event);
    check_hand_modifiers(r, m, event);
    m->target->must_flee = m->target->fleeing;
    r->melees[r->melee_count++] = *m;
}

/* The Presence test, or the choice of what to do. */
static void follow_response(referee *r, const wp_data *event) {
    melee *m = &r->charge;
    unit *u = unit_at(r, event, "unit");
    require(r, u == m->target && !m->joined && !u->must_flee, "a unit may not react", event);
    if (r->fault)
        return;
    bool awed = value_of(m->charger, "melee.presence") > value_of(u, "melee.presence");
    bool testing = is(event, "type", "presence_test");
    require(r, testing ? awed && !m->tested : awed == m->tested, "a Presence test is out of place",
            event);
    require(r,
            !is(event, "reaction", "shoot") ||
                (m->face == FRONT && value_of(u, "melee.missile") > 0),
            "a unit may not shoot at its charger", event);
    require(r,
            !is(event, "reaction", "shoot") || !u->shot_last_turn ||
                rule(r, "rounds.reloading") == 0,
            "a unit shoots before it has reloaded", event);
    require(r, !is(event, "reaction", "flee") || !retreat_is_blocked(r, u, SURELY),
            "a unit flees where it cannot", event);
    m->tested = true;
    u->must_flee = testing ? !flag_at(event, "passed") : is(event, "reaction", "flee");
}

/* --- Melees --- */

static melee *melee_at(referee *r, const wp_data *event) {
    for (melee *m = r->melees; m < r->melees + r->melee_count; m++) {
        if (is(event, "charger", m->charger->id) && is(event, "target", m->target->id))
            return m;
    }
    require(r, false, "there is no such melee", event);
    return NULL;
}

static void follow_melee_turn(referee *r, const wp_data *event) {
    enter_phase(r, MELEE, event);
    melee *m = melee_at(r, event);
    if (!m)
        return;
    for (const melee *older = r->melees; older < m; older++)
        require(r, !older->due, "a melee is fought out of order", event);
    require(r, m->due && int_at(event, "side") == (m->unanswered ? m->charger->side : r->side),
            "a melee is fought out of turn", event);
    require(r, flag_at(event, "unanswered") == m->unanswered, "a unit fights the wrong enemy",
            event);
    check_hand_modifiers(r, m, event);
    m->due = false;
    m->turns++;
}

static void follow_melee_end(referee *r, const wp_data *event) {
    melee *m = melee_at(r, event);
    if (!m)
        return;
    if (m->target->must_flee && int_at(event, "companies[1]") == 0) {
        require(r, retreat_is_blocked(r, m->target, MAYBE), "a unit could have fled", event);
        set_companies(r, m->target, 0);
    }
    /* Only a side that is asked how to consolidate can leave no file engaged. */
    bool may_part = r->phase == MELEE && !m->due && rule(r, "rounds.ask_to_consolidate") != 0;
    require(r, m->charger->destroyed || m->target->destroyed || m->target->must_flee || may_part,
            "a melee ends for no reason", event);
    require(r,
            int_at(event, "companies[0]") == m->charger->companies &&
                int_at(event, "companies[1]") == m->target->companies,
            "a melee ends with the wrong companies", event);
    r->melee_count--;
    memmove(m, m + 1, (size_t)(r->melees + r->melee_count - m) * sizeof *m);
}

void follow_attacks(referee *r, const wp_data *event) {
    if (!is(event, "stage", "rounds"))
        return;
    if (is(event, "type", "unit_moved") && is(event, "kind", "charge"))
        follow_charge_move(r, event);
    else if (is(event, "type", "charge"))
        follow_charge(r, event);
    else if (is(event, "type", "presence_test") || is(event, "type", "reaction"))
        follow_response(r, event);
    else if (is(event, "type", "unanswered_attack"))
        follow_unanswered_attack(r, event);
    else if (is(event, "type", "melee_turn"))
        follow_melee_turn(r, event);
    else if (is(event, "type", "melee_ended"))
        follow_melee_end(r, event);
}
