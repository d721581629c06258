/* The target's choice of a wp_reaction: to stand, to flee or to shoot. */
#include "melee/checks.h"
#include "melee/words.h"

static int32_t next_reaction(const wpi_play *play, int32_t side, int32_t item, int32_t after) {
    (void)play, (void)side, (void)item;
    return wpi_next_below(after, WPI_REACTIONS);
}

static wp_status check_reaction(const wpi_play *play, int32_t side, int32_t item, int32_t reaction,
                                wp_error *error) {
    (void)side, (void)item;
    wp_melee matchup = wpi_melee_matchup(play, wpi_now(play)->units[WPI_CHARGER]);
    return wpi_check_reaction(&matchup, reaction, error);
}

static void apply(wpi_play *play, const wpi_action *action) {
    wpi_now(play)->fight.reaction = action->choice;
    WPI_TELL(wpi_tell_reaction, play, action->choice);
}

const wpi_question wpi_reaction_question = {.name = "reaction",
                                            .shape = WPI_PICK,
                                            .wording = &wpi_reaction_wording,
                                            .next_choice = next_reaction,
                                            .check_choice = check_reaction,
                                            .apply = apply};
