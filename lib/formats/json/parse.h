/* The steps from JSON's decoded text to a tree. */
#ifndef WPI_FORMATS_JSON_PARSE_H
#define WPI_FORMATS_JSON_PARSE_H

#include "core/data.h"

/* Parses UTF-8 that holds no NUL but the one after it. This is all that a parser must provide. */
wp_status wpi_parse_json(const char *text, size_t length, int32_t most_values, wp_data **data,
                         wp_error *error);

/* A pass before the parser's. It refuses deep nesting and too many values before anything is built,
 * and moves each number to an array of doubles, in order, leaving its sign, a 0 and spaces so that
 * nothing else shifts. Jansson would read a fraction through localeconv(), which is not safe among
 * threads, and would abort in a locale whose decimal point has several bytes. */
wp_status wpi_scan_json(char *text, size_t length, int32_t most_values, wpi_array *numbers,
                        wp_error *error);

/* Advice on the usual slips of the hand, for a syntax error at this offset; or NULL. */
const char *wpi_json_advice(const char *text, size_t offset);

#endif
