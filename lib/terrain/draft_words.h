/* What is said of the `draft`. */
#ifndef WPI_TERRAIN_DRAFT_WORDS_H
#define WPI_TERRAIN_DRAFT_WORDS_H

#include "engine/question.h"

extern const char wpi_about_draft[], wpi_prize_of_rolling_first[], wpi_prize_of_placing_first[],
    wpi_prize_of_edge[];
extern const wpi_wording wpi_place_piece_wording, wpi_move_piece_wording, wpi_pick_edge_wording;
/* Their subjects are the sides of the die, nothing, and the piece. */
extern const wpi_purpose wpi_for_terrain, wpi_for_extra_piece, wpi_for_piece_test;

wp_status wpi_refuse_draft_without_hex(const wpi_play *play, wp_error *error);
wp_status wpi_refuse_large_draft(int32_t pieces, wp_error *error);

void wpi_tell_pieces_shared(wpi_play *play, int32_t first, const int32_t counts[2]);
void wpi_tell_extra_roll(wpi_play *play, int32_t side, int32_t face, bool extra);
void wpi_tell_piece_tested(wpi_play *play, int32_t side, int32_t face, int32_t piece, bool movable);
void wpi_tell_piece_left(wpi_play *play, int32_t side, int32_t piece);
void wpi_tell_edge_picked(wpi_play *play, int32_t side, int32_t choice);

void wpi_view_draft(const wpi_play *play, int32_t viewer, wp_data *object);

#endif
