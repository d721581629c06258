/* The table's part of views and prompts, both ways. What is read may have come over the wire, so
 * none of it is trusted. */
#ifndef WPI_TABLE_TABLE_DATA_H
#define WPI_TABLE_TABLE_DATA_H

#include "table/placing.h"

/* "west", "south", "east" and "north". */
void wpi_put_rect(wp_data *object, const wpi_rect *rect);
/* Its bounds as those four, and its "outline". */
void wpi_put_zone(wp_data *object, const wpi_zone *zone);
wpi_zone wpi_zone_from_data(const wp_data *object);
/* "x", "y" and "facing". */
void wpi_put_position(wp_data *object, const wpi_box *box);
/* From those, "width" and "depth". */
wpi_box wpi_box_from_data(const wp_data *object);
/* "area" and "area_side"; null for WPI_NONE. */
void wpi_put_area(wp_data *object, int32_t area);

/* Its id, or null for WPI_NONE. */
void wpi_put_thing(wp_data *object, const char *key, const wp_table *table, int32_t thing);
/* "kind" and "class", which is null for WPI_OPEN. */
void wpi_put_kind(wp_data *object, const wp_table *table, int32_t kind);

/* The fields of a `place` prompt, but for its items. */
void wpi_put_placing(wp_data *prompt, const wpi_placing *terms);
wpi_placing wpi_placing_from_data(const wp_data *prompt);

/* "obstacle", "measure" and "limit", each null if there is none. */
void wpi_put_refusal(wp_data *object, const wp_table *table, const wpi_refusal *refusal);

/* A view's "table", "edges", "areas", "pieces" and "markers". */
void wpi_put_layout(wp_data *view, const wp_table *table, const wp_rules *rules);

#endif
