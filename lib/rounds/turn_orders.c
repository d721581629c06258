#include "rounds/turn_orders.h"

#include "engine/stage.h"
#include "rounds/charge.h"
#include "rounds/lineup.h"
#include "rounds/shot.h"
#include "rounds/words.h"

bool wpi_takes_turn_orders(const wpi_play *play) {
    const wpi_state *state = play->state;
    return play->setup->stages[WPI_ROUNDS].method &&
           !((wpi_stages_to_come(play) | state->pending) & WP_STAGE_DEPLOYMENT) &&
           !(state->stage == WPI_DEPLOYMENT && state->depth > 0);
}

static wpi_turn_part part_of_pick(const wpi_play *play, int32_t side, const char *id) {
    int32_t pair = wpi_pair_with_id(play, side, WPI_CHARGE_PHASE, id);
    if (pair != WPI_NONE)
        return pair == WPI_NO_PAIR ? WPI_END_OF_CHARGES : WPI_A_CHARGE;
    pair = wpi_pair_with_id(play, side, WPI_SHOOTING_PHASE, id);
    if (pair != WPI_NONE)
        return pair == WPI_NO_PAIR ? WPI_END_OF_SHOOTING : WPI_A_SHOT;
    return WPI_NO_PART;
}

wpi_turn_part wpi_part_ordered(const wpi_play *play, int32_t side, const wp_answer *answer) {
    if (answer->form == WPI_SAYS_PASS)
        return WPI_END_OF_MOVES;
    if (answer->form == WPI_SAYS_PICK)
        return part_of_pick(play, side, answer->text);
    int32_t u = wpi_unit_with_id(&play->table.units, answer->text);
    if (answer->form != WPI_SAYS_PLACE || u == WPI_NONE || wpi_side_of(play, u) != side)
        return WPI_NO_PART;
    int32_t status = play->state->units[u].status;
    bool to_place = status == WPI_TRAILING || status == WPI_ARRIVING || wpi_needs_position(play, u);
    return to_place ? WPI_NO_PART : WPI_A_MOVE;
}

int32_t wpi_round_to_order(const wpi_play *play, int32_t side) {
    const wpi_rounds_state *rounds = wpi_rounds_of(play);
    bool over =
        side == rounds->side ? rounds->phase == WPI_MELEE_PHASE : side == play->state->first_turn;
    return rounds->round + (rounds->round == 0 || over);
}

const wpi_question *wpi_question_of_part(wpi_turn_part part) {
    static const wpi_question *const questions[] = {&wpi_pick_charge, &wpi_move_unit,
                                                    &wpi_pick_shot};
    return part == WPI_NO_PART ? NULL : questions[(part - WPI_A_CHARGE) / 2];
}
