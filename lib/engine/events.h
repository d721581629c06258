/* What each viewer has been told. Viewers have lists of their own, so that not even a count leaks.
 */
#ifndef WPI_ENGINE_EVENTS_H
#define WPI_ENGINE_EVENTS_H

#include "core/data.h"

enum { WPI_VIEWERS = 4, WPI_EVERYONE = (1 << WPI_VIEWERS) - 1 };

/* All zeros is empty. */
typedef struct {
    wpi_arena arena;
    wpi_array told[WPI_VIEWERS]; /* of const wp_data * */
} wpi_events;

typedef struct {
    wpi_arena_mark arena;
    size_t counts[WPI_VIEWERS];
} wpi_events_mark;

/* A new, empty event for the viewers whose bits are set. The arena remembers a failure. */
wp_data *wpi_events_add(wpi_events *events, unsigned audience);

wpi_events_mark wpi_events_now(const wpi_events *events);
void wpi_events_rewind(wpi_events *events, const wpi_events_mark *mark);
void wpi_events_free(wpi_events *events);

#endif
