/* What a melee refuses, and why. */
#ifndef WPI_MELEE_CHECKS_H
#define WPI_MELEE_CHECKS_H

#include "melee/matchup.h"
#include "melee/melee.h"

/* --- A melee on its own --- */

/* The army's key ("melee.hand") for the first value that a battalion needs and lacks, or NULL. */
const char *wpi_battalion_lacks(const wpi_battalion *battalion);
/* That both battalions have what they need, that the reaction is allowed, and that `turns` is 0 or
 * a number of turns. */
wp_status wpi_melee_check(const wp_melee *melee, int32_t turns, wp_error *error);
wp_status wpi_check_reaction(const wp_melee *melee, int32_t reaction, wp_error *error);

/* --- In a battle --- */

/* Distance is the host's concern, so a unit that is not deployed can fight too. */
static inline bool wpi_can_fight(const wpi_play *play, int32_t u) {
    int32_t status = play->state->units[u].status;
    return status == WPI_WAITING || status == WPI_PLACED;
}

wp_status wpi_need_values(const wpi_play *play, int32_t u, wp_error *error);
wp_status wpi_need_fit(const wpi_play *play, int32_t u, wp_error *error);
/* That two units are enemies, and have the values that a melee needs. */
wp_status wpi_check_pair(const wpi_play *play, int32_t charger, int32_t target, wp_error *error);
/* The same, and that they are fit and free. With `joins` the target need only have that face free.
 */
wp_status wpi_check_charge(const wpi_play *play, const wpi_charge *charge, bool joins,
                           wp_error *error);
wp_status wpi_check_attack(const wpi_play *play, const wpi_attack *attack, wp_error *error);

/* Each fails. Either unit may be WPI_NONE, for any. */
wp_status wpi_no_melee(const wpi_play *play, int32_t u, int32_t enemy, wp_error *error);
wp_status wpi_moved_twice(int32_t file, wp_error *error);
wp_status wpi_rear_is_short(const wpi_play *play, int32_t moved, int32_t rear, wp_error *error);

#endif
