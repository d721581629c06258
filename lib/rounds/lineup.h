/* Before the first round, the sides take turns to position the units that have only an area. */
#ifndef WPI_ROUNDS_LINEUP_H
#define WPI_ROUNDS_LINEUP_H

#include "rounds/state.h"

static inline bool wpi_needs_position(const wpi_play *play, int32_t u) {
    const wpi_unit_state *unit = &play->state->units[u];
    return unit->status == WPI_PLACED && !unit->has_position && unit->area != WPI_NONE;
}

/* A step, which runs until all have one or are held for want of room. */
wpi_flow wpi_line_up(wpi_play *play);

extern const wpi_question wpi_take_position;

#endif
