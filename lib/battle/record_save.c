#include <sodium.h>
#include <string.h>

#include "battle/call.h"
#include "battle/record.h"
#include "battle/replay.h"

wp_status wpi_record_checksum(const wp_data *record, wpi_hash *checksum, wp_error *error) {
    wpi_arena arena = {0};
    wp_data *rest = wpi_object_in(&arena);
    for (size_t i = 0; i < record->count; i++) {
        if (strcmp(wp_data_key(record, i), "checksum") != 0)
            wpi_put_shared(rest, wp_data_key(record, i), wp_data_at(record, i));
    }
    wpi_buffer json = {.failed = arena.failed};
    if (!json.failed)
        wpi_write_json(&json, rest, WPI_JSON_CANONICAL);
    bool written = !json.failed;
    if (written)
        *checksum = wpi_hash_of(json.bytes.items, json.bytes.count);
    wpi_buffer_free(&json);
    wpi_arena_free(&arena);
    return written ? WP_OK : WPI_NO_MEMORY(error);
}

static wp_status put_dice(const wp_battle *battle, wp_data *object, wp_error *error) {
    static const char *const kept[] = {"seed_hex", "stream", "position", "left"};
    const wp_dice *source = battle->log.source;
    wpi_put_text(object, "kind", wpi_dice_kind_names[battle->dice_kind]);
    if (battle->dice_kind == WPI_DICE_FAIR) {
        wpi_put_text(object, "commitment", wpi_fair_commitment(source).text);
        wpi_put_text(object, "secret", wpi_fair_secret(source).text);
        return WP_OK;
    }
    /* A game of release 1.0 is saved as that release would save it, with no key. */
    if (!wpi_dice_fix_key(source) && battle->setup->scenario->rules->revision > 1) {
        char hex[2 * sizeof battle->key.bytes + 1];
        wpi_put_text(object, "players_key",
                     sodium_bin2hex(hex, sizeof hex, battle->key.bytes, sizeof battle->key.bytes));
    }
    wp_data *dice = NULL;
    WPI_TRY(wp_dice_data(source, &dice, error));
    for (size_t i = 0; i < WPI_COUNT(kept); i++) {
        const wp_data *value = wpi_child(dice, kept[i]);
        bool seeded = battle->dice_kind == WPI_DICE_SEEDED;
        if (seeded || wp_data_count(value, NULL) > 0)
            wpi_put_copy(object, kept[i], value);
    }
    wp_data_free(dice);
    return WP_OK;
}

void wpi_put_setup(const wp_battle *battle, wp_data *parent, const char *key) {
    if (battle->recorded_setup)
        wpi_put_shared(parent, key, battle->recorded_setup);
    else
        wpi_scenario_to_data(battle->setup->scenario, WPI_AS_RECORDED, wpi_put_object(parent, key));
}

wp_status wpi_need_record(const wp_battle *battle, wp_error *error) {
    if (battle->kind == WPI_RECORDED_BATTLE)
        return WP_OK;
    return WPI_FAIL(error, WP_ERROR_STATE, "record.copy",
                    "a copy has guessed secrets and no history, so it cannot be saved");
}

static wp_status write_record(const wp_battle *battle, wpi_arena *arena, char **json,
                              wp_error *error) {
    wp_data *record = wpi_object_in(arena);
    wpi_put_text(record, "kind", WPI_RECORD_KIND);
    wpi_put_int(record, "format", WPI_RECORD_FORMAT);
    wpi_put_int(record, "revision", battle->setup->scenario->rules->revision);
    WPI_TRY(put_dice(battle, wpi_put_object(record, "dice"), error));
    wpi_put_setup(battle, record, "setup");
    wp_data *steps = wpi_put_list(record, "steps");
    for (size_t i = 0; i < battle->entries.count; i++)
        wpi_put_recorded_step(battle, i, wpi_put_object(steps, NULL));
    if (arena->failed)
        return WPI_NO_MEMORY(error);

    wpi_hash checksum;
    WPI_TRY(wpi_record_checksum(record, &checksum, error));
    wpi_put_text(record, "checksum", checksum.text);
    if (wpi_count_values(record) > WPI_MAX_RECORD_VALUES)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.values",
                        "the record would have over %d values, and could not be loaded",
                        WPI_MAX_RECORD_VALUES);
    wpi_buffer text = {.failed = arena->failed};
    if (!text.failed)
        wpi_write_json(&text, record, WP_JSON_PRETTY);
    if (text.bytes.count <= WPI_MAX_RECORD_BYTES)
        return wpi_buffer_finish(&text, json, error);
    wpi_buffer_free(&text);
    return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.bytes",
                    "the record would be over %d bytes, and could not be loaded",
                    WPI_MAX_RECORD_BYTES);
}

wp_status wp_battle_save(const wp_battle *battle, char **json, wp_error *error) {
    WPI_NEED_RESULT(json);
    WPI_NEED(battle);
    WPI_TRY(wpi_need_record(battle, error));
    wpi_arena arena = {0};
    wp_status status = write_record(battle, &arena, json, error);
    wpi_arena_free(&arena);
    return status;
}
