#include "engine/store.h"

#include <stdlib.h>

/* A chain from the newest back. Each link holds a reference to the one before it. */
struct wpi_stored {
    wpi_references references;
    struct wpi_stored *older;
    wp_data *tree;
    size_t count; /* with the older ones */
};

const wp_data *wpi_store_add(wpi_store *store, wp_data *tree) {
    if (wpi_data_finish(tree, &tree, NULL) != WP_OK)
        return NULL;
    struct wpi_stored *link = wpi_alloc(1, sizeof *link);
    if (!link) {
        wp_data_free(tree);
        return NULL;
    }
    *link = (struct wpi_stored){1, store->newest, tree, wpi_store_count(store) + 1};
    store->newest = link;
    return tree;
}

size_t wpi_store_count(const wpi_store *store) {
    return store->newest ? store->newest->count : 0;
}

wpi_store wpi_store_share(const wpi_store *store) {
    if (store->newest)
        wpi_retain(&store->newest->references);
    return *store;
}

void wpi_store_rewind(wpi_store *store, wpi_store mark) {
    struct wpi_stored *link = store->newest;
    while (link != mark.newest && wpi_release(&link->references)) {
        struct wpi_stored *older = link->older;
        wp_data_free(link->tree);
        free(link);
        link = older;
    }
    *store = mark;
}
