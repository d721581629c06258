/* Makes allocations fail, one after another. The linker sends malloc, calloc, realloc and free here
 * from our own objects, but not from the shared libraries that we use.
 *
 * An arena asks for memory only now and then, but might at any request. So requests to arenas fail
 * too: the first few each in turn, and later ones at widening steps. */
#ifndef TESTS_HARDENING_FAILING_MEMORY_H
#define TESTS_HARDENING_FAILING_MEMORY_H

#include "support/support.h"

/* Call it with a zeroed shortage, as in
 *
 *     do {
 *         shortage_begin(&f);
 *         status = call();
 *     } while (shortage_end(&f, status, "call"));
 */
typedef struct {
    long doomed;      /* which allocation of the call fails, from 0 */
    size_t last_size; /* of the one that failed last time */
    long failures;
} shortage;

void shortage_begin(const shortage *f);
/* Whether an allocation failed, which the call must have reported. If none did, it must have
 * worked. */
bool shortage_end(shortage *f, wp_status status, const char *call);

/* Allocations, less frees. */
long blocks_in_use(void);

#endif
