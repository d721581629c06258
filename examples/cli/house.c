#include "house.h"

#include <string.h>

#include "battle.h"
#include "cleanup.h"
#include "data.h"
#include "fail.h"
#include "output.h"

/* What to call the house values that matter most. A method with no row is named as a whole. */
static const struct {
    const char *method, *keys, *what;
} topics[] = {
    {"factor", "factor.home.", "most scores for home terrain"},
    {"command", "command.margin_per_grade", "the grades"},
    {"draft", "draft.table.", "the terrain tables"},
    {"draft", "draft.leader_pieces.", "the number of pieces below grade 3"},
    {"draft", "terrain.", "the sizes of terrain"},
    {"quota", "quota.zone_depth", "the deployment zone"},
    {"speed", "speed.segments", "the edges' segments"},
    {"speed", "speed.arrival_depth", "where arrivals stand"},
    {"melee", "melee.rout", "the test for rout"},
    {"table", "rounds.", "all the rules of the rounds"},
    {"legion", "resolver.luck", "luck"},
    {"legion", "resolver.rate", "the rates of loss"},
    {"legion", "resolver.standard", "what each tactic is worth beyond its plan"},
    {"legion", "resolver.promot", "the leaders' rolls"},
};

static const char *origin_of(const wp_rules *rules, const char *key) {
    wp_data *rule = NULL;
    return wp_rules_get(rules, key, &rule, NULL) == WP_OK ? text_at(free_data_later(rule), "origin")
                                                          : "";
}

bool has_rule(const wp_rules *rules, const char *key) {
    return origin_of(rules, key)[0];
}

bool is_house(const wp_rules *rules, const char *key) {
    return strcmp(origin_of(rules, key), "house") == 0;
}

static const wp_data *values_of(const wp_rules *rules) {
    wp_data *data = NULL;
    check(wp_rules_data(rules, &data, &problem), NULL);
    return wp_data_get(free_data_later(data), "values");
}

static bool any_is_house(const wp_data *values, const char *start) {
    for (size_t i = 0; i < wp_data_count(values, NULL); i++) {
        const wp_data *rule = wp_data_at(values, i);
        if (starts_word(start, text_at(rule, "key")) && text_is(rule, "origin", "house"))
            return true;
    }
    return false;
}

void say_house_values(const wp_rules *rules, const char *methods) {
    const wp_data *values = values_of(rules);
    Words names = split(methods, " ");
    const char *list = "";
    for (size_t n = 0; n < names.count; n++) {
        bool known = false;
        for (size_t i = 0; i < COUNT_OF(topics); i++) {
            if (!same_word(names.items[n], topics[i].method))
                continue;
            known = true;
            if (any_is_house(values, topics[i].keys))
                list = join(list, "; ", topics[i].what);
        }
        if (!known && any_is_house(values, text_of("%s.", names.items[n])))
            list = join(list, "; ", text_of("parts of the %s method", names.items[n]));
    }
    if (!list[0])
        return;
    gap();
    say("House values (ours, not the game's): %s. See \"warprep rules\".", list);
}

static const wp_rules *rules_of(const wp_battle *battle) {
    wp_scenario *scenario = NULL;
    check(wp_battle_scenario(battle, &scenario, &problem), NULL);
    return wp_scenario_rules(free_scenario_later(scenario));
}

void print_house_values(const wp_battle *battle) {
    const wp_data *view = view_of(battle, WP_SPECTATOR);
    const char *methods = "";
    for (size_t i = 0; i < wp_data_count(view, "methods"); i++)
        methods = join(methods, " ", text_at(item_at(view, "methods", i), NULL));
    say_house_values(rules_of(battle),
                     join(methods, " ", wp_data_count(view, "melee.last") > 0 ? "melee" : ""));
}

void print_house_rules(const wp_battle *battle) {
    const wp_data *values = values_of(rules_of(battle));
    for (size_t i = 0; i < wp_data_count(values, NULL); i++) {
        const wp_data *rule = wp_data_at(values, i);
        if (text_is(rule, "origin", "user"))
            say("House rule: %s is %s.", text_at(rule, "key"), json_at(rule, "value"));
    }
}
