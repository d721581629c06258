/* Many whole battles by the computer's players, counted. Each runs the same steps as a battle, with
 * nobody listening and no record. */
#include <stdlib.h>
#include <string.h>

#include "battle/stages.h"
#include "core/data_expect.h"
#include "engine/run.h"
#include "search/search.h"

typedef struct {
    uint64_t leader[2], no_leader, grades[WPI_GRADES];
    uint64_t south[2], first_turn[2], wins[2], victories[2], draws;
    uint64_t pieces[WPI_MAX_PIECES + 1];
    uint64_t held[2], trailing[2], destroyed[2], companies_lost[2], soldiers_lost[2];
} tally;

static uint64_t lost(int32_t before, int32_t after) {
    return before == WPI_NOT_GIVEN ? 0 : (uint64_t)(before - after);
}

static void count(const wpi_play *play, tally *t) {
    const wpi_state *state = play->state;
    int32_t pieces = 0;
    for (int32_t i = 0; i < play->table.layout->piece_count; i++)
        pieces += play->table.layout->pieces[i].status == WPI_ON_TABLE;
    t->pieces[pieces]++;
    t->grades[state->advantage.grade]++;
    t->draws += state->result.reason != WPI_UNDECIDED && state->result.winner == WP_NOBODY;
    t->no_leader += state->advantage.leader == WP_NOBODY;
    WPI_EACH_SIDE (side) {
        t->leader[side] += state->advantage.leader == side;
        t->wins[side] += (uint64_t)state->sides[side].wins;
        t->victories[side] += state->result.winner == side;
        t->south[side] += play->table.layout->south == side;
        t->first_turn[side] += state->first_turn == side;
        WPI_EACH_UNIT_OF (play, side, u) {
            const wpi_unit_state *unit = &state->units[u];
            t->held[side] += unit->status == WPI_HELD;
            t->trailing[side] += unit->status == WPI_TRAILING;
            t->destroyed[side] += unit->status == WPI_DESTROYED;
            t->companies_lost[side] += lost(wpi_unit_of(play, u)->melee.companies, unit->companies);
            t->soldiers_lost[side] += lost(wpi_unit_of(play, u)->soldiers, unit->soldiers);
        }
    }
}

static wp_status play_to_the_end(wpi_play *play, const wpi_player_options options[2],
                                 const wpi_player_key *key) {
    int32_t values[WPI_MOST_VALUES];
    wpi_action action = {.values = values};
    while (play->status == WP_OK) {
        if (wpi_step_is_due(play)) {
            wpi_run_step(play);
            continue;
        }
        if (!wpi_is_asking(play))
            break;
        int32_t side = play->state->sides[0].question ? 0 : 1;
        WPI_TRY(wpi_decide(&options[side], wpi_thinker_in(&options[side], play, side, key), &action,
                           play->error));
        wpi_apply_action(play, &action);
    }
    return play->status;
}

/* `block` has room for two states: that from which every trial starts, and the trial's own. */
static wp_status play_trials(const wpi_setup *setup, const wpi_player_options options[2],
                             char *block, wp_dice *dice, uint64_t first, uint64_t trials, tally *t,
                             wp_error *error) {
    wpi_play start = wpi_play_of(setup, (void *)block);
    WPI_TRY(wpi_first_state(&start, error));
    WPI_TRY(wpi_start_stages(&start, WP_STAGE_ALL & ~start.state->closed, error));

    wpi_play play = wpi_play_of(setup, (void *)(block + setup->state_size));
    play.dice = dice;
    play.error = error;
    for (uint64_t k = 0; k < trials; k++) {
        wpi_player_key key;
        memcpy(play.state, start.state, setup->state_size);
        wpi_dice_set_stream(dice, first + k);
        WPI_TRY(wpi_key_of_dice(dice, 0, &key, error));
        WPI_TRY(play_to_the_end(&play, options, &key));
        count(&play, t);
    }
    return WP_OK;
}

static void put_counts(wp_data *root, const char *key, const uint64_t *counts, size_t size) {
    wp_data *list = wpi_put_list(root, key);
    for (size_t i = 0; i < size; i++)
        wpi_put_int(list, NULL, (int64_t)counts[i]);
}

static wp_status report(const tally *t, uint64_t trials, wp_data **counts, wp_error *error) {
    size_t most_pieces = WPI_MAX_PIECES;
    while (most_pieces > 0 && t->pieces[most_pieces] == 0)
        most_pieces--;
    wp_data *root = wpi_data_new();
    wpi_put_int(root, "trials", (int64_t)trials);
    put_counts(root, "leader", t->leader, 2);
    wpi_put_int(root, "no_leader", (int64_t)t->no_leader);
    put_counts(root, "grades", t->grades, WPI_GRADES);
    put_counts(root, "south", t->south, 2);
    put_counts(root, "first_turn", t->first_turn, 2);
    put_counts(root, "pieces", t->pieces, most_pieces + 1);
    put_counts(root, "held", t->held, 2);
    put_counts(root, "trailing", t->trailing, 2);
    put_counts(root, "wins", t->wins, 2);
    put_counts(root, "victories", t->victories, 2);
    wpi_put_int(root, "draws", (int64_t)t->draws);
    put_counts(root, "destroyed", t->destroyed, 2);
    put_counts(root, "companies_lost", t->companies_lost, 2);
    put_counts(root, "soldiers_lost", t->soldiers_lost, 2);
    return wpi_data_finish(root, counts, error);
}

static wp_status read_both_players(const wp_data *players, wpi_player_options options[2],
                                   wp_error *error) {
    if (!players)
        return WP_OK;
    WPI_TRY(wpi_expect_kind(players, WP_DATA_LIST, "the players", error));
    if (players->count != 2)
        return WPI_FAIL(error, WP_ERROR_VALUE, "value.range", "a battle has two players, not %u",
                        (unsigned)players->count);
    WPI_EACH_SIDE (side) {
        WPI_TRY(wpi_under(
            wpi_read_player_options(wp_data_at(players, (size_t)side), &options[side], error),
            error, "[%d]", (int)side));
    }
    return WP_OK;
}

wp_status wp_scenario_simulate(const wp_scenario *scenario, const void *seed, size_t size,
                               uint64_t first, uint64_t trials, wp_data **counts, wp_error *error) {
    return wp_scenario_simulate_with(scenario, NULL, seed, size, first, trials, counts, error);
}

wp_status wp_scenario_simulate_with(const wp_scenario *scenario, const wp_data *players,
                                    const void *seed, size_t size, uint64_t first, uint64_t trials,
                                    wp_data **counts, wp_error *error) {
    WPI_NEED_RESULT(counts);
    WPI_NEED(scenario);
    WPI_TRY(wpi_check_trials(first, trials, error));
    wpi_player_options options[2] = {{.keyed = false}};
    WPI_TRY(read_both_players(players, options, error));
    wpi_setup *setup = NULL;
    wp_dice *dice = NULL;
    tally t = {.no_leader = 0};
    WPI_TRY(wpi_battle_setup(scenario, &setup, error));
    char *block = wpi_alloc(2, setup->state_size);
    wp_status status =
        block ? wp_dice_new_seeded(seed, size, first, &dice, error) : WPI_NO_MEMORY(error);
    if (status == WP_OK && trials > 0)
        status = play_trials(setup, options, block, dice, first, trials, &t, error);
    free(block);
    wp_dice_free(dice);
    wpi_setup_release(setup);
    return status == WP_OK ? report(&t, trials, counts, error) : status;
}
