/* The rules of hand combat: the charge and the turn, for the battle, the plain fight and the
 * simulation alike.
 *
 * The file that includes this is the referee. It defines struct wpi_referee and the functions that
 * are declared first. Pointers to them would cost a simulation a fifth of its speed.
 *
 * A rule returns false if the referee stopped it, and goes on from there when it is called again.
 */
#ifndef WPI_MELEE_RULES_H
#define WPI_MELEE_RULES_H

#include "melee/combat.h"

typedef struct wpi_referee wpi_referee;

enum { WPI_NOT_THROWN = -1 };

/* How many dice succeed, or WPI_NOT_THROWN. A casualty test is thrown along with its attack. */
static inline int32_t throw_pool(wpi_referee *referee, const wpi_throw *pool);
static inline bool roll_off(wpi_referee *referee, int32_t *role);
/* Whether play may go on at once from what was last thrown. */
static inline bool may_go_on(wpi_referee *referee);
static inline int32_t engaged_files(wpi_referee *referee, const wpi_fight *fight);
/* Hears that an exchange is opened, and works out both roles' profiles for it. */
static inline void line_up(wpi_referee *referee, const wpi_fight *fight);
static inline const wpi_profile *profiles(wpi_referee *referee);
static inline void remove_losses(wpi_referee *referee, const wpi_fight *fight);
/* Each is false if a player has been asked, and true if the choice is made already. */
static inline bool choose_reaction(wpi_referee *referee, wpi_fight *fight);
static inline bool consolidate(wpi_referee *referee, int32_t role);

/* --- The throws --- */

/* A test rolls all of a battalion's Command dice, and is passed if any of them succeeds. */
static inline int32_t wpi_test(wpi_referee *referee, const wpi_melee_rules *rules,
                               const wpi_profile *own, wpi_throw pool) {
    pool.dice = own->command;
    pool.target = wpi_test_target(rules, own, pool.target);
    return throw_pool(referee, &pool);
}

/* Steps 1 and 2: each engaged company attacks, fallen or not, and with any success the company
 * opposite tests at once. */
static inline bool wpi_throw_attacks(wpi_exchange *exchange, const wpi_melee_rules *rules,
                                     int32_t role, wpi_referee *referee) {
    const wpi_profile *sides = profiles(referee);
    int32_t enemy = 1 - role;
    if (exchange->alone == enemy)
        return true;
    wpi_throw blows = {.kind = WPI_ATTACK,
                       .role = role,
                       .dice = exchange->missiles ? sides[role].missile : sides[role].hand,
                       .target = sides[enemy].defence};

    for (; exchange->attacked[role] < exchange->engaged; exchange->attacked[role]++) {
        blows.place = exchange->attacked[role];
        int32_t successes = throw_pool(referee, &blows);
        if (successes == WPI_NOT_THROWN)
            return false;
        if (successes == 0)
            continue;
        int32_t passes = wpi_test(referee, rules, &sides[enemy],
                                  (wpi_throw){.kind = WPI_CASUALTY_TEST,
                                              .role = enemy,
                                              .place = blows.place,
                                              .target = rules->casualty_test + successes});
        if (passes == WPI_NOT_THROWN)
            return false;
        exchange->casualties[enemy] += passes == 0;
    }
    return true;
}

/* Step 3: a battalion that lost a company tests its survivors, even if no enemy is left. */
static inline bool wpi_test_for_rout(wpi_fight *fight, const wpi_melee_rules *rules, int32_t role,
                                     wpi_referee *referee) {
    if (rules->rout == WPI_ROUT_OFF)
        return true;
    wpi_exchange *exchange = &fight->exchange;
    int32_t lost = exchange->casualties[role];
    int32_t exposed =
        rules->rout == WPI_ROUT_ENGAGED ? exchange->engaged : fight->result.companies[role];
    int32_t shaken = (lost > 0) * (exposed - lost);

    for (; exchange->tested[role] < shaken; exchange->tested[role]++) {
        int32_t passes = wpi_test(referee, rules, &profiles(referee)[role],
                                  (wpi_throw){.kind = WPI_ROUT_TEST,
                                              .role = role,
                                              .place = exchange->tested[role],
                                              .target = rules->rout_test});
        if (passes == WPI_NOT_THROWN)
            return false;
        exchange->routed[role] += passes == 0;
    }
    return true;
}

/* --- A turn --- */

static inline bool wpi_is_undecided(const wpi_fight *fight) {
    return wpi_outcome_of(&fight->result) == WPI_UNFINISHED;
}

static inline void wpi_open_exchange(wpi_fight *fight, int32_t first, int32_t alone, bool missiles,
                                     wpi_referee *referee) {
    fight->exchange = (wpi_exchange){.first = first,
                                     .alone = alone,
                                     .missiles = missiles,
                                     .engaged = engaged_files(referee, fight)};
    fight->step = WPI_THROWING;
    line_up(referee, fight);
}

/* Steps 1 to 4, each with the initiative's role first. Shooting is not a turn. */
static inline bool wpi_play_exchange(wpi_fight *fight, const wpi_melee_rules *rules,
                                     wpi_referee *referee) {
    wpi_exchange *exchange = &fight->exchange;
    int32_t first = exchange->first;
    if (fight->step == WPI_THROWING) {
        if (!wpi_throw_attacks(exchange, rules, first, referee) ||
            !wpi_throw_attacks(exchange, rules, 1 - first, referee) ||
            !wpi_test_for_rout(fight, rules, first, referee) ||
            !wpi_test_for_rout(fight, rules, 1 - first, referee) || !may_go_on(referee))
            return false;
        for (int32_t role = 0; role < 2; role++)
            fight->result.companies[role] -= exchange->casualties[role] + exchange->routed[role];
        fight->result.turns += !exchange->missiles;
        remove_losses(referee, fight);
        fight->step = WPI_FIRST_TO_MOVE;
    }
    while (fight->step != WPI_BOTH_MOVED && wpi_is_undecided(fight)) {
        if (!consolidate(referee, fight->step++ == WPI_FIRST_TO_MOVE ? first : 1 - first))
            return false;
    }
    fight->step = WPI_BETWEEN_TURNS;
    return true;
}

/* The charger has the initiative in the first turn, and later ones roll off, unless it is given. */
static inline bool wpi_open_turn(wpi_fight *fight, wpi_referee *referee) {
    int32_t first = WPI_CHARGER;
    if (!may_go_on(referee))
        return false;
    if (fight->initiative != WP_NOBODY && !fight->unanswered)
        first = fight->initiative;
    else if (fight->result.turns > 0 && !fight->unanswered && !roll_off(referee, &first))
        return false;
    wpi_open_exchange(fight, first, fight->unanswered ? WPI_CHARGER : WP_NOBODY, false, referee);
    return true;
}

/* Until the last turn, or until the melee is decided or no file is engaged. */
static inline bool wpi_play_turns(wpi_fight *fight, const wpi_melee_rules *rules,
                                  wpi_referee *referee) {
    for (;;) {
        if (fight->step == WPI_BETWEEN_TURNS) {
            if (fight->result.turns >= fight->last_turn || !wpi_is_undecided(fight) ||
                engaged_files(referee, fight) == 0)
                return true;
            if (!wpi_open_turn(fight, referee))
                return false;
        }
        if (!wpi_play_exchange(fight, rules, referee))
            return false;
    }
}

/* --- The charge --- */

/* A target of lesser Presence tests. If it fails, or is fleeing already, it flees; or with no
 * retreat it is destroyed. */
static inline bool wpi_face_charge(wpi_fight *fight, const wp_melee *melee, wpi_referee *referee) {
    int32_t passes = !melee->fleeing;
    if (!melee->fleeing && wpi_melee_overawes(melee)) {
        wpi_profile target = wpi_melee_profile(melee, WPI_TARGET, WPI_AT_THE_CHARGE);
        passes = wpi_test(referee, &melee->rules, &target,
                          (wpi_throw){.kind = WPI_PRESENCE_TEST,
                                      .role = WPI_TARGET,
                                      .target = melee->rules.presence_test});
    }
    if (passes == 0 && melee->retreat_blocked)
        fight->result.companies[WPI_TARGET] = 0;
    else if (passes == 0)
        fight->result.fled = true;
    return passes != WPI_NOT_THROWN;
}

/* A target that is fighting takes no test and has no reaction. Any other that is still there
 * stands, flees, or shoots with no reply. */
static inline bool wpi_play_charge(wpi_fight *fight, const wp_melee *melee, wpi_referee *referee) {
    if (fight->step == WPI_CHARGING) {
        if (!fight->unanswered && !wpi_face_charge(fight, melee, referee))
            return false;
        fight->step =
            !fight->unanswered && wpi_is_undecided(fight) ? WPI_CHOOSING : WPI_BETWEEN_TURNS;
    }
    if (fight->step == WPI_CHOOSING) {
        if (!may_go_on(referee))
            return false;
        fight->step = WPI_REACTING;
        if (!choose_reaction(referee, fight))
            return false;
    }
    if (fight->step == WPI_REACTING) {
        fight->result.fled = fight->reaction == WP_REACTION_FLEE;
        fight->step = WPI_BETWEEN_TURNS;
        if (fight->reaction == WP_REACTION_SHOOT)
            wpi_open_exchange(fight, WPI_CHARGER, WPI_TARGET, true, referee);
    }
    return fight->step == WPI_BETWEEN_TURNS || wpi_play_exchange(fight, &melee->rules, referee);
}

#endif
