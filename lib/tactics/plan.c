/* The method `legion` (Fall of Rome): every rule that the game's text states. The text has no
 * formula for the fighting, so that is ours, in resolve.c. */
#include "tactics/plan.h"

#include "core/error.h"
#include "tactics/plan_words.h"

enum { NORMAL = 100 };

/* --- Which orders a legion may give --- */

static wp_status need_speeds(const wpi_opponents *opponents, int32_t order, wp_error *error) {
    for (int32_t side = 0; side < 2; side++) {
        if (opponents->armies[side]->legion.speed == WPI_NOT_GIVEN)
            return wpi_refuse_missing_rating(opponents, side, "speed", order, error);
    }
    return WP_OK;
}

static wp_status need_morale(const wpi_opponents *opponents, int32_t side, int32_t order,
                             wp_error *error) {
    if (opponents->armies[side]->legion.morale == WPI_NOT_GIVEN)
        return wpi_refuse_missing_rating(opponents, side, "morale", order, error);
    return WP_OK;
}

wp_status wpi_check_ratings(const wpi_opponents *opponents, wp_error *error) {
    WPI_TRY(need_speeds(opponents, WPI_ORDERS, error));
    WPI_TRY(need_morale(opponents, 0, WPI_ORDERS, error));
    return need_morale(opponents, 1, WPI_ORDERS, error);
}

static bool can_flee(const wpi_opponents *opponents, int32_t side) {
    return wpi_speed_lead(opponents, side) >= opponents->rules->tactics.flee.least_lead;
}

static bool can_entrench(const wpi_opponents *opponents, int32_t side) {
    return opponents->armies[side]->legion.morale >= opponents->rules->tactics.entrench_morale;
}

wp_status wpi_check_order(const wpi_opponents *opponents, int32_t side, int32_t order,
                          wp_error *error) {
    switch (order) {
    case WPI_FLEE:
        WPI_TRY(need_speeds(opponents, order, error));
        return can_flee(opponents, side) ? WP_OK : wpi_refuse_flight(opponents, side, error);
    case WPI_ENTRENCH:
        WPI_TRY(need_morale(opponents, side, order, error));
        return can_entrench(opponents, side) ? WP_OK
                                             : wpi_refuse_entrenching(opponents, side, error);
    case WPI_MISSED_TURN:
        return need_morale(opponents, side, order, error);
    default:
        return WP_OK;
    }
}

/* --- What the orders come to --- */

static int32_t posture_of(const wpi_opponents *opponents, int32_t side, const int32_t orders[2]) {
    switch (orders[side]) {
    case WPI_ENTRENCH:
        return WPI_ENTRENCHED;
    case WPI_MISSED_TURN:
        return can_entrench(opponents, side) ? WPI_ENTRENCHED : WPI_SURPRISED;
    case WPI_NO_ORDER:
        return WPI_SURPRISED;
    case WPI_ENSNARE:
        return orders[1 - side] == WPI_PROBING_ATTACK ? WPI_STAND_AND_DEFEND : WPI_ENSNARE;
    default:
        return orders[side];
    }
}

static void plan_flight(const wpi_opponents *opponents, int32_t side, wpi_plan *plan) {
    const wpi_plan_rules *rules = &opponents->rules->tactics;
    int32_t lead =
        wpi_clamp(wpi_speed_lead(opponents, side), 1, WPI_COUNT(rules->flee.retreat_losses));
    wpi_side_plan *own = &plan->sides[side];
    own->attack = rules->flee.attack;
    own->defence = rules->flee.defence;
    own->leader_risk = rules->flee.leader_risk;
    own->influence = rules->flee.influence;
    own->promotions = false;
    own->patrol = true;
    own->retreat_losses = rules->flee.retreat_losses[lead - 1];
    plan->last_phase = lead == 1 ? WPI_CAVALRY_CHARGE : WPI_SHORT_ARCHERY;
}

/* A state is no tactic, and a counter-attack waits for a blow that a fleeing enemy never strikes.
 */
static bool gives_battle(int32_t own, int32_t enemy) {
    return own < WPI_TACTICS && own != WPI_FLEE &&
           !(own == WPI_COUNTER_ATTACK && enemy == WPI_FLEE);
}

wpi_plan wpi_make_plan(const wpi_opponents *opponents, const int32_t orders[2]) {
    wpi_plan plan = {.last_phase = WPI_MELEE_PHASE};
    for (int32_t side = 0; side < 2; side++) {
        int32_t posture = posture_of(opponents, side, orders);
        plan.sides[side] = (wpi_side_plan){orders[side], posture,           NORMAL, NORMAL, NORMAL,
                                           NORMAL,       .promotions = true};
        if (posture == WPI_FLEE)
            plan_flight(opponents, side, &plan);
        if (posture == WPI_ENSNARE)
            plan.sides[side].retreat_losses = opponents->rules->tactics.ensnare.retreat_losses;
    }
    int32_t a = plan.sides[0].posture;
    int32_t b = plan.sides[1].posture;
    plan.battle = gives_battle(a, b) || gives_battle(b, a);
    return plan;
}

/* --- What holds under any order --- */

int32_t wpi_retreat_cap(const wp_rules *rules, int32_t soldiers) {
    return (int32_t)((int64_t)soldiers * rules->tactics.retreat_cap / NORMAL);
}

bool wpi_may_roll_for_armour(const wpi_unit *character) {
    return wpi_is(character, WPI_LEADER) && wpi_is(character, WPI_ARMOUR);
}
