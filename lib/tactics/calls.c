/* One plan or one fight, with no battle. */
#include "core/error.h"
#include "dice/dice.h"
#include "tactics/encounter.h"
#include "tactics/plan_words.h"
#include "tactics/report.h"

wp_status wp_tactics_plan(const wp_rules *rules, const wp_army *a, const char *order_a,
                          const wp_army *b, const char *order_b, wp_data **plan, wp_error *error) {
    WPI_NEED_RESULT(plan);
    wpi_encounter met;
    WPI_TRY(wpi_read_encounter(&met, rules, a, order_a, b, order_b, error));
    wp_data *root = wpi_data_new();
    wpi_plan_to_data(&met.opponents, &met.plan, root);
    return wpi_data_finish(root, plan, error);
}

wp_status wp_tactics_fight(const wp_rules *rules, const wp_army *a, const char *order_a,
                           const wp_army *b, const char *order_b, wp_dice *dice, wp_data **result,
                           wp_error *error) {
    WPI_NEED_RESULT(result);
    WPI_TRY(wpi_need_loose_dice(dice, error));
    wpi_encounter met;
    wpi_plain_fight on;
    WPI_TRY(wpi_read_encounter(&met, rules, a, order_a, b, order_b, error));
    WPI_TRY(wpi_plain_fight_init(&on, &met.opponents, error));
    on.dice = dice;

    uint64_t position = wpi_dice_position(dice);
    wp_status status = wpi_fight_afresh(&on, &met.plan);
    if (status == WP_OK) {
        wp_data *root = wpi_data_new();
        wpi_fight_to_data(&met.opponents, &on.resolver, root);
        status = wpi_data_finish(root, result, error);
    }
    wpi_plain_fight_release(&on);
    return wpi_dice_settle(dice, position, status);
}
