/* Sets of files: those that a battalion stands in, or has lost. Files count from 0 here, and from 1
 * wherever a player sees them. */
#ifndef WPI_MELEE_LINE_H
#define WPI_MELEE_LINE_H

#include "core/number.h"

enum { WPI_FILE_WORDS = WPI_MAX_FILES / 64 };

typedef struct {
    uint64_t words[WPI_FILE_WORDS];
} wpi_files;

/* In place of a file: behind the line. */
enum { WPI_NO_FILE = -1 };

static inline bool wpi_has_file(const wpi_files *set, int32_t file) {
    return (set->words[file / 64] >> file % 64) & 1;
}

static inline void wpi_add_file(wpi_files *set, int32_t file) {
    if (file != WPI_NO_FILE)
        set->words[file / 64] |= (uint64_t)1 << file % 64;
}

static inline void wpi_drop_file(wpi_files *set, int32_t file) {
    if (file != WPI_NO_FILE)
        set->words[file / 64] &= ~((uint64_t)1 << file % 64);
}

static inline wpi_files wpi_first_files(int32_t count) {
    wpi_files set = {{0}};
    for (int32_t i = 0; count > 0; i++, count -= 64)
        set.words[i] = count >= 64 ? UINT64_MAX : ((uint64_t)1 << count) - 1;
    return set;
}

static inline wpi_files wpi_files_in_both(wpi_files a, wpi_files b) {
    for (int32_t i = 0; i < WPI_FILE_WORDS; i++)
        a.words[i] &= b.words[i];
    return a;
}

static inline wpi_files wpi_files_but(wpi_files all, wpi_files left_out) {
    for (int32_t i = 0; i < WPI_FILE_WORDS; i++)
        all.words[i] &= ~left_out.words[i];
    return all;
}

static inline int32_t wpi_file_count(wpi_files set) {
    int32_t count = 0;
    for (int32_t i = 0; i < WPI_FILE_WORDS; i++) {
        for (uint64_t bits = set.words[i]; bits; bits &= bits - 1)
            count++;
    }
    return count;
}

/* The first file of the set above `after`, or WPI_NO_FILE. */
static inline int32_t wpi_next_file(const wpi_files *set, int32_t after) {
    for (int32_t file = after + 1; file < WPI_MAX_FILES;) {
        uint64_t rest = set->words[file / 64] >> file % 64;
        if (rest & 1)
            return file;
        file += rest ? 1 : 64 - file % 64;
    }
    return WPI_NO_FILE;
}

#define WPI_EACH_FILE(set, file)                                                                   \
    for (int32_t file = wpi_next_file(set, WPI_NO_FILE); (file) != WPI_NO_FILE;                    \
         (file) = wpi_next_file(set, file))

/* The file at a place in the set, counted from 0; past the last, WPI_NO_FILE. */
static inline int32_t wpi_file_at(wpi_files set, int32_t place) {
    WPI_EACH_FILE (&set, file) {
        if (place-- == 0)
            return file;
    }
    return WPI_NO_FILE;
}

#endif
