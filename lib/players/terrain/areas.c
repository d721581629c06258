/* Which ground to name in each area. */
#include "terrain/areas.h"

#include <string.h>

#include "players/terrain/terrain.h"

/* Between kinds of one class: 2 for one that this hex has, and 1 for the class's namesake. */
static int32_t likelihood(const wpi_play *play, int32_t kind) {
    const wpi_kind *own = &play->rules->kinds[kind];
    const wpi_hex *hex =
        play->setup->hex == WPI_NONE ? NULL : &play->rules->hexes[play->setup->hex];
    bool local = hex && memchr(hex->entries, kind, (size_t)hex->entry_count);
    return 2 * local + (strcmp(own->name.text, wpi_class_names[own->class_id]) == 0);
}

/* The high ground for oneself, and the enemy in the open below it. */
static int32_t worth(const wpi_play *play, int32_t kind, bool own) {
    static const int32_t to_hold[WPI_CLASSES] = {
        [WPI_HILL] = 5, [WPI_OBSTACLE] = 4, [WPI_DIFFICULT] = 2, [WPI_BLOCKING] = 1};
    static const int32_t to_face[WPI_CLASSES] = {
        [WPI_DIFFICULT] = 4, [WPI_BLOCKING] = 3, [WPI_OBSTACLE] = 2, [WPI_HILL] = 1};
    if (kind == WPI_OPEN)
        return 4 * (own ? 3 : 5);
    int32_t class_id = play->rules->kinds[kind].class_id;
    return 4 * (own ? to_hold : to_face)[class_id] + likelihood(play, kind);
}

/* Gives a side's areas the best kinds that are left, the most important area first. */
static void fill_side(const wpi_thinker *thinker, int32_t side, int32_t *left, wpi_action *action) {
    static const int32_t by_importance[WPI_SIDE_AREAS] = {WPI_CENTRE, WPI_RIGHT, WPI_LEFT,
                                                          WPI_RESERVE};
    const wpi_play *play = thinker->play;
    int32_t worths[WPI_MAX_KINDS + 1] = {0};
    for (int32_t choice = 0; choice <= play->rules->kind_count; choice++)
        worths[choice] = worth(play, wpi_kind_chosen(choice), side == thinker->side);

    for (int32_t i = 0; i < WPI_SIDE_AREAS; i++) {
        int32_t area = side * WPI_SIDE_AREAS + by_importance[i];
        if (wpi_area_is_fixed(play, area))
            continue;
        int32_t best = 0;
        for (int32_t choice = 0; choice <= play->rules->kind_count; choice++) {
            if (left[choice] > 0 && (left[best] == 0 || worths[choice] > worths[best]))
                best = choice;
        }
        left[best]--;
        action->values[area] = best;
    }
}

void wpi_advise_areas(wpi_thinker *thinker, wpi_action *action) {
    int32_t left[WPI_MAX_KINDS + 1] = {0};
    for (int32_t choice = 0; choice <= thinker->play->rules->kind_count; choice++)
        left[choice] = wpi_areas_left(thinker->play, wpi_kind_chosen(choice));
    fill_side(thinker, thinker->side, left, action);
    fill_side(thinker, wpi_enemy(thinker->side), left, action);
    WPI_BECAUSE(thinker, "It takes the high ground and leaves the enemy in the open, as far as the "
                         "referee's limits allow.");
}
