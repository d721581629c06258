/* The host's own rolls: one die, or many. */
#include "core/error.h"
#include "dice/source.h"

enum { MOST_BYTE_SIDES = 255 };

static wp_status check_roll(const wp_dice *dice, int32_t sides, int32_t most_sides,
                            const void *faces, size_t count, wp_error *error) {
    WPI_TRY(wpi_need_loose_dice(dice, error));
    if (count > 0)
        WPI_NEED(faces);
    if (count > (size_t)PTRDIFF_MAX / sizeof(int32_t))
        return WPI_FAIL(error, WP_ERROR_ARGUMENT, "argument.range", "no array holds %llu dice",
                        (unsigned long long)count);
    return wpi_check_argument(sides, 2, most_sides, "sides", error);
}

/* Draws the dice and puts them back: the caller's array is written only if all are there. */
static wp_status rehearse(wp_dice *dice, int32_t sides, size_t count, wp_error *error) {
    if (dice->kind == WPI_DICE_SEEDED)
        return WP_OK;
    uint64_t position = wpi_dice_position(dice);
    wp_status status = WP_OK;
    int32_t face = 0;
    for (size_t i = 0; i < count && status == WP_OK; i++)
        status = wpi_dice_draw(dice, sides, &face, error);
    wpi_dice_rewind(dice, position);
    return status;
}

/* The next of the dice that rehearse() has found. */
static int32_t rehearsed(wp_dice *dice, int32_t sides) {
    int32_t face = 0;
    (void)wpi_dice_draw(dice, sides, &face, NULL);
    wpi_dice_commit(dice);
    return face;
}

static void widen(wpi_stream *stream, int32_t sides, int32_t *faces, size_t count) {
    uint8_t bytes[WPI_WINDOW_BYTES];
    for (size_t done = 0; done < count; done += sizeof bytes) {
        size_t size = count - done < sizeof bytes ? count - done : sizeof bytes;
        wpi_stream_faces(stream, sides, bytes, size);
        for (size_t i = 0; i < size; i++)
            faces[done + i] = bytes[i];
    }
}

wp_status wp_dice_roll_many(wp_dice *dice, int32_t sides, int32_t *faces, size_t count,
                            wp_error *error) {
    enum { WORTH_BULK = 16 };
    WPI_TRY(check_roll(dice, sides, WPI_MAX_SIDES, faces, count, error));
    WPI_TRY(rehearse(dice, sides, count, error));
    if (dice->kind == WPI_DICE_SEEDED && sides <= MOST_BYTE_SIDES && count >= WORTH_BULK) {
        widen(&dice->stream, sides, faces, count);
        return WP_OK;
    }
    for (size_t i = 0; i < count; i++)
        faces[i] = rehearsed(dice, sides);
    return WP_OK;
}

wp_status wp_dice_roll_bytes(wp_dice *dice, int32_t sides, uint8_t *faces, size_t count,
                             wp_error *error) {
    WPI_TRY(check_roll(dice, sides, MOST_BYTE_SIDES, faces, count, error));
    WPI_TRY(rehearse(dice, sides, count, error));
    if (dice->kind == WPI_DICE_SEEDED) {
        wpi_stream_faces(&dice->stream, sides, faces, count);
        return WP_OK;
    }
    for (size_t i = 0; i < count; i++)
        faces[i] = (uint8_t)rehearsed(dice, sides);
    return WP_OK;
}

wp_status wp_dice_roll(wp_dice *dice, int32_t sides, int32_t *face, wp_error *error) {
    /* The usual case calls nothing, so that it need not even save a register. */
    if (WPI_USUALLY(dice && face && dice->kind == WPI_DICE_SEEDED && sides >= 2 && sides <= 256)) {
        if (WPI_USUALLY(wpi_waiting_face(&dice->stream, wpi_byte_die_for(sides), face)))
            return WP_OK;
        return wpi_dice_draw(dice, sides, face, error);
    }
    WPI_NEED(face);
    return wp_dice_roll_many(dice, sides, face, 1, error);
}
