/* Two battalions and their circumstances, and the numbers that these come to in a turn. The battle,
 * the plain fight, the simulation and the exact odds all read them here. */
#ifndef WPI_MELEE_MATCHUP_H
#define WPI_MELEE_MATCHUP_H

#include "melee/modifier.h"
#include "model/rules.h"

struct wp_melee {
    wpi_melee_rules rules;
    int32_t roll_off_die;
    wpi_battalion sides[2]; /* by role; any value may be WPI_NOT_GIVEN */
    int32_t reaction;       /* wp_reaction */
    int32_t retreat_blocked;
    int32_t modifiers[2][WPI_MODIFIER_KEYS];
    int32_t first_turn[2][WPI_MODIFIER_KEYS]; /* added to those, in the charge and in turn 1 */

    /* Only a battle sets these. */
    uint8_t cannot_shoot; /* why the target cannot, or WPI_FREE_TO_SHOOT */
    bool fleeing;         /* the target */
    bool unanswered;      /* the target is fighting another */
    wpi_modifiers position;
};

/* A melee with no values yet. */
wp_melee wpi_melee_under(const wp_rules *rules);

/* The functions below need battalions that have their values. */

/* How many companies a battalion has abreast. */
static inline int32_t wpi_front_rank(const wpi_battalion *battalion) {
    return wpi_min(wpi_given_or(battalion->frontage, battalion->companies), battalion->companies);
}

/* How many files the line has. */
int32_t wpi_melee_files(const wp_melee *melee);
/* How many companies throw in an attack that gets no reply. */
int32_t wpi_unanswered_files(const wp_melee *melee);
/* Whether the target must pass a Presence test. */
bool wpi_melee_overawes(const wp_melee *melee);
/* Whether the target may choose a wp_reaction, once it has passed any Presence test. */
bool wpi_may_react(const wp_melee *melee, int32_t reaction);

/* In place of a turn. */
enum { WPI_AT_THE_SHOT = -1, WPI_AT_THE_CHARGE = 0 };

/* For a turn counted from 1. All turns after 1 are alike. */
wpi_profile wpi_melee_profile(const wp_melee *melee, int32_t role, int32_t turn);

/* A role's target for a test at `base`: rules->presence_test, rules->rout_test, or
 * rules->casualty_test plus the enemy's successes. */
static inline int32_t wpi_test_target(const wpi_melee_rules *rules, const wpi_profile *profile,
                                      int32_t base) {
    return wpi_clamp(base + profile->test, 1, rules->highest_target);
}

/* How many files the suggested move leaves engaged. */
static inline int32_t wpi_engaged(int32_t files, int32_t companies_a, int32_t companies_b) {
    return wpi_min(files, wpi_min(companies_a, companies_b));
}

#endif
