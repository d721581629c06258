/* The commanders' contest, with no battle. */
#include "contest/words.h"

static wp_status roll_contest(const wp_rules *rules, const int32_t scores[2], wp_dice *dice,
                              wp_data **result, wp_error *error) {
    wpi_contest_dice thrown[2];
    int32_t totals[2];
    WPI_EACH_SIDE (side) {
        wpi_contest_dice *own = &thrown[side];
        *own = (wpi_contest_dice){.score = scores[side],
                                  .pool = wpi_contest_pool(rules, scores[side])};
        for (int32_t i = 0; i < own->pool.count; i++)
            WPI_TRY(wpi_dice_draw(dice, rules->command.die, &own->faces[i], error));
        totals[side] = own->total = wpi_contest_total(own->pool, own->faces);
    }
    int32_t margin = wpi_max(totals[0], totals[1]) - wpi_min(totals[0], totals[1]);

    wp_data *root = wpi_data_new();
    wp_data *rolls = wpi_put_list(root, "rolls");
    WPI_EACH_SIDE (side) {
        wpi_put_contest_dice(wpi_put_object(rolls, NULL), rules, &thrown[side]);
    }
    wpi_put_ints(root, "totals", totals, 2);
    wpi_put_side(root, "leader", wpi_higher(totals[0], totals[1]));
    wpi_put_int(root, "margin", margin);
    wpi_put_int(root, "moves", wpi_contest_moves(rules, margin));
    return wpi_data_finish(root, result, error);
}

wp_status wp_contest_roll(const wp_rules *rules, int32_t score_a, int32_t score_b, wp_dice *dice,
                          wp_data **result, wp_error *error) {
    WPI_NEED_RESULT(result);
    WPI_TRY(wpi_need_loose_dice(dice, error));
    WPI_TRY(wpi_check_argument(score_a, -WPI_MAX_SCORE, WPI_MAX_SCORE, "a score", error));
    WPI_TRY(wpi_check_argument(score_b, -WPI_MAX_SCORE, WPI_MAX_SCORE, "a score", error));
    const int32_t scores[2] = {score_a, score_b};
    uint64_t position = wpi_dice_position(dice);
    wp_status status = roll_contest(wpi_rules_or_default(rules), scores, dice, result, error);
    return wpi_dice_settle(dice, position, status);
}
