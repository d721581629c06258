#include "players/matchup.h"

#include "players/rounds/odds.h"

static bool has_values(const wpi_play *play, int32_t u) {
    const wpi_battalion *own = &wpi_unit_of(play, u)->melee;
    return play->state->units[u].companies > 0 && own->hand > 0 && own->defence > 0 &&
           own->command > 0;
}

/* A company fells at most one other in a turn. */
static int64_t weight_of(const wpi_might *own, const wpi_might *enemy) {
    enum { WHOLE_COMPANY = 1000 };
    return (int64_t)wpi_min(own->hand * enemy->softness, WHOLE_COMPANY) * own->companies;
}

int32_t wpi_fighting_odds(const wpi_play *play, int32_t u, int32_t enemy) {
    if (!has_values(play, u) || !has_values(play, enemy))
        return 50;
    wpi_might own = wpi_might_of(play, u);
    wpi_might theirs = wpi_might_of(play, enemy);
    int64_t weight = weight_of(&own, &theirs);
    return (int32_t)(100 * weight / (weight + weight_of(&theirs, &own)));
}
