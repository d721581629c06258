#include "terrain/draft_words.h"

#include <stdlib.h>

#include "engine/words.h"
#include "terrain/draft.h"
#include "terrain/piece_words.h"

const char wpi_about_draft[] = "The sides roll pieces on the hex's table and place them in turn, "
                               "as in a Kings of War campaign.";
const char wpi_prize_of_rolling_first[] = "rolling terrain first";
const char wpi_prize_of_placing_first[] = "placing terrain first";
const char wpi_prize_of_edge[] = "the choice of edge";

wp_status wpi_refuse_draft_without_hex(const wpi_play *play, wp_error *error) {
    return wpi_under(WPI_FAIL(error, WP_ERROR_MISSING, "scenario.hex",
                              "the draft rolls on a hex's table, so give a hex such as \"%s\"",
                              play->rules->hexes[0].name.text),
                     error, "hex");
}

wp_status wpi_refuse_large_draft(int32_t pieces, wp_error *error) {
    return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.pieces",
                    "the draft could make %d pieces of terrain, and a battle has at most %d",
                    (int)pieces, WPI_MAX_PIECES);
}

void wpi_view_draft(const wpi_play *play, int32_t viewer, wp_data *object) {
    (void)viewer;
    wpi_put_hands(play, object);
    wpi_put_side(object, "edge_picker", play->state->edge_picker);
}

/* --- Rolling the pieces --- */

void wpi_tell_pieces_shared(wpi_play *play, int32_t first, const int32_t counts[2]) {
    wp_data *event = wpi_tell(
        play, "pieces_shared", first, "%s got %d piece%s of terrain and %s %d, from the %s table.",
        wpi_side_name(play, first), (int)counts[first], wpi_plural(counts[first]),
        wpi_side_name(play, wpi_enemy(first)), (int)counts[wpi_enemy(first)],
        play->rules->hexes[play->setup->hex].name.text);
    wpi_put_ints(event, "pieces", counts, 2);
}

static void describe_terrain(const wpi_play *play, const void *subject, wp_data *roll) {
    const wpi_hex *hex = &play->rules->hexes[play->setup->hex];
    int32_t die = *(const int32_t *)subject;
    wpi_roll_is_for(play, roll, WPI_NONE, "terrain, on the %s table", hex->name.text);
    int32_t from = 1;
    for (int32_t face = 1; face <= die; face++) {
        int32_t kind = hex->entries[(face - 1) % hex->entry_count];
        if (face < die && hex->entries[face % hex->entry_count] == kind)
            continue;
        const wpi_kind *own = &play->rules->kinds[kind];
        wpi_roll_outcome(roll, from, face, own->name.text, "%s%s", own->name.text,
                         own->owned == WPI_UNLIMITED ? "" : ", or the next kind if none is left");
        from = face + 1;
    }
}

const wpi_purpose wpi_for_terrain = {"terrain", describe_terrain};

static void describe_extra(const wpi_play *play, const void *subject, wp_data *roll) {
    const struct wpi_draft_rules *rules = &play->rules->draft;
    (void)subject;
    wpi_roll_is_for(play, roll, WPI_NONE, "an extra piece of terrain");
    wpi_roll_outcome(roll, 1, rules->extra_from - 1, "none", "no extra piece");
    wpi_roll_outcome(roll, rules->extra_from, rules->die, "extra", "one more piece");
}

const wpi_purpose wpi_for_extra_piece = {"extra_piece", describe_extra};

void wpi_tell_extra_roll(wpi_play *play, int32_t side, int32_t face, bool extra) {
    wp_data *event =
        wpi_tell(play, "extra_roll", side, "%s rolled %d for an extra piece, and got %s.",
                 wpi_side_name(play, side), (int)face, extra ? "one" : "none");
    wpi_put_int(event, "die", face);
    wpi_put_flag(event, "extra", extra);
}

/* --- Placing and testing them --- */

static void describe_place(const wpi_play *play, int32_t side, wp_data *prompt) {
    wpi_prompt_text(prompt,
                    "%s: place one of your pieces of terrain, on the table and on no other.",
                    wpi_side_name(play, side));
}

const wpi_wording wpi_place_piece_wording = {.describe = describe_place,
                                             .describe_item = wpi_describe_piece};

static void describe_test(const wpi_play *play, const void *subject, wp_data *roll) {
    const struct wpi_draft_rules *rules = &play->rules->draft;
    int32_t moves = wpi_max(rules->move_from, rules->remove_up_to + 1);
    wpi_roll_is_for(play, roll, WPI_NONE, "%s",
                    wpi_label_piece(play, *(const int32_t *)subject).text);
    wpi_roll_outcome(roll, 1, rules->remove_up_to, "removed", "it is removed");
    wpi_roll_outcome(roll, rules->remove_up_to + 1, moves - 1, "kept", "it stays");
    wpi_roll_outcome(roll, moves, rules->die, "movable", "you may move it");
}

const wpi_purpose wpi_for_piece_test = {"piece_test", describe_test};

void wpi_tell_piece_tested(wpi_play *play, int32_t side, int32_t face, int32_t piece,
                           bool movable) {
    bool removed = play->table.layout->pieces[piece].status == WPI_GONE;
    const char *kept = movable ? "may be moved" : "stays";
    wp_data *event = wpi_tell(play, removed ? "piece_removed" : "piece_kept", side,
                              "%s rolled %d for %s: it %s.", wpi_side_name(play, side), (int)face,
                              wpi_label_piece(play, piece).text, removed ? "is removed" : kept);
    wpi_put_int(event, "die", face);
    wpi_put_piece(play, event, piece);
}

static void describe_move(const wpi_play *play, int32_t side, wp_data *prompt) {
    wpi_prompt_text(prompt, "%s: you may move %s anywhere, or leave it.", wpi_side_name(play, side),
                    wpi_label_piece(play, wpi_piece_last_tested(play)).text);
}

const wpi_wording wpi_move_piece_wording = {.describe = describe_move,
                                            .describe_item = wpi_describe_piece};

void wpi_tell_piece_left(wpi_play *play, int32_t side, int32_t piece) {
    wp_data *event = wpi_tell(play, "piece_left", side, "%s left %s where it is.",
                              wpi_side_name(play, side), wpi_label_piece(play, piece).text);
    wpi_put_piece(play, event, piece);
}

/* --- The edges --- */

static const char *const edge_names[WPI_EDGES_TO_TAKE] = {"south", "north"};

/* -1, 0 or 1: the way that one offset leans, unless it is small beside the other. */
static int32_t leaning(int64_t offset, int64_t other) {
    if (3 * llabs(offset) <= llabs(other))
        return 0;
    return offset < 0 ? -1 : 1;
}

/* "south edge", or "south-west zone" for one that lies that way from the other. */
static wpi_phrase name_edge(const wpi_layout *layout, int32_t choice) {
    static const char *const compass[3][3] = {{"south-west", "south", "south-east"},
                                              {"west", NULL, "east"},
                                              {"north-west", "north", "north-east"}};
    wpi_rect own = wpi_edge_offered(layout, choice).bounds;
    wpi_rect other = wpi_edge_offered(layout, 1 - choice).bounds;
    int64_t east = own.west + own.east - other.west - other.east;
    int64_t north = own.south + own.north - other.south - other.north;
    const char *way = compass[1 + leaning(north, east)][1 + leaning(east, north)];
    if (!way)
        way = choice == WPI_TAKE_SOUTH ? "first" : "second";
    wpi_phrase name;
    wpi_format(name.text, sizeof name.text, "%s %s", way,
               wpi_has_own_zones(layout) ? "zone" : "edge");
    return name;
}

static void describe_edges(const wpi_play *play, int32_t side, wp_data *prompt) {
    wpi_prompt_text(prompt, "%s: which %s?", wpi_side_name(play, side),
                    wpi_has_own_zones(play->table.layout) ? "zone will you deploy in"
                                                          : "edge will you deploy from");
}

static wpi_phrase edge_id(const wpi_play *play, int32_t side, int32_t item, int32_t choice) {
    (void)play, (void)side, (void)item;
    return wpi_phrase_of(edge_names[choice]);
}

static void describe_edge(const wpi_play *play, int32_t side, int32_t item, int32_t choice,
                          wp_data *object) {
    const wpi_layout *layout = play->table.layout;
    (void)side, (void)item;
    wpi_label(object, "The %s", name_edge(layout, choice).text);
    if (wpi_has_own_zones(layout)) {
        wpi_zone zone = wpi_edge_offered(layout, choice);
        wpi_put_zone(wpi_put_object(object, "zone"), &zone);
    }
}

const wpi_wording wpi_pick_edge_wording = {
    .describe = describe_edges, .choice_id = edge_id, .describe_choice = describe_edge};

void wpi_tell_edge_picked(wpi_play *play, int32_t side, int32_t choice) {
    wp_data *event =
        wpi_tell(play, "edge_picked", side, "%s took the %s.", wpi_side_name(play, side),
                 name_edge(play->table.layout, choice).text);
    wpi_put_text(event, "edge", edge_names[choice]);
}
