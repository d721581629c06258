/* The seeded dice: a ChaCha20 keystream, read as faces. docs/dice.md gives the exact bytes, which
 * no release may change. */
#ifndef WPI_DICE_STREAM_H
#define WPI_DICE_STREAM_H

#include "dice/faces.h"
#include "warprep.h"

enum {
    WPI_KEY_BYTES = 32,
    WPI_BLOCK_BYTES = 64,  /* ChaCha20's counter counts these */
    WPI_WINDOW_BYTES = 512 /* libsodium's fastest code makes eight blocks at once */
};

typedef struct {
    uint8_t key[WPI_KEY_BYTES];
    uint64_t number;
    uint64_t start; /* the position of window[0] */
    size_t at;      /* the next byte of the window, or WPI_WINDOW_BYTES if it must be filled */
    uint8_t window[WPI_WINDOW_BYTES];
} wpi_stream;

/* Has libsodium choose its fastest code. Call it once for each handle or simulation. */
wp_status wpi_start_sodium(wp_error *error);

/* Opens stream 0 of a seed. */
void wpi_stream_seed(wpi_stream *stream, const void *seed, size_t size);
void wpi_stream_seek(wpi_stream *stream, uint64_t number, uint64_t position);
uint64_t wpi_stream_position(const wpi_stream *stream);

int32_t wpi_stream_face(wpi_stream *stream, int32_t sides);
/* The same faces in bulk, for up to 255 sides. */
void wpi_stream_faces(wpi_stream *stream, int32_t sides, uint8_t *faces, size_t count);

/* A die costs so little that a jump over the rare case is a good part of it. */
#ifdef __GNUC__
#define WPI_USUALLY(condition) __builtin_expect(!!(condition), 1)
#else
#define WPI_USUALLY(condition) (condition)
#endif

/* A die from the next byte; false if the window is spent, or that byte is passed over. */
static inline bool wpi_waiting_face(wpi_stream *stream, wpi_byte_die die, int32_t *face) {
    if (!WPI_USUALLY(stream->at < WPI_WINDOW_BYTES))
        return false;
    uint32_t byte = stream->window[stream->at++];
    if (!WPI_USUALLY(byte <= die.highest))
        return false;
    *face = wpi_face_of(die, byte);
    return true;
}

#endif
