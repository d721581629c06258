/* What is said of orders and of the plan that they come to. docs/tactics.md lists the fields. */
#ifndef WPI_TACTICS_PLAN_WORDS_H
#define WPI_TACTICS_PLAN_WORDS_H

#include "tactics/plan.h"

/* "frontal_assault", and "Frontal Assault". */
extern const char *const wpi_order_names[WPI_ORDERS], *const wpi_order_labels[WPI_ORDERS];
/* "cavalry_charge", and "the cavalry charge". */
extern const char *const wpi_phase_names[WPI_PHASES], *const wpi_phase_labels[WPI_PHASES];

/* The order with this name, or with the game's own name for it, however it is spaced and
 * capitalised. */
wp_status wpi_find_order(const char *name, int32_t *order, wp_error *error);

/* `order` needs the rating; with WPI_ORDERS, the battle does. */
wp_status wpi_refuse_missing_rating(const wpi_opponents *opponents, int32_t side, const char *key,
                                    int32_t order, wp_error *error);
wp_status wpi_refuse_flight(const wpi_opponents *opponents, int32_t side, wp_error *error);
wp_status wpi_refuse_entrenching(const wpi_opponents *opponents, int32_t side, wp_error *error);

void wpi_plan_to_data(const wpi_opponents *opponents, const wpi_plan *plan, wp_data *object);

#endif
