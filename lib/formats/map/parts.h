/* The parts of a map, which map.c draws from the back to the front. */
#ifndef WPI_FORMATS_MAP_PARTS_H
#define WPI_FORMATS_MAP_PARTS_H

#include "formats/map/sheet.h"

/* frame.c */
void wpi_draw_title(wpi_sheet *sheet);
void wpi_draw_ground(wpi_sheet *sheet);
void wpi_draw_edges(wpi_sheet *sheet);
/* The inches between two numbers on a ruler. */
int wpi_ruler_step(const wpi_sheet *sheet);

/* zones.c */
extern const char wpi_zone_paint[];
/* Whether a side has a zone that is not a band along its own edge, and so needs its name. */
bool wpi_zone_is_apart(const wpi_sheet *sheet, int side);
void wpi_draw_zones(wpi_sheet *sheet);
void wpi_label_zones(wpi_sheet *sheet);

/* signs.c */
void wpi_draw_marker(wpi_sheet *sheet, wpi_point at, const char *id);
/* The ring round a marker that a side holds. */
void wpi_draw_holder(wpi_sheet *sheet, wpi_point at, int side);
void wpi_draw_markers(wpi_sheet *sheet);
/* Whether a marker hides what is written on a base. */
bool wpi_is_under_marker(const wpi_sheet *sheet, const wpi_box *base);
void wpi_draw_swords(wpi_sheet *sheet, wpi_point at);
/* The lines go under the units, and the swords over them. */
void wpi_draw_melee_lines(wpi_sheet *sheet);
void wpi_draw_melees(wpi_sheet *sheet);

/* rounds.c */
void wpi_draw_arrow(wpi_sheet *sheet, wpi_arrow kind, int side, wpi_point from, wpi_point to);
void wpi_draw_loss(wpi_sheet *sheet, wpi_point at, int companies);
/* The arrows go under the units, and the losses over them. */
void wpi_draw_arrows(wpi_sheet *sheet);
void wpi_draw_losses(wpi_sheet *sheet);
/* Whether a unit was destroyed before the round that is drawn, and so is only in the key. */
bool wpi_fell_earlier(const wpi_sheet *sheet, const wp_data *unit);

/* areas.c */
extern const char wpi_area_paint[], wpi_blocked_paint[];
void wpi_draw_areas(wpi_sheet *sheet);
/* Each area's name, and the units that are in it without a position. */
void wpi_label_areas(wpi_sheet *sheet);

/* terrain.c */
/* The index in sheet->kinds of a piece's or an area's kind, which it adds if there is room. */
int wpi_note_kind(wpi_sheet *sheet, const wp_data *item);
wpi_caption wpi_kind_fill(const wpi_sheet *sheet, int kind);
void wpi_draw_terrain(wpi_sheet *sheet, wpi_frame frame, int kind);
void wpi_draw_pieces(wpi_sheet *sheet);
void wpi_label_pieces(wpi_sheet *sheet);
void wpi_define_patterns(const wpi_sheet *sheet, wpi_buffer *out);

/* units.c */
typedef struct {
    const char *fill, *line, *text, *front;
} wpi_livery;
extern const wpi_livery wpi_liveries[2];
/* A placeholder's rank in its queue, from 1; 0 for any other unit. */
int wpi_queue_row(const wp_data *unit);
void wpi_draw_base(wpi_sheet *sheet, const wpi_box *box, int side, bool placeholder);
/* A text on a small plate in a side's livery. */
void wpi_draw_badge(wpi_sheet *sheet, wpi_frame frame, int side, int size, const char *text);
/* Fades and crosses out a destroyed unit's base or badge. */
void wpi_cross_out(wpi_sheet *sheet, const wpi_box *box);
void wpi_draw_units(wpi_sheet *sheet);
void wpi_label_units(wpi_sheet *sheet);

/* labels.c: which parts of the plan are free for a label. Free sheet->taken afterwards. */
bool wpi_labels_begin(wpi_sheet *sheet);
void wpi_take(wpi_sheet *sheet, wpi_frame frame);
void wpi_take_box(wpi_sheet *sheet, const wpi_box *box);
bool wpi_is_free(const wpi_sheet *sheet, wpi_frame frame);
typedef enum {
    WPI_ON_TOP,   /* on the box if that is free, or else as the next */
    WPI_BESIDE,   /* near it, with a line to it that crosses no label or base */
    WPI_ANYWHERE, /* the line may cross them */
} wpi_label_place;
/* Writes a text for a box. Where there is no room it writes nothing and returns false. */
bool wpi_map_label(wpi_sheet *sheet, const wpi_box *box, wpi_label_place place, wpi_font font,
                   const char *text);

/* legend.c and key.c: each draws from sheet->bottom, and moves it down. */
void wpi_draw_legend(wpi_sheet *sheet);
void wpi_draw_key(wpi_sheet *sheet);

#endif
