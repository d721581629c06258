#include "deployment/zones.h"

wp_status wpi_check_edge_strips(const wpi_play *play, int32_t depth, int32_t gap, wp_error *error) {
    const wpi_layout *layout = play->table.layout;
    if (wpi_has_own_zones(layout))
        return WP_OK;
    wp_status status = WP_OK;
    if (2 * depth > layout->depth)
        status = WPI_FAIL(error, WP_ERROR_ILLEGAL, "table.small",
                          "two zones of %s inches need a table at least %s deep, not %s",
                          wpi_inches(depth).text, wpi_inches(2 * depth).text,
                          wpi_inches(layout->depth).text);
    else if (2 * gap >= layout->width)
        status = WPI_FAIL(error, WP_ERROR_ILLEGAL, "table.small",
                          "zones %s inches from both flanks need a table more than %s wide, not %s",
                          wpi_inches(gap).text, wpi_inches(2 * gap).text,
                          wpi_inches(layout->width).text);
    return wpi_under(status, error, "field");
}
