/* The table as it stood at the end of an earlier round. */
#ifndef CLI_ROUND_MAP_H
#define CLI_ROUND_MAP_H

#include <warprep.h>

#include "options.h"

extern const Option round_options[];

/* Writes the file of --map, if there is one, for the round of --round or else as things stand. */
void save_record_map(const Arguments *arguments, const wp_battle *battle, int32_t viewer);

#endif
