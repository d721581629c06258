/* Which edge, or which zone, to take. */
#include "players/terrain/terrain.h"
#include "terrain/draft.h"

/* A hill to stand on is worth having, and anything to march through or round is not. What lies out
 * on a flank counts for less. */
static int32_t worth_of(const wpi_play *play, int32_t side, const wpi_piece *piece) {
    static const int32_t to_any_army[WPI_CLASSES] = {
        [WPI_BLOCKING] = -100, [WPI_DIFFICULT] = -60, [WPI_HILL] = 200, [WPI_OBSTACLE] = -20};
    int32_t worth = to_any_army[play->rules->kinds[piece->kind].class_id] +
                    wpi_taste_for(play, side, piece->kind);
    return wpi_is_on_a_flank(play->table.layout, wpi_centre(&piece->box)) ? worth / 3 : worth;
}

void wpi_advise_edge(wpi_thinker *thinker, wpi_action *action) {
    const wpi_play *play = thinker->play;
    const wpi_layout *layout = play->table.layout;
    int32_t south_by = 0;
    for (int32_t i = 0; i < layout->piece_count; i++) {
        const wpi_piece *piece = &layout->pieces[i];
        if (piece->status != WPI_ON_TABLE || !piece->has_position)
            continue;
        /* The enemy gets the other half. */
        int32_t worth = worth_of(play, 0, piece) + worth_of(play, 1, piece);
        south_by +=
            wpi_nearer_by(layout, layout->south, wpi_centre(&piece->box)) > 0 ? worth : -worth;
    }
    bool south = south_by == 0 ? thinker->side == layout->south : south_by > 0;
    action->choice = south ? WPI_TAKE_SOUTH : WPI_TAKE_NORTH;
    WPI_BECAUSE(
        thinker, "%s",
        south_by == 0
            ? "Neither side of the table has the better ground."
            : "That side of the table has the better hills, or less in the way of these armies.");
}
