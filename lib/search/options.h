/* Which of the computer's players answers for a side in each stage, as a host chose them. */
#ifndef WPI_SEARCH_OPTIONS_H
#define WPI_SEARCH_OPTIONS_H

#include "players/players.h"

enum { WPI_USUAL_EFFORT = 100, WPI_MAX_EFFORT = 10000 };

/* All zeros is the quick player throughout. */
typedef struct {
    uint8_t players[WPI_STAGES]; /* wpi_player */
    int32_t effort;              /* of the strong one, or 0 for the usual */
    bool keyed;                  /* the host gave the key, so the battle's is not used */
    wpi_player_key key;
} wpi_player_options;

/* Reads an object's "player", "effort" and "key". Without a "key", the options keep theirs. */
wp_status wpi_read_player_fields(const wp_data *object, wpi_player_options *options,
                                 wp_error *error);
/* The same, for an object that may hold nothing else. NULL changes nothing. */
wp_status wpi_read_player_options(const wp_data *object, wpi_player_options *options,
                                  wp_error *error);

static inline wpi_player wpi_player_now(const wpi_player_options *options, const wpi_play *play) {
    return (wpi_player)options->players[play->state->stage];
}

/* A thinker about a side's open question. `key` serves unless the options have their own. */
static inline wpi_thinker wpi_thinker_in(const wpi_player_options *options, const wpi_play *play,
                                         int32_t side, const wpi_player_key *key) {
    return (wpi_thinker){.play = play,
                         .question = play->state->sides[side].question,
                         .side = side,
                         .key = options->keyed ? &options->key : key};
}

#endif
