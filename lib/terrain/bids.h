/* Terrain by `bids` (Realm of Chaos). */
#ifndef WPI_TERRAIN_BIDS_H
#define WPI_TERRAIN_BIDS_H

#include "engine/stage.h"

extern const wpi_method wpi_bids_method;
/* The items of the first are the squares, and its choices the bids. */
extern const wpi_question wpi_bid_terrain, wpi_place_in_square;

/* Any square could get a piece, so there are no more of them than of pieces. */
enum { WPI_MOST_SQUARES = WPI_MAX_PIECES };

typedef struct {
    uint8_t bids[2][WPI_MOST_SQUARES];
    bool given[2];
    bool revealed;
    uint8_t pieces[WPI_MOST_SQUARES]; /* that each square was rolled to get */
    int32_t rolled;                   /* how many squares have had their die */
    int32_t owed;                     /* pieces that the last of those has still to get */
    int32_t next;                     /* the side whose turn it is */
} wpi_bids_state;

/* A row of the table of scenery. */
typedef struct {
    const char *kind;
    int32_t up_to; /* its highest face */
} wpi_scenery;

enum { WPI_SCENERY_ROWS = 9 };

static inline wpi_bids_state *wpi_bids_of(const wpi_play *play) {
    return wpi_method_state(play, WPI_TERRAIN);
}

/* How many squares lie along a length. The last takes in any remainder. */
static inline int32_t wpi_squares_along(const wpi_play *play, int32_t length) {
    return wpi_max(length / play->rules->bids.square, 1);
}

static inline int32_t wpi_square_count(const wpi_play *play) {
    const wpi_layout *layout = play->table.layout;
    return wpi_squares_along(play, layout->width) * wpi_squares_along(play, layout->depth);
}

/* They are numbered from the south-west, a row at a time. */
static inline wpi_rect wpi_square_rect(const wpi_play *play, int32_t square) {
    const wpi_layout *layout = play->table.layout;
    int32_t size = play->rules->bids.square;
    int32_t columns = wpi_squares_along(play, layout->width);
    int32_t west = square % columns * size;
    int32_t south = square / columns * size;
    return (wpi_rect){west, south, west + 2 * size > layout->width ? layout->width : west + size,
                      south + 2 * size > layout->depth ? layout->depth : south + size};
}

#endif
