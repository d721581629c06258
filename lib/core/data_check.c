/* Saying why a path leads nowhere. */
#include <string.h>

#include "core/data_expect.h"
#include "core/data_path.h"
#include "core/error.h"

wp_status wpi_check_path(const char *path, size_t *parts, wp_error *error) {
    size_t size = strlen(path);
    if (size > WPI_MAX_PATH)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.text", "the path is longer than %d bytes",
                        WPI_MAX_PATH);
    if (wpi_utf8_span(path, size) != size)
        return WPI_FAIL(error, WP_ERROR_VALUE, "text.encoding", "the path is not UTF-8");
    *parts = 0;
    for (const char *at = path; *at; ++*parts) {
        wpi_path_part part;
        at = wpi_read_path(at, &part);
        if (!at)
            return WPI_FAIL(error, WP_ERROR_ARGUMENT, "argument.path",
                            "\"%.200s\" is not a path such as units[3].x or values[\"A.left\"]",
                            path);
    }
    return WP_OK;
}

/* What a message calls the node at the start of a path. */
typedef struct {
    char text[200];
} node_name;

static int length_up_to(const char *path, const char *end) {
    return (int)(end - path) - (end > path && end[-1] == '.');
}

static node_name name_up_to(const char *path, const char *end) {
    node_name name = {"the tree"};
    if (end > path)
        wpi_format(name.text, sizeof name.text, "\"%.*s\"", length_up_to(path, end), path);
    return name;
}

static wp_status unknown_key(const wp_data *object, const wpi_path_part *part, wp_error *error) {
    char key[WPI_MAX_PATH + 1];
    wpi_unquote_key(part, key);
    wpi_nearest nearest = wpi_nearest_to(key);
    char keys[512] = "";
    for (size_t i = 0; i < object->count; i++) {
        const char *own = wp_data_key(object, i);
        if (!part->quoted && strchr(own, '.') && strncmp(own, part->key, strlen(own)) == 0)
            return WPI_FAIL(error, WP_ERROR_VALUE, "value.unknown",
                            "unknown key \"%.100s\"; give a key with a dot in quotes: [\"%.200s\"]",
                            key, own);
        wpi_nearest_try(&nearest, own);
        wpi_list_word(keys, sizeof keys, own);
    }
    if (nearest.found[0] || !keys[0])
        return wpi_unknown_near("key", key, nearest.found[0] ? nearest.found : NULL, error);
    return WPI_FAIL(error, WP_ERROR_VALUE, "value.unknown",
                    "unknown key \"%.100s\"; use one of: %s", key, keys);
}

static wp_status lacks(const wp_data *parent, const char *name, const wpi_path_part *part,
                       wp_error *error) {
    WPI_TRY(wpi_expect_kind(parent, part->key ? WP_DATA_OBJECT : WP_DATA_LIST, name, error));
    if (part->key)
        return unknown_key(parent, part, error);
    return WPI_FAIL(error, WP_ERROR_VALUE, "value.range", "%s has %u member%s", name,
                    (unsigned)parent->count, wpi_plural(parent->count));
}

wp_status wpi_path_stops(const wp_data *parent, const char *path, const char *at, wp_error *error) {
    wpi_path_part part;
    const char *end = wpi_read_path(at, &part);
    return wpi_under(lacks(parent, name_up_to(path, at).text, &part, error), error, "%.*s",
                     length_up_to(path, end), path);
}

wp_status wp_data_check(const wp_data *data, const char *path, int32_t kind, wp_error *error) {
    WPI_NEED(data);
    WPI_TRY(wpi_check_argument(kind, WP_DATA_ABSENT, WP_DATA_OBJECT, "kind", error));
    path = path ? path : "";
    size_t parts = 0;
    WPI_TRY(wpi_check_path(path, &parts, error));
    const char *at = path;
    while (*at) {
        wpi_path_part part;
        const char *rest = wpi_read_path(at, &part);
        const wpi_member *member = wpi_member_at(data, &part);
        if (!member)
            return wpi_path_stops(data, path, at, error);
        data = member->value;
        at = rest;
    }
    if (kind == WP_DATA_ABSENT)
        return WP_OK;
    return wpi_under(wpi_expect_kind(data, kind, name_up_to(path, at).text, error), error, "%s",
                     path);
}
