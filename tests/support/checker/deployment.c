/* docs/deployment.md: zones, the order of placing, scouting moves and arrivals. */
#include "support/checker/referee.h"

static bool deploys_by(const referee *r, const char *method) {
    return is(r->view, "methods.deployment", method);
}

/* --- Zones --- */

static region band_of(region within, bool south, double depth) {
    double north = south ? fmin(depth, within.north) : within.north;
    return (region){within.west, fmax(north - depth, 0), within.east, north};
}

/* The first zone of a layout, in fractions of the table. */
static zone layout_of(const wp_data *field) {
    if (is(field, "layout", "short_edges"))
        return zone_from((region){0, 0, 0.25, 1});
    if (is(field, "layout", "diagonal"))
        return (zone){3, {{0, 0}, {0.7, 0}, {0, 0.7}}};
    if (is(field, "layout", "corners"))
        return (zone){5, {{0, 0}, {0.5, 0}, {0.5, 0.2}, {0.2, 0.5}, {0, 0.5}}};
    return (zone){.count = 0};
}

/* It has no corners if the field gives none. */
static zone given_zone(const referee *r, int side) {
    bool south = is_south(r, side);
    zone z = layout_of(r->field);
    for (point *p = z.corners; p < z.corners + z.count; p++)
        *p = (point){r->table.east * (south ? p->x : 1 - p->x),
                     r->table.north * (south ? p->y : 1 - p->y)};
    const wp_data *given = wp_data_get(r->field, south ? "zones[0]" : "zones[1]");
    for (; z.count < wp_data_count(given, NULL); z.count++) {
        const wp_data *corner = wp_data_at(given, z.count);
        z.corners[z.count] = (point){number_at(corner, "[0]"), number_at(corner, "[1]")};
    }
    return z;
}

/* How far the enemy's zone lies beyond a side's own, in a direction. */
static double lead_towards(const zone *own, const zone *enemy, double facing) {
    const shape eye = {.facing = facing};
    double lead = INFINITY;
    for (const point *p = own->corners; p < own->corners + own->count; p++) {
        for (const point *q = enemy->corners; q < enemy->corners + enemy->count; q++)
            lead = fmin(lead, seen_from(&eye, *q).y - seen_from(&eye, *p).y);
    }
    return lead;
}

double entry_facing(const referee *r, const unit *u) {
    zone own = given_zone(r, u->side);
    zone enemy = given_zone(r, 1 - u->side);
    if (u->queued || own.count == 0)
        return is_south(r, u->side) ? 0 : 180;
    double best = 0;
    double widest = -INFINITY;
    for (size_t i = 0; i < 2 * own.count; i++) {
        double across = bearing_between(own.corners[i / 2], own.corners[(i / 2 + 1) % own.count]) +
                        (i % 2 ? 270 : 450);
        double lead = lead_towards(&own, &enemy, across);
        best = lead > widest ? across : best;
        widest = fmax(widest, lead);
    }
    return fmod(90 * floor((round(best) + 44) / 90), 360);
}

static zone zone_of(const referee *r, int side) {
    bool south = is_south(r, side);
    zone z = given_zone(r, side);
    if (z.count > 0)
        return z;
    if (deploys_by(r, "quota"))
        return zone_from(band_of(r->table, south, rule(r, "quota.zone_depth")));
    double gap = rule(r, "speed.flank_gap");
    return zone_from(band_of((region){gap, 0, r->table.east - gap, r->table.north}, south,
                             rule(r, "speed.zone_depth")));
}

static zone arrival_zone(const referee *r, const unit *u) {
    bool flank = is(u->final, "edge", "west") || is(u->final, "edge", "east");
    double edge = flank ? r->table.north : r->table.east;
    double step = rule(r, "speed.segment_length");
    step = step > 0 ? step : edge / rule(r, "speed.segments");
    double from = (number_at(u->final, "segment") - 1) * step;
    double to = from + 2 * step > edge + MAYBE ? edge : from + step;
    double depth = rule(r, "speed.arrival_depth");
    if (!flank)
        return zone_from(band_of((region){from, 0, to, r->table.north},
                                 is_south(r, u->side) == is(u->final, "edge", "own"), depth));
    double east = is(u->final, "edge", "west") ? fmin(depth, r->table.east) : r->table.east;
    return zone_from((region){fmax(east - depth, 0), from, east, to});
}

static bool has_room(referee *r, const unit *u, const zone *z) {
    static shape others[MOST_SHAPES];
    return room_for(u->box, z, rule(r, "table.room_grid"), others,
                    all_in_the_way(r, u, -1, others));
}

/* After a secret deployment: its area, away from the centre line; or with no room, its half. */
static zone position_zone(referee *r, const unit *u, const wp_data *event) {
    bool south = is_south(r, u->side);
    region half = band_of(r->table, south, r->table.north / 2);
    region own = region_at(u->area);
    if (south)
        own.north = fmin(own.north, half.north - rule(r, "rounds.centre_gap"));
    else
        own.south = fmax(own.south, half.south + rule(r, "rounds.centre_gap"));
    zone z = zone_from(own);
    bool placed = is(event, "type", "unit_placed");
    return placed && own.north > own.south && has_room(r, u, &z) ? z : zone_from(half);
}

/* --- The order of placing --- */

/* The side that must place next under the quota, or -1 if the rules leave it to a roll. */
static int next_under_quota(referee *r) {
    static const char *const shares[] = {"quota.share.1", "quota.share.2", "quota.share.3"};
    int leader = (int)wp_data_number(r->view, "scouting.leader", -1);
    int placed[2] = {0, 0};
    int left[2] = {0, 0};
    EACH_UNIT(u, r) {
        placed[u->side] += u->settled;
        left[u->side] += !u->settled;
    }
    if (left[0] == 0 || left[1] == 0)
        return left[0] == 0;
    if (leader < 0 || placed[leader] > 0)
        return r->last_side < 0 ? (int)wp_data_number(r->view, "terrain.edge_picker", -1)
                                : 1 - r->last_side;
    double total = 0;
    double shown = 0;
    EACH_UNIT(u, r) {
        double strength = u->side == leader ? 0 : strength_of(r, u);
        total += strength;
        shown += u->settled ? strength : 0;
    }
    double quota = floor(share(r, shares[int_at(r->view, "scouting.grade") - 1], total));
    return shown < quota || placed[1 - leader] < rule(r, "quota.least_units") ? 1 - leader : leader;
}

/* Baggage, the slower advance force, the faster, and then the main bodies, each by Movement. */
static void follow_speed(referee *r, const unit *u, const wp_data *event) {
    int faster = (int)wp_data_number(r->view, "deployment.faster", -1);
    double movement = value_of(u, "movement");
    int sequence = is(u->final, "force", "advance") ? 2 + (u->side == faster) : 4;
    if (is(u->stats, "type", "baggage"))
        sequence = u->side;
    require(r, sequence >= r->sequence, "a force is placed out of turn", event);
    require(r, sequence > r->sequence || sequence < 2 || movement >= r->last_movement,
            "a faster unit went before a slower", event);
    require(r,
            is(event, "type", "unit_held") ||
                (sequence == 4 && faster >= 0) == !wp_data_get(event, "y"),
            "only main bodies behind an advance force are placeholders", event);
    require(r, !is(u->final, "force", "trailing"), "a trailing unit is deployed", event);
    r->sequence = sequence;
    r->last_movement = movement;
}

static void follow_arrival(referee *r, const unit *u, const wp_data *event) {
    double earliest = 1;
    if (!is(u->final, "edge", "own"))
        earliest = rule(r, is(u->final, "edge", "enemy") ? "speed.rear_turn" : "speed.flank_turn");
    require(r, r->turns[u->side] >= fmax(earliest, number_at(u->final, "turn")),
            "a force arrives too soon", event);
    if (r->round > 0)
        begin_action(r, u, ARRIVALS, event);
}

/* Checks that it is the unit's turn, and gives the zone that it must keep to. */
static zone follow_order(referee *r, const unit *u, const wp_data *event) {
    if (!wp_data_text(event, "stage"))
        return zone_from(r->table);
    if (!is(event, "stage", "deployment") && u->area)
        return position_zone(r, u, event);
    if (!is(event, "stage", "deployment")) {
        follow_arrival(r, u, event);
        return arrival_zone(r, u);
    }
    if (deploys_by(r, "quota"))
        require(r, next_under_quota(r) != 1 - u->side, "a side places out of turn", event);
    else if (deploys_by(r, "speed"))
        follow_speed(r, u, event);
    return zone_of(r, u->side);
}

/* --- Placing and moving --- */

static void follow_placeholder(referee *r, unit *u, const zone *z, const wp_data *event) {
    double edge = is_south(r, u->side) ? 0 : r->table.north;
    double west = INFINITY;
    double east = 0;
    for (const point *p = z->corners; p < z->corners + z->count; p++) {
        west = fabs(p->y - edge) < MAYBE ? fmin(west, p->x) : west;
        east = fabs(p->y - edge) < MAYBE ? fmax(east, p->x) : east;
    }
    double half = u->box.width > east - west ? 0 : u->box.width / 2;
    u->box.x = number_at(event, "x");
    u->queued = true;
    require(r, u->box.x - half + MAYBE >= west && u->box.x + half - MAYBE <= east,
            "a placeholder is wide of its zone", event);
}

static void follow_posting(referee *r, unit *u, const wp_data *event) {
    for (size_t i = 0; i < AREAS; i++) {
        const wp_data *area = wp_data_at(wp_data_get(r->view, "areas"), i);
        if (int_at(area, "side") == u->side && is(area, "area", text_at(event, "area")))
            u->area = area;
    }
    require(r, deploys_by(r, "secret") && int_at(event, "area_side") == u->side,
            "a unit has no place of its own", event);
}

static void follow_placement(referee *r, const wp_data *event) {
    static shape others[MOST_SHAPES];
    unit *u = unit_at(r, event, "unit");
    require(r, !u->settled || (u->area && !u->on_table && is(event, "stage", "rounds")),
            "a unit is placed twice", event);
    zone z = follow_order(r, u, event);
    u->settled = true;
    r->last_side = u->side;
    if (is(event, "type", "unit_held")) {
        require(r, !has_room(r, u, &z), "a held unit had room", event);
    } else if (wp_data_get(event, "y")) {
        u->box = at(u->box, event);
        u->on_table = true;
        shape inner = grown(u->box, SURELY);
        require(r, shape_in_zone(&inner, &z), "a unit is out of its zone", event);
        require(r, clear_of(&u->box, others, all_in_the_way(r, u, -1, others)),
                "a unit stands on something", event);
    } else if (wp_data_get(event, "x")) {
        follow_placeholder(r, u, &z, event);
    } else {
        follow_posting(r, u, event);
    }
}

static void follow_scouting_move(referee *r, const wp_data *event) {
    static shape others[MOST_SHAPES];
    unit *u = unit_at(r, event, "unit");
    shape to = at(u->box, event);
    require(r, is(u->final, "force", "advance") && !u->scouted, "a unit may not move", event);
    require(r, length_between(centre_of(&u->box), centre_of(&to)) <= value_of(u, "movement") + 1e-6,
            "a unit moves too far", event);
    size_t count = has_trait(u, "fly") ? 0 : all_in_the_way(r, u, 1 - u->side, others);
    for (size_t i = 0; i < count; i++)
        require(r, !slide_meets(grown(u->box, SURELY), centre_of(&to), &others[i]),
                "a unit moves through something", event);
    require(r, may_stand(r, u, to, 0), "a move ends badly", event);
    u->box = to;
    u->scouted = true;
}

void follow_deployment(referee *r, const wp_data *event) {
    if (is(event, "type", "unit_placed") || is(event, "type", "unit_held"))
        follow_placement(r, event);
    else if (is(event, "type", "unit_adjusted"))
        follow_posting(r, unit_at(r, event, "unit"), event);
    else if (is(event, "type", "unit_moved") && is(event, "stage", "deployment"))
        follow_scouting_move(r, event);
}
