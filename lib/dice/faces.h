/* Turning bytes of keystream into faces, one at a time or many at once. */
#ifndef WPI_DICE_FACES_H
#define WPI_DICE_FACES_H

#include "core/memory.h"

/* A die of 2 to 256 sides, ready to be read from bytes with no division. */
typedef struct {
    uint32_t reciprocal; /* byte * reciprocal >> 16 is byte / sides */
    uint16_t sides;
    uint16_t highest; /* of the bytes that are kept: the last few would favour low faces */
} wpi_byte_die;

extern const wpi_byte_die wpi_byte_dice[256];

static inline wpi_byte_die wpi_byte_die_for(int32_t sides) {
    return wpi_byte_dice[(size_t)sides - 1];
}

/* What a byte shows, if it is kept. The fraction that dividing leaves is the remainder, scaled. */
static inline int32_t wpi_face_of(wpi_byte_die die, uint32_t byte) {
    return (int32_t)((byte * die.reciprocal & 0xffff) * die.sides >> 16) + 1;
}

/* A processor that can run one of these can run those before it. All give the same faces. */
typedef enum { WPI_PORTABLE, WPI_AVX2, WPI_AVX512 } wpi_faces_path;

wpi_faces_path wpi_fastest_path(void);

/* Writes the faces that the bytes show, for up to 255 sides, and returns how many. `faces` has room
 * for `size`, all of which may be written. */
size_t wpi_read_faces(wpi_faces_path path, wpi_byte_die die, const uint8_t *bytes, size_t size,
                      uint8_t *faces);

#endif
