/* The Scouting Factor (Kings of War campaign). */
#ifndef WPI_SCOUTING_FACTOR_H
#define WPI_SCOUTING_FACTOR_H

#include "engine/stage.h"

extern const wpi_method wpi_factor_method;

typedef struct {
    bool done;
    int32_t factors[2];
} wpi_factor_state;

typedef enum {
    WPI_FOR_FLYER,
    WPI_FOR_MOUNTED_INDIVIDUAL,
    WPI_FOR_LARGE_MOUNTED_INDIVIDUAL,
    WPI_FOR_CAVALRY_TROOP,
    WPI_FOR_TRAIT,
    WPI_FOR_HIGH_DEFENCE,
    WPI_FOR_WAR_ENGINE,
    WPI_FOR_HOME
} wpi_factor_rule;

/* One line of the sum. */
typedef struct {
    const wpi_unit *unit; /* NULL for the home terrain */
    wpi_factor_rule rule;
    int32_t value;             /* hundredths; never 0 for a unit */
    const char *trait;         /* of WPI_FOR_TRAIT */
    const wpi_hex *home, *hex; /* of WPI_FOR_HOME */
} wpi_term;

typedef void (*wpi_term_reader)(void *context, const wpi_term *term);

/* That the army has units, and a home that the rules know, which it finds; or WPI_NONE. */
wp_status wpi_factor_check(const wp_rules *rules, const wp_army *army, int32_t *home,
                           wp_error *error);
/* An army's factor in hundredths. `home` or `hex` may be WPI_NONE, and `read` NULL. */
int32_t wpi_factor(const wp_rules *rules, const wp_army *army, int32_t home, int32_t hex,
                   wpi_term_reader read, void *context);
wpi_advantage wpi_factor_advantage(const wp_rules *rules, const int32_t factors[2]);

#endif
