/* Dice as players write them: "3d10", "2D+1", "9+2d6-1d4", "4d6kh3", "3d10>=6". Reading a text and
 * adding up its faces are apart, so that the faces can come from any dice. */
#ifndef WPI_DICE_NOTATION_H
#define WPI_DICE_NOTATION_H

#include <stdbool.h>

#include "warprep.h"

enum { WPI_MAX_DICE_TERMS = 16 };

/* Dice of one size. */
typedef struct {
    int32_t count, sides;
    int32_t sign;   /* 1 or -1 */
    int32_t keep;   /* how many of them count */
    int32_t target; /* 0 to add the faces; else each die that reaches it counts as 1 */
    bool keeps_lowest;
    bool at_most; /* the target is reached from below */
} wpi_dice_term;

typedef struct {
    wpi_dice_term terms[WPI_MAX_DICE_TERMS];
    int32_t term_count;
    int32_t dice;     /* in all the terms: 1 to WPI_MAX_NOTATION_DICE */
    int32_t modifier; /* the plain numbers, added up */
} wpi_notation;

wp_status wpi_notation_read(const char *text, wpi_notation *notation, wp_error *error);

/* Gives an object the fields of a roll, and returns its total. `faces` are the dice of each term in
 * turn. */
int64_t wpi_notation_put_roll(wp_data *object, const wpi_notation *notation, const int32_t *faces);

#endif
