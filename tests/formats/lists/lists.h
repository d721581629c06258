/* What the tests of the list readers share. One army is read at a time. */
#ifndef TESTS_FORMATS_LISTS_H
#define TESTS_FORMATS_LISTS_H

#include "core/buffer.h"
#include "core/number.h"
#include "support/support.h"

static wp_army *army;

static inline void forget_army(void) {
    wp_army_free(army);
    army = NULL;
}

static inline wp_status read_with(const void *bytes, size_t size, const char *name,
                                  const wp_army *book) {
    forget_army();
    wp_status status = wp_army_read_with(bytes, size, name, book, &army, &error);
    ck_assert((status == WP_OK) == (army != NULL));
    return status;
}

static inline wp_status read_bytes(const void *bytes, size_t size) {
    return read_with(bytes, size, NULL, NULL);
}

static inline wp_status read_text(const char *text) {
    return read_bytes(text, strlen(text));
}

/* Reads what a buffer holds, and empties it. */
static inline wp_status read_buffer(wpi_buffer *buffer) {
    wp_status status = read_bytes(wpi_buffer_text(buffer), buffer->bytes.count);
    wpi_buffer_free(buffer);
    return status;
}

static inline wp_status read_repeated(const char *head, const char *body, int times,
                                      const char *tail) {
    wpi_buffer text = {0};
    wpi_write(&text, head);
    for (int i = 0; i < times; i++)
        wpi_write(&text, body);
    wpi_write(&text, tail);
    return read_buffer(&text);
}

static inline char *fixture(const char *name, size_t *size) {
    char path[100];
    wpi_format(path, sizeof path, "tests/formats/lists/fixtures/%s", name);
    return read_project_file(path, size);
}

/* Reads a fixture, with every `old` in it replaced unless that is NULL. */
static inline wp_status read_edited(const char *name, const char *old, const char *fresh) {
    size_t size = 0;
    char *bytes = fixture(name, &size);
    ck_assert(!old || strstr(bytes, old));
    wpi_buffer text = {0};
    const char *rest = bytes;
    for (const char *at; old && (at = strstr(rest, old)) != NULL; rest = at + strlen(old)) {
        wpi_write_bytes(&text, rest, (size_t)(at - rest));
        wpi_write(&text, fresh);
    }
    wpi_write_bytes(&text, rest, size - (size_t)(rest - bytes));
    free(bytes);
    return read_buffer(&text);
}

static inline wp_status read_fixture(const char *name) {
    return read_edited(name, NULL, NULL);
}

/* For wp_text_free(). */
static inline char *army_json(const wp_army *of) {
    wp_data *data = NULL;
    OK(wp_army_data(of, &data, &error));
    char *json = json_of(data);
    wp_data_free(data);
    return json;
}

/* That the army which was read last is this one, from army_json(). */
static inline void expect_army(const char *json) {
    char *found = army_json(army);
    ck_assert_str_eq(found, json);
    wp_text_free(found);
}

static inline void write_node(wpi_buffer *text, const wp_data *node) {
    if (wp_data_type(node, NULL) == WP_DATA_NUMBER)
        wpi_write(text, wpi_real(wp_data_number(node, NULL, 0)).text);
    else if (wp_data_text(node, NULL))
        wpi_write(text, wp_data_text(node, NULL));
    for (size_t i = 0; i < wp_data_count(node, NULL); i++) {
        wpi_write(text, i > 0 ? " " : "");
        write_node(text, wp_data_at(node, i));
    }
}

/* That a unit's values, or the army's, are these. Keys and values alike stand between bars. */
static inline void expect_values(int unit, const char *keys, const char *values) {
    wp_data *data = NULL;
    OK(wp_army_data(army, &data, &error));
    const wp_data *owner =
        unit == WP_WHOLE_ARMY ? data : wp_data_at(wp_data_get(data, "units"), (size_t)unit);
    wpi_buffer text = {0};
    for (const char *rest = keys; *rest; rest += *rest == '|') {
        char key[40] = "";
        size_t length = strcspn(rest, "|");
        ck_assert_uint_lt(length, sizeof key);
        memcpy(key, rest, length);
        wpi_write(&text, rest == keys ? "" : "|");
        write_node(&text, wp_data_get(owner, key));
        rest += length;
    }
    ck_assert_str_eq(wpi_buffer_text(&text), values);
    wpi_buffer_free(&text);
    wp_data_free(data);
}

/* The same for every unit, with "; " between them. */
static inline void expect_units(const char *keys, const char *values) {
    int unit = 0;
    for (const char *rest = values; *rest; unit++) {
        char one[200];
        size_t length = strcspn(rest, ";");
        wpi_format(one, sizeof one, "%.*s", (int)length, rest);
        ck_assert_int_lt(unit, wp_army_unit_count(army));
        expect_values(unit, keys, one);
        rest += length + (rest[length] ? 2 : 0);
    }
    ck_assert_int_eq(wp_army_unit_count(army), unit);
}

/* That some warning holds these words; or for NULL, that there is none. */
static inline void expect_warned(const char *words) {
    wp_error warning = {0};
    size_t i = 0;
    while (wp_army_warning(army, i, &warning, NULL) == WP_OK && words &&
           !strstr(warning.message, words))
        i++;
    ck_assert_msg((i < wp_army_warning_count(army)) == (words != NULL),
                  "wanted \"%s\", and the last warning is: %s", words ? words : "none",
                  warning.message);
}

static inline void expect_unit(int unit, const char *values) {
    expect_values(unit, "name|type|size|soldiers|strength|movement|defence|points|traits", values);
}

static inline void expect_counts(int units, size_t warnings) {
    wp_error first = {0};
    wp_army_warning(army, 0, &first, NULL);
    ck_assert_int_eq(wp_army_unit_count(army), units);
    ck_assert_msg(wp_army_warning_count(army) == warnings, "%d warnings; the first is: %s",
                  (int)wp_army_warning_count(army), first.message);
}

/* Leaves the warning in `error`. */
static inline void expect_warning(size_t index, const char *code, int line, const char *words) {
    OK(wp_army_warning(army, index, &error, NULL));
    ck_assert_str_eq(error.code, code);
    ck_assert_int_eq(error.line, line);
    SAYS(words);
}

#endif
