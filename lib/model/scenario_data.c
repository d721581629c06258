/* The scenario format, to and from a tree. */
#include <string.h>

#include "core/data_expect.h"
#include "core/error.h"
#include "model/scenario.h"

static void put_armies(wp_data *list, const wp_scenario *scenario) {
    for (int32_t side = 0; side < 2; side++) {
        const wp_data *awaited = scenario->awaited[side];
        if (scenario->armies[side])
            wpi_army_to_data(scenario->armies[side], wpi_put_object(list, NULL));
        else if (wp_data_count(awaited, NULL) > 1)
            wpi_put_copy(list, NULL, awaited);
        else
            wpi_put_text(list, NULL, wp_scenario_army_path(scenario, side));
    }
}

static void put_methods(wp_data *object, const wp_scenario *scenario, wpi_scenario_form form) {
    if (form == WPI_AS_FILE && scenario->preset != WPI_NOT_GIVEN)
        wpi_put_text(object, "preset", wpi_presets[scenario->preset].name);
    wp_data *methods = wpi_put_object(object, "methods");
    for (wpi_stage_id stage = 0; stage < WPI_STAGES; stage++) {
        const char *method = form == WPI_AS_FILE ? scenario->methods[stage].text
                                                 : wpi_scenario_method(scenario, stage);
        bool unwanted =
            wpi_stage_rows[stage].choice == WPI_METHOD_OPT_IN && !scenario->methods[stage].text[0];
        if (method && method[0] && !unwanted)
            wpi_put_text(methods, wpi_stage_rows[stage].name, method);
    }
}

static void put_melees(wp_data *list, const wp_scenario *scenario) {
    const wpi_listed_melee *melees = scenario->melees.items;
    for (size_t i = 0; i < scenario->melees.count; i++) {
        wp_data *melee = wpi_put_object(list, NULL);
        wpi_put_text(melee, "charger", melees[i].charger.text);
        wpi_put_text(melee, "target", melees[i].target.text);
        if (melees[i].turns)
            wpi_put_int(melee, "turns", melees[i].turns);
        if (melees[i].flags & WP_CHARGE_RETREAT_BLOCKED)
            wpi_put_flag(melee, "retreat_blocked", true);
    }
}

void wpi_scenario_to_data(const wp_scenario *scenario, wpi_scenario_form form, wp_data *object) {
    wpi_put_int(object, "format", 1);
    if (scenario->name)
        wpi_put_text(object, "name", scenario->name);
    put_methods(object, scenario, form);
    if (scenario->hex.text[0])
        wpi_put_text(object, "hex", scenario->hex.text);
    wpi_put_flag(object, "positions", scenario->positions);
    wpi_put_int(object, "turns", scenario->turns);
    if (scenario->victory != WPI_NO_VICTORY)
        wpi_put_text(object, "victory", wpi_victory_names[scenario->victory]);
    put_armies(wpi_put_list(object, "armies"), scenario);
    wpi_field_to_data(scenario->field, wpi_put_object(object, "field"));
    if (form == WPI_AS_FILE)
        wpi_rules_put_changes(scenario->rules, wpi_put_object(object, "rules"));
    else
        wpi_rules_to_data(scenario->rules, wpi_put_object(object, "rules"));
    put_melees(wpi_put_list(object, "melees"), scenario);
    wpi_put_copy(object, "advantage", wpi_child(scenario->supplied, "advantage"));
    wpi_put_copy(object, "placements", wpi_child(scenario->supplied, "placements"));
}

wp_status wp_scenario_data(const wp_scenario *scenario, wp_data **data, wp_error *error) {
    WPI_NEED_RESULT(data);
    WPI_NEED(scenario);
    wp_data *root = wpi_data_new();
    wpi_scenario_to_data(scenario, WPI_AS_FILE, root);
    return wpi_data_finish(root, data, error);
}

static wp_status check_path(const wp_data *node, wp_error *error) {
    WPI_TRY(wpi_expect_kind(node, WP_DATA_TEXT, "an army's path", error));
    size_t length = strlen(node->as.text);
    if (length == 0)
        return WPI_FAIL(error, WP_ERROR_VALUE, "text.empty", "an army's path is empty");
    if (length > WPI_MAX_PATH)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.text",
                        "an army's path is longer than %d bytes", WPI_MAX_PATH);
    for (size_t at = 0; at < length;) {
        if (wpi_is_control(wpi_utf8_next(node->as.text, length, &at)))
            return WPI_FAIL(
                error, WP_ERROR_VALUE, "text.control",
                "an army's path holds a control character; write \"/\" between folders");
    }
    return WP_OK;
}

/* The values are tried on a spare army, so that a fault is reported with the file that has it. */
static wp_status check_awaited(const wp_data *entry, wp_error *error) {
    wp_army *spare = NULL;
    WPI_TRY(wp_army_new("spare", &spare, error));
    wp_status status = wpi_apply_awaited(spare, entry, error);
    wp_army_free(spare);
    return status;
}

static wp_status await(const wp_data *entry, const wp_data *path, wp_data **awaited,
                       wp_error *error) {
    wp_data *root = wpi_data_new();
    wpi_put_copy(root, "file", path);
    for (size_t i = 0; i < entry->count; i++) {
        if (wp_data_at(entry, i) != path)
            wpi_put_copy(root, wpi_key(root, wp_data_key(entry, i)), wp_data_at(entry, i));
    }
    return wpi_data_finish(root, awaited, error);
}

static wp_status take_army(wp_scenario *scenario, int32_t side, const wp_data *entry,
                           wpi_army_reader read_army, wp_error *error) {
    if (entry->kind == WP_DATA_NULL)
        return WP_OK;
    if (entry->kind == WP_DATA_TEXT) {
        WPI_TRY(check_path(entry, error));
        return await(entry, entry, &scenario->awaited[side], error);
    }
    const wp_data *path = wpi_spelt_child(entry, "file");
    if (!path)
        return read_army(entry, &scenario->armies[side], error);
    WPI_TRY(wpi_under(check_path(path, error), error, "file"));
    WPI_TRY(check_awaited(entry, error));
    return await(entry, path, &scenario->awaited[side], error);
}

static wp_status take_armies(wp_scenario *scenario, const wp_data *armies,
                             wpi_army_reader read_army, wp_error *error) {
    WPI_TRY(wpi_expect_kind(armies, WP_DATA_LIST, "armies", error));
    if (armies->count != 2)
        return WPI_FAIL(error, WP_ERROR_VALUE, "value.range", "a battle has two armies, not %u",
                        (unsigned)armies->count);
    for (int32_t side = 0; side < 2; side++)
        WPI_TRY(
            wpi_under(take_army(scenario, side, wp_data_at(armies, (size_t)side), read_army, error),
                      error, "[%d]", (int)side));
    return WP_OK;
}

static wp_status take_methods(wp_scenario *scenario, const wp_data *methods, wp_error *error) {
    const char *keys[WPI_STAGES];
    wpi_stage_id stages[WPI_STAGES];
    const wp_data *found[WPI_STAGES];
    size_t count = wpi_stages_with_methods(keys, stages);
    WPI_TRY(wpi_take_members(methods, "methods", keys, count, found, error));
    for (size_t i = 0; i < count; i++) {
        wpi_spelt_key key = wpi_spell_under("methods", keys[i]);
        if (found[i])
            WPI_TRY(wpi_under(wpi_scenario_set(scenario, key.text, found[i], error), error, "%s",
                              keys[i]));
    }
    return WP_OK;
}

static wp_status take_field(wp_scenario *scenario, const wp_data *object, wp_error *error) {
    wp_field_free(scenario->field);
    return wpi_field_from_data(object, &scenario->field, error);
}

/* In place of a record's revision. */
enum { NO_RECORD };

static wp_status take_rules(wp_scenario *scenario, const wp_data *object, int32_t revision,
                            wp_error *error) {
    if (revision != NO_RECORD) {
        wp_rules_free(scenario->rules);
        return wpi_rules_from_data(object, revision, &scenario->rules, error);
    }
    return object ? wpi_rules_change(scenario->rules, object, error) : WP_OK;
}

static wp_status take_melee(void *scenario, const wp_data *melee, wp_error *error) {
    enum { CHARGER, TARGET, TURNS, BLOCKED, KEYS };
    static const char *const keys[KEYS] = {"charger", "target", "turns", "retreat_blocked"};
    static const wpi_form count = WPI_TAKES_WHOLE(0, WPI_MAX_TURNS);
    static const wpi_form flag = WPI_TAKES(WPI_FORM_FLAG);
    const wp_data *found[KEYS];
    int32_t turns = 0;
    int32_t blocked = 0;
    WPI_TRY(wpi_take_members(melee, "a melee", keys, KEYS, found, error));
    WPI_TRY(wpi_take_child(found[TURNS], &count, keys[TURNS], &turns, error));
    WPI_TRY(wpi_take_child(found[BLOCKED], &flag, keys[BLOCKED], &blocked, error));
    return wpi_scenario_add_melee(scenario, found[CHARGER], found[TARGET], turns,
                                  blocked ? WP_CHARGE_RETREAT_BLOCKED : 0, error);
}

/* The options that wp_scenario_set() takes too come first. */
enum { NAME, PRESET, HEX, POSITIONS, TURNS, VICTORY, OPTIONS };
enum { METHODS = OPTIONS, ARMIES, FIELD, RULES, MELEES, ADVANTAGE, PLACEMENTS, FORMAT, SCHEMA };
enum { FILE_KEYS = SCHEMA + 1 };

static const char *const file_keys[FILE_KEYS] = {
    "name",  "preset", "hex",    "positions", "turns",      "victory", "methods", "armies",
    "field", "rules",  "melees", "advantage", "placements", "format",  "$schema"};

static wp_status fill(wp_scenario *scenario, const wp_data *const *found, int32_t revision,
                      wpi_army_reader read_army, wp_error *error) {
    for (size_t i = 0; i < OPTIONS; i++) {
        if (found[i])
            WPI_TRY(wpi_under(wpi_scenario_set(scenario, file_keys[i], found[i], error), error,
                              "%s", file_keys[i]));
    }
    if (found[METHODS])
        WPI_TRY(wpi_under(take_methods(scenario, found[METHODS], error), error, "methods"));
    if (found[ARMIES])
        WPI_TRY(wpi_under(take_armies(scenario, found[ARMIES], read_army, error), error, "armies"));
    if (found[FIELD])
        WPI_TRY(wpi_under(take_field(scenario, found[FIELD], error), error, "field"));
    WPI_TRY(wpi_under(take_rules(scenario, found[RULES], revision, error), error, "rules"));
    WPI_TRY(wpi_take_list(found[MELEES], "melees", take_melee, scenario, error));
    return wpi_take_supplied(scenario, found[ADVANTAGE], found[PLACEMENTS], error);
}

static wp_status take_scenario(const wp_data *object, int32_t revision, wpi_army_reader read_army,
                               wp_scenario **scenario, wp_error *error) {
    *scenario = NULL;
    WPI_TRY(wpi_expect_kind(object, WP_DATA_OBJECT, "a scenario", error));
    WPI_TRY(wpi_take_format(object, "scenario", error));
    if (wpi_spelt_child(object, "units"))
        return WPI_FAIL(error, WP_ERROR_FORMAT, "format.other",
                        "this is an army, not a scenario; a scenario names two \"armies\"");
    if (wpi_spelt_child(object, "steps"))
        return WPI_FAIL(error, WP_ERROR_FORMAT, "format.other",
                        "this is a battle's record, not a scenario");
    const wp_data *found[FILE_KEYS];
    WPI_TRY(wpi_take_members(object, "a scenario", file_keys, FILE_KEYS, found, error));
    WPI_TRY(wp_scenario_new(scenario, error));
    wp_status status = fill(*scenario, found, revision, read_army, error);
    if (status != WP_OK) {
        wp_scenario_free(*scenario);
        *scenario = NULL;
    }
    return status;
}

wp_status wpi_scenario_from_data(const wp_data *object, wpi_army_reader read_army,
                                 wp_scenario **scenario, wp_error *error) {
    return take_scenario(object, NO_RECORD, read_army, scenario, error);
}

wp_status wpi_scenario_from_record(const wp_data *setup, int32_t revision, wp_scenario **scenario,
                                   wp_error *error) {
    return take_scenario(setup, revision, wpi_army_from_data, scenario, error);
}
