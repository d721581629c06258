/* warprep scout. */
#include "cleanup.h"
#include "commands.h"
#include "data.h"
#include "factors.h"
#include "fail.h"
#include "house.h"
#include "names.h"
#include "output.h"
#include "scenario_options.h"
#include "setup.h"
#include "table.h"

/* A pair of terrains that the rules do not list scores by one of two general values. */
static const char *key_of(const wp_data *term, const wp_rules *rules, const char *home,
                          const char *hex) {
    if (text_is(term, "rule", "trait"))
        return text_of("factor.trait.%s", text_at(term, "reason"));
    if (!text_is(term, "rule", "home"))
        return text_of("factor.%s", text_at(term, "rule"));
    const char *pair = text_of("factor.home.%s.%s", home, hex);
    return has_rule(rules, pair)  ? pair
           : same_word(home, hex) ? "factor.home.same"
                                  : "factor.home.other";
}

static const char *mark(const wp_rules *rules, const char *key) {
    return is_house(rules, key) ? " (house value)" : "";
}

static void print_terms(const wp_data *result, const Setup *setup, const char *name, int32_t side) {
    const wp_data *terms = item_at(result, "terms", (size_t)side);
    const wp_rules *rules = wp_scenario_rules(setup->scenario);
    const char *home = text_at(army_data(wp_scenario_army(setup->scenario, side)), "home");
    Table *table = table_new("lll");
    for (size_t i = 0; i < wp_data_count(terms, NULL); i++) {
        const wp_data *term = wp_data_at(terms, i);
        const char *whose = text_is(term, "rule", "home") ? "Terrain" : "Army";
        cell(table, "%+.10g", number_at(term, "value"));
        cell(table, "%s", has_number(term, "unit") ? text_at(term, "name") : whose);
        cell(table, "%s%s", text_at(term, "reason"),
             mark(rules, key_of(term, rules, home, option(setup->arguments, "hex"))));
    }
    heading("%s: Scouting Factor %s", name, shown_for(result, "factors", side));
    table_print(table);
    if (wp_data_count(terms, NULL) == 0)
        say("  Nothing in this army scores.");
}

static void print_comparison(const wp_data *result, const Setup *setup) {
    const char *names[2];
    name_armies(setup, names);
    const wp_rules *rules = wp_scenario_rules(setup->scenario);
    int32_t leader = side_at(result, "leader");
    for (int32_t side = 0; side < 2; side++)
        print_terms(result, setup, names[side], side);
    if (leader == WP_NOBODY)
        heading("Neither army outscouts the other");
    else
        heading("%s outscouted %s by %s, which is grade %s", names[leader], names[1 - leader],
                shown(result, "margin"), shown(result, "grade"));
    say("  Pieces of terrain: %s for %s, and %s for %s%s.", shown_for(result, "pieces", 0),
        names[0], shown_for(result, "pieces", 1), names[1],
        mark(rules, text_of("draft.leader_pieces.%s", shown(result, "grade"))));
    if (leader == WP_NOBODY)
        return;
    if (has_number(result, "quota[0]")) {
        say("  %s must deploy first: a quota of %s, of a Unit Strength of %s.", names[1 - leader],
            shown_for(result, "quota", 1 - leader), shown_for(result, "strength", 1 - leader));
        return;
    }
    wp_data *share = NULL;
    check(wp_rules_get(rules, text_of("quota.share.%s", shown(result, "grade")), &share, &problem),
          NULL);
    say("  %s must deploy first: %s%% of its Unit Strength, rounded down.", names[1 - leader],
        shown(free_data_later(share), "value"));
}

/* For players who have their factors, and no lists. */
static Setup without_lists(const Arguments *arguments) {
    static const char *const names[] = {"Side A", "Side B"};
    Setup setup = {.scenario = new_scenario("kings-of-war"), .arguments = arguments};
    apply_scenario_options(arguments, setup.scenario);
    for (int32_t side = 0; side < 2; side++) {
        wp_army *army = new_army(names[side], NULL);
        check(wp_army_add_unit(army, names[side], NULL, &problem), NULL);
        check(wp_scenario_set_army(setup.scenario, side, army_at_home(army, arguments, side),
                                   &problem),
              NULL);
    }
    return setup;
}

static void run_scout(const Arguments *arguments) {
    static const char *const unknown[] = {"strength[0]", "strength[1]", "quota[0]", "quota[1]"};
    bool lists = arguments->operands.count > 0;
    Words factors = listed_option(arguments, "factor");
    bool both = factors.count == 2 && !same_word(factors.items[0], "-") &&
                !same_word(factors.items[1], "-");
    if (lists ? arguments->operands.count != 2 : !both)
        misuse(arguments, "give two armies, or both their factors, as in --factor 5,9.5");
    const char *hex = both && !given(arguments, "home") ? option(arguments, "hex")
                                                        : needed_option(arguments, "hex");
    Spec specs[2];
    read_specs(arguments, specs);
    Setup setup = lists ? load_setup(arguments, 2) : without_lists(arguments);
    adjust_armies(&setup, specs);
    call_armies(&setup);
    wp_data *result = compare_factors(&setup, hex);
    for (size_t i = 0; !lists && i < COUNT_OF(unknown); i++)
        set_text(result, unknown[i], NULL);
    if (given(arguments, "json")) {
        print_data(result);
        return;
    }
    print_comparison(result, &setup);
    for (size_t i = 0; i < wp_data_count(result, "warnings"); i++) {
        const wp_data *warning = item_at(result, "warnings", i);
        give_warning("%s", with_names(text_at(warning, "text")));
    }
}

const Command scout_command = {
    .name = "scout",
    .summary = "Compare two armies' Scouting Factors",
    .usage = "ARMY ARMY --hex HEX [--home HEX,HEX]\n"
             "--factor N,N [--hex HEX --home HEX,HEX]",
    .about = "Adds up each army's Scouting Factor, unit by unit, and says who outscouts whom, how "
             "many pieces of terrain each rolls, and how much the other must deploy first.",
    .examples = "scout dwarfs.json goblins.json --hex moorland\n"
                "scout --factor 4,8.5 --hex moorland --home mountain,marsh",
    .most_operands = 2,
    .options = {hex_options, army_pair_options, list_options, rules_options},
    .run = run_scout,
};
