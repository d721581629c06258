#include "data.h"

#include <math.h>
#include <string.h>

#include "cleanup.h"
#include "fail.h"
#include "text.h"

const wp_data *item_at(const wp_data *data, const char *path, size_t index) {
    return wp_data_at(wp_data_get(data, path), index);
}

const wp_data *item_with_id(const wp_data *list, const char *id) {
    for (size_t i = 0; i < wp_data_count(list, NULL); i++) {
        if (text_is(wp_data_at(list, i), "id", id))
            return wp_data_at(list, i);
    }
    return NULL;
}

const char *text_at(const wp_data *data, const char *path) {
    const char *text = wp_data_text(data, path);
    return text ? text : "";
}

bool text_is(const wp_data *data, const char *path, const char *text) {
    return strcmp(text_at(data, path), text) == 0;
}

double number_at(const wp_data *data, const char *path) {
    return wp_data_number(data, path, 0);
}

bool is_true(const wp_data *data, const char *path) {
    return number_at(data, path) != 0;
}

bool has_number(const wp_data *data, const char *path) {
    return wp_data_type(data, path) == WP_DATA_NUMBER;
}

int32_t side_at(const wp_data *data, const char *path) {
    return (int32_t)wp_data_number(data, path, WP_NOBODY);
}

const char *shown(const wp_data *data, const char *path) {
    data = wp_data_get(data, path);
    if (has_number(data, NULL))
        return text_of("%.10g", number_at(data, NULL));
    if (wp_data_type(data, NULL) == WP_DATA_BOOLEAN)
        return is_true(data, NULL) ? "yes" : "no";
    const char *text = text_at(data, NULL);
    for (size_t i = 0; i < wp_data_count(data, NULL); i++) {
        const char *key = wp_data_key(data, i);
        text =
            join(text, ", ", join(key ? spaced(key) : "", " ", shown(wp_data_at(data, i), NULL)));
    }
    return text;
}

const char *shown_for(const wp_data *data, const char *path, int32_t side) {
    return shown(item_at(data, path, (size_t)side), NULL);
}

const char *inches(const wp_data *data, const char *path) {
    return text_of("%.10g", round(10000 * number_at(data, path)) / 10000);
}

const char *json_at(const wp_data *data, const char *path) {
    char *json = NULL;
    if (!wp_data_get(data, path))
        return "";
    check(wp_data_write_json(wp_data_get(data, path), WP_JSON_COMPACT, &json, &problem), NULL);
    return free_text_later(json);
}

void print_data(const wp_data *data) {
    char *json = NULL;
    check(wp_data_write_json(data, WP_JSON_PRETTY, &json, &problem), NULL);
    puts(free_text_later(json));
}

wp_data *new_data(int32_t kind) {
    wp_data *data = NULL;
    check(wp_data_new(kind, &data, &problem), NULL);
    return free_data_later(data);
}

wp_data *copy_data(const wp_data *data) {
    wp_data *copy = new_data(WP_DATA_OBJECT);
    set_data(copy, NULL, data);
    return copy;
}

void set_data(wp_data *data, const char *path, const wp_data *value) {
    check(wp_data_set(data, path, value, &problem), NULL);
}

void set_number(wp_data *data, const char *path, double value) {
    check(wp_data_set_number(data, path, value, &problem), NULL);
}

void set_text(wp_data *data, const char *path, const char *value) {
    check(wp_data_set_text(data, path, value, &problem), NULL);
}
