/* The sheet that a map is drawn on, and the view as its parts read it. The view may have come from
 * anywhere, so each reader here gives something drawable whatever it finds. */
#ifndef WPI_FORMATS_MAP_SHEET_H
#define WPI_FORMATS_MAP_SHEET_H

#include "core/data.h"
#include "core/geometry.h"
#include "formats/map/svg.h"

/* In dots. With 25 units a side the sheet has about the shape of A4. */
enum {
    WPI_SHEET_WIDTH = 11200,
    WPI_SHEET_MARGIN = 300,
    WPI_RULER = 260,     /* the strip beside each edge of the table */
    WPI_QUEUE_ROW = 290, /* one rank of placeholders, beyond the ruler */
    WPI_QUEUE_ROWS = 12, /* those farther back are only in the key */
    WPI_TERRAIN_STYLES = 16
};

typedef enum {
    WPI_MOVE_ARROW,
    WPI_CHARGE_ARROW,
    WPI_FLIGHT_ARROW,
    WPI_SHOT_ARROW,
    WPI_ARROWS
} wpi_arrow;

typedef struct {
    const wp_data *view;
    const wp_data *pieces, *units, *areas, *markers, *melees; /* lists, or NULL */
    const wp_data *moves, *shots, *losses;                    /* those of one round */
    int round;                                                /* which that is, or 0 */
    wpi_buffer *out;

    int32_t width, depth; /* the table's, in ticks */
    int scale;            /* dots to an inch */
    int south;            /* the side that holds that edge */
    int queue_rows[2];    /* by side */
    wpi_frame table;
    wpi_frame plan; /* the table with its rulers, queues and the names of its edges */
    int bottom;     /* of all that is drawn so far */

    uint8_t *taken; /* see labels.c */

    /* What the plan shows, for the legend. */
    struct {
        const char *kind, *class_name;
        int style;
    } kinds[WPI_MAX_KINDS];
    int kind_count;
    bool shows_zones, shows_areas, shows_blocked, shows_destroyed, shows_markers, shows_melees;
    bool shows_arrows[WPI_ARROWS], shows_losses, shows_holders;
} wpi_sheet;

/* A child's text, or "". */
const char *wpi_map_text(const wp_data *node, const char *path);
bool wpi_map_is(const wp_data *node, const char *path, const char *word);
bool wpi_map_has(const wp_data *node, const char *key);
/* A key such as "war_engine" as words. */
wpi_caption wpi_spaced(const char *key);
wpi_caption wpi_map_words(const wp_data *node, const char *key);
int wpi_map_side(const wp_data *node, const char *key);
/* "A3 Spears", or with `name_key` "kind", "T2 wood". */
wpi_caption wpi_map_name(const wp_data *item, const char *name_key);
/* "A: Dwarfs". */
wpi_caption wpi_map_army(const wpi_sheet *sheet, int side);
bool wpi_map_has_position(const wp_data *item);
bool wpi_map_is_destroyed(const wp_data *unit);

int wpi_sheet_length(const wpi_sheet *sheet, int32_t ticks);
/* A point of the table, in dots. One that is off the table goes to its edge. */
wpi_point wpi_sheet_point(const wpi_sheet *sheet, wpi_point point);
/* A zone or an area, cut to the table. */
wpi_frame wpi_sheet_region(const wpi_sheet *sheet, const wp_data *region);
/* A piece or a unit, in dots. */
wpi_box wpi_sheet_box(const wpi_sheet *sheet, const wp_data *item);
/* Opens a group whose origin is the box's centre, with its front towards -y. */
void wpi_sheet_turn(const wpi_sheet *sheet, const wpi_box *box);
/* Where a line from a base's centre towards a point leaves the base. */
wpi_point wpi_edge_towards(wpi_box base, wpi_point point);
/* The box within wpi_sheet_turn()'s group. */
wpi_frame wpi_box_frame(const wpi_box *box);

#endif
