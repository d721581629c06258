/* A small battle at rest, for a host's own rules to be played on. */
#ifndef TESTS_HOST_SKIRMISH_H
#define TESTS_HOST_SKIRMISH_H

#include <stdio.h>

#include "support/game.h"

/* Each side has a unit of 6 companies and Unit Strength 3, and one of 4 and 1. They are 4 inches by
 * 2, and stand at x 20 and 50, and y 10 or 38. */
static inline wp_battle *skirmish(const char *options, wp_dice *dice) {
    static const char *const units[] = {
        "Spears; width=4; depth=2; soldiers=30; strength=3; movement=5; traits=stout; "
        "melee.companies=6; melee.hand=3; melee.defence=5; melee.command=2; extra.pay=12",
        "Slings; width=4; depth=2; soldiers=10; strength=1; melee.companies=4; melee.hand=1; "
        "melee.defence=4; melee.command=2"};
    char all[256];
    snprintf(all, sizeof all, "preset=ages-of-conflict%s%s", options[0] ? "; " : "", options);
    wp_battle *battle =
        battle_of(scenario_of(army_of("South; extra.oath=east", units[0], units[1], NULL),
                              army_of("North", units[0], units[1], NULL), all),
                  dice);
    OK(wp_battle_place(battle, "A1", 20, 10, 0, &error));
    OK(wp_battle_place(battle, "A2", 50, 10, 0, &error));
    OK(wp_battle_place(battle, "B1", 20, 38, 180, &error));
    OK(wp_battle_place(battle, "B2", 50, 38, 180, &error));
    return battle;
}

/* That the node at a path of a view is this compact JSON, or with NULL is absent. */
static inline void expect_in_view(const wp_battle *battle, int32_t viewer, const char *path,
                                  const char *expected) {
    wp_data *view = view_of(battle, viewer);
    const wp_data *node = wp_data_get(view, path);
    char *json = node ? json_of(node) : NULL;
    ck_assert_pstr_eq(json, expected);
    wp_text_free(json);
    wp_data_free(view);
}

/* That its record gives everyone the same battle. It frees the battle. */
static inline void expect_it_replays(wp_battle *battle) {
    char *record = record_of(battle);
    wp_battle *loaded = NULL;
    if (wp_has_feature("json")) {
        OK(wp_battle_load(record, strlen(record), NULL, &loaded, &error));
        for (int32_t viewer = 0; viewer <= WP_REFEREE; viewer++)
            expect_same(battle, loaded, viewer);
    }
    wp_battle_free(loaded);
    wp_text_free(record);
    wp_battle_free(battle);
}

#endif
