#include <math.h>
#include <string.h>

#include "core/data_path.h"

const wp_data *wp_data_at(const wp_data *data, size_t index) {
    return data && index < data->count ? data->as.parent.members[index].value : NULL;
}

const char *wp_data_key(const wp_data *data, size_t index) {
    return data && index < data->count ? data->as.parent.members[index].key : NULL;
}

const wp_data *wpi_child(const wp_data *object, const char *key) {
    if (!object || object->kind != WP_DATA_OBJECT)
        return NULL;
    for (uint32_t i = 0; i < object->count; i++) {
        const char *own = object->as.parent.members[i].key;
        if (own[0] == key[0] && strcmp(own, key) == 0)
            return object->as.parent.members[i].value;
    }
    return NULL;
}

static const char *read_index(const char *first, wpi_path_part *part) {
    const char *at = first;
    for (; wpi_is_digit(*at) && at - first < 9; at++)
        part->index = part->index * 10 + (size_t)(*at - '0');
    if (at == first)
        part->index = WPI_LIST_END;
    return *at == ']' ? at + 1 : NULL;
}

static const char *read_quoted_key(const char *first, wpi_path_part *part) {
    const char *at = first;
    for (; *at && *at != '"'; at++) {
        if (*at == '\\' && at[1] != '"' && at[1] != '\\')
            return NULL;
        at += *at == '\\';
    }
    *part = (wpi_path_part){.key = first, .length = (size_t)(at - first), .quoted = true};
    return at[0] == '"' && at[1] == ']' ? at + 2 : NULL;
}

const char *wpi_read_path(const char *path, wpi_path_part *part) {
    *part = (wpi_path_part){0};
    if (*path == '[') {
        path = path[1] == '"' ? read_quoted_key(path + 2, part) : read_index(path + 1, part);
    } else {
        *part = (wpi_path_part){.key = path, .length = strcspn(path, ".[")};
        path = part->length > 0 ? path + part->length : NULL;
    }
    return path ? path + (*path == '.') : NULL;
}

static bool names(const wpi_path_part *part, const char *key) {
    if (!part->quoted)
        return key[0] == part->key[0] && strncmp(key, part->key, part->length) == 0 &&
               key[part->length] == '\0';
    for (size_t at = 0; at < part->length; at++) {
        at += part->key[at] == '\\';
        if (*key++ != part->key[at])
            return false;
    }
    return *key == '\0';
}

wpi_member *wpi_member_at(const wp_data *parent, const wpi_path_part *part) {
    if (!part->key)
        return part->index < parent->count ? &parent->as.parent.members[part->index] : NULL;
    for (uint32_t i = 0; parent->kind == WP_DATA_OBJECT && i < parent->count; i++) {
        if (names(part, parent->as.parent.members[i].key))
            return &parent->as.parent.members[i];
    }
    return NULL;
}

void wpi_unquote_key(const wpi_path_part *part, char *key) {
    for (size_t at = 0; at < part->length; at++) {
        at += part->quoted && part->key[at] == '\\';
        *key++ = part->key[at];
    }
    *key = '\0';
}

const wp_data *wp_data_get(const wp_data *data, const char *path) {
    while (data && path && *path) {
        wpi_path_part part;
        path = wpi_read_path(path, &part);
        const wpi_member *found = path ? wpi_member_at(data, &part) : NULL;
        data = found ? found->value : NULL;
    }
    return data;
}

int32_t wp_data_type(const wp_data *data, const char *path) {
    data = wp_data_get(data, path);
    return data ? data->kind : WP_DATA_ABSENT;
}

double wp_data_number(const wp_data *data, const char *path, double otherwise) {
    data = wp_data_get(data, path);
    bool numeric = data && (data->kind == WP_DATA_NUMBER || data->kind == WP_DATA_BOOLEAN);
    return numeric ? data->as.number : otherwise;
}

const char *wp_data_text(const wp_data *data, const char *path) {
    data = wp_data_get(data, path);
    return data && data->kind == WP_DATA_TEXT ? data->as.text : NULL;
}

size_t wp_data_count(const wp_data *data, const char *path) {
    data = wp_data_get(data, path);
    return data ? data->count : 0;
}

const wp_data *wpi_find_id(const wp_data *list, const char *id) {
    for (size_t i = 0; list && i < list->count; i++) {
        const wp_data *own = wpi_child(wp_data_at(list, i), "id");
        if (own && own->kind == WP_DATA_TEXT && strcmp(own->as.text, id) == 0)
            return wp_data_at(list, i);
    }
    return NULL;
}

bool wpi_text_is(const wp_data *data, const char *path, const char *text) {
    const char *own = wp_data_text(data, path);
    return own && strcmp(own, text) == 0;
}

bool wpi_child_flag(const wp_data *object, const char *key) {
    return wp_data_number(wpi_child(object, key), NULL, 0) != 0;
}

static int32_t rounded_within(double value, double most) {
    return (int32_t)floor(fmax(-most, fmin(value, most)) + 0.5);
}

int32_t wpi_length_of(const wp_data *inches) {
    return rounded_within(wp_data_number(inches, NULL, 0) * WPI_INCH, WPI_LONGEST);
}

int32_t wpi_child_length(const wp_data *object, const char *key) {
    return wpi_length_of(wpi_child(object, key));
}

int32_t wpi_child_int(const wp_data *object, const char *key, int32_t otherwise) {
    return rounded_within(wp_data_number(wpi_child(object, key), NULL, otherwise), INT32_MAX);
}
