#include "host/state.h"

#include <string.h>

#include "core/data_expect.h"

static wp_status check_line(const char *text, wp_error *error) {
    size_t length = strlen(text);
    if (length > WPI_MAX_HOST_TEXT)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.text", "a host's text is at most %d bytes",
                        WPI_MAX_HOST_TEXT);
    for (size_t at = 0; at < length;) {
        if (wpi_is_control(wpi_utf8_next(text, length, &at)))
            return WPI_FAIL(error, WP_ERROR_VALUE, "text.control",
                            "a host's text is one line, with no control character");
    }
    return WP_OK;
}

/* NOLINTNEXTLINE(misc-no-recursion): it stops at WPI_MAX_HOST_LEVELS. */
static wp_status check_node(const wp_data *node, int32_t level, int32_t *count, wp_error *error) {
    if (++*count > WPI_MAX_HOST_VALUES)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.values",
                        "a host's step holds at most %d values", WPI_MAX_HOST_VALUES);
    if (level > WPI_MAX_HOST_LEVELS)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.nesting",
                        "a host's step is at most %d levels deep", WPI_MAX_HOST_LEVELS);
    if (node->kind == WP_DATA_TEXT)
        return check_line(node->as.text, error);
    for (size_t i = 0; i < wp_data_count(node, NULL); i++) {
        const char *key = wp_data_key(node, i);
        WPI_TRY(key ? check_line(key, error) : WP_OK);
        wp_status status = check_node(wp_data_at(node, i), level + 1, count, error);
        WPI_TRY(key ? wpi_under(status, error, "%s", key)
                    : wpi_under(status, error, "[%u]", (unsigned)i));
    }
    return WP_OK;
}

wp_status wpi_check_host_step(const wp_data *step, wp_error *error) {
    int32_t count = 0;
    return check_node(step, 1, &count, error);
}

wp_status wpi_expect_host_name(const wp_data *step, const char *key, const char **name,
                               wp_error *error) {
    WPI_TRY(wpi_expect_text(step, key, WPI_REQUIRED, name, error));
    wp_status status = wpi_check_name(*name, key, error);
    if (status == WP_OK && strlen(*name) > WPI_MAX_WORD)
        status = WPI_FAIL(error, WP_ERROR_LIMIT, "limit.text", "%s is at most %d bytes", key,
                          WPI_MAX_WORD);
    return wpi_under(status, error, "%s", key);
}

wp_status wpi_store_tree(wpi_play *play, wp_data *tree, const wp_data **kept, wp_error *error) {
    const wp_data *stored = wpi_store_add(play->store, tree);
    if (!stored)
        return WPI_NO_MEMORY(error);
    *kept = stored;
    return WP_OK;
}

wp_status wpi_store_member(wpi_play *play, const wp_data **object, const char *name,
                           const wp_data *value, wp_error *error) {
    if (!value && !wpi_child(*object, name))
        return WP_OK;
    wp_data *changed = wpi_data_new();
    for (size_t i = 0; i < wp_data_count(*object, NULL); i++) {
        if (strcmp(wp_data_key(*object, i), name) != 0)
            wpi_put_shared(changed, wp_data_key(*object, i), wp_data_at(*object, i));
    }
    wpi_put_copy(changed, wpi_key(changed, name), value);
    return wpi_store_tree(play, changed, object, error);
}

wp_status wpi_store_named(wpi_play *play, wpi_named *named, const char *name, const wp_data *value,
                          bool secret, wp_error *error) {
    WPI_TRY(wpi_store_member(play, secret ? &named->open : &named->secret, name, NULL, error));
    return wpi_store_member(play, secret ? &named->secret : &named->open, name, value, error);
}

static void put_members(wp_data *object, const wp_data *members) {
    for (size_t i = 0; i < wp_data_count(members, NULL); i++)
        wpi_put_copy(object, wpi_key(object, wp_data_key(members, i)), wp_data_at(members, i));
}

void wpi_put_named(wp_data *object, const wpi_named *named, bool with_secrets) {
    put_members(object, named->open);
    if (with_secrets)
        put_members(object, named->secret);
}

wp_status wpi_check_room_for(const wpi_play *play, const wpi_named *named, const char *name,
                             wp_error *error) {
    if (wpi_store_count(play->store) >= WPI_MAX_STORED)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.host",
                        "a battle keeps at most %d rolls, questions, answers and values of a host",
                        WPI_MAX_STORED);
    if (!named || wpi_child(named->open, name) || wpi_child(named->secret, name) ||
        wp_data_count(named->open, NULL) + wp_data_count(named->secret, NULL) < WPI_MAX_HOST_NAMES)
        return WP_OK;
    return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.host",
                    "\"%s\" would be one name too many: there can be %d; use one again", name,
                    WPI_MAX_HOST_NAMES);
}
