/* A move in a game by mail: lock the record, load it, change it, replace it, and report. */
#ifndef CLI_MAIL_H
#define CLI_MAIL_H

#include <warprep.h>

#include "options.h"
#include "platform.h"

extern const Option side_options[];

typedef struct {
    const Arguments *arguments;
    const char *path;
    const Lock *lock;
    wp_battle *battle;
    int32_t viewer; /* for whom the report is written */
    size_t told;    /* how many events the viewer had before the move */
} Move;

/* The side that --side names, which must be given. */
int32_t side_option(const Arguments *arguments);

/* Opens the record that the first operand names. Other moves wait until this process ends. */
Move begin_move(const Arguments *arguments, int32_t viewer);
/* Prints what is new, and saves the record. A move that fails, even to print, changes nothing. */
void end_move(const Move *move);

/* The viewer's events since `told`, perhaps the position, and its open prompts. */
void print_letter(const Move *move, bool with_position);
/* The id of the prompt whose answer a side's undo would take back, or 0. */
int32_t last_prompt_answered(const wp_battle *battle, int32_t side);
/* Tells a side the command that takes back its last answer, if one can. It tries that on the
 * battle, so nothing may be printed or staged from the battle afterwards. */
void offer_undo(const Move *move);

#endif
