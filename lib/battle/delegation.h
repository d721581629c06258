/* The computer answering for a side: when a host asks it to, or when the side has delegated. */
#ifndef WPI_BATTLE_DELEGATION_H
#define WPI_BATTLE_DELEGATION_H

#include "battle/call.h"

/* The side whose open prompt this very tree is. */
wp_status wpi_side_asked(const wp_battle *battle, const wp_data *prompt, int32_t *side,
                         wp_error *error);

wp_status wpi_verb_delegate(wpi_play *play, const wp_data *step, wp_error *error);
/* Answers a side's prompt as a step of its own, and runs on. */
wp_status wpi_answer_by_delegation(wpi_battle_call *call, int32_t side, wp_error *error);

#endif
