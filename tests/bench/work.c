/* The benchmarks that need only the calls of release 1.0, so that they can be built for it too. */
#define _POSIX_C_SOURCE 200809L

#include <pthread.h>

#include "scenarios.h"

enum { BULK = 65536 };

/* --- Dice --- */

static double dice_in_bulk(long count) {
    static uint8_t faces[BULK];
    wp_dice *dice = dice_on(0);
    for (long done = 0; done < count; done += BULK)
        must(wp_dice_roll_bytes(dice, 10, faces, BULK, &error));
    wp_dice_free(dice);
    long total = 0;
    for (size_t i = 0; i < BULK; i++)
        total += faces[i];
    return (double)total / BULK;
}

static double dice_singly(long count) {
    wp_dice *dice = dice_on(0);
    long total = 0;
    for (long i = 0; i < count; i++) {
        int32_t face = 0;
        must(wp_dice_roll(dice, 10, &face, &error));
        total += face;
    }
    wp_dice_free(dice);
    return (double)total / (double)count;
}

/* --- Melee --- */

static double odds_of(int32_t companies, int32_t frontage, long count) {
    wp_melee *melee = celts_and_romans(companies, frontage);
    double win = 0;
    for (long i = 0; i < count; i++) {
        wp_data *odds = NULL;
        must(wp_melee_odds(melee, 0, &odds, &error));
        if (i == 0)
            win = wp_data_number(odds, "win[0]", -1);
        wp_data_free(odds);
    }
    wp_melee_free(melee);
    return win;
}

static double odds_12(long count) {
    return odds_of(12, 6, count);
}

static double odds_200(long count) {
    return odds_of(200, 20, count);
}

typedef struct {
    long first, trials;
    double wins;
} range;

static void *simulate_range(void *argument) {
    range *part = argument;
    wp_melee *melee = celts_and_romans(6, 3);
    wp_data *counts = NULL;
    must(wp_melee_simulate(melee, 0, "bench", strlen("bench"), (uint64_t)part->first,
                           (uint64_t)part->trials, &counts, &error));
    part->wins = wp_data_number(counts, "win[0]", -1);
    wp_data_free(counts);
    wp_melee_free(melee);
    return NULL;
}

static double simulate(long count) {
    range whole = {0, count, 0};
    simulate_range(&whole);
    return whole.wins / (double)count;
}

static double simulate_on_two(long count) {
    range halves[2] = {{0, count / 2, 0}, {count / 2, count - count / 2, 0}};
    pthread_t other;
    if (pthread_create(&other, NULL, simulate_range, &halves[1]) != 0)
        exit(EXIT_FAILURE);
    simulate_range(&halves[0]);
    pthread_join(other, NULL);
    return (halves[0].wins + halves[1].wins) / (double)count;
}

/* --- Battles --- */

static double units_placed(const wp_battle *battle) {
    double placed = 0;
    for (size_t i = 0; i < wp_battle_event_count(battle, WP_REFEREE); i++) {
        const char *type = wp_data_text(wp_battle_event(battle, WP_REFEREE, i), "type");
        placed += strcmp(type, "unit_placed") == 0;
    }
    return placed;
}

static double prepare(int32_t units, long count) {
    wp_scenario *scenario = scenario_of(units);
    double placed = 0;
    for (long i = 0; i < count; i++) {
        wp_battle *battle = prepared(scenario, (uint64_t)i);
        if (i == 0)
            placed = units_placed(battle);
        wp_battle_free(battle);
    }
    wp_scenario_free(scenario);
    return placed;
}

static double prepare_20(long count) {
    return prepare(20, count);
}

static double prepare_200(long count) {
    return prepare(200, count);
}

static double simulate_20(long count) {
    return simulated(scenario_of(20), count, "trials");
}

static double simulate_200(long count) {
    return simulated(scenario_of(200), count, "trials");
}

/* A copy has no events to count. */
static double units_in_view(const wp_battle *battle) {
    wp_data *view = NULL;
    must(wp_battle_view(battle, WP_REFEREE, &view, &error));
    double placed = 0;
    for (size_t i = 0; i < wp_data_count(view, "units"); i++)
        placed += wp_data_type(wp_data_at(wp_data_get(view, "units"), i), "y") == WP_DATA_NUMBER;
    wp_data_free(view);
    return placed;
}

static double copy_20(long count) {
    wp_scenario *scenario = scenario_of(20);
    wp_battle *battle = prepared(scenario, 0);
    wp_dice *dice = dice_on(1);
    double placed = 0;
    for (long i = 0; i < count; i++) {
        wp_battle *copy = NULL;
        must(wp_battle_copy(battle, 0, dice, &copy, &error));
        if (i == 0)
            placed = units_in_view(copy);
        wp_battle_free(copy);
    }
    wp_dice_free(dice);
    wp_battle_free(battle);
    wp_scenario_free(scenario);
    return placed;
}

/* --- Lists --- */

static double read_list(int32_t units, long count) {
    static char list[64 * 1024];
    size_t size = (size_t)snprintf(list, sizeof list, "Unit,Type,Size,US,Sp,De,Special Rules\n");
    for (int32_t u = 0; u < units; u++) {
        size_t kind = (size_t)u % COUNT(kinds);
        size += (size_t)snprintf(list + size, sizeof list - size, "%s,%s,%s,2,5,4+,%s\n",
                                 kinds[kind].name, kinds[kind].type, kinds[kind].size,
                                 kinds[kind].traits);
    }
    int32_t read = 0;
    for (long i = 0; i < count; i++) {
        wp_army *army = NULL;
        must(wp_army_read(list, size, &army, &error));
        read = wp_army_unit_count(army);
        wp_army_free(army);
    }
    return read;
}

static double read_20(long count) {
    return read_list(20, count);
}

static double read_200(long count) {
    return read_list(200, count);
}

static const job jobs[] = {
    {"dice_in_bulk", dice_in_bulk, BULK, CPU_TIME},
    {"dice_singly", dice_singly, BULK, CPU_TIME},
    {"odds_12", odds_12, 1, CPU_TIME},
    {"odds_200", odds_200, 1, CPU_TIME},
    {"simulate", simulate, 16384, CPU_TIME},
    {"simulate_on_one", simulate, 131072, WALL_TIME},
    {"simulate_on_two", simulate_on_two, 131072, WALL_TIME},
    {"prepare_20", prepare_20, 32, CPU_TIME},
    {"prepare_200", prepare_200, 4, CPU_TIME},
    {"simulate_20", simulate_20, 256, CPU_TIME},
    {"simulate_200", simulate_200, 32, CPU_TIME},
    {"copy_20", copy_20, 32768, CPU_TIME},
    {"read_20", read_20, 1, CPU_TIME},
    {"read_200", read_200, 1, CPU_TIME},
};

int main(int argc, char **argv) {
    return run_jobs(jobs, COUNT(jobs), argc, argv);
}
