#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#define _FILE_OFFSET_BITS 64

#include "platform.h"

#ifndef _WIN32

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* NOLINTNEXTLINE(readability-non-const-parameter): Windows replaces them. */
void platform_start(int *argc, char ***argv) {
    (void)argc;
    (void)argv;
    /* A closed stream must go on failing, and not become the next file that is opened. */
    for (int stream = 0; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", O_RDONLY) < 0)
            break;
    }
    signal(SIGXFSZ, SIG_IGN);
}

FILE *platform_open(const char *path) {
    return fopen(path, "rb");
}

bool platform_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool platform_is_plain_file(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISREG(about.st_mode);
}

static bool same_node(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool same_node_at(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && same_node(&first, &second);
}

enum { LONGEST_PATH = 4096, MOST_LINKS = 40 };

/* Where a path leads once its links are followed, whether or not anything is there. */
typedef struct {
    char folder[LONGEST_PATH], name[LONGEST_PATH], path[2 * LONGEST_PATH];
    int stream; /* the descriptor that it names, as /dev/stdout does; or -1 */
} Target;

static int stream_named(const Target *target) {
    char *end = NULL;
    long number = strtol(target->name, &end, 10);
    if (end == target->name || *end || number > INT_MAX || !same_node_at(target->folder, "/dev/fd"))
        return -1;
    int flags = fcntl((int)number, F_GETFL);
    return flags >= 0 && (flags & O_ACCMODE) != O_RDONLY ? (int)number : -1;
}

static bool find_target(const char *path, Target *target) {
    snprintf(target->path, sizeof target->path, "%s", path);
    for (int links = 0; links < MOST_LINKS && strlen(target->path) < LONGEST_PATH; links++) {
        int length = (int)platform_folder_length(target->path);
        snprintf(target->folder, LONGEST_PATH, "%.*s", length ? length : 2,
                 length ? target->path : "./");
        snprintf(target->name, LONGEST_PATH, "%.*s", LONGEST_PATH - 1, target->path + length);
        target->stream = stream_named(target);
        char next[LONGEST_PATH] = {0};
        if (target->stream >= 0 || readlink(target->path, next, sizeof next - 1) < 0)
            return true;
        snprintf(target->path, sizeof target->path, "%s%s", next[0] == '/' ? "" : target->folder,
                 next);
    }
    errno = strlen(target->path) < LONGEST_PATH ? ELOOP : ENAMETOOLONG;
    return false;
}

bool platform_same_file(const char *a, const char *b) {
    if (platform_exists(a) || platform_exists(b))
        return platform_is_plain_file(a) && same_node_at(a, b);
    Target first, second;
    return find_target(a, &first) && find_target(b, &second) &&
           strcmp(first.name, second.name) == 0 && same_node_at(first.folder, second.folder);
}

bool platform_is_output(const char *path) {
    struct stat named, open;
    return stat(path, &named) == 0 && S_ISREG(named.st_mode) && fstat(STDOUT_FILENO, &open) == 0 &&
           same_node(&named, &open);
}

bool platform_is_absolute(const char *path) {
    return path[0] == '/';
}

size_t platform_folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

/* The lock is on a file of its own, since the file that it guards is replaced. */
struct Lock {
    Target target;
    char lock_path[3 * LONGEST_PATH], new_path[3 * LONGEST_PATH];
    int file; /* -1 for a stream */
};

static int take_lock(const char *path, bool wait) {
    for (;;) {
        int file = open(path, O_RDWR | O_CREAT | O_NOFOLLOW, 0600);
        if (file < 0)
            return -1;
        struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
        struct stat held, named;
        bool locked =
            fcntl(file, wait ? F_SETLKW : F_SETLK, &whole) == 0 && fstat(file, &held) == 0;
        int cause = errno;
        /* Whoever held it before has removed it, and a third process may have made another. */
        if (locked && stat(path, &named) == 0 && same_node(&held, &named))
            return file;
        close(file);
        errno = cause;
        if (!locked && cause != EINTR)
            return -1;
    }
}

Lock *platform_lock(const char *path, bool wait) {
    Lock *lock = calloc(1, sizeof *lock);
    if (!lock)
        return NULL;
    struct stat about;
    bool special = stat(path, &about) == 0 && !S_ISREG(about.st_mode);
    lock->file = -1;
    if (find_target(path, &lock->target)) {
        if (special)
            snprintf(lock->target.path, sizeof lock->target.path, "%s", path);
        if (special || lock->target.stream >= 0)
            return lock;
        snprintf(lock->lock_path, sizeof lock->lock_path, "%s.warprep-lock", lock->target.path);
        snprintf(lock->new_path, sizeof lock->new_path, "%s.warprep-new", lock->target.path);
        lock->file = take_lock(lock->lock_path, wait);
    }
    if (lock->file >= 0)
        return lock;
    int cause = errno;
    free(lock);
    errno = cause;
    return NULL;
}

void platform_unlock(Lock *lock) {
    if (lock->file >= 0) {
        unlink(lock->new_path);
        unlink(lock->lock_path);
        close(lock->file);
    }
    free(lock);
}

bool platform_is_stream(const Lock *lock) {
    return lock->file < 0;
}

static bool write_and_close(int file, const char *text, bool to_disk) {
    if (file < 0)
        return false;
    bool written = true;
    for (size_t left = strlen(text); written && left > 0;) {
        ssize_t count = write(file, text, left);
        written = count >= 0 || errno == EINTR;
        if (count > 0) {
            text += count;
            left -= (size_t)count;
        }
    }
    written = written && (!to_disk || fsync(file) == 0);
    int cause = errno;
    if (close(file) != 0)
        return false;
    errno = cause;
    return written;
}

/* A group that cannot be kept must not hand its rights to another. */
static void copy_access(int file, const struct stat *old) {
    bool same_group =
        fchown(file, old->st_uid, old->st_gid) == 0 || fchown(file, (uid_t)-1, old->st_gid) == 0;
    fchmod(file, old->st_mode & (same_group ? 0777 : 0707));
}

bool platform_stage(const Lock *lock, const char *text, Access access) {
    const Target *target = &lock->target;
    signal(SIGPIPE, SIG_IGN); /* so that a reader who has gone is an error, and this is cleared */
    if (lock->file < 0)
        return write_and_close(
            target->stream >= 0 ? dup(target->stream) : open(target->path, O_WRONLY), text, false);
    struct stat old;
    bool exists = stat(target->path, &old) == 0;
    if (exists && faccessat(AT_FDCWD, target->path, W_OK, 0) != 0)
        return false;
    unlink(lock->new_path); /* left by a process that was killed */
    int file =
        open(lock->new_path, O_WRONLY | O_CREAT | O_EXCL, access == FOR_ANYONE ? 0666 : 0600);
    if (file >= 0 && exists && access != FOR_OWNER_ALONE)
        copy_access(file, &old);
    return write_and_close(file, text, true);
}

bool platform_commit(const Lock *lock) {
    if (lock->file < 0)
        return true;
    if (rename(lock->new_path, lock->target.path) != 0)
        return false;
    /* The change is made by now, so a folder that cannot be synced is no failure. */
    write_and_close(open(lock->target.folder, O_RDONLY), "", true);
    return true;
}

int platform_processors(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count < 1 ? 1 : count > MOST_THREADS ? MOST_THREADS : (int)count;
}

typedef struct {
    void (*work)(void *jobs, int index);
    void *jobs;
    pthread_t thread;
    int index;
    bool started;
} Worker;

static void *run_worker(void *argument) {
    const Worker *worker = argument;
    worker->work(worker->jobs, worker->index);
    return NULL;
}

void platform_run_all(void (*work)(void *jobs, int index), void *jobs, int count) {
    Worker workers[MOST_THREADS];
    for (int i = 1; i < count; i++) {
        workers[i] = (Worker){.work = work, .jobs = jobs, .index = i};
        workers[i].started = pthread_create(&workers[i].thread, NULL, run_worker, &workers[i]) == 0;
    }
    work(jobs, 0);
    for (int i = 1; i < count; i++) {
        if (workers[i].started)
            pthread_join(workers[i].thread, NULL);
        else
            work(jobs, i);
    }
}

double platform_seconds(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

const char platform_quote[] = "'", platform_inner_quote[] = "'\\''";

int platform_columns(FILE *stream) {
    if (!isatty(fileno(stream)))
        return 0;
    struct winsize size = {0};
    return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

static struct {
    const char *text;
    size_t size;
    int file;
} last_words;

static void interrupted(int number) {
    ssize_t written = write(last_words.file, last_words.text, last_words.size);
    (void)written;
    signal(number, SIG_DFL);
    raise(number);
}

void platform_on_interrupt(FILE *stream, const char *text) {
    if (text) {
        last_words.text = text;
        last_words.size = strlen(text);
        last_words.file = fileno(stream);
    }
    signal(SIGINT, text ? interrupted : SIG_DFL);
    signal(SIGTERM, text ? interrupted : SIG_DFL);
}

#endif
