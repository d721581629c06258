/* Placing the markers that a battle is fought for. */
#ifndef WPI_TERRAIN_MARKERS_H
#define WPI_TERRAIN_MARKERS_H

#include "terrain/terrain.h"

extern const wpi_question wpi_place_marker;

/* The stage's own state. */
typedef struct {
    bool begun;
    int32_t next; /* the side whose turn it is */
} wpi_markers_state;

static inline bool wpi_needs_markers(const wp_scenario *scenario) {
    return scenario->victory == WPI_HOLD_MARKERS && scenario->positions;
}

/* The part of the table that is far enough from its edges. */
wpi_rect wpi_marker_ground(const wpi_play *play);
/* Whether a point of that ground is far enough from the markers and the blocking pieces. */
bool wpi_marker_fits(const wpi_play *play, wpi_point at);
/* Finds the first such point on the table's grid, if there is one. */
bool wpi_find_marker_room(const wpi_play *play, wpi_point *at);

#endif
