/* The ground at a point and along a line, and what a slide meets. */
#include "core/error.h"
#include "table/measure.h"

static bool is_ground(int32_t kind) {
    return kind != WPI_NO_KIND && kind != WPI_OPEN;
}

static bool has_area_ground(const wpi_layout *layout) {
    for (int32_t area = 0; area < WPI_AREAS; area++) {
        if (is_ground(layout->areas[area].kind))
            return true;
    }
    return false;
}

wpi_ground wpi_ground_at(const wp_table *table, wpi_point point) {
    const wpi_layout *layout = table->layout;
    wpi_ground ground = {WPI_NONE, WPI_OPEN, 0};
    int32_t kind =
        has_area_ground(layout) ? layout->areas[wpi_area_holding(layout, point)].kind : WPI_OPEN;
    if (is_ground(kind))
        ground = (wpi_ground){WPI_NONE, kind, 1U << table->kinds[kind].class_id};
    wpi_nearby nearby =
        wpi_things_near(table, (wpi_rect){point.x, point.y, point.x, point.y}, WPI_NEAR_PIECES);
    for (int32_t thing; (thing = wpi_next_nearby(&nearby)) != WPI_NONE;) {
        const wpi_piece *piece = &layout->pieces[thing - WPI_FIRST_PIECE];
        if (wpi_box_holds(&piece->box, point))
            ground = (wpi_ground){thing, piece->kind,
                                  ground.classes | 1U << table->kinds[piece->kind].class_id};
    }
    return ground;
}

static int32_t length_between(wpi_point from, wpi_point to) {
    int64_t square = wpi_square((int64_t)to.x - from.x) + wpi_square((int64_t)to.y - from.y);
    return square ? (int32_t)wpi_root(square - 1) + 1 : 0;
}

/* The stretches of a line that are in some ground, in the order of their starts. */
typedef struct {
    int32_t length;
    int32_t count;
    struct {
        int32_t start, end, class_id;
    } all[WPI_MAX_PIECES + WPI_AREAS];
} stretches;

static void add_stretch(stretches *line, int64_t start, int64_t end, int32_t class_id) {
    start = start > 0 ? start : 0;
    end = end < line->length ? end : line->length;
    if (start >= end)
        return;
    int32_t at = line->count++;
    for (; at > 0 && line->all[at - 1].start > start; at--)
        line->all[at] = line->all[at - 1];
    line->all[at].start = (int32_t)start;
    line->all[at].end = (int32_t)end;
    line->all[at].class_id = class_id;
}

static void add_areas(stretches *line, const wp_table *table, wpi_point from, wpi_vector way) {
    for (int32_t area = 0; area < WPI_AREAS; area++) {
        int32_t kind = table->layout->areas[area].kind;
        if (!is_ground(kind))
            continue;
        /* Each tick of the line is in the area that holds its middle. */
        wpi_rect rect = wpi_area_bounds(table->layout, area);
        wpi_vector first = {(int64_t)from.x * WPI_ONE + way.x / 2,
                            (int64_t)from.y * WPI_ONE + way.y / 2};
        wpi_interval span = WPI_ENDLESS;
        wpi_narrow_span(&span, first.x - (int64_t)rect.west * WPI_ONE, way.x);
        wpi_narrow_span(&span, (int64_t)rect.east * WPI_ONE - 1 - first.x, -way.x);
        wpi_narrow_span(&span, first.y - (int64_t)rect.south * WPI_ONE, way.y);
        wpi_narrow_span(&span, (int64_t)rect.north * WPI_ONE - 1 - first.y, -way.y);
        add_stretch(line, span.first, span.last + 1, table->kinds[kind].class_id);
    }
}

wpi_crossing wpi_ground_crossed(const wp_table *table, wpi_point from, wpi_point to) {
    wpi_crossing crossing = {.length = length_between(from, to)};
    stretches line;
    line.length = crossing.length;
    line.count = 0;
    const wpi_box point = {.x = from.x, .y = from.y};
    int32_t dx = to.x - from.x;
    int32_t dy = to.y - from.y;
    wpi_nearby nearby =
        wpi_things_near(table, wpi_swept(wpi_box_bounds(&point), dx, dy), WPI_NEAR_PIECES);
    for (int32_t thing; (thing = wpi_next_nearby(&nearby)) != WPI_NONE;) {
        const wpi_box *box = wpi_footprint_of(table, thing);
        if (!wpi_slide_hits(&point, dx, dy, box))
            continue;
        int32_t class_id = wpi_thing_kind(table, thing)->class_id;
        /* The span leaves out the piece's own edges. */
        wpi_interval span = wpi_overlap_span(&point, wpi_way_between(from, to), box);
        if (span.first <= span.last)
            add_stretch(&line, span.first - 1, span.last + 1, class_id);
        crossing.obstacles +=
            class_id == WPI_OBSTACLE && !wpi_boxes_overlap(&(wpi_box){.x = to.x, .y = to.y}, box);
    }
    if (has_area_ground(table->layout))
        add_areas(&line, table, from, wpi_way_between(from, to));

    int32_t reached[WPI_CLASSES] = {0};
    for (int32_t i = 0; i < line.count; i++) {
        int32_t class_id = line.all[i].class_id;
        int32_t start = wpi_max(line.all[i].start, reached[class_id]);
        reached[class_id] = wpi_max(line.all[i].end, start);
        crossing.within[class_id] += reached[class_id] - start;
    }
    return crossing;
}

static wpi_nearby things_along(const wp_table *table, const wpi_slide *slide) {
    const wpi_box *box = &slide->from.box;
    unsigned kinds = (slide->meets & WPI_MEETS_PIECES ? WPI_NEAR_PIECES : 0U) |
                     (slide->meets & (WPI_MEETS_FRIENDS | WPI_MEETS_ENEMIES) ? WPI_NEAR_UNITS : 0U);
    return wpi_things_near(
        table, wpi_swept(wpi_box_bounds(box), slide->to.x - box->x, slide->to.y - box->y), kinds);
}

static bool meets(const wp_table *table, const wpi_slide *slide, int32_t thing) {
    const wpi_box *box = &slide->from.box;
    unsigned is = WPI_MEETS_ENEMIES;
    if (thing >= WPI_FIRST_PIECE)
        is = 1U << wpi_thing_kind(table, thing)->class_id;
    else if (table->units.all[thing].side == slide->from.side)
        is = WPI_MEETS_FRIENDS;
    return slide->meets & is && thing != slide->from.thing && thing != slide->except &&
           wpi_slide_hits(box, slide->to.x - box->x, slide->to.y - box->y,
                          wpi_footprint_of(table, thing));
}

int32_t wpi_any_met(const wp_table *table, const wpi_slide *slide) {
    wpi_nearby nearby = things_along(table, slide);
    int32_t thing = wpi_next_nearby(&nearby);
    while (thing != WPI_NONE && !meets(table, slide, thing))
        thing = wpi_next_nearby(&nearby);
    return thing;
}

int32_t wpi_first_met(const wp_table *table, const wpi_slide *slide, int32_t *distance) {
    const wpi_box *box = &slide->from.box;
    wpi_vector way = wpi_way_between(wpi_centre(box), slide->to);
    int32_t first = WPI_NONE;
    int32_t length = length_between(wpi_centre(box), slide->to);
    *distance = length;
    wpi_nearby nearby = things_along(table, slide);
    for (int32_t thing; (thing = wpi_next_nearby(&nearby)) != WPI_NONE;) {
        if (!meets(table, slide, thing))
            continue;
        int64_t entry = wpi_overlap_span(box, way, wpi_footprint_of(table, thing)).first;
        int32_t reached = entry > length ? length : (int32_t)(entry > 0 ? entry - 1 : 0);
        if (first == WPI_NONE || reached < *distance) {
            first = thing;
            *distance = reached;
        }
    }
    return first;
}

wp_status wpi_check_slide(const wp_table *table, const wpi_box *from, const wpi_placement *to,
                          int32_t reach, bool flies, const char *label, wpi_refusal *refusal,
                          wp_error *error) {
    if (wpi_square_between(wpi_centre(&to->box), wpi_centre(from)) > wpi_square(reach)) {
        int32_t length = length_between(wpi_centre(from), wpi_centre(&to->box));
        wpi_note_refusal(refusal, (wpi_refusal){WPI_NONE, WPI_INCH, length, reach});
        return WPI_FAIL(error, WP_ERROR_ILLEGAL, "move.too_far",
                        "%s can move %s inches, and that is %s", label,
                        wpi_exact_inches(reach).text, wpi_exact_inches(length).text);
    }
    wpi_slide slide = {{to->thing, to->side, *from},
                       wpi_centre(&to->box),
                       WPI_MEETS_BLOCKING | WPI_MEETS_ENEMIES,
                       WPI_NONE};
    int32_t thing = flies ? WPI_NONE : wpi_any_met(table, &slide);
    wpi_note_refusal(refusal, (wpi_refusal){.obstacle = thing});
    if (thing == WPI_NONE)
        return WP_OK;
    return WPI_FAIL(error, WP_ERROR_ILLEGAL, "move.blocked",
                    "%s does not fly, so it cannot move through %s (%s)", label,
                    wpi_thing_name(table, thing), wpi_thing_id(table, thing).text);
}
