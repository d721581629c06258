#include "engine/words.h"
#include "rounds/words.h"

/* One round's "moves", "shots" and "losses". */
static void put_round(const wpi_play *play, int32_t round, wp_data *object) {
    wp_data *moves = wpi_put_list(object, "moves");
    wp_data *shots = wpi_put_list(object, "shots");
    wp_data *losses = wpi_put_list(object, "losses");
    for (int32_t u = 0; round > 0 && u < play->table.units.first[2]; u++) {
        const wpi_round_log *log = &wpi_rounds_unit_of(play, u)->logs[round & 1];
        bool first = wpi_side_of(play, u) == play->state->first_turn;
        const wpi_track *tracks[2] = {first ? &log->move : &log->flight,
                                      first ? &log->flight : &log->move};
        for (size_t i = 0; i < 2; i++) {
            if (tracks[i]->kind != WPI_NO_MOVE)
                wpi_put_track(play, u, tracks[i], wpi_put_object(moves, NULL));
        }
        if (log->shot_at != WPI_NONE) {
            wp_data *shot = wpi_put_object(shots, NULL);
            wpi_put_text(shot, "unit", wpi_unit_id(play, u));
            wpi_put_text(shot, "target", wpi_unit_id(play, log->shot_at));
        }
        int32_t left = round == wpi_rounds_of(play)->round ? wpi_companies_left(play, u)
                                                           : wpi_log_of(play, u)->companies;
        if (left < log->companies) {
            wp_data *loss = wpi_put_object(losses, NULL);
            wpi_put_text(loss, "unit", wpi_unit_id(play, u));
            wpi_put_int(loss, "companies", log->companies - left);
            wpi_put_flag(loss, "destroyed", left == 0);
        }
    }
}

void wpi_view_rounds(const wpi_play *play, int32_t viewer, wp_data *object) {
    (void)viewer;
    const wpi_rounds_state *rounds = wpi_rounds_of(play);
    bool running = play->state->stage == WPI_ROUNDS && play->state->depth > 0;
    wpi_put_int(object, "round", rounds->round);
    wpi_put_int(object, "count", play->rules->rounds.count);
    wpi_put_side(object, "side", running && rounds->round > 0 ? rounds->side : WP_NOBODY);
    wpi_put_text(object, "phase", running ? wpi_turn_phase_names[rounds->phase] : NULL);
    put_round(play, rounds->round, object);
    if (rounds->round > 1)
        put_round(play, rounds->round - 1, wpi_put_object(object, "last_round"));
    else
        wpi_put_null(object, "last_round");
}

void wpi_view_unit_in_rounds(const wpi_play *play, int32_t viewer, int32_t u, wp_data *object) {
    (void)viewer;
    if (!play->setup->stages[WPI_ROUNDS].method || wpi_rounds_of(play)->round == 0)
        return;
    const wpi_round_log *log = wpi_log_of(play, u);
    wpi_put_flag(object, "fleeing", wpi_is_fleeing(play, u) && wpi_is_on_table(play, u));
    wpi_put_text(object, "moved", wpi_move_kind_names[log->move.kind]);
    wpi_put_text(object, "shot_at",
                 log->shot_at == WPI_NONE ? NULL : wpi_unit_id(play, log->shot_at));
}
