/* The keys of the army format: what each takes, and where it is kept. */
#include <string.h>

#include "core/error.h"
#include "model/army.h"

const char *const wpi_type_names[WPI_TYPES] = {
    "infantry", "heavy_infantry", "large_infantry", "monstrous_infantry",
    "cavalry",  "large_cavalry",  "chariot",        "swarm",
    "monster",  "titan",          "war_engine",     "baggage"};

const char *const wpi_size_names[WPI_SIZES] = {"single", "troop", "regiment", "horde", "legion"};

int32_t wpi_type_called(const char *word) {
    static const struct {
        const char *first, *second;
        int32_t type;
    } others[] = {{"baggage", "train", WPI_BAGGAGE},
                  {"light", "cavalry", WPI_CAVALRY},
                  {"heavy", "cavalry", WPI_CAVALRY},
                  {"light", "infantry", WPI_INFANTRY}};
    for (size_t i = 0; i < WPI_COUNT(others); i++) {
        size_t size = strlen(others[i].first);
        if (strncmp(word, others[i].first, size) == 0 &&
            strcmp(word + size + (word[size] == '_'), others[i].second) == 0)
            return others[i].type;
    }
    return WPI_NOT_GIVEN;
}

#define UNIT(member) #member, offsetof(wpi_unit, member)
#define ARMY(member) #member, offsetof(wp_army, member)
#define PER_SOLDIER(least) WPI_TAKES_SCALED(WPI_HUNDREDTHS, (least)*WPI_HUNDREDTHS, 1000 * 100)

/* Four of these and the rules' two bonuses stay within WPI_MAX_SCORE. */
#define SKILL WPI_TAKES_WHOLE(-60, 60)

const wpi_army_key wpi_unit_keys[WPI_UNIT_KEYS] = {
    {UNIT(name), WPI_TAKES(WPI_FORM_NAME)},
    {UNIT(id), WPI_TAKES_WHOLE(1, WPI_MAX_UNIT_ID)},
    {UNIT(tag), WPI_TAKES(WPI_FORM_NAME)},
    {UNIT(type), WPI_TAKES_ONE_OF(wpi_type_names, WPI_TYPES)},
    {UNIT(size), WPI_TAKES_ONE_OF(wpi_size_names, WPI_SIZES)},
    {UNIT(soldiers), WPI_TAKES_WHOLE(0, WPI_MAX_SOLDIERS)},
    {UNIT(strength), WPI_TAKES_WHOLE(0, 1000)},
    {UNIT(movement), WPI_TAKES_SCALED(WPI_INCH, 0, WPI_LONGEST)},
    {UNIT(range), WPI_TAKES_SCALED(WPI_INCH, 0, WPI_LONGEST)},
    {UNIT(defence), WPI_TAKES_WHOLE(1, 10)},
    {UNIT(width), WPI_TAKES_SIZE},
    {UNIT(depth), WPI_TAKES_SIZE},
    {UNIT(points), WPI_TAKES_WHOLE(0, 1000000)},
    {UNIT(intelligence), WPI_TAKES_WHOLE(0, 100)},
    {UNIT(leadership), WPI_TAKES_WHOLE(0, 100)},
    {UNIT(promotions), WPI_TAKES_WHOLE(0, 1000000)},
    {UNIT(traits), WPI_TAKES(WPI_FORM_WORDS)},
    {UNIT(melee.companies), WPI_TAKES_WHOLE(1, WPI_MAX_COMPANIES)},
    {UNIT(melee.frontage), WPI_TAKES_WHOLE(1, WPI_MAX_FILES)},
    {UNIT(melee.hand), WPI_TAKES_WHOLE(1, WPI_MAX_POOL)},
    {UNIT(melee.defence), WPI_TAKES_WHOLE(2, 10)},
    {UNIT(melee.command), WPI_TAKES_WHOLE(1, WPI_MAX_POOL)},
    {UNIT(melee.presence), WPI_TAKES_WHOLE(0, 100)},
    {UNIT(melee.missile), WPI_TAKES_WHOLE(0, WPI_MAX_POOL)},
    {UNIT(brigade.archery), PER_SOLDIER(0)},
    {UNIT(brigade.charge), PER_SOLDIER(0)},
    {UNIT(brigade.melee), PER_SOLDIER(0)},
    {UNIT(brigade.protection), PER_SOLDIER(1)},
    {UNIT(profile.melee), WPI_TAKES_WHOLE(1, 10)},
    {UNIT(profile.ranged), WPI_TAKES_WHOLE(1, 10)},
    {UNIT(profile.attacks), PER_SOLDIER(0)},
    {UNIT(profile.attacks_text), WPI_TAKES(WPI_FORM_NAME)},
    {UNIT(profile.waver), WPI_TAKES_WHOLE(1, 100)},
    {UNIT(profile.rout), WPI_TAKES_WHOLE(1, 100)},
    {UNIT(estimated), WPI_TAKES(WPI_FORM_ESTIMATES)},
    {UNIT(extra), WPI_TAKES(WPI_FORM_OBJECT)},
};

const wpi_army_key wpi_army_keys[WPI_ARMY_KEYS] = {
    {ARMY(name), WPI_TAKES(WPI_FORM_NAME)},
    {ARMY(home), WPI_TAKES(WPI_FORM_WORD)},
    {ARMY(commander.tactics), SKILL},
    {ARMY(commander.talent), SKILL},
    {ARMY(commander.specialism), SKILL},
    {ARMY(commander.iq), SKILL},
    {ARMY(knows_ground), WPI_TAKES(WPI_FORM_FLAG)},
    {ARMY(waiting), WPI_TAKES(WPI_FORM_FLAG)},
    {ARMY(ambush), WPI_TAKES(WPI_FORM_FLAG)},
    {ARMY(magical_sight), WPI_TAKES(WPI_FORM_FLAG)},
    {ARMY(legion.speed), WPI_TAKES_WHOLE(0, 100)},
    {ARMY(legion.morale), WPI_TAKES_WHOLE(0, 1000)},
    {ARMY(extra), WPI_TAKES(WPI_FORM_OBJECT)},
};

/* In the order of wpi_estimated's bits. */
static const char *const estimable[] = {
    "movement",      "range",         "melee.companies", "melee.frontage", "melee.hand",
    "melee.defence", "melee.command", "melee.presence",  "melee.missile",  "type"};

const char *wpi_estimated_key(size_t index) {
    return index < WPI_COUNT(estimable) ? estimable[index] : NULL;
}

static const wpi_army_key *find(const wpi_army_key *keys, size_t count, const char *spelt) {
    for (size_t i = 0; i < count; i++) {
        if (strcmp(keys[i].key, spelt) == 0)
            return &keys[i];
    }
    return NULL;
}

const wpi_army_key *wpi_unit_key(const char *spelt) {
    return find(wpi_unit_keys, WPI_UNIT_KEYS, spelt);
}

const wpi_army_key *wpi_whole_army_key(const char *spelt) {
    return find(wpi_army_keys, WPI_ARMY_KEYS, spelt);
}

/* What the games call some of a unit's keys. */
static const char *our_name_for(const char *spelt) {
    static const char *const names[][2] = {
        {"speed", "movement"},       {"move", "movement"},       {"unit_strength", "strength"},
        {"special_rules", "traits"}, {"models", "soldiers"},     {"troops", "soldiers"},
        {"cost", "points"},          {"sp", "movement"},         {"de", "defence"},
        {"us", "strength"},          {"pts", "points"},          {"me", "profile.melee"},
        {"ra", "profile.ranged"},    {"att", "profile.attacks"}, {"ne", "profile.rout"},
        {"nerve", "profile.rout"}};
    for (size_t i = 0; i < WPI_COUNT(names); i++) {
        if (strcmp(spelt, names[i][0]) == 0)
            return names[i][1];
    }
    return NULL;
}

wp_status wpi_unknown_army_key(bool of_unit, const char *spelt, const char *const *others,
                               wp_error *error) {
    const wpi_army_key *keys = of_unit ? wpi_unit_keys : wpi_army_keys;
    const char *meant = of_unit ? our_name_for(spelt) : NULL;
    wpi_nearest nearest = wpi_nearest_to(spelt);
    for (; others && *others; others++)
        wpi_nearest_try(&nearest, *others);
    for (size_t i = 0; i < (of_unit ? WPI_UNIT_KEYS : WPI_ARMY_KEYS); i++) {
        const char *key = keys[i].key;
        const char *dot = strchr(key, '.');
        wpi_nearest_try(&nearest, key);
        if (!dot)
            continue;
        wpi_word group;
        wpi_format(group.text, sizeof group.text, "%.*s", (int)(dot - key), key);
        if (strcmp(spelt, group.text) == 0)
            return WPI_FAIL(error, WP_ERROR_VALUE, "value.type",
                            "%s holds keys of its own, such as \"%s\"", spelt, key);
        wpi_nearest_try(&nearest, group.text);
        if (strcmp(spelt, dot + 1) == 0)
            meant = key;
    }
    if (!meant && nearest.found[0])
        meant = nearest.found;
    return wpi_unknown_near("key", spelt, meant, error);
}

static bool is_required(const wpi_army_key *key) {
    return strcmp(key->key, "name") == 0;
}

static int32_t when_not_given(const wpi_army_key *key) {
    if (key->form.kind == WPI_FORM_FLAG)
        return 0;
    return key->form.choices == wpi_type_names ? WPI_INFANTRY : WPI_NOT_GIVEN;
}

wpi_unit wpi_blank_unit(void) {
    wpi_unit unit = {0};
    for (size_t i = 0; i < WPI_UNIT_KEYS; i++) {
        const wpi_army_key *key = &wpi_unit_keys[i];
        int32_t blank = when_not_given(key);
        if (key->form.kind == WPI_FORM_NUMBER || key->form.kind == WPI_FORM_CHOICE)
            memcpy((char *)&unit + key->offset, &blank, sizeof blank);
    }
    unit.id = 0;
    return unit;
}

static wp_status take_estimate(void *bits, const char *item, wp_error *error) {
    int32_t index = 0;
    WPI_TRY(wpi_choose("estimate", wpi_spell_key(item).text, estimable, WPI_COUNT(estimable),
                       &index, error));
    *(uint32_t *)bits |= 1U << index;
    return WP_OK;
}

/* What is not given is no estimate, so a value can be deleted from a file that names it here. */
static wp_status set_estimated(wpi_unit *unit, const wp_data *node, wp_error *error) {
    uint32_t bits = 0;
    if (node->kind != WP_DATA_NULL)
        WPI_TRY(wpi_take_items(node, "estimated", take_estimate, &bits, error));
    for (size_t i = 0; i < WPI_COUNT(estimable); i++) {
        if (!wpi_keyed_is_given(unit, wpi_unit_key(estimable[i])))
            bits &= ~(1U << i);
    }
    unit->estimated = bits;
    return WP_OK;
}

static void forget_estimate(void *owner, const wpi_army_key *key) {
    for (size_t i = 0; i < WPI_COUNT(estimable); i++) {
        if (strcmp(key->key, estimable[i]) == 0)
            ((wpi_unit *)owner)->estimated &= ~(1U << i);
    }
}

/* Takes a number or a choice, in the games' own words too: "3d10" for a pool, "light cavalry". */
static wp_status take_worded(const wp_data *node, const wpi_army_key *key, int32_t *value,
                             wp_error *error) {
    if (node->kind != WP_DATA_TEXT)
        return wpi_take_value(node, &key->form, key->key, value, error);
    wpi_spelt_key word = wpi_spell_key(node->as.text);
    bool pool = strcmp(key->key, "melee.hand") == 0 || strcmp(key->key, "melee.command") == 0 ||
                strcmp(key->key, "melee.missile") == 0;
    size_t digits = strspn(word.text, "0123456789");
    wp_data plain = *node;
    if (key->form.choices == wpi_type_names && wpi_type_called(word.text) != WPI_NOT_GIVEN) {
        plain.as.text = wpi_type_names[wpi_type_called(word.text)];
    } else if (pool && digits > 0 && wpi_same_word(word.text + digits, "d10") &&
               !strchr(node->as.text, '-')) {
        word.text[digits] = '\0';
        plain.as.text = word.text;
    }
    return wpi_take_value(&plain, &key->form, key->key, value, error);
}

wp_status wpi_set_keyed(void *owner, const wpi_army_key *key, const wp_data *node,
                        wp_error *error) {
    void *kept = (char *)owner + key->offset;
    bool given = node->kind != WP_DATA_NULL;
    if (!given && is_required(key))
        return WPI_FAIL(error, WP_ERROR_MISSING, "value.missing", "a name must be given");
    switch (key->form.kind) {
    case WPI_FORM_NAME:
        return wpi_replace_name(node, key->key, kept, error);
    case WPI_FORM_WORDS:
        return wpi_unit_set_traits(owner, node, error);
    case WPI_FORM_WORD:
        if (given)
            return wpi_take_word(node, key->key, kept, error);
        memset(kept, 0, sizeof(wpi_word));
        return WP_OK;
    case WPI_FORM_OBJECT:
        return wpi_replace_extra(kept, node, error);
    case WPI_FORM_ESTIMATES:
        return set_estimated(owner, node, error);
    default:
        if (given)
            WPI_TRY(take_worded(node, key, kept, error));
        else
            *(int32_t *)kept = when_not_given(key);
        forget_estimate(owner, key);
        return WP_OK;
    }
}

bool wpi_keyed_is_given(const void *owner, const wpi_army_key *key) {
    const void *kept = (const char *)owner + key->offset;
    switch (key->form.kind) {
    case WPI_FORM_NAME:
        return *(char *const *)kept != NULL;
    case WPI_FORM_WORDS:
        return ((const wpi_array *)kept)->count > 0;
    case WPI_FORM_WORD:
        return ((const wpi_word *)kept)->text[0] != '\0';
    case WPI_FORM_OBJECT:
        return *(wp_data *const *)kept != NULL;
    case WPI_FORM_ESTIMATES:
    case WPI_FORM_FLAG:
        return *(const int32_t *)kept != 0;
    default:
        return *(const int32_t *)kept != WPI_NOT_GIVEN;
    }
}

static void put_words(wp_data *list, const wpi_array *words) {
    for (size_t i = 0; i < words->count; i++)
        wpi_put_text(list, NULL, ((const wpi_word *)words->items)[i].text);
}

static void put_estimates(wp_data *list, uint32_t bits) {
    for (size_t i = 0; i < WPI_COUNT(estimable); i++) {
        if (bits >> i & 1)
            wpi_put_text(list, NULL, estimable[i]);
    }
}

void wpi_put_keyed(wp_data *parent, const char *name, const void *owner, const wpi_army_key *key) {
    const void *kept = (const char *)owner + key->offset;
    if (!wpi_keyed_is_given(owner, key))
        return;
    if (key->form.kind == WPI_FORM_NAME)
        wpi_put_text(parent, name, *(char *const *)kept);
    else if (key->form.kind == WPI_FORM_WORDS)
        put_words(wpi_put_list(parent, name), kept);
    else if (key->form.kind == WPI_FORM_WORD)
        wpi_put_text(parent, name, ((const wpi_word *)kept)->text);
    else if (key->form.kind == WPI_FORM_OBJECT)
        wpi_put_copy(parent, name, *(wp_data *const *)kept);
    else if (key->form.kind == WPI_FORM_ESTIMATES)
        put_estimates(wpi_put_list(parent, name), *(const uint32_t *)kept);
    else
        wpi_put_value(parent, name, &key->form, *(const int32_t *)kept);
}
