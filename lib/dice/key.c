#include "dice/key.h"

#include <sodium.h>
#include <string.h>

#include "core/error.h"
#include "dice/source.h"

_Static_assert(sizeof(wpi_player_key) == crypto_shorthash_KEYBYTES, "it keys SipHash");

static void write_number(unsigned char *bytes, uint64_t number) {
    for (size_t i = 0; i < 8; i++)
        bytes[i] = (unsigned char)(number >> (8 * i));
}

uint64_t wpi_key_hash(const wpi_player_key *key, uint64_t first, uint64_t second) {
    unsigned char message[16];
    unsigned char hash[crypto_shorthash_BYTES];
    write_number(message, first);
    write_number(message + 8, second);
    crypto_shorthash(hash, message, sizeof message, key->bytes);
    uint64_t number = 0;
    for (size_t i = 0; i < sizeof hash; i++)
        number |= (uint64_t)hash[i] << (8 * i);
    return number;
}

/* Replaces a key with a hash of itself and two numbers. */
static void stir(wpi_player_key *key, uint64_t first, uint64_t second) {
    uint64_t low = wpi_key_hash(key, first, second);
    write_number(key->bytes + 8, wpi_key_hash(key, ~first, second));
    write_number(key->bytes, low);
}

wpi_player_key wpi_key_of_text(const char *text) {
    wpi_player_key key;
    crypto_generichash(key.bytes, sizeof key.bytes, (const unsigned char *)text, strlen(text), NULL,
                       0);
    return key;
}

wpi_player_key wpi_key_from(const wpi_player_key *key, uint64_t first, uint64_t second) {
    wpi_player_key made = *key;
    /* A player's chance hashes small numbers, which must not give away half of a key. */
    stir(&made, first ^ UINT64_C(1) << 62, second);
    return made;
}

bool wpi_dice_fix_key(const wp_dice *dice) {
    return dice->kind == WPI_DICE_SEEDED || dice->kind == WPI_DICE_FAIR;
}

wp_status wpi_key_of_dice(const wp_dice *dice, uint64_t salt, wpi_player_key *key,
                          wp_error *error) {
    *key = (wpi_player_key){{0}};
    if (dice->kind == WPI_DICE_SEEDED) {
        memcpy(key->bytes, dice->stream.key, sizeof key->bytes);
        stir(key, dice->stream.number, salt);
    } else if (dice->kind == WPI_DICE_FAIR) {
        memcpy(key->bytes, dice->fair.secret, sizeof key->bytes);
        stir(key, 0, salt);
    } else if (dice->kind == WPI_DICE_SCRIPTED) {
        enum { ENOUGH_FACES = 64 };
        const wpi_queued_die *script = dice->queue.items;
        for (size_t i = dice->next; i < dice->queue.count && i < dice->next + ENOUGH_FACES; i++)
            stir(key, (uint64_t)script[i].face, salt);
    } else {
        WPI_TRY(wpi_start_sodium(error));
        randombytes_buf(key->bytes, sizeof key->bytes);
    }
    return WP_OK;
}
