/* The benchmarks of battles: whole ones, copies, queries, orders, crowded tables and loading. */
#define _POSIX_C_SOURCE 200809L /* NOLINT: for the clock */

#include "scenarios.h"

/* --- Whole battles --- */

static wp_scenario *fought(int32_t units) {
    wp_scenario *scenario = scenario_of(units);
    must(wp_scenario_set(scenario, "methods.rounds", "table", &error));
    return scenario;
}

static double battle_20(long count) {
    return simulated(fought(20), count, "companies_lost[0]");
}

static double battle_200(long count) {
    return simulated(fought(200), count, "companies_lost[0]");
}

/* --- Queries --- */

static const wp_data *unit_in(const wp_data *view, const char *id) {
    const wp_data *unit = NULL;
    for (size_t i = 0; (unit = wp_data_at(wp_data_get(view, "units"), i)); i++) {
        if (strcmp(wp_data_text(unit, "id"), id) == 0)
            break;
    }
    return unit;
}

static double query(long count, int of_all) {
    wp_scenario *scenario = scenario_of(20);
    wp_battle *battle = prepared(scenario, 0);
    double x = 0;
    for (long i = 0; i < count; i++) {
        wp_data *data = NULL;
        must(of_all ? wp_battle_view(battle, 0, &data, &error)
                    : wp_battle_unit(battle, 0, "B7", &data, &error));
        if (i == 0)
            x = wp_data_number(of_all ? unit_in(data, "B7") : data, "x", -1 - of_all);
        wp_data_free(data);
    }
    wp_battle_free(battle);
    wp_scenario_free(scenario);
    return x;
}

static double one_unit(long count) {
    return query(count, 0);
}

static double whole_view(long count) {
    return query(count, 1);
}

/* --- One melee --- */

static double plain_melee(long count) {
    wp_melee *melee = celts_and_romans(6, 3);
    wp_dice *dice = dice_on(0);
    double wins = 0;
    for (long i = 0; i < count; i++) {
        wp_data *result = NULL;
        must(wp_melee_fight(melee, 0, dice, &result, &error));
        wins += wp_data_number(result, "winner", -1) == 0;
        wp_data_free(result);
    }
    wp_dice_free(dice);
    wp_melee_free(melee);
    return wins / (double)count;
}

static wp_battle *begin(wp_scenario *scenario) {
    wp_dice *dice = dice_on(0);
    wp_battle *battle = NULL;
    must(wp_battle_new(scenario, dice, &battle, &error));
    wp_dice_free(dice);
    wp_scenario_free(scenario);
    return battle;
}

/* Two armies of like units, with no scouting and no draft. The first holds the south. */
static wp_scenario *plain(int32_t units, const char *values, double width, double depth) {
    char json[1024];
    char army[400];
    wp_scenario *scenario = NULL;
    snprintf(army, sizeof army, "\"units\": [{\"name\": \"Band\", \"count\": %d, %s}]", (int)units,
             values);
    snprintf(json, sizeof json,
             "{\"preset\": \"ages-of-conflict\", \"field\": {\"width\": %g, \"depth\": %g, "
             "\"south\": 0}, \"armies\": [{\"name\": \"A\", %s}, {\"name\": \"B\", %s}]}",
             width, depth, army, army);
    must(wp_scenario_read(json, strlen(json), &scenario, &error));
    return scenario;
}

static void delegate_all(wp_battle *battle) {
    for (int32_t side = 0; side < 2; side++)
        must(wp_battle_delegate(battle, side, WP_STAGE_ALL, &error));
}

/* The same melee, from making the copy to asking who is left. */
static double quiet_melee(long count) {
    wp_battle *battle = begin(plain(1,
                                    "\"melee\": {\"companies\": 6, \"frontage\": 3, \"hand\": 3, "
                                    "\"defence\": 5, \"command\": 2}",
                                    72, 48));
    wp_dice *dice = dice_on(1);
    must(wp_battle_modify(battle, "B1", "defence", 1, WP_FOR_MELEE, &error));
    double wins = 0;
    for (long i = 0; i < count; i++) {
        wp_battle *copy = NULL;
        wp_data *left = NULL;
        must(wp_battle_copy_quiet(battle, WP_REFEREE, dice, &copy, &error));
        delegate_all(copy);
        must(wp_battle_charge(copy, "A1", "B1", 0, &error));
        must(wp_battle_fight(copy, "A1", 0, WP_NOBODY, &error));
        must(wp_battle_unit(copy, WP_REFEREE, "A1", &left, &error));
        wins += wp_data_number(left, "companies", 0) > 0;
        wp_data_free(left);
        wp_battle_free(copy);
    }
    wp_dice_free(dice);
    wp_battle_free(battle);
    return wins / (double)count;
}

/* --- Games that are played and loaded --- */

/* Each unit has a first choice of place, and spare ones. */
static wp_battle *ordered(int32_t units, int32_t orders) {
    wp_scenario *scenario = plain(units, "\"width\": 1, \"depth\": 1", 1.5 * units + 2, 48);
    wp_answer *order = NULL;
    must(wp_scenario_set(scenario, "methods.deployment", "quota", &error));
    wp_battle *battle = begin(scenario);
    must(wp_answer_new(&order, &error));
    for (int32_t i = 0; i < 2 * units * orders; i++) {
        int32_t side = i % 2;
        int32_t u = i / 2 / orders;
        double y = 2 + 3 * (i / 2 % orders);
        char id[16];
        snprintf(id, sizeof id, "%c%d", 'A' + side, (int)u + 1);
        must(wp_answer_place(order, id, 1 + 1.5 * u, side ? 48 - y : y, side * 180, &error));
        must(wp_battle_order(battle, side, order, &error));
    }
    must(wp_battle_start(battle, WP_STAGE_ALL, &error));
    wp_answer_free(order);
    return battle;
}

/* 256 buildings leave no room for any of 20 units a side, so all are held. */
static wp_battle *crowded(double inches, int32_t facing) {
    wp_scenario *scenario = plain(20, "\"width\": 8, \"depth\": 8", inches, inches);
    wp_field *field = NULL;
    double pitch = inches / 16;
    must(wp_field_new(inches, inches, &field, &error));
    for (int32_t row = 0; row < 16; row++) {
        for (int32_t column = 0; column < 16; column++)
            must(wp_field_add_piece(field, "building", (column + 0.5) * pitch, (row + 0.5) * pitch,
                                    0.72 * pitch, 0.72 * pitch, facing, &error));
    }
    must(wp_scenario_set_field(scenario, field, &error));
    must(wp_scenario_set(scenario, "methods.deployment", "quota", &error));
    wp_field_free(field);
    wp_battle *battle = begin(scenario);
    delegate_all(battle);
    must(wp_battle_start(battle, WP_STAGE_ALL, &error));
    return battle;
}

static wp_battle *one_order(void) {
    return ordered(600, 1);
}

static wp_battle *three_orders(void) {
    return ordered(600, 3);
}

static wp_battle *three_orders_60(void) {
    return ordered(60, 3);
}

static wp_battle *square_pieces(void) {
    return crowded(200, 0);
}

static wp_battle *turned_pieces(void) {
    return crowded(200, 30);
}

static wp_battle *in_rounds(int32_t units) {
    wp_battle *battle = begin(fought(units));
    delegate_all(battle);
    must(wp_battle_start(battle, WP_STAGE_ALL, &error));
    return battle;
}

static wp_battle *rounds_20(void) {
    return in_rounds(20);
}

static wp_battle *rounds_200(void) {
    return in_rounds(200);
}

static wp_battle *long_melee(void) {
    wp_battle *battle = begin(plain(
        1, "\"melee\": {\"companies\": 200, \"hand\": 3, \"defence\": 6, \"command\": 4}", 72, 48));
    delegate_all(battle);
    must(wp_battle_charge(battle, "A1", "B1", 0, &error));
    must(wp_battle_fight(battle, "A1", 0, WP_NOBODY, &error));
    return battle;
}

/* The game that the command line names. */
static wp_battle *(*game)(void);

static double units_on_table(const wp_battle *battle) {
    wp_data *seen = NULL;
    must(wp_battle_view(battle, WP_REFEREE, &seen, &error));
    double placed = 0;
    for (size_t i = 0; i < wp_data_count(seen, "units"); i++)
        placed += strcmp(wp_data_text(wp_data_at(wp_data_get(seen, "units"), i), "status"),
                         "placed") == 0;
    wp_data_free(seen);
    return wp_battle_prompt(battle, WP_REFEREE) ? -1 : placed;
}

static double play(long count) {
    double placed = 0;
    for (long i = 0; i < count; i++) {
        wp_battle *battle = game();
        if (i == 0)
            placed = units_on_table(battle);
        wp_battle_free(battle);
    }
    return placed;
}

static double play_and_load(long count) {
    double placed = 0;
    for (long i = 0; i < count; i++) {
        wp_battle *battle = game();
        char *record = NULL;
        must(wp_battle_save(battle, &record, &error));
        wp_battle_free(battle);
        must(wp_battle_load(record, strlen(record), NULL, &battle, &error));
        if (i == 0)
            placed = units_on_table(battle);
        wp_battle_free(battle);
        wp_text_free(record);
    }
    return placed;
}

static int loads_within(const char *record, uint64_t work) {
    wp_battle *battle = NULL;
    wp_status status = wp_battle_load_within(record, strlen(record), NULL, work, &battle, &error);
    must(status == WP_ERROR_LIMIT ? WP_OK : status);
    wp_battle_free(battle);
    return status == WP_OK;
}

/* Its figure is the work that the load counts, to a twentieth. The first run finds that. */
static double load(long count) {
    static char *record;
    static uint64_t work = 1000;
    if (!record) {
        wp_battle *battle = game();
        must(wp_battle_save(battle, &record, &error));
        wp_battle_free(battle);
        while (!loads_within(record, 2 * work))
            work *= 2;
        while (!loads_within(record, work))
            work += work / 20;
    }
    for (long i = 0; i < count; i++)
        loads_within(record, work);
    return (double)work;
}

static const job jobs[] = {
    {"battle_20", battle_20, 64, CPU_TIME},       {"battle_200", battle_200, 4, CPU_TIME},
    {"unit", one_unit, 65536, CPU_TIME},          {"view", whole_view, 1024, CPU_TIME},
    {"plain_melee", plain_melee, 8192, CPU_TIME}, {"quiet_melee", quiet_melee, 8192, CPU_TIME},
};

/* Each of these comes after the name of a game. */
static const job game_jobs[] = {
    {"play", play, 1, CPU_TIME},
    {"play_and_load", play_and_load, 1, CPU_TIME},
    {"load", load, 1, CPU_TIME},
};

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        wp_battle *(*play)(void);
    } games[] = {{"one_order", one_order},
                 {"three_orders", three_orders},
                 {"three_orders_60", three_orders_60},
                 {"square_pieces", square_pieces},
                 {"turned_pieces", turned_pieces},
                 {"rounds_20", rounds_20},
                 {"rounds_200", rounds_200},
                 {"long_melee", long_melee}};
    for (size_t i = 0; argc > 1 && i < COUNT(games); i++) {
        if (strcmp(argv[1], games[i].name) == 0) {
            game = games[i].play;
            return run_jobs(game_jobs, COUNT(game_jobs), argc - 1, argv + 1);
        }
    }
    return run_jobs(jobs, COUNT(jobs), argc, argv);
}
