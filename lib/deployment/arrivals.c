/* Trailing forces arriving, turn by turn (Realm of Chaos). */
#include "deployment/arrivals.h"

#include "deployment/arrivals_words.h"
#include "deployment/deployment.h"

/* --- The edges --- */

static bool is_flank(int32_t edge) {
    return edge == WPI_WEST_EDGE || edge == WPI_EAST_EDGE;
}

static int32_t edge_length(const wpi_play *play, int32_t edge) {
    return is_flank(edge) ? play->table.layout->depth : play->table.layout->width;
}

/* An edge has so many equal segments; or else segments of one length, the last with what is over.
 */
int32_t wpi_segment_count(const wpi_play *play, int32_t edge) {
    int32_t length = play->rules->speed.segment_length;
    return length ? wpi_max(edge_length(play, edge) / length, 1) : play->rules->speed.segments;
}

/* How far from the west or the south so many segments end. */
static int32_t segments_end(const wpi_play *play, int32_t edge, int32_t segments) {
    int32_t length = play->rules->speed.segment_length;
    int32_t count = wpi_segment_count(play, edge);
    if (segments == count)
        return edge_length(play, edge);
    return length ? length * segments : edge_length(play, edge) * segments / count;
}

int32_t wpi_facing_from_edge(const wpi_play *play, int32_t side, int32_t edge) {
    if (is_flank(edge))
        return edge == WPI_WEST_EDGE ? 90 : 270;
    return (side == play->table.layout->south) == (edge == WPI_OWN_EDGE) ? 0 : 180;
}

/* --- 1. Every force that is due tests its leader's Leadership, each turn until it passes. --- */

static void arrive(wpi_play *play, int32_t leader) {
    WPI_TELL(wpi_tell_force_arrived, play, leader);
    WPI_EACH_UNIT_OF (play, wpi_side_of(play, leader), u) {
        if (wpi_force_leader(play, u) != leader)
            continue;
        wpi_plan_for(play, u)->secret = false;
        if (play->state->units[u].status == WPI_TRAILING)
            wpi_set_status(play, u, WPI_ARRIVING);
    }
}

static bool test_leadership(wpi_play *play, int32_t leader) {
    int32_t count = play->rules->speed.leadership_dice;
    int32_t leadership = wpi_unit_of(play, leader)->leadership;
    int32_t faces[WPI_MAX_POOL];
    if (!wpi_roll(play, wpi_side_of(play, leader), play->rules->speed.leadership_die, count, faces,
                  &wpi_for_arrival, &leadership))
        return false;
    int32_t total = 0;
    for (int32_t i = 0; i < count; i++)
        total += faces[i];

    bool passed = total <= leadership;
    WPI_TELL(wpi_tell_arrival_test, play, leader, faces, passed);
    if (passed)
        arrive(play, leader);
    return true;
}

static bool leads_force_that_is_due(const wpi_play *play, int32_t u) {
    return wpi_leads_force(play, u) && wpi_is_secret(play, u) &&
           wpi_plan_for(play, u)->entry.turn <= play->state->sides[wpi_side_of(play, u)].turn;
}

static wpi_flow test_forces(wpi_play *play) {
    wpi_arrivals_state *own = wpi_arrivals_state_of(play);
    int32_t leader = wpi_next_unit(play, own->side, own->tested - 1, leads_force_that_is_due);
    if (leader == WPI_NONE)
        return WPI_NEXT;
    own->tested = leader + 1;
    return test_leadership(play, leader) ? WPI_AGAIN : WPI_STOP;
}

/* --- 2. Each that has arrived is placed in the strip along its segment. --- */

static bool is_arriving(const wpi_play *play, int32_t u) {
    return play->state->units[u].status == WPI_ARRIVING;
}

static bool is_to_be_placed(const wpi_play *play, int32_t u) {
    return is_arriving(play, u) && wpi_force_leader(play, u) == wpi_arrivals_state_of(play)->leader;
}

static int32_t next_arrival(const wpi_play *play, int32_t side, int32_t after) {
    return wpi_next_unit(play, side, after, is_to_be_placed);
}

static wpi_placing along_segment(const wpi_play *play, int32_t side) {
    const wpi_layout *layout = play->table.layout;
    const wpi_entry_plan *entry = &wpi_plan_for(play, wpi_arrivals_state_of(play)->leader)->entry;
    int32_t from = segments_end(play, entry->edge, entry->segment - 1);
    int32_t to = segments_end(play, entry->edge, entry->segment);
    int32_t facing = wpi_facing_from_edge(play, side, entry->edge);
    int32_t across = is_flank(entry->edge) ? layout->width : layout->depth;
    int32_t depth = wpi_min(play->rules->speed.arrival_depth, across);
    int32_t start = facing < 180 ? 0 : across - depth;
    wpi_rect strip = is_flank(entry->edge) ? (wpi_rect){start, from, start + depth, to}
                                           : (wpi_rect){from, start, to, start + depth};
    wpi_placing terms = wpi_placing_in(play, side, (wpi_zone){.bounds = strip});
    terms.facing = facing;
    return terms;
}

const wpi_question wpi_ask_place_arrival = {.name = "place_arrival",
                                            .shape = WPI_PLACE,
                                            .wording = &wpi_place_arrival_wording,
                                            .orderable = true,
                                            .next_item = next_arrival,
                                            .placing = along_segment,
                                            .host_may_place = is_arriving,
                                            .apply = wpi_place_unit};

static wpi_flow place_arrivals(wpi_play *play) {
    wpi_arrivals_state *own = wpi_arrivals_state_of(play);
    own->tested = 0; /* it would give away a leader whose force was delayed */
    int32_t u = wpi_next_unit(play, own->side, WPI_NONE, is_arriving);
    if (u == WPI_NONE)
        return WPI_NEXT;
    own->leader = wpi_force_leader(play, u);
    wpi_ask(play, own->side, &wpi_ask_place_arrival);
    return WPI_AGAIN;
}

/* --- Turns --- */

static const wpi_step one_turn_steps[] = {test_forces, place_arrivals, NULL};
static const wpi_method one_turn = {.name = "turn", .steps = one_turn_steps};

void wpi_call_arrivals(wpi_play *play, int32_t side) {
    wpi_call(play, &one_turn);
    *wpi_arrivals_state_of(play) = (wpi_arrivals_state){.side = side};
    play->state->sides[side].turn++;
    WPI_TELL(wpi_tell_turn_begun, play, side);
}

/* The sides alternate, from the one with the first turn. */
static wpi_flow announce_turns(wpi_play *play) {
    const wpi_side_state *sides = play->state->sides;
    int32_t first = play->state->first_turn == WP_NOBODY ? 0 : play->state->first_turn;
    int32_t side = sides[first].turn <= sides[wpi_enemy(first)].turn ? first : wpi_enemy(first);
    if (sides[side].turn >= play->setup->scenario->turns)
        return WPI_NEXT;
    wpi_call_arrivals(play, side);
    return WPI_AGAIN;
}

static const wpi_step listed_steps[] = {announce_turns, NULL};
const wpi_method wpi_listed_turns = {.name = "turns", .steps = listed_steps};
