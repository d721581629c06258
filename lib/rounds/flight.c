#include "rounds/flight.h"

#include "melee/melee.h"
#include "rounds/move.h"
#include "rounds/words.h"

/* It runs through anything, and on by steps of the grid to the first place where it may stand. */
bool wpi_find_refuge(const wpi_play *play, int32_t u, int32_t facing, wpi_box *end) {
    wpi_placement place = wpi_standing(&play->table, u);
    wpi_point start = wpi_centre(&place.box);
    int32_t run = wpi_movement_share(play, u, play->rules->rounds.flight_reach);
    for (;; run += play->rules->table.room_grid) {
        wpi_point at = wpi_point_along(start, facing, run);
        *end = place.box = (wpi_box){at.x, at.y, place.box.width, place.box.depth, facing};
        wpi_fault fault =
            wpi_judge_place(&play->table, &place, play->rules->rounds.enemy_gap).fault;
        if (fault == WPI_NO_FAULT || fault == WPI_OFF_THE_TABLE)
            return fault == WPI_NO_FAULT;
    }
}

void wpi_run_away(wpi_play *play, int32_t u, int32_t facing, int32_t charger) {
    wpi_box end;
    bool safe = wpi_find_refuge(play, u, facing, &end);
    wpi_track track = {WPI_FLIGHT_MOVE, charger, wpi_pose_of(wpi_unit_box(play, u)),
                       wpi_pose_of(&end)};
    if (safe) {
        wpi_make_move(play, u, track);
        return;
    }
    wpi_note_move(play, u, track);
    WPI_TELL(wpi_tell_lost, play, u, &track);
    wpi_lose_companies(play, u, play->state->units[u].companies);
}

/* --- Rallying --- */

bool wpi_rally(wpi_play *play, int32_t u) {
    bool passed = false;
    if (!wpi_test_to_rally(play, u, play->rules->rounds.rally_test, &passed))
        return false;
    wpi_pose at = wpi_pose_of(wpi_unit_box(play, u));
    if (passed)
        wpi_make_move(
            play, u,
            (wpi_track){WPI_RALLY_MOVE, WPI_NONE, at, {at.x, at.y, wpi_facing(at.facing + 180)}});
    else
        wpi_run_away(play, u, at.facing, WPI_NONE);
    return true;
}
