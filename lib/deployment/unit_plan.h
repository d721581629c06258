/* What the deployment keeps for each unit: its side's plan for it. */
#ifndef WPI_DEPLOYMENT_UNIT_PLAN_H
#define WPI_DEPLOYMENT_UNIT_PLAN_H

#include "engine/stage.h"
#include "engine/units.h"

typedef enum { WPI_NO_FORCE, WPI_MAIN_BODY, WPI_ADVANCE_FORCE, WPI_TRAILING_FORCE } wpi_force;

typedef enum { WPI_OWN_EDGE, WPI_WEST_EDGE, WPI_EAST_EDGE, WPI_ENEMY_EDGE, WPI_EDGES } wpi_edge;

/* When and where a trailing force comes on. */
typedef struct {
    int32_t turn;
    int32_t edge, segment; /* a wpi_edge, and a part of it from 1 */
} wpi_entry_plan;

typedef struct {
    bool secret; /* ask wpi_is_secret() */

    /* Under `secret`. */
    bool has_area;
    int32_t area;

    /* Under `speed`. */
    int32_t force;        /* wpi_force */
    int32_t leader;       /* ask wpi_force_leader() */
    wpi_entry_plan entry; /* of the force that it leads */
    int32_t beaten;       /* how many of its equals have beaten its dice for the order of placing */
} wpi_unit_plan;

static inline wpi_unit_plan *wpi_plan_for(const wpi_play *play, int32_t u) {
    return wpi_stage_unit(play, WPI_DEPLOYMENT, u);
}

/* Whether a unit's plan is hidden from the enemy. Once anyone deploys it, it is not. */
static inline bool wpi_is_secret(const wpi_play *play, int32_t u) {
    const wpi_unit_state *unit = &play->state->units[u];
    return wpi_plan_for(play, u)->secret && unit->sequence == 0 && unit->status != WPI_HELD;
}

/* The leader of a unit's trailing force, or WPI_NONE. */
static inline int32_t wpi_force_leader(const wpi_play *play, int32_t u) {
    const wpi_unit_plan *plan = wpi_plan_for(play, u);
    return plan->force == WPI_TRAILING_FORCE ? plan->leader : WPI_NONE;
}

static inline bool wpi_leads_force(const wpi_play *play, int32_t u) {
    return wpi_force_leader(play, u) == u;
}

/* For `next_item`: a side's units that are still to be deployed. */
static inline int32_t wpi_next_waiting(const wpi_play *play, int32_t side, int32_t after) {
    return wpi_next_unit(play, side, after, wpi_is_waiting);
}

#endif
