/* A battle's state: one flat block of plain data, so that it can be copied, compared and wound back
 * without knowing what is in it. Its only pointers are to constants and into the store.
 *
 * This is the part that every engine shares, and all of it is public. The table and each engine's
 * own part follow it in the block. */
#ifndef WPI_ENGINE_STATE_H
#define WPI_ENGINE_STATE_H

#include "model/scenario.h"
#include "table/table.h"

typedef struct wpi_play wpi_play;
typedef struct wpi_stage wpi_stage;
typedef struct wpi_method wpi_method;
typedef struct wpi_question wpi_question;

typedef struct {
    int32_t leader; /* or WP_NOBODY */
    int32_t margin; /* hundredths */
    int32_t grade;
    bool by_numbers; /* the lead comes from the armies' scouts, so the leader also outscouts */
} wpi_advantage;

typedef enum {
    WPI_WAITING,     /* not deployed */
    WPI_PLACED,      /* deployed, with a position or without */
    WPI_PLACEHOLDER, /* queued at its edge */
    WPI_HELD,        /* off the table, for want of room */
    WPI_TRAILING,    /* yet to arrive */
    WPI_ARRIVING,    /* it has arrived, and is still to be placed */
    WPI_DESTROYED,
    WPI_UNIT_STATUSES
} wpi_unit_status;

typedef struct {
    int32_t status;    /* wpi_unit_status, which only wpi_set_status() changes */
    int32_t sequence;  /* its place in the order placed, from 1; or 0 */
    int32_t area;      /* or WPI_NONE */
    int32_t queue;     /* a placeholder's, from 1 */
    int32_t moves;     /* since it was deployed */
    bool has_position; /* in the table's box for it; a placeholder has only an x */
    bool fled;
    int32_t companies, soldiers; /* they start as the army's, so they may be WPI_NOT_GIVEN */
} wpi_unit_state;

typedef struct {
    const wpi_question *question; /* what it has been asked, or NULL */
    const wp_data *terms;         /* of a question that a tree describes, in the store */
    int32_t prompt_id;
    int32_t answers;                   /* how many of the engines' questions it has answered */
    int32_t turn;                      /* the last that was announced */
    int32_t wins;                      /* of melees and of a battle of legions */
    int32_t counts[WPI_UNIT_STATUSES]; /* of its units */
    bool guessed;                      /* this is a copy that was made without its secrets */
    bool spies;                        /* it sees the enemy's deployment */
} wpi_side_state;

/* A method that is running, or that waits for the one that it called. */
typedef struct {
    const wpi_method *method;
    int32_t step;
} wpi_frame;

enum { WPI_MOST_FRAMES = 8 };

typedef enum { WPI_UNDECIDED, WPI_ON_SCORE, WPI_BROKEN, WPI_CONCEDED, WPI_BY_HOST } wpi_end_reason;

typedef struct {
    int32_t reason; /* wpi_end_reason */
    int32_t winner; /* or WP_NOBODY */
    int32_t scores[2];
} wpi_result;

/* Real dice that a step is waiting for. */
typedef struct {
    int32_t side, sides, count;
    const wp_data *purpose; /* in the store */
} wpi_dice_request;

typedef struct {
    wpi_frame frames[WPI_MOST_FRAMES];
    int32_t depth;     /* how many of them are in use */
    int32_t stage;     /* the wpi_stage_id that the first belongs to */
    int32_t pending;   /* wp_stage values: those that were started and have not begun */
    int32_t begun;     /* those whose own method has begun */
    int32_t closed;    /* those that can no longer be started */
    int32_t supplied;  /* those among them whose outcome the host gave */
    bool phrased;      /* the sides have been asked for their phrases for fair dice */
    int32_t dice_read; /* how far the log of dice has been read */
    wpi_dice_request dice_request;
    wpi_side_state sides[2];
    wpi_result result; /* until there is one, its scores are those that the host has given */

    /* What one stage leaves for the next. */
    wpi_advantage advantage;
    int32_t edge_picker;  /* a side, or WP_NOBODY */
    int32_t first_turn;   /* a side, or WP_NOBODY */
    int32_t placed_count; /* units */

    wpi_unit_state units[]; /* side 0's in army order, then side 1's */
} wpi_state;

#endif
