/* The options that choose the dice. */
#ifndef CLI_DICE_H
#define CLI_DICE_H

#include <warprep.h>

#include "options.h"

extern const Option seed_options[], script_options[], real_dice_options[];

typedef struct {
    const void *bytes;
    size_t size;
    uint64_t stream;
    const char *drawn; /* in hex, if it came from the system; else NULL */
} Seed;

/* The seed that was given, or else a new one. */
Seed choose_seed(const Arguments *arguments);
/* The caller frees them. */
wp_dice *seeded_dice(const Seed *seed);
/* Tells people how to roll the same dice again, if they did not give the seed. */
void say_seed(const Seed *seed);
/* Prints a result as JSON, and tells programs the same by its "seed_hex". */
void print_with_seed(const wp_data *result, const Seed *seed);

typedef struct {
    wp_dice *dice; /* freed later */
    Seed seed;     /* zeros for dice that have none */
} Dice;

Dice choose_dice(const Arguments *arguments);
/* New dice that show what those did from their start. */
Dice same_dice(const Arguments *arguments, const Dice *dice);
/* Warns if --dice gave more than were rolled, which is usually a slip. */
void warn_of_spare_dice(const Dice *dice);

typedef struct {
    int32_t *faces;
    size_t count;
} Faces;

#define FACE_SEPARATORS ", \t\n"

/* 10 for a d10's "0", 100 for a d100's "00", and else 0. */
int32_t top_face(const char *word);
/* The library's message about a die of --dice, with a 0 or a 00 as it was typed. */
const char *with_typed_faces(const char *message);
/* Reads "4,3,6" or "4 3 6". It returns what is wrong with the text, or NULL. */
const char *parse_faces(const char *text, Faces *faces);

#endif
