/* Small battles that are laid out by hand, on a table of 72 by 48 inches. */
#ifndef TESTS_ROUNDS_SCENE_H
#define TESTS_ROUNDS_SCENE_H

#include <stdio.h>

#include "support/game.h"

/* A block of 4 by 2 inches with a Movement of 5. Later keys replace these. */
#define FOOT                                                                                       \
    "Foot; width=4; depth=2; movement=5; melee.companies=6; melee.frontage=3; melee.hand=2; "      \
    "melee.defence=6; melee.command=2; melee.missile=0; melee.presence=0"
#define BOWS FOOT "; melee.missile=2"

/* Every die shows this, but that side 0 wins the first roll-off. With 10 nobody is ever hurt. */
static int32_t every_face;
static int dice_thrown;

static inline int32_t loaded_die(void *context, int32_t sides) {
    (void)context;
    if (dice_thrown++ < 2)
        return 3 - dice_thrown;
    return every_face < sides ? every_face : sides;
}

/* `layout` lists units as "A1 x y facing" and pieces as "wood x y width depth", between commas. */
static inline wp_battle *scene_with(wp_army *a, wp_army *b, const char *layout,
                                    const char *options) {
    char all[512];
    snprintf(all, sizeof all,
             "methods.scouting=none; methods.terrain=none; "
             "methods.deployment=none; methods.rounds=table%s%s",
             *options ? "; " : "", options);
    wp_scenario *scenario = scenario_of(a, b, all);
    wp_field *field = NULL;
    wp_dice *dice = NULL;
    wp_battle *battle = NULL;
    OK(wp_field_new(72, 48, &field, &error));
    for (int pass = 0; pass < 2; pass++) {
        for (const char *rest = layout; *rest;) {
            char name[32];
            char numbers[96];
            double n[4];
            take_part(&rest, " ", name, sizeof name);
            take_part(&rest, ",", numbers, sizeof numbers);
            char *at = numbers;
            for (size_t i = 0; i < COUNT(n); i++)
                n[i] = strtod(at, &at);
            if (pass == 0 && name[0] >= 'a')
                OK(wp_field_add_piece(field, name, n[0], n[1], n[2], n[3], 0, &error));
            if (pass == 1 && name[0] < 'a')
                OK(wp_battle_place(battle, name, n[0], n[1], (int32_t)n[2], &error));
        }
        if (pass == 0) {
            OK(wp_scenario_set_field(scenario, field, &error));
            OK(wp_dice_new_host(loaded_die, NULL, &dice, &error));
            battle = battle_of(scenario, dice);
        }
    }
    wp_field_free(field);
    every_face = 10;
    dice_thrown = 0;
    OK(wp_battle_start(battle, WP_STAGE_ALL, &error));
    return battle;
}

/* One unit a side. */
static inline wp_battle *scene(const char *a, const char *b, const char *layout) {
    return scene_with(army_of("Red", a, NULL), army_of("Blue", b, NULL), layout, "");
}

/* Leaves the orders that stand between commas. */
static inline void send_letter(wp_battle *battle, int32_t side, const char *letter) {
    while (*letter) {
        char words[64];
        take_part(&letter, ",", words, sizeof words);
        wp_answer *answer = answer_of(NULL, words);
        OK(wp_battle_order(battle, side, answer, &error));
        wp_answer_free(answer);
    }
}

/* One of the game's mixtures of methods, or past them the first few with terrain by bids. */
enum { ROUNDS_MIXTURES = MIXTURES + 3 };

static inline wp_scenario *mixture(int game, int victory) {
    static const char *const victories[] = {"destroy", "markers", "centre"};
    wp_scenario *scenario = game_scenario(game % MIXTURES);
    if (game >= MIXTURES)
        OK(wp_scenario_set(scenario, "methods.terrain", "bids", &error));
    OK(wp_scenario_set(scenario, "methods.rounds", "table", &error));
    OK(wp_scenario_set(scenario, "victory", victories[victory], &error));
    return scenario;
}

static inline const char *asked(const wp_battle *battle, int32_t side) {
    const wp_data *prompt = wp_battle_prompt(battle, side);
    return prompt ? text_at(prompt, "question") : "nothing";
}

/* A unit's value in the view, as JSON. It lives until the next call. */
static inline const char *unit_says(const wp_battle *battle, const char *id, const char *key) {
    static char text[64];
    wp_data *view = view_of(battle, WP_SPECTATOR);
    char *json = json_of(wp_data_get(with_id(view, "units", id), key));
    snprintf(text, sizeof text, "%.*s", (int)strcspn(json, "\n"), json);
    wp_text_free(json);
    wp_data_free(view);
    return text;
}

static inline const wp_data *last_event(const wp_battle *battle, const char *type) {
    return event_of(battle, type, count_events(battle, WP_REFEREE, type) - 1);
}

#endif
