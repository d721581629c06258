/* An army with no name is called by its file's, or else by its side, in reports. Records and JSON
 * keep what it has. */
#ifndef CLI_NAMES_H
#define CLI_NAMES_H

#include <warprep.h>

/* Any army or file may be NULL. */
void call_by_files(const wp_army *const armies[2], const char *const files[2]);
/* A text that the library wrote, with those names in it. */
const char *with_names(const char *text);

#endif
