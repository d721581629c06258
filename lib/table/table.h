/* The table, and where everything on it stands. It is read from a battle's state or from a view, so
 * that both are judged and measured by the same code. */
#ifndef WPI_TABLE_TABLE_H
#define WPI_TABLE_TABLE_H

#include "table/layout.h"

/* No unit, area, thing or choice. */
enum { WPI_NONE = -1 };

/* What never changes about a unit. The units of both sides are numbered in one run from 0. */
typedef struct {
    char id[16]; /* "B3" */
    const char *name;
    const char *label; /* "Ironguard (B3)" */
    int32_t side;
    int32_t index; /* in its army */
    int32_t width, depth, strength;
    const wpi_unit *unit; /* NULL on a table that was read from a view */
} wpi_unit_info;

typedef struct {
    const wpi_unit_info *all;
    int32_t first[3]; /* of side 0, of side 1, and past the last */
} wpi_unit_list;

/* The 3 of "B3" or "T3"; or 0 if that is not how the id is written. */
int32_t wpi_id_number(const char *id);
/* The unit with this id, or WPI_NONE. */
int32_t wpi_unit_with_id(const wpi_unit_list *units, const char *id);
/* The unit with this id, or else the only one with this name. */
wp_status wpi_find_unit(const wpi_unit_list *units, const char *name, int32_t *unit,
                        wp_error *error);

/* A "thing" is a unit's number, or one of these plus the number of a piece or a marker. */
enum {
    WPI_FIRST_PIECE = 2 * WPI_MAX_UNITS,
    WPI_FIRST_MARKER = WPI_FIRST_PIECE + WPI_MAX_PIECES,
    WPI_THINGS = WPI_FIRST_MARKER + WPI_MAX_MARKERS
};

typedef struct {
    wpi_box box; /* where it is or last was; its size is always the unit's */
    wpi_rect bounds;
    bool present; /* so it is in the way, and can be measured */
} wpi_position;

/* Its pointers are into one flat block, which only the calls below may change. */
struct wp_table {
    const wpi_kind *kinds;
    wpi_unit_list units;
    wpi_layout *layout;
    wpi_position *positions; /* by unit */
    struct wpi_grid *grid;   /* which finds what is near */
};

/* The bytes of the block, a multiple of 8. */
size_t wpi_table_size(int32_t unit_count);
/* The table whose block this is. A block can be copied byte for byte. */
wp_table wpi_table_in(void *block, const wpi_kind *kinds, wpi_unit_list units);
/* Lays out a field, with no unit on the table, in place of all that the block held. */
wp_status wpi_table_set_field(wp_table *table, const wp_field *field, const wp_rules *rules,
                              wp_error *error);

/* The same, with a table of this size that is bare. */
void wpi_table_clear(wp_table *table, int32_t width, int32_t depth);

void wpi_table_put_unit(wp_table *table, int32_t u, int32_t x, int32_t y, int32_t facing);
/* Takes it out of everyone's way. Its box keeps this x, y and facing. */
void wpi_table_lift_unit(wp_table *table, int32_t u, int32_t x, int32_t y, int32_t facing);

/* Gives a side, or WP_NOBODY, a new piece of a kind's size in hand. There must be room for one. */
int32_t wpi_table_new_piece(wp_table *table, int32_t kind, int32_t owner);
/* Lays or moves a piece. With a NULL box it is on the table, but has no position. */
void wpi_table_put_piece(wp_table *table, int32_t piece, const wpi_box *box);
void wpi_table_remove_piece(wp_table *table, int32_t piece);

/* Returns the new marker's number. There must be room for one. */
int32_t wpi_table_add_marker(wp_table *table, wpi_point at);
void wpi_table_remove_marker(wp_table *table, int32_t marker);

/* "A3", "T2" or "M1". */
wpi_phrase wpi_thing_id(const wp_table *table, int32_t thing);
/* The thing with an id, or WPI_NONE. A piece or a marker need not exist yet. */
int32_t wpi_thing_with_id(const wp_table *table, const char *id);
/* A unit's name, a piece's kind or "marker". */
const char *wpi_thing_name(const wp_table *table, int32_t thing);
/* A marker's has no size. */
wpi_box wpi_thing_box(const wp_table *table, int32_t thing);

/* The kind of a thing that is a piece. */
static inline const wpi_kind *wpi_thing_kind(const wp_table *table, int32_t thing) {
    return &table->kinds[table->layout->pieces[thing - WPI_FIRST_PIECE].kind];
}

/* The box of a unit or a piece, in place. */
static inline const wpi_box *wpi_footprint_of(const wp_table *table, int32_t thing) {
    return thing < WPI_FIRST_PIECE ? &table->positions[thing].box
                                   : &table->layout->pieces[thing - WPI_FIRST_PIECE].box;
}

/* A walk over the things whose bounds touch a rectangle: pieces in the order placed, and then units
 * by number. Its cost follows how many are near, and it allocates nothing. */
typedef enum { WPI_NEAR_PIECES = 1, WPI_NEAR_UNITS = 2 } wpi_near_kinds;
typedef struct {
    const wp_table *table;
    wpi_rect rect;
    wpi_rect cells;
    unsigned kinds;
    int32_t word;  /* of the grid's sets */
    uint64_t left; /* the bits of that word that are yet to be tried */
} wpi_nearby;

wpi_nearby wpi_things_near(const wp_table *table, wpi_rect rect, unsigned kinds);
/* WPI_NONE after the last. */
int32_t wpi_next_nearby(wpi_nearby *nearby);

#endif
