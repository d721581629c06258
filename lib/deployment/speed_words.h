/* What is said of a deployment by `speed`. */
#ifndef WPI_DEPLOYMENT_SPEED_WORDS_H
#define WPI_DEPLOYMENT_SPEED_WORDS_H

#include "deployment/speed.h"

extern const char wpi_about_speed[], wpi_prize_of_acting_faster[], wpi_prize_of_placing_order[],
    wpi_prize_of_playing_first[];
extern const wpi_wording wpi_sort_forces_wording, wpi_outflank_wording, wpi_place_baggage_wording,
    wpi_place_advance_wording, wpi_pick_first_move_wording, wpi_move_unit_wording,
    wpi_place_main_wording;
/* Its subject is a wpi_order_dice. */
extern const wpi_purpose wpi_for_order_of_placing;

/* WP_OK for WPI_MAY_JOIN. `leader` is read only for WPI_LEADER_ELSEWHERE. */
wp_status wpi_refuse_force(const wpi_play *play, wpi_force_fault fault, int32_t u, int32_t leader,
                           wp_error *error);
/* Puts an error under an item of `sort_forces` or `outflank`. */
wp_status wpi_under_force_item(const wpi_play *play, int32_t side, int32_t item, wp_status status,
                               wp_error *error);
wp_status wpi_refuse_early_entry(const wpi_play *play, int32_t leader, int32_t edge,
                                 wp_error *error);
wp_status wpi_refuse_zone(const wpi_play *play, int32_t side, bool on_enemy_edge, wp_error *error);
wp_status wpi_refuse_segment_length(const wpi_play *play, wp_error *error);
/* The scouting move's rules, for a prompt's item. */
wp_status wpi_check_scouting_move_in_view(const wpi_play *play, const wp_data *prompt,
                                          const wp_data *item, const wpi_action *action,
                                          wp_error *error);

/* Each of these two tells that side its plans as well. */
void wpi_tell_forces_sorted(wpi_play *play, int32_t side);
void wpi_tell_outflanking(wpi_play *play, int32_t side);
void wpi_tell_speed_called(wpi_play *play, int32_t side);
void wpi_tell_first_move(wpi_play *play, int32_t side);
void wpi_tell_moves_ended(wpi_play *play, int32_t side);
void wpi_tell_order_dice(wpi_play *play, int32_t side, const wpi_order_dice *dice);
void wpi_tell_first_turn(wpi_play *play, int32_t side);

/* "segment 2 of its own edge". */
wpi_phrase wpi_entry_phrase(const wpi_entry_plan *entry);
/* "edge" and "segment". */
void wpi_put_entry_place(wp_data *object, const wpi_entry_plan *entry);

void wpi_view_speed(const wpi_play *play, int32_t viewer, wp_data *object);
void wpi_view_force(const wpi_play *play, int32_t viewer, int32_t u, wp_data *object);

#endif
