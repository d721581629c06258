/* The parts of a line in a short list: numbers, and the stretches of text between them and between
 * separators. No two players lay them out alike. */
#ifndef WPI_FORMATS_LISTS_SHORT_PART_H
#define WPI_FORMATS_LISTS_SHORT_PART_H

#include "formats/lists/span.h"

enum { WPI_SMALLEST_GAME = 250, WPI_MOST_MODELS = 60 }; /* points; in a unit */

typedef enum {
    WPI_PART_TEXT,
    WPI_PART_NUMBER,
    WPI_PART_TIMES,  /* "2x", "x2" */
    WPI_PART_POINTS, /* "115pts" */
    WPI_PART_MODELS  /* "20 models" */
} wpi_part_kind;

/* Start with only `rest`. */
typedef struct {
    wpi_span rest;
    bool in_options; /* so "and" parts them too */
    int32_t depth;   /* in brackets */
    char bracket;    /* the last that was opened */
    /* The part that was taken last. */
    wpi_part_kind kind;
    wpi_span text;
    int32_t value;
    bool half;      /* and a half */
    char separator; /* the last before it, or NUL for only spaces */
} wpi_parts;

/* The length of the dots, arrows, shapes and emoji at the front. */
size_t wpi_symbols_length(wpi_span text);

/* False at the end of the line. */
bool wpi_next_part(wpi_parts *parts);

/* Takes a stat that has its own title off the front: "Sp 5", "De: 4+", "Ne13/15", "WS3". */
bool wpi_take_titled_stat(wpi_span *text, wpi_span *title, wpi_span *value);

#endif
