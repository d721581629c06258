/* Putting units on the table, and taking them off it. */
#ifndef WPI_ENGINE_UNITS_H
#define WPI_ENGINE_UNITS_H

#include "engine/question.h"

static inline bool wpi_is_waiting(const wpi_play *play, int32_t u) {
    return play->state->units[u].status == WPI_WAITING;
}

static inline bool wpi_has_waiting(const wpi_play *play, int32_t side) {
    return play->state->sides[side].counts[WPI_WAITING] > 0;
}

/* A unit's footprint, where it now stands. */
static inline const wpi_box *wpi_unit_box(const wpi_play *play, int32_t u) {
    return &play->table.positions[u].box;
}

/* The usual terms: in a zone, facing the enemy, clear of units and of blocking pieces. */
wpi_placing wpi_placing_in(const wpi_play *play, int32_t side, wpi_zone zone);
/* The same, anywhere on the table. */
wpi_placing wpi_placing_anywhere(const wpi_play *play, int32_t side);
wpi_placing wpi_placing_anywhere_or_pass(const wpi_play *play, int32_t side);

/* The companies that a unit has left. */
static inline int32_t wpi_companies_left(const wpi_play *play, int32_t u) {
    const wpi_unit_state *unit = &play->state->units[u];
    return unit->status == WPI_DESTROYED ? 0 : unit->companies;
}

void wpi_set_status(wpi_play *play, int32_t u, wpi_unit_status status);
/* Deploys or moves a unit, and tells nobody. */
void wpi_put_unit(wpi_play *play, int32_t u, int32_t x, int32_t y, int32_t facing);
/* Takes a unit off the table for good, and lets each engine hear of it. It tells nobody. */
void wpi_destroy_unit(wpi_play *play, int32_t u);

/* Each deploys or moves a unit, and tells of it. */
void wpi_place_at(wpi_play *play, int32_t u, int32_t x, int32_t y, int32_t facing);
/* With no position; `area` may be WPI_NONE. */
void wpi_place_in_area(wpi_play *play, int32_t u, int32_t area);
/* As a placeholder, with this place in the queue at its edge. `x` may be WPI_NONE. */
void wpi_place_on_edge(wpi_play *play, int32_t u, int32_t x, int32_t queue);
/* The `apply` of a question that places a unit: at a position, in no area, or held back. */
void wpi_place_unit(wpi_play *play, const wpi_action *action);

#endif
