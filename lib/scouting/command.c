/* Scouting by `command` (Age of Magic): which commander reaches the ground first. */
#include "scouting/command.h"

#include "contest/contest.h"
#include "engine/roll_off.h"
#include "scouting/advantage.h"
#include "scouting/words.h"

static wpi_flow add_up_scores(wpi_play *play) {
    wpi_command_state *own = wpi_method_state(play, WPI_SCOUTING);
    WPI_EACH_SIDE (side) {
        const wp_army *army = wpi_army_of(play, side);
        const wpi_bonus bonuses[] = {
            {wpi_bonus_for_ground, army->knows_ground == 1 ? play->rules->command.knows_ground : 0},
            {wpi_bonus_for_waiting, army->waiting == 1 ? play->rules->command.waiting : 0}};
        own->scores[side] = wpi_contest_score(play, side, bonuses, WPI_COUNT(bonuses));
    }
    return WPI_NEXT;
}

static wpi_flow roll_for_the_ground(wpi_play *play) {
    wpi_command_state *own = wpi_method_state(play, WPI_SCOUTING);
    WPI_EACH_SIDE (side) {
        if (!wpi_contest_throw(play, side, own->scores[side], wpi_prize_of_ground,
                               &own->totals[side]))
            return WPI_STOP;
    }
    int32_t leader = wpi_higher(own->totals[0], own->totals[1]);
    if (leader == WP_NOBODY) {
        WPI_TELL(wpi_tell_contest_tie, play, WP_NOBODY);
        return wpi_throw_again(play, ++own->throws, wpi_prize_of_ground) ? WPI_AGAIN : WPI_STOP;
    }

    int32_t margin = own->totals[leader] - own->totals[wpi_enemy(leader)];
    int32_t grade = wpi_min(1 + margin / play->rules->command.margin_per_grade, WPI_GRADES - 1);
    own->done = true;
    wpi_set_advantage(play, (wpi_advantage){leader, margin * WPI_HUNDREDTHS, grade, false});
    return WPI_NEXT;
}

static const wpi_step steps[] = {add_up_scores, roll_for_the_ground, NULL};

const wpi_method wpi_command_method = {.name = "command",
                                       .steps = steps,
                                       .about = wpi_about_command,
                                       .state_size = sizeof(wpi_command_state),
                                       .view = wpi_view_command};
