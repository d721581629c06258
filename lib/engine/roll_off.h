/* The roll-off: a die each, thrown again until one side is higher. */
#ifndef WPI_ENGINE_ROLL_OFF_H
#define WPI_ENGINE_ROLL_OFF_H

#include "engine/play.h"

/* One throw. The winner is WP_NOBODY after a tie. */
typedef struct {
    int32_t dice[2], totals[2], winner;
} wpi_roll_off_throw;

/* Where a roll-off's dice come from, and who hears of each throw. */
typedef struct {
    bool (*roll)(void *context, int32_t side, int32_t *face);
    void (*listen)(void *context, const wpi_roll_off_throw *thrown); /* or NULL */
    void *context;
} wpi_roll_off_dice;

typedef enum { WPI_ROLLED_OFF, WPI_NO_DIE, WPI_STUCK } wpi_roll_off_end;

/* The rule itself, for a battle, a plain fight and a simulation alike. `favoured`, which may be
 * WP_NOBODY, adds the bonus. Only a host's broken generator gets stuck. */
static inline wpi_roll_off_end wpi_throw_off(wpi_roll_off_dice dice, int32_t favoured,
                                             int32_t bonus, int32_t *winner) {
    for (int32_t ties = 0; ties < WPI_MAX_TIES; ties++) {
        wpi_roll_off_throw thrown;
        WPI_EACH_SIDE (side) {
            if (!dice.roll(dice.context, side, &thrown.dice[side]))
                return WPI_NO_DIE;
            thrown.totals[side] = thrown.dice[side] + (side == favoured ? bonus : 0);
        }
        *winner = thrown.winner = wpi_higher(thrown.totals[0], thrown.totals[1]);
        if (dice.listen)
            dice.listen(dice.context, &thrown);
        if (*winner != WP_NOBODY)
            return WPI_ROLLED_OFF;
    }
    return WPI_STUCK;
}

/* In a battle, for a prize such as "the initiative". It tells each throw. On false, return
 * WPI_STOP. */
bool wpi_roll_off(wpi_play *play, const char *prize, int32_t favoured, int32_t bonus,
                  int32_t *winner);
/* The side with the advantage, or without one a roll-off's winner. On false, return WPI_STOP. */
bool wpi_leader_or_roll_off(wpi_play *play, const char *prize, int32_t *side);
/* Whether a tie of any contest may be thrown again after so many throws. On false, return WPI_STOP.
 */
bool wpi_throw_again(wpi_play *play, int32_t throws, const char *prize);

#endif
