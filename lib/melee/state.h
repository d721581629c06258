/* What the melee engine keeps in a battle. None of it is secret.
 *
 * A charger is in no melee when it charges, so a melee is known by its charger's number, and is the
 * charger's oldest. If it is its target's oldest too, the two stand in files and attack each other.
 * Otherwise the charger's attacks are unanswered. */
#ifndef WPI_MELEE_STATE_H
#define WPI_MELEE_STATE_H

#include "engine/stage.h"
#include "melee/combat.h"
#include "melee/line.h"
#include "melee/melee.h"

/* By wp_duration. */
enum { WPI_DURATIONS = 2 };

/* What a melee is still to do while all of them are fought for a turn. */
typedef enum { WPI_NOT_DUE, WPI_DUE_ANSWERED, WPI_DUE_UNANSWERED } wpi_due;

/* A melee that is under way. */
typedef struct {
    int32_t target;
    int32_t next;  /* the melee that was begun after it, or WPI_NONE */
    int32_t turns; /* fought so far */
    int16_t line;  /* how many files there are; 0 while it is unanswered */
    uint8_t face;  /* of the target */
    uint8_t due;   /* wpi_due */
    wpi_modifiers position;
} wpi_contact;

/* A unit. All zeros is one that is in no melee. */
typedef struct {
    wpi_files files; /* that it stands in, in its oldest melee */
    int16_t modifiers[WPI_DURATIONS][WPI_MODIFIER_KEYS]; /* the host's */
    int16_t melees[WPI_FACES];                           /* oldest first */
    int32_t melee_count;
    wpi_contact charged; /* the melee that it began, if it is in that one */
} wpi_fighter;

/* The charge, the turns or the unanswered attack that is being played. */
typedef struct {
    bool running;
    bool in_melee;
    int32_t units[2]; /* by role */
    wpi_fight fight;

    bool asks_to_consolidate;
    bool to_the_end;
    bool one_of_all; /* every melee is being fought for a turn */
    bool retreat_blocked, fleeing;
    uint8_t cannot_shoot;
    int32_t throwing; /* companies, in an attack outside a melee */

    /* Of the exchange. */
    wpi_profile profiles[2];
    wpi_files engaged, fallen[2], routed[2];
} wpi_engagement;

/* A melee, and what it has come to. */
typedef struct {
    int32_t units[2];
    wpi_melee_result result;
} wpi_melee_standing;

typedef struct {
    int32_t first_melee;     /* or WPI_NONE */
    int32_t next_listed;     /* of the scenario's melees */
    wpi_melee_standing last; /* the latest melee; its charger is WPI_NONE before any */
    struct {
        int32_t initiative;
        bool asks_to_consolidate;
    } all;
    wpi_engagement now;
} wpi_melees;

static inline wpi_melees *wpi_melees_of(const wpi_play *play) {
    return wpi_stage_state(play, WPI_MELEE);
}

static inline wpi_engagement *wpi_now(const wpi_play *play) {
    return &wpi_melees_of(play)->now;
}

static inline wpi_fighter *wpi_fighter_of(const wpi_play *play, int32_t u) {
    return wpi_stage_unit(play, WPI_MELEE, u);
}

static inline wpi_contact *wpi_contact_of(const wpi_play *play, int32_t melee) {
    return &wpi_fighter_of(play, melee)->charged;
}

#define WPI_EACH_MELEE(play, melee)                                                                \
    for (int32_t melee = wpi_melees_of(play)->first_melee; (melee) != WPI_NONE;                    \
         (melee) = wpi_contact_of(play, melee)->next)

/* The role of a side in what is being played. */
static inline int32_t wpi_role_of_side(const wpi_play *play, int32_t side) {
    return wpi_side_of(play, wpi_now(play)->units[WPI_CHARGER]) == side ? WPI_CHARGER : WPI_TARGET;
}

static inline bool wpi_is_being_played(const wpi_play *play, int32_t melee) {
    const wpi_engagement *now = wpi_now(play);
    return now->running && now->in_melee && now->units[WPI_CHARGER] == melee;
}

/* --- Who fights whom: contact.c --- */

/* The melee between two units, whichever charged; or WPI_NONE. */
int32_t wpi_melee_between(const wpi_play *play, int32_t u, int32_t enemy);
/* A unit's enemy in one of its melees, and the face of the unit that it is on. */
int32_t wpi_enemy_in(const wpi_play *play, int32_t melee, int32_t u);
int32_t wpi_face_in(const wpi_play *play, int32_t melee, int32_t u);
bool wpi_is_answered(const wpi_play *play, int32_t melee);
/* A unit's companies that stand in no file. */
int32_t wpi_rear_of(const wpi_play *play, int32_t u);
wpi_files wpi_engaged_files(const wpi_play *play, int32_t melee);
wpi_melee_standing wpi_standing_of(const wpi_play *play, int32_t melee);

/* Each gives two units as they stand. The host's modifiers for a turn are in its `first_turn`, so
 * the next turn to be fought is always turn 1. */
wp_melee wpi_matchup_of(const wpi_play *play, int32_t charger, int32_t target);
wp_melee wpi_charge_matchup(const wpi_play *play, const wpi_charge *charge);
wp_melee wpi_attack_matchup(const wpi_play *play, const wpi_attack *attack);
/* With the terms of its charge, while that is being played. */
wp_melee wpi_melee_matchup(const wpi_play *play, int32_t melee);
/* How many companies throw. */
int32_t wpi_throwing(const wpi_attack *attack, const wp_melee *matchup);

/* Why a melee ends in which both still stand. */
typedef enum {
    WPI_BROKEN_OFF,
    WPI_BROKEN_OFF_FOR_NEXT,
    WPI_NO_FILE_ENGAGED,
    WPI_TOO_LONG
} wpi_ending;

void wpi_join_melee(wpi_play *play, const wpi_charge *charge);
/* Tells how a melee ended, frees its units, and destroys any that has no company left. */
void wpi_end_melee(wpi_play *play, const wpi_melee_standing *standing, wpi_ending why);
void wpi_break_off(wpi_play *play, int32_t melee, wpi_ending why);
/* Ends every melee of a unit. */
void wpi_break_off_all(wpi_play *play, int32_t u, wpi_ending why);
void wpi_leave_melees(wpi_play *play, int32_t destroyed);
/* As wpi_lose_companies(), but it destroys nobody. */
void wpi_thin_ranks(wpi_play *play, int32_t u, int32_t count);

/* --- Playing: referee.c --- */

/* Calls some turns of a melee, or with 0 all of them. `initiative` is a side, or WP_NOBODY. */
void wpi_begin_turns(wpi_play *play, int32_t melee, int32_t turns, int32_t initiative);
/* The file of the company that makes a throw, or WPI_NO_FILE. */
int32_t wpi_file_throwing(const wpi_play *play, const wpi_throw *pool);

/* --- Step 4: consolidate.c --- */

/* The choices for an empty file: these two, or this plus the file that a company leaves. */
enum { WPI_FROM_NOWHERE, WPI_FROM_REAR, WPI_FROM_FILE };

/* What a battalion has to work with. */
typedef struct {
    int32_t unit;
    wpi_files empty; /* of its own companies */
    wpi_files enemy;
    wpi_files idle; /* where it faces nobody */
    int32_t rear;
} wpi_gaps;

wpi_gaps wpi_gaps_of(const wpi_play *play, int32_t side);
/* Asks a side to consolidate, or makes the suggested move for it. True if it asked. */
bool wpi_offer_consolidation(wpi_play *play, int32_t side);

/* --- The engine's row --- */

extern const wpi_method wpi_listed_melees;

#endif
