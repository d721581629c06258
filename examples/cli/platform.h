/* All that differs between POSIX and Windows. Paths and arguments are UTF-8 on both. A call that
 * returns false has set errno. */
#ifndef CLI_PLATFORM_H
#define CLI_PLATFORM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

/* Readies the standard streams, and replaces the arguments if the system's are not UTF-8. */
void platform_start(int *argc, char ***argv);

/* --- Files --- */

FILE *platform_open(const char *path);
bool platform_exists(const char *path);
/* Whether it exists, and is no folder, pipe or device. */
bool platform_is_plain_file(const char *path);
/* Whether to write one path would replace the other, even if neither is there yet. */
bool platform_same_file(const char *a, const char *b);
/* Whether standard output goes to the plain file at a path. */
bool platform_is_output(const char *path);
bool platform_is_absolute(const char *path);
/* How much of a path is its folder, with the last separator. */
size_t platform_folder_length(const char *path);

/* The sole right, among warprep's processes, to replace a file. The system takes it back from a
 * process that is killed. */
typedef struct Lock Lock;

/* NULL is failure, with EAGAIN if another process has the lock and `wait` is false. */
Lock *platform_lock(const char *path, bool wait);
void platform_unlock(Lock *lock);
/* Whether the path is a device, a pipe or an open stream, which is added to and never replaced. */
bool platform_is_stream(const Lock *lock);

typedef enum {
    FOR_ANYONE,     /* as the old file was, and a new one as any file is */
    FOR_OWNER,      /* as the old file was, and a new one for its owner alone */
    FOR_OWNER_ALONE /* whatever the old file was */
} Access;

/* Writes a text beside the locked file. It is dropped with the lock, unless it is committed. */
bool platform_stage(const Lock *lock, const char *text, Access access);
/* Puts it in the file's place in one step, so that a reader or a crash finds the old or the new. */
bool platform_commit(const Lock *lock);

/* --- Threads and time --- */

enum { MOST_THREADS = 256 };

int platform_processors(void);
/* Runs work(jobs, 0) to work(jobs, count - 1) side by side, and waits for them all. */
void platform_run_all(void (*work)(void *jobs, int index), void *jobs, int count);
double platform_seconds(void);

/* --- The terminal --- */

/* What the shell takes a word in, and what stands for that mark inside it. */
extern const char platform_quote[], platform_inner_quote[];

/* A terminal's width, or 0 if the stream is not one. */
int platform_columns(FILE *stream);
/* Has an interrupted process write a static text to a stream before it ends; NULL for none. */
void platform_on_interrupt(FILE *stream, const char *text);

#endif
