/* Who has won. These rules are ours, and need no rounds: a host's own game can use them. */
#ifndef WPI_VICTORY_VICTORY_H
#define WPI_VICTORY_VICTORY_H

#include "engine/play.h"

/* What a side scores as things stand: by the scenario's victory, and from the host. */
int32_t wpi_score(const wpi_play *play, int32_t side);
/* The Unit Strength with which a unit holds ground: none if it is fleeing or off the table. */
int32_t wpi_holding_strength(const wpi_play *play, int32_t u);
/* The side that holds a marker, or WP_NOBODY. */
int32_t wpi_marker_holder(const wpi_play *play, int32_t marker);
/* Whether a side has lost so many of its companies that it loses, whatever the scores. */
bool wpi_is_broken(const wpi_play *play, int32_t side);

/* The result if the battle ended now. With `may_break`, a side that alone is broken loses. */
wpi_result wpi_result_now(const wpi_play *play, bool may_break);
/* Ends the battle with a result, and tells of it. From a step, return WPI_DONE. */
void wpi_declare_result(wpi_play *play, wpi_result result);

#endif
