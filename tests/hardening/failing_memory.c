#include "hardening/failing_memory.h"

#include "core/arena.h"

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
char *__real_strdup(const char *text);
void __real_free(void *memory);
void *__real_wpi_arena_take(wpi_arena *arena, size_t size);
char *__real_wpi_arena_text(wpi_arena *arena, const char *text, size_t length);

void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *memory, size_t size);
char *__wrap_strdup(const char *text);
void __wrap_free(void *memory);
void *__wrap_wpi_arena_take(wpi_arena *arena, size_t size);
char *__wrap_wpi_arena_text(wpi_arena *arena, const char *text, size_t length);

static long blocks;
static long until_failure = -1; /* or negative for never */
static bool failed;
static size_t failed_size;
static long requests, next_request;
static long first_request; /* differs from call to call, so that other requests get their turn */

static bool fails(size_t size) {
    if (until_failure < 0 || until_failure-- > 0)
        return false;
    failed = true;
    failed_size = size;
    return true;
}

static void *counted(void *memory) {
    blocks += memory != NULL;
    return memory;
}

void *__wrap_malloc(size_t size) {
    return fails(size) ? NULL : counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size) {
    return fails(count * size) ? NULL : counted(__real_calloc(count, size));
}

void *__wrap_realloc(void *memory, size_t size) {
    if (fails(size))
        return NULL;
    return memory ? __real_realloc(memory, size) : counted(__real_realloc(NULL, size));
}

/* Check, which is linked statically, frees what it gets from this. */
char *__wrap_strdup(const char *text) {
    return counted(__real_strdup(text));
}

void __wrap_free(void *memory) {
    blocks -= memory != NULL;
    __real_free(memory);
}

static bool arena_fails(wpi_arena *arena) {
    if (requests++ != next_request)
        return false;
    next_request += 1 + next_request / 4;
    if (!fails(0))
        return false;
    arena->failed = true;
    return true;
}

void *__wrap_wpi_arena_take(wpi_arena *arena, size_t size) {
    return arena_fails(arena) ? NULL : __real_wpi_arena_take(arena, size);
}

char *__wrap_wpi_arena_text(wpi_arena *arena, const char *text, size_t length) {
    return arena_fails(arena) ? NULL : __real_wpi_arena_text(arena, text, length);
}

void shortage_begin(const shortage *f) {
    until_failure = f->doomed;
    failed = false;
    requests = 0;
    next_request = first_request;
}

bool shortage_end(shortage *f, wp_status status, const char *call) {
    until_failure = -1;
    if (status != (failed ? WP_ERROR_MEMORY : WP_OK) ||
        (failed && strcmp(error.code, "memory") != 0))
        ck_abort_msg("%s gives %d when allocation %ld %s: [%s] %s", call, (int)status, f->doomed,
                     failed ? "fails" : "is not reached", error.code, error.message);
    if (!failed) {
        first_request = (first_request + 1) % 23;
        return false;
    }
    /* A handle may keep room that a failed call made, and then the next try allocates less. So move
     * on only when the same allocation has failed twice. */
    f->doomed += failed_size == f->last_size || failed_size == 0;
    f->last_size = failed_size;
    f->failures++;
    return true;
}

long blocks_in_use(void) {
    return blocks;
}
