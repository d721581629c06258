/* What two orders come to. It needs no dice, and holds all that the game's text states. */
#ifndef WPI_TACTICS_PLAN_H
#define WPI_TACTICS_PLAN_H

#include "model/rules.h"

/* An order is one of the tactics, or one of these. */
enum { WPI_ENTRENCH = WPI_TACTICS, WPI_MISSED_TURN, WPI_NO_ORDER, WPI_ORDERS };

enum {
    WPI_LONG_ARCHERY,
    WPI_SHORT_ARCHERY,
    WPI_CAVALRY_CHARGE,
    WPI_MELEE_PHASE,
    WPI_RETREAT_PHASE,
    WPI_PHASES
};

/* The two legions, and what sentences call them. */
typedef struct {
    const wp_rules *rules;
    const wp_army *armies[2];
    const char *names[2];
} wpi_opponents;

typedef struct {
    int32_t order;
    int32_t posture;                                      /* the tactic or state in effect */
    int32_t attack, defence, retreat_losses, leader_risk; /* percentages */
    int32_t influence;
    bool promotions; /* it can gain those, and new leaders */
    bool patrol;     /* its characters outlive its last brigade */
} wpi_side_plan;

typedef struct {
    bool battle;
    int32_t last_phase; /* before the retreat */
    wpi_side_plan sides[2];
} wpi_plan;

static inline bool wpi_flees(const wpi_plan *plan, int32_t side) {
    return plan->sides[side].posture == WPI_FLEE;
}

/* How much faster than its enemy a side is. Both must have a speed. */
static inline int32_t wpi_speed_lead(const wpi_opponents *opponents, int32_t side) {
    return opponents->armies[side]->legion.speed - opponents->armies[1 - side]->legion.speed;
}

/* A row of the resolver's table, or its special values against the enemy's posture. */
static inline wpi_stance wpi_stance_against(const wpi_posture_rules *own, int32_t enemy) {
    const wpi_stance *special = &own->against[enemy];
    return (wpi_stance){special->attack ? special->attack : own->attack,
                        special->defence ? special->defence : own->defence};
}

/* Whether it only reports what a player failed to do. */
static inline bool wpi_is_referees_order(int32_t order) {
    return order == WPI_MISSED_TURN || order == WPI_NO_ORDER;
}

/* That a side may give an order. The answer never depends on the enemy's order. */
wp_status wpi_check_order(const wpi_opponents *opponents, int32_t side, int32_t order,
                          wp_error *error);
/* That both sides have every rating that any order reads. */
wp_status wpi_check_ratings(const wpi_opponents *opponents, wp_error *error);

/* The orders have passed wpi_check_order(). */
wpi_plan wpi_make_plan(const wpi_opponents *opponents, const int32_t orders[2]);

/* The most that a retreat costs a legion with so many soldiers left. */
int32_t wpi_retreat_cap(const wp_rules *rules, int32_t soldiers);
/* Whether a character may roll to outlive a legion that leaves no patrol. */
bool wpi_may_roll_for_armour(const wpi_unit *character);

#endif
