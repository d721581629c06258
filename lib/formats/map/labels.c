/* Finds room for labels. The plan is cut into small cells that are taken or free, so the work for a
 * label does not grow with the number of units. */
#include <string.h>

#include "formats/map/parts.h"

enum { CELL = 20, WIDEST_LABEL = 1700, GAP = 50, RINGS = 20, LEADER_SAMPLES = 32 };

/* What a cell holds. A line from a label may cross a ruler or a line, and no writing. */
enum { FREE, TAKEN, WRITING };

/* A range of cells, which includes its ends. */
typedef struct {
    int left, top, right, bottom;
} cells;

static int columns(const wpi_sheet *sheet) {
    return sheet->plan.width / CELL + 1;
}

bool wpi_labels_begin(wpi_sheet *sheet) {
    sheet->taken = wpi_alloc((size_t)columns(sheet), (size_t)sheet->plan.height / CELL + 1);
    return sheet->taken != NULL;
}

static cells cells_under(const wpi_sheet *sheet, wpi_frame frame) {
    wpi_frame plan = sheet->plan;
    int left = frame.left - plan.left;
    int top = frame.top - plan.top;
    return (cells){wpi_clamp(left, 0, plan.width) / CELL, wpi_clamp(top, 0, plan.height) / CELL,
                   wpi_clamp(left + frame.width, 0, plan.width) / CELL,
                   wpi_clamp(top + frame.height, 0, plan.height) / CELL};
}

static uint8_t *row_of(const wpi_sheet *sheet, cells range, int row) {
    return sheet->taken + (size_t)row * (size_t)columns(sheet) + (size_t)range.left;
}

static void mark(wpi_sheet *sheet, wpi_frame frame, int use) {
    cells range = cells_under(sheet, frame);
    for (int row = range.top; row <= range.bottom; row++)
        memset(row_of(sheet, range, row), use, (size_t)(range.right - range.left) + 1);
}

void wpi_take(wpi_sheet *sheet, wpi_frame frame) {
    mark(sheet, frame, TAKEN);
}

static wpi_frame bounds_of(const wpi_box *box) {
    wpi_rect rect = wpi_box_bounds(box);
    return (wpi_frame){rect.west, rect.south, rect.east - rect.west, rect.north - rect.south};
}

void wpi_take_box(wpi_sheet *sheet, const wpi_box *box) {
    mark(sheet, bounds_of(box), WRITING);
}

bool wpi_is_free(const wpi_sheet *sheet, wpi_frame frame) {
    wpi_frame plan = sheet->plan;
    if (frame.left < plan.left || frame.left + frame.width > plan.left + plan.width ||
        frame.top < plan.top || frame.top + frame.height > plan.top + plan.height)
        return false;
    cells range = cells_under(sheet, frame);
    for (int row = range.top; row <= range.bottom; row++) {
        const uint8_t *first = row_of(sheet, range, row);
        size_t count = (size_t)(range.right - range.left) + 1;
        if (memchr(first, TAKEN, count) || memchr(first, WRITING, count))
            return false;
    }
    return true;
}

typedef struct {
    int x1, y1, x2, y2;
} leader;

/* From the label to the nearest point of the box, or into one that is turned. */
static leader leader_to(const wpi_box *box, wpi_frame label) {
    enum { INSET = 25 };
    int core = wpi_min(box->width, box->depth) * 2 / 3;
    wpi_box target = box->facing % 90 ? (wpi_box){box->x, box->y, core, core, 0} : *box;
    wpi_frame base = bounds_of(&target);
    int x = wpi_clamp(box->x, label.left + INSET, label.left + label.width - INSET);
    int y = wpi_clamp(box->y, label.top, label.top + label.height);
    return (leader){x, y, wpi_clamp(x, base.left + INSET, base.left + base.width - INSET),
                    wpi_clamp(y, base.top + INSET, base.top + base.height - INSET)};
}

static cells cell_along(const wpi_sheet *sheet, leader line, int sample) {
    return cells_under(sheet,
                       (wpi_frame){line.x1 + (line.x2 - line.x1) * sample / LEADER_SAMPLES,
                                   line.y1 + (line.y2 - line.y1) * sample / LEADER_SAMPLES, 0, 0});
}

static bool crosses_writing(const wpi_sheet *sheet, const wpi_box *box, wpi_frame label) {
    leader line = leader_to(box, label);
    cells own = cells_under(sheet, bounds_of(box));
    for (int i = 0; i < LEADER_SAMPLES; i++) {
        cells at = cell_along(sheet, line, i);
        bool arrived = at.left >= own.left && at.left <= own.right && at.top >= own.top &&
                       at.top <= own.bottom;
        if (!arrived && *row_of(sheet, at, at.top) == WRITING)
            return true;
    }
    return false;
}

/* A label that is looking for room. */
typedef struct {
    const wpi_sheet *sheet;
    const wpi_box *box;
    bool may_cross;
    wpi_frame *label;
} search;

static bool try_at(const search *s, int left, int top) {
    s->label->left = left;
    s->label->top = top;
    return wpi_is_free(s->sheet, *s->label) &&
           (s->may_cross || !crosses_writing(s->sheet, s->box, *s->label));
}

/* Tries above and below the box, towards the table's middle first, and ever farther away. */
static bool find_room(const search *s) {
    static const int shifts[] = {0, 2, -2, 4, -4, 5, -5, 7, -7}; /* in tenths of its width */
    wpi_frame base = bounds_of(s->box);
    int width = s->label->width;
    int height = s->label->height;
    int level = s->box->y - height / 2;
    bool upwards = s->box->y > s->sheet->table.top + s->sheet->table.height / 2;
    for (int ring = 0; ring < RINGS; ring++) {
        int gap = GAP + ring * height / 2;
        int tops[2] = {base.top + base.height + gap, base.top - gap - height};
        for (size_t i = 0; i < 2 * WPI_COUNT(shifts); i++) {
            if (try_at(s, s->box->x + (shifts[i / 2] - 5) * width / 10, tops[i % 2 != upwards]))
                return true;
        }
        if (try_at(s, base.left + base.width + gap, level) ||
            try_at(s, base.left - gap - width, level))
            return true;
    }
    return false;
}

static void draw_leader(wpi_sheet *sheet, leader line, const char *colour) {
    wpi_caption paint = wpi_caption_of("stroke=\"%s\" stroke-width=\"8\"", colour);
    wpi_svg_line(sheet->out, line.x1, line.y1, line.x2, line.y2,
                 "stroke=\"#fff\" stroke-width=\"20\"");
    wpi_svg_line(sheet->out, line.x1, line.y1, line.x2, line.y2, paint.text);
    wpi_print(
        sheet->out,
        "<circle cx=\"%d\" cy=\"%d\" r=\"16\" fill=\"%s\" stroke=\"#fff\" stroke-width=\"6\"/>\n",
        line.x2, line.y2, colour);
    for (int i = 0; i < LEADER_SAMPLES; i++) {
        cells at = cell_along(sheet, line, i);
        uint8_t *cell = row_of(sheet, at, at.top);
        *cell = *cell == FREE ? TAKEN : *cell;
    }
}

bool wpi_map_label(wpi_sheet *sheet, const wpi_box *box, wpi_label_place place, wpi_font font,
                   const char *text) {
    int width = wpi_min(wpi_text_width(text, font), WIDEST_LABEL);
    int height = font.size + 25;
    wpi_frame label = {box->x - width / 2 - 20, box->y - height / 2, width + 40, height};
    if (place != WPI_ON_TOP || !wpi_is_free(sheet, label)) {
        if (!find_room(&(search){sheet, box, place == WPI_ANYWHERE, &label}))
            return false;
        draw_leader(sheet, leader_to(box, label), font.colour);
    }
    mark(sheet, label, WRITING);
    wpi_svg_rect(sheet->out, label, "rx=\"25\" fill=\"#fff\" fill-opacity=\".92\"");
    font.anchor = WPI_CENTRED;
    wpi_svg_text(sheet->out, font, label.left + label.width / 2, label.top + height / 2, width,
                 text);
    return true;
}
