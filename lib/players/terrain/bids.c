/* What to bid for each square. The bids are mixed, so that an enemy cannot learn them. */
#include "terrain/bids.h"

#include "players/appraisal.h"
#include "players/terrain/terrain.h"

void wpi_advise_bids(wpi_thinker *thinker, wpi_action *action) {
    const wpi_play *play = thinker->play;
    int32_t most = play->rules->bids.most;
    bool mounted = play->setup->appraisal->sides[thinker->side].horse > 50;
    int32_t least = mounted ? 0 : most / 4;
    int32_t spread = (most + 1) / 2;
    for (int32_t square = 0; square < wpi_square_count(play); square++)
        action->values[square] = least + wpi_chance(thinker, spread + 1);
    WPI_BECAUSE(thinker, "%s, so it bids %d to %d for each square, at random.",
                mounted ? "A mounted army wants open ground" : "An army on foot wants some cover",
                (int)least, (int)(least + spread));
}
