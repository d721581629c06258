/* What is said of scouting. */
#ifndef WPI_SCOUTING_WORDS_H
#define WPI_SCOUTING_WORDS_H

#include "scouting/factor.h"

/* --- `factor` --- */

extern const char wpi_about_factor[];

typedef struct {
    wpi_play *play;
    int32_t side;
} wpi_term_teller;

/* A wpi_term_reader, whose context is a wpi_term_teller. */
void wpi_tell_term(void *context, const wpi_term *term);
/* A term's "name", "rule", "reason" and "value". */
void wpi_put_term(wp_data *object, const wpi_term *term);
void wpi_tell_factor(wpi_play *play, int32_t side, int32_t factor);
void wpi_view_factor(const wpi_play *play, int32_t viewer, wp_data *object);

/* --- `command` --- */

extern const char wpi_about_command[], wpi_prize_of_ground[], wpi_bonus_for_ground[],
    wpi_bonus_for_waiting[];

void wpi_tell_contest_tie(wpi_play *play, int32_t side);
void wpi_view_command(const wpi_play *play, int32_t viewer, wp_data *object);

#endif
