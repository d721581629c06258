#include "model/rule_change.h"

#include <stdlib.h>
#include <string.h>

#include "core/error.h"

typedef struct {
    const wp_rules *rules;
    wpi_hex hex;
} table_reading;

/* Cuts " x5" from the end of an entry, and returns the 5; or 1. */
static uint64_t cut_repeats(char *entry) {
    static const char *const signs[] = {" x", " X", "*", WPI_TIMES_SIGN};
    char *digits = entry + strlen(entry);
    while (digits > entry && wpi_is_digit(digits[-1]))
        digits--;
    char *end = digits - (digits > entry && digits[-1] == ' ');
    uint64_t repeats = 1;
    for (size_t i = 0; i < WPI_COUNT(signs); i++) {
        size_t length = strlen(signs[i]);
        if ((size_t)(end - entry) > length && memcmp(end - length, signs[i], length) == 0 &&
            wpi_parse_unsigned(digits, &repeats)) {
            *(end - length) = '\0';
            break;
        }
    }
    return repeats;
}

static wp_status take_entry(void *context, const char *item, wp_error *error) {
    table_reading *table = context;
    wpi_typed_name name;
    wpi_format(name.text, sizeof name.text, "%s", item);
    uint64_t repeats = cut_repeats(name.text);
    int32_t kind = 0;
    WPI_TRY(wpi_find_kind(table->rules, name.text, &kind, error));
    if (repeats > (uint64_t)(WPI_MAX_TABLE_ENTRIES - table->hex.entry_count))
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.rules", "a table has at most %d entries",
                        WPI_MAX_TABLE_ENTRIES);
    for (; repeats > 0; repeats--)
        table->hex.entries[table->hex.entry_count++] = (uint8_t)kind;
    return WP_OK;
}

static wp_status take_table(const wp_rules *rules, const wp_data *node, wpi_hex *hex,
                            wp_error *error) {
    table_reading table = {rules, {.name = hex->name}};
    WPI_TRY(wpi_take_items(node, "a table", take_entry, &table, error));
    if (table.hex.entry_count < 2)
        return WPI_FAIL(
            error, WP_ERROR_VALUE, "value.range",
            "a table needs an entry for each face of a die, so at least 2; for one kind "
            "alone, write it as \"wood x2\"");
    *hex = table.hex;
    return WP_OK;
}

static wp_status apply_one(wp_rules *rules, const wpi_change *one, const wp_rules *before,
                           bool careful, wp_error *error) {
    wpi_rule rule;
    WPI_TRY(wpi_add_rule(rules, &one->key, one->value, careful, error));
    WPI_TRY(wpi_find_rule(rules, &one->key, &rule, error));
    void *value = wpi_writable(rules, rule.value);
    if (rule.row->form.kind == WPI_FORM_WORDS)
        WPI_TRY(take_table(rules, one->value, value, error));
    else
        WPI_TRY(wpi_take_value(one->value, &rule.row->form, one->key.spelt.text, value, error));
    rule.instead = NULL;

    wpi_rule old;
    bool kept = one->restated && wpi_find_rule(before, &one->key, &old, NULL) == WP_OK &&
                wpi_same_rule(rules, &rule, before, &old);
    *(uint8_t *)wpi_writable(rules, rule.origin) = kept ? *old.origin : WPI_FROM_USER;
    return WP_OK;
}

int wpi_change_order(const void *a, const void *b) {
    const wpi_rule_key *first = &((const wpi_change *)a)->key;
    const wpi_rule_key *second = &((const wpi_change *)b)->key;
    if (first->adds != second->adds)
        return first->adds < second->adds ? -1 : 1;
    return strcmp(first->spelt.text, second->spelt.text);
}

/* People write a pair for the marsh and for the swamp, which is harmless if the two agree. */
static bool agree(const wpi_change *a, const wpi_change *b) {
    static const wpi_form score = WPI_TAKES_SCORE;
    int32_t first = 0;
    int32_t second = 0;
    return a->key.adds == WPI_ADDS_PAIR &&
           wpi_take_value(a->value, &score, "", &first, NULL) == WP_OK &&
           wpi_take_value(b->value, &score, "", &second, NULL) == WP_OK && first == second;
}

/* One direction sets the other too, unless the same changes give that. */
static wp_status finish_pair(wp_rules *rules, const wpi_rule_key *key, wpi_array changes,
                             wp_error *error) {
    wpi_change opposite = {.key = {.adds = WPI_ADDS_PAIR, .names = {key->names[1], key->names[0]}}};
    wpi_format(opposite.key.spelt.text, sizeof opposite.key.spelt.text, "factor.home.%s.%s",
               key->names[1].text, key->names[0].text);
    wpi_rule given;
    wpi_rule other;
    WPI_TRY(wpi_find_rule(rules, key, &given, error));
    WPI_TRY(wpi_find_rule(rules, &opposite.key, &other, error));
    if (!bsearch(&opposite, changes.items, changes.count, sizeof opposite, wpi_change_order))
        *(int32_t *)wpi_writable(rules, other.value) = *(const int32_t *)given.value;
    else if (!wpi_same_rule(rules, &given, rules, &other))
        *(uint8_t *)wpi_writable(rules, given.origin) = WPI_FROM_USER;
    return WP_OK;
}

static wp_status check_together(const wp_rules *rules, wp_error *error) {
    int32_t needed = wpi_max(rules->speed.flank_turn, rules->speed.rear_turn);
    if (rules->speed.latest_turn >= needed)
        return WP_OK;
    return wpi_under(
        WPI_FAIL(error, WP_ERROR_VALUE, "value.range",
                 "speed.latest_turn is %d, so no outflanking force could note turn %d; "
                 "it must be at least speed.flank_turn and speed.rear_turn",
                 (int)rules->speed.latest_turn, (int)needed),
        error, "speed.latest_turn");
}

/* Sorting puts what adds a name before what uses it, and makes the result, or the error, the same
 * whatever the order of the keys. */
wp_status wpi_apply_changes(wp_rules *rules, wpi_array list, const wp_rules *before, bool careful,
                            wp_error *error) {
    wpi_change *changes = list.items;
    if (list.count > 1)
        qsort(changes, list.count, sizeof *changes, wpi_change_order);
    for (size_t i = 1; i < list.count; i++) {
        if (wpi_change_order(&changes[i - 1], &changes[i]) == 0 &&
            !agree(&changes[i - 1], &changes[i]))
            return wpi_key_repeated(changes[i].key.spelt.text, error);
    }
    for (size_t i = 0; i < list.count; i++) {
        WPI_TRY(wpi_under(apply_one(rules, &changes[i], before, careful, error), error, "%s",
                          changes[i].key.spelt.text));
        if (changes[i].key.adds == WPI_ADDS_PAIR)
            WPI_TRY(finish_pair(rules, &changes[i].key, list, error));
    }
    return check_together(rules, error);
}

wp_status wpi_apply_or_leave(wp_rules *rules, wpi_array changes, wp_error *error) {
    wp_rules *draft = NULL;
    WPI_TRY(wp_rules_copy(rules, &draft, error));
    wp_status status = wpi_apply_changes(draft, changes, rules, true, error);
    if (status == WP_OK)
        *rules = *draft;
    wp_rules_free(draft);
    return status;
}

static wp_status set(wp_rules *rules, const char *key, wp_data value, wp_error *error) {
    WPI_NEED(rules);
    WPI_NEED(key);
    wpi_change one = {wpi_rule_key_of(key), &value, false};
    return wpi_apply_or_leave(rules, (wpi_array){&one, 1, 1}, error);
}

wp_status wp_rules_set_number(wp_rules *rules, const char *key, double value, wp_error *error) {
    return set(rules, key, wpi_number_node(value), error);
}

wp_status wp_rules_set_text(wp_rules *rules, const char *key, const char *value, wp_error *error) {
    WPI_NEED(value);
    return set(rules, key, wpi_text_node(value), error);
}

wp_status wpi_note_change(wpi_array *changes, const char *key, const wp_data *value, bool restated,
                          wp_error *error) {
    if (changes->count == WPI_MAX_RULE_VALUES)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.rules",
                        "there are more than %d values, which no rule set has",
                        WPI_MAX_RULE_VALUES);
    wpi_change one = {wpi_rule_key_of(key), value, restated};
    return wpi_array_append(changes, &one, 1, sizeof one) ? WP_OK : WPI_NO_MEMORY(error);
}
