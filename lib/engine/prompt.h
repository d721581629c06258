/* Questions and actions as hosts and records see them. */
#ifndef WPI_ENGINE_PROMPT_H
#define WPI_ENGINE_PROMPT_H

#include "engine/question.h"

/* Fills an empty object with a side's open prompt. */
void wpi_write_prompt(const wpi_play *play, int32_t side, wp_data *prompt);
/* Adds an item's label, and any more fields of its own. */
void wpi_describe_item(const wpi_play *play, const wpi_question *question, int32_t side,
                       int32_t item, wp_data *object);

/* Fills an empty answer with an action for its side's open question. */
wp_status wpi_write_answer(const wpi_play *play, const wpi_action *action, wp_answer *answer,
                           wp_error *error);

#endif
