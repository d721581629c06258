/* A battle, for people. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include <stdbool.h>
#include <warprep.h>

#include "options.h"

extern const Option report_options[];

/* The battle's name, and who fights it. */
void print_title(const wp_data *view);
/* The sentences of a viewer's events, from one on; the rounds in brief, unless `every_die`. It
 * returns how many the viewer has had. */
size_t print_events(const wp_battle *battle, int32_t viewer, size_t first, bool every_die);
/* Those that no spectator has been told, of one type or for NULL of any. It returns whether there
 * were some. */
bool print_private_events(const wp_battle *battle, int32_t side, size_t first, const char *type);
/* The terrain and the units as they stand. */
void print_position(const wp_data *view);
/* All that is known of one unit. */
void print_unit(const wp_data *unit);
/* Whom the battle waits for, or how it ended. */
void print_status(const wp_data *view);

#endif
