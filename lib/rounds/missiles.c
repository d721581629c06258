#include "rounds/missiles.h"

#include "melee/melee.h"

bool wpi_has_missiles(const wpi_play *play, int32_t u) {
    return wpi_profile_of(play, u).missile > 0;
}

int32_t wpi_range_of(const wpi_play *play, int32_t u) {
    const wpi_unit *unit = wpi_unit_of(play, u);
    const struct wpi_rounds_rules *rules = &play->rules->rounds;
    return wpi_given_or(unit->range,
                        unit->type == WPI_WAR_ENGINE ? rules->engine_range : rules->range);
}

bool wpi_is_reloading(const wpi_play *play, int32_t u) {
    const wpi_rounds_state *rounds = wpi_rounds_of(play);
    int32_t first = play->state->first_turn;
    int32_t round = rounds->round - (rounds->side == first && wpi_side_of(play, u) != first);
    return play->rules->rounds.reloading && round > 0 &&
           wpi_rounds_unit_of(play, u)->logs[round & 1].shot_at != WPI_NONE;
}

int32_t wpi_shooting_companies(const wpi_play *play, int32_t u) {
    return (wpi_front_rank_of(play, u) * play->rules->rounds.shooting_share + 99) / 100;
}
