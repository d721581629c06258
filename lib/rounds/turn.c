/* The method `table`: the order of a battle and of a turn. All of its rules are ours. */
#include "deployment/deployment.h"
#include "engine/roll_off.h"
#include "engine/stage.h"
#include "melee/melee.h"
#include "model/estimate.h"
#include "rounds/charge.h"
#include "rounds/flight.h"
#include "rounds/lineup.h"
#include "rounds/move.h"
#include "rounds/shot.h"
#include "rounds/words.h"
#include "victory/victory.h"

enum { BEGIN_ROUND = 3, BEGIN_TURN };

static wpi_flow go_on_to(wpi_play *play, wpi_phase phase) {
    wpi_rounds_state *rounds = wpi_rounds_of(play);
    rounds->phase = (int32_t)phase;
    rounds->passed = rounds->answered = false;
    rounds->last = WPI_NONE;
    return WPI_NEXT;
}

/* A unit that nobody deployed must come on from its edge. */
static wpi_flow introduce(wpi_play *play) {
    WPI_EACH_UNIT (play, u) {
        if (wpi_is_waiting(play, u))
            wpi_set_status(play, u, WPI_HELD);
    }
    if (play->events)
        wpi_tell_introduction(play);
    return WPI_NEXT;
}

static wpi_flow choose_first(wpi_play *play) {
    int32_t first = play->state->first_turn;
    if (first == WP_NOBODY && !wpi_roll_off(play, wpi_prize_of_first_turn, WP_NOBODY, 0, &first))
        return WPI_STOP;
    wpi_rounds_of(play)->side = play->state->first_turn = first;
    return WPI_NEXT;
}

static wpi_flow begin_round(wpi_play *play) {
    wpi_rounds_state *rounds = wpi_rounds_of(play);
    rounds->round++;
    rounds->side = play->state->first_turn;
    WPI_EACH_UNIT (play, u) {
        *wpi_log_of(play, u) =
            (wpi_round_log){.shot_at = WPI_NONE, .companies = wpi_companies_left(play, u)};
    }
    WPI_TELL(wpi_tell_round, play, rounds->round);
    return WPI_NEXT;
}

static wpi_flow arrivals(wpi_play *play) {
    wpi_call_arrivals(play, wpi_rounds_of(play)->side);
    return go_on_to(play, WPI_ARRIVAL_PHASE);
}

static bool must_rally(const wpi_play *play, int32_t u) {
    return wpi_is_fleeing(play, u) && wpi_is_on_table(play, u);
}

static wpi_flow after_arrivals(wpi_play *play) {
    return go_on_to(play, WPI_RALLY_PHASE);
}

static wpi_flow rallies(wpi_play *play) {
    wpi_rounds_state *rounds = wpi_rounds_of(play);
    rounds->last = wpi_next_unit(play, rounds->side, rounds->last, must_rally);
    if (rounds->last == WPI_NONE)
        return go_on_to(play, WPI_CHARGE_PHASE);
    return wpi_rally(play, rounds->last) ? WPI_AGAIN : WPI_STOP;
}

static wpi_flow ask(wpi_play *play, const wpi_question *question) {
    wpi_ask(play, wpi_rounds_of(play)->side, question);
    return WPI_AGAIN;
}

static wpi_flow charges(wpi_play *play) {
    if (!wpi_rounds_of(play)->passed && wpi_find_able_pair(play, &wpi_charging))
        return ask(play, &wpi_pick_charge);
    return go_on_to(play, WPI_MOVE_PHASE);
}

static wpi_flow moves(wpi_play *play) {
    if (!wpi_rounds_of(play)->passed && wpi_find_able_mover(play))
        return ask(play, &wpi_move_unit);
    return go_on_to(play, WPI_SHOOTING_PHASE);
}

static wpi_flow shots(wpi_play *play) {
    if (!wpi_rounds_of(play)->passed && wpi_find_able_pair(play, &wpi_shooting))
        return ask(play, &wpi_pick_shot);
    return go_on_to(play, WPI_MELEE_PHASE);
}

static wpi_flow melees(wpi_play *play) {
    wpi_fight_all(play, wpi_rounds_of(play)->side, play->rules->rounds.ask_to_consolidate != 0);
    return WPI_NEXT;
}

static wpi_flow end_turn(wpi_play *play) {
    wpi_rounds_state *rounds = wpi_rounds_of(play);
    if (rounds->side == play->state->first_turn) {
        rounds->side = wpi_enemy(rounds->side);
        return wpi_go_to(play, BEGIN_TURN);
    }
    WPI_TELL(wpi_tell_round_ended, play, rounds->round);
    if (rounds->round < play->rules->rounds.count && !wpi_is_broken(play, 0) &&
        !wpi_is_broken(play, 1))
        return wpi_go_to(play, BEGIN_ROUND);
    wpi_declare_result(play, wpi_result_now(play, true));
    return WPI_DONE;
}

static const wpi_step steps[] = {introduce,
                                 choose_first,
                                 wpi_line_up,
                                 [BEGIN_ROUND] = begin_round,
                                 [BEGIN_TURN] = arrivals,
                                 after_arrivals,
                                 rallies,
                                 charges,
                                 moves,
                                 shots,
                                 melees,
                                 end_turn,
                                 NULL};

/* --- The stage --- */

static wp_status prepare(wp_scenario *scenario, wp_error *error) {
    if (!scenario->positions)
        return wpi_refuse_rounds_without_positions(error);
    if (!wpi_same_word(wpi_scenario_method(scenario, WPI_LEGIONS), "none"))
        return wpi_refuse_rounds_with_tactics(error);
    if (scenario->victory == WPI_NO_VICTORY)
        scenario->victory = WPI_DESTROY;
    WPI_EACH_SIDE (side) {
        wpi_estimate_army(scenario->armies[side]);
    }
    return WP_OK;
}

static wp_status begin(wpi_play *play, wp_error *error) {
    (void)error;
    if (!play->setup->stages[WPI_ROUNDS].method)
        return WP_OK;
    WPI_EACH_UNIT (play, u) {
        wpi_rounds_unit_of(play, u)->pathfinder = wpi_has_trait(wpi_unit_of(play, u), "pathfinder");
    }
    return WP_OK;
}

static const wpi_method table_method = {.name = "table",
                                        .steps = steps,
                                        .about = wpi_about_table,
                                        .state_size = sizeof(wpi_rounds_state),
                                        .prepare = prepare,
                                        .view = wpi_view_rounds};

static const wpi_method *const methods[] = {&table_method, NULL};

static const wpi_question *const questions[] = {&wpi_take_position, &wpi_pick_charge,
                                                &wpi_move_unit, &wpi_pick_shot, NULL};

const wpi_stage wpi_rounds_stage = {.title = "Rounds",
                                    .methods = methods,
                                    .questions = questions,
                                    .replaces = WP_STAGE_ARRIVALS | WP_STAGE_MELEE,
                                    .unit_size = sizeof(wpi_rounds_unit),
                                    .begin = begin,
                                    .view_unit = wpi_view_unit_in_rounds};
