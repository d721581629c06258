/* One public call that changes a battle: all that it does is kept, or none of it. */
#ifndef WPI_BATTLE_CALL_H
#define WPI_BATTLE_CALL_H

#include "battle/battle.h"
#include "engine/stage.h"

/* With what it takes to leave the battle as it was. */
typedef struct {
    wpi_play play; /* first, so that the battle's own verbs can find their call from it */
    wp_battle *battle;
    wpi_participant participants[2];
    size_t mark, moves, entries, drawn;
    wpi_events_mark events;
    wpi_arena_mark arena;
    wpi_store store;
    bool has_run; /* so the state may have changed since the journal's last mark */
    /* The step is from a record. Delegated answers are steps of their own there, and limits that
     * are newer than the record do not hold. */
    bool replaying;
    /* What a forced undo does to older moves and dice cannot be wound back, so it waits until the
     * call can no longer fail. Or NULL. */
    void (*afterwards)(wp_battle *battle);
} wpi_battle_call;

static inline wpi_battle_call *wpi_call_of(wpi_play *play) {
    return (wpi_battle_call *)play;
}

/* Starts a call. Given a verb, it returns a new step for the arguments to be added to. */
wp_data *wpi_call_begin(wpi_battle_call *call, wp_battle *battle, const char *verb);
/* Readies the dice. After it the call must be ended. */
wp_status wpi_call_open(wpi_battle_call *call, wp_error *error);
/* The last that can fail. */
wp_status wpi_call_close(wpi_battle_call *call, wp_error *error);
/* Keeps all that the call did if the status is WP_OK, and else winds it back. It passes that on. */
wp_status wpi_call_end(wpi_battle_call *call, wp_status status);

/* Adds a step to the record. */
wp_status wpi_call_record(wpi_battle_call *call, const wp_data *step, wp_error *error);
/* Notes the state before a move, which the caller then makes. */
wp_status wpi_call_move(wpi_battle_call *call, int32_t side, wp_error *error);
/* That the call's events are whole, and that it has not done more than one call may. */
wp_status wpi_call_check_size(const wpi_battle_call *call, wp_error *error);
/* Counts a step against a side's own share of the record. */
wp_status wpi_call_charge(wpi_battle_call *call, int32_t side, const wp_data *step,
                          wp_error *error);

/* The nodes of a tree. */
size_t wpi_count_values(const wp_data *node);

#endif
