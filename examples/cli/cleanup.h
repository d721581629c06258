/* Who frees what. A command stops at its first error, from any depth, so all that it makes goes on
 * one list, to be freed later: when it ends, or when a loop cleans up after one of its turns. Only
 * the main thread may use these. */
#ifndef CLI_CLEANUP_H
#define CLI_CLEANUP_H

#include <warprep.h>

#include "platform.h"

/* Zeroed memory, which is freed later. */
void *allocate(size_t count, size_t size);
/* realloc() for memory that its caller frees. Like allocate(), it does not return on failure. */
void *resize(void *memory, size_t size);

/* Each returns what it is given. */
void *free_later(void *thing, void (*release)(void *thing));
wp_answer *free_answer_later(wp_answer *answer);
wp_army *free_army_later(wp_army *army);
wp_battle *free_battle_later(wp_battle *battle);
wp_data *free_data_later(wp_data *data);
wp_dice *free_dice_later(wp_dice *dice);
wp_field *free_field_later(wp_field *field);
wp_melee *free_melee_later(wp_melee *melee);
wp_rules *free_rules_later(wp_rules *rules);
wp_scenario *free_scenario_later(wp_scenario *scenario);
char *free_text_later(char *text); /* that the library wrote */
Lock *free_lock_later(Lock *lock);

size_t cleanup_mark(void);
/* Frees all that was listed since a mark, newest first; for 0, everything. */
void clean_up_to(size_t mark);

#endif
