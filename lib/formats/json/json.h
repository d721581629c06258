/* JSON text to a tree. */
#ifndef WPI_FORMATS_JSON_JSON_H
#define WPI_FORMATS_JSON_JSON_H

#include "core/data.h"

/* Reads JSON as people save it, of at most `most` bytes, `most_values` values and
 * WPI_MAX_NESTING levels. */
wp_status wpi_read_json(const void *bytes, size_t size, size_t most, int32_t most_values,
                        wp_data **data, wp_error *error);

/* Blanks the ``` lines round a text that was copied from a chat, so that lines keep their numbers.
 */
void wpi_blank_fence(char *text, size_t length);

#endif
