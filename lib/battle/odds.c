/* The odds between two units of a battle. */
#include "battle/battle.h"
#include "rounds/position.h"

static wp_status find_unit(const wpi_play *play, const char *name, const char *what, int32_t *u,
                           wp_error *error) {
    WPI_TRY(wpi_check_name(name, what, error));
    return wpi_find_unit(&play->table.units, name, u, error);
}

wp_status wp_battle_odds(const wp_battle *battle, const char *unit, const char *enemy,
                         const wp_data *options, wp_data **odds, wp_error *error) {
    WPI_NEED_RESULT(odds);
    WPI_NEED(battle);
    WPI_NEED(unit);
    WPI_NEED(enemy);
    wpi_play play = wpi_battle_reading(battle);
    int32_t units[2];
    WPI_TRY(find_unit(&play, unit, "the unit", &units[0], error));
    WPI_TRY(find_unit(&play, enemy, "the enemy", &units[1], error));
    return wpi_odds_now(&play, units[0], units[1], options, &wpi_rounds_position, odds, error);
}
