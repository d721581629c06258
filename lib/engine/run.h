/* Running the methods' steps. A battle records and undoes around this; a simulation needs only
 * this. */
#ifndef WPI_ENGINE_RUN_H
#define WPI_ENGINE_RUN_H

#include "engine/question.h"

/* Fills a state of zeros as it is before anything has happened. */
wp_status wpi_first_state(wpi_play *play, wp_error *error);

/* Whether a step is due: nobody is being asked, and a method is running or can begin. */
bool wpi_step_is_due(wpi_play *play);
/* Runs it. After WPI_STOP the state is half changed, and the status or `wanted` says why. */
wpi_flow wpi_run_step(wpi_play *play);

/* Applies a legal action to its side's open question. */
void wpi_apply_action(wpi_play *play, const wpi_action *action);

#endif
