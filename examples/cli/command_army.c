/* warprep army. */
#include "battle.h"
#include "cleanup.h"
#include "commands.h"
#include "data.h"
#include "fail.h"
#include "files.h"
#include "names.h"
#include "output.h"
#include "setup.h"
#include "table.h"

static const Option army_options[] = {
    {"csv", NULL, "Print the units as CSV, for a spreadsheet.", false},
    {"estimate", NULL, "Fill in the values for fighting and moving that it lacks.", false},
    {"survivors", "0|1", "FILE is a record: give this side's army, with its losses.", false},
    {"home", "HEX", "Its home terrain, such as mountain.", false},
    {"commander", "KEY=N,...", "Its commander's tactics, talent, specialism and iq.", true},
    {"set", "KEY=VALUE,...", "Any other value of the army's, such as name, ambush or speed.", true},
    {0},
};

/* A table of the units' values at some paths. */
static void print_values(const wp_data *army, const char *alignments, const char *headings,
                         const char *paths) {
    Table *table = table_new(text_of("rl%s", alignments));
    Words keys = split(paths, " ");
    bool any = false;
    cells(table, text_of("Id|Unit|%s", headings));
    for (size_t i = 0; i < wp_data_count(army, "units"); i++) {
        const wp_data *unit = item_at(army, "units", i);
        if (!wp_data_get(unit, split(keys.items[0], ".").items[0]))
            continue;
        any = true;
        cell(table, "%s", shown(unit, "id"));
        cell(table, "%s", text_at(unit, "name"));
        for (size_t k = 0; k < keys.count; k++)
            cell(table, "%s", spaced(shown(unit, keys.items[k])));
    }
    if (any)
        gap();
    table_print_filled(table);
}

static bool assumes_strength(const wp_army *army, const wp_data *data, const wp_rules *rules) {
    for (int32_t unit = 0; unit < wp_army_unit_count(army); unit++) {
        int32_t strength = 0;
        check(wp_army_strength(army, unit, rules, &strength, &problem), NULL);
        if (strength > 0 && !has_number(item_at(data, "units", (size_t)unit), "strength"))
            return true;
    }
    return false;
}

static void print_summary(const wp_army *army, const wp_data *data, const wp_rules *rules) {
    static const char *const keys[] = {"home",    "commander", "legion",       "knows_ground",
                                       "waiting", "ambush",    "magical_sight"};
    heading("%s: %s", text_at(data, "name"), counted(wp_army_unit_count(army), "unit", "units"));
    Table *table = table_new("ll");
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (!wp_data_get(data, keys[i]))
            continue;
        cell(table, "%s", titled(keys[i]));
        cell(table, "%s", shown(data, keys[i]));
    }
    int32_t strength = 0;
    check(wp_army_strength(army, WP_WHOLE_ARMY, rules, &strength, &problem), NULL);
    cell(table, "Unit Strength");
    cell(table, "%d%s", (int)strength,
         assumes_strength(army, data, rules) ? ", with house values for units that give none" : "");
    wp_data *scouting = NULL;
    if (wp_scouting_factor(rules, army, NULL, &scouting, NULL) == WP_OK) {
        cell(table, "Scouting Factor");
        cell(table, "%s, before its home terrain", shown(free_data_later(scouting), "factor"));
    }
    table_print(table);
}

static void print_army(const wp_army *army, const wp_rules *rules) {
    const wp_data *data = army_data(army);
    print_summary(army, data, rules);
    print_values(data, "llrrrrrrrl", "Type|Size|Soldiers|US|Move|Def|Int|Ld|Points|Traits",
                 "type size soldiers strength movement defence intelligence leadership points "
                 "traits");
    print_values(data, "rrrrrrr", "Companies|Frontage|Hand|Defence|Command|Presence|Missile",
                 "melee.companies melee.frontage melee.hand melee.defence melee.command "
                 "melee.presence melee.missile");
    print_values(data, "rrrr", "Archery|Charge|Melee|Protection",
                 "brigade.archery brigade.charge brigade.melee brigade.protection");
}

/* It is no error, since house rules may add that hex before the army fights. */
static void warn_of_unknown_home(const wp_army *army, const wp_rules *rules) {
    wp_data *factor = NULL;
    if (wp_scouting_factor(rules, army, NULL, &factor, &problem) != WP_OK &&
        same_word(problem.path, "home"))
        give_warning("%s", problem.message);
    wp_data_free(factor);
}

static wp_army *read_army(const Arguments *arguments) {
    const char *path = arguments->operands.items[0], *survivors = option(arguments, "survivors");
    if (!survivors)
        return load_army(path, arguments);
    one_option_of(arguments, "survivors book army");
    int32_t side = parse_side(arguments, "--survivors", survivors);
    wp_army *army = NULL;
    check(wp_battle_army(load_record(path), side, &army, &problem), path);
    return free_army_later(army);
}

static void run_army(const Arguments *arguments) {
    one_option_of(arguments, "json csv");
    const wp_rules *rules = load_rules(arguments, NULL);
    Spec commander = read_spec(arguments, "commander"), rest = read_spec(arguments, "set");
    wp_army *army = army_with(army_with(read_army(arguments), &commander), &rest);
    if (given(arguments, "home"))
        check(wp_army_set_text(army, WP_WHOLE_ARMY, "home", option(arguments, "home"), &problem),
              "--home");
    if (given(arguments, "estimate"))
        estimate_values(army, arguments->operands.items[0]);
    call_by_files((const wp_army *[]){army, NULL},
                  (const char *[]){arguments->operands.items[0], NULL});
    warn_of_unknown_home(army, rules);
    if (given(arguments, "json")) {
        print_data(army_data(army));
    } else if (given(arguments, "csv")) {
        char *csv = NULL;
        check(wp_army_write_csv(army, &csv, &problem), NULL);
        fputs(free_text_later(csv), stdout);
    } else {
        print_army(army, rules);
    }
}

const Command army_command = {
    .name = "army",
    .summary = "Read an army list, and print or convert it",
    .usage = "FILE [--json | --csv] [OPTION...]\n"
             "RECORD --survivors 0|1 [--json | --csv]",
    .about =
        "Reads warprep's own JSON, a BattleScribe or New Recruit roster, stat-block text, a short "
        "list "
        "or a spreadsheet; \"-\" is standard input. Whatever was not understood is a warning on "
        "standard error. What --json prints is an army file.",
    .examples = "army dwarfs.json\n"
                "army list.rosz --home mountain --commander tactics=7,iq=2 --json",
    .least_operands = 1,
    .most_operands = 1,
    .options = {army_options, list_options, rules_options},
    .run = run_army,
};
