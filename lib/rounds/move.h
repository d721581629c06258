/* Moving. A move is judged from a wpi_mover and the table alone, so a view is enough. */
#ifndef WPI_ROUNDS_MOVE_H
#define WPI_ROUNDS_MOVE_H

#include "rounds/state.h"
#include "rounds/verdict.h"

/* What one kind of move allows. The two arcs are in degrees, to either side. */
typedef struct {
    int32_t reach, direction, turn;
} wpi_gait;

/* What the ground costs a unit. */
typedef struct {
    int32_t difficult; /* the percentage that a length in it counts as */
    int32_t obstacle;  /* ticks for each */
} wpi_tolls;

typedef struct {
    wpi_placement from;
    wpi_gait gaits[WPI_ON_THE_DOUBLE + 1]; /* by wpi_move_kind */
    wpi_tolls tolls;
    int32_t gap; /* to be kept from enemies */
    bool flies;
    /* For one that is off the table: how far it may advance whatever that costs; else 0. */
    int32_t entry_reach;
    bool slides_along_edge; /* it starts at its edge straight behind where it ends */
} wpi_mover;

/* Whether it is alive, and still to come on from its edge. */
bool wpi_waits_at_edge(const wpi_play *play, int32_t u);
/* Why a unit can neither charge nor move now, if it cannot. One at its edge can move. */
wpi_fault wpi_why_not_free(const wpi_play *play, int32_t u);

wpi_tolls wpi_tolls_of(const wpi_play *play, int32_t u);
/* What a line's ground adds to its length. */
int32_t wpi_toll(const wpi_tolls *tolls, const wpi_crossing *ground);

/* The unit as it stands. To ask about a move from elsewhere, change `from`. */
wpi_mover wpi_mover_of(const wpi_play *play, int32_t u);
/* Where a move that ends there begins. */
wpi_box wpi_start_of_move(const wpi_mover *mover, const wpi_pose *to);
/* `kind` is the move's, or if it is too far the kind that would have gone furthest. */
wpi_verdict wpi_judge_move(const wp_table *table, const wpi_mover *mover, const wpi_pose *to,
                           wpi_move_kind *kind);
/* Whether a unit may end there: on the table, on nothing, and `gap` from every enemy. */
wpi_verdict wpi_judge_place(const wp_table *table, const wpi_placement *place, int32_t gap);

/* Puts a unit in its new place, and notes and tells how it came there. */
void wpi_make_move(wpi_play *play, int32_t u, wpi_track track);

extern const wpi_question wpi_move_unit;
/* Whether the side whose turn it is has a unit that can move. */
bool wpi_find_able_mover(wpi_play *play);

#endif
