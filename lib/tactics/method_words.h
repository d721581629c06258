/* What a battle says of the legions' orders. */
#ifndef WPI_TACTICS_METHOD_WORDS_H
#define WPI_TACTICS_METHOD_WORDS_H

#include "engine/question.h"
#include "tactics/plan.h"

extern const char wpi_about_legion[];
extern const wpi_wording wpi_choose_tactic_wording;

void wpi_warn_of_idle_unit(wpi_play *play, int32_t u);
void wpi_tell_order_sealed(wpi_play *play, int32_t side, int32_t order);
void wpi_tell_plan(wpi_play *play, const wpi_plan *plan);
void wpi_view_legion(const wpi_play *play, int32_t viewer, wp_data *object);

#endif
