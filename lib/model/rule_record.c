/* A rule set as a record keeps it: every value that its revision had, and no other. Those keys are
 * part of what fair dice are committed to, so they also tie the commitment to the revision. */
#include <stdlib.h>
#include <string.h>

#include "core/data_expect.h"
#include "core/error.h"
#include "model/rule_change.h"

static void forget_families(wp_rules *rules) {
    rules->kind_count = rules->hex_count = 0;
    rules->factor.pair_count = rules->factor.trait_count = 0;
    memset(rules->footprint.of, 0, sizeof rules->footprint.of);
    for (int32_t i = 0; i < WPI_POSTURES; i++)
        memset(rules->resolver.postures[i].against, 0, sizeof rules->resolver.postures[i].against);
}

static void give_older_value(wp_rules *rules, const wpi_rule *rule, const wpi_rule_key *key) {
    const wpi_rule_history *history = &rule->row->history;
    const void *member = (const char *)rule->value - rule->row->offset;
    *(int32_t *)wpi_writable(rules, rule->value) =
        history->older_of ? history->older_of(member) : history->older;

    const wp_rules *defaults = wpi_rules_or_default(NULL);
    wpi_rule usual;
    if (wpi_find_rule(defaults, key, &usual, NULL) == WP_OK)
        *(uint8_t *)wpi_writable(rules, rule->origin) =
            wpi_same_rule(rules, rule, defaults, &usual) ? *usual.origin : WPI_FROM_USER;
}

typedef struct {
    wp_rules *rules;
    wpi_array recorded; /* of wpi_change, in order */
    wp_status status;
    wp_error *error;
} key_check;

static void check_or_supply(const wp_rules *rules, const wpi_rule *rule, void *context) {
    key_check *check = context;
    if (check->status != WP_OK)
        return;
    wpi_change wanted = {.key = wpi_rule_key_of(rule->key.text)};
    bool recorded =
        check->recorded.count > 0 && bsearch(&wanted, check->recorded.items, check->recorded.count,
                                             sizeof wanted, wpi_change_order);
    bool newer = rule->row->history.since > rules->revision;
    if (newer && recorded)
        check->status = wpi_under(WPI_FAIL(check->error, WP_ERROR_VALUE, "value.unknown",
                                           "rules revision %d has no rule \"%s\"",
                                           (int)rules->revision, rule->key.text),
                                  check->error, "%s", rule->key.text);
    else if (newer)
        give_older_value(check->rules, rule, &wanted.key);
    else if (!recorded)
        check->status = wpi_key_missing(rule->key.text, check->error);
}

static wp_status restore(wp_rules *rules, const wp_data *object, wpi_array *changes,
                         wp_error *error) {
    WPI_TRY(wpi_expect_kind(object, WP_DATA_OBJECT, "rules", error));
    for (size_t i = 0; i < object->count; i++)
        WPI_TRY(
            wpi_note_change(changes, wp_data_key(object, i), wp_data_at(object, i), true, error));
    forget_families(rules);
    WPI_TRY(wpi_apply_changes(rules, *changes, wpi_rules_or_default(NULL), false, error));
    key_check check = {rules, *changes, WP_OK, error};
    wpi_each_rule(rules, check_or_supply, &check);
    return check.status;
}

wp_status wpi_rules_from_data(const wp_data *object, int32_t revision, wp_rules **rules,
                              wp_error *error) {
    WPI_TRY(wp_rules_new(rules, error));
    (*rules)->revision = revision;
    wpi_array changes = {0};
    wp_status status = restore(*rules, object, &changes, error);
    wpi_array_free(&changes);
    if (status != WP_OK) {
        wp_rules_free(*rules);
        *rules = NULL;
    }
    return status;
}
