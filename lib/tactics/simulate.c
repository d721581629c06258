/* Many battles of legions, each on its own stream of a seed. */
#include "core/data.h"
#include "core/error.h"
#include "dice/dice.h"
#include "tactics/encounter.h"

/* What is counted for each side. */
enum { WIN, RETREAT, DESTROYED, PATROL, LOST, KILLED, WOUNDED, PROMOTED, NEW_LEADERS, COUNTS };

typedef struct {
    int64_t pairs[COUNTS][2];
    int64_t mutual, no_battle;
} tally;

static void count_side(tally *sums, const wpi_resolver *resolver, int32_t side) {
    const wpi_fight *fight = resolver->fight;
    const wpi_legion *legion = &resolver->legions[side];
    sums->pairs[WIN][side] += fight->winner == side;
    sums->pairs[RETREAT][side] += fight->retreating == side;
    sums->pairs[DESTROYED][side] += wpi_legion_is_destroyed(fight, side);
    sums->pairs[PATROL][side] += wpi_is_patrol(resolver, side);
    sums->pairs[LOST][side] += wpi_soldiers_lost(fight, side);
    sums->pairs[NEW_LEADERS][side] += fight->sides[side].new_leaders;
    for (int32_t i = 0; i < legion->count; i++) {
        sums->pairs[KILLED][side] += wpi_is_character(&legion->units[i]) && !wpi_lives(legion, i);
        sums->pairs[WOUNDED][side] += legion->fates[i].wounded;
        sums->pairs[PROMOTED][side] += legion->fates[i].promoted;
    }
}

static wp_status tally_to_data(const tally *sums, uint64_t trials, wp_data **counts,
                               wp_error *error) {
    static const char *const keys[COUNTS] = {"win",     "retreat",    "destroyed",
                                             "patrol",  "total_lost", "killed",
                                             "wounded", "promoted",   "new_leaders"};
    wp_data *root = wpi_data_new();
    wpi_put_int(root, "trials", (int64_t)trials);
    wpi_put_int(root, "mutual", sums->mutual);
    wpi_put_int(root, "no_battle", sums->no_battle);
    for (int32_t count = 0; count < COUNTS; count++) {
        wp_data *pair = wpi_put_list(root, keys[count]);
        wpi_put_int(pair, NULL, sums->pairs[count][0]);
        wpi_put_int(pair, NULL, sums->pairs[count][1]);
    }
    return wpi_data_finish(root, counts, error);
}

/* Totals cross the API as doubles, which are exact up to 2^53. */
static wp_status check_totals(const wpi_opponents *opponents, uint64_t trials, wp_error *error) {
    uint64_t men[2] = {0};
    for (int32_t side = 0; side < 2; side++) {
        for (int32_t i = 0; i < (int32_t)opponents->armies[side]->units.count; i++)
            men[side] += (uint64_t)wpi_max(1, wpi_unit_at(opponents->armies[side], i)->soldiers);
    }
    uint64_t largest = men[0] > men[1] ? men[0] : men[1];
    uint64_t most = ((uint64_t)1 << 53) / (largest ? largest : 1);
    if (trials <= most)
        return WP_OK;
    return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.trials",
                    "the losses of legions this large can be counted exactly over %llu trials at "
                    "most; split the range",
                    (unsigned long long)most);
}

static wp_status run_trials(wpi_plain_fight *on, const wpi_plan *plan, uint64_t first,
                            uint64_t trials, wp_data **counts) {
    tally sums = {0};
    for (uint64_t k = 0; k < trials; k++) {
        wpi_dice_set_stream(on->dice, first + k);
        WPI_TRY(wpi_fight_afresh(on, plan));
        count_side(&sums, &on->resolver, 0);
        count_side(&sums, &on->resolver, 1);
        sums.mutual += plan->battle && on->fight.winner == WP_NOBODY;
        sums.no_battle += !plan->battle;
    }
    return tally_to_data(&sums, trials, counts, on->error);
}

wp_status wp_tactics_simulate(const wp_rules *rules, const wp_army *a, const char *order_a,
                              const wp_army *b, const char *order_b, const void *seed, size_t size,
                              uint64_t first, uint64_t trials, wp_data **counts, wp_error *error) {
    WPI_NEED_RESULT(counts);
    wpi_encounter met;
    wpi_plain_fight on;
    WPI_TRY(wpi_read_encounter(&met, rules, a, order_a, b, order_b, error));
    WPI_TRY(wpi_check_trials(first, trials, error));
    WPI_TRY(check_totals(&met.opponents, trials, error));
    WPI_TRY(wpi_plain_fight_init(&on, &met.opponents, error));
    wp_status status = wp_dice_new_seeded(seed, size, first, &on.dice, error);
    if (status == WP_OK)
        status = run_trials(&on, &met.plan, first, trials, counts);
    wp_dice_free(on.dice);
    wpi_plain_fight_release(&on);
    return status;
}
