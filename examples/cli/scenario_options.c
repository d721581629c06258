#include "scenario_options.h"

#include <stdlib.h>
#include <string.h>

#include "battle.h"
#include "cleanup.h"
#include "data.h"
#include "factors.h"
#include "fail.h"

const Option scenario_options[] = {
    /* The help lists what each of these four can be: see catalogue.h. */
    {"preset", "GAME", "The game whose methods are played:", false},
    {"scouting", "METHOD", "In place of the preset's: none, or", false},
    {"terrain", "METHOD", "In place of the preset's: none, or", false},
    {"deployment", "METHOD", "In place of the preset's: none, or", false},
    {"fight", NULL, "Fight the battle in rounds, to a result, by rules of our own.", false},
    {"victory", "KIND", "How it is won: destroy, the default with --fight; markers; or centre.",
     false},
    {"grade", "N", "In place of the scouting: side 0 leads by this grade or, below 0, side 1 does.",
     false},
    {"no-positions", NULL, "For a real table: say only which piece or unit goes next.", false},
    {"allow", "KIND[=N],...",
     "The referee's limits: the only kinds that the areas may have, each in at most N of them, "
     "such as open,hill=4.",
     true},
    {"area", "SIDE.AREA=KIND,...", "Areas whose terrain the referee fixes, such as A.left=lake.",
     true},
    {"charge", "UNIT,UNIT[,TURNS]",
     "Declare that the first unit charges the second, by their ids or names. The melee is fought "
     "for some turns, or to its end. It can be repeated.",
     true},
    {0},
};

const Option turns_options[] = {
    {"turns", "N", "How many turns follow the deployment, for trailing forces to arrive in.",
     false},
    {0},
};

static const struct {
    const char *option, *key;
} scenario_keys[] = {{"preset", "preset"},
                     {"scouting", "methods.scouting"},
                     {"terrain", "methods.terrain"},
                     {"deployment", "methods.deployment"},
                     {"victory", "victory"},
                     {"hex", "hex"},
                     {"turns", "turns"}};

static const wp_data *scenario_data(const wp_scenario *scenario) {
    wp_data *data = NULL;
    check(wp_scenario_data(scenario, &data, &problem), NULL);
    return free_data_later(data);
}

bool has_rounds(const wp_scenario *scenario) {
    const char *method = wp_data_text(scenario_data(scenario), "methods.rounds");
    return method && strcmp(method, "none") != 0;
}

static void add_charge(wp_scenario *scenario, const char *text) {
    Words words = split(text, ",");
    int32_t turns = 0;
    if (words.count < 2 || words.count > 3 ||
        (words.count == 3 && !parse_integer(words.items[2], &turns)))
        fail(
            "--charge: \"%s\" is not a charger, its target and perhaps some turns, such as A1,B3,2",
            text);
    check(wp_scenario_add_melee(scenario, words.items[0], words.items[1], turns, 0, &problem),
          "--charge");
}

void apply_scenario_options(const Arguments *arguments, wp_scenario *scenario) {
    for (size_t i = 0; i < COUNT_OF(scenario_keys); i++) {
        const char *key = scenario_keys[i].key, *name = scenario_keys[i].option;
        if (!given(arguments, name))
            continue;
        wp_status status = wp_scenario_set(scenario, key, option(arguments, name), &problem);
        check_under(status, key, text_of("--%s", name));
        check(status, text_of("--%s", name));
    }
    if (given(arguments, "fight"))
        check(wp_scenario_set(scenario, "methods.rounds", "table", &problem), "--fight");
    if (given(arguments, "no-positions"))
        check(wp_scenario_set(scenario, "positions", "false", &problem), NULL);
    for (size_t n = 0; nth_option(arguments, "charge", n); n++)
        add_charge(scenario, nth_option(arguments, "charge", n));
    const wp_rules *rules = load_rules(arguments, wp_scenario_rules(scenario));
    check(wp_scenario_set_rules(scenario, rules, &problem), NULL);
}

static void allow_kind(wp_field *field, const char *text) {
    enum { EVERY_AREA = 8 };
    Words parts = split(text, "=");
    int32_t most = EVERY_AREA;
    if (parts.count < 1 || parts.count > 2 ||
        (parts.count == 2 && !parse_integer(parts.items[1], &most)))
        fail("--allow: \"%s\" is not a kind and perhaps a number, such as hill=4", text);
    check(wp_field_allow(field, parts.items[0], most, &problem), "--allow");
}

static void fix_area(const Arguments *arguments, wp_field *field, const char *text) {
    Words parts = split(text, ".=");
    if (parts.count != 3)
        fail("--area: \"%s\" is not a side, an area and a kind, such as A.left=lake", text);
    check(wp_field_set_area(field, parse_side(arguments, "--area's side", parts.items[0]),
                            parts.items[1], parts.items[2], &problem),
          "--area");
}

/* A kind that the limits do not name is still allowed where the referee has put it. */
static void allow_fixed_kinds(wp_field *field) {
    wp_data *data = NULL;
    check(wp_field_data(field, &data, &problem), NULL);
    const wp_data *areas = wp_data_get(free_data_later(data), "areas");
    for (size_t i = 0; i < wp_data_count(areas, NULL); i++) {
        const char *kind = wp_data_text(wp_data_at(areas, i), "kind");
        if (!kind || wp_data_get(wp_data_get(data, "allowed"), kind))
            continue;
        int32_t count = 0;
        for (size_t other = 0; other < wp_data_count(areas, NULL); other++)
            count += text_is(wp_data_at(areas, other), "kind", kind);
        check(wp_field_allow(field, kind, count, &problem), "--area");
    }
}

/* The limits of --allow take the place of the file's. The rest of its field stays. */
static void apply_field_options(const Setup *setup) {
    const Arguments *arguments = setup->arguments;
    wp_field *field = NULL;
    const wp_data *old =
        setup->source ? wp_data_get(scenario_data(setup->scenario), "field") : NULL;
    if (old) {
        wp_data *rest = copy_data(old);
        if (given(arguments, "allow"))
            set_text(rest, "allowed", NULL);
        const char *json = json_at(rest, NULL);
        check(wp_field_read(json, strlen(json), &field, &problem), setup->source);
    } else {
        check(wp_field_new(0, 0, &field, &problem), NULL);
    }
    free_field_later(field);
    Words kinds = listed_option(arguments, "allow"), areas = listed_option(arguments, "area");
    for (size_t i = 0; i < kinds.count; i++)
        allow_kind(field, kinds.items[i]);
    for (size_t i = 0; i < areas.count; i++)
        fix_area(arguments, field, areas.items[i]);
    if (kinds.count > 0)
        allow_fixed_kinds(field);
    check(wp_scenario_set_field(setup->scenario, field, &problem), NULL);
}

/* Only a scenario's file can hold an advantage, so the scenario is written out and read again. */
static void set_advantage(Setup *setup, const wp_data *advantage, const char *source) {
    wp_data *data = copy_data(scenario_data(setup->scenario));
    set_data(data, "advantage", advantage);
    const char *json = json_at(data, NULL);
    check(wp_scenario_read(json, strlen(json), &setup->scenario, &problem), source);
    free_scenario_later(setup->scenario);
}

static void apply_factors(Setup *setup) {
    static const char *const keys[] = {"leader", "margin", "grade"};
    const wp_data *result =
        compare_factors(setup, wp_data_text(scenario_data(setup->scenario), "hex"));
    wp_data *advantage = new_data(WP_DATA_OBJECT);
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        set_data(advantage, keys[i], wp_data_get(result, keys[i]));
    set_advantage(setup, advantage, "--factor");
}

static void apply_grade(Setup *setup) {
    const char *text = option(setup->arguments, "grade");
    int32_t grade = 0;
    if (!parse_integer(text, &grade))
        misuse(setup->arguments, "--grade takes a whole number, not \"%s\"%s", text,
               strstr(text, "..") ? "; only simulate takes a range, such as -2..2" : "");
    wp_data *advantage = new_data(WP_DATA_OBJECT);
    set_text(advantage, "leader", NULL);
    if (grade != 0)
        set_number(advantage, "leader", grade < 0);
    set_number(advantage, "grade", abs(grade));
    set_advantage(setup, advantage, "--grade");
}

void complete_setup(Setup *setup) {
    one_option_of(setup->arguments, "factor grade");
    if (given(setup->arguments, "allow") || given(setup->arguments, "area"))
        apply_field_options(setup);
    if (given(setup->arguments, "factor"))
        apply_factors(setup);
    if (given(setup->arguments, "grade"))
        apply_grade(setup);
}

/* The charges of the options come after those of the file. */
static void blame_charge(wp_status status, const Setup *setup) {
    size_t count = wp_data_count(scenario_data(setup->scenario), "melees"), typed = 0;
    while (nth_option(setup->arguments, "charge", typed))
        typed++;
    for (size_t n = 0; n < typed; n++)
        check_under(status, text_of("melees[%d]", (int)(count - typed + n)),
                    text_of("--charge %s", nth_option(setup->arguments, "charge", n)));
}

void blame_options(wp_status status, const Setup *setup) {
    const Arguments *arguments = setup->arguments;
    for (size_t i = 0; i < COUNT_OF(scenario_keys); i++) {
        if (!setup->source || given(arguments, scenario_keys[i].option))
            check_under(status, scenario_keys[i].key, text_of("--%s", scenario_keys[i].option));
    }
    Words homes = listed_option(arguments, "home");
    for (size_t side = 0; side < homes.count; side++) {
        if (strcmp(homes.items[side], "-") != 0)
            check_under(status, text_of("armies[%d].home", (int)side), "--home");
    }
    if (given(arguments, "fight"))
        check_under(status, "methods.rounds", "--fight");
    if (given(arguments, "grade"))
        check_under(status, "advantage.grade", "--grade");
    if (given(arguments, "allow"))
        check_under(status, "field.allowed", "--allow");
    if (given(arguments, "area"))
        check_under(status, "field.areas", "--area");
    if (given(arguments, "charge"))
        blame_charge(status, setup);
}
