/* Why a move, a charge or a shot is not legal. refusal_words.c puts it into words. */
#ifndef WPI_ROUNDS_VERDICT_H
#define WPI_ROUNDS_VERDICT_H

#include "table/table.h"

typedef enum {
    WPI_NO_FAULT,

    /* Of the unit that would act. */
    WPI_UNIT_ABSENT,
    WPI_UNIT_FIGHTING,
    WPI_UNIT_FLEEING,
    WPI_UNIT_SPENT, /* by what it has done this turn */
    WPI_NEVER_CHARGES,
    WPI_NEVER_SHOOTS,

    /* Of a move, and of the way to a charge's place of contact. */
    WPI_TURNS_TOO_FAR, /* the measure is in degrees */
    WPI_TOO_FAR,
    WPI_WAY_BLOCKED,
    WPI_OFF_THE_TABLE,
    WPI_PLACE_TAKEN,
    WPI_TOO_NEAR,

    /* Of a target. */
    WPI_TARGET_ABSENT,
    WPI_TARGET_FIGHTING,
    WPI_NOT_IN_FRONT,
    WPI_NOT_IN_SIGHT,
    WPI_FACE_TAKEN,
    WPI_NO_CONTACT
} wpi_fault;

typedef struct {
    wpi_fault fault;
    int32_t obstacle;       /* a thing, or WPI_NONE */
    int32_t measure, limit; /* in ticks, where something was measured */
} wpi_verdict;

static inline wpi_verdict wpi_verdict_of(wpi_fault fault) {
    return (wpi_verdict){fault, WPI_NONE, 0, 0};
}

#endif
