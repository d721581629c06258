/* Running a battle on, and opening the prompts at which it stops. */
#ifndef WPI_BATTLE_RUN_H
#define WPI_BATTLE_RUN_H

#include "battle/call.h"

/* Runs steps until a side is asked or nothing is left, and numbers the new prompts. */
wp_status wpi_run(wpi_battle_call *call, wp_error *error);
/* Builds the prompts that are open. Those that were answered within the call are never built. */
wp_status wpi_build_prompts(wpi_battle_call *call, wp_error *error);

#endif
