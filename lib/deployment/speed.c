/* Deployment by `speed` (Realm of Chaos): the slow go down first, and the fast get to react. The
 * trailing forces come on later, by arrivals.c. */
#include "deployment/speed.h"

#include <stdlib.h>

#include "deployment/arrivals.h"
#include "deployment/speed_words.h"
#include "deployment/zones.h"
#include "engine/roll_off.h"

/* --- The zones --- */

static wpi_zone zone(const wpi_play *play, int32_t side) {
    return wpi_side_zone(play->table.layout, side, play->rules->speed.zone_depth,
                         play->rules->speed.flank_gap);
}

/* The widest rectangle of this depth in a side's zone that stands on the edge of `owner`. */
static wpi_rect along_edge(const wpi_play *play, int32_t side, int32_t owner, int32_t depth) {
    wpi_zone own = zone(play, side);
    wpi_rect strip = wpi_edge_strip(play->table.layout, owner, depth / 2 * 2, 0);
    wpi_box across = {0, (strip.south + strip.north) / 2, 0, strip.north - strip.south, 0};
    wpi_interval row = wpi_zone_row(&own, &across);
    strip.west = row.first <= row.last ? (int32_t)row.first : 0;
    strip.east = row.first <= row.last ? (int32_t)row.last : 0;
    return strip;
}

static bool runs_along_edge(const wpi_play *play, int32_t side, int32_t owner) {
    wpi_rect stretch = along_edge(play, side, owner, 0);
    return stretch.east > stretch.west;
}

/* Main bodies queue on their own edge, and forces arrive by it or by the enemy's, so a field's zone
 * must run along the one and not the other. */
static wp_status check_zones(const wpi_play *play, wp_error *error) {
    for (int32_t side = 0; side < 2 && wpi_has_own_zones(play->table.layout); side++) {
        bool on_enemy_edge = runs_along_edge(play, side, wpi_enemy(side));
        if (on_enemy_edge || !runs_along_edge(play, side, side))
            return wpi_refuse_zone(play, side, on_enemy_edge, error);
    }
    return wpi_check_edge_strips(play, play->rules->speed.zone_depth, play->rules->speed.flank_gap,
                                 error);
}

static wp_status check(const wpi_play *play, wp_error *error) {
    WPI_EACH_UNIT (play, u) {
        if (wpi_is_waiting(play, u) && !wpi_is_baggage(play, u) &&
            wpi_movement_of(play, u) == WPI_NOT_GIVEN)
            return wpi_lacks(play, u, "movement", "the speed deployment", error);
    }
    if (play->rules->speed.segment_length > 0 && play->rules->speed.segment_length < WPI_INCH)
        return wpi_refuse_segment_length(play, error);
    return check_zones(play, error);
}

static wpi_placing in_zone(const wpi_play *play, int32_t side) {
    return wpi_placing_in(play, side, zone(play, side));
}

/* --- 1. Each side sorts its units into forces, in secret. --- */

static bool has_flying_character(const wpi_play *play, int32_t side) {
    WPI_EACH_UNIT_OF (play, side, u) {
        if (wpi_is(wpi_unit_of(play, u), WPI_CHARACTER) && wpi_is(wpi_unit_of(play, u), WPI_FLY))
            return true;
    }
    return false;
}

wpi_force_fault wpi_member_fault(const wpi_play *play, int32_t u, wpi_force force) {
    const wpi_unit *unit = wpi_unit_of(play, u);
    if (wpi_is_baggage(play, u))
        return WPI_IS_BAGGAGE;
    if (wpi_is(unit, WPI_FLY) && !has_flying_character(play, wpi_side_of(play, u)))
        return WPI_FLYER_UNLED;
    if (force == WPI_ADVANCE_FORCE && wpi_is(unit, WPI_CREATURE) &&
        unit->intelligence < play->rules->speed.advance_intelligence)
        return WPI_CREATURE_TOO_DULL;
    return WPI_MAY_JOIN;
}

wpi_force_fault wpi_leader_fault(const wpi_play *play, int32_t u) {
    if (!wpi_is(wpi_unit_of(play, u), WPI_CHARACTER))
        return WPI_NO_CHARACTER;
    if (wpi_unit_of(play, u)->leadership == WPI_NOT_GIVEN)
        return WPI_NO_LEADERSHIP;
    return wpi_member_fault(play, u, WPI_TRAILING_FORCE);
}

static bool can_lead(const wpi_play *play, int32_t u) {
    return wpi_is_waiting(play, u) && wpi_leader_fault(play, u) == WPI_MAY_JOIN;
}

/* The turn and the segment of each unit that passes a test. */
static int32_t next_entry_item(const wpi_play *play, int32_t side, int32_t after,
                               bool (*leads)(const wpi_play *, int32_t)) {
    int32_t last = after < WPI_FIRST_ENTRY_ITEM ? WPI_NONE : wpi_leader_of_item(play, side, after);
    if (last >= play->table.units.first[side + 1])
        return WPI_NONE;
    if (last != WPI_NONE && wpi_is_turn_item(after) && leads(play, last))
        return after + 1;
    int32_t leader = wpi_next_unit(play, side, last, leads);
    return leader == WPI_NONE ? WPI_NONE : wpi_turn_item(play, leader);
}

/* Any turn up to the latest, and any segment of the first so many edges. */
static int32_t next_entry_choice(const wpi_play *play, int32_t item, int32_t after, int32_t edges) {
    const struct wpi_speed_rules *rules = &play->rules->speed;
    after = wpi_max(after, 0);
    if (wpi_is_turn_item(item))
        return wpi_next_below(
            after, 1 + wpi_max(rules->latest_turn, wpi_max(rules->flank_turn, rules->rear_turn)));
    int32_t edge = after / WPI_CHOICES_AN_EDGE;
    if (edge < edges && after % WPI_CHOICES_AN_EDGE < wpi_segment_count(play, edge))
        return after + 1;
    return edge + 1 < edges ? wpi_segment_choice(edge + 1, 1) : WPI_NONE;
}

static wpi_entry_plan entry_chosen(const wpi_play *play, const wpi_action *action, int32_t leader) {
    int32_t segment = action->values[wpi_segment_item(play, leader)];
    return (wpi_entry_plan){action->values[wpi_turn_item(play, leader)],
                            segment / WPI_CHOICES_AN_EDGE, segment % WPI_CHOICES_AN_EDGE};
}

static int32_t next_force_item(const wpi_play *play, int32_t side, int32_t after) {
    int32_t u = wpi_next_waiting(play, side, after);
    return u != WPI_NONE ? u : next_entry_item(play, side, after, can_lead);
}

/* At first a force can come on only by its own edge. */
static int32_t next_force_choice(const wpi_play *play, int32_t side, int32_t item, int32_t after) {
    if (item >= WPI_FIRST_ENTRY_ITEM)
        return next_entry_choice(play, item, after, 1);
    if (after < WPI_JOIN_ADVANCE)
        return after + 1;
    if (wpi_member_fault(play, item, WPI_TRAILING_FORCE) != WPI_MAY_JOIN)
        return WPI_NONE;
    int32_t leader = wpi_next_unit(play, side, after - WPI_JOIN_LEADER, can_lead);
    return leader == WPI_NONE ? WPI_NONE : WPI_JOIN_LEADER + leader;
}

static wp_status check_force_choice(const wpi_play *play, int32_t side, int32_t item,
                                    int32_t choice, wp_error *error) {
    (void)side;
    if (item >= WPI_FIRST_ENTRY_ITEM || choice == WPI_JOIN_MAIN)
        return WP_OK;
    int32_t leader = choice - WPI_JOIN_LEADER;
    if (choice >= WPI_JOIN_LEADER)
        WPI_TRY(wpi_refuse_force(play, wpi_leader_fault(play, leader), leader, WPI_NONE, error));
    wpi_force force = choice == WPI_JOIN_ADVANCE ? WPI_ADVANCE_FORCE : WPI_TRAILING_FORCE;
    return wpi_refuse_force(play, wpi_member_fault(play, item, force), item, WPI_NONE, error);
}

static int32_t default_force_choice(const wpi_play *play, int32_t side, int32_t item) {
    (void)side;
    if (item < WPI_FIRST_ENTRY_ITEM)
        return WPI_JOIN_MAIN;
    return wpi_is_turn_item(item)
               ? 1
               : wpi_segment_choice(WPI_OWN_EDGE, wpi_middle_segment(play, WPI_OWN_EDGE));
}

/* A unit that the host has deployed counts as of the main body. */
static int32_t force_chosen(const wpi_play *play, const wpi_action *action, int32_t u) {
    return wpi_is_waiting(play, u) ? action->values[u] : WPI_JOIN_MAIN;
}

/* It needs a unit that is no character, and a handler for any creatures. */
static wp_status check_trailing_force(const wpi_play *play, const wpi_action *action,
                                      int32_t leader, wp_error *error) {
    bool troops = false;
    bool handler = false;
    int32_t creature = WPI_NONE;
    WPI_EACH_UNIT_OF (play, action->side, u) {
        const wpi_unit *unit = wpi_unit_of(play, u);
        if (force_chosen(play, action, u) != WPI_JOIN_LEADER + leader)
            continue;
        troops = troops || !wpi_is(unit, WPI_CHARACTER);
        if (!wpi_is(unit, WPI_CREATURE))
            handler = handler || unit->intelligence >= play->rules->speed.handler_intelligence;
        else if (creature == WPI_NONE)
            creature = u;
    }
    if (!troops)
        return wpi_refuse_force(play, WPI_NO_TROOPS, leader, WPI_NONE, error);
    if (creature != WPI_NONE && !handler)
        return wpi_refuse_force(play, WPI_NO_HANDLER, creature, WPI_NONE, error);
    return WP_OK;
}

/* A unit that is not baggage stays in it. */
static wp_status check_main_body(const wpi_play *play, const wpi_action *action, wp_error *error) {
    int32_t away = WPI_NONE;
    WPI_EACH_UNIT_OF (play, action->side, u) {
        if (wpi_is_baggage(play, u))
            continue;
        if (force_chosen(play, action, u) == WPI_JOIN_MAIN)
            return WP_OK;
        away = u;
    }
    return away == WPI_NONE ? WP_OK
                            : wpi_refuse_force(play, WPI_MAIN_BODY_EMPTY, away, WPI_NONE, error);
}

static wp_status check_forces(const wpi_play *play, const wpi_action *action, wp_error *error) {
    WPI_EACH_UNIT_OF (play, action->side, u) {
        int32_t choice = force_chosen(play, action, u);
        int32_t leader = choice - WPI_JOIN_LEADER;
        wp_status status = WP_OK;
        if (leader == u)
            status = check_trailing_force(play, action, u, error);
        else if (choice >= WPI_JOIN_LEADER && force_chosen(play, action, leader) != choice)
            status = wpi_refuse_force(play, WPI_LEADER_ELSEWHERE, u, leader, error);
        if (status != WP_OK)
            return wpi_under_force_item(play, action->side, u, status, error);
    }
    return check_main_body(play, action, error);
}

void wpi_note_forces(const wpi_play *play, const wpi_action *action) {
    WPI_EACH_UNIT_OF (play, action->side, u) {
        if (!wpi_is_waiting(play, u))
            continue;
        wpi_unit_plan plan = {.secret = true, .force = WPI_MAIN_BODY};
        if (action->values[u] == WPI_JOIN_ADVANCE) {
            plan.force = WPI_ADVANCE_FORCE;
        } else if (action->values[u] >= WPI_JOIN_LEADER) {
            plan.force = WPI_TRAILING_FORCE;
            plan.leader = action->values[u] - WPI_JOIN_LEADER;
            if (plan.leader == u)
                plan.entry = entry_chosen(play, action, u);
        }
        *wpi_plan_for(play, u) = plan;
    }
}

static void sort_forces(wpi_play *play, const wpi_action *action) {
    wpi_note_forces(play, action);
    WPI_TELL(wpi_tell_forces_sorted, play, action->side);
}

const wpi_question wpi_ask_sort_forces = {.name = "sort_forces",
                                          .shape = WPI_ASSIGN,
                                          .wording = &wpi_sort_forces_wording,
                                          .secret = true,
                                          .next_item = next_force_item,
                                          .next_choice = next_force_choice,
                                          .check_choice = check_force_choice,
                                          .default_choice = default_force_choice,
                                          .check = check_forces,
                                          .apply = sort_forces};

static wpi_flow ask_for_forces(wpi_play *play) {
    WPI_EACH_SIDE (side) {
        if (wpi_has_waiting(play, side))
            wpi_ask(play, side, &wpi_ask_sort_forces);
    }
    return WPI_NEXT;
}

/* --- 2. Each calls out its advance force's slowest Movement. A force is faster than none. --- */

static bool waits_in(const wpi_play *play, int32_t u, wpi_force force) {
    return wpi_is_waiting(play, u) && wpi_plan_for(play, u)->force == (int32_t)force &&
           !wpi_is_baggage(play, u);
}

int32_t wpi_slowest_to_advance(const wpi_play *play, int32_t side) {
    int32_t slowest = WPI_NONE;
    WPI_EACH_UNIT_OF (play, side, u) {
        if (waits_in(play, u, WPI_ADVANCE_FORCE) &&
            (slowest == WPI_NONE || wpi_movement_of(play, u) < slowest))
            slowest = wpi_movement_of(play, u);
    }
    return slowest;
}

static wpi_flow call_speeds(wpi_play *play) {
    wpi_speed_state *own = wpi_speed_state_of(play);
    wpi_reveal(play);
    own->called = true;
    own->main_movement = WPI_NONE;
    own->last_side = WP_NOBODY;
    WPI_EACH_SIDE (side) {
        own->speeds[side] = wpi_slowest_to_advance(play, side);
        WPI_TELL(wpi_tell_speed_called, play, side);
    }
    own->faster = wpi_higher(own->speeds[0], own->speeds[1]);
    own->outflanks = own->faster != WP_NOBODY;
    return WPI_NEXT;
}

/* A roll-off's winner acts as the faster, but nobody outflanks. */
static wpi_flow settle_equal_speeds(wpi_play *play) {
    wpi_speed_state *own = wpi_speed_state_of(play);
    if (own->faster != WP_NOBODY || own->speeds[0] == WPI_NONE)
        return WPI_NEXT;
    return wpi_roll_off(play, wpi_prize_of_acting_faster, WP_NOBODY, 0, &own->faster) ? WPI_NEXT
                                                                                      : WPI_STOP;
}

/* --- 3. The faster side may send trailing forces to other edges, in secret. --- */

int32_t wpi_earliest_turn(const wpi_play *play, int32_t edge) {
    if (edge == WPI_OWN_EDGE)
        return 1;
    return edge == WPI_ENEMY_EDGE ? play->rules->speed.rear_turn : play->rules->speed.flank_turn;
}

static int32_t next_outflank_item(const wpi_play *play, int32_t side, int32_t after) {
    return next_entry_item(play, side, after, wpi_leads_force);
}

static int32_t next_outflank_choice(const wpi_play *play, int32_t side, int32_t item,
                                    int32_t after) {
    (void)side;
    return next_entry_choice(play, item, after, WPI_EDGES);
}

static int32_t entry_as_noted(const wpi_play *play, int32_t side, int32_t item) {
    const wpi_entry_plan *entry = &wpi_plan_for(play, wpi_leader_of_item(play, side, item))->entry;
    return wpi_is_turn_item(item) ? entry->turn : wpi_segment_choice(entry->edge, entry->segment);
}

static wp_status check_outflanking(const wpi_play *play, const wpi_action *action,
                                   wp_error *error) {
    WPI_EACH_UNIT_OF (play, action->side, u) {
        if (!wpi_leads_force(play, u))
            continue;
        wpi_entry_plan entry = entry_chosen(play, action, u);
        if (entry.turn < wpi_earliest_turn(play, entry.edge))
            return wpi_refuse_early_entry(play, u, entry.edge, error);
    }
    return WP_OK;
}

static void outflank(wpi_play *play, const wpi_action *action) {
    WPI_EACH_UNIT_OF (play, action->side, u) {
        if (wpi_leads_force(play, u))
            wpi_plan_for(play, u)->entry = entry_chosen(play, action, u);
    }
    WPI_TELL(wpi_tell_outflanking, play, action->side);
}

const wpi_question wpi_ask_outflank = {.name = "outflank",
                                       .shape = WPI_ASSIGN,
                                       .wording = &wpi_outflank_wording,
                                       .secret = true,
                                       .next_item = next_outflank_item,
                                       .next_choice = next_outflank_choice,
                                       .default_choice = entry_as_noted,
                                       .check = check_outflanking,
                                       .apply = outflank};

/* It is asked even if it has no trailing force, or the question would give that away. */
static wpi_flow offer_outflanking(wpi_play *play) {
    const wpi_speed_state *own = wpi_speed_state_of(play);
    if (own->outflanks)
        wpi_ask(play, own->faster, &wpi_ask_outflank);
    return WPI_NEXT;
}

/* --- 4. Baggage is placed, side 0's first. --- */

static bool is_waiting_baggage(const wpi_play *play, int32_t u) {
    return wpi_is_waiting(play, u) && wpi_is_baggage(play, u);
}

static int32_t first_baggage(const wpi_play *play, int32_t side) {
    return wpi_next_unit(play, side, WPI_NONE, is_waiting_baggage);
}

/* Against the edge each has a strip of its own, so they go down in army order. */
static int32_t next_baggage(const wpi_play *play, int32_t side, int32_t after) {
    if (play->rules->speed.baggage_at_edge && after >= first_baggage(play, side))
        return WPI_NONE;
    return wpi_next_unit(play, side, after, is_waiting_baggage);
}

/* That strip is as deep as the baggage, with one step of the table's grid to spare. */
static wpi_placing baggage_placing(const wpi_play *play, int32_t side) {
    wpi_placing terms = in_zone(play, side);
    if (play->rules->speed.baggage_at_edge) {
        int32_t depth = wpi_min(wpi_info_of(play, first_baggage(play, side))->depth + terms.grid,
                                terms.zone.bounds.north - terms.zone.bounds.south);
        terms.zone = (wpi_zone){.bounds = along_edge(play, side, side, depth)};
        terms.facing = wpi_facing_from_edge(play, side, WPI_OWN_EDGE);
    }
    return terms;
}

const wpi_question wpi_ask_place_baggage = {.name = "place_baggage",
                                            .shape = WPI_PLACE,
                                            .wording = &wpi_place_baggage_wording,
                                            .orderable = true,
                                            .next_item = next_baggage,
                                            .placing = baggage_placing,
                                            .apply = wpi_place_unit};

static wpi_flow ask_for_baggage(wpi_play *play) {
    WPI_EACH_SIDE (side) {
        if (first_baggage(play, side) != WPI_NONE) {
            wpi_ask(play, side, &wpi_ask_place_baggage);
            return WPI_AGAIN;
        }
    }
    return WPI_NEXT;
}

/* --- 5. The slower advance force is placed, then the faster; each slowest unit first. --- */

static bool is_next_to_advance(const wpi_play *play, int32_t u) {
    return waits_in(play, u, WPI_ADVANCE_FORCE) &&
           wpi_movement_of(play, u) == wpi_speed_state_of(play)->advance_movement;
}

static int32_t next_to_advance(const wpi_play *play, int32_t side, int32_t after) {
    return wpi_next_unit(play, side, after, is_next_to_advance);
}

const wpi_question wpi_ask_place_advance = {.name = "place_advance",
                                            .shape = WPI_PLACE,
                                            .wording = &wpi_place_advance_wording,
                                            .orderable = true,
                                            .next_item = next_to_advance,
                                            .placing = in_zone,
                                            .apply = wpi_place_unit};

static wpi_flow ask_for_advance_forces(wpi_play *play) {
    wpi_speed_state *own = wpi_speed_state_of(play);
    for (int32_t i = 0; i < 2 && own->faster != WP_NOBODY; i++) {
        int32_t side = i == 0 ? wpi_enemy(own->faster) : own->faster;
        own->advance_movement = wpi_slowest_to_advance(play, side);
        own->advanced[side] = own->advance_movement == WPI_NONE;
        if (!own->advanced[side]) {
            wpi_ask(play, side, &wpi_ask_place_advance);
            return WPI_AGAIN;
        }
    }
    return WPI_NEXT;
}

/* --- 6. The scouting turn: the faster side says who is first, and advance forces move. --- */

static int32_t next_first_mover(const wpi_play *play, int32_t side, int32_t item, int32_t after) {
    (void)play, (void)side, (void)item;
    return wpi_next_below(after, WPI_ENEMY_FIRST + 1);
}

static void pick_first_move(wpi_play *play, const wpi_action *action) {
    int32_t first = action->choice == WPI_SELF_FIRST ? action->side : wpi_enemy(action->side);
    play->state->first_turn = first;
    WPI_TELL(wpi_tell_first_move, play, first);
}

const wpi_question wpi_ask_pick_first_move = {.name = "pick_first_move",
                                              .shape = WPI_PICK,
                                              .wording = &wpi_pick_first_move_wording,
                                              .next_choice = next_first_mover,
                                              .apply = pick_first_move};

static wpi_flow ask_who_moves_first(wpi_play *play) {
    int32_t faster = wpi_speed_state_of(play)->faster;
    if (faster != WP_NOBODY)
        wpi_ask(play, faster, &wpi_ask_pick_first_move);
    return WPI_NEXT;
}

static bool can_move(const wpi_play *play, int32_t u) {
    const wpi_unit_state *unit = &play->state->units[u];
    return unit->status == WPI_PLACED && unit->moves == 0 &&
           wpi_plan_for(play, u)->force == WPI_ADVANCE_FORCE;
}

static int32_t next_to_move(const wpi_play *play, int32_t side, int32_t after) {
    return wpi_next_unit(play, side, after, can_move);
}

/* A move is straight, and no longer than the unit's Movement. */
static wp_status check_move(const wpi_play *play, const wpi_action *action, wp_error *error) {
    int32_t u = action->item;
    const wpi_box *from = wpi_unit_box(play, u);
    wpi_placement to = {
        u, action->side, {action->x, action->y, from->width, from->depth, action->facing}};
    return wpi_check_slide(&play->table, from, &to, wpi_movement_of(play, u),
                           wpi_is(wpi_unit_of(play, u), WPI_FLY), wpi_info_of(play, u)->label,
                           play->refusal, error);
}

static void move_unit(wpi_play *play, const wpi_action *action) {
    if (action->form != WPI_SAYS_PASS) {
        wpi_place_unit(play, action);
        return;
    }
    wpi_speed_state_of(play)->halted[action->side] = true;
    WPI_TELL(wpi_tell_moves_ended, play, action->side);
}

const wpi_question wpi_ask_move_unit = {.name = "move_unit",
                                        .shape = WPI_PLACE,
                                        .wording = &wpi_move_unit_wording,
                                        .next_item = next_to_move,
                                        .placing = wpi_placing_anywhere_or_pass,
                                        .check_move = check_move,
                                        .check_move_in_view = wpi_check_scouting_move_in_view,
                                        .host_may_place = can_move,
                                        .apply = move_unit};

static wpi_flow move_advance_forces(wpi_play *play) {
    const wpi_speed_state *own = wpi_speed_state_of(play);
    for (int32_t i = 0; i < 2 && own->faster != WP_NOBODY; i++) {
        int32_t side = i == 0 ? play->state->first_turn : wpi_enemy(play->state->first_turn);
        if (!own->halted[side] && next_to_move(play, side, WPI_NONE) != WPI_NONE) {
            wpi_ask(play, side, &wpi_ask_move_unit);
            return WPI_AGAIN;
        }
    }
    return WPI_NEXT;
}

/* --- 7. Both main bodies are placed in one sequence, slowest first. --- */

static int32_t compare_in_sequence(const wpi_play *play, int32_t a, int32_t b) {
    int32_t faster = wpi_movement_of(play, a) - wpi_movement_of(play, b);
    return faster != 0 ? faster : wpi_plan_for(play, a)->beaten - wpi_plan_for(play, b)->beaten;
}

/* The next unit of a side's main body, or with WP_NOBODY of either's; or WPI_NONE. */
static int32_t next_in_sequence(const wpi_play *play, int32_t side) {
    const int32_t *first = play->table.units.first;
    int32_t next = WPI_NONE;
    for (int32_t u = first[side == 1]; u < first[side == 0 ? 1 : 2]; u++) {
        if (waits_in(play, u, WPI_MAIN_BODY) &&
            (next == WPI_NONE || compare_in_sequence(play, u, next) < 0))
            next = u;
    }
    return next;
}

/* Equals each roll a d6, side 0's first, and the higher is placed first. Those still tied roll
 * again, the highest tie first. A lone unit does not roll. */
static wpi_flow break_ties(wpi_play *play) {
    int32_t units[2 * WPI_MAX_UNITS];
    int32_t faces[2 * WPI_MAX_UNITS];
    int32_t counts[2] = {0, 0};
    int32_t count = 0;
    int32_t next = next_in_sequence(play, WP_NOBODY);
    WPI_EACH_UNIT (play, u) {
        if (waits_in(play, u, WPI_MAIN_BODY) && compare_in_sequence(play, u, next) == 0) {
            faces[count] = 0;
            units[count++] = u;
            counts[wpi_side_of(play, u)]++;
        }
    }
    if (count < 2)
        return WPI_NEXT;

    wpi_speed_state *own = wpi_speed_state_of(play);
    if (!wpi_throw_again(play, own->throws++, wpi_prize_of_placing_order))
        return WPI_STOP;
    WPI_EACH_SIDE (side) {
        int32_t first = side * counts[0];
        wpi_order_dice dice = {units + first, faces + first, counts[side]};
        if (dice.count == 0)
            continue;
        if (!wpi_roll(play, side, play->rules->speed.order_die, dice.count, dice.faces,
                      &wpi_for_order_of_placing, &dice))
            return WPI_STOP;
        WPI_TELL(wpi_tell_order_dice, play, side, &dice);
    }
    int32_t higher_than[WPI_MAX_ORDER_DIE + 1] = {0};
    for (int32_t i = 0; i < count; i++) {
        for (int32_t face = 1; face < faces[i]; face++)
            higher_than[face]++;
    }
    for (int32_t i = 0; i < count; i++) {
        wpi_plan_for(play, units[i])->beaten += higher_than[faces[i]];
        wpi_plan_for(play, units[i])->secret = false;
    }
    own->main_movement = wpi_movement_of(play, next);
    return WPI_AGAIN;
}

static int32_t next_of_main_body(const wpi_play *play, int32_t side, int32_t after) {
    int32_t u = next_in_sequence(play, side);
    return u > after ? u : WPI_NONE;
}

/* With an advance force on either side, the main bodies are not yet on the table: each unit is a
 * placeholder, on the stretch of its own edge that its zone has. */
static wpi_placing main_body_placing(const wpi_play *play, int32_t side) {
    wpi_placing terms = in_zone(play, side);
    if (wpi_speed_state_of(play)->faster != WP_NOBODY) {
        wpi_rect stretch = along_edge(play, side, side, 0);
        stretch.south = terms.zone.bounds.south;
        stretch.north = terms.zone.bounds.north;
        terms.zone = (wpi_zone){.bounds = stretch};
        terms.facing = wpi_facing_from_edge(play, side, WPI_OWN_EDGE);
        terms.avoid = 0;
        terms.on_edge = true;
    }
    return terms;
}

/* A placeholder queues behind any whose front it overlaps. */
static int32_t queue_at(const wpi_play *play, int32_t u, int32_t x) {
    int32_t ahead = 0;
    WPI_EACH_UNIT_OF (play, wpi_side_of(play, u), other) {
        const wpi_unit_state *unit = &play->state->units[other];
        const wpi_box *front = wpi_unit_box(play, other);
        if (unit->status == WPI_PLACEHOLDER && unit->has_position &&
            2 * abs(front->x - x) < wpi_info_of(play, u)->width + front->width)
            ahead = wpi_max(ahead, unit->queue);
    }
    return ahead + 1;
}

static void place_main(wpi_play *play, const wpi_action *action) {
    wpi_speed_state *own = wpi_speed_state_of(play);
    int32_t u = action->item;
    own->main_movement = wpi_movement_of(play, u);
    own->last_side = action->side;
    own->throws = 0;
    if (own->faster == WP_NOBODY)
        wpi_place_unit(play, action);
    else if (action->form == WPI_SAYS_PLACE)
        wpi_place_on_edge(play, u, action->x, queue_at(play, u, action->x));
    else
        wpi_place_on_edge(play, u, WPI_NONE, 0);
}

const wpi_question wpi_ask_place_main = {.name = "place_main",
                                         .shape = WPI_PLACE,
                                         .wording = &wpi_place_main_wording,
                                         .orderable = true,
                                         .next_item = next_of_main_body,
                                         .placing = main_body_placing,
                                         .apply = place_main};

/* Who is asked next tells whether the unseen units that the sequence passes are in the main body.
 * It tells the side that placed last nothing only if they are all its own. */
static void reveal_by_passing(wpi_play *play, int32_t next) {
    const wpi_speed_state *own = wpi_speed_state_of(play);
    WPI_EACH_UNIT (play, u) {
        int32_t movement = wpi_movement_of(play, u);
        bool passed = movement > own->main_movement &&
                      (next == WPI_NONE || movement <= wpi_movement_of(play, next));
        if (passed && wpi_is_secret(play, u) && wpi_side_of(play, u) != own->last_side)
            wpi_reveal(play);
    }
}

enum { BREAK_TIES = 8 }; /* its place in `steps` */

static wpi_flow ask_for_main_bodies(wpi_play *play) {
    int32_t next = next_in_sequence(play, WP_NOBODY);
    reveal_by_passing(play, next);
    if (next == WPI_NONE)
        return WPI_NEXT;
    wpi_ask(play, wpi_side_of(play, next), &wpi_ask_place_main);
    return wpi_go_to(play, BREAK_TIES);
}

/* --- 8. The first turn goes to whoever moved first in step 6, or else to a roll-off's winner. */

static wpi_flow give_the_first_turn(wpi_play *play) {
    int32_t *first = &play->state->first_turn;
    if (*first == WP_NOBODY && !wpi_roll_off(play, wpi_prize_of_playing_first, WP_NOBODY, 0, first))
        return WPI_STOP;
    WPI_EACH_UNIT (play, u) {
        if (wpi_is_waiting(play, u))
            wpi_set_status(play, u, WPI_TRAILING);
    }
    WPI_TELL(wpi_tell_first_turn, play, *first);
    return WPI_NEXT;
}

static const wpi_step steps[] = {
    ask_for_forces,      call_speeds,         settle_equal_speeds,
    offer_outflanking,   ask_for_baggage,     ask_for_advance_forces,
    ask_who_moves_first, move_advance_forces, [BREAK_TIES] = break_ties,
    ask_for_main_bodies, give_the_first_turn, NULL};

const wpi_method wpi_speed_method = {.name = "speed",
                                     .steps = steps,
                                     .about = wpi_about_speed,
                                     .state_size = sizeof(wpi_speed_state),
                                     .check = check,
                                     .view = wpi_view_speed,
                                     .forget = wpi_forget_forces,
                                     .zone = zone};
