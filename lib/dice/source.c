/* Making, describing and freeing dice. */
#include "dice/source.h"

#include <sodium.h>
#include <stdlib.h>

#include "core/data.h"
#include "core/error.h"

enum { SYSTEM_SEED_BYTES = 32 };

const char *const wpi_dice_kind_names[WPI_DICE_KINDS] = {"seeded", "scripted", "host", "physical",
                                                         "fair"};

wp_status wpi_dice_new(wpi_dice_kind kind, wp_dice **dice, wp_error *error) {
    WPI_TRY(wpi_start_sodium(error));
    wp_dice *made = wpi_alloc(1, sizeof *made);
    if (!made)
        return WPI_NO_MEMORY(error);
    made->references = 1;
    made->kind = kind;
    wpi_stream_seek(&made->stream, 0, 0);
    *dice = made;
    return WP_OK;
}

/* Takes back dice that could not be finished. */
static wp_status abandon(wp_dice **dice, wp_status status) {
    if (status != WP_OK) {
        wp_dice_free(*dice);
        *dice = NULL;
    }
    return status;
}

wp_status wpi_check_seed(const void *seed, size_t size, wp_error *error) {
    if (size > 0)
        WPI_NEED(seed);
    if (size > WPI_MAX_INPUT_BYTES)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.bytes", "the seed is longer than %d bytes",
                        WPI_MAX_INPUT_BYTES);
    return WP_OK;
}

wp_status wp_dice_new_seeded(const void *seed, size_t size, uint64_t stream, wp_dice **dice,
                             wp_error *error) {
    WPI_NEED_RESULT(dice);
    WPI_TRY(wpi_check_seed(seed, size, error));
    WPI_TRY(wpi_dice_new(WPI_DICE_SEEDED, dice, error));
    wp_dice *made = *dice;
    made->seed = wpi_duplicate(seed, size);
    if (!made->seed)
        return abandon(dice, WPI_NO_MEMORY(error));
    made->seed_size = size;
    wpi_stream_seed(&made->stream, made->seed, size);
    wpi_dice_set_stream(made, stream);
    return WP_OK;
}

wp_status wp_dice_new_system(wp_dice **dice, wp_error *error) {
    WPI_NEED_RESULT(dice);
    WPI_TRY(wpi_start_sodium(error));
    uint8_t seed[SYSTEM_SEED_BYTES];
    randombytes_buf(seed, sizeof seed);
    wp_status status = wp_dice_new_seeded(seed, sizeof seed, 0, dice, error);
    sodium_memzero(seed, sizeof seed);
    return status;
}

wp_status wp_dice_new_scripted(const int32_t *faces, size_t count, wp_dice **dice,
                               wp_error *error) {
    WPI_NEED_RESULT(dice);
    WPI_TRY(wpi_dice_new(WPI_DICE_SCRIPTED, dice, error));
    return abandon(dice, wp_dice_append(*dice, faces, count, error));
}

wp_status wp_dice_new_host(wp_dice_callback roll, void *context, wp_dice **dice, wp_error *error) {
    WPI_NEED_RESULT(dice);
    WPI_NEED(roll);
    WPI_TRY(wpi_dice_new(WPI_DICE_HOST, dice, error));
    (*dice)->roll = roll;
    (*dice)->context = context;
    return WP_OK;
}

wp_status wp_dice_new_physical(wp_dice **dice, wp_error *error) {
    WPI_NEED_RESULT(dice);
    return wpi_dice_new(WPI_DICE_PHYSICAL, dice, error);
}

wpi_dice_kind wpi_dice_kind_of(const wp_dice *dice) {
    return dice->kind;
}

wp_dice *wpi_dice_retain(wp_dice *dice) {
    wpi_retain(&dice->references);
    return dice;
}

void wp_dice_free(wp_dice *dice) {
    if (!dice || !wpi_release(&dice->references))
        return;
    if (dice->release)
        dice->release(dice->context);
    if (dice->seed)
        sodium_memzero(dice->seed, dice->seed_size);
    free(dice->seed);
    wpi_array_free(&dice->queue);
    sodium_memzero(dice, sizeof *dice);
    free(dice);
}

wp_status wp_dice_copy(const wp_dice *dice, wp_dice **copy, wp_error *error) {
    WPI_NEED_RESULT(copy);
    WPI_NEED(dice);
    if (dice->kind == WPI_DICE_HOST || dice->kind == WPI_DICE_FAIR)
        return WPI_FAIL(error, WP_ERROR_STATE, "dice.kind", "%s dice cannot be copied",
                        wpi_dice_kind_names[dice->kind]);
    WPI_TRY(wpi_dice_new(dice->kind, copy, error));
    wp_dice *made = *copy;
    made->stream = dice->stream;
    made->next = dice->next;
    made->dropped = dice->dropped;
    made->seed_size = dice->seed_size;
    made->seed = dice->seed ? wpi_duplicate(dice->seed, dice->seed_size) : NULL;
    const wpi_array *queue = &dice->queue;
    if ((dice->seed && !made->seed) ||
        (queue->count > 0 &&
         !wpi_array_append(&made->queue, queue->items, queue->count, sizeof(wpi_queued_die))))
        return abandon(copy, WPI_NO_MEMORY(error));
    return WP_OK;
}

static wp_status need_kind(const wp_dice *dice, wpi_dice_kind kind, wp_error *error) {
    WPI_NEED(dice);
    if (dice->kind != kind)
        return WPI_FAIL(error, WP_ERROR_STATE, "dice.kind", "these dice are %s, not %s",
                        wpi_dice_kind_names[dice->kind], wpi_dice_kind_names[kind]);
    return WP_OK;
}

wp_status wp_dice_set_release(wp_dice *dice, wp_release_callback release, wp_error *error) {
    WPI_TRY(need_kind(dice, WPI_DICE_HOST, error));
    dice->release = release;
    return WP_OK;
}

wp_status wp_dice_append(wp_dice *dice, const int32_t *faces, size_t count, wp_error *error) {
    WPI_TRY(need_kind(dice, WPI_DICE_SCRIPTED, error));
    if (count > 0)
        WPI_NEED(faces);
    if (!wpi_array_reserve(&dice->queue, count, sizeof(wpi_queued_die)))
        return WPI_NO_MEMORY(error);
    wpi_queued_die *queue = dice->queue.items;
    for (size_t i = 0; i < count; i++)
        queue[dice->queue.count++] = (wpi_queued_die){.face = faces[i]};
    return WP_OK;
}

wp_status wp_dice_clear(wp_dice *dice, wp_error *error) {
    WPI_TRY(need_kind(dice, WPI_DICE_SCRIPTED, error));
    dice->queue.count = dice->next;
    return WP_OK;
}

static void describe_stream(const wp_dice *dice, const uint8_t *seed, size_t size, wp_data *root) {
    char *hex = root ? wpi_arena_take(root->as.parent.arena, 2 * size + 1) : NULL;
    if (hex)
        wpi_put_text(root, "seed_hex", sodium_bin2hex(hex, 2 * size + 1, seed, size));
    wpi_put_big(root, "stream", dice->stream.number);
    wpi_put_big(root, "position", wpi_dice_position(dice));
}

static void describe_script(const wp_dice *dice, wp_data *root) {
    const wpi_queued_die *queue = dice->queue.items;
    wp_data *left = wpi_put_list(root, "left");
    for (size_t i = dice->next; i < dice->queue.count; i++)
        wpi_put_int(left, NULL, queue[i].face);
}

wp_status wp_dice_data(const wp_dice *dice, wp_data **data, wp_error *error) {
    WPI_NEED_RESULT(data);
    WPI_NEED(dice);
    wp_data *root = wpi_data_new();
    wpi_put_text(root, "kind", wpi_dice_kind_names[dice->kind]);
    if (dice->kind == WPI_DICE_SEEDED)
        describe_stream(dice, dice->seed, dice->seed_size, root);
    else if (dice->fair.seeded)
        describe_stream(dice, dice->fair.seed, sizeof dice->fair.seed, root);
    else if (dice->kind == WPI_DICE_SCRIPTED)
        describe_script(dice, root);
    return wpi_data_finish(root, data, error);
}
