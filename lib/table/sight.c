/* What one unit can see of another. */
#include <stdlib.h>

#include "table/frame.h"
#include "table/measure.h"

typedef struct {
    const wp_table *table;
    const wpi_placement *unit, *other;
    wpi_vector eye;
    int32_t on_hill; /* whether either is; or WPI_NONE until a unit comes between them */
} look;

/* Whether a line, in parts, passes through the inside of a box. */
static inline bool passes_through(const wpi_box *box, wpi_vector from, wpi_vector to) {
    wpi_vector half = wpi_half_size(box);
    wpi_vector start = wpi_seen_by(box, from);
    wpi_vector end = wpi_seen_by(box, to);
    wpi_vector way = {end.x - start.x, end.y - start.y};
    return (llabs(wpi_dot(start, wpi_right_of(way))) <
            half.x * llabs(way.y) + half.y * llabs(way.x)) &
           (llabs(start.x + end.x) < 2 * half.x + llabs(way.x)) &
           (llabs(start.y + end.y) < 2 * half.y + llabs(way.y));
}

static inline bool hides(look *line, int32_t thing, wpi_vector point) {
    bool is_piece = thing >= WPI_FIRST_PIECE;
    if (is_piece ? !wpi_thing_kind(line->table, thing)->hides
                 : thing == line->unit->thing || thing == line->other->thing)
        return false;
    const wpi_box *box = wpi_footprint_of(line->table, thing);
    if (!passes_through(box, line->eye, point))
        return false;
    wpi_point own = wpi_centre(&line->unit->box);
    wpi_point theirs = wpi_centre(&line->other->box);
    if (is_piece)
        return !wpi_box_holds(box, own) && !wpi_box_holds(box, theirs);
    if (line->on_hill == WPI_NONE)
        line->on_hill = wpi_on_hill(line->table, own) || wpi_on_hill(line->table, theirs);
    return !line->on_hill;
}

static wpi_nearby things_along(const look *line, wpi_vector point) {
    int32_t x = (int32_t)(line->eye.x / WPI_PARTS);
    int32_t y = (int32_t)(line->eye.y / WPI_PARTS);
    wpi_rect swept =
        wpi_swept((wpi_rect){x - 1, y - 1, x + 1, y + 1}, (int32_t)(point.x / WPI_PARTS) - x,
                  (int32_t)(point.y / WPI_PARTS) - y);
    return wpi_things_near(line->table, swept, WPI_NEAR_PIECES | WPI_NEAR_UNITS);
}

static int32_t any_hider(look *line, wpi_vector point) {
    wpi_nearby nearby = things_along(line, point);
    wpi_vector across = wpi_right_of((wpi_vector){point.x - line->eye.x, point.y - line->eye.y});
    int64_t length = llabs(across.x) + llabs(across.y);
    for (int32_t thing; (thing = wpi_next_nearby(&nearby)) != WPI_NONE;) {
        /* Most lie so wide of the line that their facing does not matter. */
        const wpi_box *box = wpi_footprint_of(line->table, thing);
        wpi_vector centre = wpi_in_parts(wpi_centre(box));
        wpi_vector out = {centre.x - line->eye.x, centre.y - line->eye.y};
        int64_t radius = (int64_t)(wpi_max(box->width, box->depth) * 3 / 4 + 2) * WPI_PARTS;
        if (llabs(wpi_dot(out, across)) <= radius * length && hides(line, thing, point))
            return thing;
    }
    return WPI_NONE;
}

static look look_at(const wp_table *table, const wpi_placement *unit, const wpi_placement *other) {
    wpi_outline own = wpi_outline_on_table(&unit->box);
    return (look){table, unit, other, wpi_point_of(&own, 0, 1), WPI_NONE};
}

bool wpi_in_sight(const wp_table *table, const wpi_placement *unit, const wpi_placement *other) {
    /* Round the edge, since what hides one point most often hides the next. */
    static const int32_t points[8][2] = {{-1, 1}, {0, 1},  {1, 1},   {1, 0},
                                         {1, -1}, {0, -1}, {-1, -1}, {-1, 0}};
    look line = look_at(table, unit, other);
    int32_t hider = any_hider(&line, wpi_in_parts(wpi_centre(&other->box)));
    if (hider == WPI_NONE)
        return true;
    wpi_outline shape = wpi_outline_on_table(&other->box);
    for (size_t i = 0; hider != WPI_NONE && i < WPI_COUNT(points); i++) {
        wpi_vector point = wpi_point_of(&shape, points[i][0], points[i][1]);
        if (!hides(&line, hider, point))
            hider = any_hider(&line, point);
    }
    return hider == WPI_NONE;
}

int32_t wpi_hidden_by(const wp_table *table, const wpi_placement *unit,
                      const wpi_placement *other) {
    if (wpi_in_sight(table, unit, other))
        return WPI_NONE;
    look line = look_at(table, unit, other);
    wpi_vector centre = wpi_in_parts(wpi_centre(&other->box));
    wpi_box eye = {.x = (int32_t)(line.eye.x / WPI_PARTS), .y = (int32_t)(line.eye.y / WPI_PARTS)};
    wpi_vector way = wpi_way_between(wpi_centre(&eye), wpi_centre(&other->box));
    int32_t nearest = WPI_NONE;
    int64_t least = INT64_MAX;
    wpi_nearby nearby = things_along(&line, centre);
    for (int32_t thing; (thing = wpi_next_nearby(&nearby)) != WPI_NONE;) {
        if (!hides(&line, thing, centre))
            continue;
        int64_t reached = wpi_overlap_span(&eye, way, wpi_footprint_of(table, thing)).first;
        if (reached < least) {
            least = reached;
            nearest = thing;
        }
    }
    return nearest;
}
