#include "round_map.h"

#include <string.h>

#include "battle.h"
#include "cleanup.h"
#include "data.h"
#include "fail.h"
#include "files.h"

const Option round_options[] = {
    {"round", "N", "Draw the map as that round ended; 0 is the deployment.", false},
    {0},
};

static int32_t round_of(const wp_data *view) {
    return (int32_t)number_at(view, "rounds.round");
}

/* The first view of a later round that forced undos on a second battle lead back to. */
static const wp_data *first_view_after(const wp_battle *battle, int32_t viewer, int32_t round) {
    char *record = NULL;
    wp_battle *second = NULL;
    check(wp_battle_save(battle, &record, &problem), NULL);
    free_text_later(record);
    check(wp_battle_load(record, strlen(record), NULL, &second, &problem), NULL);
    free_battle_later(second);
    wp_data *later = NULL, *view = NULL;
    wp_status status = wp_battle_view(second, viewer, &view, &problem);
    while (status == WP_OK && round_of(view) > round) {
        wp_data_free(later);
        later = view;
        view = NULL;
        if (wp_battle_force_undo(second, 1, WP_UNDO_SAME_DICE, NULL) == WP_OK)
            status = wp_battle_view(second, viewer, &view, &problem);
    }
    free_data_later(view);
    free_data_later(later);
    check(status, NULL);
    return later;
}

static const char *path_of_unit(const wp_data *view, const char *id) {
    size_t i = 0;
    while (i + 1 < wp_data_count(view, "units") && !text_is(item_at(view, "units", i), "id", id))
        i++;
    return text_of("units[%d]", (int)i);
}

/* A battle stops only for a question, so by then the next round's rallies have been played. */
static const wp_data *wound_back(const wp_data *later) {
    static const char *const lists[] = {"moves", "shots", "losses"};
    static const char *const place[] = {"x", "y", "facing"};
    wp_data *view = copy_data(later);
    for (size_t i = wp_data_count(later, "rounds.moves"); i-- > 0;) {
        const wp_data *move = item_at(later, "rounds.moves", i);
        const char *unit = path_of_unit(view, text_at(move, "unit"));
        for (size_t k = 0; k < COUNT_OF(place); k++)
            set_data(view, join(unit, ".", place[k]),
                     wp_data_get(move, join("from", ".", place[k])));
        set_number(view, join(unit, ".", "fleeing"), 1);
    }
    for (size_t i = 0; i < wp_data_count(later, "rounds.losses"); i++) {
        const wp_data *loss = item_at(later, "rounds.losses", i);
        const char *unit = path_of_unit(view, text_at(loss, "unit"));
        const char *companies = join(unit, ".", "companies");
        set_number(view, companies, number_at(view, companies) + number_at(loss, "companies"));
        set_text(view, join(unit, ".", "status"), "placed");
    }
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const wp_data *last = wp_data_get(later, join("rounds.last_round", ".", lists[i]));
        set_data(view, join("rounds", ".", lists[i]), last ? last : new_data(WP_DATA_LIST));
    }
    set_number(view, "rounds.round", round_of(later) - 1);
    set_text(view, "rounds.last_round", NULL);
    set_text(view, "result", NULL);
    return view;
}

/* Whether nothing has happened in a view's round but what wound_back() takes back. */
static bool has_only_rallies(const wp_data *view, int32_t round) {
    return round_of(view) == round && side_at(view, "rounds.side") == side_at(view, "first_turn") &&
           !text_is(view, "rounds.phase", "melee");
}

static const wp_data *view_at_round(const Arguments *arguments, const wp_battle *battle,
                                    int32_t viewer) {
    const wp_data *now = view_of(battle, viewer);
    int32_t round = (int32_t)number_option(arguments, "round", 0, INT32_MAX, 0);
    if (round_of(now) == 0)
        fail("--round: no round of this battle has begun");
    if (round > round_of(now))
        fail("--round: this battle has got only as far as round %d", (int)round_of(now));
    if (round == round_of(now))
        return now;
    const wp_data *later = first_view_after(battle, viewer, round);
    if (has_only_rallies(later, round + 1))
        return wound_back(later);
    give_warning("the record has no stop at the end of round %d, since nobody had a choice to make "
                 "then; the map shows the next stop, in round %d",
                 (int)round, (int)round_of(later));
    return later;
}

void save_record_map(const Arguments *arguments, const wp_battle *battle, int32_t viewer) {
    if (!given(arguments, "map"))
        refuse_options(arguments, "round", "needs --map");
    else if (given(arguments, "round"))
        save_map(view_at_round(arguments, battle, viewer), option(arguments, "map"));
    else
        save_map(view_of(battle, viewer), option(arguments, "map"));
}
