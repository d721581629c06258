/* Whom to charge, and whom to shoot. The units are taken in turn, from the last that acted. */
#include "players/rounds/objective.h"
#include "players/rounds/odds.h"
#include "players/rounds/rounds.h"
#include "players/rounds/weights.h"
#include "rounds/charge.h"
#include "rounds/move.h"
#include "rounds/position.h"
#include "rounds/shot.h"

/* How many more friends than enemies are free to join a melee at that place, from -2 to 2. */
static int32_t support_for(const wpi_play *play, const wpi_charge_plan *plan) {
    enum { NEAR = 9 * WPI_INCH };
    int32_t support = 0;
    wpi_nearby nearby = wpi_things_near(
        &play->table, wpi_widened(wpi_box_bounds(&plan->contact), NEAR), WPI_NEAR_UNITS);
    for (int32_t u; (u = wpi_next_nearby(&nearby)) != WPI_NONE;) {
        if (u != plan->charger && u != plan->target && !wpi_is_fighting(play, u) &&
            !wpi_is_fleeing(play, u) && wpi_ever_charges(play, u))
            support += wpi_side_of(play, u) == wpi_side_of(play, plan->charger) ? 1 : -1;
    }
    return wpi_clamp(support, -2, 2);
}

static int32_t worth_of_charge(const wpi_play *play, const wpi_charge_plan *plan) {
    wpi_might own = wpi_might_of(play, plan->charger);
    wpi_might enemy = wpi_might_of(play, plan->target);
    bool higher = wpi_on_hill(&play->table, wpi_centre(&plan->from));
    if (higher != wpi_on_hill(&play->table, wpi_centre(wpi_unit_box(play, plan->target))))
        *(higher ? &own : &enemy) = wpi_might_on_hill(play, higher ? own : enemy);

    wpi_face face = (wpi_face)plan->face;
    int32_t worth = WPI_DARING - (plan->hindered ? own.rank * enemy.softness / 10 : 0);
    if (wpi_is_fighting(play, plan->target) || wpi_is_fleeing(play, plan->target))
        return worth + wpi_unanswered_worth(play, &own, &enemy, face) -
               wpi_volley_worth(play, &own, &enemy, 0) * WPI_OWN_VOLLEY_SHARE / 100;
    return worth + wpi_charge_worth(play, &own, &enemy, face) +
           WPI_SUPPORT_WORTH * support_for(play, plan);
}

static int32_t best_charge(const wpi_play *play, int32_t u) {
    wpi_placement charger = wpi_standing(&play->table, u);
    wpi_targets targets = wpi_targets_of(&play->table, &charger, wpi_charge_reach(play, u));
    wpi_objective objective = {.worth = WPI_NONE};
    int32_t best = WPI_NONE;
    int32_t most = 0;
    for (int32_t target; (target = wpi_next_target(&targets, WPI_NONE)) != WPI_NONE;) {
        wpi_charge_plan plan;
        if (wpi_judge_charge(play, &charger, target, &plan).fault != WPI_NO_FAULT)
            continue;
        if (objective.worth == WPI_NONE)
            objective = wpi_objective_of(play, u);
        int32_t worth = worth_of_charge(play, &plan);
        if (objective.worth > 0)
            worth += wpi_short_of(&objective, &plan.contact) > 0 ? -objective.worth / 2
                                                                 : objective.worth / 8;
        best = worth > most ? target : best;
        most = worth > most ? worth : most;
    }
    return best;
}

static int32_t worth_of_shot(const wpi_play *play, const wpi_placement *shooter,
                             const wpi_might *own, const wpi_might *enemy, int32_t target) {
    wpi_modifiers modifiers = wpi_shot_terms(play, shooter, target).modifiers;
    int32_t defence = 0;
    for (int32_t i = 0; i < modifiers.count; i++)
        defence += modifiers.list[i].change;
    return 1 + wpi_volley_worth(play, own, enemy, defence);
}

static int32_t best_shot(const wpi_play *play, int32_t u) {
    wpi_placement shooter = wpi_standing(&play->table, u);
    wpi_targets targets = wpi_targets_of(&play->table, &shooter, wpi_range_of(play, u));
    wpi_might own = wpi_might_of(play, u);
    int32_t kindest = wpi_min(play->rules->rounds.bogged_defence, 0);
    int32_t best = WPI_NONE;
    int32_t most = 0;
    for (int32_t target; (target = wpi_next_target(&targets, WPI_NONE)) != WPI_NONE;) {
        /* Sight costs most to judge, so it is judged only for a target that might be the best. */
        wpi_might enemy = wpi_might_of(play, target);
        if (wpi_is_fighting(play, target) || wpi_volley_worth(play, &own, &enemy, kindest) < most)
            continue;
        int32_t worth = worth_of_shot(play, &shooter, &own, &enemy, target);
        if (worth > most && wpi_judge_shot(play, &shooter, target).fault == WPI_NO_FAULT) {
            best = target;
            most = worth;
        }
    }
    return best;
}

static int32_t first_pair(const wpi_play *play, const wpi_aim *aim,
                          int32_t (*best)(const wpi_play *play, int32_t u)) {
    int32_t u = wpi_rounds_of(play)->last;
    WPI_EACH_UNIT_OF (play, wpi_rounds_of(play)->side, tried) {
        u = wpi_unit_after(play, u);
        if (!wpi_rounds_unit_of(play, u)->near_target || aim->why_unable(play, u) != WPI_NO_FAULT)
            continue;
        int32_t target = best(play, u);
        if (target != WPI_NONE)
            return wpi_pair(u, target);
    }
    return WPI_NO_PAIR;
}

void wpi_advise_charge(wpi_thinker *thinker, wpi_action *action) {
    action->choice = first_pair(thinker->play, &wpi_charging, best_charge);
    WPI_BECAUSE(thinker, "%s",
                action->choice == WPI_NO_PAIR ? "No charge that is left would pay."
                                              : "It is that unit's best charge, and pays.");
}

void wpi_advise_shot(wpi_thinker *thinker, wpi_action *action) {
    action->choice = first_pair(thinker->play, &wpi_shooting, best_shot);
    WPI_BECAUSE(thinker, "It is the target that this unit can harm most.");
}
