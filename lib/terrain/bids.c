/* Terrain by `bids` (Realm of Chaos). Who rolls and who places are ours. */
#include "terrain/bids.h"

#include "engine/roll_off.h"
#include "terrain/bids_words.h"
#include "terrain/piece_words.h"
#include "terrain/pieces.h"

/* 1. The table is cut into 24-inch squares, and each side secretly bids 0 to 4 for each. */

static wp_status check(const wpi_play *play, wp_error *error) {
    int64_t most =
        play->table.layout->piece_count + (int64_t)wpi_square_count(play) * play->rules->bids.most;
    return most <= WPI_MAX_PIECES ? WP_OK : wpi_refuse_large_table(play, most, error);
}

static int32_t next_square(const wpi_play *play, int32_t side, int32_t after) {
    (void)side;
    return wpi_next_below(after, wpi_square_count(play));
}

static int32_t next_bid(const wpi_play *play, int32_t side, int32_t square, int32_t after) {
    (void)side, (void)square;
    return wpi_next_below(after, play->rules->bids.most + 1);
}

static void note_bids(wpi_play *play, const wpi_action *action) {
    for (int32_t square = 0; square < wpi_square_count(play); square++)
        wpi_bids_of(play)->bids[action->side][square] = (uint8_t)action->values[square];
}

static void seal_bids(wpi_play *play, const wpi_action *action) {
    note_bids(play, action);
    wpi_bids_of(play)->given[action->side] = true;
    WPI_TELL(wpi_tell_bids_sealed, play, action->side);
}

const wpi_question wpi_bid_terrain = {.name = "bid_terrain",
                                      .shape = WPI_ASSIGN,
                                      .wording = &wpi_bid_terrain_wording,
                                      .secret = true,
                                      .next_item = next_square,
                                      .next_choice = next_bid,
                                      .apply = seal_bids};

static wpi_flow ask_for_bids(wpi_play *play) {
    wpi_ask(play, 0, &wpi_bid_terrain);
    wpi_ask(play, 1, &wpi_bid_terrain);
    return WPI_NEXT;
}

static void forget_bids(wpi_play *play, int32_t side, wpi_guesser *guesser) {
    if (!wpi_bids_of(play)->given[side] || wpi_bids_of(play)->revealed)
        return;
    int32_t values[WPI_MOST_VALUES];
    wpi_action action = {.side = side, .values = values};
    guesser->guess(guesser, play, &wpi_bid_terrain, &action);
    note_bids(play, &action);
}

static wpi_flow reveal_bids(wpi_play *play) {
    wpi_bids_of(play)->revealed = true;
    wpi_reveal(play);
    WPI_TELL(wpi_tell_bids_revealed, play, WP_NOBODY);
    return WPI_NEXT;
}

/* 2. The leader, or a roll-off's winner, has the first turn. Each piece ends a turn. */

static wpi_flow choose_first(wpi_play *play) {
    bool chosen = wpi_leader_or_roll_off(play, wpi_prize_of_first_piece, &wpi_bids_of(play)->next);
    return chosen ? WPI_NEXT : WPI_STOP;
}

/* 3. A square gets the average of its two bids, less a half on a d6 of 1 or 2, plus a half on a 5
 * or 6, rounded down and at least 0. */

enum { ROLL_FOR_SQUARE = 3, ROLL_A_PIECE, PLACE_THE_PIECE }; /* their places in `steps` */

static wpi_flow roll_for_square(wpi_play *play) {
    const struct wpi_bids_rules *rules = &play->rules->bids;
    wpi_bids_state *own = wpi_bids_of(play);
    if (own->rolled == wpi_square_count(play))
        return WPI_DONE;
    int32_t square = own->rolled++;
    int32_t halves = own->bids[0][square] + own->bids[1][square];
    const int32_t pieces[3] = {wpi_max(halves - 1, 0) / 2, halves / 2, (halves + 1) / 2};
    int32_t face = 0;
    if (!wpi_roll(play, own->next, rules->die, 1, &face, &wpi_for_square, pieces))
        return WPI_STOP;
    own->owed = pieces[face <= rules->less_up_to ? 0 : 1 + (face >= rules->more_from)];
    own->pieces[square] = (uint8_t)own->owed;
    WPI_TELL(wpi_tell_square_rolled, play, own->next, face);
    return WPI_NEXT;
}

/* 4. Each piece is a d100 on this table. A kind that has run out passes to the next row, wrapping
 * round. */

static int32_t kind_in_stock(const wpi_play *play, const char *name) {
    const wpi_layout *layout = play->table.layout;
    int32_t kind = WPI_NO_KIND;
    if (wpi_find_kind(play->rules, name, &kind, NULL) != WP_OK)
        return WPI_NO_KIND;
    int32_t owned = play->rules->kinds[kind].owned;
    int32_t taken = 0;
    for (int32_t i = 0; i < layout->piece_count; i++)
        taken += layout->pieces[i].kind == kind;
    return owned == WPI_UNLIMITED || taken < owned ? kind : WPI_NO_KIND;
}

static bool roll_on_the_table(wpi_play *play, int32_t side, int32_t *face, int32_t *kind) {
    const struct wpi_bids_rules *rules = &play->rules->bids;
    const wpi_scenery table[WPI_SCENERY_ROWS] = {
        {"hill", rules->hill_up_to},
        {"wall", rules->wall_up_to}, /* a ditch, a hedge or a wall */
        {"wood", rules->wood_up_to},
        {"rocks", rules->rocks_up_to}, /* rubble or ruins */
        {"building", rules->building_up_to},
        {"field", rules->field_up_to}, /* the rows from here on are ours */
        {"scrub", rules->scrub_up_to},
        {"marsh", rules->marsh_up_to},
        {"pond", rules->piece_die}};
    if (!wpi_roll(play, side, rules->piece_die, 1, face, &wpi_for_scenery, table))
        return false;
    int32_t row = 0;
    while (*face > table[row].up_to)
        row++;
    *kind = WPI_NO_KIND;
    for (int32_t passed = 0; passed < WPI_SCENERY_ROWS && *kind == WPI_NO_KIND; passed++)
        *kind = kind_in_stock(play, table[(row + passed) % WPI_SCENERY_ROWS].kind);
    return true;
}

static wpi_flow roll_a_piece(wpi_play *play) {
    wpi_bids_state *own = wpi_bids_of(play);
    if (own->owed == 0)
        return wpi_go_to(play, ROLL_FOR_SQUARE);
    own->owed--;
    int32_t face = 0;
    int32_t kind = WPI_NO_KIND;
    if (!roll_on_the_table(play, own->next, &face, &kind))
        return WPI_STOP;
    if (kind == WPI_NO_KIND) {
        WPI_TELL(wpi_tell_piece_unavailable, play, own->next, face);
        return WPI_AGAIN;
    }
    int32_t piece = wpi_table_new_piece(&play->table, kind, own->next);
    WPI_TELL(wpi_tell_piece_rolled, play, own->next, face, piece);
    return WPI_NEXT;
}

/* 5. Whoever rolled it places it, wholly in its square and on no other piece. */

static wpi_placing within_square(const wpi_play *play, int32_t side) {
    wpi_placing terms = wpi_piece_placing(play, side);
    terms.zone = (wpi_zone){.bounds = wpi_square_rect(play, wpi_bids_of(play)->rolled - 1)};
    return terms;
}

const wpi_question wpi_place_in_square = {.name = "place_in_square",
                                          .shape = WPI_PLACE,
                                          .wording = &wpi_place_in_square_wording,
                                          .next_item = wpi_next_in_hand,
                                          .placing = within_square,
                                          .apply = wpi_lay_piece};

static wpi_flow place_the_piece(wpi_play *play) {
    wpi_bids_state *own = wpi_bids_of(play);
    wpi_ask(play, own->next, &wpi_place_in_square);
    own->next = wpi_enemy(own->next);
    return wpi_go_to(play, ROLL_A_PIECE);
}

static const wpi_step steps[] = {ask_for_bids,
                                 reveal_bids,
                                 choose_first,
                                 [ROLL_FOR_SQUARE] = roll_for_square,
                                 [ROLL_A_PIECE] = roll_a_piece,
                                 [PLACE_THE_PIECE] = place_the_piece,
                                 NULL};

const wpi_method wpi_bids_method = {.name = "bids",
                                    .steps = steps,
                                    .about = wpi_about_bids,
                                    .state_size = sizeof(wpi_bids_state),
                                    .lays_pieces = true,
                                    .check = check,
                                    .view = wpi_view_bids,
                                    .forget = forget_bids};
