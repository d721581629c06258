/* The scenario's handle, its options and the presets. */
#include "model/scenario.h"

#include <stdlib.h>
#include <string.h>

#include "core/error.h"

const wpi_stage_row wpi_stage_rows[WPI_STAGES] = {
#define STAGE(name, NAME, bit, choice) {#name, bit, choice},
#include "model/stage_list.h"
};

const char *const wpi_victory_names[WPI_VICTORIES] = {"destroy", "markers", "centre"};

const wpi_preset wpi_presets[WPI_PRESETS] = {
    {"kings-of-war",
     "Kings of War campaign",
     {[WPI_SCOUTING] = "factor", [WPI_TERRAIN] = "draft", [WPI_DEPLOYMENT] = "quota"}},
    {"age-of-magic",
     "Age of Magic",
     {[WPI_SCOUTING] = "command", [WPI_TERRAIN] = "areas", [WPI_DEPLOYMENT] = "secret"}},
    {"realm-of-chaos", "Realm of Chaos", {[WPI_DEPLOYMENT] = "speed"}},
    {"ages-of-conflict", "Ages of Conflict", {NULL}},
    {"fall-of-rome", "Fall of Rome", {[WPI_LEGIONS] = "legion"}},
};

const char *wpi_scenario_method(const wp_scenario *scenario, wpi_stage_id stage) {
    wpi_method_choice choice = wpi_stage_rows[stage].choice;
    if (scenario->methods[stage].text[0])
        return scenario->methods[stage].text;
    if (scenario->preset != WPI_NOT_GIVEN && wpi_presets[scenario->preset].methods[stage])
        return wpi_presets[scenario->preset].methods[stage];
    bool unsaid = choice == WPI_METHOD_NEEDED && scenario->preset == WPI_NOT_GIVEN;
    return choice == WPI_METHOD_FIXED || unsaid ? NULL : "none";
}

static wp_status hand_over(wp_scenario *made, wp_status status, wp_scenario **scenario) {
    if (status != WP_OK)
        wp_scenario_free(made);
    *scenario = status == WP_OK ? made : NULL;
    return status;
}

wp_status wp_scenario_new(wp_scenario **scenario, wp_error *error) {
    WPI_NEED_RESULT(scenario);
    wp_scenario *made = wpi_alloc(1, sizeof *made);
    if (!made)
        return WPI_NO_MEMORY(error);
    made->preset = WPI_NOT_GIVEN;
    made->victory = WPI_NO_VICTORY;
    made->positions = true;
    wp_status status = wp_field_new(0, 0, &made->field, error);
    if (status == WP_OK)
        status = wp_rules_new(&made->rules, error);
    return hand_over(made, status, scenario);
}

void wp_scenario_free(wp_scenario *scenario) {
    if (!scenario)
        return;
    for (int32_t side = 0; side < 2; side++) {
        wp_army_free(scenario->armies[side]);
        wp_data_free(scenario->awaited[side]);
    }
    free(scenario->name);
    wp_field_free(scenario->field);
    wp_rules_free(scenario->rules);
    wpi_array_free(&scenario->melees);
    wp_data_free(scenario->supplied);
    free(scenario);
}

static wp_status copy_tree(const wp_data *object, wp_data **copy, wp_error *error) {
    if (!object)
        return WP_OK;
    wp_data *root = wpi_data_new();
    wpi_put_copy(root, "", object);
    wpi_data_unwrap(root);
    return wpi_data_finish(root, copy, error);
}

static wp_status copy_parts(const wp_scenario *scenario, wp_scenario *copy, wp_error *error) {
    copy->name = scenario->name ? wpi_duplicate_text(scenario->name) : NULL;
    copy->field = wpi_duplicate(scenario->field, sizeof *scenario->field);
    if ((scenario->name && !copy->name) || !copy->field ||
        !wpi_array_append(&copy->melees, scenario->melees.items, scenario->melees.count,
                          sizeof(wpi_listed_melee)))
        return WPI_NO_MEMORY(error);
    for (int32_t side = 0; side < 2; side++) {
        if (scenario->armies[side])
            WPI_TRY(wp_army_copy(scenario->armies[side], &copy->armies[side], error));
        WPI_TRY(copy_tree(scenario->awaited[side], &copy->awaited[side], error));
    }
    WPI_TRY(wp_rules_copy(scenario->rules, &copy->rules, error));
    return copy_tree(scenario->supplied, &copy->supplied, error);
}

wp_status wpi_scenario_copy(const wp_scenario *scenario, wp_scenario **copy, wp_error *error) {
    *copy = NULL;
    wp_scenario *made = wpi_alloc(1, sizeof *made);
    if (!made)
        return WPI_NO_MEMORY(error);
    made->hex = scenario->hex;
    made->preset = scenario->preset;
    memcpy(made->methods, scenario->methods, sizeof made->methods);
    made->positions = scenario->positions;
    made->turns = scenario->turns;
    made->victory = scenario->victory;
    return hand_over(made, copy_parts(scenario, made, error), copy);
}

static wp_status set_word(wpi_word *word, const char *key, const wp_data *node, wp_error *error) {
    if (node->kind != WP_DATA_NULL)
        return wpi_take_word(node, key, word, error);
    *word = (wpi_word){{0}};
    return WP_OK;
}

static wp_status set_value(int32_t *value, const char *key, const wp_data *node, wpi_form form,
                           int32_t otherwise, wp_error *error) {
    if (node->kind != WP_DATA_NULL)
        return wpi_take_value(node, &form, key, value, error);
    *value = otherwise;
    return WP_OK;
}

static wp_status set_preset(wp_scenario *scenario, const wp_data *node, wp_error *error) {
    const char *names[WPI_PRESETS];
    for (size_t i = 0; i < WPI_PRESETS; i++)
        names[i] = wpi_presets[i].name;
    return set_value(&scenario->preset, "preset", node,
                     (wpi_form)WPI_TAKES_ONE_OF(names, WPI_PRESETS), WPI_NOT_GIVEN, error);
}

size_t wpi_stages_with_methods(const char **names, wpi_stage_id *stages) {
    size_t count = 0;
    for (wpi_stage_id id = 0; id < WPI_STAGES; id++) {
        names[count] = wpi_stage_rows[id].name;
        stages[count] = id;
        count += wpi_stage_rows[id].choice != WPI_METHOD_FIXED;
    }
    return count;
}

wp_status wpi_scenario_set(wp_scenario *scenario, const char *spelt, const wp_data *node,
                           wp_error *error) {
    enum { NAME, PRESET, HEX, POSITIONS, TURNS, VICTORY, METHODS };
    const char *keys[METHODS + WPI_STAGES] = {"name",      "preset", "hex",
                                              "positions", "turns",  "victory"};
    wpi_stage_id stages[WPI_STAGES];
    wpi_spelt_key method_keys[WPI_STAGES];
    size_t count = wpi_stages_with_methods(keys + METHODS, stages);
    for (size_t i = 0; i < count; i++) {
        method_keys[i] = wpi_spell_under("methods", keys[METHODS + i]);
        keys[METHODS + i] = method_keys[i].text;
    }
    int32_t key = 0;
    int32_t positions = 0;
    WPI_TRY(wpi_choose("key", spelt, keys, METHODS + count, &key, error));
    switch (key) {
    case NAME:
        return wpi_replace_name(node, spelt, &scenario->name, error);
    case PRESET:
        return set_preset(scenario, node, error);
    case HEX:
        return set_word(&scenario->hex, spelt, node, error);
    case POSITIONS:
        WPI_TRY(set_value(&positions, spelt, node, (wpi_form)WPI_TAKES(WPI_FORM_FLAG), 1, error));
        scenario->positions = positions != 0;
        return WP_OK;
    case TURNS:
        return set_value(&scenario->turns, spelt, node, (wpi_form)WPI_TAKES_WHOLE(0, WPI_MAX_TURNS),
                         0, error);
    case VICTORY:
        return set_value(&scenario->victory, spelt, node,
                         (wpi_form)WPI_TAKES_ONE_OF(wpi_victory_names, WPI_VICTORIES),
                         WPI_NO_VICTORY, error);
    default:
        return set_word(&scenario->methods[stages[key - METHODS]], spelt, node, error);
    }
}

wp_status wp_scenario_set(wp_scenario *scenario, const char *key, const char *value,
                          wp_error *error) {
    WPI_NEED(scenario);
    WPI_NEED(key);
    wpi_spelt_key spelt = wpi_spell_key(key);
    wp_data node = wpi_text_node(value);
    return wpi_under(wpi_scenario_set(scenario, spelt.text, &node, error), error, "%s", spelt.text);
}

static bool is_side(int32_t side) {
    return side == 0 || side == 1;
}

const char *wp_scenario_army_path(const wp_scenario *scenario, int32_t side) {
    return scenario && is_side(side) ? wp_data_text(scenario->awaited[side], "file") : NULL;
}

wp_status wpi_apply_awaited(wp_army *army, const wp_data *awaited, wp_error *error) {
    static const char *const others[] = {"file", NULL};
    return wpi_army_take_values(army, awaited, others, error);
}

wp_status wp_scenario_set_army(wp_scenario *scenario, int32_t side, const wp_army *army,
                               wp_error *error) {
    WPI_NEED(scenario);
    WPI_NEED(army);
    WPI_TRY(wpi_check_side(side, error));
    wp_army *copy = NULL;
    WPI_TRY(wp_army_copy(army, &copy, error));
    wp_data *awaited = scenario->awaited[side];
    wp_status status = awaited ? wpi_apply_awaited(copy, awaited, error) : WP_OK;
    if (status != WP_OK) {
        wp_army_free(copy);
        return status;
    }
    wp_data_free(awaited);
    scenario->awaited[side] = NULL;
    wp_army_free(scenario->armies[side]);
    scenario->armies[side] = copy;
    return WP_OK;
}

const wp_army *wp_scenario_army(const wp_scenario *scenario, int32_t side) {
    return scenario && is_side(side) ? scenario->armies[side] : NULL;
}

wp_status wp_scenario_set_field(wp_scenario *scenario, const wp_field *field, wp_error *error) {
    WPI_NEED(scenario);
    WPI_NEED(field);
    *scenario->field = *field;
    return WP_OK;
}

wp_status wp_scenario_set_rules(wp_scenario *scenario, const wp_rules *rules, wp_error *error) {
    WPI_NEED(scenario);
    memmove(scenario->rules, wpi_rules_or_default(rules), sizeof *rules);
    return WP_OK;
}

const wp_rules *wp_scenario_rules(const wp_scenario *scenario) {
    return scenario ? scenario->rules : NULL;
}

static wp_status take_unit(const wp_data *node, const char *key, wpi_unit_name *unit,
                           wp_error *error) {
    if (!node)
        return wpi_key_missing(key, error);
    return wpi_under(wpi_take_name(node, key, unit, error), error, "%s", key);
}

wp_status wpi_scenario_add_melee(wp_scenario *scenario, const wp_data *charger,
                                 const wp_data *target, int32_t turns, int32_t flags,
                                 wp_error *error) {
    wpi_listed_melee melee = {.turns = turns, .flags = flags};
    WPI_TRY(take_unit(charger, "charger", &melee.charger, error));
    WPI_TRY(take_unit(target, "target", &melee.target, error));
    if (scenario->melees.count == WPI_MAX_MELEES)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.melees", "a scenario lists at most %d melees",
                        WPI_MAX_MELEES);
    if (!wpi_array_append(&scenario->melees, &melee, 1, sizeof melee))
        return WPI_NO_MEMORY(error);
    return WP_OK;
}

wp_status wp_scenario_add_melee(wp_scenario *scenario, const char *charger, const char *target,
                                int32_t turns, int32_t flags, wp_error *error) {
    WPI_NEED(scenario);
    WPI_NEED(charger);
    WPI_NEED(target);
    WPI_TRY(wpi_check_argument(turns, 0, WPI_MAX_TURNS, "turns", error));
    WPI_TRY(wpi_check_argument(flags, 0, WP_CHARGE_RETREAT_BLOCKED, "flags", error));
    wp_data names[] = {wpi_text_node(charger), wpi_text_node(target)};
    return wpi_scenario_add_melee(scenario, &names[0], &names[1], turns, flags, error);
}
