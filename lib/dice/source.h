/* The inside of a wp_dice, for this folder alone. */
#ifndef WPI_DICE_SOURCE_H
#define WPI_DICE_SOURCE_H

#include "dice/dice.h"
#include "dice/stream.h"

/* A face of a script, or one that a host's callback gave. */
typedef struct {
    int32_t face;
    int32_t sides; /* 0 in a script */
} wpi_queued_die;

struct wp_dice {
    wpi_references references;
    wpi_dice_kind kind;

    /* Seeded and fair dice. */
    uint8_t *seed; /* or NULL, for fair dice, whose seed is below */
    size_t seed_size;
    wpi_stream stream;

    /* Scripted and host dice. Faces stay in the queue until a commit, so that they can come again.
     */
    wpi_array queue; /* of wpi_queued_die */
    size_t next;
    uint64_t dropped; /* faces that were shown and have left the queue */
    wp_dice_callback roll;
    wp_release_callback release; /* or NULL */
    void *context;

    struct {
        bool taken, seeded;
        uint8_t secret[WPI_SECRET_BYTES];
        uint8_t commitment[WPI_HASH_BYTES];
        uint8_t seed[WPI_HASH_BYTES];
    } fair;
};

/* Dice with one reference, and otherwise zeros. */
wp_status wpi_dice_new(wpi_dice_kind kind, wp_dice **dice, wp_error *error);

#endif
