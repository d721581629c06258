/* For a copy of a battle: forces for one side that fit what is public, and nothing else. */
#include "deployment/arrivals.h"
#include "deployment/speed.h"

enum { GUESSED_TURN = 2 };

static bool is_unseen(const wpi_play *play, int32_t u) {
    return wpi_is_secret(play, u) && !wpi_is_baggage(play, u);
}

/* Until the speeds are called, any answer fits. */
static void guess_answer(const wpi_play *play, int32_t side, wpi_guesser *guesser) {
    int32_t values[WPI_MOST_VALUES];
    wpi_action guess = {.side = side, .values = values};
    guesser->guess(guesser, play, &wpi_ask_sort_forces, &guess);
    wpi_note_forces(play, &guess);
}

/* A unit that the sequence of main bodies has passed over must be trailing, behind some character.
 * The rest are taken to be in the main body. */
static void guess_trailing_force(const wpi_play *play, int32_t side) {
    int32_t passed = wpi_speed_state_of(play)->main_movement;
    int32_t leader = WPI_NONE;
    bool any = false;
    WPI_EACH_UNIT_OF (play, side, u) {
        if (!is_unseen(play, u))
            continue;
        bool trails = !wpi_is_waiting(play, u) || wpi_movement_of(play, u) <= passed;
        *wpi_plan_for(play, u) =
            (wpi_unit_plan){.secret = true, .force = trails ? WPI_TRAILING_FORCE : WPI_MAIN_BODY};
        any = any || trails;
        if (wpi_leader_fault(play, u) == WPI_MAY_JOIN && (trails || leader == WPI_NONE))
            leader = u;
    }
    if (any && leader != WPI_NONE) {
        wpi_plan_for(play, leader)->force = WPI_TRAILING_FORCE;
        wpi_plan_for(play, leader)->entry =
            (wpi_entry_plan){GUESSED_TURN, WPI_OWN_EDGE, wpi_middle_segment(play, WPI_OWN_EDGE)};
    }
    WPI_EACH_UNIT_OF (play, side, u) {
        if (is_unseen(play, u) && wpi_plan_for(play, u)->force == WPI_TRAILING_FORCE)
            wpi_plan_for(play, u)->leader = leader;
    }
}

/* An advance force that is not all down yet has a unit to come that is no slower than its call, nor
 * than any of it that has been placed. */
static void guess_advance_force(const wpi_play *play, int32_t side) {
    wpi_speed_state *own = wpi_speed_state_of(play);
    int32_t least = own->speeds[side];
    if (least == WPI_NONE || own->advanced[side])
        return;
    WPI_EACH_UNIT_OF (play, side, u) {
        if (!is_unseen(play, u) && wpi_plan_for(play, u)->force == WPI_ADVANCE_FORCE)
            least = wpi_max(least, wpi_movement_of(play, u));
    }
    int32_t slowest = WPI_NONE;
    WPI_EACH_UNIT_OF (play, side, u) {
        int32_t movement = wpi_movement_of(play, u);
        if (is_unseen(play, u) && movement >= least &&
            (slowest == WPI_NONE || movement < wpi_movement_of(play, slowest)) &&
            wpi_member_fault(play, u, WPI_ADVANCE_FORCE) == WPI_MAY_JOIN)
            slowest = u;
    }
    if (slowest != WPI_NONE)
        wpi_plan_for(play, slowest)->force = WPI_ADVANCE_FORCE;
    if (play->state->sides[side].question == &wpi_ask_place_advance)
        own->advance_movement = wpi_slowest_to_advance(play, side);
}

void wpi_forget_forces(wpi_play *play, int32_t side, wpi_guesser *guesser) {
    if (wpi_next_unit(play, side, WPI_NONE, is_unseen) == WPI_NONE)
        return;
    if (wpi_speed_state_of(play)->called) {
        guess_trailing_force(play, side);
        guess_advance_force(play, side);
    } else {
        guess_answer(play, side, guesser);
    }
}
