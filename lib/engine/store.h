/* Where a battle keeps what has no fixed size. It only grows, and what is in it never changes, so
 * the state can point into it and copies on any thread can share it. */
#ifndef WPI_ENGINE_STORE_H
#define WPI_ENGINE_STORE_H

#include "core/data.h"

/* All zeros is empty. */
typedef struct {
    struct wpi_stored *newest;
} wpi_store;

/* Takes over an object from wpi_data_new(). NULL, with the tree freed, for want of memory. */
const wp_data *wpi_store_add(wpi_store *store, wp_data *tree);
/* How many trees it holds. */
size_t wpi_store_count(const wpi_store *store);

/* A store with the same contents, to which more can be added apart. */
wpi_store wpi_store_share(const wpi_store *store);
/* Drops all that was added since `mark`, a plain copy of the struct. With all zeros, it is freed.
 */
void wpi_store_rewind(wpi_store *store, wpi_store mark);

#endif
