/* All that an engine may touch: the state, and ways to call a method, to ask, to roll and to tell.
 *
 * A method is a list of small steps. A step rolls or asks, never both. If it stops, for want of
 * real dice or of memory, all that it did and told is wound back, and it is entered again later and
 * reads the same dice. So it needs no care about half-finished work.
 *
 * A method's file holds its rules alone. Its sentences are in a file of words beside it, and the
 * computer's advice is in players/. */
#ifndef WPI_ENGINE_PLAY_H
#define WPI_ENGINE_PLAY_H

#include "core/error.h"
#include "engine/dice_log.h"
#include "engine/events.h"
#include "engine/setup.h"
#include "engine/store.h"
#include "table/placing.h"

struct wpi_play {
    const wpi_setup *setup;
    const wp_rules *rules;
    wpi_state *state;
    wp_table table;

    /* Each of these is NULL where it is not wanted. */
    wp_dice *dice;
    wpi_dice_log *log;    /* without one, dice come straight from their source */
    wpi_events *events;   /* without them, nobody is listening */
    wpi_store *store;     /* needed for real dice, and by the host's steps */
    wpi_refusal *refusal; /* for a check to say more than its error does */
    uint64_t *work;       /* counts what a load costs */
    const wp_data *terms; /* stands in for the state when a view is checked */

    int32_t frame;           /* whose step is running */
    wp_status status;        /* the first failure in this call */
    wp_error *error;         /* where that is described; may be NULL */
    bool revealed;           /* something was rolled or made public that no undo can take back */
    wpi_dice_request wanted; /* the real dice that stopped a step */
};

/* A play that can only be read, until it is given dice and the rest. */
wpi_play wpi_play_of(const wpi_setup *setup, wpi_state *state);

/* --- Methods --- */

typedef enum {
    WPI_NEXT,  /* go on to the next step, once any question is answered and any method has run */
    WPI_AGAIN, /* the same, but run this step again */
    WPI_DONE,  /* skip the method's other steps. It must not have called another. */
    WPI_STOP   /* wpi_roll() returned false, or the status is set */
} wpi_flow;

typedef wpi_flow (*wpi_step)(wpi_play *play);

/* Has a method run when this step or verb returns. The caller's method then goes on. If a step
 * calls several, the last runs first. */
void wpi_call(wpi_play *play, const wpi_method *method);
/* Makes the running method go on from the step at this index. Return what it does. */
wpi_flow wpi_go_to(wpi_play *play, int32_t step);
/* Ends the battle: no method runs on, and nobody is asked. From a step, return WPI_DONE. */
void wpi_end_battle(wpi_play *play, wpi_result result);

/* --- An engine's own state. It starts as zeros, and its row gives the sizes. --- */

static inline void *wpi_stage_state(const wpi_play *play, wpi_stage_id stage) {
    return (char *)play->state + play->setup->stages[stage].own_at;
}

/* That of the method which the scenario chose. */
static inline void *wpi_method_state(const wpi_play *play, wpi_stage_id stage) {
    return (char *)play->state + play->setup->stages[stage].method_at;
}

static inline void *wpi_stage_unit(const wpi_play *play, wpi_stage_id stage, int32_t u) {
    const wpi_staging *own = &play->setup->stages[stage];
    return (char *)play->state + own->units_at + (size_t)u * own->unit_size;
}

/* --- Asking --- */

/* Opens a prompt. A step can ask both sides at once. */
void wpi_ask(wpi_play *play, int32_t side, const wpi_question *question);

static inline bool wpi_is_asking(const wpi_play *play) {
    return play->state->sides[0].question || play->state->sides[1].question;
}

/* --- Rolling --- */

/* What dice are for. It is put into words only if someone must throw them, or they fail. */
typedef struct {
    const char *name; /* a prompt's "purpose", such as "roll_off" */
    /* Calls wpi_roll_is_for() and, for each result, wpi_roll_outcome(), both of words.h. */
    void (*describe)(const wpi_play *play, const void *subject, wp_data *roll);
} wpi_purpose;

/* Rolls for a side. `subject` is for the purpose to read. On false, return WPI_STOP. */
bool wpi_roll(wpi_play *play, int32_t side, int32_t sides, int32_t count, int32_t *faces,
              const wpi_purpose *purpose, const void *subject);

/* --- Telling --- */

/* Calls a function of a file of words, whose first argument is the play, if anyone is listening. */
#define WPI_TELL(tell, play, ...) ((play)->events ? (void)tell(play, __VA_ARGS__) : (void)0)

/* Notes that a secret has been made public, so that no player can undo what led to it. */
static inline void wpi_reveal(wpi_play *play) {
    play->revealed = true;
}

/* Whether a viewer may know a side's secrets. Views, copies and players all ask here. */
bool wpi_sees(const wpi_play *play, int32_t viewer, int32_t side);

/* Whether a viewer may know what the host keeps for a side alone, which no spy sees. */
static inline bool wpi_owns(const wpi_play *play, int32_t viewer, int32_t side) {
    return (viewer == side || viewer == WP_REFEREE) && !play->state->sides[side].guessed;
}

/* --- The armies --- */

#define WPI_EACH_SIDE(side) for (int32_t side = 0; (side) < 2; (side)++)
#define WPI_EACH_UNIT(play, u) for (int32_t u = 0; (u) < (play)->table.units.first[2]; (u)++)
#define WPI_EACH_UNIT_OF(play, side, u)                                                            \
    for (int32_t u = (play)->table.units.first[side]; (u) < (play)->table.units.first[(side) + 1]; \
         (u)++)

static inline int32_t wpi_enemy(int32_t side) {
    return 1 - side;
}

/* The side with the greater value, or WP_NOBODY. */
static inline int32_t wpi_higher(int64_t a, int64_t b) {
    return a == b ? WP_NOBODY : (int32_t)(b > a);
}

static inline const wp_army *wpi_army_of(const wpi_play *play, int32_t side) {
    return play->setup->scenario->armies[side];
}

static inline const wpi_unit_info *wpi_info_of(const wpi_play *play, int32_t u) {
    return &play->table.units.all[u];
}

static inline const wpi_unit *wpi_unit_of(const wpi_play *play, int32_t u) {
    return wpi_info_of(play, u)->unit;
}

static inline int32_t wpi_side_of(const wpi_play *play, int32_t u) {
    return u >= play->table.units.first[1];
}

static inline bool wpi_has_positions(const wpi_play *play) {
    return play->setup->scenario->positions;
}

/* As wpi_unit_lacks(), under the path of the unit's army. */
wp_status wpi_lacks(const wpi_play *play, int32_t u, const char *key, const char *who,
                    wp_error *error);

#endif
