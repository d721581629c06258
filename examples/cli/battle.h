/* What the commands that run a battle have in common. */
#ifndef CLI_BATTLE_H
#define CLI_BATTLE_H

#include "dice.h"
#include "setup.h"

extern const Option view_options[], map_options[];

/* A battle, freed later, with its --players seated and some wp_stage values started. */
wp_battle *begin_battle(const Setup *setup, const Dice *dice, int32_t stages);
/* The setup of the first operands, whose files --record and --map must not replace. */
Setup setup_for_play(const Arguments *arguments, size_t operands, const char *record);

/* All three are freed later. */
const wp_data *view_of(const wp_battle *battle, int32_t viewer);
const wp_data *unit_of(const wp_battle *battle, int32_t viewer, const char *unit);
wp_answer *new_answer(void);

/* Gives the suggested answer to every prompt. On failure, see `problem`. */
wp_status play_automatically(wp_battle *battle);

/* Answers a side's open prompt with a choice. */
void pick_for(wp_battle *battle, int32_t side, const char *choice);

/* "Dwarfs", or "Dwarfs (B)" if both armies have that name. */
const char *side_name(const wp_data *view, int32_t side);

/* A side from 0, 1, A or B. `what` is the option or operand. */
int32_t parse_side(const Arguments *arguments, const char *what, const char *word);
/* The party that --view names. */
int32_t viewer_option(const Arguments *arguments, int32_t otherwise);
/* The wp_stage values of "scouting,terrain", "all" or "none". */
int32_t parse_stages(const Arguments *arguments, const char *text);

#endif
