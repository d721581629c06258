#include "players/terrain/terrain.h"

#include "players/appraisal.h"
#include "terrain/areas.h"
#include "terrain/bids.h"
#include "terrain/draft.h"
#include "terrain/markers.h"

/* Shooters want a hill, a clear view, and ground that slows the enemy. Horse want none of that. */
int32_t wpi_taste_for(const wpi_play *play, int32_t side, int32_t kind) {
    const wpi_kind *own = &play->rules->kinds[kind];
    int32_t shooters = play->setup->appraisal->sides[side].shooters;
    int32_t horse = play->setup->appraisal->sides[side].horse;
    int32_t sure_footed = play->setup->appraisal->sides[side].sure_footed;
    if (own->class_id == WPI_HILL)
        return shooters;
    int32_t view = own->hides ? -shooters : shooters;
    return view - horse + (own->class_id == WPI_BLOCKING ? 0 : sure_footed);
}

const wpi_advice wpi_terrain_advice[] = {
    {&wpi_place_piece, wpi_advise_piece},     {&wpi_move_piece, wpi_advise_piece},
    {&wpi_pick_edge, wpi_advise_edge},        {&wpi_choose_areas, wpi_advise_areas},
    {&wpi_place_marker, wpi_advise_marker},   {&wpi_bid_terrain, wpi_advise_bids},
    {&wpi_place_in_square, wpi_advise_piece}, {NULL, NULL}};
