#include "setup.h"

#include <stdlib.h>
#include <string.h>

#include "cleanup.h"
#include "fail.h"
#include "names.h"
#include "scenario_options.h"
#include "unit_counts.h"

const Option rules_options[] = {
    {"rules", "FILE", "Apply a file of house rules. It can be given more than once.", true},
    {"rule", "KEY=VALUE", "One house rule, such as melee.rout=off. It can be repeated too.", true},
    {0},
};

const Option hex_options[] = {
    {"hex", "HEX", "The terrain where the battle is fought, such as moorland.", false},
    {"home", "HEX,HEX", "The two armies' home terrains; \"-\" leaves one as it is.", false},
    {"factor", "N,N",
     "The armies' Scouting Factors before their home terrain, if you have worked them out; \"-\" "
     "takes one from its list.",
     false},
    {0},
};

const Option list_options[] = {
    {"book", "FILE",
     "A book of profiles, from which a short list is filled in by name. For two armies, give it "
     "once for both or once for each.",
     true},
    {"army", "NAME",
     "Which army to read from a spreadsheet that holds several. For two armies, give it once for "
     "each; \"-\" chooses none.",
     true},
    {0},
};

const Option army_pair_options[] = {
    {"a", "KEY=VALUE,...",
     "Values that side 0's list lacks, such as tactics=7,iq=2; or count.UNIT=N, for more or fewer "
     "of a unit.",
     true},
    {"b", "KEY=VALUE,...", "The same for side 1.", true},
    {0},
};

wp_rules *copy_rules(const wp_rules *base) {
    wp_rules *rules = NULL;
    check(base ? wp_rules_copy(base, &rules, &problem) : wp_rules_new(&rules, &problem), NULL);
    return free_rules_later(rules);
}

wp_rules *with_rule_options(const Arguments *arguments, const wp_rules *base) {
    wp_rules *rules = copy_rules(base);
    for (size_t n = 0; nth_option(arguments, "rule", n); n++) {
        const char *rule = nth_option(arguments, "rule", n);
        Words parts = split(rule, "=");
        if (parts.count != 2)
            fail("--rule: \"%s\" is not in the form key=value", rule);
        check(wp_rules_set_text(rules, parts.items[0], parts.items[1], &problem), "--rule");
    }
    return rules;
}

wp_rules *load_rules(const Arguments *arguments, const wp_rules *base) {
    wp_rules *rules = copy_rules(base);
    for (size_t n = 0; nth_option(arguments, "rules", n); n++) {
        File file = read_file(nth_option(arguments, "rules", n), "input_bytes");
        check(wp_rules_apply(rules, file.bytes, file.size, &problem), file.name);
    }
    return with_rule_options(arguments, rules);
}

static void print_warnings(const wp_army *army, size_t first, const char *source) {
    for (size_t i = first; i < wp_army_warning_count(army); i++) {
        wp_error warning;
        check(wp_army_warning(army, i, &warning, &problem), source);
        give_warning("%s", describe_error(source, &warning));
    }
}

void estimate_values(wp_army *army, const char *source) {
    size_t told = wp_army_warning_count(army);
    check(wp_army_estimate(army, &problem), source);
    print_warnings(army, told, source);
}

/* What a list option gives one of a command's armies, or NULL. */
static const char *option_for(const Arguments *arguments, const char *name, size_t side,
                              size_t armies) {
    if (nth_option(arguments, name, armies))
        misuse(arguments, "--%s is given more often than there are armies", name);
    const char *own = nth_option(arguments, name, side);
    return own ? own : option(arguments, name);
}

/* A book's own warnings are left out, since most are about units that the list does not have. */
static wp_army *read_book(const char *path) {
    File file = read_file(path, "input_bytes");
    wp_army *book = NULL;
    check(wp_army_read(file.bytes, file.size, &book, &problem), file.name);
    return free_army_later(book);
}

static wp_army *army_in(File file, const Arguments *arguments, size_t side, size_t armies) {
    const char *book = arguments ? option_for(arguments, "book", side, armies) : NULL;
    const char *name = arguments ? option_for(arguments, "army", side, armies) : NULL;
    if (name && !nth_option(arguments, "army", armies - 1))
        misuse(arguments, "give --army for each side, with \"-\" for a file that holds one army");
    wp_army *army = NULL;
    check(wp_army_read_with(file.bytes, file.size, name && strcmp(name, "-") != 0 ? name : NULL,
                            book ? read_book(book) : NULL, &army, &problem),
          file.name);
    print_warnings(free_army_later(army), 0, file.name);
    return army;
}

wp_army *load_army(const char *path, const Arguments *arguments) {
    return army_in(read_file(path, "input_bytes"), arguments, 0, 1);
}

wp_army *load_side(Setup *setup, const Arguments *arguments, int32_t side) {
    setup->lists[side] = read_file(setup->army_files[side], "input_bytes");
    return army_in(setup->lists[side], arguments, (size_t)side, 2);
}

wp_army *new_army(const char *name, const char *source) {
    wp_army *army = NULL;
    check(wp_army_new(name, &army, &problem), source);
    return free_army_later(army);
}

wp_army *copy_army(const wp_army *army) {
    wp_army *copy = NULL;
    check(wp_army_copy(army, &copy, &problem), NULL);
    return free_army_later(copy);
}

/* "iq" is short for "commander.iq". */
static void set_army_value(wp_army *army, const Setting *setting, const char *source) {
    static const char *const nested[] = {"commander.tactics",    "commander.talent",
                                         "commander.specialism", "commander.iq",
                                         "legion.speed",         "legion.morale"};
    Nearest nearest = {.word = setting->key};
    const char *key = setting->key;
    for (size_t i = 0; i < COUNT_OF(nested); i++) {
        nearest_try(&nearest, strchr(nested[i], '.') + 1);
        if (same_word(setting->key, strchr(nested[i], '.') + 1))
            key = nested[i];
    }
    wp_status status = wp_army_set_text(army, WP_WHOLE_ARMY, key, setting->value, &problem);
    if (status != WP_OK && key == setting->key && nearest.found)
        fail("%s: unknown key \"%s\"%s", source, key, nearest_hint(&nearest, ""));
    if (status != WP_OK)
        call_key(key, setting->key);
    check(status, source);
}

wp_army *army_with(const wp_army *army, const Spec *spec) {
    wp_army *copy = copy_army(army);
    for (size_t i = 0; i < spec->count; i++) {
        if (starts_word(COUNT_KEY, spec->settings[i].key))
            copy = army_with_count(copy, spec, &spec->settings[i]);
        else
            set_army_value(copy, &spec->settings[i], spec->option);
    }
    return copy;
}

wp_army *army_at_home(const wp_army *army, const Arguments *arguments, int32_t side) {
    wp_army *copy = copy_army(army);
    if (!given(arguments, "home"))
        return copy;
    Words homes = split(option(arguments, "home"), ",");
    if (homes.count != 2)
        misuse(arguments, "--home takes a terrain for each army, such as --home mountain,marsh");
    if (strcmp(homes.items[side], "-") != 0)
        check(wp_army_set_text(copy, WP_WHOLE_ARMY, "home", homes.items[side], &problem), "--home");
    return copy;
}

const wp_data *army_data(const wp_army *army) {
    wp_data *data = NULL;
    check(wp_army_data(army, &data, &problem), NULL);
    return free_data_later(data);
}

static Setup read_scenario(const char *path) {
    File file = read_file(path, "input_bytes");
    Setup setup = {.source = file.name, .lists = {file, file}};
    check(wp_scenario_read(file.bytes, file.size, &setup.scenario, &problem), file.name);
    free_scenario_later(setup.scenario);
    for (int32_t side = 0; side < 2; side++) {
        const char *army = wp_scenario_army_path(setup.scenario, side);
        if (!army)
            continue;
        setup.army_files[side] = path_beside(path, army);
        if (!platform_exists(setup.army_files[side]))
            fail("%s: armies[%d]: there is no file %s", file.name, (int)side,
                 setup.army_files[side]);
    }
    return setup;
}

wp_scenario *new_scenario(const char *preset) {
    wp_scenario *scenario = NULL;
    check(wp_scenario_new(&scenario, &problem), NULL);
    check(wp_scenario_set(free_scenario_later(scenario), "preset", preset, &problem), NULL);
    return scenario;
}

static Setup pair_armies(const Arguments *arguments) {
    char **files = arguments->operands.items;
    return (Setup){.scenario = new_scenario("kings-of-war"), .army_files = {files[0], files[1]}};
}

static void set_army(const Setup *setup, int32_t side, const wp_army *army) {
    check(wp_scenario_set_army(setup->scenario, side, army, &problem), setup->source);
}

Setup load_setup(const Arguments *arguments, size_t operands) {
    Setup setup =
        operands == 1 ? read_scenario(arguments->operands.items[0]) : pair_armies(arguments);
    setup.arguments = arguments;
    apply_scenario_options(arguments, setup.scenario);
    for (int32_t side = 0; side < 2; side++) {
        if (setup.army_files[side])
            set_army(&setup, side, load_side(&setup, arguments, side));
        const wp_army *army = wp_scenario_army(setup.scenario, side);
        if (army && given(arguments, "home"))
            set_army(&setup, side, army_at_home(army, arguments, side));
    }
    return setup;
}

void adjust_armies(const Setup *setup, const Spec specs[2]) {
    for (int32_t side = 0; side < 2; side++) {
        const wp_army *army = wp_scenario_army(setup->scenario, side);
        if (army && specs[side].count > 0)
            set_army(setup, side, army_with(army, &specs[side]));
    }
}

void call_armies(const Setup *setup) {
    const wp_army *armies[] = {wp_scenario_army(setup->scenario, 0),
                               wp_scenario_army(setup->scenario, 1)};
    call_by_files(armies, setup->army_files);
}

void name_armies(const Setup *setup, const char *names[2]) {
    for (int32_t side = 0; side < 2; side++) {
        const wp_army *army = wp_scenario_army(setup->scenario, side);
        if (!army)
            fail("%s: armies: there must be two", setup->source);
        names[side] = wp_data_text(army_data(army), "name");
    }
    if (strcmp(names[0], names[1]) == 0) {
        names[0] = text_of("%s (A)", names[0]);
        names[1] = text_of("%s (B)", names[1]);
    }
}

/* The library counts units. In a JSON file one entry may stand for several, by its "count". */
static void point_at_entry(const Setup *setup, int side) {
    const char *units = text_of("armies[%d].units", side);
    const File *file = &setup->lists[side];
    size_t length = strlen(units);
    wp_data *tree = NULL;
    if (strncmp(problem.path, units, length) != 0 || problem.path[length] != '[' ||
        wp_data_read_json(file->bytes, file->size, &tree, NULL) != WP_OK)
        return;
    const wp_data *entries =
        wp_data_get(free_data_later(tree), setup->army_files[side] ? "units" : units);
    char *rest = NULL;
    double unit = (double)strtoul(problem.path + length + 1, &rest, 10);
    for (size_t i = 0; i < wp_data_count(entries, NULL); i++) {
        unit -= wp_data_number(wp_data_at(entries, i), "count", 1);
        if (unit < 0) {
            snprintf(problem.path, sizeof problem.path, "%s",
                     text_of("%s[%d%s", units, (int)i, rest));
            return;
        }
    }
}

void check_setup(wp_status status, const Setup *setup) {
    if (status != WP_OK && setup->arguments)
        blame_options(status, setup);
    for (int side = 0; status != WP_OK && side < 2; side++) {
        point_at_entry(setup, side);
        if (setup->army_files[side])
            check_under(status, text_of("armies[%d]", side), setup->army_files[side]);
    }
    check(status, status == WP_ERROR_DICE ? NULL : setup->source);
}
