/* The method `legion`, in a battle. */
#ifndef WPI_TACTICS_METHOD_H
#define WPI_TACTICS_METHOD_H

#include "engine/stage.h"
#include "tactics/resolve.h"

extern const wpi_method wpi_legion_method;
/* Its choices are the orders. */
extern const wpi_question wpi_choose_tactic;

typedef struct {
    int32_t orders[2];
    bool given[2];
    bool revealed; /* and so the fight has begun */
    wpi_fight fight;
} wpi_legion_state;

/* The stage's, so that it is there with no method too. */
static inline wpi_legion_state *wpi_legion_state_of(const wpi_play *play) {
    return wpi_stage_state(play, WPI_LEGIONS);
}

static inline wpi_fate *wpi_fate_of(const wpi_play *play, int32_t u) {
    return wpi_stage_unit(play, WPI_LEGIONS, u);
}

static inline wpi_opponents wpi_opponents_of(const wpi_play *play) {
    return (wpi_opponents){play->rules,
                           {wpi_army_of(play, 0), wpi_army_of(play, 1)},
                           {play->setup->names[0], play->setup->names[1]}};
}

/* A resolver that can be read, but has no dice. */
static inline wpi_resolver wpi_resolver_of(const wpi_play *play) {
    wpi_resolver resolver = {.rules = play->rules, .fight = &wpi_legion_state_of(play)->fight};
    WPI_EACH_SIDE (side) {
        int32_t first = play->table.units.first[side];
        resolver.legions[side] = wpi_legion_of(wpi_army_of(play, side), &play->state->units[first],
                                               wpi_fate_of(play, first));
    }
    return resolver;
}

#endif
