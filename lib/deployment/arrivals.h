/* The arrival of trailing forces, and the segments of the edges by which they come. */
#ifndef WPI_DEPLOYMENT_ARRIVALS_H
#define WPI_DEPLOYMENT_ARRIVALS_H

#include "deployment/unit_plan.h"

/* Announces the scenario's turns. */
extern const wpi_method wpi_listed_turns;
extern const wpi_question wpi_ask_place_arrival;

typedef struct {
    int32_t side;   /* whose turn it is */
    int32_t leader; /* of the force that is being placed */
    int32_t tested; /* its forces led by units before this one have had their test */
} wpi_arrivals_state;

static inline wpi_arrivals_state *wpi_arrivals_state_of(const wpi_play *play) {
    return wpi_stage_state(play, WPI_ARRIVALS);
}

/* Each `edge` is a wpi_edge. */
int32_t wpi_segment_count(const wpi_play *play, int32_t edge);
/* Straight into the table. */
int32_t wpi_facing_from_edge(const wpi_play *play, int32_t side, int32_t edge);

static inline int32_t wpi_middle_segment(const wpi_play *play, int32_t edge) {
    return (wpi_segment_count(play, edge) + 1) / 2;
}

#endif
