/* Loading a record is playing it again: every step goes through the checks that it first did. */
#include <string.h>

#include "battle/call.h"
#include "battle/record.h"
#include "battle/replay.h"
#include "core/data_expect.h"

static wp_status check_header(const wp_data *record, wp_error *error) {
    static const char *const keys[] = {"kind",  "format", "revision", "dice",
                                       "setup", "steps",  "checksum"};
    const char *kind = wp_data_text(record, "kind");
    if (!kind || strcmp(kind, WPI_RECORD_KIND) != 0)
        return WPI_FAIL(error, WP_ERROR_FORMAT, "format.record",
                        "this is not a battle's record: it lacks \"kind\": \"%s\"",
                        WPI_RECORD_KIND);
    int32_t revision = 0;
    WPI_TRY(wpi_expect_format(record, "record", WPI_RECORD_FORMAT, error));
    WPI_TRY(wpi_expect_int(record, "revision", WPI_REQUIRED, 1, INT32_MAX, &revision, error));
    if (revision > WPI_RULES_REVISION)
        return WPI_FAIL(
            error, WP_ERROR_UNSUPPORTED, "format.newer",
            "this record has rules revision %d, and libwarprep %s plays up to %d; use a "
            "newer release",
            (int)revision, wp_version(), WPI_RULES_REVISION);
    return wpi_expect_keys(record, "a record", keys, WPI_COUNT(keys), error);
}

/* --- The dice --- */

static wp_status fair_dice(const wp_data *data, wpi_array *secret, wp_dice **dice,
                           wp_error *error) {
    const char *hex = NULL;
    WPI_TRY(wpi_expect_text(data, "secret", WPI_REQUIRED, &hex, error));
    WPI_TRY(wpi_parse_hex(hex, "secret", secret, error));
    return wp_dice_new_fair(secret->items ? secret->items : "", secret->count, dice, error);
}

/* Scripted and host dice are replayed from the steps, and then go on as a script. */
static wp_status dice_to_replay(const wp_data *data, wpi_dice_kind kind, wp_dice **dice,
                                wp_error *error) {
    if (wpi_dice_are_listed(kind))
        return wp_dice_new_scripted(NULL, 0, dice, error);
    wpi_array secret = {0};
    wp_status status = kind == WPI_DICE_FAIR ? fair_dice(data, &secret, dice, error)
                                             : wp_dice_from_data(data, dice, error);
    wpi_array_free(&secret);
    if (status == WP_OK && kind == WPI_DICE_SEEDED)
        wpi_dice_rewind(*dice, 0);
    return status;
}

/* Leaves the dice as they were when the record was saved. */
static wp_status resume_dice(wp_battle *battle, const wp_data *data, wp_error *error) {
    wp_dice *dice = battle->log.source;
    if (battle->dice_kind == WPI_DICE_SEEDED) {
        uint64_t position = wpi_dice_position(dice);
        WPI_TRY(wpi_expect_position(data, "position", &position, error));
        wpi_dice_rewind(dice, position);
    }
    if (!wpi_dice_are_listed(battle->dice_kind))
        return WP_OK;
    wpi_array left = {0};
    wp_status status =
        wpi_expect_ints(data, "left", WPI_OPTIONAL, INT32_MIN, INT32_MAX, &left, error);
    if (status == WP_OK && left.count > 0)
        status = wp_dice_append(dice, left.items, left.count, error);
    wpi_array_free(&left);
    return status;
}

/* A record of release 1.0 has no key for the computer's players. Its checksum is as secret. */
static wp_status resume_key(wp_battle *battle, const wp_data *record, wp_error *error) {
    if (wpi_dice_fix_key(battle->log.source))
        return WP_OK;
    const char *hex = wp_data_text(record, "checksum");
    wpi_array bytes = {0};
    WPI_TRY(wpi_expect_text(wpi_child(record, "dice"), "players_key", WPI_OPTIONAL, &hex, error));
    wp_status status = wpi_parse_hex(hex, "players_key", &bytes, error);
    if (status == WP_OK && bytes.count >= sizeof battle->key.bytes)
        memcpy(battle->key.bytes, bytes.items, sizeof battle->key.bytes);
    wpi_array_free(&bytes);
    return status;
}

/* Seeded dice are never wound back, or a campaign would roll the same ones twice. */
static wp_status change_dice(wp_battle *battle, wp_dice *others, wp_error *error) {
    wp_dice *own = battle->log.source;
    bool seeded = wpi_same_stream(own, others);
    if (!seeded &&
        !(wpi_dice_are_listed(battle->dice_kind) && wpi_dice_are_listed(wpi_dice_kind_of(others))))
        return WPI_FAIL(error, WP_ERROR_ARGUMENT, "argument.dice",
                        "a record of %s dice cannot go on with different, %s dice",
                        wpi_dice_kind_names[battle->dice_kind],
                        wpi_dice_kind_names[wpi_dice_kind_of(others)]);
    if (seeded && wpi_dice_position(others) < wpi_dice_position(own))
        wpi_dice_rewind(others, wpi_dice_position(own));
    battle->log.source = wpi_dice_retain(others);
    wp_dice_free(own);
    return WP_OK;
}

/* --- The steps --- */

/* What other things cost, as a number of comparisons of shapes. tests/bench/run measures the sum.
 */
enum {
    DIE_WORK = 10,
    VALUE_WORK = 40,
    EVENT_WORK = 100,
    MARK_WORK = 100,
    STATE_BYTES_PER_WORK = 256
};

static uint64_t work_of_history(const wp_battle *battle) {
    uint64_t marks = battle->entries.count + battle->moves.count;
    return marks * (MARK_WORK + battle->setup->state_size / STATE_BYTES_PER_WORK) +
           DIE_WORK * (uint64_t)battle->log.dice.count +
           EVENT_WORK * (uint64_t)wp_battle_event_count(battle, WP_REFEREE);
}

static wp_status replay(wp_battle *battle, const wp_data *record, uint64_t most_work,
                        wp_error *error) {
    const wp_data *steps = NULL;
    uint64_t work = VALUE_WORK * (uint64_t)wpi_count_values(record);
    WPI_TRY(wpi_expect_child(record, "steps", WP_DATA_LIST, WPI_REQUIRED, &steps, error));
    for (size_t i = 0; i < steps->count; i++) {
        uint64_t before = work_of_history(battle);
        WPI_TRY(wpi_replay_step(battle, wp_data_at(steps, i), i + 1 == steps->count, &work, error));
        uint64_t after = work_of_history(battle);
        work += after > before ? after - before : before - after;
        if (work > most_work)
            return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.work",
                            "the record costs more than %llu units of work by step %u of %u",
                            (unsigned long long)most_work, (unsigned)i + 1, (unsigned)steps->count);
    }
    return WP_OK;
}

/* --- The whole --- */

static wp_status check_commitment(const wp_battle *battle, const wp_data *dice, wp_error *error) {
    const char *recorded = wp_data_text(dice, "commitment");
    if (battle->dice_kind != WPI_DICE_FAIR ||
        (recorded && strcmp(recorded, wpi_fair_commitment(battle->log.source).text) == 0))
        return WP_OK;
    return WPI_FAIL(error, WP_ERROR_MISMATCH, "record.commitment",
                    "the secret, the armies or the rules are not those that were committed to");
}

static wp_status check_checksum(const wp_data *record, wp_error *error) {
    const char *recorded = wp_data_text(record, "checksum");
    wpi_hash checksum;
    WPI_TRY(wpi_record_checksum(record, &checksum, error));
    if (recorded && strcmp(recorded, checksum.text) == 0)
        return WP_OK;
    return WPI_FAIL(error, WP_ERROR_MISMATCH, "record.checksum",
                    "the record has been damaged or edited: its checksum %s",
                    recorded ? "does not match" : "is missing");
}

static wp_status open_battle(const wp_data *record, const wp_data *dice_data, wpi_dice_kind kind,
                             wp_battle **battle, wp_error *error) {
    const wp_data *setup = NULL;
    wp_scenario *scenario = NULL;
    wp_dice *dice = NULL;
    WPI_TRY(wpi_expect_child(record, "setup", WP_DATA_OBJECT, WPI_REQUIRED, &setup, error));
    wp_status status = dice_to_replay(dice_data, kind, &dice, error);
    wpi_under(status, error, "dice");
    WPI_TRY(status);
    int32_t revision = (int32_t)wp_data_number(record, "revision", 0);
    status = wpi_scenario_from_record(setup, revision, &scenario, error);
    if (status == WP_OK)
        status = wpi_battle_open(scenario, setup, dice, battle, error);
    wp_scenario_free(scenario);
    wp_dice_free(dice);
    wpi_under(status, error, "setup");
    return status;
}

/* The checksum comes last, because a step that fails says more about what was changed. */
static wp_status play_record(wp_battle *battle, const wp_data *record, wp_dice *others,
                             uint64_t work, wp_error *error) {
    const wp_data *dice = wpi_child(record, "dice");
    WPI_TRY(check_commitment(battle, dice, error));
    WPI_TRY(replay(battle, record, work, error));
    WPI_TRY(check_checksum(record, error));
    WPI_TRY(wpi_under(resume_dice(battle, dice, error), error, "dice"));
    WPI_TRY(wpi_under(resume_key(battle, record, error), error, "dice"));
    return others ? change_dice(battle, others, error) : WP_OK;
}

wp_status wpi_record_load(const wp_data *record, wp_dice *dice, uint64_t work, wp_battle **battle,
                          wp_error *error) {
    const wp_data *data = NULL;
    int32_t kind = 0;
    WPI_TRY(check_header(record, error));
    WPI_TRY(wpi_expect_child(record, "dice", WP_DATA_OBJECT, WPI_REQUIRED, &data, error));
    WPI_TRY(wpi_under(wpi_expect_word(data, "kind", WPI_REQUIRED, wpi_dice_kind_names,
                                      WPI_DICE_KINDS, &kind, error),
                      error, "dice"));

    wp_battle *loaded = NULL;
    WPI_TRY(open_battle(record, data, (wpi_dice_kind)kind, &loaded, error));
    loaded->dice_kind = (wpi_dice_kind)kind; /* host dice are replayed from a script */
    wp_status status = play_record(loaded, record, dice, work, error);
    if (status == WP_OK)
        *battle = loaded;
    else
        wp_battle_free(loaded);
    return status;
}
