/* The quick player's answers in a melee. */
#include "players/advice.h"

#include "melee/state.h"
#include "players/matchup.h"

/* At these odds or worse it would do next to no harm before it was destroyed. */
enum { HOPELESS = 5 };

static bool may(const wpi_thinker *thinker, int32_t reaction) {
    return wpi_reaction_question.check_choice(thinker->play, thinker->side, WPI_NONE, reaction,
                                              NULL) == WP_OK;
}

static void react(wpi_thinker *thinker, wpi_action *action) {
    const int32_t *units = wpi_now(thinker->play)->units;
    if (wpi_fighting_odds(thinker->play, units[WPI_TARGET], units[WPI_CHARGER]) <= HOPELESS &&
        may(thinker, WP_REACTION_FLEE)) {
        action->choice = WP_REACTION_FLEE;
        WPI_BECAUSE(thinker, "They would be destroyed, and do next to no harm.");
    } else if (may(thinker, WP_REACTION_SHOOT)) {
        action->choice = WP_REACTION_SHOOT;
        WPI_BECAUSE(thinker, "Shooting costs nothing, and they still stand to take the charge.");
    } else {
        action->choice = WP_REACTION_STAND;
        WPI_BECAUSE(thinker, "They cannot shoot, and fleeing would give up their ground.");
    }
}

/* The action begins as the suggested move. */
static void consolidate(wpi_thinker *thinker, wpi_action *action) {
    (void)action;
    WPI_BECAUSE(thinker, "Filling the files that face the enemy first engages the most companies.");
}

const wpi_advice wpi_melee_advice[] = {
    {&wpi_reaction_question, react}, {&wpi_consolidate_question, consolidate}, {NULL, NULL}};
