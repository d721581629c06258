/* What a player says to a prompt. */
#ifndef WPI_ENGINE_ANSWER_H
#define WPI_ENGINE_ANSWER_H

#include "core/data.h"
#include "core/geometry.h"

/* The items of an assignment are numbered below this, and no more dice are asked for at once. */
enum { WPI_MOST_VALUES = 4 * WPI_MAX_UNITS };

typedef enum {
    WPI_SAYS_NOTHING, /* which leaves every item of an assignment at its default */
    WPI_SAYS_PICK,
    WPI_SAYS_ASSIGN,
    WPI_SAYS_PLACE,
    WPI_SAYS_WITHHOLD,
    WPI_SAYS_PASS,
    WPI_SAYS_DICE,
    WPI_SAYS_TEXT
} wpi_answer_form;

typedef struct {
    wpi_word item, choice;
} wpi_assignment;

struct wp_answer {
    int32_t side;      /* or WP_NOBODY */
    int32_t prompt_id; /* or 0 */
    wpi_answer_form form;
    char text[WPI_MAX_NAME + 1]; /* the choice, the item or the text */
    int32_t x, y, facing;
    wpi_array assignments; /* of wpi_assignment, in the order of their items' ids */
    wpi_array faces;       /* of int32_t */
};

/* For an answer that is not on the heap. */
void wpi_answer_init(wp_answer *answer);
void wpi_answer_release(wp_answer *answer);

/* Moves what `filled` holds into the answer. */
void wpi_answer_replace(wp_answer *answer, wp_answer *filled);

/* That an answer names its side and its prompt. */
wp_status wpi_check_addressed(const wp_answer *answer, wp_error *error);
/* As wp_answer_place(), in ticks. */
wp_status wpi_answer_at(wp_answer *answer, const char *item, const wpi_box *box, wp_error *error);

void wpi_answer_to_data(const wp_answer *answer, wp_data *object);

/* What the answer gives an item, or NULL. */
const wpi_assignment *wpi_answer_for(const wp_answer *answer, const char *item);

#endif
