/* Laying pieces of terrain, for any method that does. */
#ifndef WPI_TERRAIN_PIECES_H
#define WPI_TERRAIN_PIECES_H

#include "engine/stage.h"

/* A `next_item`: the pieces in a side's hand, as things. */
int32_t wpi_next_in_hand(const wpi_play *play, int32_t side, int32_t after);
/* A `placing`: wholly on the table, and on no other piece. */
wpi_placing wpi_piece_placing(const wpi_play *play, int32_t side);
/* An `apply`: places, moves or discards a piece, and tells of it. */
void wpi_lay_piece(wpi_play *play, const wpi_action *action);

static inline bool wpi_holds_piece(const wpi_play *play, int32_t side) {
    return wpi_next_in_hand(play, side, WPI_NONE) != WPI_NONE;
}

#endif
