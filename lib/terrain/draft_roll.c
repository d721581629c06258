/* Rolling on a hex's table of terrain, with no battle. */
#include "dice/dice.h"
#include "terrain/draft.h"

static wp_status roll_pieces(const wp_rules *rules, int32_t hex, int32_t count, wp_dice *dice,
                             wp_data **result, wp_error *error) {
    int32_t faces[WPI_MAX_PIECES];
    for (int32_t i = 0; i < count; i++)
        WPI_TRY(wpi_dice_draw(dice, wpi_hex_die(rules, hex), &faces[i], error));

    wpi_stock stock = {{0}};
    wp_data *root = wpi_data_new();
    wpi_put_ints(root, "dice", faces, (size_t)count);
    wp_data *pieces = wpi_put_list(root, "pieces");
    for (int32_t i = 0; i < count; i++) {
        int32_t taken = wpi_take_piece(rules, hex, faces[i], &stock);
        if (taken == WPI_NO_KIND)
            continue;
        const wpi_kind *kind = &rules->kinds[taken];
        wp_data *piece = wpi_put_object(pieces, NULL);
        wpi_put_int(piece, "die", faces[i]);
        wpi_put_text(piece, "kind", kind->name.text);
        wpi_put_text(piece, "class", wpi_class_names[kind->class_id]);
        wpi_put_length(piece, "width", kind->width);
        wpi_put_length(piece, "depth", kind->depth);
    }
    return wpi_data_finish(root, result, error);
}

wp_status wp_terrain_roll(const wp_rules *rules, const char *hex, int32_t count, wp_dice *dice,
                          wp_data **result, wp_error *error) {
    WPI_NEED_RESULT(result);
    WPI_NEED(hex);
    WPI_TRY(wpi_need_loose_dice(dice, error));
    WPI_TRY(wpi_check_argument(count, 0, WPI_MAX_PIECES, "count", error));
    rules = wpi_rules_or_default(rules);
    int32_t ground = 0;
    WPI_TRY(wpi_find_hex(rules, "hex", hex, &ground, error));
    uint64_t position = wpi_dice_position(dice);
    return wpi_dice_settle(dice, position, roll_pieces(rules, ground, count, dice, result, error));
}
