/* The host asking a side a question of its own, and revealing the answer. The battle checks and
 * keeps the answer; what it means is the host's to say. */
#ifndef WPI_HOST_ASK_H
#define WPI_HOST_ASK_H

#include "engine/question.h"

/* By whether it is secret, and by shape. */
extern const wpi_question wpi_host_questions[2][WPI_SHAPES];
/* False for NULL. */
bool wpi_is_hosts_question(const wpi_question *question);

wp_status wpi_host_asks(wpi_play *play, const wp_data *step, wp_error *error);
wp_status wpi_host_reveals(wpi_play *play, const wp_data *step, wp_error *error);

/* Makes an action the default of its side's open question. */
void wpi_take_default(const wpi_play *play, wpi_action *action);

#endif
