#include "dice/stream.h"

#include <sodium.h>
#include <string.h>

#include "core/error.h"

wp_status wpi_start_sodium(wp_error *error) {
    if (sodium_init() < 0)
        return WPI_FAIL(error, WP_ERROR_DICE, "dice.system", "libsodium could not start");
    return WP_OK;
}

void wpi_stream_seed(wpi_stream *stream, const void *seed, size_t size) {
    crypto_generichash(stream->key, sizeof stream->key, seed, size, NULL, 0);
    wpi_stream_seek(stream, 0, 0);
}

/* It leaves a spent window that ends at the position, so that seeking alone costs nothing. */
void wpi_stream_seek(wpi_stream *stream, uint64_t number, uint64_t position) {
    stream->number = number;
    stream->start = position - WPI_WINDOW_BYTES;
    stream->at = WPI_WINDOW_BYTES;
}

uint64_t wpi_stream_position(const wpi_stream *stream) {
    return stream->start + stream->at;
}

static void fill_window(wpi_stream *stream) {
    uint8_t nonce[crypto_stream_chacha20_NONCEBYTES];
    for (size_t i = 0; i < sizeof nonce; i++)
        nonce[i] = (uint8_t)(stream->number >> (8 * i));
    memset(stream->window, 0, WPI_WINDOW_BYTES);
    crypto_stream_chacha20_xor_ic(stream->window, stream->window, WPI_WINDOW_BYTES, nonce,
                                  stream->start / WPI_BLOCK_BYTES, stream->key);
}

/* How many bytes wait in the window, which it fills if there were none. */
static size_t ready(wpi_stream *stream) {
    if (stream->at == WPI_WINDOW_BYTES) {
        uint64_t position = wpi_stream_position(stream);
        stream->at = (size_t)(position % WPI_BLOCK_BYTES);
        stream->start = position - stream->at;
        fill_window(stream);
    }
    return WPI_WINDOW_BYTES - stream->at;
}

static uint32_t next_byte(wpi_stream *stream) {
    ready(stream);
    return stream->window[stream->at++];
}

static int32_t two_byte_face(wpi_stream *stream, uint32_t sides) {
    uint32_t value = 0;
    do {
        value = next_byte(stream);
        value |= next_byte(stream) << 8;
    } while (value >= 65536 - 65536 % sides);
    return (int32_t)(value % sides) + 1;
}

int32_t wpi_stream_face(wpi_stream *stream, int32_t sides) {
    if (sides > 256)
        return two_byte_face(stream, (uint32_t)sides);
    wpi_byte_die die = wpi_byte_die_for(sides);
    uint32_t byte = 0;
    do
        byte = next_byte(stream);
    while (byte > die.highest);
    return wpi_face_of(die, byte);
}

void wpi_stream_faces(wpi_stream *stream, int32_t sides, uint8_t *faces, size_t count) {
    wpi_faces_path path = wpi_fastest_path();
    wpi_byte_die die = wpi_byte_die_for(sides);
    while (count > 0) {
        /* A byte gives one face at most, so this never reads past the last die. */
        size_t size = ready(stream);
        if (size > count)
            size = count;
        size_t made = wpi_read_faces(path, die, stream->window + stream->at, size, faces);
        stream->at += size;
        faces += made;
        count -= made;
    }
}
