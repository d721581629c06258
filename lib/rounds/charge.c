#include "rounds/charge.h"

#include "engine/stage.h"
#include "rounds/flight.h"
#include "rounds/move.h"
#include "rounds/words.h"

wpi_fault wpi_why_not_charge(const wpi_play *play, int32_t u) {
    if (!wpi_ever_charges(play, u))
        return WPI_NEVER_CHARGES;
    return wpi_is_on_table(play, u) ? wpi_why_not_free(play, u) : WPI_UNIT_ABSENT;
}

int32_t wpi_charge_reach(const wpi_play *play, int32_t u) {
    return wpi_movement_share(play, u, play->rules->rounds.charge_reach);
}

/* The line from its centre to the place of contact crosses no blocking piece and no other enemy. */
static wpi_verdict judge_line(const wpi_play *play, const wpi_placement *charger,
                              const wpi_charge_plan *plan) {
    wpi_slide line = {{charger->thing, charger->side, {charger->box.x, charger->box.y, 0, 0, 0}},
                      wpi_centre(&plan->contact),
                      WPI_MEETS_BLOCKING | WPI_MEETS_ENEMIES,
                      plan->target};
    if (wpi_flies(play, charger->thing) || wpi_slide_is_clear(&play->table, &line))
        return wpi_verdict_of(WPI_NO_FAULT);
    int32_t distance = 0;
    return (wpi_verdict){WPI_WAY_BLOCKED, wpi_first_met(&play->table, &line, &distance), 0, 0};
}

wpi_verdict wpi_judge_charge(const wpi_play *play, const wpi_placement *charger, int32_t target,
                             wpi_charge_plan *plan) {
    const wp_table *table = &play->table;
    if (!wpi_is_on_table(play, target))
        return wpi_verdict_of(WPI_TARGET_ABSENT);
    wpi_placement other = wpi_standing(table, target);
    if (!wpi_in_front(&charger->box, &other.box))
        return wpi_verdict_of(WPI_NOT_IN_FRONT);

    *plan = wpi_measure_charge(play, charger, target);
    int32_t reach = wpi_charge_reach(play, charger->thing);
    if (plan->cost > reach)
        return (wpi_verdict){WPI_TOO_FAR, WPI_NONE, plan->cost, reach};
    int32_t there = wpi_enemy_on(play, target, plan->face);
    if (there != WPI_NONE)
        return (wpi_verdict){WPI_FACE_TAKEN, there, 0, 0};
    if (!wpi_in_sight(table, charger, &other))
        return wpi_verdict_of(WPI_NOT_IN_SIGHT);

    wpi_placement contact = *charger;
    if (!wpi_find_contact(table, &contact, &other.box, (wpi_face)plan->face))
        return wpi_verdict_of(WPI_NO_CONTACT);
    plan->contact = contact.box;
    return judge_line(play, charger, plan);
}

/* --- The question --- */

static wpi_verdict judge(const wpi_play *play, int32_t u, int32_t target) {
    wpi_placement charger = wpi_standing(&play->table, u);
    wpi_charge_plan plan;
    return wpi_judge_charge(play, &charger, target, &plan);
}

const wpi_aim wpi_charging = {wpi_why_not_charge, wpi_charge_reach, judge};

/* --- A target that flees --- */

static bool has_fled(const wpi_play *play, const wpi_charge_plan *plan) {
    return wpi_is_on_table(play, plan->target) && wpi_is_fleeing(play, plan->target);
}

static int32_t away_from_charger(const wpi_play *play, const wpi_charge_plan *plan) {
    return wpi_bearing(wpi_centre(&plan->from), wpi_centre(wpi_unit_box(play, plan->target)));
}

static wpi_flow strike_if_caught(wpi_play *play) {
    const wpi_charge_plan *plan = &wpi_rounds_of(play)->charge;
    if (!has_fled(play, plan))
        return WPI_DONE;
    wpi_box end;
    if (wpi_is_on_table(play, plan->charger) &&
        wpi_find_refuge(play, plan->target, away_from_charger(play, plan), &end) &&
        wpi_within(&plan->from, &end, wpi_charge_reach(play, plan->charger))) {
        WPI_TELL(wpi_tell_caught, play, plan);
        wpi_begin_attack(play, &(wpi_attack){.attacker = plan->charger,
                                             .target = plan->target,
                                             .modifiers = wpi_charge_terms(play, plan).position});
    }
    return WPI_NEXT;
}

static wpi_flow run(wpi_play *play) {
    const wpi_charge_plan *plan = &wpi_rounds_of(play)->charge;
    if (has_fled(play, plan)) {
        wpi_run_away(play, plan->target, away_from_charger(play, plan), plan->charger);
        wpi_target_has_moved(play, &wpi_charging, plan->target);
    }
    return WPI_NEXT;
}

static const wpi_step flight_steps[] = {strike_if_caught, run, NULL};
/* It follows the reaction, and does nothing unless the target fled. */
static const wpi_method flight = {.name = "flight", .steps = flight_steps};

/* --- The question --- */

static int32_t next_choice(const wpi_play *play, int32_t side, int32_t item, int32_t after) {
    (void)item;
    return wpi_next_pair(play, &wpi_charging, side, after);
}

static wp_status check_choice(const wpi_play *play, int32_t side, int32_t item, int32_t choice,
                              wp_error *error) {
    (void)side;
    (void)item;
    return wpi_check_pair_of(play, &wpi_charging, choice, error);
}

/* The charger stays at its place of contact, whatever the target does. */
static void charge(wpi_play *play, const wpi_action *action) {
    if (!wpi_take_pair(play, action))
        return;
    wpi_charge_plan *plan = &wpi_rounds_of(play)->charge;
    wpi_placement charger = wpi_standing(&play->table, wpi_pair_unit(action->choice));
    wpi_judge_charge(play, &charger, wpi_pair_target(action->choice), plan);
    wpi_charge terms = wpi_charge_terms(play, plan);
    wpi_make_move(play, plan->charger,
                  (wpi_track){WPI_CHARGE_MOVE, plan->target, wpi_pose_of(&plan->from),
                              wpi_pose_of(&plan->contact)});
    wpi_call(play, &flight);
    wpi_begin_charge(play, &terms);
}

const wpi_question wpi_pick_charge = {.name = "charge",
                                      .shape = WPI_PICK,
                                      .wording = &wpi_charge_wording,
                                      .interruptible = true,
                                      .next_choice = next_choice,
                                      .check_choice = check_choice,
                                      .apply = charge};
