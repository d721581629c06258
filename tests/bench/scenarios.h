/* What the benchmarks of the library share. It uses only the calls of release 1.0. */
#ifndef TESTS_BENCH_SCENARIOS_H
#define TESTS_BENCH_SCENARIOS_H

#include "timing.h"
#include "warprep.h"

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

static _Thread_local wp_error error;

static inline void must(wp_status status) {
    if (status == WP_OK)
        return;
    fprintf(stderr, "[%s] %s: %s\n", error.code, error.path, error.message);
    exit(EXIT_FAILURE);
}

static inline wp_dice *dice_on(uint64_t stream) {
    wp_dice *dice = NULL;
    must(wp_dice_new_seeded("bench", strlen("bench"), stream, &dice, &error));
    return dice;
}

static inline wp_melee *celts_and_romans(int32_t companies, int32_t frontage) {
    wp_melee *melee = NULL;
    must(wp_melee_new(NULL, &melee, &error));
    for (int32_t side = 0; side < 2; side++) {
        must(wp_melee_set(melee, side, "companies", companies, &error));
        must(wp_melee_set(melee, side, "frontage", frontage, &error));
        must(wp_melee_set(melee, side, "hand", 3, &error));
        must(wp_melee_set(melee, side, "defence", 5 + side, &error));
        must(wp_melee_set(melee, side, "command", 2, &error));
    }
    return melee;
}

/* Ten units of a usual army, which a longer one repeats. */
static const struct {
    const char *name, *type, *size, *traits;
} kinds[] = {
    {"Spears", "infantry", "regiment", "phalanx"},
    {"Levy", "infantry", "horde", "rabble"},
    {"Archers", "infantry", "troop", "pathfinder"},
    {"Guard", "heavy_infantry", "regiment", "elite"},
    {"Knights", "cavalry", "regiment", "elite"},
    {"Outriders", "cavalry", "troop", "scout"},
    {"Trolls", "large_infantry", "horde", "brutal"},
    {"Cannon", "war_engine", "single", "blast"},
    {"Wyvern", "monster", "single", "fly"},
    {"Captain", "infantry", "single", "individual"},
};

static inline void add_army(wp_scenario *scenario, int32_t side, int32_t units) {
    wp_army *army = NULL;
    must(wp_army_new(side ? "Northmen" : "Southrons", &army, &error));
    must(wp_army_set_text(army, WP_WHOLE_ARMY, "home", side ? "desert" : "hills", &error));
    for (int32_t u = 0; u < units; u++) {
        size_t kind = (size_t)u % COUNT(kinds);
        must(wp_army_add_unit(army, kinds[kind].name, NULL, &error));
        must(wp_army_set_text(army, u, "type", kinds[kind].type, &error));
        must(wp_army_set_text(army, u, "size", kinds[kind].size, &error));
        must(wp_army_set_text(army, u, "traits", kinds[kind].traits, &error));
    }
    must(wp_scenario_set_army(scenario, side, army, &error));
    wp_army_free(army);
}

/* The table grows with the armies, so that they are as crowded at any size. */
static inline wp_scenario *scenario_of(int32_t units) {
    wp_scenario *scenario = NULL;
    wp_field *field = NULL;
    must(wp_scenario_new(&scenario, &error));
    must(wp_scenario_set(scenario, "preset", "kings-of-war", &error));
    must(wp_scenario_set(scenario, "hex", "moorland", &error));
    must(wp_field_new(72.0 * units / 20, 48, &field, &error));
    must(wp_scenario_set_field(scenario, field, &error));
    wp_field_free(field);
    add_army(scenario, 0, units);
    add_army(scenario, 1, units);
    return scenario;
}

static inline wp_battle *prepared(const wp_scenario *scenario, uint64_t stream) {
    wp_dice *dice = dice_on(stream);
    wp_battle *battle = NULL;
    wp_answer *answer = NULL;
    must(wp_battle_new(scenario, dice, &battle, &error));
    must(wp_answer_new(&answer, &error));
    must(wp_battle_start(battle, WP_STAGE_ALL, &error));
    for (const wp_data *prompt; (prompt = wp_battle_prompt(battle, WP_REFEREE));) {
        must(wp_battle_suggest(battle, prompt, answer, &error));
        must(wp_battle_answer(battle, (int32_t)wp_data_number(prompt, "side", 0), answer, &error));
    }
    wp_answer_free(answer);
    wp_dice_free(dice);
    return battle;
}

/* A count that simulating gives, for each trial. */
static inline double simulated(wp_scenario *scenario, long trials, const char *count) {
    wp_data *counts = NULL;
    must(wp_scenario_simulate(scenario, "bench", strlen("bench"), 0, (uint64_t)trials, &counts,
                              &error));
    double share = wp_data_number(counts, count, -1) / (double)trials;
    wp_data_free(counts);
    wp_scenario_free(scenario);
    return share;
}

#endif
