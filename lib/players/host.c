/* The computer knows nothing of a host's own rules, so it gives the question's default. */
#include "host/ask.h"
#include "players/advice.h"

static void take_default(wpi_thinker *thinker, wpi_action *action) {
    WPI_BECAUSE(thinker, "It is the default that the host gave.");
    wpi_take_default(thinker->play, action);
}

#define ADVICE(shape)                                                                              \
    {&wpi_host_questions[0][shape], take_default}, {                                               \
        &wpi_host_questions[1][shape], take_default                                                \
    }

const wpi_advice wpi_host_advice[] = {ADVICE(WPI_PICK), ADVICE(WPI_ASSIGN), ADVICE(WPI_PLACE),
                                      ADVICE(WPI_DICE), ADVICE(WPI_TEXT),   {NULL, NULL}};
