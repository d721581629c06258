/* What is said of the commanders' contest. */
#ifndef WPI_CONTEST_WORDS_H
#define WPI_CONTEST_WORDS_H

#include "contest/contest.h"

/* Its subject is a wpi_contest_dice. */
extern const wpi_purpose wpi_for_contest;

void wpi_tell_contest_score(wpi_play *play, int32_t side, int32_t score, const wpi_bonus *bonuses,
                            size_t count);
void wpi_tell_contest_dice(wpi_play *play, int32_t side, const wpi_contest_dice *dice);
void wpi_put_contest_dice(wp_data *object, const wp_rules *rules, const wpi_contest_dice *dice);

#endif
