/* Terrain by `draft` (Kings of War campaign). */
#ifndef WPI_TERRAIN_DRAFT_H
#define WPI_TERRAIN_DRAFT_H

#include "engine/stage.h"

extern const wpi_method wpi_draft_method;
extern const wpi_question wpi_place_piece, wpi_move_piece, wpi_pick_edge;

/* The choices of wpi_pick_edge. Where the field has its own zones, they are its first and second.
 */
enum { WPI_TAKE_SOUTH, WPI_TAKE_NORTH, WPI_EDGES_TO_TAKE };

typedef struct {
    int32_t first_to_roll, first_to_place;
    int32_t sides_rolled;
    bool extra[2];
    int32_t next;   /* the side whose turn it is */
    int32_t tested; /* how many of the pieces placed have had their die */
} wpi_draft_state;

static inline wpi_draft_state *wpi_draft_of(const wpi_play *play) {
    return wpi_method_state(play, WPI_TERRAIN);
}

static inline int32_t wpi_piece_last_tested(const wpi_play *play) {
    return play->table.layout->placed[wpi_draft_of(play)->tested - 1];
}

/* What a choice of wpi_pick_edge would give: a zone of the field's own, or else the edge itself. */
static inline wpi_zone wpi_edge_offered(const wpi_layout *layout, int32_t choice) {
    return wpi_side_zone(layout,
                         choice == WPI_TAKE_SOUTH ? layout->south : wpi_enemy(layout->south), 0, 0);
}

/* How many pieces the side that rolls first, or the other, drafts before any extra one. */
int32_t wpi_draft_pieces(const wp_rules *rules, int32_t grade, bool first);

/* How many pieces of each kind have been taken from the club's stock. */
typedef struct {
    int32_t taken[WPI_MAX_KINDS];
} wpi_stock;

int32_t wpi_hex_die(const wp_rules *rules, int32_t hex);
/* Takes the kind of piece that a face gives, or WPI_NO_KIND. */
int32_t wpi_take_piece(const wp_rules *rules, int32_t hex, int32_t face, wpi_stock *stock);

#endif
