/* The rounds, for people: a line for each charge, shot and melee, without its dice. */
#ifndef CLI_ROUND_REPORT_H
#define CLI_ROUND_REPORT_H

#include <stdbool.h>
#include <warprep.h>

/* Prints a viewer's events from one on, for as long as they are of the rounds, and returns the
 * index of the next. With `every_die` each keeps the library's own sentence. */
size_t print_rounds(const wp_battle *battle, int32_t viewer, size_t first, bool every_die);

#endif
