/* Checking and giving answers. */
#ifndef WPI_BATTLE_ANSWERS_H
#define WPI_BATTLE_ANSWERS_H

#include "battle/call.h"

typedef enum { WPI_BY_PLAYER, WPI_BY_REFEREE, WPI_BY_SUGGEST, WPI_AUTHORS } wpi_author;

/* That an answer is addressed, and that this sender may give it. */
wp_status wpi_check_sender(int32_t sender, const wp_answer *answer, wp_error *error);
/* That, and that it is legal for an open prompt. It fills an action whose `values` are set. */
wp_status wpi_check_answer(const wp_battle *battle, const wpi_play *play, int32_t sender,
                           const wp_answer *answer, wpi_action *action, wp_error *error);
/* Whether a side has handed its open prompt to the computer. */
bool wpi_is_delegated(const wp_battle *battle, int32_t side);

/* Applies a legal action as a move, and runs on. */
wp_status wpi_give(wpi_battle_call *call, const wpi_action *action, wpi_author author,
                   wp_error *error);

/* The step "answer", both ways. */
void wpi_put_answer(wp_data *step, const wp_answer *answer, wpi_author author);
wp_status wpi_verb_answer(wpi_play *play, const wp_data *step, wp_error *error);

#endif
