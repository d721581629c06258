/* The keys of a rule set: listing them, and finding the value that one names. */
#include "model/rule_keys.h"

#include <string.h>

#include "core/error.h"

/* The rows of the families, each with a history as in rule_list.h. Their defaults are in
 * rule_defaults.c, and those of a user's own members in rule_names.c. */

static const wpi_rule_row trait_row = {"", offsetof(wpi_scored_trait, value), WPI_TAKES_SCORE,
                                       WPI_V1_0,
                                       "What a unit with this trait adds to the Scouting Factor."};

static const wpi_rule_row pair_row = {
    "", offsetof(wpi_home_pair, values), WPI_TAKES_SCORE, WPI_V1_0,
    "What an army adds when one of these is its home and the other is the hex."};

/* A pair has these instead if its two directions differ. Older records have no such pair. */
static const wpi_rule_row one_way_row = {
    "", offsetof(wpi_home_pair, values), WPI_TAKES_SCORE, WPI_V1_1(0),
    "What an army adds when the first of these is its home and the second is the hex."};

static const wpi_rule_row table_row = {
    "", 0, WPI_TAKES(WPI_FORM_WORDS), WPI_V1_0,
    "The kind of terrain for each face of the die, from 1, in this hex."};

/* Nothing in 1.0 asked what hides, so its kinds get the first defaults. */
static int32_t hid_in_1_0(const void *member) {
    static const struct {
        const char *name;
        bool hides;
    } known[] = {{"building", true}, {"dunes", true},  {"hill", true},  {"rocks", true},
                 {"wood", true},     {"field", false}, {"lake", false}, {"marsh", false},
                 {"pond", false},    {"scrub", false}, {"wall", false}};
    const wpi_kind *kind = member;
    for (size_t i = 0; i < WPI_COUNT(known); i++) {
        if (strcmp(kind->name.text, known[i].name) == 0)
            return known[i].hides;
    }
    return kind->class_id == WPI_BLOCKING || kind->class_id == WPI_HILL;
}

static const wpi_rule_row kind_rows[WPI_KIND_KEYS] = {
    {"class", offsetof(wpi_kind, class_id), WPI_TAKES_ONE_OF(wpi_class_names, WPI_CLASSES),
     WPI_V1_0, "Whether such a piece is blocking, difficult, a hill or an obstacle."},
    {"width", offsetof(wpi_kind, width), WPI_TAKES_SIZE, WPI_V1_0,
     "The width of such a piece, in inches."},
    {"depth", offsetof(wpi_kind, depth), WPI_TAKES_SIZE, WPI_V1_0,
     "The depth of such a piece, in inches."},
    {"owned",
     offsetof(wpi_kind, owned),
     {WPI_FORM_STOCK, {WPI_WHOLE, WPI_UNLIMITED, WPI_MAX_PIECES}, NULL},
     WPI_V1_0,
     "How many such pieces the club owns, or unlimited."},
    {"blocks_retreat", offsetof(wpi_kind, blocks_retreat), WPI_TAKES(WPI_FORM_FLAG), WPI_V1_0,
     "Whether retreat is blocked from an area of this kind."},
    {"hides", offsetof(wpi_kind, hides), WPI_TAKES(WPI_FORM_FLAG), WPI_V1_1_EACH(hid_in_1_0),
     "Whether such a piece hides what is behind it."},
};

static const wpi_rule_row footprint_rows[2] = {
    {"width", offsetof(wpi_footprint_rule, width), WPI_TAKES_MILLIMETRES, WPI_V1_0,
     "The front of such a unit, in millimetres."},
    {"depth", offsetof(wpi_footprint_rule, depth), WPI_TAKES_MILLIMETRES, WPI_V1_0,
     "The depth of such a unit, in millimetres."},
};

static const wpi_rule_row against_rows[2] = {
    {"attack", offsetof(wpi_stance, attack), WPI_TAKES_PERCENT(1), WPI_V1_0,
     "The attack, in percent, with the first tactic against the second."},
    {"defence", offsetof(wpi_stance, defence), WPI_TAKES_PERCENT(1), WPI_V1_0,
     "The defence, in percent, with the first tactic against the second."},
};

WPI_PRINTF(4, 5)
static wpi_rule rule_in(const void *owner, const wpi_rule_row *row, const uint8_t *origin,
                        const char *format, ...) {
    wpi_rule rule = {.row = row, .value = (const char *)owner + row->offset, .origin = origin};
    va_list arguments;
    va_start(arguments, format);
    wpi_format_list(rule.key.text, sizeof rule.key.text, format, arguments);
    va_end(arguments);
    return rule;
}

static wpi_rule unless_zero(wpi_rule rule, const int32_t *instead) {
    rule.instead = *(const int32_t *)rule.value ? NULL : instead;
    return rule;
}

static wpi_rule fixed_rule(const wp_rules *rules, size_t i) {
    return rule_in(rules, &wpi_fixed_rules[i], &rules->origins[i], "%s", wpi_fixed_rules[i].key);
}

static wpi_rule trait_rule(const wpi_scored_trait *trait) {
    return rule_in(trait, &trait_row, &trait->origin, "factor.trait.%s", trait->name.text);
}

static bool is_symmetric(const wpi_home_pair *pair) {
    return pair->values[0] == pair->values[1];
}

/* Both directions of a symmetric pair have the same key. */
static wpi_rule pair_rule(const wp_rules *rules, const wpi_home_pair *pair, bool backwards) {
    const char *names[2] = {rules->hexes[pair->first].name.text,
                            rules->hexes[pair->second].name.text};
    bool turned = backwards && !is_symmetric(pair);
    wpi_rule rule = rule_in(pair, is_symmetric(pair) ? &pair_row : &one_way_row, &pair->origin,
                            "factor.home.%s.%s", names[turned], names[!turned]);
    rule.value = &pair->values[backwards];
    return rule;
}

static wpi_rule table_rule(const wpi_hex *hex) {
    return rule_in(hex, &table_row, &hex->origin, "draft.table.%s", hex->name.text);
}

static wpi_rule kind_rule(const wpi_kind *kind, int32_t part) {
    return rule_in(kind, &kind_rows[part], &kind->origins[part], "terrain.%s.%s", kind->name.text,
                   kind_rows[part].key);
}

static wpi_rule footprint_rule(const wp_rules *rules, int32_t type, int32_t size, int32_t part) {
    const wpi_footprint_rule *base = &rules->footprint.of[type][size];
    return unless_zero(rule_in(base, &footprint_rows[part], &base->origins[part],
                               "footprint.%s.%s.%s", wpi_type_names[type], wpi_size_names[size],
                               footprint_rows[part].key),
                       part ? &rules->footprint.other.depth : &rules->footprint.other.width);
}

static wpi_rule against_rule(const wp_rules *rules, int32_t own, int32_t enemy, int32_t part) {
    const wpi_posture_rules *posture = &rules->resolver.postures[own];
    return unless_zero(rule_in(&posture->against[enemy], &against_rows[part],
                               &posture->against_origins[enemy][part], "resolver.%s.against.%s.%s",
                               wpi_posture_names[own], wpi_posture_names[enemy],
                               against_rows[part].key),
                       part ? &posture->defence : &posture->attack);
}

/* Listing. */

typedef struct {
    const wp_rules *rules;
    wpi_rule_visitor visit;
    void *context;
} tour;

static void show(const tour *to, wpi_rule rule) {
    if (!rule.instead)
        to->visit(to->rules, &rule, to->context);
}

static void show_factors(const tour *to) {
    const wpi_factor_rules *factor = &to->rules->factor;
    for (int32_t i = 0; i < factor->pair_count; i++) {
        show(to, pair_rule(to->rules, &factor->pairs[i], false));
        if (!is_symmetric(&factor->pairs[i]))
            show(to, pair_rule(to->rules, &factor->pairs[i], true));
    }
    for (int32_t i = 0; i < factor->trait_count; i++)
        show(to, trait_rule(&factor->traits[i]));
}

static void show_terrain(const tour *to) {
    for (int32_t i = 0; i < to->rules->hex_count; i++)
        show(to, table_rule(&to->rules->hexes[i]));
    for (int32_t i = 0; i < to->rules->kind_count * WPI_KIND_KEYS; i++)
        show(to, kind_rule(&to->rules->kinds[i / WPI_KIND_KEYS], i % WPI_KIND_KEYS));
}

static void show_footprints(const tour *to) {
    for (int32_t type = 0; type < WPI_TYPES; type++) {
        for (int32_t i = 0; i < WPI_SIZES * 2; i++)
            show(to, footprint_rule(to->rules, type, i / 2, i % 2));
    }
}

static void show_matchups(const tour *to) {
    for (int32_t own = 0; own < WPI_POSTURES; own++) {
        for (int32_t i = 0; i < WPI_POSTURES * 2; i++)
            show(to, against_rule(to->rules, own, i / 2, i % 2));
    }
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

void wpi_each_rule(const wp_rules *rules, wpi_rule_visitor visit, void *context) {
    static const struct {
        const char *topic;
        void (*show)(const tour *to);
    } families[] = {{"factor.", show_factors},
                    {"draft.", show_terrain},
                    {"footprint.", show_footprints},
                    {"resolver.", show_matchups}};
    tour to = {rules, visit, context};
    for (size_t i = 0; i < WPI_FIXED_RULES; i++) {
        show(&to, fixed_rule(rules, i));
        const char *next = i + 1 < WPI_FIXED_RULES ? wpi_fixed_rules[i + 1].key : "";
        for (size_t family = 0; family < WPI_COUNT(families); family++) {
            const char *topic = families[family].topic;
            if (starts_with(wpi_fixed_rules[i].key, topic) && !starts_with(next, topic))
                families[family].show(&to);
        }
    }
}

/* Finding. */

/* Whether a key fits a pattern, in which each '*' is one part. It copies those parts out. */
static bool fits(const char *key, const char *pattern, wpi_spelt_key *parts) {
    for (; *pattern; pattern++) {
        if (*pattern != '*') {
            if (*key++ != *pattern)
                return false;
            continue;
        }
        size_t length = strcspn(key, ".");
        memcpy(parts->text, key, length);
        parts++->text[length] = '\0';
        key += length;
    }
    return !*key;
}

wpi_rule_key wpi_rule_key_of(const char *typed) {
    wpi_rule_key key = {.spelt = wpi_spell_key(typed), .adds = WPI_ADDS_NOTHING};
    wpi_spelt_key *names = key.names;
    if (fits(key.spelt.text, "terrain.*.class", names)) {
        key.adds = WPI_ADDS_KIND;
    } else if (fits(key.spelt.text, "factor.trait.*", names)) {
        key.adds = WPI_ADDS_TRAIT;
    } else if (fits(key.spelt.text, "draft.table.*", names)) {
        key.adds = WPI_ADDS_HEX;
        names[0] = wpi_spell_hex(names[0].text);
        key.spelt = wpi_spell_under("draft.table", names[0].text);
    } else if (fits(key.spelt.text, "factor.home.*.*", names)) {
        key.adds = WPI_ADDS_PAIR;
        names[0] = wpi_spell_hex(names[0].text);
        names[1] = wpi_spell_hex(names[1].text);
        wpi_format(key.spelt.text, sizeof key.spelt.text, "factor.home.%s.%s", names[0].text,
                   names[1].text);
    }
    return key;
}

typedef struct {
    wpi_nearest nearest;
    wpi_spelt_key ending_so; /* the first key whose last parts are what was typed */
} suggestion;

static void consider(const wp_rules *rules, const wpi_rule *rule, void *context) {
    (void)rules;
    suggestion *search = context;
    wpi_nearest_try(&search->nearest, rule->key.text);
    for (const char *dot = rule->key.text; (dot = strchr(dot + 1, '.'));) {
        if (!search->ending_so.text[0] && strcmp(dot + 1, search->nearest.word) == 0)
            search->ending_so = rule->key;
    }
}

static wp_status unknown_key(const wp_rules *rules, const char *key, wp_error *error) {
    if (!error)
        return WP_ERROR_VALUE;
    suggestion search = {.nearest = wpi_nearest_to(key)};
    wpi_each_rule(rules, consider, &search);
    const char *meant = search.ending_so.text[0] ? search.ending_so.text : search.nearest.found;
    wpi_unknown_near("rule", key, meant[0] ? meant : NULL, error);
    return WP_ERROR_VALUE;
}

static int32_t row_named(const wpi_rule_row *rows, size_t count, const char *name) {
    for (size_t i = 0; i < count; i++) {
        if (rows[i].key[0] == name[0] && strcmp(rows[i].key, name) == 0)
            return (int32_t)i;
    }
    return -1;
}

static int32_t word_named(const char *const *words, int32_t count, const char *name) {
    while (count-- > 0 && strcmp(words[count], name) != 0)
        continue;
    return count;
}

static bool find_trait(const wp_rules *rules, const char *name, wpi_rule *rule) {
    for (int32_t i = 0; i < rules->factor.trait_count; i++) {
        if (strcmp(rules->factor.traits[i].name.text, name) == 0) {
            *rule = trait_rule(&rules->factor.traits[i]);
            return true;
        }
    }
    return false;
}

static wp_status find_pair(const wp_rules *rules, const wpi_rule_key *key, wpi_rule *rule,
                           wp_error *error) {
    static const uint8_t house = WPI_FROM_HOUSE;
    int32_t a = 0;
    int32_t b = 0;
    WPI_TRY(wpi_find_hex(rules, "hex", key->names[0].text, &a, error));
    WPI_TRY(wpi_find_hex(rules, "hex", key->names[1].text, &b, error));
    if (a == b) {
        wpi_unknown_near("rule", key->spelt.text, "factor.home.same", error);
        return WP_ERROR_VALUE;
    }
    *rule = (wpi_rule){key->spelt, &pair_row, NULL, &house, &rules->factor.home.other};
    for (int32_t i = 0; i < rules->factor.pair_count; i++) {
        const wpi_home_pair *pair = &rules->factor.pairs[i];
        if (pair->first == wpi_min(a, b) && pair->second == wpi_max(a, b))
            *rule = pair_rule(rules, pair, a > b);
    }
    return WP_OK;
}

static bool find_footprint(const wp_rules *rules, const wpi_spelt_key *parts, wpi_rule *rule) {
    int32_t type = word_named(wpi_type_names, WPI_TYPES, parts[0].text);
    int32_t size = word_named(wpi_size_names, WPI_SIZES, parts[1].text);
    int32_t part = row_named(footprint_rows, 2, parts[2].text);
    if (type < 0 || size < 0 || part < 0)
        return false;
    *rule = footprint_rule(rules, type, size, part);
    return true;
}

static bool find_matchup(const wp_rules *rules, const wpi_spelt_key *parts, wpi_rule *rule) {
    int32_t own = word_named(wpi_posture_names, WPI_POSTURES, parts[0].text);
    int32_t enemy = word_named(wpi_posture_names, WPI_POSTURES, parts[1].text);
    int32_t part = row_named(against_rows, 2, parts[2].text);
    if (own < 0 || own == WPI_FLEE || enemy < 0 || part < 0)
        return false;
    *rule = against_rule(rules, own, enemy, part);
    return true;
}

static wp_status find_kind(const wp_rules *rules, const char *key, const wpi_spelt_key *parts,
                           wpi_rule *rule, wp_error *error) {
    int32_t kind = 0;
    int32_t part = row_named(kind_rows, WPI_KIND_KEYS, parts[1].text);
    if (part < 0)
        return unknown_key(rules, key, error);
    wp_status status = wpi_find_kind(rules, parts[0].text, &kind, error);
    if (status == WP_OK)
        *rule = kind_rule(&rules->kinds[kind], part);
    else
        wpi_because(status, error, "a new kind needs \"terrain.%s.class\"", parts[0].text);
    return status;
}

wp_status wpi_find_rule(const wp_rules *rules, const wpi_rule_key *key, wpi_rule *rule,
                        wp_error *error) {
    const char *spelt = key->spelt.text;
    wpi_spelt_key parts[3];
    int32_t index = 0;
    if (key->adds == WPI_ADDS_PAIR)
        return find_pair(rules, key, rule, error);
    if (key->adds == WPI_ADDS_HEX) {
        WPI_TRY(wpi_find_hex(rules, "hex", key->names[0].text, &index, error));
        *rule = table_rule(&rules->hexes[index]);
        return WP_OK;
    }
    if (fits(spelt, "terrain.*.*", parts))
        return find_kind(rules, spelt, parts, rule, error);
    if ((key->adds == WPI_ADDS_TRAIT && find_trait(rules, key->names[0].text, rule)) ||
        (fits(spelt, "footprint.*.*.*", parts) && find_footprint(rules, parts, rule)) ||
        (fits(spelt, "resolver.*.against.*.*", parts) && find_matchup(rules, parts, rule)))
        return WP_OK;
    index = row_named(wpi_fixed_rules, WPI_FIXED_RULES, spelt);
    if (index < 0)
        return unknown_key(rules, spelt, error);
    *rule = fixed_rule(rules, (size_t)index);
    return WP_OK;
}

bool wpi_same_rule(const wp_rules *rules, const wpi_rule *rule, const wp_rules *others,
                   const wpi_rule *other) {
    if (rule->instead || other->instead)
        return false;
    if (rule->row != &table_row)
        return *(const int32_t *)rule->value == *(const int32_t *)other->value;
    const wpi_hex *a = rule->value;
    const wpi_hex *b = other->value;
    bool same = a->entry_count == b->entry_count;
    for (int32_t i = 0; same && i < a->entry_count; i++)
        same = strcmp(rules->kinds[a->entries[i]].name.text,
                      others->kinds[b->entries[i]].name.text) == 0;
    return same;
}
