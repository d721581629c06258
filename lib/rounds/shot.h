/* Shooting. */
#ifndef WPI_ROUNDS_SHOT_H
#define WPI_ROUNDS_SHOT_H

#include "rounds/missiles.h"
#include "rounds/targets.h"

/* Whether a unit that has missiles can shoot after this kind of move. */
bool wpi_may_shoot_after(const wpi_play *play, int32_t u, wpi_move_kind kind);
wpi_fault wpi_why_not_shoot(const wpi_play *play, int32_t u);

/* Whether a unit that is free to could shoot from there. */
wpi_verdict wpi_judge_shot(const wpi_play *play, const wpi_placement *shooter, int32_t target);

extern const wpi_aim wpi_shooting;
extern const wpi_question wpi_pick_shot;

#endif
