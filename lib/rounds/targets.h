/* What charging and shooting share: finding the enemies near a unit, and a pick of a pair. */
#ifndef WPI_ROUNDS_TARGETS_H
#define WPI_ROUNDS_TARGETS_H

#include "rounds/state.h"
#include "rounds/verdict.h"

/* A walk, by number, over the enemies that are in front of a unit and within a distance of it. */
typedef struct {
    const wpi_placement *unit;
    int32_t reach;
    wpi_nearby nearby;
} wpi_targets;

wpi_targets wpi_targets_of(const wp_table *table, const wpi_placement *unit, int32_t reach);
/* The next with a number above `after`, or WPI_NONE. */
int32_t wpi_next_target(wpi_targets *targets, int32_t after);

/* Charging, or shooting. */
typedef struct {
    wpi_fault (*why_unable)(const wpi_play *play, int32_t u);
    int32_t (*reach)(const wpi_play *play, int32_t u);
    wpi_verdict (*judge)(const wpi_play *play, int32_t u, int32_t target);
} wpi_aim;

/* A choice is a unit and its target, and after them all comes the pass. */
enum { WPI_NO_PAIR = WPI_FIRST_PIECE * WPI_FIRST_PIECE };

static inline int32_t wpi_pair(int32_t u, int32_t target) {
    return u * WPI_FIRST_PIECE + target;
}

static inline int32_t wpi_pair_unit(int32_t pair) {
    return pair / WPI_FIRST_PIECE;
}

static inline int32_t wpi_pair_target(int32_t pair) {
    return pair % WPI_FIRST_PIECE;
}

/* Whether the side whose turn it is has a legal pair. When a phase begins, and after the host has
 * stepped in, it notes which units are `near_target`. Until then only those are looked at. */
bool wpi_find_able_pair(wpi_play *play, const wpi_aim *aim);
/* Brings that up to date for an enemy that has moved. */
void wpi_target_has_moved(wpi_play *play, const wpi_aim *aim, int32_t target);

/* The parts of a question. It lists the pairs that are in front and near, legal or not. */
int32_t wpi_next_pair(const wpi_play *play, const wpi_aim *aim, int32_t side, int32_t after);
wp_status wpi_check_pair_of(const wpi_play *play, const wpi_aim *aim, int32_t pair,
                            wp_error *error);
/* Notes the answer. False if it is the pass. */
bool wpi_take_pair(wpi_play *play, const wpi_action *action);

#endif
