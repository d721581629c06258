/* What never changes in a battle. Its copies share one. */
#ifndef WPI_ENGINE_SETUP_H
#define WPI_ENGINE_SETUP_H

#include "engine/state.h"

/* A stage as this battle has it, and where its engine's parts lie in the state's block. */
typedef struct {
    const wpi_stage *stage;
    const wpi_method *method; /* NULL for none */
    size_t own_at, method_at, units_at, unit_size;
} wpi_staging;

typedef struct {
    wpi_references references;
    wp_scenario *scenario;
    int32_t hex; /* or WPI_NONE */
    wpi_unit_list units;
    const char *names[2]; /* the armies', told apart if they are the same */
    wpi_staging stages[WPI_STAGES];
    int32_t stage_bits; /* the wp_stage values that this battle has */
    size_t table_at, state_size;
    /* What the computer's players work out once about the armies, in the arena. */
    const struct wpi_appraisal *appraisal;
    wpi_arena arena;
} wpi_setup;

/* Copies and checks a scenario, and finds its methods in these stages. */
wp_status wpi_setup_new(const wp_scenario *scenario, const wpi_stage *const stages[WPI_STAGES],
                        wpi_setup **setup, wp_error *error);
void wpi_setup_release(wpi_setup *setup);

#endif
