/* Advice for a deployment by `speed`: its forces, and its scouting turn. */
#include "deployment/arrivals.h"
#include "deployment/speed.h"
#include "players/deployment/advisers.h"
#include "players/deployment/free_place.h"

enum { TRAILING_TURN = 2, LEAST_TO_ADVANCE = 4, LEAST_TO_DETACH = 8 };

static bool is_troops(const wpi_play *play, int32_t u) {
    return wpi_role_of(play, u) == WPI_WING && !wpi_is(wpi_unit_of(play, u), WPI_CHARACTER);
}

static bool is_tame_troops(const wpi_play *play, int32_t u) {
    return is_troops(play, u) && !wpi_is(wpi_unit_of(play, u), WPI_CREATURE);
}

static bool is_tame_leader(const wpi_play *play, int32_t u) {
    return !wpi_is(wpi_unit_of(play, u), WPI_CREATURE) && wpi_leader_fault(play, u) == WPI_MAY_JOIN;
}

/* The fastest unit of the main body that suits, and may join a force; or WPI_NONE. */
static int32_t fastest(const wpi_play *play, const wpi_action *action, wpi_force force,
                       bool (*suits)(const wpi_play *, int32_t)) {
    int32_t best = WPI_NONE;
    WPI_EACH_UNIT_OF (play, action->side, u) {
        if (wpi_is_waiting(play, u) && action->values[u] == WPI_JOIN_MAIN && suits(play, u) &&
            (best == WPI_NONE || wpi_movement_of(play, u) > wpi_movement_of(play, best)) &&
            wpi_member_fault(play, u, force) == WPI_MAY_JOIN)
            best = u;
    }
    return best;
}

/* Any segment of an edge, as near to a turn as the rules allow. */
static void plan_entry(wpi_thinker *thinker, int32_t leader, int32_t turn, wpi_edge edge,
                       wpi_action *action) {
    const wpi_play *play = thinker->play;
    action->values[wpi_turn_item(play, leader)] = wpi_max(
        wpi_min(turn, play->rules->speed.latest_turn), wpi_earliest_turn(play, (int32_t)edge));
    action->values[wpi_segment_item(play, leader)] = wpi_segment_choice(
        (int32_t)edge, 1 + wpi_chance(thinker, wpi_segment_count(play, (int32_t)edge)));
}

void wpi_advise_forces(wpi_thinker *thinker, wpi_action *action) {
    const wpi_play *play = thinker->play;
    int32_t count = 0;
    WPI_EACH_UNIT_OF (play, thinker->side, u) {
        count += wpi_is_waiting(play, u) && !wpi_is_baggage(play, u);
    }
    int32_t first = fastest(play, action, WPI_ADVANCE_FORCE, is_troops);
    if (count < LEAST_TO_ADVANCE || first == WPI_NONE) {
        WPI_BECAUSE(thinker, "The army has no horse or flyers to spare, so it keeps together.");
        return;
    }
    action->values[first] = WPI_JOIN_ADVANCE;

    int32_t troops = fastest(play, action, WPI_TRAILING_FORCE, is_tame_troops);
    int32_t leader = fastest(play, action, WPI_TRAILING_FORCE, is_tame_leader);
    bool detaches = count >= LEAST_TO_DETACH && troops != WPI_NONE && leader != WPI_NONE;
    if (detaches) {
        action->values[troops] = action->values[leader] = WPI_JOIN_LEADER + leader;
        plan_entry(thinker, leader, TRAILING_TURN, WPI_OWN_EDGE, action);
    }

    /* Up to a quarter of the army. A slower unit would lower the call. */
    for (int32_t room = wpi_chance(thinker, count / 4); room > 0; room--) {
        int32_t next = fastest(play, action, WPI_ADVANCE_FORCE, is_troops);
        if (next == WPI_NONE || wpi_movement_of(play, next) < wpi_movement_of(play, first))
            break;
        action->values[next] = WPI_JOIN_ADVANCE;
    }
    WPI_BECAUSE(thinker, "The fastest horse or flyers go ahead, to call the highest speed%s.",
                detaches ? ", and another such unit trails, in the hope of outflanking" : "");
}

void wpi_advise_outflanking(wpi_thinker *thinker, wpi_action *action) {
    const wpi_play *play = thinker->play;
    bool east = wpi_chance(thinker, 2) == 0;
    WPI_BECAUSE(thinker, "There is no trailing force to send.");
    WPI_EACH_UNIT_OF (play, thinker->side, u) {
        if (!wpi_leads_force(play, u))
            continue;
        plan_entry(thinker, u, 1, east ? WPI_EAST_EDGE : WPI_WEST_EDGE, action);
        east = !east;
        WPI_BECAUSE(thinker, "Each trailing force goes round a flank, as early as it may.");
    }
}

void wpi_advise_first_move(wpi_thinker *thinker, wpi_action *action) {
    action->form = WPI_SAYS_PICK;
    action->choice = WPI_SELF_FIRST;
    WPI_BECAUSE(thinker, "The side that moves first also takes the game's first turn.");
}

/* Straight at the enemy, as far as it can without coming up to the middle of the table. */
static bool push_forward(const wpi_thinker *thinker, const wpi_placing *terms, int32_t u,
                         wpi_action *action) {
    enum { STANDOFF = 3 * WPI_INCH };
    const wpi_play *play = thinker->play;
    const wpi_layout *layout = play->table.layout;
    const wpi_box *from = wpi_unit_box(play, u);
    wpi_point middle = wpi_turned((wpi_point){layout->width / 2, layout->depth / 2}, terms->facing);
    int32_t to_middle = middle.y - wpi_turned_bounds(from, terms->facing).north;

    for (int32_t far = wpi_min(wpi_movement_of(play, u), to_middle - STANDOFF); far >= WPI_INCH;
         far -= WPI_INCH) {
        wpi_point end = wpi_point_along(wpi_centre(from), terms->facing, far);
        wpi_placement to = {
            u, thinker->side, {end.x, end.y, from->width, from->depth, from->facing}};
        wpi_place_item(action, u, &to.box);
        if (wpi_fits(&play->table, terms, &to) &&
            thinker->question->check_move(play, action, NULL) == WP_OK)
            return true;
    }
    return false;
}

void wpi_advise_scouting_move(wpi_thinker *thinker, wpi_action *action) {
    const wpi_play *play = thinker->play;
    wpi_placing terms = thinker->question->placing(play, thinker->side);
    WPI_EACH_ITEM (thinker->question, play, thinker->side, u) {
        if (terms.positions && push_forward(thinker, &terms, u, action)) {
            WPI_BECAUSE(thinker, "%s gains ground, but stops short of the middle of the table.",
                        wpi_info_of(play, u)->label);
            return;
        }
    }
    action->form = WPI_SAYS_PASS;
    WPI_BECAUSE(thinker, "No other unit has ground to gain.");
}
