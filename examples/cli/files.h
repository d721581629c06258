/* Reading and writing the user's files. Each of these fails with the file's name and the cause. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include <warprep.h>

#include "platform.h"

typedef struct {
    const char *name; /* for messages */
    const char *bytes;
    size_t size;
} File;

/* A whole file, freed later; "-" is standard input. `limit` names one of wp_limit()'s. */
File read_file(const char *path, const char *limit);
wp_data *read_json_file(const char *path);
/* A path that a file gives, as seen from that file's folder. */
const char *path_beside(const char *file, const char *path);
/* A path as it must be typed in a command. */
const char *typed_path(const char *path);

/* Waits until no other warprep is changing a file. The lock is freed later. */
Lock *lock_file(const char *path);

wp_battle *load_record(const char *path);
/* What a battle's record would hold, freed later; or NULL in a build without JSON. */
const wp_data *record_data(const wp_battle *battle);
/* Saving is in two steps, with the report between them: a command that fails, if only to print,
 * leaves the record as it was. Only its owner can read a new one, as it holds the secrets. */
void stage_record(const wp_battle *battle, const Lock *lock, const char *path);
void commit_file(const Lock *lock, const char *path);
void save_map(const wp_data *view, const char *path);

#endif
