#include "battle/unit_view.h"

#include "battle/battle.h"
#include "engine/stage.h"
#include "table/table_data.h"

static void put_place(const wpi_play *play, int32_t viewer, int32_t u, wp_data *object) {
    const wpi_unit_state *unit = &play->state->units[u];
    const wpi_box *box = &play->table.positions[u].box;
    int32_t area = unit->area;
    for (wpi_stage_id id = 0; id < WPI_STAGES && area == WPI_NONE; id++) {
        if (play->setup->stages[id].stage->secret_area)
            area = play->setup->stages[id].stage->secret_area(play, viewer, u);
    }
    wpi_put_area(object, area);
    if (unit->has_position && unit->queue > 0) {
        wpi_put_length(object, "x", box->x);
        wpi_put_int(object, "facing", box->facing);
        wpi_put_int(object, "queue", unit->queue);
    } else if (unit->has_position) {
        wpi_put_position(object, box);
    }
    wpi_put_length(object, "width", box->width);
    wpi_put_length(object, "depth", box->depth);
}

static void put_losses(const wpi_unit_state *unit, wp_data *object) {
    if (unit->companies != WPI_NOT_GIVEN)
        wpi_put_int(object, "companies", unit->companies);
    if (unit->soldiers != WPI_NOT_GIVEN)
        wpi_put_int(object, "soldiers", unit->soldiers);
    if (unit->fled)
        wpi_put_flag(object, "fled", true);
}

/* Whether a key of the army format is written as it stands there. */
static bool is_copied(const wpi_army_key *key, bool own) {
    switch (key->offset) {
    case offsetof(wpi_unit, id):
    case offsetof(wpi_unit, type):
    case offsetof(wpi_unit, soldiers):
    case offsetof(wpi_unit, strength):
    case offsetof(wpi_unit, width):
    case offsetof(wpi_unit, depth):
        return false;
    case offsetof(wpi_unit, extra):
        return own;
    default:
        return true;
    }
}

static void put_values(const wpi_unit_info *info, bool own, wp_data *object) {
    const wpi_army_key *run = wpi_unit_keys;
    for (const wpi_army_key *key = run; key <= wpi_unit_keys + WPI_UNIT_KEYS; key++) {
        if (key < wpi_unit_keys + WPI_UNIT_KEYS && is_copied(key, own))
            continue;
        wpi_put_values(object, info->unit, run, (size_t)(key - run));
        run = key + (key < wpi_unit_keys + WPI_UNIT_KEYS);
    }
    wpi_put_text(object, "type", wpi_type_names[info->unit->type]);
    wpi_put_int(object, "strength", info->strength);
}

static void put_unit(const wpi_play *play, int32_t viewer, int32_t u, wp_data *object) {
    static const char *const statuses[WPI_UNIT_STATUSES] = {
        "waiting", "placed", "placeholder", "held", "trailing", "trailing", "destroyed"};
    const wpi_unit_info *info = wpi_info_of(play, u);
    wpi_put_text(object, "id", info->id);
    wpi_put_int(object, "side", info->side);
    put_values(info, wpi_owns(play, viewer, info->side), object);
    wpi_put_text(object, "status", statuses[play->state->units[u].status]);
    put_place(play, viewer, u, object);
    put_losses(&play->state->units[u], object);
    for (wpi_stage_id id = 0; id < WPI_STAGES; id++) {
        if (play->setup->stages[id].stage->view_unit)
            play->setup->stages[id].stage->view_unit(play, viewer, u, object);
    }
}

void wpi_put_units(const wpi_play *play, int32_t viewer, wp_data *list) {
    int32_t in_sequence[2 * WPI_MAX_UNITS + 1] = {0};
    WPI_EACH_UNIT (play, u) {
        in_sequence[play->state->units[u].sequence] = u;
    }
    for (int32_t place = 1; place <= play->state->placed_count; place++)
        put_unit(play, viewer, in_sequence[place], wpi_put_object(list, NULL));
    WPI_EACH_UNIT (play, u) {
        if (play->state->units[u].sequence == 0)
            put_unit(play, viewer, u, wpi_put_object(list, NULL));
    }
}

wp_status wp_battle_unit(const wp_battle *battle, int32_t viewer, const char *unit, wp_data **data,
                         wp_error *error) {
    WPI_NEED_RESULT(data);
    WPI_NEED(battle);
    WPI_NEED(unit);
    WPI_TRY(wpi_check_viewer(viewer, error));
    int32_t u = 0;
    WPI_TRY(wpi_check_name(unit, "the unit", error));
    WPI_TRY(wpi_find_unit(&battle->table.units, unit, &u, error));
    wpi_play play = wpi_battle_reading(battle);
    wp_data *root = wpi_data_new();
    put_unit(&play, viewer, u, root);
    return wpi_data_finish(root, data, error);
}
