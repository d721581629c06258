#include "players/players.h"

#include "engine/stage.h"
#include "players/random.h"

const char *const wpi_player_names[WPI_PLAYERS] = {"quick", "random", "strong"};
const char *const wpi_player_abouts[WPI_PLAYERS] = {
    "Answers at once, from the ground, the enemy and a rough estimate of the odds.",
    "Gives any legal answer.",
    "Plays out several answers, and takes the one that does best. It needs time."};

static const wpi_advice *const advice_lists[] = {wpi_rounds_advice,     wpi_melee_advice,
                                                 wpi_deployment_advice, wpi_terrain_advice,
                                                 wpi_tactics_advice,    wpi_host_advice};

static const wpi_advice *advice_on(const wpi_question *question) {
    for (size_t i = 0; i < WPI_COUNT(advice_lists); i++) {
        for (const wpi_advice *advice = advice_lists[i]; advice->question; advice++) {
            if (advice->question == question)
                return advice;
        }
    }
    return NULL;
}

void wpi_think(wpi_player player, wpi_thinker *thinker, wpi_action *action) {
    const wpi_advice *advice = advice_on(thinker->question);
    wpi_begin_action(thinker->play, thinker->question, thinker->side, action);
    if (player == WPI_RANDOM_PLAYER || !advice) {
        if (wpi_choose_at_random(thinker, action) || !advice)
            return;
        wpi_begin_action(thinker->play, thinker->question, thinker->side, action);
    }
    advice->advise(thinker, action);
}

typedef struct {
    wpi_guesser guesser; /* first, so that a pointer to it is a pointer to the whole */
    const wpi_player_key *key;
} keyed_guesser;

static void guess(wpi_guesser *guesser, const wpi_play *play, const wpi_question *question,
                  wpi_action *action) {
    wpi_thinker thinker = {play, question, action->side, ((keyed_guesser *)guesser)->key, 0, NULL};
    wpi_think(WPI_QUICK_PLAYER, &thinker, action);
}

void wpi_guess_secrets(wpi_play *play, int32_t viewer, const wpi_player_key *key) {
    keyed_guesser keyed = {{guess}, key};
    wpi_forget_secrets(play, viewer, &keyed.guesser);
}
