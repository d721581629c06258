/* Terrain by `draft` (Kings of War campaign). */
#include "terrain/draft.h"

#include "engine/roll_off.h"
#include "terrain/draft_words.h"
#include "terrain/piece_words.h"
#include "terrain/pieces.h"
#include "terrain/terrain.h"

/* 1. The grade shares out the pieces. */

int32_t wpi_draft_pieces(const wp_rules *rules, int32_t grade, bool first) {
    return first ? rules->draft.leader_pieces[grade] : rules->draft.other_pieces[grade];
}

static wpi_flow share_pieces(wpi_play *play) {
    wpi_draft_state *own = wpi_draft_of(play);
    if (!wpi_leader_or_roll_off(play, wpi_prize_of_rolling_first, &own->first_to_roll))
        return WPI_STOP;
    int32_t counts[2];
    WPI_EACH_SIDE (side) {
        counts[side] =
            wpi_draft_pieces(play->rules, play->state->advantage.grade, side == own->first_to_roll);
    }
    WPI_TELL(wpi_tell_pieces_shared, play, own->first_to_roll, counts);
    return WPI_NEXT;
}

/* 2. Each piece is a roll on the hex's table. A kind that has run out passes to the table's next
 * entry, wrapping round. */

int32_t wpi_hex_die(const wp_rules *rules, int32_t hex) {
    return wpi_max(rules->hexes[hex].entry_count, 2);
}

int32_t wpi_take_piece(const wp_rules *rules, int32_t hex, int32_t face, wpi_stock *stock) {
    const wpi_hex *table = &rules->hexes[hex];
    for (int32_t passed = 0; passed < table->entry_count; passed++) {
        int32_t kind = table->entries[(face - 1 + passed) % table->entry_count];
        int32_t owned = rules->kinds[kind].owned;
        if (owned == WPI_UNLIMITED || stock->taken[kind] < owned) {
            stock->taken[kind]++;
            return kind;
        }
    }
    return WPI_NO_KIND;
}

static bool roll_on_the_table(wpi_play *play, int32_t side, int32_t count) {
    const wpi_layout *layout = play->table.layout;
    int32_t hex = play->setup->hex;
    int32_t die = wpi_hex_die(play->rules, hex);
    int32_t faces[WPI_MAX_PIECES];
    if (!wpi_roll(play, side, die, count, faces, &wpi_for_terrain, &die))
        return false;

    wpi_stock stock = {{0}};
    for (int32_t i = 0; i < layout->piece_count; i++)
        stock.taken[layout->pieces[i].kind]++;
    for (int32_t i = 0; i < count; i++) {
        int32_t kind = wpi_take_piece(play->rules, hex, faces[i], &stock);
        if (kind == WPI_NO_KIND) {
            WPI_TELL(wpi_tell_piece_unavailable, play, side, faces[i]);
        } else {
            int32_t piece = wpi_table_new_piece(&play->table, kind, side);
            WPI_TELL(wpi_tell_piece_rolled, play, side, faces[i], piece);
        }
    }
    return true;
}

/* One side rolls all of its pieces, then the other. */
static wpi_flow roll_pieces(wpi_play *play) {
    wpi_draft_state *own = wpi_draft_of(play);
    bool first = own->sides_rolled++ == 0;
    int32_t count = wpi_draft_pieces(play->rules, play->state->advantage.grade, first);
    if (!roll_on_the_table(play, first ? own->first_to_roll : wpi_enemy(own->first_to_roll), count))
        return WPI_STOP;
    return first ? WPI_AGAIN : WPI_NEXT;
}

/* 3. In that order each rolls a d6, and then each who rolled a 6 rolls one more piece. */

static wpi_flow try_for_extras(wpi_play *play) {
    wpi_draft_state *own = wpi_draft_of(play);
    for (int32_t i = 0; i < 2; i++) {
        int32_t side = own->first_to_roll ^ i;
        int32_t face = 0;
        if (!wpi_roll(play, side, play->rules->draft.die, 1, &face, &wpi_for_extra_piece, NULL))
            return WPI_STOP;
        own->extra[side] = face >= play->rules->draft.extra_from;
        WPI_TELL(wpi_tell_extra_roll, play, side, face, own->extra[side]);
    }
    return WPI_NEXT;
}

static wpi_flow roll_extras(wpi_play *play) {
    const wpi_draft_state *own = wpi_draft_of(play);
    for (int32_t i = 0; i < 2; i++) {
        int32_t side = own->first_to_roll ^ i;
        if (own->extra[side] && !roll_on_the_table(play, side, 1))
            return WPI_STOP;
    }
    return WPI_NEXT;
}

/* 4. The leader places first, and they take turns. When one runs out, the other goes on. */

static wpi_flow choose_first_to_place(wpi_play *play) {
    wpi_draft_state *own = wpi_draft_of(play);
    if (!wpi_leader_or_roll_off(play, wpi_prize_of_placing_first, &own->first_to_place))
        return WPI_STOP;
    own->next = own->first_to_place;
    return WPI_NEXT;
}

const wpi_question wpi_place_piece = {.name = "place_piece",
                                      .shape = WPI_PLACE,
                                      .wording = &wpi_place_piece_wording,
                                      .orderable = true,
                                      .next_item = wpi_next_in_hand,
                                      .placing = wpi_piece_placing,
                                      .apply = wpi_lay_piece};

static wpi_flow place_pieces(wpi_play *play) {
    wpi_draft_state *own = wpi_draft_of(play);
    int32_t side = wpi_holds_piece(play, own->next) ? own->next : wpi_enemy(own->next);
    if (!wpi_holds_piece(play, side)) {
        own->next = own->first_to_place;
        return WPI_NEXT;
    }
    wpi_ask(play, side, &wpi_place_piece);
    own->next = wpi_enemy(side);
    return WPI_AGAIN;
}

/* 5. They take turns to roll for each piece: a 1 removes it, and on a 6 the roller may move it. */

enum { TEST_A_PIECE = 6, OFFER_MOVE, AFTER_TESTS }; /* their places in `steps` */

static wpi_flow test_a_piece(wpi_play *play) {
    wpi_draft_state *own = wpi_draft_of(play);
    const wpi_layout *layout = play->table.layout;
    if (own->tested == layout->placed_count)
        return wpi_go_to(play, AFTER_TESTS);
    int32_t piece = layout->placed[own->tested++];
    if (layout->pieces[piece].owner == WP_NOBODY)
        return WPI_AGAIN; /* the host's own terrain stays */

    int32_t side = own->next;
    int32_t face = 0;
    if (!wpi_roll(play, side, play->rules->draft.die, 1, &face, &wpi_for_piece_test, &piece))
        return WPI_STOP;
    own->next = wpi_enemy(side);
    bool removed = face <= play->rules->draft.remove_up_to;
    bool movable = !removed && face >= play->rules->draft.move_from;
    if (removed)
        wpi_table_remove_piece(&play->table, piece);
    WPI_TELL(wpi_tell_piece_tested, play, side, face, piece, movable);
    return movable ? WPI_NEXT : WPI_AGAIN;
}

static int32_t next_to_move(const wpi_play *play, int32_t side, int32_t after) {
    int32_t item = WPI_FIRST_PIECE + wpi_piece_last_tested(play);
    (void)side;
    return after < item ? item : WPI_NONE;
}

static wpi_placing anywhere_or_stay(const wpi_play *play, int32_t side) {
    wpi_placing terms = wpi_piece_placing(play, side);
    terms.may_pass = true;
    return terms;
}

static void move_or_leave(wpi_play *play, const wpi_action *action) {
    if (action->form == WPI_SAYS_PASS)
        WPI_TELL(wpi_tell_piece_left, play, action->side, wpi_piece_last_tested(play));
    else
        wpi_lay_piece(play, action);
}

const wpi_question wpi_move_piece = {.name = "move_piece",
                                     .shape = WPI_PLACE,
                                     .wording = &wpi_move_piece_wording,
                                     .next_item = next_to_move,
                                     .placing = anywhere_or_stay,
                                     .apply = move_or_leave};

static wpi_flow offer_move(wpi_play *play) {
    wpi_ask(play, wpi_enemy(wpi_draft_of(play)->next), &wpi_move_piece);
    return wpi_go_to(play, TEST_A_PIECE);
}

/* 6. Any markers go down. Then a roll-off, with a bonus for the leader, decides who picks an edge.
 */

static wpi_flow place_markers(wpi_play *play) {
    wpi_call(play, &wpi_markers_method);
    return WPI_NEXT;
}

static wpi_flow roll_for_edges(wpi_play *play) {
    bool rolled = wpi_roll_off(play, wpi_prize_of_edge, play->state->advantage.leader,
                               play->rules->draft.edge_bonus, &play->state->edge_picker);
    return rolled ? WPI_NEXT : WPI_STOP;
}

static int32_t next_edge(const wpi_play *play, int32_t side, int32_t item, int32_t after) {
    (void)play, (void)side, (void)item;
    return wpi_next_below(after, WPI_EDGES_TO_TAKE);
}

static void take_edge(wpi_play *play, const wpi_action *action) {
    int32_t side = action->side;
    play->table.layout->south = action->choice == WPI_TAKE_SOUTH ? side : wpi_enemy(side);
    WPI_TELL(wpi_tell_edge_picked, play, side, action->choice);
}

const wpi_question wpi_pick_edge = {.name = "pick_edge",
                                    .shape = WPI_PICK,
                                    .wording = &wpi_pick_edge_wording,
                                    .next_choice = next_edge,
                                    .apply = take_edge};

static wpi_flow ask_for_edge(wpi_play *play) {
    wpi_ask(play, play->state->edge_picker, &wpi_pick_edge);
    return WPI_NEXT;
}

/* --- The method --- */

static wp_status check(const wpi_play *play, wp_error *error) {
    if (play->setup->hex == WPI_NONE)
        return wpi_refuse_draft_without_hex(play, error);
    for (int32_t grade = 0; grade < WPI_GRADES; grade++) {
        int32_t most = play->table.layout->piece_count +
                       wpi_draft_pieces(play->rules, grade, true) +
                       wpi_draft_pieces(play->rules, grade, false) + 2;
        if (most > WPI_MAX_PIECES)
            return wpi_refuse_large_draft(most, error);
    }
    return WP_OK;
}

static const wpi_step steps[] = {share_pieces,
                                 roll_pieces,
                                 try_for_extras,
                                 roll_extras,
                                 choose_first_to_place,
                                 place_pieces,
                                 [TEST_A_PIECE] = test_a_piece,
                                 [OFFER_MOVE] = offer_move,
                                 [AFTER_TESTS] = place_markers,
                                 roll_for_edges,
                                 ask_for_edge,
                                 NULL};

const wpi_method wpi_draft_method = {.name = "draft",
                                     .steps = steps,
                                     .about = wpi_about_draft,
                                     .state_size = sizeof(wpi_draft_state),
                                     .lays_pieces = true,
                                     .check = check,
                                     .view = wpi_view_draft};
