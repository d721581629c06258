/* Deployment by `quota`. */
#ifndef WPI_DEPLOYMENT_QUOTA_H
#define WPI_DEPLOYMENT_QUOTA_H

#include "engine/stage.h"

extern const wpi_method wpi_quota_method;
extern const wpi_question wpi_ask_place_unit;

typedef struct {
    bool begun;
    int32_t quota[2];
    /* What each side has yet to show before they take turns. They can fall below 0. */
    int32_t strength_owed[2], units_owed[2];
    int32_t next; /* the side whose turn it is */
} wpi_quota_state;

static inline wpi_quota_state *wpi_quota_state_of(const wpi_play *play) {
    return wpi_method_state(play, WPI_DEPLOYMENT);
}

/* How much Unit Strength an army that is outscouted at a grade deploys first. */
int32_t wpi_quota(const wp_rules *rules, const wp_army *army, int32_t grade);

#endif
