/* Many melees, each on its own stream of a seed. */
#include <stdlib.h>

#include "core/error.h"
#include "dice/dice.h"
#include "dice/stream.h"
#include "melee/checks.h"
#include "melee/playout.h"

/* No rule set has a larger die, or a higher target. */
enum { MOST_SIDES = 100 };
/* More than any pool's successes. */
enum { PASSED_OVER = WPI_MAX_POOL + 1 };

typedef struct {
    wpi_stream stream;
    int32_t sides;
    /* For each target, what each byte of the stream comes to: 1 success, 0, or PASSED_OVER. */
    uint8_t worth[MOST_SIDES + 1][256];

    uint64_t outcomes[WPI_OUTCOMES];
    uint64_t wins[2];
    uint64_t turns;
    uint64_t survivors[2][WPI_MAX_COMPANIES + 1];
} simulation;

/* It keeps its own place in the stream's window, so that this can stay in a register. */
struct wpi_thrower {
    simulation *run;
    size_t at;
};

static inline int32_t throw_die(wpi_thrower *thrower, int32_t sides) {
    wpi_stream *stream = &thrower->run->stream;
    wpi_byte_die die = wpi_byte_die_for(sides);
    if (WPI_USUALLY(thrower->at < WPI_WINDOW_BYTES && stream->window[thrower->at] <= die.highest))
        return wpi_face_of(die, stream->window[thrower->at++]);
    stream->at = thrower->at;
    int32_t face = wpi_stream_face(stream, sides);
    thrower->at = stream->at;
    return face;
}

/* Most pools are the next few bytes of the window, with none passed over. */
static inline int32_t count_successes(wpi_thrower *thrower, const wpi_throw *pool) {
    const simulation *run = thrower->run;
    const uint8_t *worth = run->worth[pool->target];
    size_t end = thrower->at + (size_t)pool->dice;
    int32_t successes = 0;
    if (WPI_USUALLY(end <= WPI_WINDOW_BYTES)) {
        size_t at = thrower->at;
        do
            successes += worth[run->stream.window[at]];
        while (++at < end);
        if (WPI_USUALLY(successes < PASSED_OVER)) {
            thrower->at = end;
            return successes;
        }
    }
    successes = 0;
    int32_t left = pool->dice;
    for (; left > 0 && thrower->at < WPI_WINDOW_BYTES; thrower->at++) {
        int32_t byte_worth = worth[run->stream.window[thrower->at]];
        successes += byte_worth == 1;
        left -= byte_worth != PASSED_OVER;
    }
    for (; left > 0; left--)
        successes += throw_die(thrower, run->sides) >= pool->target;
    return successes;
}

static void prepare(simulation *run, const wpi_melee_rules *rules, const void *seed, size_t size) {
    run->sides = rules->die;
    wpi_stream_seed(&run->stream, seed, size);
    wpi_byte_die die = wpi_byte_die_for(rules->die);
    for (int32_t target = 1; target <= rules->highest_target; target++) {
        for (uint32_t byte = 0; byte < 256; byte++)
            run->worth[target][byte] =
                byte > die.highest ? PASSED_OVER : wpi_face_of(die, byte) >= target;
    }
}

#ifdef __GNUC__
__attribute__((flatten))
#endif
static void
play_trial(simulation *run, const wpi_playout *plan, uint64_t trial) {
    wpi_stream_seek(&run->stream, trial, 0);
    wpi_thrower thrower = {run, run->stream.at};
    wpi_melee_result result;
    (void)wpi_play_out(plan, &thrower, &result); /* a stream never runs out */

    wpi_outcome outcome = wpi_outcome_of(&result);
    run->outcomes[outcome]++;
    run->turns += (uint64_t)result.turns;
    for (int32_t side = 0; side < 2; side++) {
        run->wins[side] += outcome == WPI_WIN && result.companies[side] > 0;
        run->survivors[side][result.companies[side]]++;
    }
}

static void put_counts(wp_data *parent, const char *key, const uint64_t *counts, int32_t size) {
    wp_data *list = wpi_put_list(parent, key);
    for (int32_t i = 0; i < size; i++)
        wpi_put_int(list, NULL, (int64_t)counts[i]);
}

static wp_data *report(const simulation *run, const wp_melee *melee, uint64_t trials) {
    wp_data *root = wpi_data_new();
    wpi_put_int(root, "trials", (int64_t)trials);
    put_counts(root, "win", run->wins, 2);
    wpi_put_int(root, "mutual", (int64_t)run->outcomes[WPI_MUTUAL]);
    wpi_put_int(root, "fled", (int64_t)run->outcomes[WPI_FLED]);
    wpi_put_int(root, "unfinished", (int64_t)run->outcomes[WPI_UNFINISHED]);
    wp_data *survivors = wpi_put_list(root, "survivors");
    for (int32_t side = 0; side < 2; side++)
        put_counts(survivors, NULL, run->survivors[side], melee->sides[side].companies + 1);
    wpi_put_int(root, "total_turns", (int64_t)run->turns);
    return root;
}

wp_status wp_melee_simulate(const wp_melee *melee, int32_t turns, const void *seed, size_t size,
                            uint64_t first, uint64_t trials, wp_data **counts, wp_error *error) {
    WPI_NEED_RESULT(counts);
    WPI_TRY(wpi_melee_check(melee, turns, error));
    WPI_TRY(wpi_check_seed(seed, size, error));
    WPI_TRY(wpi_check_trials(first, trials, error));
    WPI_TRY(wpi_start_sodium(error));
    simulation *run = wpi_alloc(1, sizeof *run);
    if (!run)
        return WPI_NO_MEMORY(error);

    prepare(run, &melee->rules, seed, size);
    wpi_playout plan = wpi_playout_of(melee, turns);
    for (uint64_t i = 0; i < trials; i++)
        play_trial(run, &plan, first + i);
    wp_data *root = report(run, melee, trials);
    free(run);
    return wpi_data_finish(root, counts, error);
}
