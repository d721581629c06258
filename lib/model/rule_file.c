/* The house-rules format. */
#include <string.h>

#include "core/data_expect.h"
#include "core/error.h"
#include "model/rule_change.h"

static wp_status note_nested(wpi_array *changes, const char *key, const wp_data *node,
                             wp_error *error) {
    if (node->kind != WP_DATA_OBJECT)
        return wpi_note_change(changes, key, node, false, error);
    for (size_t i = 0; i < node->count; i++)
        WPI_TRY(note_nested(changes, wpi_spell_under(key, wp_data_key(node, i)).text,
                            wp_data_at(node, i), error));
    return WP_OK;
}

/* An entry as wp_rules_get() writes it. */
static wp_status note_entry(void *changes, const wp_data *entry, wp_error *error) {
    static const char *const keys[] = {"key", "value", "origin", "about"};
    const wp_data *found[WPI_COUNT(keys)];
    WPI_TRY(wpi_take_members(entry, "an entry", keys, WPI_COUNT(keys), found, error));
    if (!found[0] || !found[1])
        return wpi_key_missing(found[0] ? "value" : "key", error);
    WPI_TRY(wpi_under(wpi_expect_kind(found[0], WP_DATA_TEXT, "key", error), error, "key"));
    const char *origin = wp_data_text(found[2], NULL);
    return wpi_note_change(changes, found[0]->as.text, found[1],
                           !origin || !wpi_same_word(origin, "user"), error);
}

static wp_status note_values(wpi_array *changes, const wp_data *values, wp_error *error) {
    if (values->kind == WP_DATA_LIST)
        return wpi_take_list(values, "values", note_entry, changes, error);
    WPI_TRY(wpi_under(wpi_expect_kind(values, WP_DATA_OBJECT, "values", error), error, "values"));
    return note_nested(changes, "", values, error);
}

/* What a file may hold beside values: its own title and schema, and the lists that wp_rules_data()
 * writes. */
static bool is_no_value(const char *key, const wp_data *node) {
    if (strcmp(key, "name") == 0 || strcmp(key, "about") == 0 || strcmp(key, "$schema") == 0)
        return node->kind == WP_DATA_TEXT;
    if (strcmp(key, "hexes") == 0 || strcmp(key, "kinds") == 0 || strcmp(key, "tactics") == 0)
        return node->kind == WP_DATA_LIST;
    return strcmp(key, "format") == 0;
}

static wp_status note_file(wpi_array *changes, const wp_data *file, wp_error *error) {
    bool listed = wp_data_type(wpi_spelt_child(file, "values"), NULL) == WP_DATA_LIST;
    for (size_t i = 0; i < file->count; i++) {
        wpi_spelt_key key = wpi_spell_key(wp_data_key(file, i));
        const wp_data *node = wp_data_at(file, i);
        if (strcmp(key.text, "values") == 0)
            WPI_TRY(note_values(changes, node, error));
        else if (wpi_edit_distance(key.text, "values") <= 2 ||
                 wpi_edit_distance(key.text, "format") == 1)
            return wpi_under(
                wpi_unknown("key", key.text, (const char *const[]){"values", "format"}, 2, error),
                error, "%s", key.text);
        else if (!is_no_value(key.text, node) || (node->kind == WP_DATA_LIST && !listed))
            WPI_TRY(note_nested(changes, key.text, node, error));
    }
    return WP_OK;
}

wp_status wpi_rules_change(wp_rules *rules, const wp_data *file, wp_error *error) {
    WPI_TRY(wpi_expect_kind(file, WP_DATA_OBJECT, "house rules", error));
    WPI_TRY(wpi_take_format(file, "house-rules", error));
    if (wpi_spelt_child(file, "units") || wpi_spelt_child(file, "armies"))
        return WPI_FAIL(error, WP_ERROR_FORMAT, "format.other", "this is %s, not house rules",
                        wpi_spelt_child(file, "units") ? "an army" : "a scenario");
    if (wpi_spelt_child(file, "steps"))
        return WPI_FAIL(error, WP_ERROR_FORMAT, "format.other",
                        "this is a battle's record, not house rules");
    wpi_array changes = {0};
    wp_status status = note_file(&changes, file, error);
    if (status == WP_OK)
        status = wpi_apply_or_leave(rules, changes, error);
    wpi_array_free(&changes);
    return status;
}
