/* Charging. */
#ifndef WPI_ROUNDS_CHARGE_H
#define WPI_ROUNDS_CHARGE_H

#include "rounds/position.h"
#include "rounds/targets.h"

wpi_fault wpi_why_not_charge(const wpi_play *play, int32_t u);
int32_t wpi_charge_reach(const wpi_play *play, int32_t u);

/* Whether a unit that is free to could charge from there. If so, it fills the plan. */
wpi_verdict wpi_judge_charge(const wpi_play *play, const wpi_placement *charger, int32_t target,
                             wpi_charge_plan *plan);

extern const wpi_aim wpi_charging;
extern const wpi_question wpi_pick_charge;

#endif
