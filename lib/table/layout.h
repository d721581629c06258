/* All of the table but the units: a host's field checked against the rules, and what play has made
 * of it. It is plain data, and part of a battle's state. */
#ifndef WPI_TABLE_LAYOUT_H
#define WPI_TABLE_LAYOUT_H

#include "model/field.h"
#include "model/rules.h"
#include "table/zone.h"

/* Beside the indexes of the rule set's kinds. */
enum { WPI_OPEN = WPI_MAX_KINDS, WPI_NO_KIND = -1 };

typedef enum { WPI_IN_HAND, WPI_ON_TABLE, WPI_GONE } wpi_piece_status;

/* Piece i has the id "T<i + 1>". */
typedef struct {
    wpi_box box;
    int16_t kind;
    int16_t owner;  /* who rolled it, or WP_NOBODY for the host's */
    int16_t status; /* wpi_piece_status */
    bool has_position;
    uint8_t rank; /* its place in `placed`, once it has left the hand */
} wpi_piece;

typedef struct {
    wpi_point at;
    bool present; /* marker i has the id "M<i + 1>", even once it is removed */
} wpi_marker;

typedef struct {
    int32_t width, depth;
    int32_t south;    /* the side that holds that edge, or the first of the field's zones */
    int32_t rears[2]; /* the y at which the south's and the north's reserves meet the other areas */
    bool own_zones;
    bool fixed_markers;  /* the field gave them, so the sides place none */
    wpi_zone zones[2];   /* if it has its own: that of the side that is `south`, then the other */
    int32_t forwards[2]; /* the facing from each of those towards the enemy */
    int32_t marker_count;
    wpi_marker markers[WPI_MAX_MARKERS];
    struct {
        int32_t kind;            /* or WPI_NO_KIND until it is given one */
        int32_t retreat_blocked; /* the referee's word: 0, 1 or WPI_NOT_GIVEN */
    } areas[WPI_AREAS];
    uint8_t most[WPI_OPEN + 1]; /* how many areas may have each kind */
    int32_t piece_count;
    int32_t placed_count;
    uint8_t placed[WPI_MAX_PIECES]; /* the pieces in the order placed, removed ones too */
    wpi_piece pieces[WPI_MAX_PIECES];
} wpi_layout;

wp_status wpi_layout_from_field(const wp_field *field, const wp_rules *rules, wpi_layout *layout,
                                wp_error *error);

/* Inches, with just enough decimals to be the same length when they are typed back. */
wpi_phrase wpi_exact_inches(int32_t ticks);

const char *wpi_kind_name(const wp_rules *rules, int32_t kind);

wpi_rect wpi_table_rect(const wpi_layout *layout);
/* The strip along a side's own edge, kept `gap` from both flanks. */
wpi_rect wpi_edge_strip(const wpi_layout *layout, int32_t side, int32_t depth, int32_t gap);
/* Where a side deploys: its zone in the field, else its edge strip of this depth and gap. */
wpi_zone wpi_side_zone(const wpi_layout *layout, int32_t side, int32_t depth, int32_t gap);
/* Whether the field has zones other than strips along the long edges. */
bool wpi_has_own_zones(const wpi_layout *layout);
/* The facing from a side's edge, or from its zone, towards the enemy. */
int32_t wpi_forward(const wpi_layout *layout, int32_t side);

wpi_rect wpi_area_bounds(const wpi_layout *layout, int32_t area);
/* The area that holds a point; on a boundary, the one to the north or east. */
int32_t wpi_area_holding(const wpi_layout *layout, wpi_point point);
/* The kind that an area was given, else the one that covers most of it, else WPI_OPEN. */
int32_t wpi_area_kind(const wpi_layout *layout, const wp_rules *rules, int32_t area);
bool wpi_retreat_blocked(const wpi_layout *layout, const wp_rules *rules, int32_t area);

#endif
