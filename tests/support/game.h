/* Setting up battles and playing them, as a host would. */
#ifndef TESTS_GAME_H
#define TESTS_GAME_H

#include "support/armies.h"

/* Takes the armies, and frees them. Options read "preset=kings-of-war; hex=moorland"; a key that
 * starts "rules." is a house rule, and "table" is "72x48", or with a layout "72x48 corners". */
wp_scenario *scenario_of(wp_army *a, wp_army *b, const char *options);
/* Takes the scenario and the dice, and frees them. */
wp_battle *battle_of(wp_scenario *scenario, wp_dice *dice);
/* The same, with every stage started. */
wp_battle *started(wp_scenario *scenario, wp_dice *dice);

/* Dwarfs and Goblins under each mixture of methods, with turns for arrivals; then a melee; then a
 * battle of legions. */
enum { MIXTURES = 12, MELEE_GAME = MIXTURES, LEGION_GAME, GAMES };
wp_scenario *game_scenario(int game);

/* Answers the first open prompt by `suggest`. False if there is none. */
bool play_one(wp_battle *battle);
void play_out(wp_battle *battle);
/* Plays until this question is the first that is open, and returns its prompt. */
const wp_data *play_until(wp_battle *battle, const char *question);

/* Answers in few words. The forms are "north", "A1=left A2=right", "A3 at 30 10.5 0", "A3
 * withheld", "pass", "dice 3 6 8", "text purple heather" and "" for the defaults. The caller frees
 * it. */
wp_answer *answer_of(const wp_data *prompt, const char *words);
/* A side gives such an answer to its open prompt; a failure is in `error`. */
wp_status say(wp_battle *battle, int32_t side, const char *words);

/* An object from "do=losses; unit=A3; companies=2", where each key is a path, and a value is a
 * number, true, false or null if it looks like one. For wp_data_free(). */
wp_data *tree_of(const char *values);
/* Takes such a step; a failure is in `error`. */
wp_status take_step(wp_battle *battle, const char *values);

/* For wp_data_free(). */
wp_data *view_of(const wp_battle *battle, int32_t viewer);
/* Each for wp_text_free(). */
char *view_json(const wp_battle *battle, int32_t viewer);
char *record_of(const wp_battle *battle);
/* The battle that its record loads as. */
wp_battle *loaded_copy(const wp_battle *battle);
/* All that a viewer can get: view, events, prompt, suggestion and map. For free(). */
char *all_seen_by(const wp_battle *battle, int32_t viewer);
/* That a viewer gets the same from both. */
void expect_same(const wp_battle *a, const wp_battle *b, int32_t viewer);
/* That some parts of a viewer's view, such as "units", are the same in both. */
void expect_same_parts(const wp_battle *a, const wp_battle *b, int32_t viewer,
                       const char *const *parts, size_t count);

/* The member of a view's list with this id, which must be there. */
const wp_data *with_id(const wp_data *view, const char *list, const char *id);
/* The n-th event of a type, from 0, that the referee was told; or NULL. */
const wp_data *event_of(const wp_battle *battle, const char *type, int n);
int count_events(const wp_battle *battle, int32_t viewer, const char *type);
/* The ids of the units in the order placed, as "A1 B2". It lives until the next call. */
const char *order_placed(const wp_battle *battle);

#endif
