#include "matchup.h"

#include <ctype.h>
#include <string.h>

#include "cleanup.h"
#include "data.h"
#include "fail.h"

const Option battalion_options[] = {
    {"a", "SPEC", "Side 0, which charges. Giving it again adds to it.", true},
    {"b", "SPEC", "Side 1, which stands unless it has a reaction.", true},
    {"turns", "N", "Stop after this many turns. With 0, the default, a melee is fought to its end.",
     false},
    {0},
};

/* By its id, or else the first with that name. */
static const wp_data *find_unit(const wp_data *army, const char *name, const char *file) {
    Nearest nearest = {.word = name};
    for (size_t i = 0; i < wp_data_count(army, "units"); i++) {
        const wp_data *unit = item_at(army, "units", i);
        if (same_word(name, text_at(unit, "name")) || same_word(name, shown(unit, "id")))
            return unit;
        nearest_try(&nearest, text_at(unit, "name"));
    }
    fail("%s: there is no unit \"%s\"%s", file, name, nearest_hint(&nearest, ""));
}

static const char *take_unit(Spec *spec) {
    const char *file = spec_take(spec, "army"), *name = spec_take(spec, "unit");
    if (!file && !name)
        return NULL;
    if (!file || !name)
        fail("%s: army=FILE and unit=NAME go together", spec->option);
    wp_army *army = load_army(file, NULL);
    const char *estimate = spec_take(spec, "estimate");
    if (estimate && !same_word(estimate, "yes") && !same_word(estimate, "no"))
        fail("%s: estimate: it must be yes or no, not \"%s\"", spec->option, estimate);
    if (estimate && same_word(estimate, "yes"))
        estimate_values(army, file);
    const wp_data *unit = find_unit(army_data(army), name, file);
    const wp_data *values = wp_data_get(unit, "melee");
    for (size_t i = 0; i < wp_data_count(values, NULL); i++)
        spec_default(spec, wp_data_key(values, i), shown(wp_data_at(values, i), NULL));
    return text_at(unit, "name");
}

/* The game writes a Hand of 3 as "3d10", and a Defence of 6 as "6+". */
static void drop_endings(Spec *spec, const wp_rules *rules) {
    wp_data *rule = NULL;
    check(wp_rules_get(rules, "melee.die", &rule, &problem), NULL);
    const char *die = shown(free_data_later(rule), "value");
    for (Setting *setting = spec->settings; setting < spec->settings + spec->count; setting++) {
        const char *dot = strchr(setting->key, '.'), *key = dot ? dot + 1 : setting->key;
        bool is_dice =
            same_word(key, "hand") || same_word(key, "command") || same_word(key, "missile");
        int length = (int)strspn(setting->value, "+-0123456789.");
        const char *ending = setting->value + length;
        if (same_word(key, "defence") && length > 1 && !ending[0] && ending[-1] == '+')
            setting->value = text_of("%.*s", length - 1, setting->value);
        if (!is_dice || !starts_word("d", ending) || !isdigit((unsigned char)ending[1]))
            continue;
        if (strcmp(ending + 1, die) != 0)
            fail("%s: %s: \"%s\" is not some d%s, which is what a melee rolls", spec->option,
                 setting->key, setting->value, die);
        setting->value = text_of("%.*s%s", length, setting->value,
                                 strcspn(setting->value, "0123456789") < (size_t)length ? "" : "1");
    }
}

void name_battalions(Spec specs[2], const wp_rules *rules, const char *names[2]) {
    static const char *const roles[] = {"Chargers", "Defenders"};
    for (int side = 0; side < 2; side++) {
        drop_endings(&specs[side], rules);
        const char *unit = take_unit(&specs[side]);
        const char *name = spec_take(&specs[side], "name");
        names[side] = name ? name : unit ? unit : roles[side];
    }
    if (strcmp(names[0], names[1]) == 0) {
        names[0] = text_of("Charging %s", names[0]);
        names[1] = text_of("Defending %s", names[1]);
    }
}

int32_t turns_option(const Arguments *arguments) {
    return (int32_t)number_option(arguments, "turns", 0, (uint64_t)wp_limit("turns"), 0);
}

void check_sides(wp_status status) {
    static const char *const lists[] = {"sides", "armies"};
    for (int side = 0; status != WP_OK && side < 2; side++) {
        for (size_t i = 0; i < COUNT_OF(lists); i++)
            check_under(status, text_of("%s[%d]", lists[i], side), side == 0 ? "--a" : "--b");
    }
    check(status, NULL);
}

/* The library takes numbers alone. */
static int32_t melee_value(const Spec *spec, const Setting *setting) {
    static const char *const reactions[] = {
        [WP_REACTION_STAND] = "stand", [WP_REACTION_FLEE] = "flee", [WP_REACTION_SHOOT] = "shoot"};
    if (strcmp(setting->key, "reaction") == 0) {
        for (size_t i = 0; i < COUNT_OF(reactions); i++) {
            if (strcmp(setting->value, reactions[i]) == 0)
                return (int32_t)i;
        }
        fail("%s: reaction: it must be stand, flee or shoot, not \"%s\"", spec->option,
             setting->value);
    }
    bool yes = same_word(setting->value, "true") || same_word(setting->value, "yes");
    bool no = same_word(setting->value, "false") || same_word(setting->value, "no");
    if (strcmp(setting->key, "retreat_blocked") == 0 && (yes || no))
        return yes;
    return setting_number(spec, setting);
}

wp_melee *melee_from(const wp_rules *rules, const Spec specs[2]) {
    wp_melee *melee = NULL;
    check(wp_melee_new(rules, &melee, &problem), NULL);
    free_melee_later(melee);
    for (int32_t side = 0; side < 2; side++) {
        for (size_t i = 0; i < specs[side].count; i++) {
            const Setting *setting = &specs[side].settings[i];
            /* A misspelt key matters more than its value, which may be a word. */
            if (wp_melee_set(melee, side, setting->key, 0, &problem) != WP_OK &&
                strcmp(problem.code, "value.unknown") == 0)
                check_sides(problem.status);
            int32_t value = melee_value(&specs[side], setting);
            check_sides(wp_melee_set(melee, side, setting->key, value, &problem));
        }
    }
    return melee;
}

bool is_blocked(const Spec *spec) {
    Setting setting = {"retreat_blocked", spec_value(spec, "retreat_blocked")};
    return setting.value && melee_value(spec, &setting) != 0;
}

void check_legions(wp_status status, const Setup *files) {
    if (status == WP_OK)
        return;
    /* What a list lacks can be typed, so that is the option's fault too. */
    if (strstr(problem.path, "].order") || strstr(problem.path, "].legion.")) {
        call_key("legion.", "");
        call_key("order", "tactic");
        snprintf(problem.message, sizeof problem.message, "%s",
                 replaced(problem.message, "an tactic", "a tactic"));
        check_sides(status);
    }
    check_setup(status, files);
}

Legions legions_from(const wp_army *const armies[2], const Spec specs[2]) {
    Legions legions;
    for (int side = 0; side < 2; side++) {
        Spec rest = specs[side];
        legions.orders[side] = spec_take(&rest, "tactic");
        if (!legions.orders[side])
            fail("%s: it needs a tactic, such as tactic=standard", rest.option);
        legions.orders[side] = our_word(legions.orders[side]);
        legions.armies[side] = army_with(armies[side], &rest);
    }
    return legions;
}
