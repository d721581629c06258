#include "battle/replay.h"

#include <string.h>

#include "battle/perform.h"
#include "battle/run.h"
#include "core/data_expect.h"

void wpi_put_recorded_step(const wp_battle *battle, size_t index, wp_data *object) {
    const wpi_entry *entry = wpi_entry_at(battle, index);
    const wpi_die *dice = battle->drawn.items;
    size_t first = index == 0 ? 0 : entry[-1].dice_end;
    for (size_t k = 0; k < entry->step->count; k++)
        wpi_put_shared(object, wp_data_key(entry->step, k), wp_data_at(entry->step, k));
    if (entry->jumped)
        wpi_put_big(object, "at", entry->position);
    if (first == entry->dice_end)
        return;
    wp_data *sides = wpi_put_list(object, "sides");
    wp_data *faces = wpi_put_list(object, "dice");
    for (size_t i = first; i < entry->dice_end; i++) {
        wpi_put_int(sides, NULL, dice[i].sides);
        wpi_put_int(faces, NULL, dice[i].face);
    }
}

typedef struct {
    const wp_data *step;
    wpi_array sides, faces; /* of int32_t */
    bool last;
    uint64_t *work;
} replay;

static wp_status compare_dice(const wp_battle *battle, size_t first, const replay *recorded,
                              wp_error *error) {
    size_t count = battle->drawn.count - first;
    if (count != recorded->faces.count || count != recorded->sides.count)
        return WPI_FAIL(
            error, WP_ERROR_MISMATCH, "record.step", "it rolls %u dice, but %u are recorded",
            (unsigned)count,
            (unsigned)(count != recorded->faces.count ? recorded->faces : recorded->sides).count);
    for (size_t i = 0; i < count; i++) {
        const wpi_die *die = (const wpi_die *)battle->drawn.items + first + i;
        int32_t sides = ((const int32_t *)recorded->sides.items)[i];
        int32_t face = ((const int32_t *)recorded->faces.items)[i];
        if (die->sides != sides || die->face != face)
            return WPI_FAIL(error, WP_ERROR_MISMATCH, "record.step",
                            "its die %u is recorded as %d on a d%d, but the dice give %d on a d%d",
                            (unsigned)i + 1, (int)face, (int)sides, (int)die->face,
                            (int)die->sides);
    }
    return WP_OK;
}

static wp_status perform_again(wp_battle *battle, const replay *recorded, wp_error *error) {
    wpi_battle_call call;
    wpi_call_begin(&call, battle, NULL);
    call.replaying = true;
    call.play.work = recorded->work;
    wp_data *kept = wpi_object_in(&battle->arena);
    for (size_t i = 0; i < recorded->step->count; i++) {
        const char *key = wp_data_key(recorded->step, i);
        if (strcmp(key, "at") != 0 && strcmp(key, "sides") != 0 && strcmp(key, "dice") != 0)
            wpi_put_copy(kept, wpi_key(kept, key), wp_data_at(recorded->step, i));
    }
    wp_status status = wpi_attempt(&call, kept, error);
    if (status == WP_OK && recorded->last)
        status = wpi_build_prompts(&call, error);
    if (status == WP_OK)
        status = wpi_call_close(&call, error);
    if (status == WP_OK)
        status = compare_dice(battle, call.drawn, recorded, error);
    return wpi_call_end(&call, status);
}

/* The step's own faces stand in for the battle's dice. What is left of a script then moves on by as
 * many. */
static wp_status perform_with_listed_dice(wp_battle *battle, const replay *recorded,
                                          wp_error *error) {
    wp_dice *own = battle->log.source;
    wp_dice *script = NULL;
    WPI_TRY(wp_dice_new_scripted(recorded->faces.items, recorded->faces.count, &script, error));
    battle->log.source = script;
    wp_status status = perform_again(battle, recorded, error);
    battle->log.source = own;
    wp_dice_free(script);
    if (status != WP_OK || wpi_dice_kind_of(own) != WPI_DICE_SCRIPTED)
        return status;
    int32_t face = 0;
    for (size_t i = 0; i < recorded->faces.count; i++)
        wpi_dice_draw(own, WPI_MAX_SIDES, &face, NULL);
    wpi_dice_commit(own);
    return WP_OK;
}

static wp_status perform_with_seeded_dice(wp_battle *battle, const replay *recorded,
                                          wp_error *error) {
    wp_dice *dice = battle->log.source;
    uint64_t before = wpi_dice_position(dice);
    uint64_t position = battle->position;
    WPI_TRY(wpi_expect_position(recorded->step, "at", &position, error));
    wpi_dice_rewind(dice, position);
    wp_status status = perform_again(battle, recorded, error);
    /* Dice that something else has rolled further are never wound back. */
    if (status != WP_OK || (recorded->last && wpi_dice_position(dice) < before))
        wpi_dice_rewind(dice, before);
    return status;
}

static wp_status read_and_perform(wp_battle *battle, replay *recorded, wp_error *error) {
    const wp_data *step = recorded->step;
    WPI_TRY(wpi_expect_kind(step, WP_DATA_OBJECT, "a step", error));
    WPI_TRY(wpi_expect_ints(step, "sides", WPI_OPTIONAL, 0, INT32_MAX, &recorded->sides, error));
    WPI_TRY(wpi_expect_ints(step, "dice", WPI_OPTIONAL, 0, INT32_MAX, &recorded->faces, error));
    if (wpi_dice_are_listed(battle->dice_kind))
        return perform_with_listed_dice(battle, recorded, error);
    return battle->dice_kind == WPI_DICE_SEEDED ? perform_with_seeded_dice(battle, recorded, error)
                                                : perform_again(battle, recorded, error);
}

wp_status wpi_replay_step(wp_battle *battle, const wp_data *step, bool last, uint64_t *work,
                          wp_error *error) {
    replay recorded = {.step = step, .last = last};
    recorded.work = work;
    unsigned index = (unsigned)battle->entries.count;
    wp_status status = read_and_perform(battle, &recorded, error);
    wpi_array_free(&recorded.sides);
    wpi_array_free(&recorded.faces);
    if (status == WP_OK || status == WP_ERROR_MEMORY)
        return status;

    /* Whatever went wrong in a step, it is the record that is at fault. */
    const char *verb = wp_data_text(step, "do");
    return wpi_under(WPI_FAIL(error, WP_ERROR_MISMATCH, "record.step",
                              "step %u (%.40s) does not replay: %s", index + 1,
                              verb ? verb : "unnamed", error ? error->message : ""),
                     error, "steps[%u]", index);
}
