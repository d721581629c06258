#include "scouting/advantage.h"

#include "engine/words.h"

void wpi_put_advantage(wp_data *object, const wpi_advantage *advantage) {
    wpi_put_side(object, "leader", advantage->leader);
    wpi_put_scaled(object, "margin", advantage->margin, WPI_HUNDREDTHS);
    wpi_put_int(object, "grade", advantage->grade);
}

static void tell_advantage(wpi_play *play, const wpi_advantage *advantage) {
    int32_t leader = advantage->leader;
    wp_data *event =
        leader == WP_NOBODY
            ? wpi_tell(play, "advantage", leader, "Neither side has the advantage.")
            : wpi_tell(play, "advantage", leader, "Advantage to %s over %s, by %s: grade %d.",
                       wpi_side_name(play, leader), wpi_side_name(play, wpi_enemy(leader)),
                       wpi_hundredths(advantage->margin).text, (int)advantage->grade);
    wpi_put_advantage(event, advantage);
}

void wpi_set_advantage(wpi_play *play, wpi_advantage advantage) {
    play->state->advantage = advantage;
    WPI_TELL(tell_advantage, play, &advantage);
}
