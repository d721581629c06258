#include "terrain/bids_words.h"

#include "engine/words.h"
#include "terrain/bids.h"
#include "terrain/piece_words.h"

const char wpi_about_bids[] = "The sides bid in secret for how much terrain each square of the "
                              "table gets, as in Realm of Chaos.";
const char wpi_prize_of_first_piece[] = "the first piece of terrain";

wp_status wpi_refuse_large_table(const wpi_play *play, int64_t pieces, wp_error *error) {
    const wpi_layout *layout = play->table.layout;
    return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.pieces",
                    "on a table of %s by %s inches the bids could make %lld pieces of terrain, and "
                    "a battle has at most %d",
                    wpi_inches(layout->width).text, wpi_inches(layout->depth).text,
                    (long long)pieces, WPI_MAX_PIECES);
}

/* "S1". */
static wpi_phrase name_square(int32_t square) {
    wpi_phrase id;
    wpi_format(id.text, sizeof id.text, "S%d", (int)square + 1);
    return id;
}

/* "x 0 to 24, y 24 to 48". */
static wpi_phrase locate_square(const wpi_play *play, int32_t square) {
    wpi_rect rect = wpi_square_rect(play, square);
    wpi_phrase where;
    wpi_format(where.text, sizeof where.text, "x %s to %s, y %s to %s",
               wpi_exact_inches(rect.west).text, wpi_exact_inches(rect.east).text,
               wpi_exact_inches(rect.south).text, wpi_exact_inches(rect.north).text);
    return where;
}

static int32_t square_in_play(const wpi_play *play) {
    return wpi_bids_of(play)->rolled - 1;
}

/* --- The bids --- */

static void describe_bids(const wpi_play *play, int32_t side, wp_data *prompt) {
    wpi_prompt_text(prompt,
                    "%s: bid in secret for 0 to %d pieces of terrain in each square. It gets about "
                    "the average of the two bids.",
                    wpi_side_name(play, side), (int)play->rules->bids.most);
}

static wpi_phrase square_id(const wpi_play *play, int32_t side, int32_t square) {
    (void)play, (void)side;
    return name_square(square);
}

static void describe_square(const wpi_play *play, int32_t side, int32_t square, wp_data *object) {
    wpi_rect rect = wpi_square_rect(play, square);
    (void)side;
    wpi_label(object, "The square at %s", locate_square(play, square).text);
    wpi_put_rect(object, &rect);
}

static wpi_phrase bid_id(const wpi_play *play, int32_t side, int32_t square, int32_t bid) {
    (void)play, (void)side, (void)square;
    return wpi_decimal(bid, WPI_WHOLE, 0);
}

static void describe_bid(const wpi_play *play, int32_t side, int32_t square, int32_t bid,
                         wp_data *object) {
    (void)play, (void)side, (void)square;
    wpi_label(object, "%d piece%s", (int)bid, wpi_plural(bid));
}

const wpi_wording wpi_bid_terrain_wording = {.describe = describe_bids,
                                             .choice_id = bid_id,
                                             .describe_choice = describe_bid,
                                             .item_id = square_id,
                                             .describe_item = describe_square,
                                             .choice_group = wpi_one_group};

static void put_bids(wp_data *parent, const char *key, const wpi_play *play, int32_t side) {
    wp_data *list = wpi_put_list(parent, key);
    for (int32_t square = 0; square < wpi_square_count(play); square++)
        wpi_put_int(list, NULL, wpi_bids_of(play)->bids[side][square]);
}

void wpi_tell_bids_sealed(wpi_play *play, int32_t side) {
    wp_data *event = wpi_tell_privately(play, "bids_sealed", side, "The bids of %s are sealed.",
                                        wpi_side_name(play, side));
    put_bids(event, "bids", play, side);
}

void wpi_tell_bids_revealed(wpi_play *play, int32_t side) {
    wp_data *pair =
        wpi_put_list(wpi_tell(play, "bids_revealed", side, "The bids are opened."), "bids");
    put_bids(pair, NULL, play, 0);
    put_bids(pair, NULL, play, 1);
}

/* --- The dice --- */

static void describe_square_die(const wpi_play *play, const void *subject, wp_data *roll) {
    const struct wpi_bids_rules *rules = &play->rules->bids;
    const int32_t *pieces = subject;
    static const char *const effects[3] = {"less", "average", "more"};
    const int32_t from[4] = {1, rules->less_up_to + 1,
                             wpi_max(rules->more_from, rules->less_up_to + 1), rules->die + 1};
    wpi_roll_is_for(play, roll, WPI_NONE, "the number of pieces in square %s",
                    name_square(square_in_play(play)).text);
    for (int32_t i = 0; i < 3; i++)
        wpi_roll_outcome(roll, from[i], from[i + 1] - 1, effects[i], "%d piece%s", (int)pieces[i],
                         wpi_plural(pieces[i]));
}

const wpi_purpose wpi_for_square = {"square", describe_square_die};

void wpi_tell_square_rolled(wpi_play *play, int32_t side, int32_t face) {
    const wpi_bids_state *own = wpi_bids_of(play);
    int32_t square = square_in_play(play);
    wp_data *event = wpi_tell(
        play, "square_rolled", side,
        "Square %s (%s) has bids of %d and %d, and on a roll of %d gets %d piece%s.",
        name_square(square).text, locate_square(play, square).text, own->bids[0][square],
        own->bids[1][square], (int)face, own->pieces[square], wpi_plural(own->pieces[square]));
    wpi_put_text(event, "square", name_square(square).text);
    wpi_put_int(event, "die", face);
    wpi_put_int(event, "pieces", own->pieces[square]);
}

static void describe_scenery(const wpi_play *play, const void *subject, wp_data *roll) {
    const wpi_scenery *table = subject;
    wpi_roll_is_for(play, roll, WPI_NONE, "a piece of terrain in square %s",
                    name_square(square_in_play(play)).text);
    int32_t from = 1;
    for (int32_t row = 0; row < WPI_SCENERY_ROWS; row++) {
        wpi_roll_outcome(roll, from, table[row].up_to, table[row].kind, "%s", table[row].kind);
        from = wpi_max(from, table[row].up_to + 1);
    }
}

const wpi_purpose wpi_for_scenery = {"terrain", describe_scenery};

/* --- Placing --- */

static void describe_placing(const wpi_play *play, int32_t side, wp_data *prompt) {
    int32_t square = square_in_play(play);
    wpi_prompt_text(prompt, "%s: place %s in square %s (%s), on no other piece.",
                    wpi_side_name(play, side),
                    wpi_label_piece(play, play->table.layout->piece_count - 1).text,
                    name_square(square).text, locate_square(play, square).text);
    wpi_put_text(prompt, "square", name_square(square).text);
}

const wpi_wording wpi_place_in_square_wording = {.describe = describe_placing,
                                                 .describe_item = wpi_describe_piece};

void wpi_view_bids(const wpi_play *play, int32_t viewer, wp_data *object) {
    const wpi_bids_state *own = wpi_bids_of(play);
    wpi_put_hands(play, object);
    wp_data *pair = wpi_put_list(object, "bids");
    WPI_EACH_SIDE (side) {
        if (own->revealed || (own->given[side] && wpi_sees(play, viewer, side)))
            put_bids(pair, NULL, play, side);
        else
            wpi_put_null(pair, NULL);
    }
    wp_data *squares = wpi_put_list(object, "squares");
    for (int32_t square = 0; square < own->rolled; square++) {
        wpi_rect rect = wpi_square_rect(play, square);
        wp_data *entry = wpi_put_object(squares, NULL);
        wpi_put_text(entry, "id", name_square(square).text);
        wpi_put_rect(entry, &rect);
        wpi_put_int(entry, "pieces", own->pieces[square]);
    }
}
