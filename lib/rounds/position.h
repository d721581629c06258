/* What position does for a charge or a shot. The attacker need not yet stand where it is said to.
 */
#ifndef WPI_ROUNDS_POSITION_H
#define WPI_ROUNDS_POSITION_H

#include "melee/melee.h"
#include "rounds/state.h"

/* The charge as it would be measured, legal or not: all of a plan but its `contact`. */
wpi_charge_plan wpi_measure_charge(const wpi_play *play, const wpi_placement *charger,
                                   int32_t target);

wpi_charge wpi_charge_terms(const wpi_play *play, const wpi_charge_plan *plan);
wpi_attack wpi_shot_terms(const wpi_play *play, const wpi_placement *shooter, int32_t target);

/* For the odds: the same, wherever two units stand. They add nothing in a battle with no rounds. */
extern const wpi_position_rules wpi_rounds_position;

#endif
