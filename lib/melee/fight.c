/* One melee, fought with the host's dice and no battle. */
#include "core/error.h"
#include "dice/dice.h"
#include "melee/checks.h"
#include "melee/playout.h"

struct wpi_thrower {
    wp_dice *dice;
    int32_t sides;
    wp_status status;
    wp_error *error;
};

static int32_t throw_die(wpi_thrower *thrower, int32_t sides) {
    int32_t face = 0;
    thrower->status = wpi_dice_draw(thrower->dice, sides, &face, thrower->error);
    return thrower->status == WP_OK ? face : WPI_NOT_THROWN;
}

static int32_t count_successes(wpi_thrower *thrower, const wpi_throw *pool) {
    int32_t successes = 0;
    for (int32_t i = 0; i < pool->dice; i++) {
        int32_t face = throw_die(thrower, thrower->sides);
        if (face == WPI_NOT_THROWN)
            return WPI_NOT_THROWN;
        successes += face >= pool->target;
    }
    return successes;
}

static wp_status fight(const wp_melee *melee, int32_t turns, wp_dice *dice, wp_data **data,
                       wp_error *error) {
    wpi_thrower thrower = {dice, melee->rules.die, WP_OK, error};
    wpi_playout plan = wpi_playout_of(melee, turns);
    wpi_melee_result result;
    if (!wpi_play_out(&plan, &thrower, &result)) {
        WPI_TRY(thrower.status);
        return WPI_FAIL(error, WP_ERROR_DICE, "dice.stuck",
                        "the dice tied %d times running for the initiative", WPI_MAX_TIES);
    }
    wp_data *root = wpi_data_new();
    wpi_put_melee_result(root, &result, 0);
    return wpi_data_finish(root, data, error);
}

wp_status wp_melee_fight(const wp_melee *melee, int32_t turns, wp_dice *dice, wp_data **result,
                         wp_error *error) {
    WPI_NEED_RESULT(result);
    WPI_TRY(wpi_melee_check(melee, turns, error));
    WPI_TRY(wpi_need_loose_dice(dice, error));
    uint64_t position = wpi_dice_position(dice);
    return wpi_dice_settle(dice, position, fight(melee, turns, dice, result, error));
}
