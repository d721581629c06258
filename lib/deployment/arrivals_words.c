#include "deployment/arrivals_words.h"

#include "deployment/speed_words.h"
#include "engine/words.h"

static void describe(const wpi_play *play, int32_t side, wp_data *prompt) {
    wpi_prompt_text(prompt, "%s: place a unit of the force of %s where it arrives.",
                    wpi_side_name(play, side),
                    wpi_unit_label(play, wpi_arrivals_state_of(play)->leader));
}

const wpi_wording wpi_place_arrival_wording = {.describe = describe};

static void describe_test(const wpi_play *play, const void *subject, wp_data *roll) {
    int32_t leadership = *(const int32_t *)subject;
    int32_t count = play->rules->speed.leadership_dice;
    wpi_roll_is_for(play, roll, WPI_NONE, "a trailing force, which arrives on %d or less",
                    (int)leadership);
    wpi_roll_is_summed(roll);
    wpi_roll_outcome(roll, count, leadership, "arrives", "The force arrives");
    wpi_roll_outcome(roll, leadership + 1, count * play->rules->speed.leadership_die, "delayed",
                     "It is delayed, and tries again next turn");
}

const wpi_purpose wpi_for_arrival = {"arrival", describe_test};

void wpi_tell_turn_begun(wpi_play *play, int32_t side) {
    int32_t turn = play->state->sides[side].turn;
    wpi_put_int(wpi_tell(play, "turn", side, "Turn %d begins for %s.", (int)turn,
                         wpi_side_name(play, side)),
                "turn", turn);
}

void wpi_tell_arrival_test(wpi_play *play, int32_t leader, const int32_t *faces, bool passed) {
    int32_t side = wpi_side_of(play, leader);
    int32_t leadership = wpi_unit_of(play, leader)->leadership;
    size_t count = (size_t)play->rules->speed.leadership_dice;
    wp_data *event = wpi_tell(play, "arrival_test", side,
                              "%s tested for a trailing force on Leadership %d, and rolled %s: %s.",
                              wpi_side_name(play, side), (int)leadership,
                              wpi_faces(faces, count).text, passed ? "a pass" : "it is delayed");
    wpi_put_ints(event, "dice", faces, count);
    wpi_put_int(event, "leadership", leadership);
    wpi_put_flag(event, "passed", passed);
}

void wpi_tell_force_arrived(wpi_play *play, int32_t leader) {
    const wpi_entry_plan *entry = &wpi_plan_for(play, leader)->entry;
    int32_t side = wpi_side_of(play, leader);
    wp_data *event = wpi_tell(play, "force_arrived", side, "The force of %s arrives at %s.",
                              wpi_unit_label(play, leader), wpi_entry_phrase(entry).text);
    wpi_put_text(event, "leader", wpi_unit_id(play, leader));
    wpi_put_entry_place(event, entry);
    wp_data *members = wpi_put_list(event, "units");
    WPI_EACH_UNIT_OF (play, side, u) {
        if (wpi_force_leader(play, u) == leader)
            wpi_put_text(members, NULL, wpi_unit_id(play, u));
    }
}
