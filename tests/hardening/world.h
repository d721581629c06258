/* One of every handle, and every public call made on them with good arguments or with one spoilt.
 */
#ifndef TESTS_HARDENING_WORLD_H
#define TESTS_HARDENING_WORLD_H

#include "support/game.h"

typedef struct {
    wp_dice *dice, *script, *host;
    wp_rules *rules;
    wp_army *army, *romans, *warned;
    wp_field *field;
    wp_scenario *scenario;
    wp_melee *melee;
    wp_answer *answer, *order; /* the first is legal in `asking` */
    wp_data *view, *said;      /* of `asking`, and of `answer` */
    wp_data *stream;           /* of `dice` */
    wp_data *step;             /* of a host's own rules */
    wp_data *steps;            /* that can be appended to `fresh` */
    char *record;              /* of a battle with fair dice */

    wp_battle *fresh;    /* not begun */
    wp_battle *asking;   /* `side` has a unit to place, and `last` has just placed one */
    wp_battle *deployed; /* at rest, with B12 and A4 in a melee */
    wp_battle *over;     /* conceded */
    int32_t side, last;
    const wp_data *prompt;
    wp_adviser *adviser; /* on that prompt */

    /* What the last call made. */
    struct {
        wp_dice *dice;
        wp_rules *rules;
        wp_army *army;
        wp_field *field;
        wp_scenario *scenario;
        wp_melee *melee;
        wp_answer *answer;
        wp_battle *battle;
        wp_table *table;
        wp_adviser *adviser;
        wp_data *data;
        double inches;
        char *text;
        int32_t numbers[4];
        uint8_t bytes[4];
        wp_error warning;
    } made;
    void *result; /* the pointer in `made` that the last call was to fill, or NULL */

    /* Which argument to spoil, from 1, or 0 for none; and in which way, from 0. */
    int argument, way;
    int arguments, ways; /* as the last call found them: the second is of that argument */
    bool must_fail;
    wp_error *error;
} world;

world *world_new(void);
void world_free(world *w);
/* All that can be read from its handles, for free(). */
char *world_text(const world *w);
/* That two such texts are the same. */
void expect_same_text(const char *a, const char *b, const char *about);

typedef struct {
    const char *name;
    bool reads_json;
    wp_status (*make)(world *w);
} public_call;

/* Those that return a status. */
extern const public_call public_calls[];
extern const int public_call_count;

/* Makes the call. If it fails, it must have cleared its result. */
wp_status make_call(world *w, const public_call *call);

#endif
