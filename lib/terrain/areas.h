/* Terrain by `areas` (Age of Magic). */
#ifndef WPI_TERRAIN_AREAS_H
#define WPI_TERRAIN_AREAS_H

#include "engine/stage.h"

extern const wpi_method wpi_areas_method;
/* Its items are the areas. Its choices are open ground, and then each kind of the rule set. */
extern const wpi_question wpi_choose_areas;

typedef struct {
    bool chosen;
    int32_t chooser;
} wpi_areas_state;

static inline int32_t wpi_kind_chosen(int32_t choice) {
    return choice == 0 ? WPI_OPEN : choice - 1;
}

static inline bool wpi_area_is_fixed(const wpi_play *play, int32_t area) {
    return play->table.layout->areas[area].kind != WPI_NO_KIND;
}

/* How many more areas may take a kind, once the fixed ones are counted. */
int32_t wpi_areas_left(const wpi_play *play, int32_t kind);

#endif
