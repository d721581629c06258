/* Adding a kind of terrain, a hex, a pair of hexes or a scored trait to a rule set. */
#include <string.h>

#include "core/error.h"
#include "model/rule_keys.h"

/* An array of structs that each start with a name, in the order of those names. */
typedef struct {
    const char *what;
    size_t items, count; /* offsets in a wp_rules */
    size_t size;
    int32_t most;
} shelf;

static const shelf kinds = {"kind of terrain", offsetof(wp_rules, kinds),
                            offsetof(wp_rules, kind_count), sizeof(wpi_kind), WPI_MAX_KINDS};
static const shelf hexes = {"hex", offsetof(wp_rules, hexes), offsetof(wp_rules, hex_count),
                            sizeof(wpi_hex), WPI_MAX_HEXES};
static const shelf traits = {"scored trait", offsetof(wp_rules, factor.traits),
                             offsetof(wp_rules, factor.trait_count), sizeof(wpi_scored_trait),
                             WPI_MAX_SCORED_TRAITS};

static int32_t count_on(const wp_rules *rules, const shelf *on) {
    int32_t count = 0;
    memcpy(&count, (const char *)rules + on->count, sizeof count);
    return count;
}

static const char *name_on(const wp_rules *rules, const shelf *on, int32_t index) {
    return (const char *)rules + on->items + on->size * (size_t)index;
}

/* Short words that differ in one letter are mostly both words, as "mill" and "hill" are. */
static bool is_slip(const char *name, const char *known) {
    enum { SHORT = 5 };
    if (wpi_edit_distance(name, known) != 1)
        return false;
    size_t length = strlen(name);
    size_t changed = 0;
    for (size_t i = 0; i < length && known[i]; i++)
        changed += name[i] != known[i];
    return length > SHORT || length != strlen(known) || changed != 1;
}

/* A name that a later release adds to the defaults must be passed over here, or a stored file that
 * adds one near it would no longer open. */
static wp_status check_no_slip(const shelf *on, const char *name, wp_error *error) {
    const wp_rules *defaults = wpi_rules_or_default(NULL);
    for (int32_t i = 0; i < count_on(defaults, on); i++) {
        const char *other = name_on(defaults, on, i);
        if (on == &hexes && strcmp(other, "marsh") == 0 && is_slip(name, "swamp"))
            other = "swamp";
        if (is_slip(name, other))
            return WPI_FAIL(error, WP_ERROR_VALUE, "value.unknown",
                            "unknown %s \"%s\"; did you mean \"%s\"? To add a new one, give it a "
                            "name that differs by more than one letter",
                            on->what, name, other);
    }
    return WP_OK;
}

/* Kinds and hexes stand in lists with commas, in keys and in the ids of choices. */
static wp_status check_plain(const shelf *on, const char *name, wp_error *error) {
    for (const char *at = name; *at; at++) {
        bool letter = (*at >= 'a' && *at <= 'z') || (unsigned char)*at >= 0x80;
        if ((!letter && !wpi_is_digit(*at) && *at != '_' && *at != '\'') ||
            strncmp(at, WPI_TIMES_SIGN, 2) == 0)
            return WPI_FAIL(error, WP_ERROR_VALUE, "value.word",
                            "the name of a %s is made of letters, digits and spaces, unlike \"%s\"",
                            on->what, name);
    }
    if (on == &kinds && strcmp(name, "open") == 0)
        return WPI_FAIL(error, WP_ERROR_VALUE, "value.word",
                        "\"open\" means no terrain, so no kind can have that name");
    return WP_OK;
}

/* Adds a zeroed item with this name, and stores its index; or -1 if the name was there. */
static wp_status shelve(wp_rules *rules, const shelf *on, const char *name, bool careful,
                        int32_t *added, wp_error *error) {
    int32_t count = count_on(rules, on);
    int32_t at = 0;
    while (at < count && strcmp(name_on(rules, on, at), name) < 0)
        at++;
    *added = -1;
    if (at < count && strcmp(name_on(rules, on, at), name) == 0)
        return WP_OK;

    wpi_word word;
    WPI_TRY(wpi_because(wpi_make_word(name, "its name", &word, error), error, "a %s", on->what));
    if (on != &traits)
        WPI_TRY(check_plain(on, name, error));
    if (careful)
        WPI_TRY(check_no_slip(on, name, error));
    if (count == on->most)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.rules",
                        "there is no room for another %s: a rule set has at most %d", on->what,
                        (int)on->most);

    char *item = (char *)rules + on->items + on->size * (size_t)at;
    memmove(item + on->size, item, on->size * (size_t)(count++ - at));
    memset(item, 0, on->size);
    memcpy(item, &word, sizeof word);
    memcpy((char *)rules + on->count, &count, sizeof count);
    *added = at;
    return WP_OK;
}

static void renumber(uint8_t *index, int32_t added) {
    if (*index >= added)
        ++*index;
}

static wp_status add_kind(wp_rules *rules, const char *name, const wp_data *class_name,
                          bool careful, wp_error *error) {
    static const wpi_form form = WPI_TAKES_ONE_OF(wpi_class_names, WPI_CLASSES);
    static const int32_t usual_inches[WPI_CLASSES][2] = {[WPI_BLOCKING] = {4, 4},
                                                         [WPI_DIFFICULT] = {6, 4},
                                                         [WPI_HILL] = {10, 6},
                                                         [WPI_OBSTACLE] = {6, 1}};
    int32_t added = 0;
    WPI_TRY(shelve(rules, &kinds, name, careful, &added, error));
    if (added < 0)
        return WP_OK;
    for (wpi_hex *hex = rules->hexes; hex < rules->hexes + rules->hex_count; hex++) {
        for (int32_t i = 0; i < hex->entry_count; i++)
            renumber(&hex->entries[i], added);
    }
    wpi_kind *kind = &rules->kinds[added];
    WPI_TRY(wpi_take_value(class_name, &form, "class", &kind->class_id, error));
    kind->width = usual_inches[kind->class_id][0] * WPI_INCH;
    kind->depth = usual_inches[kind->class_id][1] * WPI_INCH;
    kind->owned = WPI_UNLIMITED;
    kind->hides = kind->class_id == WPI_BLOCKING || kind->class_id == WPI_HILL;
    return WP_OK;
}

static wp_status add_hex(wp_rules *rules, const char *name, bool careful, wp_error *error) {
    int32_t added = 0;
    WPI_TRY(shelve(rules, &hexes, name, careful, &added, error));
    for (int32_t i = 0; added >= 0 && i < rules->factor.pair_count; i++) {
        renumber(&rules->factor.pairs[i].first, added);
        renumber(&rules->factor.pairs[i].second, added);
    }
    return WP_OK;
}

static int32_t rank(const wpi_home_pair *pair) {
    return pair->first * WPI_MAX_HEXES + pair->second;
}

/* There is room for every pair of different hexes. */
static wp_status add_pair(wp_rules *rules, const wpi_rule_key *key, wp_error *error) {
    int32_t a = 0;
    int32_t b = 0;
    WPI_TRY(wpi_find_hex(rules, "hex", key->names[0].text, &a, error));
    WPI_TRY(wpi_find_hex(rules, "hex", key->names[1].text, &b, error));
    wpi_home_pair pair = {.first = (uint8_t)wpi_min(a, b), .second = (uint8_t)wpi_max(a, b)};

    wpi_home_pair *at = rules->factor.pairs;
    wpi_home_pair *end = at + rules->factor.pair_count;
    while (at < end && rank(at) < rank(&pair))
        at++;
    if (a == b || (at < end && rank(at) == rank(&pair)))
        return WP_OK;
    memmove(at + 1, at, (size_t)(end - at) * sizeof *at);
    *at = pair;
    rules->factor.pair_count++;
    return WP_OK;
}

wp_status wpi_add_rule(wp_rules *rules, const wpi_rule_key *key, const wp_data *value, bool careful,
                       wp_error *error) {
    int32_t added = 0;
    switch (key->adds) {
    case WPI_ADDS_KIND:
        return add_kind(rules, key->names[0].text, value, careful, error);
    case WPI_ADDS_HEX:
        return add_hex(rules, key->names[0].text, careful, error);
    case WPI_ADDS_PAIR:
        return add_pair(rules, key, error);
    case WPI_ADDS_TRAIT:
        return shelve(rules, &traits, key->names[0].text, careful, &added, error);
    default:
        return WP_OK;
    }
}
