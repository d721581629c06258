/* The rule set's handle, and what the engines look up in it. */
#include "model/rules.h"

#include <stdlib.h>
#include <string.h>

#include "core/error.h"

wp_status wp_rules_new(wp_rules **rules, wp_error *error) {
    WPI_NEED_RESULT(rules);
    return wp_rules_copy(NULL, rules, error);
}

wp_status wp_rules_copy(const wp_rules *rules, wp_rules **copy, wp_error *error) {
    WPI_NEED_RESULT(copy);
    *copy = wpi_duplicate(wpi_rules_or_default(rules), sizeof *rules);
    return *copy ? WP_OK : WPI_NO_MEMORY(error);
}

void wp_rules_free(wp_rules *rules) {
    free(rules);
}

/* The names are folded already, so only what the user typed needs to be. */
static wp_status choose(const char *what, const char *typed, wpi_spelt_key spelt,
                        const char *const *names, int32_t count, int32_t *index, wp_error *error) {
    for (int32_t i = 0; i < count; i++) {
        if (strcmp(spelt.text, names[i]) == 0) {
            *index = i;
            return WP_OK;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        if (wpi_differ_in_number(spelt.text, names[i]) ||
            (strcmp(spelt.text, "swamps") == 0 && strcmp(names[i], "marsh") == 0)) {
            *index = i;
            return WP_OK;
        }
    }
    return wpi_unknown(what, typed, names, (size_t)count, error);
}

wp_status wpi_find_hex(const wp_rules *rules, const char *what, const char *name, int32_t *hex,
                       wp_error *error) {
    const char *names[WPI_MAX_HEXES];
    for (int32_t i = 0; i < rules->hex_count; i++)
        names[i] = rules->hexes[i].name.text;
    return choose(what, name, wpi_spell_hex(name), names, rules->hex_count, hex, error);
}

wp_status wpi_find_kind(const wp_rules *rules, const char *name, int32_t *kind, wp_error *error) {
    const char *names[WPI_MAX_KINDS];
    for (int32_t i = 0; i < rules->kind_count; i++)
        names[i] = rules->kinds[i].name.text;
    return choose("kind of terrain", name, wpi_spell_key(name), names, rules->kind_count, kind,
                  error);
}

int32_t wpi_home_value(const wp_rules *rules, int32_t home, int32_t hex) {
    if (home >= 0 && home == hex)
        return rules->factor.home.same;
    for (int32_t i = 0; i < rules->factor.pair_count; i++) {
        const wpi_home_pair *pair = &rules->factor.pairs[i];
        if (pair->first == wpi_min(home, hex) && pair->second == wpi_max(home, hex))
            return pair->values[home > hex];
    }
    return rules->factor.home.other;
}

/* What is always one model need not say that its size is single. */
static int32_t size_of(const wpi_unit *unit) {
    bool one_model = wpi_is(unit, WPI_INDIVIDUAL) || wpi_is(unit, WPI_CHARACTER) ||
                     unit->type == WPI_MONSTER || unit->type == WPI_TITAN ||
                     unit->type == WPI_WAR_ENGINE;
    return wpi_given_or(unit->size, one_model ? WPI_SINGLE : WPI_NOT_GIVEN);
}

void wpi_footprint(const wp_rules *rules, const wpi_unit *unit, int32_t *width, int32_t *depth) {
    int32_t size = size_of(unit);
    wpi_footprint_rule listed = {0};
    if (size != WPI_NOT_GIVEN)
        listed = rules->footprint.of[unit->type][size];
    *width = wpi_given_or(unit->width, listed.width ? listed.width : rules->footprint.other.width);
    *depth = wpi_given_or(unit->depth, listed.depth ? listed.depth : rules->footprint.other.depth);
}

int32_t wpi_strength(const wp_rules *rules, const wpi_unit *unit) {
    if (unit->strength != WPI_NOT_GIVEN)
        return unit->strength;
    if (wpi_is(unit, WPI_INDIVIDUAL) || unit->type == WPI_WAR_ENGINE || unit->type == WPI_BAGGAGE)
        return rules->strength.individual;
    switch (unit->size) {
    case WPI_REGIMENT:
        return rules->strength.regiment;
    case WPI_HORDE:
        return rules->strength.horde;
    case WPI_LEGION:
        return rules->strength.legion;
    default:
        return rules->strength.other;
    }
}
