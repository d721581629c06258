/* The dice of a battle, in the order read. Those past the state's `dice_read` were drawn for a step
 * that stopped or a move that was undone, and are read before any new one is drawn. */
#ifndef WPI_ENGINE_DICE_LOG_H
#define WPI_ENGINE_DICE_LOG_H

#include "dice/dice.h"

typedef struct {
    int32_t sides;
    int32_t face;    /* 0 while a player has yet to enter it */
    int32_t entered; /* the record's step in which he did, from 1; or 0 */
} wpi_die;

typedef struct {
    wp_dice *source;
    wpi_array dice;  /* of wpi_die */
    wpi_array drawn; /* of wpi_die: those taken from the source in this call, for the record */

    /* What a failed call puts back. */
    bool begun; /* false if there was no memory to note it */
    wpi_array unread;
    size_t read_before;
    uint64_t position_before;
} wpi_dice_log;

/* A call that may roll begins the log, and then keeps or restores it. */
bool wpi_dice_log_begin(wpi_dice_log *log, int32_t read);
void wpi_dice_log_keep(wpi_dice_log *log);
void wpi_dice_log_restore(wpi_dice_log *log);

/* Reads some dice at *read, and advances it. A face of 0 is a real die that is still to be entered.
 */
wp_status wpi_dice_log_read(wpi_dice_log *log, int32_t *read, int32_t sides, int32_t count,
                            int32_t *faces, wp_error *error);
/* Enters real dice in the first blanks from `read`. */
void wpi_dice_log_enter(wpi_dice_log *log, int32_t read, const int32_t *faces, size_t count,
                        int32_t step);
/* Blanks the dice that were entered in a step. No failure may follow it in the call. */
void wpi_dice_log_blank(wpi_dice_log *log, int32_t step);
/* Throws away the dice from `read` on. No roll may follow it in the call. */
void wpi_dice_log_cut(wpi_dice_log *log, int32_t read);

void wpi_dice_log_free(wpi_dice_log *log);

#endif
