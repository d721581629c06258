/* Lays out the checker's table, follows the events, and compares the table with the view. */
#include "support/checker.h"

#include "support/checker/referee.h"

/* --- The table at the start --- */

static void add_areas(referee *r) {
    r->piece_count = AREAS;
    for (size_t i = 0; i < AREAS; i++) {
        const wp_data *area = wp_data_at(wp_data_get(r->view, "areas"), i);
        if (!flag_at(area, "given") || is(area, "kind", "open"))
            continue;
        region bounds = region_at(area);
        piece *p = &r->pieces[i];
        *p = piece_of(r, text_at(area, "kind"));
        p->box = (shape){(bounds.west + bounds.east) / 2, (bounds.south + bounds.north) / 2,
                         bounds.east - bounds.west, bounds.north - bounds.south, 0};
        p->on_table = p->is_area = true;
    }
}

static void add_field(referee *r) {
    for (size_t i = 0; i < wp_data_count(r->field, "pieces"); i++) {
        const wp_data *given = wp_data_at(wp_data_get(r->field, "pieces"), i);
        piece *p = &r->pieces[r->piece_count++];
        *p = piece_of(r, text_at(given, "kind"));
        p->box = (shape){number_at(given, "x"), number_at(given, "y"),
                         wp_data_number(given, "width", p->box.width),
                         wp_data_number(given, "depth", p->box.depth),
                         wp_data_number(given, "facing", 0)};
        p->on_table = true;
    }
    for (; r->marker_count < wp_data_count(r->field, "markers"); r->marker_count++) {
        const wp_data *given = wp_data_at(wp_data_get(r->field, "markers"), r->marker_count);
        r->markers[r->marker_count] = (point){number_at(given, "x"), number_at(given, "y")};
    }
}

static void add_units(referee *r, const wp_data *setup) {
    size_t count = wp_data_count(r->view, "units");
    require(r,
            count <= MOST_UNITS && count == wp_data_count(setup, "armies[0].units") +
                                                wp_data_count(setup, "armies[1].units"),
            "units are missing", r->view);
    for (; r->unit_count < count && !r->fault; r->unit_count++) {
        const wp_data *shown = wp_data_at(wp_data_get(r->view, "units"), r->unit_count);
        unit *u = &r->units[r->unit_count];
        *u = (unit){.final = shown, .id = text_at(shown, "id"), .side = int_at(shown, "side")};
        u->stats = wp_data_at(wp_data_get(setup, u->side ? "armies[1].units" : "armies[0].units"),
                              strtoul(u->id + 1, NULL, 10) - 1);
        u->box = footprint_of(r, u);
        u->companies = (int)value_of(u, "melee.companies");
    }
}

/* `setup` is for wp_data_free(), once the referee is done with. */
static referee *follow(const wp_scenario *scenario, const wp_data *const *events, size_t count,
                       const wp_data *view, wp_data **setup) {
    static referee r;
    static known_rule known[KNOWN_RULES];
    memset(known, 0, sizeof known);
    OK(wp_scenario_data(scenario, setup, &error));
    r = (referee){.rules = wp_scenario_rules(scenario),
                  .known = known,
                  .view = view,
                  .field = wp_data_get(*setup, "field"),
                  .table = {0, 0, number_at(view, "table.width"), number_at(view, "table.depth")},
                  .last_side = -1,
                  .last_marker_side = -1,
                  .first_side = -1,
                  .phase = TURN_OVER};
    r.square = r.table;
    add_areas(&r);
    add_field(&r);
    add_units(&r, *setup);
    for (size_t i = 0; i < count && !r.fault; i++) {
        require(&r, !r.result, "something follows the result", events[i]);
        follow_terrain(&r, events[i]);
        follow_deployment(&r, events[i]);
        follow_turns(&r, events[i]);
        follow_moves(&r, events[i]);
        follow_attacks(&r, events[i]);
        follow_dice(&r, events[i]);
    }
    return &r;
}

/* --- The final view --- */

static bool same_shape(const shape *box, const wp_data *data) {
    return same_place(box, data) && fabs(box->width - number_at(data, "width")) < MAYBE &&
           fabs(box->depth - number_at(data, "depth")) < MAYBE;
}

static void check_area(referee *r, const unit *u) {
    static const char *const from_the_west[] = {"left", "centre", "right"};
    bool south = u->box.y < r->table.north / 2;
    int column = (int)(3 * u->box.x / r->table.east + 1e-9);
    double depth = share(r, "table.reserve_share", r->table.north / 2);
    bool reserve = south ? u->box.y < depth : u->box.y >= r->table.north - depth;
    require(
        r,
        is(u->final, "area", reserve ? "reserve" : from_the_west[south ? column : 2 - column]) &&
            is_south(r, int_at(u->final, "area_side")) == south,
        "a unit is in the wrong area", u->final);
}

static void check_terrain(referee *r) {
    size_t standing = 0;
    EACH_PIECE(p, r) {
        standing += p->on_table && !p->is_area;
    }
    require(r, standing == wp_data_count(r->view, "pieces"), "pieces are missing", r->view);
    for (size_t i = 0; i < wp_data_count(r->view, "pieces"); i++) {
        const wp_data *shown = wp_data_at(wp_data_get(r->view, "pieces"), i);
        const piece *p = piece_named(r, text_at(shown, "id"));
        require(r,
                p->on_table && same_shape(&p->box, shown) && is(shown, "kind", p->kind) &&
                    is(shown, "class", "blocking") == p->blocking,
                "a piece is not as it was placed", shown);
    }
    bool all_placed = r->markers_short || wp_data_count(r->field, "markers") > 0 ||
                      !is(r->view, "victory.kind", "markers") ||
                      (double)r->marker_count == rule(r, "markers.count");
    require(r, all_placed && r->marker_count == wp_data_count(r->view, "markers"),
            "markers are missing", r->view);
}

static void check_unit(referee *r, const unit *u) {
    require(r, u->destroyed == is(u->final, "status", "destroyed"), "a unit has the wrong status",
            u->final);
    require(r,
            r->round == 0 || (u->companies == int_at(u->final, "companies") &&
                              u->fleeing == flag_at(u->final, "fleeing")),
            "a unit is not as the rounds left it", u->final);
    if (u->destroyed)
        return;
    require(r,
            u->settled != is(u->final, "status", "trailing") ||
                is(r->view, "methods.deployment", "none"),
            "a unit is left out", u->final);
    require(r, u->on_table ? same_shape(&u->box, u->final) : !wp_data_get(u->final, "y"),
            "a unit is not as it was placed", u->final);
    if (u->on_table)
        check_area(r, u);
}

static void check_view(referee *r) {
    check_terrain(r);
    EACH_UNIT(u, r) {
        check_unit(r, u);
    }
    require(r, wp_data_count(r->view, "prompts") == 0, "the battle has not ended", r->view);
    if (!is(r->view, "methods.rounds", "table"))
        return;
    require(r, r->result && wp_data_get(r->view, "result.scores"), "there is no result", r->view);
    require(r, r->melee_count == wp_data_count(r->view, "melee.melees"), "melees are missing",
            r->view);
    if (!r->fault)
        check_result(r, wp_data_get(r->view, "result"));
}

const char *find_fault_in(const wp_scenario *scenario, const wp_data *const *events, size_t count,
                          const wp_data *view) {
    wp_data *setup = NULL;
    referee *r = follow(scenario, events, count, view, &setup);
    if (!r->fault)
        check_view(r);
    wp_data_free(setup);
    return r->fault;
}

/* For free(). */
static const wp_data **events_of(const wp_battle *battle, size_t *count) {
    *count = wp_battle_event_count(battle, WP_REFEREE);
    const wp_data **events = calloc(*count, sizeof(const wp_data *));
    ck_assert_ptr_nonnull(events);
    for (size_t i = 0; i < *count; i++)
        events[i] = wp_battle_event(battle, WP_REFEREE, i);
    return events;
}

const char *find_fault(const wp_scenario *scenario, const wp_battle *battle) {
    size_t count = 0;
    const wp_data **events = events_of(battle, &count);
    wp_data *view = NULL;
    OK(wp_battle_view(battle, WP_REFEREE, &view, &error));
    const char *fault = find_fault_in(scenario, events, count, view);
    wp_data_free(view);
    free(events);
    return fault;
}

static void check_verdict(referee *r, const wp_battle *battle, const wp_answer *answer) {
    wp_data *move = NULL;
    OK(wp_answer_data(answer, &move, &error));
    if (wp_data_get(move, "x")) {
        const unit *u = unit_at(r, move, "item");
        if (wp_battle_check(battle, r->side, answer, NULL) == WP_OK)
            require(r, may_move_to(r, u, at(u->box, move), MAYBE), "an illegal move is allowed",
                    move);
        else
            require(r, !may_move_to(r, u, at(u->box, move), SURELY), "a legal move is refused",
                    move);
    }
    wp_data_free(move);
}

const char *find_fault_in_verdicts(const wp_scenario *scenario, const wp_battle *battle,
                                   wp_answer *const *answers, size_t count) {
    size_t event_count = 0;
    const wp_data **events = events_of(battle, &event_count);
    wp_data *view = NULL;
    wp_data *setup = NULL;
    OK(wp_battle_view(battle, WP_REFEREE, &view, &error));
    referee *r = follow(scenario, events, event_count, view, &setup);
    for (size_t i = 0; i < count && !r->fault; i++)
        check_verdict(r, battle, answers[i]);
    wp_data_free(setup);
    wp_data_free(view);
    free(events);
    return r->fault;
}
