/* Prompts and answers, shown to people. An answer here is in its form for the wire. */
#ifndef CLI_PROMPT_H
#define CLI_PROMPT_H

#include <warprep.h>

/* Freed later. */
const wp_data *answer_data(const wp_answer *answer);
/* The battle's suggestion for a prompt, freed later. */
wp_answer *suggestion_for(const wp_battle *battle, const wp_data *prompt);

/* The ids of an item's choices: "left centre right", or "1 to 12". */
const char *choice_ids(const wp_data *item);
/* The question and its choices. An `assign` shows the values of `draft`, which may be NULL. */
void print_prompt(const wp_data *prompt, const wp_data *draft);
/* An answer as a player would type it. */
const char *answer_words(const wp_data *prompt, const wp_data *answer);

#endif
