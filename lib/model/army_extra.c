/* A host's own values on an army or a unit. */
#include <math.h>
#include <string.h>

#include "core/data_expect.h"
#include "core/error.h"
#include "model/army.h"

/* With these, two full armies still fit in a scenario and in a record. */
enum { MOST_VALUES = 256, MOST_LEVELS = 8, MOST_BYTES = 4096 };

typedef struct {
    size_t values, bytes;
} tally;

static wp_status too_much(int most, const char *what, wp_error *error) {
    return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.extra", "extra has at most %d %s", most, what);
}

static wp_status count_text(const char *text, tally *so_far, wp_error *error) {
    size_t size = text ? strlen(text) : 0;
    so_far->bytes += size;
    if (so_far->bytes > MOST_BYTES)
        return too_much(MOST_BYTES, "bytes in its keys and texts", error);
    if (wpi_utf8_span(text, size) < size)
        return WPI_FAIL(error, WP_ERROR_VALUE, "text.encoding", "a text in extra is not UTF-8");
    return WP_OK;
}

static wp_status check_node(const wp_data *node, int level, tally *so_far, wp_error *error) {
    if (node->kind == WP_DATA_NUMBER && !isfinite(node->as.number))
        return WPI_FAIL(error, WP_ERROR_VALUE, "value.type", "a number in extra must be finite");
    if (level > MOST_LEVELS && (node->kind == WP_DATA_OBJECT || node->kind == WP_DATA_LIST))
        return too_much(MOST_LEVELS, "levels", error);
    WPI_TRY(count_text(wp_data_text(node, NULL), so_far, error));
    for (size_t i = 0; i < node->count; i++) {
        if (++so_far->values > MOST_VALUES)
            return too_much(MOST_VALUES, "values", error);
        WPI_TRY(count_text(wp_data_key(node, i), so_far, error));
        WPI_TRY(check_node(wp_data_at(node, i), level + 1, so_far, error));
    }
    return WP_OK;
}

bool wpi_copy_extra(const wp_data *extra, wp_data **copy) {
    *copy = NULL;
    if (!extra)
        return true;
    wp_data *root = wpi_data_new();
    for (size_t i = 0; i < extra->count; i++)
        wpi_put_copy(root, wpi_key(root, wp_data_key(extra, i)), wp_data_at(extra, i));
    return wpi_data_finish(root, copy, NULL) == WP_OK;
}

wp_status wpi_replace_extra(wp_data **extra, const wp_data *node, wp_error *error) {
    wp_data *copy = NULL;
    if (node->kind != WP_DATA_NULL) {
        WPI_TRY(wpi_expect_kind(node, WP_DATA_OBJECT, "extra", error));
        WPI_TRY(check_node(node, 1, &(tally){0, 0}, error));
        if (!wpi_copy_extra(node->count > 0 ? node : NULL, &copy))
            return WPI_NO_MEMORY(error);
    }
    wp_data_free(*extra);
    *extra = copy;
    return WP_OK;
}

wp_status wpi_set_extra_member(wp_data **extra, const char *name, const wp_data *node,
                               wp_error *error) {
    const wp_data *fresh = node->kind == WP_DATA_NULL ? NULL : node;
    wp_data *root = wpi_data_new();
    for (size_t i = 0; wp_data_key(*extra, i); i++) {
        const char *key = wp_data_key(*extra, i);
        wpi_put_shared(root, key, strcmp(key, name) == 0 ? fresh : wp_data_at(*extra, i));
    }
    if (!wpi_child(*extra, name))
        wpi_put_shared(root, name, fresh);
    wp_data *changed = NULL;
    WPI_TRY(wpi_data_finish(root, &changed, error));
    wp_status status = wpi_replace_extra(extra, changed, error);
    wp_data_free(changed);
    return status;
}
