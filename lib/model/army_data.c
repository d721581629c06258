/* The army format, to and from a tree. */
#include <string.h>

#include "core/data_expect.h"
#include "core/error.h"
#include "model/army.h"

void wpi_put_values(wp_data *object, const void *owner, const wpi_army_key *keys, size_t count) {
    wpi_word name = {{0}};
    wp_data *group = NULL;
    for (const wpi_army_key *key = keys; key < keys + count; key++) {
        const char *dot = strchr(key->key, '.');
        if (!dot) {
            wpi_put_keyed(object, key->key, owner, key);
        } else if (wpi_keyed_is_given(owner, key)) {
            size_t length = (size_t)(dot - key->key);
            if (strncmp(name.text, key->key, length) != 0) {
                wpi_fold(key->key, length, name.text, sizeof name.text);
                group = wpi_put_object(object, wpi_key(object, name.text));
            }
            wpi_put_keyed(group, dot + 1, owner, key);
        }
    }
}

void wpi_army_to_data(const wp_army *army, wp_data *object) {
    wpi_put_int(object, "format", 1);
    wpi_put_values(object, army, wpi_army_keys, WPI_ARMY_KEYS);
    wp_data *units = wpi_put_list(object, "units");
    for (int32_t i = 0; i < wp_army_unit_count(army); i++)
        wpi_put_values(wpi_put_object(units, NULL), wpi_unit_at(army, i), wpi_unit_keys,
                       WPI_UNIT_KEYS);
}

wp_status wp_army_data(const wp_army *army, wp_data **data, wp_error *error) {
    WPI_NEED_RESULT(data);
    WPI_NEED(army);
    wp_data *root = wpi_data_new();
    wpi_army_to_data(army, root);
    return wpi_data_finish(root, data, error);
}

/* The reading of one object into a unit or an army. */
typedef struct {
    void *owner;
    bool of_unit;
    const char *const *others; /* the keys that the caller reads */
    uint64_t seen;             /* a bit for each key, and then for each of the others */
} reading;

static wp_status see(reading *from, size_t bit, const char *key, wp_error *error) {
    if (from->seen >> bit & 1)
        return WPI_FAIL(error, WP_ERROR_VALUE, "value.repeated", "\"%s\" is given twice", key);
    from->seen |= (uint64_t)1 << bit;
    return WP_OK;
}

static wp_status take_value(reading *from, const char *spelt, const wp_data *node,
                            wp_error *error) {
    for (size_t i = 0; from->others[i]; i++) {
        if (strcmp(spelt, from->others[i]) == 0)
            return see(from, WPI_UNIT_KEYS + i, spelt, error);
    }
    const wpi_army_key *key = from->of_unit ? wpi_unit_key(spelt) : wpi_whole_army_key(spelt);
    if (!key)
        return wpi_unknown_army_key(from->of_unit, spelt, from->others, error);
    size_t row = (size_t)(key - (from->of_unit ? wpi_unit_keys : wpi_army_keys));
    WPI_TRY(see(from, row, spelt, error));
    return wpi_set_keyed(from->owner, key, node, error);
}

static bool is_group(const reading *from, const char *spelt) {
    const wpi_army_key *keys = from->of_unit ? wpi_unit_keys : wpi_army_keys;
    size_t length = strlen(spelt);
    for (size_t i = 0; i < (from->of_unit ? WPI_UNIT_KEYS : WPI_ARMY_KEYS); i++) {
        if (strncmp(keys[i].key, spelt, length) == 0 && keys[i].key[length] == '.')
            return true;
    }
    return false;
}

static wp_status take_group(reading *from, const char *group, const wp_data *node,
                            wp_error *error) {
    if (node->kind != WP_DATA_NULL)
        WPI_TRY(wpi_expect_kind(node, WP_DATA_OBJECT, group, error));
    for (size_t i = 0; i < node->count; i++) {
        const char *typed = wp_data_key(node, i);
        wp_status status =
            take_value(from, wpi_spell_under(group, typed).text, wp_data_at(node, i), error);
        WPI_TRY(wpi_under(status, error, "%s", typed));
    }
    return WP_OK;
}

static wp_status take_values(reading from, const wp_data *object, wp_error *error) {
    for (size_t i = 0; i < object->count; i++) {
        const char *typed = wp_data_key(object, i);
        const wp_data *node = wp_data_at(object, i);
        wpi_spelt_key spelt = wpi_spell_key(typed);
        wp_status status = is_group(&from, spelt.text) ? take_group(&from, spelt.text, node, error)
                                                       : take_value(&from, spelt.text, node, error);
        WPI_TRY(wpi_under(status, error, "%s", typed));
    }
    return WP_OK;
}

wp_status wpi_army_take_values(wp_army *army, const wp_data *object, const char *const *others,
                               wp_error *error) {
    return take_values((reading){army, false, others, 0}, object, error);
}

static wp_status take_count(const wp_data *entry, int32_t *count, wp_error *error) {
    static const wpi_form form = WPI_TAKES_WHOLE(1, INT32_MAX);
    *count = 1;
    return wpi_take_child(wpi_spelt_child(entry, "count"), &form, "count", count, error);
}

/* An id that is given with a count is that of the first, and the others run on from it. */
static wp_status add_copies(wp_army *army, wpi_unit *unit, int32_t count, wp_error *error) {
    unit->id = wpi_given_or(unit->id, 0);
    for (int32_t i = 0; i < count; i++) {
        if (unit->id > WPI_MAX_UNIT_ID)
            return WPI_FAIL(error, WP_ERROR_VALUE, "value.range", "its ids would pass %d",
                            WPI_MAX_UNIT_ID);
        WPI_TRY(wpi_army_append(army, unit, error));
        unit->id += unit->id != 0;
    }
    return WP_OK;
}

static wp_status warn_of_slips(wp_army *army, const wpi_unit *unit, size_t entry, wp_error *error) {
    const wpi_word *traits = unit->traits.items;
    for (size_t i = 0; i < unit->traits.count && army->warnings.count < WPI_MAX_LIST_WARNINGS;
         i++) {
        const char *meant = wpi_trait_meant(traits[i].text);
        if (!meant || wpi_has_trait(unit, meant))
            continue;
        wp_error warning;
        wpi_describe(&warning, WP_OK, "trait.unknown",
                     "%s: the trait \"%s\" is kept, but the default rules do not read it; did you "
                     "mean \"%s\"?",
                     unit->name, traits[i].text, meant);
        wpi_format(warning.path, sizeof warning.path, "units[%u].traits", (unsigned)entry);
        WPI_TRY(wpi_army_warn(army, &warning, error));
    }
    return WP_OK;
}

static wp_status read_unit(wp_army *army, const wp_data *entry, wpi_unit *unit, wp_error *error) {
    static const char *const others[] = {"count", NULL};
    int32_t count = 0;
    WPI_TRY(wpi_expect_kind(entry, WP_DATA_OBJECT, "a unit", error));
    WPI_TRY(take_values((reading){unit, true, others, 0}, entry, error));
    if (!unit->name)
        return wpi_key_missing("name", error);
    /* Again, since each value that came after it has been struck off it. */
    const wp_data *estimated = wpi_spelt_child(entry, "estimated");
    if (estimated)
        WPI_TRY(wpi_set_keyed(unit, wpi_unit_key("estimated"), estimated, error));
    WPI_TRY(take_count(entry, &count, error));
    return add_copies(army, unit, count, error);
}

static wp_status take_unit(wp_army *army, const wp_data *units, size_t index, wp_error *error) {
    const wp_data *entry = wp_data_at(units, index);
    wpi_unit unit = wpi_blank_unit();
    wp_status status = read_unit(army, entry, &unit, error);
    if (status == WP_OK)
        status = warn_of_slips(army, &unit, index, error);
    wpi_unit_free(&unit);

    const char *name = status == WP_OK ? NULL : wp_data_text(wpi_spelt_child(entry, "name"), NULL);
    if (name && wpi_check_name(name, "name", NULL) == WP_OK)
        wpi_because(status, error, "%s", name);
    return wpi_under(status, error, "units[%u]", (unsigned)index);
}

/* Units with no id are numbered after all that have one, wherever those stand in the list. Faults
 * are left for the reading of each unit to report. */
static int32_t highest_id(const wp_data *units) {
    const wpi_form *form = &wpi_unit_key("id")->form;
    int32_t highest = 0;
    for (size_t i = 0; i < units->count && i < WPI_MAX_UNITS; i++) {
        const wp_data *node = wpi_spelt_child(wp_data_at(units, i), "id");
        int32_t id = 0;
        int32_t count = 1;
        if (node && wpi_take_value(node, form, "id", &id, NULL) == WP_OK &&
            take_count(wp_data_at(units, i), &count, NULL) == WP_OK)
            highest = wpi_max(highest, id + wpi_min(count, WPI_MAX_UNITS) - 1);
    }
    return highest;
}

static wp_status fill(wp_army *army, const wp_data *object, wp_error *error) {
    static const char *const others[] = {"format", "units", "$schema", NULL};
    WPI_TRY(wpi_army_take_values(army, object, others, error));
    if (!wpi_spelt_child(object, "name"))
        return wpi_key_missing("name", error);
    const wp_data *units = wpi_spelt_child(object, "units");
    if (!units)
        return WP_OK;
    WPI_TRY(wpi_under(wpi_expect_kind(units, WP_DATA_LIST, "units", error), error, "units"));
    army->last_id = highest_id(units);
    for (size_t i = 0; i < units->count; i++)
        WPI_TRY(take_unit(army, units, i, error));
    return WP_OK;
}

wp_status wpi_army_from_data(const wp_data *object, wp_army **army, wp_error *error) {
    *army = NULL;
    WPI_TRY(wpi_expect_kind(object, WP_DATA_OBJECT, "an army", error));
    WPI_TRY(wpi_take_format(object, "army", error));
    wp_army *made = NULL;
    WPI_TRY(wp_army_new("unnamed", &made, error));
    wp_status status = fill(made, object, error);
    if (status == WP_OK)
        *army = made;
    else
        wp_army_free(made);
    return status;
}
