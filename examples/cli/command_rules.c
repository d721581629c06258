/* warprep rules. */
#include <string.h>

#include "cleanup.h"
#include "commands.h"
#include "data.h"
#include "fail.h"
#include "output.h"
#include "setup.h"
#include "table.h"

enum { WIDEST_VALUE = 12 };

static bool is_wanted(const wp_data *rule, const Words *starts) {
    for (size_t i = 0; i < starts->count; i++) {
        if (starts_word(starts->items[i], text_at(rule, "key")))
            return true;
    }
    return starts->count == 0;
}

/* For the start of no key, the library names the nearest. */
static void check_start(const wp_rules *rules, const wp_data *values, char *start) {
    for (size_t i = 0; i < wp_data_count(values, NULL); i++) {
        if (is_wanted(wp_data_at(values, i), &(Words){&start, 1}))
            return;
    }
    wp_data *rule = NULL;
    check(wp_rules_get(rules, start, &rule, &problem), NULL);
    fail("%s: the list has that value as \"%s\"", start, text_at(free_data_later(rule), "key"));
}

static void print_rules_as_json(const wp_data *values, const Words *starts) {
    wp_data *root = new_data(WP_DATA_OBJECT);
    for (size_t i = 0; i < wp_data_count(values, NULL); i++) {
        if (is_wanted(wp_data_at(values, i), starts))
            set_data(root, "values[]", wp_data_at(values, i));
    }
    print_data(root);
}

/* A long value, such as a hex's table, stands where its description would. */
static void add_rule(Table *table, const wp_data *rule) {
    const char *value = shown(rule, "value");
    bool fits = text_width(value) <= WIDEST_VALUE;
    cell(table, "%s", text_at(rule, "key"));
    cell(table, "%s", fits ? value : "");
    cell(table, "%s", text_at(rule, "origin"));
    cell(table, "%s", fits ? text_at(rule, "about") : value);
}

static void print_rules(const wp_data *values, const Words *starts) {
    const char *topic = "";
    Table *table = table_new("lrll");
    for (size_t i = 0; i < wp_data_count(values, NULL); i++) {
        const wp_data *rule = wp_data_at(values, i);
        if (!is_wanted(rule, starts))
            continue;
        const char *own = split(text_at(rule, "key"), ".").items[0];
        if (strcmp(own, topic) != 0) {
            table_print(table);
            table = table_new("lrll");
            heading("%s", titled(own));
            topic = own;
        }
        add_rule(table, rule);
    }
    table_print(table);
    gap();
    say("source: the game's text. derived: its worked example. house: ours. user: yours.");
}

static void run_rules(const Arguments *arguments) {
    const Words *starts = &arguments->operands;
    const wp_rules *rules = load_rules(arguments, NULL);
    wp_data *data = NULL;
    check(wp_rules_data(rules, &data, &problem), NULL);
    const wp_data *values = wp_data_get(free_data_later(data), "values");
    for (size_t i = 0; i < starts->count; i++)
        check_start(rules, values, starts->items[i]);
    if (!given(arguments, "json"))
        print_rules(values, starts);
    else if (starts->count > 0)
        print_rules_as_json(values, starts);
    else
        print_data(data);
}

const Command rules_command = {
    .name = "rules",
    .summary = "List the rules' values, and where each comes from",
    .usage = "[KEY...] [--rules FILE]",
    .about = "Lists every value in force, or those whose keys start with a KEY. Each is marked as "
             "the game's own, derived from its example, our house value, or yours.",
    .examples = "rules melee\n"
                "rules factor.trait draft.table --rules house-rules.json",
    .most_operands = ANY_NUMBER,
    .options = {rules_options},
    .run = run_rules,
};
