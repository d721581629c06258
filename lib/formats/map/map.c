/* wp_view_map(): checks the view, lays out the sheet and draws its parts in order. */
#include <stdlib.h>

#include "core/data_expect.h"
#include "core/error.h"
#include "formats/map/parts.h"

enum {
    TITLE_HEIGHT = 800,
    EDGE_NAME_HEIGHT = 280,
    MOST_TABLE_WIDTH = 10080,
    MOST_TABLE_HEIGHT = 10080,
    MOST_SCALE = 420,
    MOST_AREAS = 8
};

static wp_status read_table(wpi_sheet *sheet, wp_error *error) {
    const wpi_range size = {WPI_INCH, 1, WPI_LONGEST};
    const wp_data *table = NULL;
    WPI_TRY(wpi_expect_child(sheet->view, "table", WP_DATA_OBJECT, WPI_REQUIRED, &table, error));
    wp_status status = wpi_expect_number(table, "width", WPI_REQUIRED, size, &sheet->width, error);
    if (status == WP_OK)
        status = wpi_expect_number(table, "depth", WPI_REQUIRED, size, &sheet->depth, error);
    return wpi_under(status, error, "table");
}

static wp_status read_list(const wp_data *view, const char *key, int most, const wp_data **list,
                           wp_error *error) {
    WPI_TRY(wpi_expect_child(view, key, WP_DATA_LIST, WPI_OPTIONAL, list, error));
    if (wp_data_count(*list, NULL) <= (size_t)most)
        return WP_OK;
    return wpi_under(
        WPI_FAIL(error, WP_ERROR_LIMIT, "limit.map", "a map shows at most %d %s", most, key), error,
        "%s", key);
}

static wp_status read_deeds(wpi_sheet *sheet, const wp_data *round, wp_error *error) {
    enum { MOST = 2 * 2 * WPI_MAX_UNITS }; /* a unit can move in each side's turn */
    WPI_TRY(read_list(round, "moves", MOST, &sheet->moves, error));
    WPI_TRY(read_list(round, "shots", MOST, &sheet->shots, error));
    return read_list(round, "losses", MOST, &sheet->losses, error);
}

/* Until something happens in a round, the one before is what a player wants to see. */
static wp_status read_round(wpi_sheet *sheet, wp_error *error) {
    const wp_data *rounds = wpi_child(sheet->view, "rounds");
    const wp_data *last = wpi_child(rounds, "last_round");
    if (wp_data_type(rounds, NULL) != WP_DATA_OBJECT)
        return WP_OK;
    WPI_TRY(wpi_under(read_deeds(sheet, rounds, error), error, "rounds"));
    sheet->round = wpi_max(wpi_child_int(rounds, "round", 0), 0);
    size_t deeds = wp_data_count(sheet->moves, NULL) + wp_data_count(sheet->shots, NULL) +
                   wp_data_count(sheet->losses, NULL);
    if (deeds > 0 || sheet->round < 2 || wp_data_type(last, NULL) != WP_DATA_OBJECT)
        return WP_OK;
    sheet->round--;
    return wpi_under(read_deeds(sheet, last, error), error, "rounds.last_round");
}

static wp_status read_view(wpi_sheet *sheet, wp_error *error) {
    const wp_data *view = sheet->view;
    WPI_TRY(wpi_expect_kind(view, WP_DATA_OBJECT, "a view", error));
    WPI_TRY(wpi_expect_format(view, "view", 1, error));
    WPI_TRY(read_table(sheet, error));
    WPI_TRY(read_list(view, "pieces", WPI_MAX_PIECES, &sheet->pieces, error));
    WPI_TRY(read_list(view, "units", 2 * WPI_MAX_UNITS, &sheet->units, error));
    WPI_TRY(read_list(view, "areas", MOST_AREAS, &sheet->areas, error));
    WPI_TRY(read_list(view, "markers", WPI_MAX_MARKERS, &sheet->markers, error));
    const wp_data *melee = wpi_child(view, "melee");
    if (wp_data_type(melee, NULL) == WP_DATA_OBJECT)
        WPI_TRY(wpi_under(read_list(melee, "melees", 2 * WPI_MAX_UNITS, &sheet->melees, error),
                          error, "melee"));
    sheet->south = wpi_map_is(view, "edges[1]", "south");
    return read_round(sheet, error);
}

/* Beyond a side's edge. A queue has a spare row behind it, for labels. */
static int room_behind(const wpi_sheet *sheet, int side) {
    int rows = sheet->queue_rows[side];
    return WPI_RULER + (rows ? rows + 1 : 0) * WPI_QUEUE_ROW + EDGE_NAME_HEIGHT;
}

static void lay_out(wpi_sheet *sheet) {
    for (size_t i = 0; i < wp_data_count(sheet->units, NULL); i++) {
        const wp_data *unit = wp_data_at(sheet->units, i);
        int *rows = &sheet->queue_rows[wpi_map_side(unit, "side")];
        *rows = wpi_clamp(wpi_queue_row(unit), *rows, WPI_QUEUE_ROWS);
    }
    sheet->scale = wpi_min(MOST_SCALE, wpi_min(MOST_TABLE_WIDTH * WPI_INCH / sheet->width,
                                               MOST_TABLE_HEIGHT * WPI_INCH / sheet->depth));
    int width = wpi_sheet_length(sheet, sheet->width);
    int height = wpi_sheet_length(sheet, sheet->depth);
    int above = room_behind(sheet, !sheet->south);
    int below = room_behind(sheet, sheet->south);
    int beside = WPI_RULER + 100;
    sheet->table = (wpi_frame){(WPI_SHEET_WIDTH - width) / 2, TITLE_HEIGHT + above, width, height};
    sheet->plan = (wpi_frame){sheet->table.left - beside, TITLE_HEIGHT, width + 2 * beside,
                              above + height + below};
    sheet->bottom = sheet->plan.top + sheet->plan.height;
}

static void draw_plan(wpi_sheet *sheet) {
    wpi_draw_ground(sheet);
    wpi_draw_areas(sheet);
    wpi_draw_zones(sheet);
    wpi_draw_pieces(sheet);
    wpi_draw_edges(sheet);
    wpi_draw_arrows(sheet);
    wpi_draw_melee_lines(sheet);
    wpi_draw_units(sheet);
    wpi_draw_markers(sheet);
    wpi_draw_melees(sheet);
    wpi_draw_losses(sheet);
    /* Labels go last, into the room that is left, and those that cannot move go first. */
    wpi_label_areas(sheet);
    wpi_label_pieces(sheet);
    wpi_label_units(sheet);
    wpi_label_zones(sheet);
}

static void draw_part(wpi_sheet *sheet, const char *name, void (*draw)(wpi_sheet *)) {
    wpi_print(sheet->out, "<g class=\"%s\">\n", name);
    draw(sheet);
    wpi_svg_close(sheet->out);
}

/* Written last, since it needs the sheet's height and the kinds that were drawn. */
static void write_head(const wpi_sheet *sheet, wpi_buffer *out) {
    int height = (sheet->bottom + WPI_SHEET_MARGIN) / 10 * 10;
    const char *name = wp_data_text(sheet->view, "name");
    wpi_print(out,
              "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
              "viewBox=\"0 0 %d %d\" role=\"img\" font-family=\"Helvetica, Arial, "
              "'Liberation Sans', 'DejaVu Sans Condensed', sans-serif\"",
              WPI_SHEET_WIDTH / 10, height / 10, WPI_SHEET_WIDTH, height);
    wpi_print(out, " data-origin-x=\"%d\" data-origin-y=\"%d\" data-scale=\"%d\"",
              sheet->table.left, sheet->table.top + sheet->table.height, sheet->scale);
    wpi_print(out, " data-plan=\"%d %d %d %d\">\n<title>", sheet->plan.left, sheet->plan.top,
              sheet->plan.width, sheet->plan.height);
    wpi_svg_escape(out, name ? name : "Map of the battle");
    wpi_write(out, "</title>\n");
    wpi_define_patterns(sheet, out);
    wpi_svg_rect(out, (wpi_frame){0, 0, WPI_SHEET_WIDTH, height}, "fill=\"#fff\"");
}

wp_status wp_view_map(const wp_data *view, char **svg, wp_error *error) {
    WPI_NEED_RESULT(svg);
    WPI_NEED(view);
    wpi_buffer body = {0};
    wpi_sheet sheet = {.view = view, .out = &body};
    WPI_TRY(read_view(&sheet, error));
    lay_out(&sheet);
    if (!wpi_labels_begin(&sheet))
        return WPI_NO_MEMORY(error);

    draw_part(&sheet, "title", wpi_draw_title);
    draw_part(&sheet, "plan", draw_plan);
    draw_part(&sheet, "legend", wpi_draw_legend);
    draw_part(&sheet, "key", wpi_draw_key);
    free(sheet.taken);

    wpi_buffer whole = {.failed = body.failed};
    write_head(&sheet, &whole);
    wpi_write(&whole, wpi_buffer_text(&body));
    wpi_write(&whole, "</svg>\n");
    wpi_buffer_free(&body);
    return wpi_buffer_finish(&whole, svg, error);
}
