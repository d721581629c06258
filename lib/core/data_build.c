#include <stdlib.h>
#include <string.h>

#include "core/data.h"
#include "core/error.h"
#include "core/number.h"

enum { FIRST_MEMBERS = 4 };

wp_data *wpi_data_new(void) {
    wpi_owned_tree *tree = wpi_alloc(1, sizeof *tree);
    if (!tree)
        return NULL;
    tree->root.kind = WP_DATA_OBJECT;
    tree->root.as.parent.arena = &tree->arena;
    return &tree->root;
}

void wp_data_free(wp_data *data) {
    if (data)
        wpi_arena_free(&((wpi_owned_tree *)data)->arena);
    free(data);
}

wp_status wpi_data_finish(wp_data *root, wp_data **result, wp_error *error) {
    if (!root || ((wpi_owned_tree *)root)->arena.failed) {
        wp_data_free(root);
        return WPI_NO_MEMORY(error);
    }
    *result = root;
    return WP_OK;
}

void wpi_data_unwrap(wp_data *root) {
    if (root && root->count == 1)
        *root = *root->as.parent.members[0].value;
}

static wp_data *new_node(wpi_arena *arena, int32_t kind) {
    wp_data *node = wpi_arena_take(arena, sizeof *node);
    if (node)
        *node = (wp_data){.kind = kind, .as.parent.arena = arena};
    return node;
}

wp_data *wpi_object_in(wpi_arena *arena) {
    return new_node(arena, WP_DATA_OBJECT);
}

void wpi_put_shared(wp_data *parent, const char *key, const wp_data *node) {
    if (!parent || !node)
        return;
    /* The members have room up to the next power of two. */
    uint32_t count = parent->count;
    if (count == 0 || (count >= FIRST_MEMBERS && (count & (count - 1)) == 0)) {
        size_t room = count ? (size_t)count * 2 : FIRST_MEMBERS;
        wpi_member *members = wpi_arena_take(parent->as.parent.arena, room * sizeof *members);
        if (!members)
            return;
        if (count)
            memcpy(members, parent->as.parent.members, count * sizeof *members);
        parent->as.parent.members = members;
    }
    parent->as.parent.members[parent->count++] = (wpi_member){key, node};
}

static wp_data *put(wp_data *parent, const char *key, int32_t kind) {
    wp_data *node = parent ? new_node(parent->as.parent.arena, kind) : NULL;
    wpi_put_shared(parent, key, node);
    return node;
}

static void put_number(wp_data *parent, const char *key, int32_t kind, double value) {
    wp_data *node = put(parent, key, kind);
    if (node)
        node->as.number = value;
}

wp_data *wpi_put_object(wp_data *parent, const char *key) {
    return put(parent, key, WP_DATA_OBJECT);
}

wp_data *wpi_put_list(wp_data *parent, const char *key) {
    return put(parent, key, WP_DATA_LIST);
}

void wpi_put_null(wp_data *parent, const char *key) {
    put(parent, key, WP_DATA_NULL);
}

void wpi_put_flag(wp_data *parent, const char *key, bool value) {
    put_number(parent, key, WP_DATA_BOOLEAN, value);
}

void wpi_put_real(wp_data *parent, const char *key, double value) {
    put_number(parent, key, WP_DATA_NUMBER, value);
}

void wpi_put_int(wp_data *parent, const char *key, int64_t value) {
    wpi_put_real(parent, key, (double)value);
}

void wpi_put_ints(wp_data *parent, const char *key, const int32_t *values, size_t count) {
    wp_data *list = wpi_put_list(parent, key);
    for (size_t i = 0; list && i < count; i++)
        wpi_put_int(list, NULL, values[i]);
}

void wpi_put_scaled(wp_data *parent, const char *key, int64_t value, int32_t scale) {
    if (value % scale == 0)
        wpi_put_int(parent, key, value / scale);
    else
        wpi_put_real(parent, key, wpi_unscaled(value, scale));
}

void wpi_put_length(wp_data *parent, const char *key, int32_t ticks) {
    wpi_put_scaled(parent, key, ticks, WPI_INCH);
}

void wpi_put_side(wp_data *parent, const char *key, int32_t side) {
    if (side == WP_NOBODY)
        wpi_put_null(parent, key);
    else
        wpi_put_int(parent, key, side);
}

void wpi_put_big(wp_data *parent, const char *key, uint64_t value) {
    wpi_put_format(parent, key, "%llu", (unsigned long long)value);
}

const char *wpi_key(wp_data *parent, const char *key) {
    const char *copy = parent ? wpi_arena_text(parent->as.parent.arena, key, strlen(key)) : NULL;
    return copy ? copy : "";
}

void wpi_put_text(wp_data *parent, const char *key, const char *text) {
    wp_data *node = put(parent, key, text ? WP_DATA_TEXT : WP_DATA_NULL);
    if (node && text)
        node->as.text = wpi_key(parent, text);
}

void wpi_put_format_list(wp_data *parent, const char *key, const char *format, va_list arguments) {
    if (!parent)
        return;
    char text[1001];
    wpi_format_list(text, sizeof text, format, arguments);
    wpi_put_text(parent, key, text);
}

void wpi_put_format(wp_data *parent, const char *key, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    wpi_put_format_list(parent, key, format, arguments);
    va_end(arguments);
}

/* NOLINTNEXTLINE(misc-no-recursion): trees are at most WPI_MAX_NESTING deep. */
void wpi_put_copy(wp_data *parent, const char *key, const wp_data *node) {
    if (!node)
        return;
    if (node->kind == WP_DATA_TEXT) {
        wpi_put_text(parent, key, node->as.text);
    } else if (node->kind == WP_DATA_LIST || node->kind == WP_DATA_OBJECT) {
        wp_data *copy = put(parent, key, node->kind);
        for (uint32_t i = 0; copy && i < node->count; i++) {
            const wpi_member *member = &node->as.parent.members[i];
            wpi_put_copy(copy, member->key ? wpi_key(copy, member->key) : NULL, member->value);
        }
    } else {
        put_number(parent, key, node->kind, node->as.number);
    }
}
