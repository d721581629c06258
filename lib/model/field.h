/* A battlefield as the host describes it. It is plain data, and its kinds are still only names. */
#ifndef WPI_MODEL_FIELD_H
#define WPI_MODEL_FIELD_H

#include "core/geometry.h"
#include "model/army.h"

/* An area's number is side * WPI_SIDE_AREAS + one of these. */
enum { WPI_LEFT, WPI_CENTRE, WPI_RIGHT, WPI_RESERVE, WPI_SIDE_AREAS, WPI_AREAS = 8 };
extern const char *const wpi_area_names[WPI_SIDE_AREAS];

/* The number of a side's area, from its name; "center" will do. */
wp_status wpi_find_area(int32_t side, const char *name, int32_t *area, wp_error *error);

/* The named ways to lay out the two zones. */
enum { WPI_LONG_EDGES, WPI_SHORT_EDGES, WPI_DIAGONAL, WPI_CORNERS, WPI_ZONE_LAYOUTS };
extern const char *const wpi_layout_names[WPI_ZONE_LAYOUTS];

struct wp_field {
    int32_t width, depth; /* ticks, or 0 for the rule set's */
    int32_t south;
    int32_t layout;
    struct {
        int32_t count; /* 0 if they follow `layout` */
        wpi_point corners[WPI_MAX_ZONE_CORNERS];
    } zones[2]; /* that of the side that is `south`, then the other */
    int32_t marker_count;
    wpi_point markers[WPI_MAX_MARKERS];
    struct {
        wpi_word kind;           /* fixed, or empty */
        int32_t retreat_blocked; /* 0, 1 or WPI_NOT_GIVEN */
    } areas[WPI_AREAS];
    int32_t allowed_count; /* 0 allows every kind; they are in the order of their names */
    struct {
        wpi_word kind;
        int32_t most;
    } allowed[WPI_MAX_KINDS + 1];
    int32_t piece_count;
    struct {
        wpi_word kind;
        wpi_box box; /* a width or depth of 0 is its kind's */
    } pieces[WPI_MAX_PIECES];
};

/* A size from a node, where 0 or no node leaves it to the rules. The key is the error's path. */
wp_status wpi_take_table_size(const wp_data *node, const char *key, int32_t *ticks,
                              wp_error *error);

/* The parts of a piece, in the order of wpi_piece_keys. */
enum { WPI_PIECE_KEYS = 6 };
extern const char *const wpi_piece_keys[WPI_PIECE_KEYS];
/* Adds a piece from those parts, of which the last three may be NULL. */
wp_status wpi_field_add_piece(wp_field *field, const wp_data *const parts[WPI_PIECE_KEYS],
                              wp_error *error);

/* A scenario's "field", both ways. The paths in errors are "pieces[2].kind", "areas[0].kind" and
 * "allowed.<kind>". */
void wpi_field_to_data(const wp_field *field, wp_data *object);
wp_status wpi_field_from_data(const wp_data *object, wp_field **field, wp_error *error);

#endif
