/* For the files of words: events, prompts, and what dice are for. docs/battle-data.md has the
 * shapes. A method's own file does not include this. */
#ifndef WPI_ENGINE_WORDS_H
#define WPI_ENGINE_WORDS_H

#include "engine/question.h"
#include "table/table_data.h"

/* A name may be singular or plural, so a verb must suit both: "Darius rolled", "Dwarfs may". */
static inline const char *wpi_side_name(const wpi_play *play, int32_t side) {
    return play->setup->names[side];
}

/* "Ironguard (A3)". */
static inline const char *wpi_unit_label(const wpi_play *play, int32_t u) {
    return wpi_info_of(play, u)->label;
}

/* "A3". */
static inline const char *wpi_unit_id(const wpi_play *play, int32_t u) {
    return wpi_info_of(play, u)->id;
}

/* A short text, such as an id, by value. */
wpi_phrase wpi_phrase_of(const char *text);
/* A facing for a sentence: "north", or "30 degrees". */
wpi_phrase wpi_compass(int32_t facing);

/* "winner", "scores" and "reason", of a battle that is over. */
void wpi_put_result(wp_data *object, const wpi_result *result);

/* --- Events --- */

/* The name of the stage that is being played, or NULL. */
const char *wpi_stage_in_play(const wpi_state *state);

/* Tells everyone of an event about a side, or WP_NOBODY, in a whole sentence. It returns the event
 * to add fields to, which is NULL if nobody is listening. */
wp_data *wpi_tell(wpi_play *play, const char *type, int32_t side, const char *sentence, ...)
    WPI_PRINTF(4, 5);
/* Tells only that side and the referee. */
wp_data *wpi_tell_privately(wpi_play *play, const char *type, int32_t side, const char *sentence,
                            ...) WPI_PRINTF(4, 5);

/* --- Prompts --- */

void wpi_prompt_text(wp_data *prompt, const char *sentence, ...) WPI_PRINTF(2, 3);
/* A `choice_group`, where every item has the same choices. */
int32_t wpi_one_group(const wpi_play *play, int32_t side, int32_t item);
/* Of a choice or an item. */
void wpi_label(wp_data *object, const char *label, ...) WPI_PRINTF(2, 3);

/* --- Real dice --- */

/* The words that follow "roll 2d10 for ", and the unit that rolls, or WPI_NONE. */
void wpi_roll_is_for(const wpi_play *play, wp_data *roll, int32_t u, const char *words, ...)
    WPI_PRINTF(4, 5);
/* What the faces `from` to `to` do: a stable name, such as "removed", and words for a player. The
 * range is cut to the die, and an empty one is left out. */
void wpi_roll_outcome(wp_data *roll, int32_t from, int32_t to, const char *effect,
                      const char *label, ...) WPI_PRINTF(5, 6);
/* Says that the outcomes are of the dice's total, and not of each die. Call it before them. */
void wpi_roll_is_summed(wp_data *roll);

#endif
