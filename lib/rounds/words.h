/* The sentences, prompts and views of the stage `rounds`. docs/rounds.md has their fields. */
#ifndef WPI_ROUNDS_WORDS_H
#define WPI_ROUNDS_WORDS_H

#include "rounds/move.h"

/* --- Events: event_words.c --- */

extern const char wpi_about_table[], wpi_prize_of_first_turn[];
extern const char *const wpi_turn_phase_names[WPI_PHASES];
extern const char *const wpi_move_kind_names[WPI_MOVE_KINDS];

/* "x", "y" and "facing". */
void wpi_put_pose(wp_data *object, const wpi_pose *pose);
/* "unit", "kind", "from", "to" and "enemy". */
void wpi_put_track(const wpi_play *play, int32_t u, const wpi_track *track, wp_data *object);

/* Whose rules these are, and the warnings. */
void wpi_tell_introduction(wpi_play *play);
void wpi_tell_round(wpi_play *play, int32_t round);
void wpi_tell_round_ended(wpi_play *play, int32_t round);
void wpi_tell_pass(wpi_play *play, int32_t side);
void wpi_tell_move(wpi_play *play, int32_t u, const wpi_track *track);
void wpi_tell_caught(wpi_play *play, const wpi_charge_plan *plan);
void wpi_tell_lost(wpi_play *play, int32_t u, const wpi_track *track);

/* --- Prompts: prompt_words.c --- */

extern const wpi_wording wpi_position_wording, wpi_charge_wording, wpi_move_wording,
    wpi_shot_wording;

/* The pair, or WPI_NO_PAIR, that an id means in a phase; or WPI_NONE. */
int32_t wpi_pair_with_id(const wpi_play *play, int32_t side, wpi_phase phase, const char *id);
/* From a view's prompt and its item for a thing, none of which is trusted. */
wp_status wpi_mover_from_data(const wp_table *table, const wp_data *prompt, const wp_data *item,
                              int32_t thing, wpi_mover *mover, wp_error *error);

/* --- Refusals: refusal_words.c --- */

wp_status wpi_refuse_rounds_without_positions(wp_error *error);
wp_status wpi_refuse_rounds_with_tactics(wp_error *error);
/* Why a unit of the side's own is not free to move. For any other thing it gives WP_OK. */
wp_status wpi_refuse_mover(const wpi_play *play, int32_t side, int32_t thing, wp_error *error);
/* Each fills the play's `refusal`. The first reads nothing else but its table. */
wp_status wpi_refuse_move(const wpi_play *play, const wpi_mover *mover, const wpi_pose *to,
                          wpi_move_kind kind, const wpi_verdict *verdict, wp_error *error);
wp_status wpi_refuse_pair(const wpi_play *play, int32_t pair, const wpi_verdict *verdict,
                          wp_error *error);

/* --- Views: view.c --- */

void wpi_view_rounds(const wpi_play *play, int32_t viewer, wp_data *object);
void wpi_view_unit_in_rounds(const wpi_play *play, int32_t viewer, int32_t u, wp_data *object);

#endif
