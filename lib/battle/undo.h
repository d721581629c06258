/* Taking moves back, and giving up. The record only grows: an undo is one more step in it. */
#ifndef WPI_BATTLE_UNDO_H
#define WPI_BATTLE_UNDO_H

#include "battle/call.h"

enum { WPI_UNDO_MODES = 3 };
extern const char *const wpi_undo_mode_names[WPI_UNDO_MODES];

wp_status wpi_verb_undo(wpi_play *play, const wp_data *step, wp_error *error);
wp_status wpi_verb_force_undo(wpi_play *play, const wp_data *step, wp_error *error);
wp_status wpi_verb_concede(wpi_play *play, const wp_data *step, wp_error *error);

#endif
