/* Answers that a side leaves behind, so that a game by mail needs few letters. They follow from the
 * record, and are used again when it is loaded. */
#ifndef WPI_BATTLE_ORDERS_H
#define WPI_BATTLE_ORDERS_H

#include "battle/call.h"

wp_status wpi_verb_order(wpi_play *play, const wp_data *step, wp_error *error);
wp_status wpi_verb_cancel_orders(wpi_play *play, const wp_data *step, wp_error *error);

/* Gives the first of a side's orders that is for its prompt and is legal, if there is one. */
wp_status wpi_follow_orders(wpi_battle_call *call, int32_t side, bool *followed, wp_error *error);

/* Those that a viewer may see. */
void wpi_put_orders(const wp_battle *battle, int32_t viewer, wp_data *list);

#endif
