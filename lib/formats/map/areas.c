/* The eight areas, and the units that are in an area with no position. */
#include "formats/map/parts.h"

const char wpi_area_paint[] = "fill=\"none\" stroke=\"#5f5a50\" stroke-width=\"18\" "
                              "stroke-dasharray=\"1 45\" stroke-linecap=\"round\"";
const char wpi_blocked_paint[] = "fill=\"none\" stroke=\"" WPI_INK "\" stroke-width=\"70\" "
                                 "stroke-dasharray=\"22 45\"";

enum { INSET = 110, HEADING = 170, BADGE_HEIGHT = 170, BADGE_GAP = 35 };

/* Whatever its status: a unit whose area is still a secret is "waiting". */
static bool is_only_in_an_area(const wp_data *unit) {
    return wp_data_text(unit, "area") && !wpi_map_has_position(unit) && wpi_queue_row(unit) == 0;
}

/* An area that takes its kind from the pieces on it is not filled: the pieces show it. */
static bool is_filled(const wpi_sheet *sheet, const wp_data *area) {
    return wp_data_text(area, "class") && (wpi_map_is(sheet->view, "methods.terrain", "areas") ||
                                           wp_data_count(sheet->pieces, NULL) == 0);
}

static bool areas_matter(const wpi_sheet *sheet) {
    bool matter = wpi_map_is(sheet->view, "methods.terrain", "areas") ||
                  wpi_map_is(sheet->view, "methods.deployment", "secret");
    for (size_t i = 0; i < wp_data_count(sheet->areas, NULL); i++) {
        const wp_data *area = wp_data_at(sheet->areas, i);
        matter = matter || is_filled(sheet, area) || wpi_child_flag(area, "retreat_blocked");
    }
    for (size_t i = 0; i < wp_data_count(sheet->units, NULL); i++)
        matter = matter || is_only_in_an_area(wp_data_at(sheet->units, i));
    return matter;
}

static wpi_caption area_id(const wp_data *area) {
    return wpi_caption_of("%s-%s", wpi_map_side(area, "side") ? "B" : "A",
                          wpi_map_text(area, "area"));
}

static wpi_caption area_heading(const wp_data *area) {
    wpi_caption kind = wpi_map_words(area, "kind");
    return wpi_caption_of("%s %s%s%s%s", wpi_map_side(area, "side") ? "B" : "A",
                          wpi_map_text(area, "area"), kind.text[0] ? ": " : "", kind.text,
                          wpi_child_flag(area, "retreat_blocked") ? ", no retreat" : "");
}

static wpi_frame shrunk(wpi_frame frame, int by) {
    return (wpi_frame){frame.left + by, frame.top + by, wpi_max(frame.width - 2 * by, 0),
                       wpi_max(frame.height - 2 * by, 0)};
}

void wpi_draw_areas(wpi_sheet *sheet) {
    sheet->shows_areas = wp_data_count(sheet->areas, NULL) > 0 && areas_matter(sheet);
    for (size_t i = 0; sheet->shows_areas && i < wp_data_count(sheet->areas, NULL); i++) {
        const wp_data *area = wp_data_at(sheet->areas, i);
        wpi_frame frame = wpi_sheet_region(sheet, area);
        wpi_svg_open(sheet->out, "area", area_id(area).text, area_heading(area).text);
        if (is_filled(sheet, area)) {
            wpi_caption fill = wpi_kind_fill(sheet, wpi_note_kind(sheet, area));
            wpi_svg_rect(sheet->out, frame,
                         wpi_caption_of("%s fill-opacity=\".55\"", fill.text).text);
        }
        wpi_svg_rect(sheet->out, frame, wpi_area_paint);
        if (wpi_child_flag(area, "retreat_blocked")) {
            sheet->shows_blocked = true;
            wpi_svg_rect(sheet->out, shrunk(frame, 50), wpi_blocked_paint);
        }
        wpi_svg_close(sheet->out);
    }
}

static bool is_listed_in(const wp_data *unit, const wp_data *area) {
    int side = wpi_map_side(unit, wpi_map_has(unit, "area_side") ? "area_side" : "side");
    return is_only_in_an_area(unit) && side == wpi_map_side(area, "side") &&
           wpi_map_is(unit, "area", wpi_map_text(area, "area"));
}

/* Rows of badges that fill a frame. */
typedef struct {
    int width, columns, rows;
    bool named;
} badge_grid;

/* The widest badges of which `count` fit; the narrowest hold only an id. */
static badge_grid grid_for(wpi_frame room, int count) {
    static const int widths[] = {1540, 1000, 740, 330};
    badge_grid grid = {.rows = (room.height + BADGE_GAP) / (BADGE_HEIGHT + BADGE_GAP)};
    for (size_t i = 0; i < WPI_COUNT(widths) && grid.columns * grid.rows < count; i++) {
        grid.width = widths[i];
        grid.columns = (room.width + BADGE_GAP) / (grid.width + BADGE_GAP);
        grid.named = i + 1 < WPI_COUNT(widths);
    }
    return grid;
}

static wpi_frame badge_frame(wpi_frame room, badge_grid grid, int count, int index) {
    int columns = wpi_min(grid.columns, count);
    int rows = (count + columns - 1) / columns;
    int across = grid.width + BADGE_GAP;
    int down = BADGE_HEIGHT + BADGE_GAP;
    int left = room.left + (room.width + BADGE_GAP - columns * across) / 2;
    int top = room.top + (room.height + BADGE_GAP - rows * down) / 2;
    return (wpi_frame){left + index % columns * across, top + index / columns * down, grid.width,
                       BADGE_HEIGHT};
}

/* Returns how many had no room, and so are only in the key. */
static int list_units(wpi_sheet *sheet, const wp_data *area, wpi_frame room) {
    size_t units = wp_data_count(sheet->units, NULL);
    int count = 0;
    for (size_t i = 0; i < units; i++)
        count += is_listed_in(wp_data_at(sheet->units, i), area);
    badge_grid grid = grid_for(room, count);
    int shown = wpi_min(count, grid.columns * grid.rows);
    int index = 0;
    for (size_t i = 0; i < units && index < shown; i++) {
        const wp_data *unit = wp_data_at(sheet->units, i);
        if (!is_listed_in(unit, area))
            continue;
        const char *id = wpi_map_text(unit, "id");
        wpi_caption name = wpi_map_name(unit, "name");
        wpi_frame frame = badge_frame(room, grid, shown, index++);
        bool destroyed = wpi_map_is_destroyed(unit);
        wpi_svg_open(sheet->out, destroyed ? "unit listed destroyed" : "unit listed", id,
                     name.text);
        wpi_draw_badge(sheet, frame, wpi_map_side(unit, "side"), 110, grid.named ? name.text : id);
        if (destroyed)
            wpi_cross_out(sheet,
                          &(wpi_box){frame.left + frame.width / 2, frame.top + frame.height / 2,
                                     frame.width, frame.height, 0});
        wpi_svg_close(sheet->out);
        wpi_take(sheet, frame);
    }
    return count - shown;
}

/* The heading goes in the first free corner, or else the first. */
static void write_heading(wpi_sheet *sheet, wpi_frame inside, int side, const char *text) {
    wpi_font font = {115, true, WPI_FROM_LEFT, wpi_liveries[side].line};
    int width = wpi_min(wpi_text_width(text, font), inside.width);
    wpi_frame plate = {inside.left, inside.top, width + 50, HEADING - 20};
    for (int corner = 0; corner < 4; corner++) {
        wpi_frame tried = plate;
        tried.left += corner % 2 * (inside.width - plate.width);
        tried.top += corner / 2 * (inside.height - plate.height);
        if (wpi_is_free(sheet, tried)) {
            plate = tried;
            break;
        }
    }
    wpi_svg_rect(sheet->out, plate, "rx=\"25\" fill=\"#fff\" fill-opacity=\".85\"");
    wpi_svg_text(sheet->out, font, plate.left + 25, plate.top + plate.height / 2, width, text);
    wpi_take(sheet, plate);
}

void wpi_label_areas(wpi_sheet *sheet) {
    for (size_t i = 0; sheet->shows_areas && i < wp_data_count(sheet->areas, NULL); i++) {
        const wp_data *area = wp_data_at(sheet->areas, i);
        wpi_frame inside = shrunk(wpi_sheet_region(sheet, area), INSET);
        wpi_frame room = {inside.left, inside.top + HEADING, inside.width,
                          wpi_max(inside.height - HEADING, 0)};
        wpi_caption heading = area_heading(area);
        int left_out = list_units(sheet, area, room);
        if (left_out > 0)
            heading = wpi_caption_of("%s (%d more in the key)", heading.text, left_out);
        write_heading(sheet, inside, wpi_map_side(area, "side"), heading.text);
    }
}
