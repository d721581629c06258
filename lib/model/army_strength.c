/* Unit Strength, for a host. */
#include "core/error.h"
#include "model/rules.h"

wp_status wp_army_strength(const wp_army *army, int32_t unit, const wp_rules *rules,
                           int32_t *strength, wp_error *error) {
    WPI_NEED(army);
    WPI_NEED(strength);
    int32_t count = wp_army_unit_count(army);
    WPI_TRY(wpi_check_argument(unit, WP_WHOLE_ARMY, count - 1, "unit", error));
    *strength = 0;
    for (int32_t i = 0; i < count; i++) {
        if (unit == WP_WHOLE_ARMY || unit == i)
            *strength += wpi_strength(wpi_rules_or_default(rules), wpi_unit_at(army, i));
    }
    return WP_OK;
}
