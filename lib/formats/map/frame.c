/* The title, the bare table, its rulers and the names of its edges. */
#include "formats/map/parts.h"

enum { TEXT_WIDTH = WPI_SHEET_WIDTH - 2 * WPI_SHEET_MARGIN };

static const char GRID[] = "stroke=\"#d9d4c3\" stroke-width=\"6\"";
static const char TICK[] = "stroke=\"" WPI_INK "\" stroke-width=\"8\"";

static wpi_caption describe_viewer(const wpi_sheet *sheet) {
    if (wpi_map_has(sheet->view, "viewer"))
        return wpi_caption_of(" As known to %s.",
                              wpi_map_army(sheet, wpi_map_side(sheet->view, "viewer")).text);
    return wpi_caption_of("%s", "");
}

static int score_of(const wp_data *scores, int side) {
    double score = wp_data_number(wp_data_at(scores, (size_t)side), NULL, 0);
    return score > INT32_MIN && score < INT32_MAX ? (int)score : 0;
}

static wpi_caption describe_scores(const wp_data *node, int first) {
    const wp_data *scores = wpi_child(node, "scores");
    if (wp_data_count(scores, NULL) != 2)
        return wpi_caption_of("%s", "");
    return wpi_caption_of(", %d to %d", score_of(scores, first), score_of(scores, !first));
}

/* The round, and how the battle stands or ended. */
static wpi_caption describe_progress(const wpi_sheet *sheet) {
    const wp_data *rounds = wpi_child(sheet->view, "rounds");
    const wp_data *result = wpi_child(sheet->view, "result");
    int now = wpi_child_int(rounds, "round", 0);
    wpi_caption round = wpi_caption_of(" Round %d of %d%s.", now, wpi_child_int(rounds, "count", 0),
                                       now > sheet->round ? ", with the last one's moves" : "");
    const char *when = now > 0 ? round.text : "";
    int winner = wpi_map_side(result, "winner");
    if (wp_data_type(result, NULL) != WP_DATA_OBJECT)
        return wpi_caption_of("%s", when);
    if (!wpi_map_has(result, "winner"))
        return wpi_caption_of("%s A draw%s.", when, describe_scores(result, 0).text);
    const char *how = wpi_map_is(result, "reason", "broken")     ? ", whose enemy is broken"
                      : wpi_map_is(result, "reason", "conceded") ? ", whose enemy conceded"
                                                                 : NULL;
    return wpi_caption_of("%s Victory to %s%s.", when, wpi_map_army(sheet, winner).text,
                          how ? how : describe_scores(result, winner).text);
}

void wpi_draw_title(wpi_sheet *sheet) {
    const wp_data *view = sheet->view;
    const char *a = wpi_map_text(view, "armies[0].name");
    const char *b = wpi_map_text(view, "armies[1].name");
    wpi_caption title = wpi_caption_of("%s", wpi_map_text(view, "name"));
    if (!title.text[0])
        title = wpi_caption_of("%s against %s", *a ? a : "A", *b ? b : "B");
    wpi_caption hex = wpi_map_words(view, "hex");
    wpi_caption facts =
        wpi_caption_of("%s \xC3\x97 %s inches%s%s. North is up.%s%s", wpi_inches(sheet->width).text,
                       wpi_inches(sheet->depth).text, hex.text[0] ? " of " : "", hex.text,
                       describe_progress(sheet).text, describe_viewer(sheet).text);
    wpi_svg_text(sheet->out, (wpi_font){260, true, WPI_FROM_LEFT, WPI_INK}, WPI_SHEET_MARGIN, 350,
                 TEXT_WIDTH, title.text);
    wpi_svg_text(sheet->out, (wpi_font){140, false, WPI_FROM_LEFT, WPI_FAINT_INK}, WPI_SHEET_MARGIN,
                 630, TEXT_WIDTH, facts.text);
}

int wpi_ruler_step(const wpi_sheet *sheet) {
    enum { LEAST_GAP = 500 };
    int step = 6;
    while (step * sheet->scale < LEAST_GAP)
        step *= 2;
    return step;
}

void wpi_draw_ground(wpi_sheet *sheet) {
    wpi_frame table = sheet->table;
    int gap = wpi_ruler_step(sheet) * sheet->scale;
    int right = table.left + table.width;
    int bottom = table.top + table.height;
    wpi_svg_rect(sheet->out, table, "class=\"table\" fill=\"#f8f6ec\"");
    for (int x = table.left + gap; x < right; x += gap)
        wpi_svg_line(sheet->out, x, table.top, x, bottom, GRID);
    for (int y = bottom - gap; y > table.top; y -= gap)
        wpi_svg_line(sheet->out, table.left, y, right, y, GRID);
}

/* The ruler along two opposite edges: with `across` the south and north, else the west and east. */
static void draw_rulers(wpi_sheet *sheet, bool across) {
    const wpi_font font = {115, false, WPI_CENTRED, WPI_FAINT_INK};
    wpi_frame table = sheet->table;
    int step = wpi_ruler_step(sheet);
    int inches = (across ? sheet->width : sheet->depth) / WPI_INCH;
    for (int inch = 0; inch <= inches; inch += step / 6) {
        bool numbered = inch % step == 0;
        wpi_phrase number = wpi_decimal(inch, 1, 0);
        for (int edge = 0; edge < 2; edge++) {
            int along = inch * sheet->scale;
            int x = table.left + (across ? along : edge * table.width);
            int y = table.top + (across ? edge * table.height : table.height - along);
            int dx = across ? 0 : 2 * edge - 1;
            int dy = across ? 2 * edge - 1 : 0;
            int length = numbered ? 75 : 40;
            wpi_svg_line(sheet->out, x, y, x + dx * length, y + dy * length, TICK);
            if (numbered)
                wpi_svg_text(sheet->out, font, x + dx * 200, y + dy * 160, 400, number.text);
        }
    }
}

static void name_edge(wpi_sheet *sheet, const char *edge, int side, int y) {
    wpi_font font = {140, true, WPI_CENTRED, wpi_liveries[side].line};
    wpi_caption name =
        wpi_caption_of("%s edge \xE2\x80\x93 %s", edge, wpi_map_army(sheet, side).text);
    if (wpi_zone_is_apart(sheet, side) && sheet->queue_rows[side] == 0) {
        font.colour = WPI_FAINT_INK;
        name = wpi_caption_of("%s edge", edge);
    }
    wpi_svg_text(sheet->out, font, WPI_SHEET_WIDTH / 2, y, sheet->plan.width, name.text);
    wpi_take(sheet, (wpi_frame){sheet->plan.left, y - 90, sheet->plan.width, 180});
}

void wpi_draw_edges(wpi_sheet *sheet) {
    wpi_frame table = sheet->table;
    wpi_frame plan = sheet->plan;
    wpi_svg_rect(sheet->out, table, "fill=\"none\" stroke=\"" WPI_INK "\" stroke-width=\"16\"");
    draw_rulers(sheet, true);
    draw_rulers(sheet, false);
    name_edge(sheet, "North", !sheet->south, plan.top + 130);
    name_edge(sheet, "South", sheet->south, plan.top + plan.height - 130);

    int ruler = WPI_RULER - 40;
    int beside = table.left - plan.left;
    wpi_take(sheet, (wpi_frame){plan.left, table.top - ruler, plan.width, ruler});
    wpi_take(sheet, (wpi_frame){plan.left, table.top + table.height, plan.width, ruler});
    wpi_take(sheet, (wpi_frame){plan.left, table.top, beside, table.height});
    wpi_take(sheet, (wpi_frame){table.left + table.width, table.top, beside, table.height});
}
