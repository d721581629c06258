/* What is said of terrain by `bids`. */
#ifndef WPI_TERRAIN_BIDS_WORDS_H
#define WPI_TERRAIN_BIDS_WORDS_H

#include "engine/question.h"

extern const char wpi_about_bids[], wpi_prize_of_first_piece[];
extern const wpi_wording wpi_bid_terrain_wording, wpi_place_in_square_wording;
/* Their subjects are the pieces for a low, a middling and a high face, and the wpi_scenery rows. */
extern const wpi_purpose wpi_for_square, wpi_for_scenery;

wp_status wpi_refuse_large_table(const wpi_play *play, int64_t pieces, wp_error *error);

void wpi_tell_bids_sealed(wpi_play *play, int32_t side);
void wpi_tell_bids_revealed(wpi_play *play, int32_t side);
void wpi_tell_square_rolled(wpi_play *play, int32_t side, int32_t face);

void wpi_view_bids(const wpi_play *play, int32_t viewer, wp_data *object);

#endif
