#include "contest/contest.h"

#include "contest/words.h"

wpi_pool wpi_contest_pool(const wp_rules *rules, int32_t score) {
    int32_t per_die = rules->command.points_per_die;
    if (score < per_die)
        return (wpi_pool){1, score - per_die};
    return (wpi_pool){score / per_die, score % per_die};
}

int32_t wpi_contest_total(wpi_pool pool, const int32_t *faces) {
    int32_t total = pool.modifier;
    for (int32_t i = 0; i < pool.count; i++)
        total += faces[i];
    return total;
}

int32_t wpi_contest_moves(const wp_rules *rules, int32_t margin) {
    return margin / rules->secret.margin_per_move;
}

int32_t wpi_contest_score(wpi_play *play, int32_t side, const wpi_bonus *bonuses, size_t count) {
    const wp_army *army = wpi_army_of(play, side);
    int32_t score =
        wpi_given_or(army->commander.tactics, 0) + wpi_given_or(army->commander.talent, 0) +
        wpi_given_or(army->commander.specialism, 0) + wpi_given_or(army->commander.iq, 0);
    for (size_t i = 0; i < count; i++)
        score += bonuses[i].value;
    WPI_TELL(wpi_tell_contest_score, play, side, score, bonuses, count);
    return score;
}

bool wpi_contest_throw(wpi_play *play, int32_t side, int32_t score, const char *purpose,
                       int32_t *total) {
    wpi_contest_dice dice = {.purpose = purpose,
                             .score = wpi_clamp(score, -WPI_MAX_SCORE, WPI_MAX_SCORE)};
    dice.pool = wpi_contest_pool(play->rules, dice.score);
    if (!wpi_roll(play, side, play->rules->command.die, dice.pool.count, dice.faces,
                  &wpi_for_contest, &dice))
        return false;
    *total = dice.total = wpi_contest_total(dice.pool, dice.faces);
    WPI_TELL(wpi_tell_contest_dice, play, side, &dice);
    return true;
}
