/* What a unit that is about to move makes of the table: the enemies that matter, where it wants to
 * go, and the worth of each place that it might end in. */
#ifndef WPI_PLAYERS_ROUNDS_OUTLOOK_H
#define WPI_PLAYERS_ROUNDS_OUTLOOK_H

#include "players/rounds/objective.h"
#include "players/rounds/odds.h"

/* A footprint, made ready for rough measuring. */
typedef struct {
    wpi_point at;
    wpi_vector ahead;
    int32_t half_width, half_depth;
} wpi_footing;

typedef struct {
    int32_t u;
    wpi_footing footing;
    bool pinned;               /* it is fighting or fleeing */
    int32_t reach, range;      /* of its charge and of its shot, or 0 if it has none to make */
    int32_t prizes[WPI_FACES]; /* of charging each of its faces, or WPI_NO_PRIZE */
    int32_t threats[2];        /* of its charging the unit's front, and a flank */
    int32_t pincer;            /* of its joining a melee against the unit */
    int32_t step;              /* how far it can move and still shoot */
    int32_t volleys[2];        /* of the unit's shot at it, from near and from far */
    int32_t fire[2];           /* of its own at the unit */
} wpi_foe;

enum { WPI_MOST_FOES = 5, WPI_NO_PRIZE = -1000000000 };

typedef enum { WPI_TO_STAY, WPI_TO_FIGHT, WPI_TO_FLANK, WPI_TO_SHOOT, WPI_TO_SCORE } wpi_errand;

typedef struct {
    const wpi_play *play;
    wpi_placement unit;
    int32_t reach, range; /* of its charge and of its shot, or 0 */
    int32_t stride;       /* of its move on the double */
    int32_t foe_count;
    wpi_foe foes[WPI_MOST_FOES]; /* the nearest first */
    wpi_objective objective;
    wpi_point doorway; /* where a friend that waits at the edge would come on */
    int32_t berth;     /* how far it should keep from that, or 0 if it is in nobody's way */

    wpi_errand errand;
    wpi_point goal;
    bool detours;        /* the goal is only a corner that it must first get round */
    int32_t near;        /* how near to that it need come */
    int32_t keenness;    /* the worth of coming a stride nearer */
    int32_t caution;     /* the share of any danger that it heeds */
    const wpi_foe *prey; /* whom it wants to fight or to shoot */
    wpi_point look;      /* what it would face */
} wpi_outlook;

void wpi_look_around(const wpi_play *play, int32_t u, wpi_outlook *outlook);

/* The worth of ending a move there. Unless `surely`, it takes sight for granted, which is much
 * quicker and never gives less. */
int32_t wpi_worth_of_place(const wpi_outlook *outlook, const wpi_pose *pose, wpi_move_kind kind,
                           bool surely);

#endif
