/* What the rest of the library needs of a source of dice. */
#ifndef WPI_DICE_DICE_H
#define WPI_DICE_DICE_H

#include <stdbool.h>

#include "core/memory.h"
#include "warprep.h"

typedef enum {
    WPI_DICE_SEEDED, /* the system's dice too */
    WPI_DICE_SCRIPTED,
    WPI_DICE_HOST,
    WPI_DICE_PHYSICAL,
    WPI_DICE_FAIR,
    WPI_DICE_KINDS
} wpi_dice_kind;

/* Of fair dice. */
enum { WPI_HASH_BYTES = 32, WPI_SECRET_BYTES = 32 };

/* "seeded", "scripted", "host", "physical", "fair". */
extern const char *const wpi_dice_kind_names[WPI_DICE_KINDS];

wpi_dice_kind wpi_dice_kind_of(const wp_dice *dice);
/* Another reference, for wp_dice_free(). */
wp_dice *wpi_dice_retain(wp_dice *dice);

/* That a call outside a battle may roll these: they are not NULL, physical or fair. */
wp_status wpi_need_loose_dice(const wp_dice *dice, wp_error *error);

/* A call that rolls is all or nothing. It notes the position, draws, and then either commits or
 * rewinds; after a rewind the same faces come again, even from a host's callback. */

/* Bytes of keystream used, or faces shown. */
uint64_t wpi_dice_position(const wp_dice *dice);
/* One die. Physical dice, and fair ones that have no seed yet, fail with WP_ERROR_STATE. */
wp_status wpi_dice_draw(wp_dice *dice, int32_t sides, int32_t *face, wp_error *error);
/* Back to a position since the last commit. Seeded and fair dice can go to any position. */
void wpi_dice_rewind(wp_dice *dice, uint64_t position);
void wpi_dice_commit(wp_dice *dice);
/* Commits if the status is WP_OK and else rewinds, and passes the status on. */
wp_status wpi_dice_settle(wp_dice *dice, uint64_t position, wp_status status);

/* Whether both are seeded, by the same seed, and on the same stream. */
bool wpi_same_stream(const wp_dice *a, const wp_dice *b);
/* Reads an optional position in a stream. */
wp_status wpi_expect_position(const wp_data *object, const char *key, uint64_t *position,
                              wp_error *error);

/* Moves seeded dice to the start of a stream, cheaply: a simulation does so for each trial. */
void wpi_dice_set_stream(wp_dice *dice, uint64_t stream);
/* That a host's seed can be read. An empty one may be NULL. */
wp_status wpi_check_seed(const void *seed, size_t size, wp_error *error);

/* So few that a count of their turns is still exact in a double. */
#define WPI_MAX_TRIALS UINT64_C(1000000000000)
/* That trials `first` to `first + trials - 1` are all streams, and can be counted exactly. */
wp_status wpi_check_trials(uint64_t first, uint64_t trials, wp_error *error);

/* A face from the system's randomness, which touches no stream. */
wp_status wpi_system_face(int32_t sides, int32_t *face, wp_error *error);

#endif
