/* Reading a path such as `units[3].x` or `values["A.left"]`, one part at a time. */
#ifndef WPI_CORE_DATA_PATH_H
#define WPI_CORE_DATA_PATH_H

#include "core/data.h"

/* The index of "[]". */
#define WPI_LIST_END SIZE_MAX

typedef struct {
    const char *key; /* as the path spells it, with no NUL after it; or NULL for an index */
    size_t length;
    bool quoted;
    size_t index;
} wpi_path_part;

/* Reads the first part of a path that is not empty. Returns the rest, or NULL if it is no path. */
const char *wpi_read_path(const char *path, wpi_path_part *part);
/* The member that a part names, or NULL. An index counts an object's members too. */
wpi_member *wpi_member_at(const wp_data *parent, const wpi_path_part *part);
/* Writes a part's key without its backslashes. `key` has room for `length` and a NUL. */
void wpi_unquote_key(const wpi_path_part *part, char *key);

/* That a host's path is UTF-8, not too long, and made of parts; and how many those are. */
wp_status wpi_check_path(const char *path, size_t *parts, wp_error *error);
/* Fails with the reason why `parent` lacks the part that begins at `at` in a checked path. */
wp_status wpi_path_stops(const wp_data *parent, const char *path, const char *at, wp_error *error);

#endif
