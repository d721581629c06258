/* A record's steps for a server that stores them as they come. Each carries a hash of itself and of
 * what comes before it, so that it fits in one place only. */
#include "battle/record.h"
#include "battle/replay.h"
#include "core/data_expect.h"

/* Of the step at an index, which need not have been performed yet. */
static wp_status check_of(const wp_battle *battle, size_t index, const wp_data *step,
                          wpi_hash *check, wp_error *error) {
    wpi_arena arena = {0};
    wp_data *link = wpi_object_in(&arena);
    wpi_put_int(link, "number", (int64_t)index + 1);
    wpi_put_big(link, "game", wpi_key_hash(&battle->key, UINT64_MAX, UINT64_MAX));
    if (index > 0)
        wpi_put_recorded_step(battle, index - 1, wpi_put_object(link, "follows"));
    else
        wpi_put_setup(battle, link, "follows");
    wpi_put_shared(link, "step", step);
    wp_status status =
        arena.failed ? WPI_NO_MEMORY(error) : wpi_record_checksum(link, check, error);
    wpi_arena_free(&arena);
    return status;
}

static wp_status put_entry(const wp_battle *battle, size_t index, wp_data *entry, wp_error *error) {
    wpi_arena arena = {0};
    wp_data *step = wpi_object_in(&arena);
    wpi_hash check = {""};
    wpi_put_recorded_step(battle, index, step);
    wp_status status =
        arena.failed ? WPI_NO_MEMORY(error) : check_of(battle, index, step, &check, error);
    wpi_put_int(entry, "number", (int64_t)index + 1);
    wpi_put_copy(entry, "step", step);
    wpi_put_text(entry, "check", check.text);
    wpi_arena_free(&arena);
    return status;
}

wp_status wp_battle_steps(const wp_battle *battle, size_t known, wp_data **steps, wp_error *error) {
    WPI_NEED_RESULT(steps);
    WPI_NEED(battle);
    WPI_TRY(wpi_need_record(battle, error));
    if (known > battle->entries.count)
        return WPI_FAIL(error, WP_ERROR_ARGUMENT, "argument.range", "the record has only %d step%s",
                        (int)wpi_step_number(battle), wpi_plural(wpi_step_number(battle)));
    wp_data *root = wpi_data_new();
    wp_data *list = wpi_put_list(root, "");
    wp_status status = WP_OK;
    for (size_t i = known; status == WP_OK && i < battle->entries.count; i++)
        status = put_entry(battle, i, wpi_put_object(list, NULL), error);
    if (status != WP_OK) {
        wp_data_free(root);
        return status;
    }
    wpi_data_unwrap(root);
    return wpi_data_finish(root, steps, error);
}

wp_status wp_battle_append(wp_battle *battle, const wp_data *step, wp_error *error) {
    static const char *const keys[] = {"number", "step", "check"};
    WPI_NEED(battle);
    WPI_NEED(step);
    WPI_TRY(wpi_need_record(battle, error));
    int32_t number = 0;
    const wp_data *recorded = NULL;
    const char *given = NULL;
    WPI_TRY(wpi_expect_keys(step, "a numbered step", keys, WPI_COUNT(keys), error));
    WPI_TRY(wpi_expect_int(step, "number", WPI_REQUIRED, 1, INT32_MAX, &number, error));
    WPI_TRY(wpi_expect_child(step, "step", WP_DATA_OBJECT, WPI_REQUIRED, &recorded, error));
    WPI_TRY(wpi_expect_text(step, "check", WPI_REQUIRED, &given, error));
    int32_t next = wpi_step_number(battle) + 1;
    if (number != next)
        return WPI_FAIL(error, WP_ERROR_MISMATCH, "record.order",
                        "this is step %d, %s: the battle's next is step %d", (int)number,
                        number < next ? "which has been played" : "which comes too soon",
                        (int)next);
    wpi_hash check;
    WPI_TRY(check_of(battle, battle->entries.count, recorded, &check, error));
    if (!wpi_same_word(given, check.text))
        return WPI_FAIL(error, WP_ERROR_MISMATCH, "record.checksum",
                        "step %d has been damaged, or belongs to another game", (int)number);
    return wpi_replay_step(battle, recorded, true, NULL, error);
}
