/* How the quick player answers each question. Advice reads the typed state, and of the enemy's
 * secrets only what wpi_sees() allows. It is whole-number arithmetic, and rolls no die. */
#ifndef WPI_PLAYERS_ADVICE_H
#define WPI_PLAYERS_ADVICE_H

#include "dice/key.h"
#include "engine/question.h"

/* A player who is thinking about one question. */
typedef struct {
    const wpi_play *play;
    const wpi_question *question;
    int32_t side;
    const wpi_player_key *key; /* of its chance */
    uint32_t draws;            /* from that, so far */
    char *why;                 /* room for WPI_REASON_BYTES, or NULL if nobody asks */
} wpi_thinker;

enum { WPI_REASON_BYTES = 600 };

/* A number from 0 to count - 1. It is a hash of the key, the side and the question's place in play,
 * so it is the same when the question is asked again. */
int32_t wpi_chance(wpi_thinker *thinker, int32_t count);

/* Says why, in a sentence. Its arguments are worked out only if someone asks. */
#define WPI_BECAUSE(thinker, ...)                                                                  \
    ((thinker)->why ? wpi_format((thinker)->why, WPI_REASON_BYTES, __VA_ARGS__) : (void)0)

/* `advise` makes legal an action that wpi_begin_action() has begun. It cannot fail, so it allocates
 * nothing. */
typedef struct {
    const wpi_question *question;
    void (*advise)(wpi_thinker *thinker, wpi_action *action);
} wpi_advice;

/* Each ends with a NULL question. One that has no advice gets its defaults, or a random answer. */
extern const wpi_advice wpi_terrain_advice[], wpi_deployment_advice[], wpi_melee_advice[],
    wpi_tactics_advice[], wpi_rounds_advice[], wpi_host_advice[];

static inline void wpi_place_item(wpi_action *action, int32_t item, const wpi_box *box) {
    action->form = WPI_SAYS_PLACE;
    action->item = item;
    action->x = box->x;
    action->y = box->y;
    action->facing = box->facing;
}

#endif
