/* What the command will not write over. Each of these fails with the file's name and the reason. */
#ifndef CLI_PROTECT_H
#define CLI_PROTECT_H

#include <warprep.h>

#include "options.h"
#include "platform.h"

/* A file that the command needs, even with --replace. Either path may be NULL. */
void protect(const char *kept, const char *written);
/* The file of --map, if there is one, unless it is an SVG or --replace is given. */
void protect_from_map(const Arguments *arguments);
/* Whatever a new battle's record would replace, unless --replace is given. A game that is over may
 * go, and so may an automatic run of the same scenario. */
void protect_from_record(const Arguments *arguments, const Lock *lock, const char *path,
                         const wp_battle *battle);
/* The file that standard output goes to, since what is printed would be lost. */
void protect_output(const Lock *lock, const char *path);

#endif
