/* The table of stages, and sets of them as wp_stage values. */
#ifndef WPI_BATTLE_STAGES_H
#define WPI_BATTLE_STAGES_H

#include "engine/stage.h"

extern const wpi_stage *const wpi_stages[WPI_STAGES];

/* Checks and copies a scenario, and finds its methods. */
wp_status wpi_battle_setup(const wp_scenario *scenario, wpi_setup **setup, wp_error *error);

/* The question with a name, or NULL. */
const wpi_question *wpi_question_named(const char *name);

/* A list of the names of some wp_stage values, both ways. */
void wpi_put_stages(wp_data *parent, const char *key, int32_t stages);
wp_status wpi_expect_stages(const wp_data *step, int32_t *stages, wp_error *error);

#endif
