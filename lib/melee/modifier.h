/* Changes to a battalion's dice and targets, and what they come to. */
#ifndef WPI_MELEE_MODIFIER_H
#define WPI_MELEE_MODIFIER_H

#include "core/number.h"

/* The two roles in a melee. In a battle, either army may be the charger. */
enum { WPI_CHARGER, WPI_TARGET };

/* What keeps a target that has missiles from shooting at its charger. */
enum { WPI_FREE_TO_SHOOT, WPI_NOT_CHARGED_IN_FRONT, WPI_RELOADING };

/* What can be modified. */
enum {
    WPI_MODIFY_HAND,
    WPI_MODIFY_COMMAND,
    WPI_MODIFY_MISSILE,
    WPI_MODIFY_DEFENCE,
    WPI_MODIFY_TEST,
    WPI_MODIFIER_KEYS
};

/* A modifier is within this of 0. */
enum { WPI_MAX_MODIFIER = 100 };

/* Why a unit has a modifier. Each has a name and words in names.c. */
typedef enum {
    WPI_HOSTS_OWN,
    WPI_FLANK_ATTACK,
    WPI_REAR_ATTACK,
    WPI_HIGH_GROUND,
    WPI_SURROUNDING, /* an enemy that began the battle with one company */
    WPI_HINDERED,    /* its charge crossed difficult ground or an obstacle */
    WPI_CHANGING_WEAPONS,
    WPI_LONG_RANGE,
    WPI_IN_COVER,
    WPI_BOGGED_DOWN, /* it is shot at in difficult ground that does not hide */
    WPI_CAUSES
} wpi_cause;

typedef enum {
    WPI_THROUGHOUT,
    WPI_IN_FIRST_TURN,
    WPI_PER_COMPANY, /* throughout, for each company of its front rank beyond the first */
} wpi_scope;

typedef struct {
    uint8_t role, cause, key, scope;
    int16_t change;
} wpi_modifier;

enum { WPI_MOST_MODIFIERS = 10 };

/* Those of both roles. */
typedef struct {
    int32_t count;
    wpi_modifier list[WPI_MOST_MODIFIERS];
} wpi_modifiers;

/* A change of 0 is left out. */
static inline void wpi_add_modifier(wpi_modifiers *modifiers, int32_t role, wpi_cause cause,
                                    int32_t key, int32_t change, wpi_scope scope) {
    if (change != 0 && modifiers->count < WPI_MOST_MODIFIERS)
        modifiers->list[modifiers->count++] = (wpi_modifier){
            (uint8_t)role, (uint8_t)cause, (uint8_t)key, (uint8_t)scope, (int16_t)change};
}

/* A battalion's dice and targets, with its modifiers. A target is at least 1, and may be more than
 * the die can show if house rules make it so. */
typedef struct {
    int32_t hand, command; /* 1 to WPI_MAX_POOL */
    int32_t missile;       /* 0 to WPI_MAX_POOL */
    int32_t defence;       /* the enemy's target */
    int32_t test;          /* what is added to its own tests' targets */
} wpi_profile;

#endif
