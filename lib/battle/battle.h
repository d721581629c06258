/* What a battle holds. It changes in one way only: see perform.h. */
#ifndef WPI_BATTLE_BATTLE_H
#define WPI_BATTLE_BATTLE_H

#include "battle/journal.h"
#include "battle/order_book.h"
#include "dice/key.h"
#include "engine/play.h"
#include "search/options.h"

/* A step of the record. */
typedef struct {
    const wp_data *step;
    size_t dice_end;   /* in the battle's `drawn` */
    bool jumped;       /* someone else had rolled the same seeded dice since the step before... */
    uint64_t position; /* ...up to here */
} wpi_entry;

/* An answer or a host's call that undo can take back. */
typedef struct {
    size_t mark;    /* in the journal, before it */
    int32_t step;   /* its number */
    int32_t side;   /* the player whose own it is, or WP_NOBODY */
    int32_t prompt; /* that it answered, or 0 */
    enum { WPI_DECISION, WPI_REAL_DICE, WPI_PHRASE } kind;
    bool sealed; /* a roll or a reveal followed */
} wpi_move;

/* What belongs to a side and is not wound back by undo. */
typedef struct {
    bool asked;                /* its last prompt is open */
    int32_t prompt_id;         /* the last that was given out */
    const wp_data *prompt;     /* that prompt, once it has been built; else NULL */
    int32_t arena;             /* which of its two holds it */
    int32_t delegated;         /* wp_stage values */
    wpi_player_options player; /* who answers in those */
    int32_t private_values;    /* that its orders, delegation and undos take in the record */
    const char *phrase;        /* for fair dice */
} wpi_participant;

typedef enum {
    WPI_RECORDED_BATTLE,
    WPI_COPY,      /* its record does not start from the setup */
    WPI_QUIET_COPY /* and it keeps no record, moves or events */
} wpi_battle_kind;

struct wp_battle {
    wpi_battle_kind kind;
    wpi_setup *setup;
    wpi_state *state;
    wp_table table; /* in the state */
    wpi_store store;
    wpi_journal journal;
    wpi_dice_log log;
    wpi_player_key key;
    wpi_events events;
    bool events_full; /* so it keeps no more */
    wpi_participant participants[2];
    wpi_arena prompt_arenas[2][2]; /* the open prompt must outlive a call that fails */
    wpi_array moves;
    wpi_order_book orders;

    /* The record. */
    wpi_arena arena;
    const wp_data *recorded_setup; /* as loaded or committed to; else NULL */
    wpi_array entries;
    wpi_array drawn;   /* of wpi_die */
    uint64_t position; /* of the dice after the last step */
    wpi_dice_kind dice_kind;
};

/* Makes a battle on a setup. With a NULL state it is one that has not begun. */
wp_status wpi_battle_new(wpi_setup *setup, const wpi_state *state, wp_dice *dice,
                         wpi_battle_kind kind, wp_battle **battle, wp_error *error);
/* As wp_battle_new(). `recorded` is the scenario as a record had it, or NULL. */
wp_status wpi_battle_open(const wp_scenario *scenario, const wp_data *recorded, wp_dice *dice,
                          wp_battle **battle, wp_error *error);

/* For reading only: it can neither roll nor tell. */
static inline wpi_play wpi_battle_reading(const wp_battle *battle) {
    return wpi_play_of(battle->setup, battle->state);
}

/* Takes the host's own values out of a side's army, if this copy was made without them. */
void wpi_hide_extra(const wp_battle *battle, int32_t side, wp_army *army);

wp_status wpi_check_viewer(int32_t viewer, wp_error *error);

/* Steps are numbered from 1. */
static inline int32_t wpi_step_number(const wp_battle *battle) {
    return (int32_t)battle->entries.count;
}

static inline wpi_entry *wpi_entry_at(const wp_battle *battle, size_t index) {
    return (wpi_entry *)battle->entries.items + index;
}

static inline wpi_move *wpi_last_move(const wp_battle *battle) {
    return battle->moves.count ? (wpi_move *)battle->moves.items + (battle->moves.count - 1) : NULL;
}

#endif
