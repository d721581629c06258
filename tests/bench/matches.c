/* Mirror matches between the computer's players, for the tables of docs/players.md.
 *
 * Each pair of games has an army of its own, drawn by dice, which both sides use. The second game
 * of a pair swaps the sides, and has the same stream of dice. */
#define _POSIX_C_SOURCE 200809L

#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <unistd.h>

#include "timing.h"
#include "warprep.h"

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

static wp_error error;

static struct {
    const char *seed;
    long pairs, units; /* or 0 for each match's own number */
    long effort;
    char **files; /* of armies to use in turn, in place of those that are drawn */
    long file_count;
} options = {.seed = "matches"};

static void must(wp_status status) {
    if (status == WP_OK)
        return;
    fprintf(stderr, "[%s] %s: %s\n", error.code, error.path, error.message);
    exit(EXIT_FAILURE);
}

typedef struct {
    char bytes[1 << 16];
    size_t size;
} text;

__attribute__((format(printf, 2, 3))) static void add(text *to, const char *format, ...) {
    va_list values;
    va_start(values, format);
    size_t room = sizeof to->bytes - to->size;
    size_t size = (size_t)vsnprintf(to->bytes + to->size, room, format, values);
    va_end(values);
    to->size += size < room ? size : room - 1;
}

static wp_dice *dice_on(const char *seed, long stream) {
    wp_dice *dice = NULL;
    must(wp_dice_new_seeded(seed, strlen(seed), (uint64_t)stream, &dice, &error));
    return dice;
}

static int between(wp_dice *dice, int least, int most) {
    int32_t face = 1;
    if (most > least)
        must(wp_dice_roll(dice, most - least + 1, &face, &error));
    return least + face - 1;
}

/* --- Armies --- */

/* A unit has up to 2 more than its sort's Movement, Hand and Defence. */
static const struct {
    const char *type, *size, *traits;
    int movement, companies, frontage, hand, defence, presence, missile;
} sorts[] = {{"infantry", "regiment", "", 4, 6, 3, 2, 4, 0, 0},
             {"infantry", "regiment", "", 4, 6, 3, 2, 4, 0, 0},
             {"heavy_infantry", "regiment", "", 4, 6, 3, 3, 5, 0, 0},
             {"infantry", "horde", "", 4, 8, 4, 2, 4, 0, 0},
             {"infantry", "regiment", "", 4, 4, 4, 1, 3, 0, 3},
             {"infantry", "troop", "\"pathfinder\"", 5, 3, 3, 1, 3, 0, 2},
             {"large_infantry", "regiment", "", 5, 3, 3, 4, 5, 1, 0},
             {"cavalry", "regiment", "", 7, 4, 2, 3, 5, 1, 0},
             {"cavalry", "troop", "", 8, 3, 3, 2, 4, 0, 0},
             {"monster", "single", "\"fly\"", 8, 2, 2, 4, 5, 2, 0},
             {"war_engine", "single", "", 3, 1, 1, 1, 3, 0, 5},
             {"infantry", "single", "\"individual\", \"character\"", 4, 1, 1, 3, 5, 0, 0}};

static void draw_units(wp_dice *dice, long count, text *json) {
    for (long i = 0; i < count; i++) {
        int s = between(dice, 0, (int)COUNT(sorts) - 1);
        int movement = sorts[s].movement + between(dice, 0, 2);
        int hand = sorts[s].hand + between(dice, 0, 2);
        int defence = sorts[s].defence + between(dice, 0, 2);
        add(json,
            "%s{\"name\": \"Unit %ld\", \"type\": \"%s\", \"size\": \"%s\", \"traits\": [%s], "
            "\"movement\": %d, \"melee\": {\"companies\": %d, \"frontage\": %d, \"hand\": %d, "
            "\"defence\": %d, \"command\": %d, \"presence\": %d, \"missile\": %d}}",
            i ? ", " : "", i + 1, sorts[s].type, sorts[s].size, sorts[s].traits, movement,
            sorts[s].companies, sorts[s].frontage, hand, defence, between(dice, 2, 3),
            sorts[s].presence, sorts[s].missile);
    }
}

static void draw_brigades(wp_dice *dice, text *json) {
    static const char *const brigades[] = {"\"melee\": 5, \"protection\": 5",
                                           "\"archery\": 4, \"melee\": 2, \"protection\": 2",
                                           "\"charge\": 8, \"melee\": 4, \"protection\": 4"};
    for (int i = 0; i < (int)COUNT(brigades); i++)
        add(json, "%s{\"name\": \"Brigade %d\", \"soldiers\": %d, \"brigade\": {%s}}",
            i ? ", " : "", i + 1, i ? between(dice, 50, 900) : between(dice, 500, 3000),
            brigades[i]);
}

/* With no units, it is a legion. */
static wp_army *army_for(long pair, long units) {
    static text json;
    json.size = 0;
    if (options.file_count > 0) {
        const char *path = options.files[pair % options.file_count];
        FILE *file = fopen(path, "rb");
        if (!file) {
            perror(path);
            exit(EXIT_FAILURE);
        }
        json.size = fread(json.bytes, 1, sizeof json.bytes, file);
        fclose(file);
    } else {
        wp_dice *dice = dice_on(options.seed, -1 - pair);
        add(&json,
            "{\"format\": 1, \"name\": \"Army\", \"legion\": {\"speed\": 3, \"morale\": 85}, "
            "\"units\": [");
        if (units > 0)
            draw_units(dice, units, &json);
        else
            draw_brigades(dice, &json);
        add(&json, "]}");
        wp_dice_free(dice);
    }
    wp_army *army = NULL;
    must(wp_army_read(json.bytes, json.size, &army, &error));
    return army;
}

/* --- Games --- */

typedef struct match match;
struct match {
    const char *name, *label;
    long pairs, units;
    /* Plays a game with the first-named player on a side, and gives the winner or WP_NOBODY. */
    int (*play)(const match *m, long pair, int side);
    const char *players[2]; /* as JSON */
    const char *victory;
    int grade; /* by which the first-named is outscouted */
    const char *order;
};

static wp_scenario *mirror(const text *json, wp_army *army) {
    wp_scenario *scenario = NULL;
    must(wp_scenario_read(json->bytes, json->size, &scenario, &error));
    must(wp_scenario_set_army(scenario, 0, army, &error));
    must(wp_scenario_set_army(scenario, 1, army, &error));
    wp_army_free(army);
    return scenario;
}

static wp_scenario *table_for(const match *m, long pair, int side) {
    static const char *const hexes[] = {"plains",   "forest", "hills", "moorland",
                                        "mountain", "marsh",  "desert"};
    static text json;
    json.size = 0;
    add(&json,
        "{\"format\": 1, \"preset\": \"kings-of-war\", \"methods\": {\"rounds\": \"table\"}");
    add(&json, ", \"hex\": \"%s\"", hexes[pair % (long)COUNT(hexes)]);
    add(&json, ", \"victory\": \"%s\"", m->victory ? m->victory : "destroy");
    if (m->grade > 0)
        add(&json, ", \"advantage\": {\"leader\": %d, \"margin\": %d, \"grade\": %d}", 1 - side,
            2 * m->grade - 1, m->grade);
    add(&json, "}");
    return mirror(&json, army_for(pair, options.units ? options.units : m->units));
}

static int simulated(const match *m, long pair, int side) {
    static text json;
    json.size = 0;
    for (int i = 0; i < 2; i++) {
        add(&json, "%s{\"player\": %s", i ? ", " : "[", m->players[i != side]);
        if (options.effort > 0)
            add(&json, ", \"effort\": %ld", options.effort);
        add(&json, i ? "}]" : "}");
    }
    wp_scenario *scenario = table_for(m, pair, side);
    wp_data *players = NULL;
    wp_data *counts = NULL;
    must(wp_data_read_json(json.bytes, json.size, &players, &error));
    must(wp_scenario_simulate_with(scenario, players, options.seed, strlen(options.seed),
                                   (uint64_t)pair, 1, &counts, &error));
    int winner = wp_data_number(counts, "victories[0]", 0) > 0   ? 0
                 : wp_data_number(counts, "victories[1]", 0) > 0 ? 1
                                                                 : WP_NOBODY;
    wp_data_free(counts);
    wp_data_free(players);
    wp_scenario_free(scenario);
    return winner;
}

/* It neither moves nor charges, but deploys and shoots as the quick player does. */
static bool stand(const wp_data *prompt, wp_answer *answer) {
    const char *question = wp_data_text(prompt, "question");
    if (strcmp(question, "move") == 0)
        must(wp_answer_pass(answer, &error));
    else if (strcmp(question, "charge") == 0)
        must(wp_answer_pick(answer, "end_charges", &error));
    else
        return false;
    return true;
}

/* Takes the scenario. The other side is the quick player. */
static int scripted(const match *m, wp_scenario *scenario, long pair, int side) {
    wp_dice *dice = dice_on(options.seed, pair);
    wp_battle *battle = NULL;
    wp_answer *answer = NULL;
    must(wp_answer_new(&answer, &error));
    must(wp_battle_new(scenario, dice, &battle, &error));
    must(wp_battle_delegate(battle, 1 - side, WP_STAGE_ALL, &error));
    must(wp_battle_start(battle, WP_STAGE_ALL, &error));
    for (const wp_data *prompt; (prompt = wp_battle_prompt(battle, side));) {
        must(wp_answer_begin(answer, prompt, &error));
        if (m->order)
            must(wp_answer_pick(answer, m->order, &error));
        else if (!stand(prompt, answer))
            must(wp_battle_suggest(battle, prompt, answer, &error));
        must(wp_battle_answer(battle, side, answer, &error));
    }
    wp_data *view = NULL;
    must(wp_battle_view(battle, WP_REFEREE, &view, &error));
    int winner =
        (int)wp_data_number(view, m->order ? "tactics.winner" : "result.winner", WP_NOBODY);
    wp_data_free(view);
    wp_answer_free(answer);
    wp_battle_free(battle);
    wp_dice_free(dice);
    wp_scenario_free(scenario);
    return winner;
}

static int against_standing(const match *m, long pair, int side) {
    return scripted(m, table_for(m, pair, side), pair, 1 - side);
}

static int fixed_order(const match *m, long pair, int side) {
    static text json;
    json.size = 0;
    add(&json, "{\"format\": 1, \"preset\": \"fall-of-rome\"}");
    return scripted(m, mirror(&json, army_for(pair, 0)), pair, side);
}

/* --- Matches --- */

#define QUICK "\"quick\""
#define ONLY(stage, player) "{\"" stage "\": \"" player "\"}"
#define ORDER(id)                                                                                  \
    { "orders", "always `" id "` against `quick`", 2000, 0, fixed_order, .order = (id) }
#define DEPLOYMENT(how)                                                                            \
    {                                                                                              \
        "deployment", "`quick`'s deployment against `random`'s, under `" how "`", 2000, 10,        \
            simulated, .players = {QUICK, ONLY("deployment", "random")}, .victory = (how)          \
    }
#define GRADE(n, how)                                                                              \
    {                                                                                              \
        "grades", "outscouted by grade " #n ", under `" how "`", 2500, 10, simulated,              \
            .players = {QUICK, QUICK}, .victory = (how), .grade = (n)                              \
    }

static const match matches[] = {
    {"random", "`quick` against `random`", 1000, 10, simulated, .players = {QUICK, "\"random\""}},
    {"standing", "`quick` against a side that never moves, under `markers`", 500, 10,
     against_standing, .victory = "markers"},
    DEPLOYMENT("destroy"),
    DEPLOYMENT("markers"),
    DEPLOYMENT("centre"),
    {"strong-deployment", "`strong`'s deployment against `quick`'s, with 6 units", 200, 6,
     simulated, .players = {ONLY("deployment", "strong"), QUICK}},
    {"strong", "`strong` against `quick` in the rounds, with 20 units", 25, 20, simulated,
     .players = {ONLY("rounds", "strong"), QUICK}},
    ORDER("standard"),
    ORDER("frontal_assault"),
    ORDER("probing_attack"),
    ORDER("stand_and_defend"),
    ORDER("counter_attack"),
    ORDER("organized_withdrawal"),
    ORDER("ensnare"),
    ORDER("entrench"),
    GRADE(1, "destroy"),
    GRADE(2, "destroy"),
    GRADE(3, "destroy"),
    GRADE(1, "markers"),
    GRADE(2, "markers"),
    GRADE(3, "markers")};

/* A row of a table, with Wilson's 95% interval for the share of decided games. */
static void run(const match *m) {
    const double z = 1.96;
    long pairs = options.pairs > 0 ? options.pairs : m->pairs;
    double won = 0;
    double decided = 0;
    double start = seconds_on(CPU_TIME);
    for (long game = 0; game < 2 * pairs; game++) {
        int side = (int)(game % 2);
        int winner = m->play(m, game / 2, side);
        won += winner == side;
        decided += winner != WP_NOBODY;
    }
    double each = (seconds_on(CPU_TIME) - start) / (double)(2 * pairs);
    printf("| %s | %ld | %.0f | ", m->label, 2 * pairs, decided);
    if (decided > 0) {
        double middle = (won + z * z / 2) / (decided + z * z);
        double half = z * sqrt(won * (decided - won) / decided + z * z / 4) / (decided + z * z);
        printf("%.1f%% | %.1f to %.1f", 100 * won / decided, 100 * (middle - half),
               100 * (middle + half));
    } else {
        printf("|");
    }
    printf(" | %.1f ms |\n", 1000 * each);
    fflush(stdout);
}

static int usage(void) {
    fprintf(stderr,
            "usage: bench_matches [-p PAIRS] [-u UNITS] [-e EFFORT] [-s SEED] MATCH [ARMY]...\n"
            "where MATCH is all, or one of:");
    for (size_t i = 0; i < COUNT(matches); i++) {
        if (i == 0 || strcmp(matches[i].name, matches[i - 1].name) != 0)
            fprintf(stderr, " %s", matches[i].name);
    }
    fprintf(stderr, "\n");
    return 2;
}

int main(int argc, char **argv) {
    for (int flag; (flag = getopt(argc, argv, "p:u:e:s:")) != -1;) {
        long *number = flag == 'p'   ? &options.pairs
                       : flag == 'u' ? &options.units
                       : flag == 'e' ? &options.effort
                                     : NULL;
        if (flag == 's')
            options.seed = optarg;
        else if (!number || (*number = strtol(optarg, NULL, 10)) < 1)
            return usage();
    }
    if (optind == argc)
        return usage();
    options.files = argv + optind + 1;
    options.file_count = argc - optind - 1;
    int found = 0;
    for (size_t i = 0; i < COUNT(matches); i++) {
        if (strcmp(argv[optind], "all") != 0 && strcmp(argv[optind], matches[i].name) != 0)
            continue;
        if (found++ == 0)
            puts("| match | games | decided | won | 95% interval | CPU a game |\n"
                 "|---|---|---|---|---|---|");
        run(&matches[i]);
    }
    return found > 0 ? EXIT_SUCCESS : usage();
}
