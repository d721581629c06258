/* The lines under a unit's stat row: its options, weapons and special rules, any of which may wrap.
 */
#ifndef WPI_FORMATS_LISTS_STAT_DETAILS_H
#define WPI_FORMATS_LISTS_STAT_DETAILS_H

#include "formats/lists/stat_line.h"

typedef enum {
    WPI_NO_DETAIL,
    WPI_RULES_DETAIL,
    WPI_KEYWORDS_DETAIL,
    WPI_OPTION_DETAIL,
    WPI_WEAPON_DETAIL,
    WPI_OFFER_DETAIL /* an army book's options, which are for sale */
} wpi_detail;

/* A unit whose lines are still being read. All zeros is none. */
typedef struct {
    bool open;
    wpi_unit unit;
    int32_t line;
    int32_t other_sizes;  /* the units just before it that share its rules, as in an army book */
    bool detailed;        /* it has had any detail */
    bool formation;       /* it is no unit, and only its points count */
    bool priced;          /* its points count its options */
    bool unpriced_option; /* its last option has not shown its cost yet */
    wpi_word attacks;     /* its Att so far, while that wraps into the next lines */
    wpi_detail detail;    /* what is gathering in `text` */
    wpi_buffer text;
    int32_t detail_line;
    int64_t brackets;   /* that are open in the text */
    wpi_buffer options; /* one a line, to apply when its rules are known */
} wpi_stat_block;

/* Each of these works at the list's present line. Opening a block closes the one before. */
void wpi_open_block(wpi_list *list, wpi_stat_block *block, wpi_span heading,
                    const wpi_stat_row *row);
void wpi_read_detail(wpi_list *list, wpi_stat_block *block, wpi_span line);
/* Adds the unit, if there is one, and leaves none. */
void wpi_close_block(wpi_list *list, wpi_stat_block *block);

/* Whether a line can only be a detail, and no unit's heading. */
bool wpi_must_be_detail(const wpi_stat_block *block, wpi_span line);
/* Whether a line would go on a list of rules or keywords, though it reads like a name. */
bool wpi_is_doubtful_detail(const wpi_stat_block *block, wpi_span line);

#endif
