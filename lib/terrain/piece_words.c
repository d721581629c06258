#include "terrain/piece_words.h"

#include "engine/words.h"

static const char *kind_of(const wpi_play *play, int32_t piece) {
    return wpi_kind_name(play->rules, play->table.layout->pieces[piece].kind);
}

static wpi_phrase id_of(const wpi_play *play, int32_t piece) {
    return wpi_thing_id(&play->table, WPI_FIRST_PIECE + piece);
}

wpi_piece_label wpi_label_piece(const wpi_play *play, int32_t piece) {
    wpi_piece_label label;
    wpi_format(label.text, sizeof label.text, "the %s (%s)", kind_of(play, piece),
               id_of(play, piece).text);
    return label;
}

void wpi_put_piece(const wpi_play *play, wp_data *event, int32_t piece) {
    wpi_put_text(event, "piece", id_of(play, piece).text);
    wpi_put_text(event, "kind", kind_of(play, piece));
}

void wpi_describe_piece(const wpi_play *play, int32_t side, int32_t item, wp_data *object) {
    const wpi_piece *piece = &play->table.layout->pieces[item - WPI_FIRST_PIECE];
    (void)side;
    wpi_label(object, "%s", wpi_kind_name(play->rules, piece->kind));
    wpi_put_length(object, "width", piece->box.width);
    wpi_put_length(object, "depth", piece->box.depth);
    if (piece->has_position)
        wpi_put_position(object, &piece->box);
}

void wpi_put_hands(const wpi_play *play, wp_data *object) {
    const wpi_layout *layout = play->table.layout;
    int32_t rolled[2] = {0, 0};
    wp_data *in_hand = wpi_put_list(object, "in_hand");
    for (int32_t i = 0; i < layout->piece_count; i++) {
        const wpi_piece *piece = &layout->pieces[i];
        if (piece->owner != WP_NOBODY)
            rolled[piece->owner]++;
        if (piece->status != WPI_IN_HAND)
            continue;
        wp_data *entry = wpi_put_object(in_hand, NULL);
        wpi_put_text(entry, "id", id_of(play, i).text);
        wpi_put_text(entry, "kind", kind_of(play, i));
        wpi_put_side(entry, "side", piece->owner);
    }
    wpi_put_ints(object, "rolled", rolled, 2);
}

void wpi_tell_piece_rolled(wpi_play *play, int32_t side, int32_t face, int32_t piece) {
    wp_data *event =
        wpi_tell(play, "piece_rolled", side, "%s rolled %d: %s (%s).", wpi_side_name(play, side),
                 (int)face, kind_of(play, piece), id_of(play, piece).text);
    wpi_put_int(event, "die", face);
    wpi_put_piece(play, event, piece);
}

void wpi_tell_piece_unavailable(wpi_play *play, int32_t side, int32_t face) {
    wp_data *event = wpi_tell(play, "piece_unavailable", side,
                              "%s rolled %d, but every piece on that table is in use.",
                              wpi_side_name(play, side), (int)face);
    wpi_put_int(event, "die", face);
}

void wpi_tell_piece_laid(wpi_play *play, int32_t side, int32_t piece, bool moved) {
    const wpi_piece *own = &play->table.layout->pieces[piece];
    const wpi_box *box = &own->box;
    char where[96] = "";
    if (own->has_position)
        wpi_format(where, sizeof where, " %s %s, %s%s%s", moved ? "to" : "at",
                   wpi_exact_inches(box->x).text, wpi_exact_inches(box->y).text,
                   box->facing ? ", facing " : "",
                   box->facing ? wpi_compass(box->facing).text : "");
    wp_data *event = wpi_tell(play, moved ? "piece_moved" : "piece_placed", side, "%s %s %s%s.",
                              wpi_side_name(play, side), moved ? "moved" : "placed",
                              wpi_label_piece(play, piece).text, where);
    wpi_put_piece(play, event, piece);
    if (own->has_position)
        wpi_put_position(event, box);
}

void wpi_tell_piece_discarded(wpi_play *play, int32_t side, int32_t piece) {
    wp_data *event =
        wpi_tell(play, "piece_discarded", side, "%s had no room for %s, and discarded it.",
                 wpi_side_name(play, side), wpi_label_piece(play, piece).text);
    wpi_put_piece(play, event, piece);
}
