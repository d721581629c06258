#include "battle/call.h"

#include <string.h>

#include "engine/words.h"

static bool is_quiet(const wp_battle *battle) {
    return battle->kind == WPI_QUIET_COPY;
}

wp_data *wpi_call_begin(wpi_battle_call *call, wp_battle *battle, const char *verb) {
    if (is_quiet(battle))
        wpi_arena_reset(&battle->arena);
    *call = (wpi_battle_call){.play = wpi_battle_reading(battle),
                              .battle = battle,
                              .participants = {battle->participants[0], battle->participants[1]},
                              .mark = wpi_journal_now(&battle->journal),
                              .moves = battle->moves.count,
                              .entries = battle->entries.count,
                              .drawn = battle->drawn.count,
                              .events = wpi_events_now(&battle->events),
                              .arena = battle->arena,
                              .store = battle->store};
    call->play.store = &battle->store;
    call->play.log = is_quiet(battle) ? NULL : &battle->log;
    call->play.events = is_quiet(battle) || battle->events_full ? NULL : &battle->events;

    wp_data *step = verb ? wpi_object_in(&battle->arena) : NULL;
    wpi_put_text(step, "do", verb);
    return step;
}

wp_status wpi_call_open(wpi_battle_call *call, wp_error *error) {
    wp_battle *battle = call->battle;
    call->play.error = error;
    call->play.dice = battle->log.source;
    return wpi_dice_log_begin(&battle->log, battle->state->dice_read) ? WP_OK
                                                                      : WPI_NO_MEMORY(error);
}

/* Gives the dice drawn so far to the last step. */
static bool close_entry(wp_battle *battle) {
    wpi_array *fresh = &battle->log.drawn;
    if (!wpi_array_append(&battle->drawn, fresh->items, fresh->count, sizeof(wpi_die)))
        return false;
    fresh->count = 0;
    wpi_entry_at(battle, battle->entries.count - 1)->dice_end = battle->drawn.count;
    return true;
}

wp_status wpi_call_record(wpi_battle_call *call, const wp_data *step, wp_error *error) {
    wp_battle *battle = call->battle;
    bool first = battle->entries.count == call->entries;
    uint64_t position = battle->log.position_before;
    wpi_entry entry = {.step = step,
                       .jumped = first && battle->dice_kind == WPI_DICE_SEEDED &&
                                 position != battle->position,
                       .position = position};
    if (battle->arena.failed)
        return WPI_NO_MEMORY(error);
    if (is_quiet(battle))
        return WP_OK;
    if ((!first && !close_entry(battle)) ||
        !wpi_array_append(&battle->entries, &entry, 1, sizeof entry))
        return WPI_NO_MEMORY(error);
    return WP_OK;
}

wp_status wpi_call_move(wpi_battle_call *call, int32_t side, wp_error *error) {
    wp_battle *battle = call->battle;
    if (is_quiet(battle))
        return WP_OK;
    if (call->has_run && !wpi_journal_mark(&battle->journal))
        return WPI_NO_MEMORY(error);
    wpi_move move = {.mark = wpi_journal_now(&battle->journal),
                     .step = wpi_step_number(battle),
                     .side = side,
                     .prompt = side == WP_NOBODY ? 0 : battle->participants[side].prompt_id};
    call->play.revealed = false;
    return wpi_array_append(&battle->moves, &move, 1, sizeof move) ? WP_OK : WPI_NO_MEMORY(error);
}

/* A battle that keeps no more events has only its dice to measure a call by. */
wp_status wpi_call_check_size(const wpi_battle_call *call, wp_error *error) {
    const wp_battle *battle = call->battle;
    if (battle->events.arena.failed)
        return WPI_NO_MEMORY(error);
    size_t told = wpi_arena_size(&battle->events.arena) - wpi_arena_size(&call->events.arena);
    size_t rolled = battle->drawn.count + battle->log.drawn.count - call->drawn;
    if (told > WPI_MAX_EVENT_BYTES || (battle->events_full && rolled > WPI_MAX_RECORD_VALUES))
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.events",
                        "the events of this one call would take more than %d bytes; do less at a "
                        "time, or break off the melee",
                        WPI_MAX_EVENT_BYTES);
    return WP_OK;
}

/* NOLINTNEXTLINE(misc-no-recursion): trees are at most WPI_MAX_NESTING deep. */
size_t wpi_count_values(const wp_data *node) {
    size_t count = 1;
    for (size_t i = 0; i < wp_data_count(node, NULL); i++)
        count += wpi_count_values(wp_data_at(node, i));
    return count;
}

wp_status wpi_call_charge(wpi_battle_call *call, int32_t side, const wp_data *step,
                          wp_error *error) {
    int32_t *used = &call->battle->participants[side].private_values;
    if (call->battle->kind != WPI_RECORDED_BATTLE)
        return WP_OK;
    *used += (int32_t)wpi_count_values(step);
    if (*used <= WPI_MAX_PRIVATE_VALUES || call->replaying)
        return WP_OK;
    return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.private",
                    "%s used up the %d values that a record keeps for a side's orders, "
                    "delegation and undos; they can still answer every prompt",
                    wpi_side_name(&call->play, side), WPI_MAX_PRIVATE_VALUES);
}

static bool has_told_enough(const wp_battle *battle) {
    return wpi_arena_size(&battle->events.arena) > WPI_MAX_EVENT_BYTES;
}

wp_status wpi_call_close(wpi_battle_call *call, wp_error *error) {
    wp_battle *battle = call->battle;
    if (has_told_enough(battle))
        wpi_put_text(wpi_tell(&call->play, "warning", WP_NOBODY,
                              "The battle's events have reached their limit. It goes on, but tells "
                              "no more."),
                     "code", "limit.events");
    WPI_TRY(wpi_call_check_size(call, error));
    if (battle->arena.failed || (!is_quiet(battle) && !close_entry(battle)) ||
        (call->has_run && !wpi_journal_mark(&battle->journal)))
        return WPI_NO_MEMORY(error);
    return WP_OK;
}

static void wind_back(wpi_battle_call *call) {
    wp_battle *battle = call->battle;
    wpi_journal_rewind(&battle->journal, call->mark);
    wpi_events_rewind(&battle->events, &call->events);
    wpi_arena_rewind(&battle->arena, call->arena);
    wpi_store_rewind(&battle->store, call->store);
    memcpy(battle->participants, call->participants, sizeof call->participants);
    battle->moves.count = call->moves;
    battle->entries.count = call->entries;
    battle->drawn.count = call->drawn;
    wpi_drop_order_changes(&battle->orders);
    wpi_dice_log_restore(&battle->log);
}

wp_status wpi_call_end(wpi_battle_call *call, wp_status status) {
    wp_battle *battle = call->battle;
    if (status != WP_OK) {
        wind_back(call);
        return status;
    }
    if (call->afterwards)
        call->afterwards(battle);
    if (is_quiet(battle))
        wpi_journal_forget(&battle->journal);
    wpi_dice_log_keep(&battle->log);
    wpi_keep_order_changes(&battle->orders, battle->moves.count);
    battle->events_full = has_told_enough(battle);
    battle->position = wpi_dice_position(battle->log.source);
    return WP_OK;
}
