/* What the melee engine (Ages of Conflict) does for other methods and for the host's steps.
 *
 * wpi_begin_charge(), wpi_begin_attack() and wpi_fight_all() each call a method, which runs when
 * the caller's step, `apply` or verb returns. Begin one at a time, and read its outcome in the next
 * step. Every unit must have a battalion's values, and must not be destroyed. */
#ifndef WPI_MELEE_MELEE_H
#define WPI_MELEE_MELEE_H

#include "engine/question.h"
#include "melee/modifier.h"
#include "table/measure.h"

/* --- Who fights whom --- */

bool wpi_is_fighting(const wpi_play *play, int32_t u);
/* The enemy on a wpi_face of a unit, or WPI_NONE. A charger has its target on its front. */
int32_t wpi_enemy_on(const wpi_play *play, int32_t u, int32_t face);
/* The enemy that it attacks, which is the one that it has fought longest; or WPI_NONE. */
int32_t wpi_opponent(const wpi_play *play, int32_t u);

/* How many companies it has abreast. */
int32_t wpi_front_rank_of(const wpi_play *play, int32_t u);
/* Its dice and targets as it stands, with the host's modifiers and none for position. */
wpi_profile wpi_profile_of(const wpi_play *play, int32_t u);

/* --- Charging --- */

typedef struct {
    int32_t charger;          /* which is in no melee */
    int32_t target;           /* which may be fighting, but not on that face */
    int32_t face;             /* the target's wpi_face */
    bool retreat_blocked;     /* whatever the target's area says */
    uint8_t cannot_shoot;     /* why the target cannot, or WPI_FREE_TO_SHOOT */
    bool fleeing;             /* it flees with no test, or with no retreat is destroyed */
    bool asks_to_consolidate; /* after any shooting, in place of the suggested move */
    wpi_modifiers position;   /* for the melee that follows. The target's shot takes none. */
} wpi_charge;

/* Tells of the charge, and calls the Presence test, the reaction and any shooting. Afterwards the
 * target has `fled` in its wpi_unit_state, or one of the two is destroyed, or they are fighting. */
void wpi_begin_charge(wpi_play *play, const wpi_charge *charge);

/* --- Fighting --- */

/* Calls one turn of every melee, in the order begun. `initiative` is a side, or WP_NOBODY to follow
 * each melee's own rule. */
void wpi_fight_all(wpi_play *play, int32_t initiative, bool asks_to_consolidate);

/* An attack that gets no reply. In its modifiers the attacker's role is WPI_CHARGER. */
typedef struct {
    int32_t attacker, target;
    bool missiles;     /* in place of Hand dice */
    int32_t companies; /* the most that throw, or 0 for the whole front rank */
    wpi_modifiers modifiers;
    const char *names[WPI_MOST_MODIFIERS]; /* of those whose cause is WPI_HOSTS_OWN */
} wpi_attack;

/* Tells of the attack, and calls its throws. It may destroy the target. */
void wpi_begin_attack(wpi_play *play, const wpi_attack *attack);

/* --- Outside a melee --- */

/* Rolls a unit's Command dice at a target, and tells of it. A unit that passes has no longer
 * `fled`. On false, return WPI_STOP. */
bool wpi_test_to_rally(wpi_play *play, int32_t u, int32_t target, bool *passed);

/* Takes up to `count` companies: from the rear, then from files that face nobody, then from the
 * last files. With none left the unit is destroyed, and its melees end. Only their ends are told,
 * so tell of the loss first. */
void wpi_lose_companies(wpi_play *play, int32_t u, int32_t count);

/* --- Odds as things stand --- */

/* What a stage that has positions adds to a charge or a shot between two units, wherever they now
 * stand. Each is given one that names the units and nothing else. */
typedef struct {
    void (*charge)(const wpi_play *play, wpi_charge *charge);
    void (*shot)(const wpi_play *play, wpi_attack *shot);
} wpi_position_rules;

/* As wp_battle_odds(). `options` and `position` may be NULL. */
wp_status wpi_odds_now(const wpi_play *play, int32_t u, int32_t enemy, const wp_data *options,
                       const wpi_position_rules *position, wp_data **odds, wp_error *error);

/* --- For the players --- */

/* A pick of a wp_reaction. */
extern const wpi_question wpi_reaction_question;
/* An assignment whose defaults are the suggested move. */
extern const wpi_question wpi_consolidate_question;

#endif
