/* Where a rectangle may stand. */
#ifndef WPI_TABLE_PLACING_H
#define WPI_TABLE_PLACING_H

#include "table/table.h"

typedef enum { WPI_AVOID_PIECES = 1, WPI_AVOID_BLOCKING = 2, WPI_AVOID_UNITS = 4 } wpi_avoid;
enum { WPI_AVOIDS = 3, WPI_UNITS_AVOID = WPI_AVOID_BLOCKING | WPI_AVOID_UNITS };
/* The name of 1 << i. */
extern const char *const wpi_avoid_names[WPI_AVOIDS];

/* The terms on which things are placed. */
typedef struct {
    wpi_zone zone;
    int32_t facing; /* to start from */
    int32_t grid;   /* on which room is looked for */
    unsigned avoid;
    bool positions; /* without them, only the item that goes next is picked */
    bool on_edge, may_pass;
} wpi_placing;

/* Why something was refused, beside its code, for a client to point at or to translate. */
typedef struct {
    int32_t obstacle; /* a thing, or WPI_NONE */
    int32_t scale;    /* of the next two: WPI_INCH or WPI_WHOLE; or 0 if nothing was measured */
    int64_t measure, limit;
} wpi_refusal;

/* `refusal` may be NULL. */
static inline void wpi_note_refusal(wpi_refusal *refusal, wpi_refusal why) {
    if (refusal)
        *refusal = why;
}

/* What is being placed, and where. */
typedef struct {
    int32_t thing; /* which is never in its own way; or WPI_NONE */
    int32_t side;
    wpi_box box;
} wpi_placement;

/* Whether it lies within the zone, and clear of what it must avoid. */
bool wpi_fits(const wp_table *table, const wpi_placing *terms, const wpi_placement *placement);
/* The first thing to be avoided that it overlaps, or WPI_NONE. `work` is as below. */
int32_t wpi_thing_under(const wp_table *table, unsigned avoid, const wpi_placement *placement,
                        uint64_t *work);
/* As wpi_fits(), but it says why not. `label` names the thing, and `refusal` may be NULL. */
wp_status wpi_check_fits(const wp_table *table, const wpi_placing *terms,
                         const wpi_placement *placement, const char *label, wpi_refusal *refusal,
                         wp_error *error);
/* That a straight slide to the placement is no longer than `reach`, and unless it flies meets no
 * blocking piece and no enemy. The thing turns only at the end. */
wp_status wpi_check_slide(const wp_table *table, const wpi_box *from, const wpi_placement *to,
                          int32_t reach, bool flies, const char *label, wpi_refusal *refusal,
                          wp_error *error);
/* Moves the placement to a point of the grid where it fits, at its facing or a quarter turn from
 * it, or else square to the table; or says that there is no room. It adds the number of shapes that
 * it compared to *work, unless that is NULL. */
bool wpi_find_room(const wp_table *table, const wpi_placing *terms, wpi_placement *placement,
                   uint64_t *work);

#endif
