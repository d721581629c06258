#include "table/placing.h"

#include "core/error.h"

const char *const wpi_avoid_names[WPI_AVOIDS] = {"pieces", "blocking", "units"};

static bool is_blocking(const wp_table *table, int32_t thing) {
    return wpi_thing_kind(table, thing)->class_id == WPI_BLOCKING;
}

int32_t wpi_thing_under(const wp_table *table, unsigned avoid, const wpi_placement *placement,
                        uint64_t *work) {
    unsigned kinds = (avoid & (WPI_AVOID_PIECES | WPI_AVOID_BLOCKING) ? WPI_NEAR_PIECES : 0U) |
                     (avoid & WPI_AVOID_UNITS ? WPI_NEAR_UNITS : 0U);
    wpi_rect bounds = wpi_box_bounds(&placement->box);
    /* A tick smaller, so that bounds which only touch are passed over. */
    wpi_rect within = {bounds.west + 1, bounds.south + 1, bounds.east - 1, bounds.north - 1};
    bool has_size = within.west <= within.east && within.south <= within.north;
    wpi_nearby nearby = wpi_things_near(table, has_size ? within : bounds, kinds);
    for (int32_t thing; (thing = wpi_next_nearby(&nearby)) != WPI_NONE;) {
        if (work)
            ++*work;
        bool avoided =
            thing < WPI_FIRST_PIECE || avoid & WPI_AVOID_PIECES || is_blocking(table, thing);
        if (avoided && thing != placement->thing &&
            wpi_boxes_overlap(&placement->box, wpi_footprint_of(table, thing)))
            return thing;
    }
    return WPI_NONE;
}

bool wpi_fits(const wp_table *table, const wpi_placing *terms, const wpi_placement *placement) {
    return wpi_zone_holds(&terms->zone, &placement->box) &&
           wpi_thing_under(table, terms->avoid, placement, NULL) == WPI_NONE;
}

static wp_status outside_outline(const wpi_zone *zone, const wpi_box *box, const char *label,
                                 wp_error *error) {
    char corners[200] = "";
    for (int32_t i = 0; i < zone->corner_count; i++) {
        char corner[48];
        wpi_format(corner, sizeof corner, "(%s, %s)", wpi_exact_inches(zone->corners[i].x).text,
                   wpi_exact_inches(zone->corners[i].y).text);
        wpi_list_word(corners, sizeof corners, corner);
    }
    return WPI_FAIL(error, WP_ERROR_ILLEGAL, "place.outside",
                    "%s, which is %s by %s inches, must lie wholly within the zone whose corners "
                    "are %s",
                    label, wpi_inches(box->width).text, wpi_inches(box->depth).text, corners);
}

static wp_status outside(const wpi_rect *zone, const wpi_box *box, const char *label,
                         wp_error *error) {
    if (box->width == 0 && box->depth == 0)
        return WPI_FAIL(error, WP_ERROR_ILLEGAL, "place.outside",
                        "%s must lie within x %s to %s and y %s to %s", label,
                        wpi_exact_inches(zone->west).text, wpi_exact_inches(zone->east).text,
                        wpi_exact_inches(zone->south).text, wpi_exact_inches(zone->north).text);
    wpi_rect half = wpi_box_bounds(&(wpi_box){0, 0, box->width, box->depth, box->facing});
    wpi_rect room = {zone->west - half.west, zone->south - half.south, zone->east - half.east,
                     zone->north - half.north};
    char centre[160] = "";
    if (box->facing % 90 == 0 && room.west <= room.east && room.south <= room.north)
        wpi_format(centre, sizeof centre,
                   "; at this facing its centre may be at x %s to %s and y %s to %s",
                   wpi_exact_inches(room.west).text, wpi_exact_inches(room.east).text,
                   wpi_exact_inches(room.south).text, wpi_exact_inches(room.north).text);
    return WPI_FAIL(error, WP_ERROR_ILLEGAL, "place.outside",
                    "%s, which is %s by %s inches, must lie wholly within x %s to %s and y %s "
                    "to %s%s",
                    label, wpi_inches(box->width).text, wpi_inches(box->depth).text,
                    wpi_exact_inches(zone->west).text, wpi_exact_inches(zone->east).text,
                    wpi_exact_inches(zone->south).text, wpi_exact_inches(zone->north).text, centre);
}

wp_status wpi_check_fits(const wp_table *table, const wpi_placing *terms,
                         const wpi_placement *placement, const char *label, wpi_refusal *refusal,
                         wp_error *error) {
    const wpi_zone *zone = &terms->zone;
    wpi_note_refusal(refusal, (wpi_refusal){.obstacle = WPI_NONE});
    if (!wpi_zone_holds(zone, &placement->box))
        return zone->corner_count ? outside_outline(zone, &placement->box, label, error)
                                  : outside(&zone->bounds, &placement->box, label, error);
    int32_t thing = wpi_thing_under(table, terms->avoid, placement, NULL);
    if (thing == WPI_NONE)
        return WP_OK;
    wpi_note_refusal(refusal, (wpi_refusal){.obstacle = thing});
    return WPI_FAIL(error, WP_ERROR_ILLEGAL, "place.overlap", "%s would overlap %s (%s)", label,
                    wpi_thing_name(table, thing), wpi_thing_id(table, thing).text);
}
