/* Whether an action is legal, and the action that an answer means. Of the play, these read only the
 * table, `refusal` and `work`; the rest is the question's to read. */
#ifndef WPI_ENGINE_JUDGE_H
#define WPI_ENGINE_JUDGE_H

#include "engine/question.h"

/* For an action of the right form, whose items and choices the question lists. */
wp_status wpi_check_action(const wpi_play *play, const wpi_question *question,
                           const wpi_action *action, wp_error *error);

/* Reads an answer, whatever its address, and checks it. The action's `values` must have been set.
 * Its text is the answer's own. */
wp_status wpi_judge_answer(const wpi_play *play, const wpi_question *question, int32_t side,
                           const wp_answer *answer, wpi_action *action, wp_error *error);

#endif
