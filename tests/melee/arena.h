/* Battles that hold nothing but melees, and ways to read them. */
#ifndef TESTS_MELEE_ARENA_H
#define TESTS_MELEE_ARENA_H

#include <stdio.h>

#include "support/game.h"

/* A unit's values, to follow its name. */
#define BATTALION(companies, frontage)                                                             \
    "; melee.companies=" #companies "; melee.frontage=" #frontage                                  \
    "; melee.hand=1; melee.defence=6; melee.command=1"

/* It takes the armies. */
static inline wp_scenario *scenario_between(wp_army *a, wp_army *b) {
    wp_scenario *scenario = NULL;
    OK(wp_scenario_new(&scenario, &error));
    OK(wp_scenario_set(scenario, "preset", "ages-of-conflict", &error));
    OK(wp_scenario_set_army(scenario, 0, a, &error));
    OK(wp_scenario_set_army(scenario, 1, b, &error));
    wp_army_free(a);
    wp_army_free(b);
    return scenario;
}

static inline wp_scenario *duel(const char *a1, const char *b1) {
    return scenario_between(army_of("Celts", a1, NULL), army_of("Romans", b1, NULL));
}

static inline void house_rule(wp_scenario *scenario, const char *key, const char *value) {
    wp_rules *rules = NULL;
    OK(wp_rules_copy(wp_scenario_rules(scenario), &rules, &error));
    OK(wp_rules_set_text(rules, key, value, &error));
    OK(wp_scenario_set_rules(scenario, rules, &error));
    wp_rules_free(rules);
}

/* It takes the scenario and the dice. */
static inline wp_battle *arena(wp_scenario *scenario, wp_dice *dice) {
    wp_battle *battle = NULL;
    OK(wp_battle_new(scenario, dice, &battle, &error));
    wp_scenario_free(scenario);
    wp_dice_free(dice);
    return battle;
}

/* Answers the open prompt with a choice, or with assignments such as "F1=rear F2=empty". */
static inline wp_status reply(wp_battle *battle, const char *words) {
    const wp_data *prompt = wp_battle_prompt(battle, WP_REFEREE);
    wp_answer *answer = NULL;
    ck_assert_ptr_nonnull(prompt);
    OK(wp_answer_new(&answer, &error));
    OK(wp_answer_begin(answer, prompt, &error));
    char item[16];
    char choice[16];
    if (*words && !strchr(words, '='))
        OK(wp_answer_pick(answer, words, &error));
    for (int used = 0; sscanf(words, " %15[^=]=%15s%n", item, choice, &used) == 2; words += used)
        OK(wp_answer_assign(answer, item, choice, &error));
    wp_status status = wp_battle_answer(battle, int_at(prompt, "side"), answer, &error);
    wp_answer_free(answer);
    return status;
}

static inline void follow_suggestions(wp_battle *battle) {
    wp_answer *answer = NULL;
    OK(wp_answer_new(&answer, &error));
    for (const wp_data *prompt; (prompt = wp_battle_prompt(battle, WP_REFEREE));) {
        OK(wp_battle_suggest(battle, prompt, answer, &error));
        OK(wp_battle_answer(battle, int_at(prompt, "side"), answer, &error));
    }
    wp_answer_free(answer);
}

static inline void engage(wp_battle *battle, const char *charger, const char *target) {
    OK(wp_battle_charge(battle, charger, target, 0, &error));
    OK(reply(battle, "stand"));
}

/* `odds` is NULL for a call that should fail. */
static inline wp_status ask_odds(const wp_battle *battle, const char *unit, const char *enemy,
                                 const char *text, wp_data **odds) {
    wp_data *options = text ? tree_of(text) : NULL;
    wp_data *none = NULL;
    wp_status status = wp_battle_odds(battle, unit, enemy, options, odds ? odds : &none, &error);
    wp_data_free(options);
    wp_data_free(none);
    return status;
}

/* That a node's JSON, less its quotes, is this. */
#define IS(data, path, expected)                                                                   \
    do {                                                                                           \
        char *json = unquoted(wp_data_get(data, path));                                            \
        ck_assert_msg(strcmp(json, expected) == 0, "%s is %s, not %s", path, json, expected);      \
        wp_text_free(json);                                                                        \
    } while (0)

static inline char *unquoted(const wp_data *node) {
    char *json = json_of(node);
    char *to = json;
    for (const char *from = json; *from; from++) {
        if (*from != '"')
            *to++ = *from;
    }
    *to = '\0';
    return json;
}

/* The same for a spectator's view. */
#define SHOWS(battle, path, expected)                                                              \
    do {                                                                                           \
        wp_data *view = NULL;                                                                      \
        OK(wp_battle_view(battle, WP_SPECTATOR, &view, &error));                                   \
        IS(view, path, expected);                                                                  \
        wp_data_free(view);                                                                        \
    } while (0)

/* The event of a type at an index among its like, or NULL. */
static inline const wp_data *told(const wp_battle *battle, const char *type, int index) {
    for (size_t i = 0; i < wp_battle_event_count(battle, WP_SPECTATOR); i++) {
        const wp_data *event = wp_battle_event(battle, WP_SPECTATOR, i);
        if (strcmp(text_at(event, "type"), type) == 0 && index-- == 0)
            return event;
    }
    return NULL;
}

#endif
