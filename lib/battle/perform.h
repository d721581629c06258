/* The one way in which a battle changes.
 *
 * Every change is a step: an object with a verb in "do" and the verb's arguments. The public calls
 * write a step and perform it, the record keeps the steps, and loading performs them again. */
#ifndef WPI_BATTLE_PERFORM_H
#define WPI_BATTLE_PERFORM_H

#include "battle/call.h"

/* Records a step, or with NULL none, does it, and runs the battle on: all of it, or nothing. */
wp_status wpi_perform(wpi_battle_call *call, const wp_data *step, wp_error *error);
/* The same, but it builds no prompt, and leaves the call to be closed and ended. */
wp_status wpi_attempt(wpi_battle_call *call, const wp_data *step, wp_error *error);

void wpi_each_verb(void (*visit)(void *context, const wpi_verb *verb), void *context);

#endif
