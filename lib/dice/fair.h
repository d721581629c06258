/* Commitments, and the seed of provably fair dice. docs/fair-dice.md gives the exact bytes. */
#ifndef WPI_DICE_FAIR_H
#define WPI_DICE_FAIR_H

#include "dice/dice.h"

/* A BLAKE2b-256 hash, or a secret, in lower-case hex. */
typedef struct {
    char text[2 * WPI_HASH_BYTES + 1];
} wpi_hash;

wpi_hash wpi_hash_of(const void *bytes, size_t size);
/* Appends the bytes that a text spells in hex of either case. */
wp_status wpi_parse_hex(const char *hex, const char *what, wpi_array *bytes, wp_error *error);

/* Whether a battle has taken these dice. A secret serves one battle, since its record reveals it.
 */
bool wpi_fair_taken(const wp_dice *dice);
/* Takes the dice for the battle whose setup has this canonical JSON, and fixes the commitment. */
void wpi_fair_take(wp_dice *dice, const void *setup, size_t size);
wpi_hash wpi_fair_commitment(const wp_dice *dice);
wpi_hash wpi_fair_secret(const wp_dice *dice);
/* Seeds the dice, at position 0, and returns the seed. It allocates nothing, and can be repeated.
 */
wpi_hash wpi_fair_seed(wp_dice *dice, const char *const phrases[2]);

#endif
