/* Numbers to and from text, the same in every locale, and the scales that keep state whole. */
#ifndef WPI_CORE_NUMBER_H
#define WPI_CORE_NUMBER_H

#include <stdbool.h>

#include "core/bounds.h"
#include "warprep.h"

enum {
    WPI_WHOLE = 1,
    WPI_HUNDREDTHS = 100, /* factors and margins */
    WPI_MM = 100,         /* ticks in a millimetre */
    WPI_INCH = 2540,      /* ticks in an inch: every length is kept in ticks */
    WPI_LONGEST = WPI_MAX_INCHES * WPI_INCH
};

/* A scaled value as a host gets it, to nine decimals. */
static inline double wpi_unscaled(int64_t value, int32_t scale) {
    const int64_t billion = 1000000000;
    int64_t half = value < 0 ? -scale / 2 : scale / 2;
    int64_t billionths = value / scale * billion + (value % scale * billion + half) / scale;
    return (double)billionths / (double)billion;
}

/* A short text by value, so that `wpi_inches(x).text` can be an argument. */
typedef struct {
    char text[64];
} wpi_phrase;

/* value / scale to at most `places` decimals, up to 9, with no trailing zeros. */
wpi_phrase wpi_decimal(int64_t value, int32_t scale, int32_t places);
/* Ticks as inches to two places, for sentences. */
wpi_phrase wpi_inches(int32_t ticks);
wpi_phrase wpi_hundredths(int64_t hundredths);
/* "+1", "-0.5". */
wpi_phrase wpi_signed(int64_t value, int32_t scale);
/* "3, 6, 8", ending in "..." if they are too many. */
wpi_phrase wpi_faces(const int32_t *faces, size_t count);
/* A finite number as JSON spells it. */
wpi_phrase wpi_real(double value);

/* Reads an optional sign, digits and an optional fraction after a point, between optional spaces.
 */
bool wpi_parse_number(const char *text, double *value);
/* Reads digits alone. */
bool wpi_parse_unsigned(const char *text, uint64_t *value);

/* What a number may be. It is kept multiplied by `scale`, as are `least` and `most`. A length is
 * snapped to its scale, and anything else must fit it. */
typedef struct {
    int32_t scale;
    int32_t least;
    int32_t most;
} wpi_range;

/* A coordinate may be off the table, but not absurdly far. A length is not negative. */
#define WPI_COORDINATE ((wpi_range){WPI_INCH, -WPI_LONGEST, WPI_LONGEST})
#define WPI_LENGTH ((wpi_range){WPI_INCH, 0, WPI_LONGEST})

/* Checks a number called `what` and stores it scaled, or fails with WP_ERROR_VALUE. */
wp_status wpi_store_number(double value, wpi_range range, const char *what, int32_t *stored,
                           wp_error *error);
/* The same from its text. */
wp_status wpi_store_text(const char *text, wpi_range range, const char *what, int32_t *stored,
                         wp_error *error);

#endif
