/* The army handle: its units, and its warnings. */
#include "model/army.h"

#include <stdlib.h>
#include <string.h>

#include "core/error.h"

static wpi_unit *unit_at(wp_army *army, int32_t index) {
    return (wpi_unit *)army->units.items + index;
}

static wp_status check_unit(const wp_army *army, int32_t unit, wp_error *error) {
    if (army->units.count == 0)
        return WPI_FAIL(error, WP_ERROR_ARGUMENT, "argument.range",
                        "there is no unit %d: the army has no units", (int)unit);
    return wpi_check_argument(unit, 0, wp_army_unit_count(army) - 1, "unit", error);
}

void wpi_unit_free(wpi_unit *unit) {
    free(unit->name);
    free(unit->tag);
    free(unit->profile.attacks_text);
    wp_data_free(unit->extra);
    wpi_array_free(&unit->traits);
}

static bool copy_exactly(const wpi_array *array, size_t size, wpi_array *copy) {
    void *items = array->count ? wpi_duplicate(array->items, array->count * size) : NULL;
    *copy = items ? (wpi_array){items, array->count, array->count} : (wpi_array){0};
    return copy->count == array->count;
}

static bool copy_text(const char *text, char **copy) {
    *copy = text ? wpi_duplicate_text(text) : NULL;
    return *copy || !text;
}

/* False for want of memory. The copy is to be freed either way. */
static bool copy_unit(const wpi_unit *unit, wpi_unit *copy) {
    *copy = *unit;
    bool whole = copy_text(unit->name, &copy->name);
    whole = copy_text(unit->tag, &copy->tag) && whole;
    whole = copy_text(unit->profile.attacks_text, &copy->profile.attacks_text) && whole;
    whole = wpi_copy_extra(unit->extra, &copy->extra) && whole;
    return copy_exactly(&unit->traits, sizeof(wpi_word), &copy->traits) && whole;
}

static bool push_copy(wpi_array *units, const wpi_unit *unit) {
    wpi_unit copy;
    if (copy_unit(unit, &copy) && wpi_array_append(units, &copy, 1, sizeof copy))
        return true;
    wpi_unit_free(&copy);
    return false;
}

wp_status wp_army_new(const char *name, wp_army **army, wp_error *error) {
    WPI_NEED_RESULT(army);
    WPI_NEED(name);
    wp_army *made = wpi_alloc(1, sizeof *made);
    if (!made)
        return WPI_NO_MEMORY(error);
    made->commander.tactics = made->commander.talent = WPI_NOT_GIVEN;
    made->commander.specialism = made->commander.iq = WPI_NOT_GIVEN;
    made->legion.speed = made->legion.morale = WPI_NOT_GIVEN;
    wp_data node = wpi_text_node(name);
    wp_status status = wpi_army_set(made, WP_WHOLE_ARMY, "name", &node, error);
    if (status == WP_OK)
        *army = made;
    else
        wp_army_free(made);
    return status;
}

wp_status wp_army_copy(const wp_army *army, wp_army **copy, wp_error *error) {
    WPI_NEED_RESULT(copy);
    WPI_NEED(army);
    wp_army *made = wpi_duplicate(army, sizeof *army);
    if (!made)
        return WPI_NO_MEMORY(error);
    made->units = (wpi_array){0};
    made->extra = NULL;
    made->name = wpi_duplicate_text(army->name);
    bool whole = copy_exactly(&army->warnings, sizeof(wp_error), &made->warnings) && made->name &&
                 wpi_copy_extra(army->extra, &made->extra) &&
                 wpi_array_reserve(&made->units, army->units.count, sizeof(wpi_unit));
    for (int32_t i = 0; whole && i < wp_army_unit_count(army); i++)
        whole = push_copy(&made->units, wpi_unit_at(army, i));
    if (!whole) {
        wp_army_free(made);
        return WPI_NO_MEMORY(error);
    }
    *copy = made;
    return WP_OK;
}

void wp_army_free(wp_army *army) {
    if (!army)
        return;
    for (int32_t i = 0; i < wp_army_unit_count(army); i++)
        wpi_unit_free(unit_at(army, i));
    wpi_array_free(&army->units);
    wpi_array_free(&army->warnings);
    wp_data_free(army->extra);
    free(army->name);
    free(army);
}

int32_t wp_army_unit_count(const wp_army *army) {
    return army ? (int32_t)army->units.count : 0;
}

static const wpi_unit *unit_with_id(const wp_army *army, int32_t id) {
    if (id > army->last_id)
        return NULL;
    for (int32_t i = 0; i < wp_army_unit_count(army); i++) {
        if (wpi_unit_at(army, i)->id == id)
            return wpi_unit_at(army, i);
    }
    return NULL;
}

static wp_status check_id_is_free(const wp_army *army, int32_t id, wp_error *error) {
    const wpi_unit *holder = unit_with_id(army, id);
    if (!holder)
        return WP_OK;
    return WPI_FAIL(error, WP_ERROR_VALUE, "value.repeated", "the id %d already belongs to %s",
                    (int)id, holder->name);
}

/* The id of a removed unit is used again only when there are no higher ones left. */
static int32_t next_id(const wp_army *army) {
    if (army->last_id < WPI_MAX_UNIT_ID)
        return army->last_id + 1;
    int32_t id = 1;
    while (unit_with_id(army, id))
        id++;
    return id;
}

wp_status wpi_army_append(wp_army *army, const wpi_unit *unit, wp_error *error) {
    if (army->units.count >= WPI_MAX_UNITS)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.units", "an army has at most %d units",
                        WPI_MAX_UNITS);
    if (unit->id)
        WPI_TRY(wpi_under(check_id_is_free(army, unit->id, error), error, "id"));
    wpi_unit numbered = *unit;
    numbered.id = unit->id ? unit->id : next_id(army);
    if (!push_copy(&army->units, &numbered))
        return WPI_NO_MEMORY(error);
    army->last_id = wpi_max(army->last_id, numbered.id);
    return WP_OK;
}

wp_status wp_army_add_unit(wp_army *army, const char *name, int32_t *unit, wp_error *error) {
    WPI_NEED(army);
    WPI_NEED(name);
    wp_data node = wpi_text_node(name);
    wpi_typed_name typed;
    WPI_TRY(wpi_under(wpi_take_name(&node, "name", &typed, error), error, "units[%d].name",
                      (int)army->units.count));
    wpi_unit blank = wpi_blank_unit();
    blank.name = typed.text;
    WPI_TRY(wpi_army_append(army, &blank, error));
    if (unit)
        *unit = wp_army_unit_count(army) - 1;
    return WP_OK;
}

wp_status wp_army_find_unit(const wp_army *army, int32_t id, int32_t *unit, wp_error *error) {
    WPI_NEED(army);
    WPI_NEED(unit);
    const wpi_unit *found = unit_with_id(army, id);
    if (!found)
        return WPI_FAIL(error, WP_ERROR_VALUE, "value.unknown", "no unit of %s has the id %d",
                        army->name, (int)id);
    *unit = (int32_t)(found - wpi_unit_at(army, 0));
    return WP_OK;
}

wp_status wp_army_remove_unit(wp_army *army, int32_t unit, wp_error *error) {
    WPI_NEED(army);
    WPI_TRY(check_unit(army, unit, error));
    wpi_unit *gone = unit_at(army, unit);
    wpi_unit_free(gone);
    memmove(gone, gone + 1, (--army->units.count - (size_t)unit) * sizeof *gone);
    return WP_OK;
}

static wp_status set_id(wp_army *army, wpi_unit *unit, const wpi_army_key *key, const wp_data *node,
                        wp_error *error) {
    int32_t id = 0;
    WPI_TRY(wpi_take_value(node, &key->form, key->key, &id, error));
    if (id != unit->id)
        WPI_TRY(check_id_is_free(army, id, error));
    unit->id = id;
    army->last_id = wpi_max(army->last_id, id);
    return WP_OK;
}

static wp_status set_unit_value(wp_army *army, wpi_unit *unit, const char *spelt,
                                const wp_data *node, wp_error *error) {
    const wpi_army_key *key = wpi_unit_key(spelt);
    if (!key)
        return wpi_unknown_army_key(true, spelt, NULL, error);
    if (key->offset == offsetof(wpi_unit, id))
        return set_id(army, unit, key, node, error);
    return wpi_set_keyed(unit, key, node, error);
}

/* The host's own name in "extra.name", just as it is typed; or NULL. */
static const char *name_in_extra(const char *key) {
    return strncmp(key, "extra.", strlen("extra.")) == 0 ? key + strlen("extra.") : NULL;
}

static wp_status set_own_value(wp_army *army, const char *spelt, const wp_data *node,
                               wp_error *error) {
    const wpi_army_key *key = wpi_whole_army_key(spelt);
    return key ? wpi_set_keyed(army, key, node, error)
               : wpi_unknown_army_key(false, spelt, NULL, error);
}

wp_status wpi_army_set(wp_army *army, int32_t unit, const char *key, const wp_data *node,
                       wp_error *error) {
    WPI_NEED(army);
    WPI_NEED(key);
    wpi_spelt_key spelt = wpi_spell_key(key);
    const char *member = name_in_extra(key);
    if (unit == WP_WHOLE_ARMY)
        return wpi_under(member ? wpi_set_extra_member(&army->extra, member, node, error)
                                : set_own_value(army, spelt.text, node, error),
                         error, "%s", member ? key : spelt.text);
    WPI_TRY(check_unit(army, unit, error));
    wpi_unit *owner = unit_at(army, unit);
    return wpi_under(member ? wpi_set_extra_member(&owner->extra, member, node, error)
                            : set_unit_value(army, owner, spelt.text, node, error),
                     error, "units[%d].%s", (int)unit, member ? key : spelt.text);
}

wp_status wp_army_set_number(wp_army *army, int32_t unit, const char *key, double value,
                             wp_error *error) {
    wp_data node = wpi_number_node(value);
    return wpi_army_set(army, unit, key, &node, error);
}

wp_status wp_army_get(const wp_army *army, int32_t unit, const char *key, wp_data **value,
                      wp_error *error) {
    WPI_NEED_RESULT(value);
    WPI_NEED(army);
    WPI_NEED(key);
    bool of_unit = unit != WP_WHOLE_ARMY;
    if (of_unit)
        WPI_TRY(check_unit(army, unit, error));
    const char *member = name_in_extra(key);
    wpi_spelt_key spelt = wpi_spell_key(member ? "extra" : key);
    const wpi_army_key *found = of_unit ? wpi_unit_key(spelt.text) : wpi_whole_army_key(spelt.text);
    if (!found)
        return wpi_unknown_army_key(of_unit, spelt.text, NULL, error);

    const void *owner = of_unit ? (const void *)wpi_unit_at(army, unit) : army;
    wp_data *root = wpi_data_new();
    if (member)
        wpi_put_copy(root, "value",
                     wpi_child(of_unit ? wpi_unit_at(army, unit)->extra : army->extra, member));
    else
        wpi_put_keyed(root, "value", owner, found);
    if (!wpi_child(root, "value"))
        wpi_put_null(root, "value");
    wpi_data_unwrap(root);
    return wpi_data_finish(root, value, error);
}

wp_status wp_army_set_trait(wp_army *army, int32_t unit, const char *trait, int32_t present,
                            wp_error *error) {
    WPI_NEED(army);
    WPI_NEED(trait);
    WPI_TRY(check_unit(army, unit, error));
    return wpi_under(wpi_unit_set_trait(unit_at(army, unit), trait, present != 0, error), error,
                     "units[%d].traits", (int)unit);
}

wp_status wpi_need_units(const wp_army *army, wp_error *error) {
    if (army->units.count > 0)
        return WP_OK;
    return wpi_under(
        WPI_FAIL(error, WP_ERROR_MISSING, "army.empty", "the army %s has no units", army->name),
        error, "units");
}

wp_status wpi_unit_lacks(const wp_army *army, int32_t index, const char *key, const char *who,
                         wp_error *error) {
    return wpi_under(WPI_FAIL(error, WP_ERROR_MISSING, "unit.missing",
                              "%s, of %s, has no \"%s\", which %s needs",
                              wpi_unit_at(army, index)->name, army->name, key, who),
                     error, "units[%d].%s", (int)index, key);
}

bool wpi_factor_is_doubtful(const wp_army *army, const char *name, char *text, size_t size) {
    int guessed = 0;
    for (int32_t i = 0; i < wp_army_unit_count(army); i++)
        guessed += (wpi_unit_at(army, i)->estimated & WPI_ESTIMATED_TYPE) != 0;
    if (guessed > 0)
        wpi_format(text, size,
                   "The Scouting Factor of %s may be wrong: its list gives no type for %d unit%s, "
                   "so cavalry, flyers, scouts and war engines may be missed.",
                   name, guessed, wpi_plural(guessed));
    return guessed > 0;
}

wp_status wpi_army_warn(wp_army *army, const wp_error *warning, wp_error *error) {
    wp_error *kept = wpi_array_push(&army->warnings, sizeof *kept);
    if (!kept)
        return WPI_NO_MEMORY(error);
    *kept = *warning;
    kept->status = WP_OK;
    return WP_OK;
}

size_t wp_army_warning_count(const wp_army *army) {
    return army ? army->warnings.count : 0;
}

wp_status wp_army_warning(const wp_army *army, size_t index, wp_error *warning, wp_error *error) {
    WPI_NEED(army);
    WPI_NEED(warning);
    if (index >= army->warnings.count)
        return WPI_FAIL(error, WP_ERROR_ARGUMENT, "argument.range",
                        "there is no warning %llu: the army has %llu", (unsigned long long)index,
                        (unsigned long long)army->warnings.count);
    *warning = ((const wp_error *)army->warnings.items)[index];
    return WP_OK;
}
