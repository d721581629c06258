/* The referee of a melee in which nobody is asked or told anything: the plain fight, and each trial
 * of a simulation. The file that includes this defines struct wpi_thrower and its two functions. */
#ifndef WPI_MELEE_PLAYOUT_H
#define WPI_MELEE_PLAYOUT_H

#include "engine/roll_off.h"
#include "melee/rules.h"

typedef struct wpi_thrower wpi_thrower;

/* Each may give WPI_NOT_THROWN. */
static inline int32_t throw_die(wpi_thrower *thrower, int32_t sides);
static inline int32_t count_successes(wpi_thrower *thrower, const wpi_throw *pool);

/* What is the same in every trial. */
typedef struct {
    const wp_melee *melee;
    int32_t files;
    int32_t last_turn;
    wpi_profile opening[2]; /* for the shooting and turn 1 */
    wpi_profile later[2];
} wpi_playout;

struct wpi_referee {
    const wpi_playout *plan;
    wpi_thrower *thrower;
    const wpi_profile *profiles;
};

static inline int32_t throw_pool(wpi_referee *referee, const wpi_throw *pool) {
    return count_successes(referee->thrower, pool);
}

static inline bool throw_off_die(void *context, int32_t role, int32_t *face) {
    wpi_referee *referee = context;
    (void)role;
    *face = throw_die(referee->thrower, referee->plan->melee->roll_off_die);
    return *face != WPI_NOT_THROWN;
}

static inline bool roll_off(wpi_referee *referee, int32_t *role) {
    wpi_roll_off_dice dice = {throw_off_die, NULL, referee};
    return wpi_throw_off(dice, WP_NOBODY, 0, role) == WPI_ROLLED_OFF;
}

static inline bool may_go_on(wpi_referee *referee) {
    (void)referee;
    return true;
}

static inline int32_t engaged_files(wpi_referee *referee, const wpi_fight *fight) {
    const int32_t *left = fight->result.companies;
    return wpi_engaged(referee->plan->files, left[WPI_CHARGER], left[WPI_TARGET]);
}

static inline void line_up(wpi_referee *referee, const wpi_fight *fight) {
    referee->profiles = fight->result.turns == 0 ? referee->plan->opening : referee->plan->later;
}

static inline const wpi_profile *profiles(wpi_referee *referee) {
    return referee->profiles;
}

static inline bool choose_reaction(wpi_referee *referee, wpi_fight *fight) {
    fight->reaction = referee->plan->melee->reaction;
    return true;
}

/* The suggested move engages all that it can, so the counts are enough and no file is followed. */

static inline void remove_losses(wpi_referee *referee, const wpi_fight *fight) {
    (void)referee, (void)fight;
}

static inline bool consolidate(wpi_referee *referee, int32_t role) {
    (void)referee, (void)role;
    return true;
}

/* For `turns` turns, or with 0 to the end. */
static inline wpi_playout wpi_playout_of(const wp_melee *melee, int32_t turns) {
    return (wpi_playout){
        .melee = melee,
        .files = wpi_melee_files(melee),
        .last_turn = turns ? turns : melee->rules.most_turns,
        .opening = {wpi_melee_profile(melee, 0, 1), wpi_melee_profile(melee, 1, 1)},
        .later = {wpi_melee_profile(melee, 0, 2), wpi_melee_profile(melee, 1, 2)}};
}

static inline bool wpi_play_out(const wpi_playout *plan, wpi_thrower *thrower,
                                wpi_melee_result *result) {
    const wp_melee *melee = plan->melee;
    wpi_referee referee = {plan, thrower, plan->opening};
    wpi_fight fight = {.step = WPI_CHARGING,
                       .result.companies = {melee->sides[0].companies, melee->sides[1].companies},
                       .last_turn = plan->last_turn,
                       .initiative = WP_NOBODY};
    bool played =
        wpi_play_charge(&fight, melee, &referee) && wpi_play_turns(&fight, &melee->rules, &referee);
    *result = fight.result;
    return played;
}

#endif
