/* Where a unit stands with its front flush against a face of another. */
#include <stdlib.h>

#include "table/measure.h"

enum { LEAST_TOUCH = WPI_INCH / 2 };

typedef struct {
    const wp_table *table;
    wpi_placement unit; /* facing the target */
    wpi_point target;
    wpi_vector out; /* from the face */
    int64_t apart;  /* how far that way the unit's centre is from the target's, times WPI_ONE */
} approach;

static int32_t nearest_tick(int64_t value) {
    return (int32_t)wpi_divide_down(value + WPI_ONE / 2, WPI_ONE);
}

/* The unit, so far along the face from its middle. Its centre is on a whole tick, so unless the
 * face is square to the table there is a gap, but it is of less than a tick. */
static wpi_placement placed_at(const approach *way, wpi_vector along, int64_t offset) {
    wpi_vector out = way->out;
    int64_t half_ticks = way->apart / (WPI_ONE / 2);
    wpi_vector at = {nearest_tick(along.x * offset + out.x * half_ticks / 2),
                     nearest_tick(along.y * offset + out.y * half_ticks / 2)};
    bool across = llabs(out.x) >= llabs(out.y);
    int64_t step = across ? out.x : out.y;
    int64_t spare = wpi_divide_down(wpi_dot(at, out) - way->apart, llabs(step));
    *(across ? &at.x : &at.y) -= step > 0 ? spare : -spare;

    wpi_placement unit = way->unit;
    unit.box.x = way->target.x + (int32_t)at.x;
    unit.box.y = way->target.y + (int32_t)at.y;
    return unit;
}

/* The ticks by which a box can be moved in a direction so as to be on the table, or up to two ticks
 * off it: rounding may bring such a place back. */
static wpi_interval span_on_table(const wp_table *table, const wpi_box *box, wpi_vector way) {
    wpi_rect bounds = wpi_box_bounds(box);
    wpi_interval span = WPI_ENDLESS;
    int64_t slack = way.x && way.y ? 2 : 0;
    wpi_narrow_span(&span, (bounds.west + slack) * WPI_ONE, way.x);
    wpi_narrow_span(&span, (table->layout->width - bounds.east + slack) * WPI_ONE, -way.x);
    wpi_narrow_span(&span, (bounds.south + slack) * WPI_ONE, way.y);
    wpi_narrow_span(&span, (table->layout->depth - bounds.north + slack) * WPI_ONE, -way.y);
    return span;
}

/* The least offset in one direction, up to `most`, at which the unit fits; or WPI_NONE. */
static int64_t first_fit(const approach *way, wpi_vector along, int64_t most) {
    wpi_rect whole = wpi_table_rect(way->table->layout);
    for (int64_t offset = 0; offset <= most;) {
        wpi_placement unit = placed_at(way, along, offset);
        int64_t step = 0;
        if (wpi_box_inside(&unit.box, &whole)) {
            int32_t thing = wpi_thing_under(way->table, WPI_UNITS_AVOID, &unit, NULL);
            if (thing == WPI_NONE)
                return offset;
            step = wpi_overlap_span(&unit.box, along, wpi_footprint_of(way->table, thing)).last + 1;
        } else {
            wpi_interval span = span_on_table(way->table, &unit.box, along);
            if (span.first > span.last || span.last < 0)
                return WPI_NONE;
            step = span.first;
        }
        offset += step > 1 ? step : 1;
    }
    return WPI_NONE;
}

bool wpi_find_contact(const wp_table *table, wpi_placement *unit, const wpi_box *target,
                      wpi_face face) {
    bool flank = face == WPI_LEFT_FACE || face == WPI_RIGHT_FACE;
    int32_t length = flank ? target->depth : target->width;
    int32_t thickness = flank ? target->width : target->depth;
    int32_t outward = target->facing + 90 * (int32_t)face;
    approach way = {table, *unit, wpi_centre(target), wpi_heading(outward),
                    (int64_t)(thickness + unit->box.depth) * (WPI_ONE / 2)};
    way.unit.box.facing = wpi_facing(outward + 180);

    wpi_vector near = wpi_right_of(way.out);
    if (wpi_dot(near, (wpi_vector){unit->box.x - target->x, unit->box.y - target->y}) < 0)
        near = (wpi_vector){-near.x, -near.y};
    wpi_vector far = {-near.x, -near.y};
    int32_t touch = wpi_min(LEAST_TOUCH, wpi_min(length, unit->box.width));
    int64_t most = (length + unit->box.width) / 2 - touch;
    int64_t nearer = first_fit(&way, near, most);
    int64_t further = first_fit(&way, far, nearer == WPI_NONE ? most : nearer - 1);
    if (nearer == WPI_NONE && further == WPI_NONE)
        return false;
    *unit = further == WPI_NONE ? placed_at(&way, near, nearer) : placed_at(&way, far, further);
    return true;
}
