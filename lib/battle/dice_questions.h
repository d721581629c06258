/* The two questions that the battle asks for its dice: real ones, and a phrase for fair ones. */
#ifndef WPI_BATTLE_DICE_QUESTIONS_H
#define WPI_BATTLE_DICE_QUESTIONS_H

#include "engine/question.h"

extern const wpi_question wpi_enter_dice, wpi_give_phrase;

static inline bool wpi_is_for_the_dice(const wpi_question *question) {
    return question == &wpi_enter_dice || question == &wpi_give_phrase;
}

/* Fills an empty answer to one of them from the system's randomness. */
wp_status wpi_answer_by_chance(const wpi_play *play, int32_t side, wp_answer *answer,
                               wp_error *error);

#endif
