/* What the rules of hand combat work on. A battalion's companies are all alike, so the rules only
 * count them: a battle, which knows their files, follows the throws as they are made. */
#ifndef WPI_MELEE_COMBAT_H
#define WPI_MELEE_COMBAT_H

#include "melee/result.h"

typedef enum {
    WPI_PRESENCE_TEST,
    WPI_ATTACK,
    WPI_CASUALTY_TEST,
    WPI_ROUT_TEST,
    WPI_RALLY_TEST
} wpi_throw_kind;

/* Every roll of a melee is a pool of dice, each of which succeeds if it meets a target. */
typedef struct {
    wpi_throw_kind kind;
    int32_t role;
    int32_t place; /* from 0, among the engaged files or among those that test for rout */
    int32_t dice, target;
} wpi_throw;

/* The throws of a turn, of the target's shooting, or of an unanswered attack. */
typedef struct {
    int32_t first; /* the role that has the initiative */
    int32_t alone; /* the role that attacks with no reply, or WP_NOBODY */
    bool missiles;
    int32_t engaged;
    int32_t attacked[2], casualties[2], tested[2], routed[2]; /* so far, from 0 */
} wpi_exchange;

/* Where a fight stands, so that a battle can stop for a prompt and take it up again. */
typedef enum {
    WPI_BETWEEN_TURNS,
    WPI_CHARGING,
    WPI_CHOOSING,
    WPI_REACTING,
    WPI_THROWING,
    WPI_FIRST_TO_MOVE,
    WPI_SECOND_TO_MOVE,
    WPI_BOTH_MOVED
} wpi_fight_step;

typedef struct {
    int32_t step;            /* wpi_fight_step */
    wpi_melee_result result; /* so far */
    int32_t reaction;        /* wp_reaction */
    int32_t last_turn;
    int32_t initiative; /* the role that is given it, or WP_NOBODY */
    bool unanswered;    /* only the charger attacks */
    wpi_exchange exchange;
} wpi_fight;

#endif
