/* An army's Unit Strength. */
#include "core/error.h"
#include "model/rules.h"

int32_t wpi_army_strength(const wp_rules *rules, const wp_army *army) {
    int32_t total = 0;
    for (int32_t i = 0; i < wp_army_unit_count(army); i++)
        total += wpi_strength(rules, wpi_unit_at(army, i));
    return total;
}

wp_status wp_army_strength(const wp_army *army, int32_t unit, const wp_rules *rules,
                           int32_t *strength, wp_error *error) {
    WPI_NEED(army);
    WPI_NEED(strength);
    WPI_TRY(wpi_check_argument(unit, WP_WHOLE_ARMY, wp_army_unit_count(army) - 1, "unit", error));
    rules = wpi_rules_or_default(rules);
    *strength = unit == WP_WHOLE_ARMY ? wpi_army_strength(rules, army)
                                      : wpi_strength(rules, wpi_unit_at(army, unit));
    return WP_OK;
}
