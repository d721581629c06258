/* What happened in a round: moves, shots and losses. */
#include "formats/map/parts.h"

enum { LOSS_WIDTH = 230, LOSS_HEIGHT = 150 };

static const struct {
    const char *class_name, *dashes;
    int width, head;
} arrows[WPI_ARROWS] = {
    [WPI_MOVE_ARROW] = {"move", "none", 14, 80},
    [WPI_CHARGE_ARROW] = {"move charge", "none", 44, 130},
    [WPI_FLIGHT_ARROW] = {"move flight", "110 60", 20, 90},
    [WPI_SHOT_ARROW] = {"shot", "14 36", 14, 60},
};

void wpi_draw_arrow(wpi_sheet *sheet, wpi_arrow kind, int side, wpi_point from, wpi_point to) {
    const char *colour = wpi_liveries[side].line;
    wpi_vector way = wpi_way_between(from, to);
    int dx = (int)((int64_t)way.x * arrows[kind].head / WPI_ONE);
    int dy = (int)((int64_t)way.y * arrows[kind].head / WPI_ONE);
    wpi_caption paint = wpi_caption_of("stroke=\"%s\" stroke-width=\"%d\" stroke-dasharray=\"%s\"",
                                       colour, arrows[kind].width, arrows[kind].dashes);
    sheet->shows_arrows[kind] = true;
    wpi_svg_line(sheet->out, from.x, from.y, to.x - dx, to.y - dy, paint.text);
    wpi_print(sheet->out, "<path d=\"M%d %dl%d %dl%d %dz\" fill=\"%s\"/>\n", (int)to.x, (int)to.y,
              -dx - dy / 2, -dy + dx / 2, dy, -dx, colour);
}

/* A unit's base at the place that a move gives. */
static wpi_box base_at(const wpi_sheet *sheet, const wp_data *unit, const wp_data *place) {
    wpi_box base = wpi_sheet_box(sheet, place);
    base.width = wpi_sheet_box(sheet, unit).width;
    base.depth = wpi_sheet_box(sheet, unit).depth;
    return base;
}

static void draw_move(wpi_sheet *sheet, const wp_data *move) {
    const wp_data *unit = wpi_find_id(sheet->units, wpi_map_text(move, "unit"));
    const wp_data *from = wpi_child(move, "from"), *to = wpi_child(move, "to");
    if (!unit || !wpi_map_has_position(from) || !wpi_map_has_position(to))
        return;
    wpi_box start = base_at(sheet, unit, from), end = base_at(sheet, unit, to);
    if (start.x == end.x && start.y == end.y)
        return;
    wpi_arrow kind = wpi_map_is(move, "kind", "charge")   ? WPI_CHARGE_ARROW
                     : wpi_map_is(move, "kind", "flight") ? WPI_FLIGHT_ARROW
                                                          : WPI_MOVE_ARROW;
    int side = wpi_map_side(unit, "side");
    wpi_caption title =
        wpi_caption_of("%s: %s", wpi_map_name(unit, "name").text, wpi_map_words(move, "kind").text);
    wpi_svg_open(sheet->out, arrows[kind].class_name, wpi_map_text(unit, "id"), title.text);
    wpi_sheet_turn(sheet, &start);
    wpi_svg_rect(sheet->out, wpi_box_frame(&start),
                 wpi_caption_of("fill=\"none\" stroke=\"%s\" stroke-width=\"7\" opacity=\".4\"",
                                wpi_liveries[side].line)
                     .text);
    wpi_svg_close(sheet->out);
    wpi_draw_arrow(sheet, kind, side, wpi_centre(&start),
                   wpi_edge_towards(end, wpi_centre(&start)));
    wpi_svg_close(sheet->out);
}

static void draw_shot(wpi_sheet *sheet, const wp_data *shot) {
    const wp_data *unit = wpi_find_id(sheet->units, wpi_map_text(shot, "unit"));
    const wp_data *target = wpi_find_id(sheet->units, wpi_map_text(shot, "target"));
    if (!wpi_map_has_position(unit) || !wpi_map_has_position(target))
        return;
    wpi_box from = wpi_sheet_box(sheet, unit), to = wpi_sheet_box(sheet, target);
    wpi_caption title = wpi_caption_of("%s shot at %s", wpi_map_name(unit, "name").text,
                                       wpi_map_name(target, "name").text);
    wpi_svg_open(sheet->out, arrows[WPI_SHOT_ARROW].class_name, wpi_map_text(unit, "id"),
                 title.text);
    wpi_draw_arrow(sheet, WPI_SHOT_ARROW, wpi_map_side(unit, "side"), wpi_centre(&from),
                   wpi_edge_towards(to, wpi_centre(&from)));
    wpi_svg_close(sheet->out);
}

void wpi_draw_arrows(wpi_sheet *sheet) {
    for (size_t i = 0; i < wp_data_count(sheet->shots, NULL); i++)
        draw_shot(sheet, wp_data_at(sheet->shots, i));
    for (size_t i = 0; i < wp_data_count(sheet->moves, NULL); i++)
        draw_move(sheet, wp_data_at(sheet->moves, i));
}

void wpi_draw_loss(wpi_sheet *sheet, wpi_point at, int companies) {
    wpi_frame plate = {at.x - LOSS_WIDTH / 2, at.y - LOSS_HEIGHT / 2, LOSS_WIDTH, LOSS_HEIGHT};
    wpi_svg_rect(sheet->out, plate,
                 "rx=\"75\" fill=\"#c8102e\" stroke=\"#fff\" stroke-width=\"10\"");
    wpi_svg_text(sheet->out, (wpi_font){companies < 10 ? 105 : 80, true, WPI_CENTRED, "#fff"}, at.x,
                 at.y, 2 * LOSS_WIDTH, wpi_caption_of("\xE2\x88\x92%d", companies).text);
}

/* Behind the base, where an enemy is least likely to be. */
static wpi_point place_for_loss(const wpi_box *base) {
    wpi_vector ahead = wpi_heading(base->facing);
    int64_t out = base->depth / 2 + LOSS_HEIGHT / 3;
    return (wpi_point){base->x - (int32_t)(ahead.x * out / WPI_ONE),
                       base->y + (int32_t)(ahead.y * out / WPI_ONE)};
}

void wpi_draw_losses(wpi_sheet *sheet) {
    for (size_t i = 0; i < wp_data_count(sheet->losses, NULL); i++) {
        const wp_data *loss = wp_data_at(sheet->losses, i);
        const wp_data *unit = wpi_find_id(sheet->units, wpi_map_text(loss, "unit"));
        int companies = wpi_child_int(loss, "companies", 0);
        if (companies <= 0 || !wpi_map_has_position(unit) || wpi_map_is_destroyed(unit))
            continue;
        wpi_box base = wpi_sheet_box(sheet, unit);
        wpi_point at = place_for_loss(&base);
        wpi_caption title =
            wpi_caption_of("%s lost %d", wpi_map_name(unit, "name").text, companies);
        sheet->shows_losses = true;
        wpi_svg_open(sheet->out, "loss", wpi_map_text(unit, "id"), title.text);
        wpi_draw_loss(sheet, at, companies);
        wpi_svg_close(sheet->out);
        wpi_take_box(sheet, &(wpi_box){at.x, at.y, LOSS_WIDTH, LOSS_HEIGHT, 0});
    }
}

bool wpi_fell_earlier(const wpi_sheet *sheet, const wp_data *unit) {
    if (sheet->round == 0 || !wpi_map_is_destroyed(unit))
        return false;
    for (size_t i = 0; i < wp_data_count(sheet->losses, NULL); i++) {
        if (wpi_map_is(wp_data_at(sheet->losses, i), "unit", wpi_map_text(unit, "id")))
            return false;
    }
    return true;
}
