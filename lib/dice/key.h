/* The key of a computer player's chance, which uses no die. */
#ifndef WPI_DICE_KEY_H
#define WPI_DICE_KEY_H

#include "dice/dice.h"

typedef struct {
    unsigned char bytes[16];
} wpi_player_key;

/* Whether the dice alone fix their key, so that a record need not keep it. */
bool wpi_dice_fix_key(const wp_dice *dice);
/* A one-way hash of `salt` and of the seed and stream, the fair secret or the script. For other
 * dice it comes from the system. */
wp_status wpi_key_of_dice(const wp_dice *dice, uint64_t salt, wpi_player_key *key, wp_error *error);
/* A one-way hash of a host's text. */
wpi_player_key wpi_key_of_text(const char *text);
/* Another key, which tells nothing of this one. */
wpi_player_key wpi_key_from(const wpi_player_key *key, uint64_t first, uint64_t second);
/* A one-way hash of a key and two numbers. */
uint64_t wpi_key_hash(const wpi_player_key *key, uint64_t first, uint64_t second);

#endif
