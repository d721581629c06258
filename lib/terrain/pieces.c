#include "terrain/pieces.h"

#include "engine/units.h"
#include "terrain/piece_words.h"

int32_t wpi_next_in_hand(const wpi_play *play, int32_t side, int32_t after) {
    const wpi_layout *layout = play->table.layout;
    for (int32_t i = wpi_max(after + 1 - WPI_FIRST_PIECE, 0); i < layout->piece_count; i++) {
        if (layout->pieces[i].owner == side && layout->pieces[i].status == WPI_IN_HAND)
            return WPI_FIRST_PIECE + i;
    }
    return WPI_NONE;
}

wpi_placing wpi_piece_placing(const wpi_play *play, int32_t side) {
    wpi_placing terms = wpi_placing_anywhere(play, side);
    terms.facing = 0;
    terms.avoid = WPI_AVOID_PIECES;
    return terms;
}

void wpi_lay_piece(wpi_play *play, const wpi_action *action) {
    int32_t index = action->item - WPI_FIRST_PIECE;
    const wpi_piece *piece = &play->table.layout->pieces[index];
    if (action->form == WPI_SAYS_WITHHOLD) {
        wpi_table_remove_piece(&play->table, index);
        WPI_TELL(wpi_tell_piece_discarded, play, action->side, index);
        return;
    }
    bool moved = piece->status == WPI_ON_TABLE;
    wpi_box box = {action->x, action->y, piece->box.width, piece->box.depth, action->facing};
    wpi_table_put_piece(&play->table, index, action->form == WPI_SAYS_PLACE ? &box : NULL);
    WPI_TELL(wpi_tell_piece_laid, play, action->side, index, moved);
}
