/* Where a standing order belongs in the rounds. */
#ifndef WPI_ROUNDS_TURN_ORDERS_H
#define WPI_ROUNDS_TURN_ORDERS_H

#include "engine/question.h"

/* The parts of a turn that can be ordered, in the order played. Each pass follows its phase. */
typedef enum {
    WPI_NO_PART, /* it is a placement, or no order at all */
    WPI_A_CHARGE,
    WPI_END_OF_CHARGES,
    WPI_A_MOVE,
    WPI_END_OF_MOVES,
    WPI_A_SHOT,
    WPI_END_OF_SHOOTING
} wpi_turn_part;

static inline bool wpi_is_a_pass(wpi_turn_part part) {
    return part == WPI_END_OF_CHARGES || part == WPI_END_OF_MOVES || part == WPI_END_OF_SHOOTING;
}

/* Whether the battle has rounds, and nothing is left of its deployment. */
bool wpi_takes_turn_orders(const wpi_play *play);
/* A position is a move only for a unit of the side that has no placement still to come. */
wpi_turn_part wpi_part_ordered(const wpi_play *play, int32_t side, const wp_answer *answer);
/* The round of the side's present turn, or its next once nothing is left to ask in this one. */
int32_t wpi_round_to_order(const wpi_play *play, int32_t side);
/* The question that a part answers, or NULL. */
const wpi_question *wpi_question_of_part(wpi_turn_part part);

#endif
