/* Saying why a viewer has no prompt. */
#include "core/error.h"

wp_status wp_battle_check_prompt(const wp_battle *battle, int32_t viewer, wp_error *error) {
    WPI_NEED(battle);
    if (viewer < 0 || viewer > WP_REFEREE)
        return WPI_FAIL(error, WP_ERROR_ARGUMENT, "argument.range",
                        "a viewer is side 0, side 1, the spectator (2) or the referee (3), not %d",
                        (int)viewer);
    if (wp_battle_prompt(battle, viewer))
        return WP_OK;
    const char *reason = "no prompt is open";
    if (viewer == WP_SPECTATOR)
        reason = "a spectator is never asked";
    else if (wp_battle_prompt(battle, WP_REFEREE))
        reason = "the battle is waiting for the other side";
    return WPI_FAIL(error, WP_ERROR_STATE, "answer.no_prompt", "%s", reason);
}
