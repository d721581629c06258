/* Prints everything that the library says about some battles, for comparing between platforms.
 *
 *   transcript play SEEDS SCENARIO...   plays each with that many seeds, from its own folder
 *   transcript fight SCENARIO...        plays each in rounds, with each victory and each player
 *   transcript replay RECORD...         replays each
 *   transcript state RECORD             prints only the state that a record comes to
 *   transcript army FILE...             reads each
 *   transcript dice                     rolls dice, simulates a melee, and tries the system's
 * entropy
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "warprep.h"

static wp_error error;

static void stop(const char *what, const char *why) {
    fprintf(stderr, "transcript: %s: %s\n", what, why);
    exit(EXIT_FAILURE);
}

#define OK(call) ((call) == WP_OK ? (void)0 : stop(#call, error.message))

/* The bytes last until the next call. */
static const char *read_file(const char *path, size_t *size) {
    static char bytes[1 << 22];
    FILE *file = fopen(path, "rb");
    if (!file)
        stop(path, "cannot be opened");
    *size = fread(bytes, 1, sizeof bytes, file);
    if (!feof(file))
        stop(path, "cannot be read to its end");
    fclose(file);
    return bytes;
}

static void print_and_free_text(char *text) {
    puts(text);
    wp_text_free(text);
}

static void print_data(const wp_data *data) {
    char *json = NULL;
    OK(wp_data_write_json(data, WP_JSON_COMPACT, &json, &error));
    print_and_free_text(json);
}

static void print_and_free_data(wp_data *data) {
    print_data(data);
    wp_data_free(data);
}

static void print_battle(const wp_battle *battle) {
    char *text = NULL;
    for (int32_t viewer = 0; viewer <= WP_REFEREE; viewer++) {
        wp_data *view = NULL;
        for (size_t i = 0; i < wp_battle_event_count(battle, viewer); i++)
            print_data(wp_battle_event(battle, viewer, i));
        OK(wp_battle_view(battle, viewer, &view, &error));
        OK(wp_view_map(view, &text, &error));
        print_and_free_text(text);
        print_and_free_data(view);
    }
    OK(wp_battle_save(battle, &text, &error));
    print_and_free_text(text);
}

static wp_scenario *read_scenario(const char *path) {
    size_t size = 0;
    const char *bytes = read_file(path, &size);
    wp_scenario *scenario = NULL;
    OK(wp_scenario_read(bytes, size, &scenario, &error));
    for (int32_t side = 0; side < 2; side++) {
        const char *army_path = wp_scenario_army_path(scenario, side);
        if (!army_path)
            continue;
        wp_army *army = NULL;
        bytes = read_file(army_path, &size);
        OK(wp_army_read(bytes, size, &army, &error));
        OK(wp_scenario_set_army(scenario, side, army, &error));
        wp_army_free(army);
    }
    return scenario;
}

/* The options of one of the computer's players, for wp_data_free(). */
static wp_data *player_options(const char *player) {
    wp_data *options = NULL;
    OK(wp_data_new(WP_DATA_OBJECT, &options, &error));
    OK(wp_data_set_text(options, "player", player, &error));
    OK(wp_data_set_number(options, "effort", 4, &error));
    return options;
}

/* Prints all that the player says, and leaves its answer. */
static void ask_player(const wp_battle *battle, const wp_data *prompt, const char *player,
                       wp_answer *answer) {
    wp_data *options = player_options(player);
    wp_adviser *adviser = NULL;
    wp_data *advice = NULL;
    OK(wp_adviser_new(battle, prompt, options, &adviser, &error));
    OK(wp_adviser_think(adviser, INT32_MAX, &advice, &error));
    OK(wp_answer_from_data(answer, wp_data_get(advice, "answer"), &error));
    print_and_free_data(advice);
    wp_adviser_free(adviser);
    wp_data_free(options);
}

/* Side 0 is this player, unless that is NULL. Every other answer is the suggestion. */
static void play(const wp_scenario *scenario, uint64_t stream, const char *player) {
    wp_dice *dice = NULL;
    wp_battle *battle = NULL;
    wp_answer *answer = NULL;
    OK(wp_dice_new_seeded("platforms", strlen("platforms"), stream, &dice, &error));
    OK(wp_battle_new(scenario, dice, &battle, &error));
    OK(wp_answer_new(&answer, &error));
    OK(wp_battle_start(battle, WP_STAGE_ALL, &error));
    for (const wp_data *prompt; (prompt = wp_battle_prompt(battle, WP_REFEREE));) {
        int32_t side = (int32_t)wp_data_number(prompt, "side", -1);
        print_data(prompt);
        if (player && side == 0)
            ask_player(battle, prompt, player, answer);
        else
            OK(wp_battle_suggest(battle, prompt, answer, &error));
        OK(wp_battle_answer(battle, side, answer, &error));
    }
    print_battle(battle);
    wp_answer_free(answer);
    wp_battle_free(battle);
    wp_dice_free(dice);
}

static void play_seeds(const char *path, uint64_t seeds) {
    wp_scenario *scenario = read_scenario(path);
    wp_data *counts = NULL;
    /* These streams use all 64 bits. */
    for (uint64_t seed = 0; seed < seeds; seed++)
        play(scenario, seed * UINT64_C(0x9E3779B97F4A7C15), NULL);
    OK(wp_scenario_simulate(scenario, "trials", strlen("trials"), 0, seeds, &counts, &error));
    print_and_free_data(counts);
    wp_scenario_free(scenario);
}

/* Slanting zones, and the terrain that no sample has. */
static void use_bids_and_corners(wp_scenario *scenario) {
    wp_data *tree = NULL;
    wp_field *field = NULL;
    OK(wp_data_new(WP_DATA_OBJECT, &tree, &error));
    OK(wp_data_set_text(tree, "layout", "corners", &error));
    OK(wp_field_from_data(tree, &field, &error));
    OK(wp_scenario_set_field(scenario, field, &error));
    OK(wp_scenario_set(scenario, "methods.terrain", "bids", &error));
    wp_field_free(field);
    wp_data_free(tree);
}

/* Nine battles give each player each victory, and three more are on another table. */
static void fight(const char *path) {
    const uint64_t seeds = 12;
    static const char *const players[] = {"random", "quick", "strong"};
    static const char *const victories[] = {"destroy", "markers", "centre"};
    wp_scenario *scenario = read_scenario(path);
    wp_data *counts = NULL;
    OK(wp_scenario_set(scenario, "methods.rounds", "table", &error));
    for (uint64_t seed = 0; seed < seeds; seed++) {
        if (seed == 9)
            use_bids_and_corners(scenario);
        OK(wp_scenario_set(scenario, "victory", victories[seed / 3 % 3], &error));
        play(scenario, seed, players[seed % 3]);
    }
    OK(wp_scenario_simulate(scenario, "trials", strlen("trials"), 0, seeds, &counts, &error));
    print_and_free_data(counts);
    wp_scenario_free(scenario);
}

static void replay(const char *path, int only_state) {
    size_t size = 0;
    const char *bytes = read_file(path, &size);
    wp_battle *battle = NULL;
    wp_data *state = NULL;
    OK(wp_battle_load(bytes, size, NULL, &battle, &error));
    if (only_state) {
        OK(wp_battle_view(battle, WP_REFEREE, &state, &error));
        print_and_free_data(state);
    } else {
        print_battle(battle);
    }
    wp_battle_free(battle);
}

/* A refusal must read the same everywhere too. */
static void print_army(const char *path) {
    size_t size = 0;
    const char *bytes = read_file(path, &size);
    wp_army *army = NULL;
    wp_data *data = NULL;
    char *csv = NULL;
    if (wp_army_read(bytes, size, &army, &error) != WP_OK) {
        printf("%s at line %d\n", error.code, (int)error.line);
        return;
    }
    OK(wp_army_data(army, &data, &error));
    print_and_free_data(data);
    OK(wp_army_write_csv(army, &csv, &error));
    print_and_free_text(csv);
    wp_army_free(army);
}

static void print_dice(void) {
    static const char *const notations[] = {"500d6", "500d10", "500d256", "500d257", "500d60000"};
    wp_dice *dice = NULL;
    wp_data *data = NULL;
    OK(wp_dice_new_seeded("dice", strlen("dice"), UINT64_MAX, &dice, &error));
    for (size_t i = 0; i < sizeof notations / sizeof *notations; i++) {
        OK(wp_dice_roll_notation(dice, notations[i], &data, &error));
        print_and_free_data(data);
    }
    /* Enough at once for any vector code. */
    static uint8_t faces[10000];
    OK(wp_dice_roll_bytes(dice, 10, faces, sizeof faces, &error));
    for (size_t i = 0; i < sizeof faces; i++)
        putchar('0' + faces[i] % 10);
    putchar('\n');
    wp_dice_free(dice);
}

static void print_melee(void) {
    static const char *const keys[] = {"companies", "frontage", "hand", "defence", "command"};
    static const int32_t values[2][5] = {{12, 6, 3, 6, 2}, {9, 4, 4, 7, 3}};
    wp_melee *melee = NULL;
    wp_data *data = NULL;
    OK(wp_melee_new(NULL, &melee, &error));
    for (int32_t i = 0; i < 10; i++)
        OK(wp_melee_set(melee, i % 2, keys[i / 2], values[i % 2][i / 2], &error));
    OK(wp_melee_simulate(melee, 0, "melee", strlen("melee"), 0, 2000, &data, &error));
    print_and_free_data(data);
    wp_melee_free(melee);
}

static void check_entropy(void) {
    uint8_t faces[2][32];
    for (size_t i = 0; i < 2; i++) {
        wp_dice *dice = NULL;
        OK(wp_dice_new_system(&dice, &error));
        OK(wp_dice_roll_bytes(dice, 200, faces[i], sizeof faces[i], &error));
        wp_dice_free(dice);
    }
    if (memcmp(faces[0], faces[1], sizeof faces[0]) == 0)
        stop("wp_dice_new_system", "it gave the same dice twice");
}

int main(int argc, char **argv) {
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    const char *command = argc > 1 ? argv[1] : "";
    if (strcmp(command, "play") == 0 && argc > 3) {
        for (int i = 3; i < argc; i++)
            play_seeds(argv[i], strtoull(argv[2], NULL, 10));
    } else if (strcmp(command, "fight") == 0 && argc > 2) {
        for (int i = 2; i < argc; i++)
            fight(argv[i]);
    } else if ((strcmp(command, "replay") == 0 || strcmp(command, "state") == 0) && argc > 2) {
        for (int i = 2; i < argc; i++)
            replay(argv[i], strcmp(command, "state") == 0);
    } else if (strcmp(command, "army") == 0 && argc > 2) {
        for (int i = 2; i < argc; i++)
            print_army(argv[i]);
    } else if (strcmp(command, "dice") == 0) {
        print_dice();
        print_melee();
        check_entropy();
    } else {
        stop("usage", "see the top of transcript.c");
    }
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
