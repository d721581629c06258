/* Deployment in `secret`. */
#ifndef WPI_DEPLOYMENT_SECRET_H
#define WPI_DEPLOYMENT_SECRET_H

#include "deployment/unit_plan.h"

extern const wpi_method wpi_secret_method;
/* Their items are units, and their choices WPI_LEFT to WPI_RESERVE. */
extern const wpi_question wpi_ask_post_units, wpi_ask_adjust_units;

typedef enum {
    WPI_NOT_OUTSCOUTING,
    WPI_BY_AMBUSH,
    WPI_BY_CAVALRY,
    WPI_BY_MAGICAL_SIGHT,
    WPI_BY_FACTOR
} wpi_outscouting;

/* All of it is public. */
typedef struct {
    bool rolled;
    bool outscouts[2];
    int32_t scores[2], totals[2];
    int32_t winner, margin, moves;
} wpi_secret_state;

static inline wpi_secret_state *wpi_secret_state_of(const wpi_play *play) {
    return wpi_method_state(play, WPI_DEPLOYMENT);
}

/* The area that a unit is in, secretly or not; or WPI_NONE. */
static inline int32_t wpi_planned_area(const wpi_play *play, int32_t u) {
    return wpi_is_secret(play, u) ? wpi_plan_for(play, u)->area : play->state->units[u].area;
}

#endif
