/* A snapshot of what one party knows. Secrets are left out here, at the source. */
#include "battle/orders.h"
#include "battle/stages.h"
#include "battle/unit_view.h"
#include "dice/fair.h"
#include "engine/words.h"

enum { VIEW_FORMAT = 1 };

static void put_setup(const wpi_play *play, int32_t viewer, wp_data *view) {
    const wpi_setup *setup = play->setup;
    wpi_put_text(view, "name", setup->scenario->name);
    wpi_put_text(view, "hex",
                 setup->hex == WPI_NONE ? NULL : play->rules->hexes[setup->hex].name.text);
    wpi_put_flag(view, "positions", wpi_has_positions(play));
    wp_data *methods = wpi_put_object(view, "methods");
    for (wpi_stage_id id = 0; id < WPI_STAGES; id++) {
        const wpi_method *method = setup->stages[id].method;
        if (wpi_stage_rows[id].choice != WPI_METHOD_FIXED &&
            setup->stage_bits & wpi_stage_rows[id].bit)
            wpi_put_text(methods, wpi_stage_rows[id].name, method ? method->name : "none");
    }
    wp_data *armies = wpi_put_list(view, "armies");
    WPI_EACH_SIDE (side) {
        const wp_army *own = wpi_army_of(play, side);
        wp_data *army = wpi_put_object(armies, NULL);
        wpi_put_text(army, "name", wpi_side_name(play, side));
        wpi_put_text(army, "home", own->home.text[0] ? own->home.text : NULL);
        if (wpi_owns(play, viewer, side))
            wpi_put_copy(army, "extra", own->extra);
    }
}

static void put_progress(const wpi_play *play, wp_data *view) {
    const wpi_state *state = play->state;
    wpi_put_text(view, "stage", wpi_stage_in_play(state));
    wpi_put_stages(view, "to_come", wpi_stages_to_come(play));
    wp_data *waiting = wpi_put_list(view, "waiting");
    wp_data *turns = wpi_put_list(view, "turns");
    WPI_EACH_SIDE (side) {
        wpi_put_flag(waiting, NULL, state->sides[side].question != NULL);
        wpi_put_int(turns, NULL, state->sides[side].turn);
    }
    wpi_put_side(view, "first_turn", state->first_turn);
    bool conceded = state->result.reason == WPI_CONCEDED;
    wpi_put_side(view, "conceded", conceded ? wpi_enemy(state->result.winner) : WP_NOBODY);
    if (state->result.reason == WPI_UNDECIDED)
        wpi_put_null(view, "result");
    else
        wpi_put_result(wpi_put_object(view, "result"), &state->result);
}

static void put_stages(const wpi_play *play, int32_t viewer, wp_data *view) {
    wp_data *zones = wpi_put_list(view, "zones");
    for (wpi_stage_id id = 0; id < WPI_STAGES; id++) {
        const wpi_staging *own = &play->setup->stages[id];
        if (wpi_stage_rows[id].bit & ~play->setup->stage_bits)
            continue;
        wp_data *results =
            own->stage->no_results ? NULL : wpi_put_object(view, wpi_stage_rows[id].name);
        if (own->stage->view)
            own->stage->view(play, viewer, results);
        if (own->method && own->method->view)
            own->method->view(play, viewer, results);
        for (int32_t side = 0; side < 2 && own->method && own->method->zone; side++) {
            wpi_zone zone = own->method->zone(play, side);
            wpi_put_zone(wpi_put_object(zones, NULL), &zone);
        }
    }
    /* A host that deploys by its own rules still has the field's. */
    bool unlisted = zones && zones->count == 0 && wpi_has_own_zones(play->table.layout);
    for (int32_t side = 0; side < 2 && unlisted; side++) {
        wpi_zone zone = wpi_side_zone(play->table.layout, side, play->rules->quota.zone_depth, 0);
        wpi_put_zone(wpi_put_object(zones, NULL), &zone);
    }
}

static wp_status put_dice(const wp_battle *battle, int32_t viewer, wp_data *object,
                          wp_error *error) {
    wpi_put_text(object, "kind", wpi_dice_kind_names[battle->dice_kind]);
    if (battle->dice_kind == WPI_DICE_FAIR) {
        wpi_put_text(object, "commitment", wpi_fair_commitment(battle->log.source).text);
        wp_data *phrases = wpi_put_list(object, "phrases");
        WPI_EACH_SIDE (side) {
            wpi_put_text(phrases, NULL, battle->participants[side].phrase);
        }
    }
    if (battle->dice_kind != WPI_DICE_SEEDED || viewer != WP_REFEREE)
        return WP_OK;
    wp_data *dice = NULL;
    WPI_TRY(wp_dice_data(battle->log.source, &dice, error));
    wpi_put_copy(object, "seed_hex", wpi_child(dice, "seed_hex"));
    wpi_put_copy(object, "stream", wpi_child(dice, "stream"));
    wp_data_free(dice);
    return WP_OK;
}

static void put_participants(const wp_battle *battle, int32_t viewer, wp_data *view) {
    wp_data *delegated = wpi_put_list(view, "delegated");
    wpi_put_orders(battle, viewer, wpi_put_list(view, "orders"));
    wp_data *prompts = wpi_put_list(view, "prompts");
    WPI_EACH_SIDE (side) {
        bool own = viewer == side || viewer == WP_REFEREE;
        wpi_put_stages(delegated, NULL, own ? battle->participants[side].delegated : 0);
        if (own)
            wpi_put_copy(prompts, NULL, battle->participants[side].prompt);
    }
}

wp_status wp_battle_view(const wp_battle *battle, int32_t viewer, wp_data **view, wp_error *error) {
    WPI_NEED_RESULT(view);
    WPI_NEED(battle);
    WPI_TRY(wpi_check_viewer(viewer, error));
    wpi_play play = wpi_battle_reading(battle);

    wp_data *root = wpi_data_new();
    wpi_put_int(root, "format", VIEW_FORMAT);
    if (viewer < WP_SPECTATOR)
        wpi_put_int(root, "viewer", viewer);
    else
        wpi_put_text(root, "viewer", viewer == WP_REFEREE ? "referee" : "spectator");
    put_setup(&play, viewer, root);
    put_progress(&play, root);
    put_stages(&play, viewer, root);
    wpi_put_layout(root, &play.table, play.rules);
    wpi_put_units(&play, viewer, wpi_put_list(root, "units"));
    wp_status status = put_dice(battle, viewer, wpi_put_object(root, "dice"), error);
    put_participants(battle, viewer, root);
    if (status == WP_OK)
        return wpi_data_finish(root, view, error);
    wp_data_free(root);
    return status;
}
