/* Making and freeing battles, and what they have told. */
#include "battle/battle.h"

#include <stdlib.h>
#include <string.h>

#include "battle/stages.h"
#include "dice/fair.h"
#include "engine/run.h"

wp_status wpi_check_viewer(int32_t viewer, wp_error *error) {
    return wpi_check_argument(viewer, 0, WP_REFEREE, "viewer", error);
}

static wp_status make_state(wp_battle *battle, const wpi_state *state, wp_error *error) {
    size_t size = battle->setup->state_size;
    battle->state = state ? wpi_duplicate(state, size) : wpi_alloc(1, size);
    if (!battle->state)
        return WPI_NO_MEMORY(error);
    wpi_play play = wpi_battle_reading(battle);
    battle->table = play.table;
    play.events = &battle->events;
    if (!state)
        WPI_TRY(wpi_first_state(&play, error));
    if (battle->events.arena.failed || !wpi_journal_open(&battle->journal, battle->state, size))
        return WPI_NO_MEMORY(error);
    return WP_OK;
}

wp_status wpi_battle_new(wpi_setup *setup, const wpi_state *state, wp_dice *dice,
                         wpi_battle_kind kind, wp_battle **battle, wp_error *error) {
    wp_battle *made = wpi_alloc(1, sizeof *made);
    if (!made)
        return WPI_NO_MEMORY(error);
    wpi_retain(&setup->references);
    made->kind = kind;
    made->setup = setup;
    made->log.source = wpi_dice_retain(dice);
    made->dice_kind = wpi_dice_kind_of(dice);

    /* Copies that take turns with one stream of dice then guess differently. */
    uint64_t salt = kind == WPI_RECORDED_BATTLE ? 0 : wpi_dice_position(dice) + 1;
    wp_status status = wpi_key_of_dice(dice, salt, &made->key, error);
    if (status == WP_OK)
        status = make_state(made, state, error);
    if (status == WP_OK)
        *battle = made;
    else
        wp_battle_free(made);
    return status;
}

/* Keeps the setup as it was recorded or as it is committed to, since a later release might write it
 * with more keys. */
static wp_status fix_setup(wp_battle *battle, const wp_data *recorded, wp_error *error) {
    bool fair = battle->dice_kind == WPI_DICE_FAIR;
    if (!recorded && !fair)
        return WP_OK;
    wp_data *holder = wpi_object_in(&battle->arena);
    if (recorded)
        wpi_put_copy(holder, "setup", recorded);
    else
        wpi_scenario_to_data(battle->setup->scenario, WPI_AS_RECORDED,
                             wpi_put_object(holder, "setup"));
    if (battle->arena.failed)
        return WPI_NO_MEMORY(error);
    battle->recorded_setup = wpi_child(holder, "setup");
    if (!fair)
        return WP_OK;

    wpi_buffer json = {0};
    wpi_write_json(&json, battle->recorded_setup, WPI_JSON_CANONICAL);
    bool written = !json.failed;
    if (written)
        wpi_fair_take(battle->log.source, json.bytes.items, json.bytes.count);
    wpi_buffer_free(&json);
    return written ? WP_OK : WPI_NO_MEMORY(error);
}

wp_status wpi_battle_open(const wp_scenario *scenario, const wp_data *recorded, wp_dice *dice,
                          wp_battle **battle, wp_error *error) {
    if (wpi_dice_kind_of(dice) == WPI_DICE_FAIR && wpi_fair_taken(dice))
        return WPI_FAIL(
            error, WP_ERROR_STATE, "dice.fair_used",
            "fair dice serve one battle, whose record reveals their secret; make new ones");
    wpi_setup *setup = NULL;
    wp_battle *made = NULL;
    WPI_TRY(wpi_battle_setup(scenario, &setup, error));
    wp_status status = wpi_battle_new(setup, NULL, dice, WPI_RECORDED_BATTLE, &made, error);
    wpi_setup_release(setup);
    if (status == WP_OK)
        status = fix_setup(made, recorded, error);
    if (status == WP_OK)
        *battle = made;
    else
        wp_battle_free(made);
    return status;
}

wp_status wp_battle_new(const wp_scenario *scenario, wp_dice *dice, wp_battle **battle,
                        wp_error *error) {
    WPI_NEED_RESULT(battle);
    WPI_NEED(scenario);
    WPI_NEED(dice);
    return wpi_battle_open(scenario, NULL, dice, battle, error);
}

void wp_battle_free(wp_battle *battle) {
    if (!battle)
        return;
    WPI_EACH_SIDE (side) {
        wpi_arena_free(&battle->prompt_arenas[side][0]);
        wpi_arena_free(&battle->prompt_arenas[side][1]);
    }
    wpi_array_free(&battle->moves);
    wpi_array_free(&battle->orders.orders);
    wpi_array_free(&battle->entries);
    wpi_array_free(&battle->drawn);
    wpi_arena_free(&battle->arena);
    wpi_events_free(&battle->events);
    wpi_dice_log_free(&battle->log);
    wpi_store_rewind(&battle->store, (wpi_store){NULL});
    wpi_journal_close(&battle->journal);
    free(battle->state);
    wpi_setup_release(battle->setup);
    free(battle);
}

void wpi_hide_extra(const wp_battle *battle, int32_t side, wp_army *army) {
    if (!battle->state->sides[side].guessed)
        return;
    wp_data_free(army->extra);
    army->extra = NULL;
    for (size_t i = 0; i < army->units.count; i++) {
        wpi_unit *unit = (wpi_unit *)army->units.items + i;
        wp_data_free(unit->extra);
        unit->extra = NULL;
    }
}

wp_status wp_battle_scenario(const wp_battle *battle, wp_scenario **scenario, wp_error *error) {
    WPI_NEED_RESULT(scenario);
    WPI_NEED(battle);
    WPI_TRY(wpi_scenario_copy(battle->setup->scenario, scenario, error));
    WPI_EACH_SIDE (side) {
        wpi_hide_extra(battle, side, (*scenario)->armies[side]);
    }
    /* A new battle keeps an old record's values, but follows today's procedures. */
    (*scenario)->rules->revision = WPI_RULES_REVISION;
    return WP_OK;
}

wp_status wp_battle_dice(wp_battle *battle, wp_dice **dice, wp_error *error) {
    WPI_NEED_RESULT(dice);
    WPI_NEED(battle);
    *dice = wpi_dice_retain(battle->log.source);
    return WP_OK;
}

const wp_table *wp_battle_table(const wp_battle *battle) {
    return battle ? &battle->table : NULL;
}

const wp_data *wp_battle_prompt(const wp_battle *battle, int32_t viewer) {
    if (!battle)
        return NULL;
    if (viewer == WP_REFEREE)
        return battle->participants[0].prompt ? battle->participants[0].prompt
                                              : battle->participants[1].prompt;
    return viewer == 0 || viewer == 1 ? battle->participants[viewer].prompt : NULL;
}

size_t wp_battle_event_count(const wp_battle *battle, int32_t viewer) {
    return battle && wpi_check_viewer(viewer, NULL) == WP_OK ? battle->events.told[viewer].count
                                                             : 0;
}

const wp_data *wp_battle_event(const wp_battle *battle, int32_t viewer, size_t index) {
    if (index >= wp_battle_event_count(battle, viewer))
        return NULL;
    return ((const wp_data *const *)battle->events.told[viewer].items)[index];
}
