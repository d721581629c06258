/* A short campaign on a map of hexes. You march one army and the computer the other. Where they
 * meet, the library fights the battle, and each army goes on with what is left of it.
 *
 *     campaign SAVE YOURS THEIRS SEED    begins one, from two army lists
 *     campaign SAVE                      goes on with it
 *
 * The campaign is one tree, which is saved as JSON after every turn. */
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <warprep.h>

enum { ROWS = 3, COLUMNS = 5, TURNS = 12, DIRECTIONS = 6 };

typedef struct {
    int row, column;
} Hex;

/* The middle row lies half a hex to the east. */
static const char *const terrain[ROWS][COLUMNS] = {
    {"mountain", "hills", "forest", "forest", "marsh"},
    {"hills", "moorland", "hills", "moorland", "marsh"},
    {"mountain", "forest", "moorland", "marsh", "forest"},
};
static const Hex capitals[2] = {{1, 0}, {1, COLUMNS - 1}};
static const char *const directions[DIRECTIONS] = {"e", "w", "ne", "nw", "se", "sw"};

static wp_data *campaign;
static wp_error error;

static void stop(const char *where, const char *why) {
    fprintf(stderr, "campaign: %s: %s\n", where, why);
    exit(EXIT_FAILURE);
}

static void check(wp_status status, const char *where) {
    char why[sizeof error.path + sizeof error.message + 2];
    if (status == WP_OK)
        return;
    snprintf(why, sizeof why, "%s%s%s", error.path, error.path[0] ? ": " : "", error.message);
    stop(where, why);
}

/* --- The state --- */

/* Such as "sides[1].row". It lasts until the next call. */
static const char *path_of(int side, const char *key) {
    static char path[40];
    snprintf(path, sizeof path, "sides[%d].%s", side, key);
    return path;
}

static int number(const char *path) {
    return (int)wp_data_number(campaign, path, 0);
}

static void set_number(const char *path, int value) {
    check(wp_data_set_number(campaign, path, value, &error), path);
}

static const char *name_of(int side) {
    return wp_data_text(campaign, path_of(side, "army.name"));
}

static size_t units_of(int side) {
    return wp_data_count(campaign, path_of(side, "army.units"));
}

static Hex hex_of(int side) {
    int row = number(path_of(side, "row"));
    return (Hex){row, number(path_of(side, "column"))};
}

static void put_at(int side, Hex hex) {
    set_number(path_of(side, "row"), hex.row);
    set_number(path_of(side, "column"), hex.column);
}

/* It frees the army. */
static void set_army(int side, wp_army *army) {
    wp_data *data = NULL;
    check(wp_army_data(army, &data, &error), "an army");
    check(wp_data_set(campaign, path_of(side, "army"), data, &error), "an army");
    wp_data_free(data);
    wp_army_free(army);
}

static wp_army *army_of(int side) {
    char *json = NULL;
    wp_army *army = NULL;
    const char *path = path_of(side, "army");
    check(wp_data_write_json(wp_data_get(campaign, path), WP_JSON_COMPACT, &json, &error), path);
    check(wp_army_read(json, strlen(json), &army, &error), path);
    wp_text_free(json);
    return army;
}

/* --- The map --- */

static bool same(Hex a, Hex b) {
    return a.row == b.row && a.column == b.column;
}

static bool on_map(Hex hex) {
    return hex.row >= 0 && hex.row < ROWS && hex.column >= 0 && hex.column < COLUMNS;
}

static Hex beside(Hex hex, int direction) {
    static const int south[DIRECTIONS] = {0, 0, -1, -1, 1, 1};
    bool east = direction % 2 == 0;
    int shift = south[direction] == 0 ? (east ? 1 : -1) : hex.row % 2 - !east;
    return (Hex){hex.row + south[direction], hex.column + shift};
}

static int distance(Hex a, Hex b) {
    int rows = abs(a.row - b.row);
    int halves = abs(2 * (a.column - b.column) + a.row % 2 - b.row % 2);
    return rows + (halves > rows ? (halves - rows) / 2 : 0);
}

/* The next hex on the way to another. */
static Hex towards(Hex from, Hex goal) {
    Hex best = from;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Hex next = beside(from, direction);
        if (on_map(next) && distance(next, goal) < distance(best, goal))
            best = next;
    }
    return best;
}

static void print_armies(void) {
    for (int side = 0; side < 2; side++) {
        int32_t strength = 0;
        if (units_of(side) > 0) {
            wp_army *army = army_of(side);
            check(wp_army_strength(army, WP_WHOLE_ARMY, NULL, &strength, &error), name_of(side));
            wp_army_free(army);
        }
        printf("%c: %s, with %d units and a Unit Strength of %d\n", 'A' + side, name_of(side),
               (int)units_of(side), (int)strength);
    }
}

static void print_map(void) {
    printf("\nTurn %d of %d. A star is a capital.\n\n", number("turns") + 1, TURNS);
    for (int row = 0; row < ROWS; row++) {
        printf("%*s", row % 2 * 7, "");
        for (int column = 0; column < COLUMNS; column++) {
            Hex hex = {row, column};
            bool capital = same(hex, capitals[0]) || same(hex, capitals[1]);
            const char *army = same(hex, hex_of(0)) ? "A" : same(hex, hex_of(1)) ? "B" : " ";
            printf("[%-8s%s %s] ", terrain[row][column], capital ? "*" : " ", army);
        }
        printf("\n\n");
    }
    print_armies();
}

/* --- Battles --- */

static wp_scenario *scenario_at(Hex hex) {
    wp_scenario *scenario = NULL;
    wp_rules *rules = NULL;
    /* Half of a surviving unit's losses come back, and its Unit Strength falls with the rest. */
    int failed = wp_rules_new(&rules, &error) ||
                 wp_rules_set_text(rules, "losses.returning", "50", &error) ||
                 wp_rules_set_text(rules, "losses.proportional", "true", &error) ||
                 wp_scenario_new(&scenario, &error) ||
                 wp_scenario_set_rules(scenario, rules, &error) ||
                 wp_scenario_set(scenario, "preset", "kings-of-war", &error) ||
                 wp_scenario_set(scenario, "methods.rounds", "table", &error) ||
                 wp_scenario_set(scenario, "hex", terrain[hex.row][hex.column], &error);
    wp_rules_free(rules);
    for (int side = 0; !failed && side < 2; side++) {
        wp_army *army = army_of(side);
        failed = wp_scenario_set_army(scenario, side, army, &error);
        wp_army_free(army);
    }
    check(failed ? error.status : WP_OK, "the battle");
    return scenario;
}

/* Returns the winner, or WP_NOBODY. Battle n rolls stream n of the seed. */
static int fight(Hex hex) {
    const char *seed = wp_data_text(campaign, "seed");
    wp_scenario *scenario = scenario_at(hex);
    wp_dice *dice = NULL;
    wp_battle *battle = NULL;
    if (wp_dice_new_seeded(seed, strlen(seed), (uint64_t)number("battles"), &dice, &error) ||
        wp_battle_new(scenario, dice, &battle, &error) ||
        wp_battle_delegate(battle, 0, WP_STAGE_ALL, &error) ||
        wp_battle_delegate(battle, 1, WP_STAGE_ALL, &error) ||
        wp_battle_start(battle, WP_STAGE_ALL, &error))
        check(error.status, "the battle");

    int winner = WP_NOBODY;
    printf("\nThe armies meet in the %s.\n", terrain[hex.row][hex.column]);
    for (size_t i = 0; i < wp_battle_event_count(battle, WP_SPECTATOR); i++) {
        const wp_data *event = wp_battle_event(battle, WP_SPECTATOR, i);
        const char *type = wp_data_text(event, "type");
        if (strcmp(type, "result") == 0)
            winner = (int)wp_data_number(event, "winner", WP_NOBODY);
        if (strcmp(type, "result") == 0 || strcmp(type, "round_ended") == 0 ||
            strcmp(type, "advantage") == 0)
            printf("  %s\n", wp_data_text(event, "text"));
    }
    for (int side = 0; side < 2; side++) {
        wp_army *army = NULL;
        check(wp_battle_army(battle, side, &army, &error), "the battle");
        set_army(side, army);
    }
    set_number("battles", number("battles") + 1);
    wp_battle_free(battle);
    wp_dice_free(dice);
    wp_scenario_free(scenario);
    return winner;
}

/* An attacker takes the hex only by winning. The loser then falls back a hex towards its capital,
 * or scatters if it is there already. */
static void march(int side, Hex to) {
    int enemy = 1 - side;
    if (same(to, hex_of(enemy))) {
        if (fight(to) != side)
            return;
        put_at(enemy, towards(to, capitals[enemy]));
    }
    put_at(side, to);
}

/* The side that has lost its army or its capital, or WP_NOBODY. */
static int loser(void) {
    for (int side = 0; side < 2; side++) {
        if (units_of(1 - side) > 0 &&
            (units_of(side) == 0 || same(hex_of(1 - side), capitals[side])))
            return side;
    }
    return WP_NOBODY;
}

static bool is_decided(void) {
    return loser() != WP_NOBODY || units_of(0) == 0;
}

/* --- Files --- */

/* For free(). */
static char *read_file(const char *path, size_t *size) {
    size_t most = (size_t)wp_limit("input_bytes") + 1; /* so the library refuses a longer one */
    FILE *file = fopen(path, "rb");
    char *bytes = file ? malloc(most) : NULL;
    *size = bytes ? fread(bytes, 1, most, file) : 0;
    if (!bytes || ferror(file))
        stop(path, strerror(errno));
    fclose(file);
    return bytes;
}

/* `mode` is "wbx" for a file that must not be there yet. */
static void write_file(const char *path, const char *mode) {
    char *json = NULL;
    check(wp_data_write_json(campaign, WP_JSON_PRETTY, &json, &error), path);
    FILE *file = fopen(path, mode);
    bool written = file && fputs(json, file) >= 0;
    wp_text_free(json);
    if (!file || fclose(file) != 0 || !written)
        stop(path, strerror(errno));
}

/* By way of a second file, so that a full disk leaves the last turn whole. */
static void save(const char *path) {
    char next[FILENAME_MAX + 16];
    snprintf(next, sizeof next, "%s.campaign-new", path);
    write_file(next, "wb");
#ifdef _WIN32
    remove(path); /* since there rename() replaces nothing */
#endif
    if (rename(next, path) != 0)
        stop(path, strerror(errno));
}

static void begin(const char *path, char *const lists[2], const char *seed) {
    check(wp_data_new(WP_DATA_OBJECT, &campaign, &error), path);
    check(wp_data_set_text(campaign, "seed", seed, &error), "the seed");
    set_number("turns", 0);
    set_number("battles", 0);
    for (int side = 0; side < 2; side++) {
        size_t size = 0;
        char *bytes = read_file(lists[side], &size);
        wp_army *army = NULL;
        wp_status status = wp_army_read(bytes, size, &army, &error);
        free(bytes);
        check(status, lists[side]);
        put_at(side, capitals[side]);
        set_army(side, army);
    }
    write_file(path, "wbx");
}

static void expect(const char *file, const char *path, int most) {
    double value = wp_data_number(campaign, path, -1);
    check(wp_data_check(campaign, path, WP_DATA_NUMBER, &error), file);
    if (value < 0 || value > most)
        stop(path, "that number is not one that a campaign can have");
}

static void load(const char *path) {
    size_t size = 0;
    char *bytes = read_file(path, &size);
    wp_status status = wp_data_read_json(bytes, size, &campaign, &error);
    free(bytes);
    check(status, path);
    check(wp_data_check(campaign, "seed", WP_DATA_TEXT, &error), path);
    expect(path, "turns", TURNS);
    expect(path, "battles", 2 * TURNS);
    for (int side = 0; side < 2; side++) {
        expect(path, path_of(side, "row"), ROWS - 1);
        expect(path, path_of(side, "column"), COLUMNS - 1);
        check(wp_data_check(campaign, path_of(side, "army.name"), WP_DATA_TEXT, &error), path);
        if (units_of(side) > 0)
            wp_army_free(army_of(side));
    }
}

/* --- Turns --- */

/* Asks until it has a hex. It returns false if the player quits. */
static bool ask(Hex *to) {
    char word[16];
    for (;;) {
        printf("March e, w, ne, nw, se or sw; or stay, or quit > ");
        fflush(stdout);
        if (scanf("%15s", word) != 1 || strcmp(word, "quit") == 0)
            return false;
        *to = hex_of(0);
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            if (strcmp(word, directions[direction]) == 0)
                *to = beside(*to, direction);
        }
        if (!on_map(*to))
            puts("That is off the map.");
        else if (!same(*to, hex_of(0)) || strcmp(word, "stay") == 0)
            return true;
    }
}

int main(int argc, char **argv) {
    if (argc != 2 && argc != 5) {
        fputs("Usage: campaign SAVE YOURS THEIRS SEED\n   or: campaign SAVE\n", stderr);
        return 2;
    }
    if (argc == 5)
        begin(argv[1], argv + 2, argv[4]);
    else
        load(argv[1]);
    for (Hex to; !is_decided() && number("turns") < TURNS; save(argv[1])) {
        print_map();
        if (!ask(&to)) {
            printf("\nThe campaign is saved in %s.\n", argv[1]);
            wp_data_free(campaign);
            return 0;
        }
        march(0, to);
        if (!is_decided())
            march(1, towards(hex_of(1), capitals[0]));
        set_number("turns", number("turns") + 1);
    }
    putchar('\n');
    print_armies();
    if (loser() == WP_NOBODY)
        puts("The campaign is a draw.");
    else
        printf("The campaign goes to %s.\n", name_of(1 - loser()));
    wp_data_free(campaign);
    return 0;
}
