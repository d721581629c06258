/* Making a setup from a scenario and the table of stages. */
#include <stdlib.h>
#include <string.h>

#include "engine/stage.h"

enum { MOST_METHODS = 16 };

static wp_status check_scenario(const wp_scenario *scenario, int32_t *hex, wp_error *error) {
    WPI_EACH_SIDE (side) {
        const wp_army *army = scenario->armies[side];
        wp_status status = army ? wpi_need_units(army, error)
                                : WPI_FAIL(error, WP_ERROR_MISSING, "scenario.army",
                                           "side %d has no army yet", (int)side);
        WPI_TRY(wpi_under(status, error, "armies[%d]", (int)side));
    }
    *hex = WPI_NONE;
    if (!scenario->hex.text[0])
        return WP_OK;
    return wpi_under(wpi_find_hex(scenario->rules, "hex", scenario->hex.text, hex, error), error,
                     "hex");
}

static wp_status find_method(const wp_scenario *scenario, wpi_stage_id id, wpi_staging *staging,
                             wp_error *error) {
    const wpi_method *const *methods = staging->stage->methods;
    if (wpi_stage_rows[id].choice == WPI_METHOD_FIXED) {
        staging->method = methods ? methods[0] : NULL;
        return WP_OK;
    }
    const char *name = wpi_scenario_method(scenario, id);
    if (!name)
        return WPI_FAIL(error, WP_ERROR_MISSING, "scenario.method",
                        "give a preset, such as \"%s\", or a method for %s, which may be \"none\"",
                        wpi_presets[0].name, wpi_stage_rows[id].name);
    const char *names[MOST_METHODS + 1];
    size_t count = 0;
    for (; methods && count < MOST_METHODS && methods[count]; count++)
        names[count] = methods[count]->name;
    names[count] = "none";
    int32_t found = 0;
    WPI_TRY(wpi_choose("method", name, names, count + 1, &found, error));
    staging->method = methods && (size_t)found < count ? methods[found] : NULL;
    return WP_OK;
}

static wp_status find_methods(wpi_setup *setup, const wpi_stage *const stages[WPI_STAGES],
                              wp_error *error) {
    for (wpi_stage_id id = 0; id < WPI_STAGES; id++) {
        wpi_staging *staging = &setup->stages[id];
        staging->stage = stages[id];
        WPI_TRY(wpi_under(find_method(setup->scenario, id, staging, error), error, "methods.%s",
                          wpi_stage_rows[id].name));
        if (staging->method || wpi_stage_rows[id].choice != WPI_METHOD_OPT_IN)
            setup->stage_bits |= wpi_stage_rows[id].bit;
    }
    for (wpi_stage_id id = 0; id < WPI_STAGES; id++) {
        const wpi_method *method = setup->stages[id].method;
        if (method && method->prepare)
            WPI_TRY(method->prepare(setup->scenario, error));
    }
    return WP_OK;
}

/* A name and, in brackets, what tells it apart. */
static const char *labelled(wpi_arena *arena, const char *name, const char *mark) {
    char label[WPI_MAX_NAME + 32];
    wpi_format(label, sizeof label, "%s (%s)", name, mark);
    const char *copy = wpi_arena_text(arena, label, strlen(label));
    return copy ? copy : "";
}

static wpi_unit_info info_for(wpi_setup *setup, int32_t side, int32_t index) {
    const wp_rules *rules = setup->scenario->rules;
    const wpi_unit *unit = wpi_unit_at(setup->scenario->armies[side], index);
    wpi_unit_info info = {.name = unit->name,
                          .side = side,
                          .index = index,
                          .strength = wpi_strength(rules, unit),
                          .unit = unit};
    wpi_footprint(rules, unit, &info.width, &info.depth);
    wpi_format(info.id, sizeof info.id, "%c%d", 'A' + (int)side, (int)unit->id);
    info.label = labelled(&setup->arena, unit->name, info.id);
    return info;
}

static wp_status list_units(wpi_setup *setup, wp_error *error) {
    wp_army *const *armies = setup->scenario->armies;
    int32_t *first = setup->units.first;
    first[1] = wp_army_unit_count(armies[0]);
    first[2] = first[1] + wp_army_unit_count(armies[1]);
    wpi_unit_info *all = wpi_arena_take(&setup->arena, (size_t)first[2] * sizeof *all);
    if (!all)
        return WPI_NO_MEMORY(error);
    setup->units.all = all;

    bool namesakes = strcmp(armies[0]->name, armies[1]->name) == 0;
    WPI_EACH_SIDE (side) {
        const char *name = armies[side]->name;
        setup->names[side] = namesakes ? labelled(&setup->arena, name, side ? "B" : "A") : name;
        for (int32_t u = first[side]; u < first[side + 1]; u++)
            all[u] = info_for(setup, side, u - first[side]);
    }
    return setup->arena.failed ? WPI_NO_MEMORY(error) : WP_OK;
}

/* Where the next part of the state's block begins. */
static size_t allot(wpi_setup *setup, size_t size) {
    size_t at = setup->state_size;
    setup->state_size += (size + 7) / 8 * 8;
    return at;
}

static void lay_out_state(wpi_setup *setup) {
    size_t units = (size_t)setup->units.first[2];
    allot(setup, sizeof(wpi_state) + units * sizeof(wpi_unit_state));
    for (wpi_staging *part = setup->stages; part < setup->stages + WPI_STAGES; part++) {
        bool absent = wpi_stage_rows[part - setup->stages].bit & ~setup->stage_bits;
        part->unit_size = absent ? 0 : part->stage->unit_size;
        part->own_at = allot(setup, part->stage->state_size);
        part->method_at = allot(setup, part->method ? part->method->state_size : 0);
        part->units_at = allot(setup, units * part->unit_size);
    }
    setup->table_at = allot(setup, wpi_table_size(setup->units.first[2]));
}

wp_status wpi_setup_new(const wp_scenario *scenario, const wpi_stage *const stages[WPI_STAGES],
                        wpi_setup **setup, wp_error *error) {
    int32_t hex = 0;
    WPI_TRY(check_scenario(scenario, &hex, error));
    wpi_setup *made = wpi_alloc(1, sizeof *made);
    if (!made)
        return WPI_NO_MEMORY(error);
    made->references = 1;
    made->hex = hex;

    wp_status status = wpi_scenario_copy(scenario, &made->scenario, error);
    if (status == WP_OK)
        status = find_methods(made, stages, error);
    if (status == WP_OK)
        status = list_units(made, error);
    if (status != WP_OK) {
        wpi_setup_release(made);
        return status;
    }
    lay_out_state(made);
    *setup = made;
    return WP_OK;
}

void wpi_setup_release(wpi_setup *setup) {
    if (!setup || !wpi_release(&setup->references))
        return;
    wp_scenario_free(setup->scenario);
    wpi_arena_free(&setup->arena);
    free(setup);
}
