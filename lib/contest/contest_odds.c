/* The exact odds of the commanders' contest. */
#include <stdlib.h>

#include "contest/contest.h"

/* The chances of each sum of some dice, from the least. */
typedef struct {
    double *chances;
    double *spare;
    int32_t count;
} sums;

/* Each new chance is the mean of a window of the old. The window slides only over the rising half,
 * where what leaves it is small beside what stays; the other half is its mirror. */
static void add_die(sums *so_far, int32_t sides) {
    const double *old = so_far->chances;
    double *next = so_far->spare;
    int32_t count = so_far->count + sides - 1;
    double window = 0;
    for (int32_t i = 0; i <= (count - 1) / 2; i++) {
        window += (i < so_far->count ? old[i] : 0) - (i >= sides ? old[i - sides] : 0);
        next[i] = next[count - 1 - i] = window / sides;
    }
    *so_far = (sums){next, so_far->chances, count};
}

/* One side's lead over the other: chances[i] is that of a lead of `least` + i. */
typedef struct {
    const double *chances;
    int32_t count, least;
} leads;

static double chance_of_leads(const leads *lead, int32_t from, int32_t to) {
    int32_t last = wpi_min(to - lead->least, lead->count - 1);
    double chance = 0;
    for (int32_t i = wpi_max(from - lead->least, 0); i <= last; i++)
        chance += lead->chances[i];
    return chance < 1 ? chance : 1;
}

static int32_t greatest(const leads *lead) {
    return lead->least + lead->count - 1;
}

static void put_moves(wp_data *list, const wp_rules *rules, const leads *lead) {
    int32_t from = lead->least;
    int32_t last = wpi_max(greatest(lead), 0);
    for (int32_t margin = 0; margin <= last; margin++) {
        int32_t moves = wpi_contest_moves(rules, margin);
        if (margin == last || wpi_contest_moves(rules, margin + 1) > moves) {
            wpi_put_real(list, NULL, chance_of_leads(lead, from, margin));
            from = margin + 1;
        }
    }
}

static void put_odds(wp_data *root, const wp_rules *rules, const leads lead[2]) {
    wp_data *win = wpi_put_list(root, "win");
    wpi_put_real(root, "tie", chance_of_leads(&lead[0], 0, 0));
    wp_data *moves = wpi_put_list(root, "moves");
    WPI_EACH_SIDE (side) {
        wpi_put_real(win, NULL, chance_of_leads(&lead[side], 1, greatest(&lead[side])));
        put_moves(wpi_put_list(moves, NULL), rules, &lead[side]);
    }
}

wp_status wp_contest_odds(const wp_rules *rules, int32_t score_a, int32_t score_b, wp_data **odds,
                          wp_error *error) {
    WPI_NEED_RESULT(odds);
    WPI_TRY(wpi_check_argument(score_a, -WPI_MAX_SCORE, WPI_MAX_SCORE, "score_a", error));
    WPI_TRY(wpi_check_argument(score_b, -WPI_MAX_SCORE, WPI_MAX_SCORE, "score_b", error));
    rules = wpi_rules_or_default(rules);
    const wpi_pool pools[2] = {wpi_contest_pool(rules, score_a), wpi_contest_pool(rules, score_b)};
    int32_t sides = rules->command.die;

    /* A die is as likely to fall n short of its top as n above its bottom, so taking away the
     * enemy's dice spreads a total just as adding them does. */
    int32_t dice = pools[0].count + pools[1].count;
    size_t room = (size_t)dice * (size_t)(sides - 1) + 1;
    double *memory = wpi_alloc(2 * room, sizeof *memory);
    if (!memory)
        return WPI_NO_MEMORY(error);
    memory[0] = 1;
    sums all = {memory, memory + room, 1};
    for (int32_t die = 0; die < dice; die++)
        add_die(&all, sides);

    leads lead[2];
    WPI_EACH_SIDE (side) {
        const wpi_pool *own = &pools[side];
        const wpi_pool *enemy = &pools[wpi_enemy(side)];
        int32_t least = own->count + own->modifier - (enemy->count * sides + enemy->modifier);
        lead[side] = (leads){all.chances, all.count, least};
    }
    wp_data *root = wpi_data_new();
    put_odds(root, rules, lead);
    free(memory);
    return wpi_data_finish(root, odds, error);
}
