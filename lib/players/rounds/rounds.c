#include "players/rounds/rounds.h"

#include "rounds/charge.h"
#include "rounds/lineup.h"
#include "rounds/move.h"
#include "rounds/shot.h"

/* As far forward as there is room, from the middle of the zone outwards. */
static void advise_position(wpi_thinker *thinker, wpi_action *action) {
    enum { STEP = WPI_INCH };
    const wpi_play *play = thinker->play;
    wpi_placing terms = thinker->question->placing(play, thinker->side);
    const wpi_rect *zone = &terms.zone.bounds;
    wpi_placement unit = wpi_standing(&play->table, wpi_rounds_of(play)->position.unit);
    unit.box = (wpi_box){0, 0, unit.box.width, unit.box.depth, terms.facing};
    int32_t half = wpi_box_bounds(&unit.box).north;
    bool south = zone->north <= play->table.layout->depth / 2;
    unit.box.y = south ? zone->north - half : zone->south + half;

    bool found = false;
    for (int32_t i = 0; !found && i * STEP <= zone->east - zone->west; i++) {
        unit.box.x = (zone->west + zone->east) / 2 + (i + 1) / 2 * (i % 2 ? STEP : -STEP);
        found = wpi_fits(&play->table, &terms, &unit);
    }
    found = found || wpi_find_room(&play->table, &terms, &unit, NULL);
    wpi_place_item(action, unit.thing, &unit.box);
    if (!found)
        action->form = WPI_SAYS_WITHHOLD;
    WPI_BECAUSE(thinker, "%s",
                found ? "It is as far forward as there is room." : "There is no room.");
}

const wpi_advice wpi_rounds_advice[] = {{&wpi_move_unit, wpi_advise_move},
                                        {&wpi_pick_charge, wpi_advise_charge},
                                        {&wpi_pick_shot, wpi_advise_shot},
                                        {&wpi_take_position, advise_position},
                                        {NULL, NULL}};
