/* Where to put a marker: between the armies, so that it is fair whichever edge one gets. */
#include "terrain/markers.h"

#include <stdlib.h>

#include "players/terrain/terrain.h"

enum { CANDIDATES = 96 };

void wpi_advise_marker(wpi_thinker *thinker, wpi_action *action) {
    const wpi_play *play = thinker->play;
    wpi_rect ground = wpi_marker_ground(play);
    uint32_t start = (uint32_t)wpi_chance(thinker, WPI_SPOTS);
    wpi_point best = {0, 0};
    int64_t least = INT64_MAX;
    for (uint32_t i = 0; i < CANDIDATES; i++) {
        wpi_point at = wpi_spot_in(&ground, start + i);
        at = (wpi_point){wpi_clamp(at.x, ground.west, ground.east),
                         wpi_clamp(at.y, ground.south, ground.north)};
        int64_t lean = llabs(wpi_nearer_by(play->table.layout, thinker->side, at));
        if (lean < least && wpi_marker_fits(play, at)) {
            least = lean;
            best = at;
        }
    }
    if (least == INT64_MAX)
        wpi_find_marker_room(play, &best);
    wpi_place_item(action, thinker->question->next_item(play, thinker->side, WPI_NONE),
                   &(wpi_box){best.x, best.y, 0, 0, 0});
    WPI_BECAUSE(thinker, "It looks for room as evenly between the two armies as it can.");
}
