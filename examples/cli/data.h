/* Short ways to read and make the library's trees. */
#ifndef CLI_DATA_H
#define CLI_DATA_H

#include <stdbool.h>
#include <warprep.h>

/* The member of the list or object at a path, or NULL. */
const wp_data *item_at(const wp_data *data, const char *path, size_t index);
/* The member of a list that has this `id`, or NULL. */
const wp_data *item_with_id(const wp_data *list, const char *id);

/* The text at a path, or "". */
const char *text_at(const wp_data *data, const char *path);
bool text_is(const wp_data *data, const char *path, const char *text);
/* The number at a path, or 0. */
double number_at(const wp_data *data, const char *path);
bool is_true(const wp_data *data, const char *path);
bool has_number(const wp_data *data, const char *path);
/* The side at a path, or WP_NOBODY. */
int32_t side_at(const wp_data *data, const char *path);

/* Whatever is at a path, for people: "4.5", "yes", "3, 6, 8", "hand 3, defence 6", or "". */
const char *shown(const wp_data *data, const char *path);
/* The same for one side's half of a pair. */
const char *shown_for(const wp_data *data, const char *path, int32_t side);
/* The length at a path, closely enough that it is the same length when it is typed back. */
const char *inches(const wp_data *data, const char *path);
/* Whatever is at a path as one line of JSON, or "". */
const char *json_at(const wp_data *data, const char *path);
/* Prints one JSON value on standard output. */
void print_data(const wp_data *data);

/* Both are freed later. */
wp_data *new_data(int32_t kind);
wp_data *copy_data(const wp_data *data);
void set_data(wp_data *data, const char *path, const wp_data *value);
void set_number(wp_data *data, const char *path, double value);
void set_text(wp_data *data, const char *path, const char *value);

#endif
