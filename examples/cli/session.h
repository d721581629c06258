/* Two people playing a battle at one keyboard. */
#ifndef CLI_SESSION_H
#define CLI_SESSION_H

#include <stdbool.h>
#include <warprep.h>

#include "platform.h"

typedef struct {
    wp_battle *battle;
    const char *record;     /* where it is saved after each move, or NULL */
    const Lock *lock;       /* the record's */
    const char *map;        /* where it is drawn after each move, or NULL */
    const char *reaction;   /* to the first charge, if it was declared beforehand */
    const wp_data *players; /* of --players, or NULL */
    bool every_die;         /* of the rounds is told */
} Game;

/* Plays until no prompt is left or the players quit. It fails if the input ends first. */
void run_session(Game *game);

#endif
