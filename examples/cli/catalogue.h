/* The presets, stages and methods, as the library lists them. All that these return is freed later.
 */
#ifndef CLI_CATALOGUE_H
#define CLI_CATALOGUE_H

#include <warprep.h>

/* The stages' names, between spaces. */
const char *stage_names(void);
/* The wp_stage value of a stage's name or of "all", or 0. */
int32_t stage_called(const char *name);
/* What "preset", or an option that is named after a stage, can be: each a `name` and an `about`.
 * NULL for any other. */
const wp_data *choices_of(const char *option);

#endif
