#include "players/advice.h"

int32_t wpi_chance(wpi_thinker *thinker, int32_t count) {
    uint64_t place = (uint64_t)thinker->play->state->sides[thinker->side].answers;
    uint64_t hash =
        wpi_key_hash(thinker->key, place * 2 + (uint64_t)thinker->side, thinker->draws++);
    return (int32_t)((hash >> 32) * (uint64_t)count >> 32);
}
