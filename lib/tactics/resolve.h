/* The resolver: the one kernel that a battle, wp_tactics_fight() and the simulator all run. It
 * allocates nothing and writes no sentences. */
#ifndef WPI_TACTICS_RESOLVE_H
#define WPI_TACTICS_RESOLVE_H

#include "tactics/legion.h"

/* The parts of a fight, in the order played. */
typedef enum {
    WPI_ROLLING_LUCK,
    WPI_FIGHTING,
    WPI_RETREATING,
    WPI_RISKING_CHARACTERS,
    WPI_PROMOTING,
    WPI_ENDING,
    WPI_RESOLVED
} wpi_progress;

/* Why a legion retreats. */
typedef enum {
    WPI_IN_FLIGHT,
    WPI_GIVES_WAY,
    WPI_BOTH_GIVE_WAY,
    WPI_NEITHER_GIVES_WAY
} wpi_retreat_cause;

typedef struct {
    int32_t soldiers; /* at the start */
    int32_t luck;     /* a percentage */
    int32_t losses[WPI_PHASES];
    int32_t new_leaders;
} wpi_side_fight;

/* How far a fight has come. It is plain data, so that a battle can keep it in its state. */
typedef struct {
    wpi_plan plan;
    int32_t progress;   /* wpi_progress */
    int32_t side, unit; /* whose turn is next */
    int32_t phase;      /* the last that was fought, or WPI_NONE */
    int32_t rounds;     /* of melee */
    int32_t retreating; /* a side, or WP_NOBODY */
    int32_t winner;     /* a side, or WP_NOBODY */
    wpi_side_fight sides[2];
} wpi_fight;

typedef enum {
    WPI_LUCK,
    WPI_LOSSES,
    WPI_BRIGADE_FALLS,
    WPI_LEGION_FALLS,
    WPI_BREAKS_OFF,
    WPI_RETREAT_LOSSES,
    WPI_HIT_ROLL,
    WPI_WOUND_ROLL,
    WPI_ARMOUR_ROLL,
    WPI_DIES_WITH_LEGION,
    WPI_PROMOTION_ROLL,
    WPI_NEW_LEADER_ROLL,
    WPI_END,
    WPI_HAPPENINGS
} wpi_happening_kind;

/* What one side's losses in a phase come from. Sums are in hundredths, and the rate and the shares
 * in hundredths of a percent. */
typedef struct {
    int32_t soldiers, rate, losses;
    int64_t attack, attack_share;         /* the enemy's */
    int64_t protection, protection_share; /* its own */
    int64_t retreat_share;                /* in a retreat, in place of those four */
} wpi_blow;

/* The most dice at once: the top of the range of resolver.luck_dice. */
enum { WPI_MOST_LUCK_DICE = 10 };

/* Something that is about to be rolled for, or has happened. */
typedef struct {
    wpi_happening_kind kind;
    int32_t side;
    int32_t unit;         /* its index in its army, where there is one */
    int32_t sides, count; /* of the dice */
    int32_t faces[WPI_MOST_LUCK_DICE];
    int32_t target;          /* that a die is compared with */
    bool met;                /* whether it was; for a retreat, whether the cap applied */
    wpi_retreat_cause cause; /* of WPI_BREAKS_OFF */
    wpi_blow blow;           /* of WPI_LOSSES and WPI_RETREAT_LOSSES */
} wpi_happening;

typedef struct wpi_resolver wpi_resolver;

struct wpi_resolver {
    const wp_rules *rules;
    wpi_legion legions[2];
    wpi_fight *fight;

    /* Where the dice come from. Each returns false to stop. */
    bool (*roll)(const wpi_resolver *resolver, wpi_happening *happening);
    bool (*roll_off)(const wpi_resolver *resolver, int32_t *winner);
    /* Optional: marks a unit as destroyed, where that takes more than its status. */
    void (*destroy)(const wpi_resolver *resolver, int32_t side, int32_t index);
    /* Optional: hears of each happening once its effect is in the state. */
    void (*listen)(const wpi_resolver *resolver, const wpi_happening *happening);
    void *context;
};

void wpi_begin_fight(const wpi_resolver *resolver, const wpi_plan *plan);
/* Goes on by one roll or one phase. After false, the fight and the legions are for the caller to
 * wind back. */
bool wpi_resolve_next(const wpi_resolver *resolver);
/* Begins a fight, and goes on to its end. */
bool wpi_resolve(const wpi_resolver *resolver, const wpi_plan *plan);

static inline int32_t wpi_soldiers_lost(const wpi_fight *fight, int32_t side) {
    int32_t lost = 0;
    for (int32_t phase = 0; phase < WPI_PHASES; phase++)
        lost += fight->sides[side].losses[phase];
    return lost;
}

static inline bool wpi_legion_is_destroyed(const wpi_fight *fight, int32_t side) {
    return wpi_soldiers_lost(fight, side) == fight->sides[side].soldiers;
}

/* Whether a legion's living characters have become a patrol. */
static inline bool wpi_is_patrol(const wpi_resolver *resolver, int32_t side) {
    return resolver->fight->plan.sides[side].patrol &&
           wpi_legion_is_destroyed(resolver->fight, side) &&
           wpi_living_characters(&resolver->legions[side]) > 0;
}

#endif
