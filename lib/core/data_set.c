/* The trees that a host builds. A setter makes its whole branch apart, and joins it on last, so
 * that a failure leaves the tree as it was. */
#include <math.h>
#include <string.h>

#include "core/data_path.h"
#include "core/error.h"

wp_status wp_data_new(int32_t kind, wp_data **data, wp_error *error) {
    WPI_NEED_RESULT(data);
    WPI_TRY(wpi_check_argument(kind, WP_DATA_LIST, WP_DATA_OBJECT, "kind", error));
    wp_data *root = wpi_data_new();
    if (root)
        root->kind = kind;
    return wpi_data_finish(root, data, error);
}

/* NOLINTNEXTLINE(misc-no-recursion): trees are at most WPI_MAX_NESTING deep. */
static size_t depth_of(const wp_data *node) {
    size_t deepest = 0;
    for (size_t i = 0; i < node->count; i++) {
        size_t depth = depth_of(wp_data_at(node, i));
        deepest = depth > deepest ? depth : deepest;
    }
    return deepest + (node->kind == WP_DATA_LIST || node->kind == WP_DATA_OBJECT);
}

static const char *key_in(wpi_arena *arena, const wpi_path_part *part) {
    char *key = part->key ? wpi_arena_take(arena, part->length + 1) : NULL;
    if (key)
        wpi_unquote_key(part, key);
    return key;
}

/* Members are const because a node may be shared, which none is in a tree that is being set. */
static wp_data *changeable(const wp_data *node) {
    union {
        const wp_data *fixed;
        wp_data *changeable;
    } same = {node};
    return same.changeable;
}

static bool can_add(const wp_data *parent, const wpi_path_part *part) {
    if (part->key)
        return parent->kind == WP_DATA_OBJECT;
    return parent->kind == WP_DATA_LIST &&
           (part->index == parent->count || part->index == WPI_LIST_END);
}

/* The lists and objects that a path names from `at` on, round a copy of the value. */
static wp_status make_branch(wpi_arena *arena, const char *path, const char *at,
                             const wp_data *value, const wp_data **branch, wp_error *error) {
    wp_data *holder = wpi_object_in(arena);
    wp_data *parent = holder;
    const char *key = NULL;
    while (parent && *at) {
        wpi_path_part part;
        const char *rest = wpi_read_path(at, &part);
        parent = part.key ? wpi_put_object(parent, key) : wpi_put_list(parent, key);
        if (parent && !can_add(parent, &part))
            return wpi_path_stops(parent, path, at, error);
        key = key_in(arena, &part);
        at = rest;
    }
    wpi_put_copy(parent, key, value);
    *branch = wp_data_at(holder, 0);
    return arena->failed || !*branch ? WPI_NO_MEMORY(error) : WP_OK;
}

static wp_status set_root(wpi_owned_tree *tree, const char *path, const wp_data *value,
                          wp_error *error) {
    const wp_data *branch = &tree->root;
    WPI_TRY(make_branch(&tree->arena, path, path, value, &branch, error));
    tree->root = *branch;
    tree->unshared = true;
    return WP_OK;
}

/* Follows the path as far as it exists, and sets the rest. A null gives way to what is set in it.
 */
static wp_status set_below(wpi_owned_tree *tree, const char *path, const wp_data *value,
                           wp_error *error) {
    wp_data *parent = &tree->root;
    for (const char *at = path;;) {
        wpi_path_part part;
        const char *rest = wpi_read_path(at, &part);
        wpi_member *member = wpi_member_at(parent, &part);
        if (member && *rest && member->value->kind != WP_DATA_NULL) {
            parent = changeable(member->value);
            at = rest;
            continue;
        }
        if (!member && !can_add(parent, &part))
            return wpi_path_stops(parent, path, at, error);
        const char *key = member ? NULL : key_in(&tree->arena, &part);
        const wp_data *branch = NULL;
        WPI_TRY(make_branch(&tree->arena, path, rest, value, &branch, error));
        if (member)
            member->value = branch;
        else
            wpi_put_shared(parent, key, branch);
        return tree->arena.failed ? WPI_NO_MEMORY(error) : WP_OK;
    }
}

static wp_status set_or_rewind(wpi_owned_tree *tree, const char *path, const wp_data *value,
                               wp_error *error) {
    wpi_arena_mark mark = tree->arena;
    wp_status status = *path && tree->root.kind != WP_DATA_NULL
                           ? set_below(tree, path, value, error)
                           : set_root(tree, path, value, error);
    if (status != WP_OK)
        wpi_arena_rewind(&tree->arena, mark);
    return status;
}

wp_status wp_data_set(wp_data *data, const char *path, const wp_data *value, wp_error *error) {
    WPI_NEED(data);
    WPI_NEED(value);
    path = path ? path : "";
    size_t parts = 0;
    WPI_TRY(wpi_check_path(path, &parts, error));
    if (parts + depth_of(value) > WPI_MAX_NESTING)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.nesting",
                        "the tree would be more than %d levels deep", WPI_MAX_NESTING);
    wpi_owned_tree *tree = (wpi_owned_tree *)data;
    if (!tree->unshared)
        WPI_TRY(set_or_rewind(tree, "", data, error));
    return set_or_rewind(tree, path, value, error);
}

wp_status wp_data_set_number(wp_data *data, const char *path, double value, wp_error *error) {
    if (!isfinite(value))
        return wpi_under(WPI_FAIL(error, WP_ERROR_VALUE, "value.range", "a number must be finite"),
                         error, "%s", path ? path : "");
    return wp_data_set(data, path, &(wp_data){.kind = WP_DATA_NUMBER, .as.number = value}, error);
}

wp_status wp_data_set_flag(wp_data *data, const char *path, int32_t value, wp_error *error) {
    return wp_data_set(data, path, &(wp_data){.kind = WP_DATA_BOOLEAN, .as.number = value != 0},
                       error);
}

wp_status wp_data_set_text(wp_data *data, const char *path, const char *value, wp_error *error) {
    if (!value)
        return wp_data_set(data, path, &(wp_data){.kind = WP_DATA_NULL}, error);
    if (wpi_utf8_span(value, strlen(value)) != strlen(value))
        return wpi_under(WPI_FAIL(error, WP_ERROR_VALUE, "text.encoding", "the text is not UTF-8"),
                         error, "%s", path ? path : "");
    return wp_data_set(data, path, &(wp_data){.kind = WP_DATA_TEXT, .as.text = value}, error);
}
