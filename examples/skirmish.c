/* Beacon, a small game whose rules the library has never heard of. See docs/own-rules.md.
 *
 * In each of five rounds both sides choose an order in secret. Then their bands take turns to move
 * 4 inches, and to shoot at the nearest enemy in sight. A shot hits if 2d6 exceed the range in
 * inches, and costs the target a soldier. The side with more soldiers within 3 inches of the beacon
 * scores a point.
 *
 *   aim    A miss is rolled again.
 *   dash   Bands move twice as far, and do not shoot.
 *   duck   Shots at them need 2 more.
 *
 * skirmish [RECORD [SECRET]] plays both sides with fair dice, and saves the game to a new file.
 * The same SECRET, of 32 bytes, gives the same game. */
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <warprep.h>

#ifdef __GNUC__
#define PRINTF_LIKE __attribute__((format(printf, 2, 3)))
#else
#define PRINTF_LIKE
#endif

enum { ROUNDS = 5, BANDS = 6, STRIDE = 4, LONGEST_SHOT = 10, BEACON_REACH = 3, MIDDLE = 12 };

static const char scenario_json[] =
    "{\"name\": \"Beacon\", \"preset\": \"ages-of-conflict\", \"field\": {\"width\": 24,"
    " \"depth\": 24}, \"armies\": ["
    "{\"name\": \"Wardens\", \"units\": [{\"name\": \"Watch\", \"count\": 3, \"soldiers\": 4,"
    " \"width\": 2, \"depth\": 1}]},"
    "{\"name\": \"Raiders\", \"units\": [{\"name\": \"Crew\", \"count\": 3, \"soldiers\": 4,"
    " \"width\": 2, \"depth\": 1}]}]}";

/* A band's side is its index % 2. */
static const char *const bands[BANDS] = {"A1", "B1", "A2", "B2", "A3", "B3"};

static wp_error error;

static void must(wp_status status) {
    if (status == WP_OK)
        return;
    fprintf(stderr, "skirmish: %s\n", error.message);
    exit(EXIT_FAILURE);
}

/* --- The players, for whom a real game would ask people --- */

/* Goes as far towards the beacon as the battle allows. */
static void advance(const wp_battle *battle, const wp_data *prompt, wp_answer *answer) {
    const wp_data *band = wp_data_get(prompt, "items[0]");
    double x = wp_data_number(band, "x", 0);
    double y = wp_data_number(band, "y", 0);
    for (int eighths = 7; eighths > 0; eighths--) {
        must(wp_answer_place(
            answer, wp_data_text(band, "id"), (int)(x + (MIDDLE - x) * eighths / 8),
            (int)(y + (MIDDLE - y) * eighths / 8), (int)wp_data_number(band, "facing", 0), &error));
        if (wp_battle_check(battle, (int)wp_data_number(prompt, "side", 0), answer, NULL) == WP_OK)
            return;
    }
    must(wp_answer_pass(answer, &error));
}

static void answer_prompts(wp_battle *battle) {
    static const char *const phrases[2] = {"keep the light", "put it out"};
    static size_t orders_given;
    wp_answer *answer = NULL;
    must(wp_answer_new(&answer, &error));
    for (const wp_data *prompt; (prompt = wp_battle_prompt(battle, WP_REFEREE));) {
        int side = (int)wp_data_number(prompt, "side", 0);
        const char *shape = wp_data_text(prompt, "shape");
        must(wp_answer_begin(answer, prompt, &error));
        if (strcmp(shape, "text") == 0) {
            must(wp_answer_text(answer, phrases[side], &error));
        } else if (strcmp(shape, "place") == 0) {
            advance(battle, prompt, answer);
        } else {
            const wp_data *order = wp_data_at(wp_data_get(prompt, "choices"), orders_given++ % 3);
            must(wp_answer_pick(answer, wp_data_text(order, "id"), &error));
        }
        must(wp_battle_answer(battle, side, answer, &error));
    }
    wp_answer_free(answer);
}

/* --- Talking to the battle --- */

/* Takes a step, written as JSON with ' for ". A player's own words would need wp_data_set_text. */
static PRINTF_LIKE void take(wp_battle *battle, const char *format, ...) {
    char json[512];
    va_list values;
    va_start(values, format);
    vsnprintf(json, sizeof json, format, values);
    va_end(values);
    for (char *at = json; (at = strchr(at, '\''));)
        *at = '"';
    wp_data *step = NULL;
    must(wp_data_read_json(json, strlen(json), &step, &error));
    must(wp_battle_step(battle, step, &error));
    wp_data_free(step);
}

static wp_data *view_of(const wp_battle *battle) {
    wp_data *view = NULL;
    must(wp_battle_view(battle, WP_REFEREE, &view, &error));
    return view;
}

static const wp_data *answers_of(const wp_data *view, int side) {
    return wp_data_at(wp_data_get(view, "host.answers"), (size_t)side);
}

static bool has_order(const wp_battle *battle, int side, const char *order) {
    wp_data *view = view_of(battle);
    bool has = strcmp(wp_data_text(answers_of(view, side), "order.choice"), order) == 0;
    wp_data_free(view);
    return has;
}

static double value_of(const wp_battle *battle, int band, const char *key) {
    wp_data *unit = NULL;
    must(wp_battle_unit(battle, WP_REFEREE, bands[band], &unit, &error));
    double value = wp_data_number(unit, key, 0);
    wp_data_free(unit);
    return value;
}

static double inches_to(const wp_battle *battle, int band, const char *thing) {
    double inches = 0;
    must(wp_table_distance(wp_battle_table(battle), bands[band], thing, &inches, &error));
    return inches;
}

/* --- The rules --- */

static void give_orders(wp_battle *battle) {
    for (int side = 0; side < 2; side++)
        take(battle,
             "{'do': 'ask', 'side': %d, 'name': 'order', 'secret': true, 'prompt': {'shape': "
             "'pick', 'text': 'Your order?', 'choices': ['aim', 'dash', 'duck']}, "
             "'default': {'choice': 'aim'}}",
             side);
    answer_prompts(battle);
    take(battle, "{'do': 'reveal', 'name': 'order'}");
}

/* The battle checks the answer: within reach, on the table, and clear of bands and rocks. */
static void move(wp_battle *battle, int band) {
    int side = band % 2;
    take(battle,
         "{'do': 'ask', 'side': %d, 'name': 'move', 'prompt': {'shape': 'place', 'text': "
         "'Where to?', 'may_pass': true, 'items': [{'id': '%s', 'reach': %d}]}}",
         side, bands[band], has_order(battle, side, "dash") ? 2 * STRIDE : STRIDE);
    answer_prompts(battle);
    wp_data *view = view_of(battle);
    const wp_data *to = wp_data_get(answers_of(view, side), "move");
    if (wp_data_text(to, "item"))
        must(wp_battle_place(battle, bands[band], wp_data_number(to, "x", 0),
                             wp_data_number(to, "y", 0), (int)wp_data_number(to, "facing", 0),
                             &error));
    wp_data_free(view);
}

static bool rolls(wp_battle *battle, int band, const char *purpose, int needed) {
    take(battle, "{'do': 'roll', 'notation': '2d6', 'side': %d, 'unit': '%s', 'for': '%s at %d+'}",
         band % 2, bands[band], purpose, needed);
    answer_prompts(battle); /* fair dice ask for the phrases before their first roll */
    wp_data *view = view_of(battle);
    bool met = wp_data_number(view, "host.last_roll.total", 0) >= needed;
    wp_data_free(view);
    return met;
}

static void shoot(wp_battle *battle, int band) {
    int side = band % 2;
    int target = -1;
    double range = LONGEST_SHOT;
    for (int enemy = 1 - side; enemy < BANDS; enemy += 2) {
        int32_t seen = 0;
        if (value_of(battle, enemy, "soldiers") > 0)
            must(wp_table_sight(wp_battle_table(battle), bands[band], bands[enemy], &seen, &error));
        if (seen && inches_to(battle, band, bands[enemy]) < range) {
            target = enemy;
            range = inches_to(battle, band, bands[enemy]);
        }
    }
    if (target < 0 || has_order(battle, side, "dash"))
        return;
    int needed = (int)range + 1 + (has_order(battle, 1 - side, "duck") ? 2 : 0);
    if (rolls(battle, band, "a shot", needed) ||
        (has_order(battle, side, "aim") && rolls(battle, band, "a re-roll", needed)))
        take(battle, "{'do': 'losses', 'unit': '%s', 'soldiers': 1}", bands[target]);
}

static void play_round(wp_battle *battle, int round) {
    take(battle, "{'do': 'tell', 'name': 'round', 'text': 'Round %d.'}", round);
    give_orders(battle);
    for (int turn = 0; turn < BANDS; turn++) {
        int band = round % 2 ? turn : BANDS - 1 - turn;
        if (value_of(battle, band, "soldiers") > 0) {
            move(battle, band);
            shoot(battle, band);
        }
    }
    double near[2] = {0, 0};
    for (int band = 0; band < BANDS; band++) {
        double soldiers = value_of(battle, band, "soldiers");
        if (soldiers > 0 && inches_to(battle, band, "M1") <= BEACON_REACH)
            near[band % 2] += soldiers;
    }
    if (near[0] != near[1])
        take(battle, "{'do': 'score', 'side': %d, 'points': 1}", near[1] > near[0]);
}

static void play(wp_battle *battle) {
    take(battle, "{'do': 'add_marker', 'x': %d, 'y': %d}", MIDDLE, MIDDLE);
    for (int x = 7; x < 24; x += 10)
        take(battle,
             "{'do': 'add_piece', 'kind': 'rocks', 'x': %d, 'y': %d, 'width': 3, 'depth': 2}", x,
             MIDDLE);
    for (int band = 0; band < BANDS; band++) {
        int x = 4 + 8 * (band / 2);
        must(wp_battle_place(battle, bands[band], x, band % 2 ? 23 : 1, band % 2 * 180, &error));
    }
    for (int round = 1; round <= ROUNDS; round++)
        play_round(battle, round);
    take(battle, "{'do': 'finish'}");
}

static bool save(const wp_battle *battle, const char *path) {
    char *record = NULL;
    must(wp_battle_save(battle, &record, &error));
    FILE *file = fopen(path, "wx");
    bool written = file && fputs(record, file) != EOF;
    bool saved = file && fclose(file) == 0 && written;
    if (!saved)
        perror(path);
    wp_text_free(record);
    return saved;
}

int main(int argc, char **argv) {
    const char *secret = argc > 2 ? argv[2] : NULL;
    wp_scenario *scenario = NULL;
    wp_dice *dice = NULL;
    wp_battle *battle = NULL;
    must(wp_scenario_read(scenario_json, strlen(scenario_json), &scenario, &error));
    must(wp_dice_new_fair(secret, secret ? strlen(secret) : 0, &dice, &error));
    must(wp_battle_new(scenario, dice, &battle, &error));
    play(battle);
    for (size_t i = 0; i < wp_battle_event_count(battle, WP_SPECTATOR); i++)
        puts(wp_data_text(wp_battle_event(battle, WP_SPECTATOR, i), "text"));
    bool failed = argc > 1 && !save(battle, argv[1]);
    wp_battle_free(battle);
    wp_dice_free(dice);
    wp_scenario_free(scenario);
    return failed;
}
