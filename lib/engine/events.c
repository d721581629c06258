#include "engine/events.h"

wp_data *wpi_events_add(wpi_events *events, unsigned audience) {
    wp_data *event = wpi_object_in(&events->arena);
    for (unsigned viewer = 0; event && viewer < WPI_VIEWERS; viewer++) {
        if ((audience >> viewer & 1) &&
            !wpi_array_append(&events->told[viewer], &event, 1, sizeof(wp_data *)))
            events->arena.failed = true;
    }
    return event;
}

wpi_events_mark wpi_events_now(const wpi_events *events) {
    wpi_events_mark mark = {.arena = events->arena};
    for (size_t viewer = 0; viewer < WPI_VIEWERS; viewer++)
        mark.counts[viewer] = events->told[viewer].count;
    return mark;
}

void wpi_events_rewind(wpi_events *events, const wpi_events_mark *mark) {
    wpi_arena_rewind(&events->arena, mark->arena);
    for (size_t viewer = 0; viewer < WPI_VIEWERS; viewer++)
        events->told[viewer].count = mark->counts[viewer];
}

void wpi_events_free(wpi_events *events) {
    wpi_arena_free(&events->arena);
    for (size_t viewer = 0; viewer < WPI_VIEWERS; viewer++)
        wpi_array_free(&events->told[viewer]);
}
