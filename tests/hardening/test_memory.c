/* Each allocation fails in turn: in every public call, in every reader, and through whole battles.
 */
#include "battle/battle.h"
#include "hardening/failing_memory.h"
#include "hardening/output.h"
#include "hardening/world.h"
#include "support/random_player.h"

/* Makes a call until no allocation is left to fail, and does `check` after each failure. */
#define STARVE(call, check)                                                                        \
    for (shortage f = {0}; shortage_begin(&f), shortage_end(&f, call, #call); failures++)          \
    check

static long failures;

START_TEST(every_call_reports_it_and_then_works) {
    const public_call *call = &public_calls[_i];
    if (call->reads_json && !wp_has_feature("json"))
        return;
    long blocks = blocks_in_use();
    world *fed = world_new();
    world *starved = world_new();
    char *before = world_text(starved);
    for (shortage f = {0};
         shortage_begin(&f), shortage_end(&f, make_call(starved, call), call->name);) {
        if ((f.failures & (f.failures - 1)) == 0) { /* the end shows what the others changed */
            char *now = world_text(starved);
            expect_same_text(before, now, call->name);
            free(now);
        }
    }
    OK(make_call(fed, call));
    char *expected = world_text(fed);
    char *found = world_text(starved);
    expect_same_text(expected, found, call->name);
    free(before);
    free(expected);
    free(found);
    world_free(fed);
    world_free(starved);
    ck_assert_msg(blocks_in_use() == blocks, "%s leaks", call->name);
}
END_TEST

/* --- Readers --- */

static char *csv_taking(wp_army *army) {
    char *csv = NULL;
    STARVE(wp_army_write_csv(army, &csv, &error), ck_assert_ptr_null(csv));
    wp_army_free(army);
    return csv;
}

START_TEST(every_reader_reports_it_and_then_reads_the_same) {
    long blocks = blocks_in_use();
    size_t size = 0;
    char *bytes = read_project_file(army_files[_i], &size);
    wp_army *fed = NULL;
    wp_army *starved = NULL;
    OK(wp_army_read(bytes, size, &fed, &error));
    STARVE(wp_army_read(bytes, size, &starved, &error), ck_assert_ptr_null(starved));
    ck_assert_int_gt(failures, 10);
    ck_assert_uint_eq(wp_army_warning_count(starved), wp_army_warning_count(fed));
    char *expected = csv_taking(fed);
    char *found = csv_taking(starved);
    expect_same_text(expected, found, army_files[_i]);
    free(expected);
    free(found);
    free(bytes);
    ck_assert_int_eq(blocks_in_use(), blocks);
}
END_TEST

/* --- Whole battles --- */

enum { SEEDED, SCRIPTED, HOSTED, PHYSICAL, FAIR, KINDS_OF_DICE };

/* Between them they use every method. */
enum { ROUNDS_GAME = GAMES, HOSTS_GAME };
static const int games[] = {0, 10, 5, MELEE_GAME, LEGION_GAME, ROUNDS_GAME, HOSTS_GAME};

static wp_army *warband(const char *name) {
    return army_of(name, "Ogres; size=regiment; movement=8; melee.presence=2; melee.companies=2",
                   "Bows; size=troop; movement=5; melee.missile=2; melee.command=1",
                   "Hero; traits=individual,character; movement=9; leadership=9", NULL);
}

static wp_scenario *scenario_for(int game) {
    if (game < GAMES)
        return game_scenario(game);
    return scenario_of(warband("Red; commander.tactics=1"), warband("Blue; commander.tactics=1"),
                       game == ROUNDS_GAME
                           ? "methods.scouting=none; methods.terrain=bids; methods.rounds=table; "
                             "methods.deployment=quota; victory=markers; table=30x24 corners; "
                             "rules.rounds.count=3; rules.rounds.ask_to_consolidate=true"
                           : "methods.scouting=none; methods.terrain=none; methods.rounds=table; "
                             "methods.deployment=secret; table=30x30; rules.rounds.count=4");
}

/* In HOSTS_GAME these interrupt the first move of the rounds. */
static const char *const host_steps[] = {
    "do=roll; notation=2d6+1; side=0; name=omen; for=an omen; outcomes[0].effect=none",
    ("do=ask; side=1; name=plan; secret=true; prompt.shape=pick; prompt.text=Which?; "
     "prompt.choices[0]=hold; prompt.choices[1]=push; default.choice=hold"),
    "do=reveal; name=plan",
    "do=tell; name=news; text=It rains.; data.inches=2",
    "do=set; unit=A1; name=wounds; value.light=2; secret=true",
    "do=add_piece; kind=wall; x=15; y=15",
    "do=add_marker; x=15; y=12",
    "do=score; side=1; points=3",
    "do=modify; unit=A2; key=missile; change=1; duration=turn",
    "do=losses; unit=A2; companies=1",
    "do=remove; piece=T1",
    "do=remove; unit=B3",
    "do=finish"};

/* Twins get the same calls, but allocations fail for only one of them. */
typedef struct {
    wp_battle *fed, *starved;
    uint64_t host_dice[2], random;
    wp_answer *answer;
    size_t host_steps_left;
} twins;

static int32_t roll_for_host(void *random, int32_t sides) {
    return 1 + random_below(random, sides);
}

static wp_dice *dice_of(int kind, uint64_t *random) {
    static const uint8_t secret[32] = {1};
    wp_dice *dice = NULL;
    int32_t script[1000];
    for (size_t i = 0; i < COUNT(script); i++)
        script[i] = roll_for_host(random, 6);
    if (kind == HOSTED)
        OK(wp_dice_new_host(roll_for_host, random, &dice, &error));
    else if (kind == PHYSICAL)
        OK(wp_dice_new_physical(&dice, &error));
    else if (kind == FAIR)
        OK(wp_dice_new_fair(secret, sizeof secret, &dice, &error));
    else
        dice = kind == SEEDED ? seeded_dice("shortage", 0) : scripted_dice(script, COUNT(script));
    return dice;
}

static void expect_same_record(const wp_battle *a, const wp_battle *b) {
    char *first = record_of(a);
    char *second = record_of(b);
    expect_same_text(first, second, "the records");
    wp_text_free(first);
    wp_text_free(second);
}

/* A failure that changes what this misses makes the twins part later. */
static void expect_alike(const twins *t) {
    ck_assert_uint_eq(wp_battle_event_count(t->starved, WP_REFEREE),
                      wp_battle_event_count(t->fed, WP_REFEREE));
    if (failures % 100 == 0) {
        expect_same(t->fed, t->starved, WP_REFEREE);
        expect_same_record(t->fed, t->starved);
    }
}

#define BOTH(t, call, ...)                                                                         \
    do {                                                                                           \
        STARVE(call((t)->starved, __VA_ARGS__, &error), expect_alike(t));                          \
        OK(call((t)->fed, __VA_ARGS__, &error));                                                   \
    } while (0)

static bool asks(const wp_data *prompt, const char *question) {
    return strcmp(text_at(prompt, "question"), question) == 0;
}

/* Leaves in `answer` a legal one that is often not the suggestion, and gives its side. */
static int32_t choose(twins *t, const wp_data *prompt) {
    int32_t side = int_at(prompt, "side");
    STARVE(wp_battle_suggest(t->starved, wp_battle_prompt(t->starved, side), t->answer, &error),
           continue);
    /* Armies that moved at random would seldom meet. */
    for (int tries = 0; tries < 20 && !asks(prompt, "move") && !asks(prompt, "charge"); tries++) {
        random_answer(prompt, &t->random, t->answer);
        if (wp_battle_check(t->fed, side, t->answer, NULL) == WP_OK)
            return side;
    }
    OK(wp_battle_suggest(t->fed, prompt, t->answer, &error));
    return side;
}

static void read_in_every_way(const twins *t, int32_t viewer) {
    wp_data *view = NULL;
    char *svg = NULL;
    wp_battle *copy = NULL;
    wp_dice *dice = seeded_dice("copy", 0);
    STARVE(wp_battle_view(t->starved, viewer, &view, &error), ck_assert_ptr_null(view));
    STARVE(wp_view_map(view, &svg, &error), ck_assert_ptr_null(svg));
    STARVE(wp_view_check(view, t->answer, &error), continue);
    STARVE(wp_battle_copy(t->starved, viewer, dice, &copy, &error), ck_assert_ptr_null(copy));
    wp_battle_free(copy);
    wp_dice_free(dice);
    wp_text_free(svg);
    wp_data_free(view);
}

static bool is_about_dice(const wp_data *prompt) {
    const char *shape = text_at(prompt, "shape");
    return strcmp(shape, "dice") == 0 || strcmp(shape, "text") == 0;
}

static void both_step(twins *t, const char *values) {
    wp_data *step = tree_of(values);
    BOTH(t, wp_battle_step, step);
    wp_data_free(step);
}

static void decide(twins *t, const wp_data *prompt, int decision) {
    bool orderable = asks(prompt, "place_unit") || asks(prompt, "charge") || asks(prompt, "move") ||
                     asks(prompt, "shoot");
    int32_t side = choose(t, prompt);
    if (decision % 16 == 1)
        read_in_every_way(t, side);
    if (orderable && decision % 5 == 0)
        BOTH(t, wp_battle_order, side, t->answer);
    else
        BOTH(t, wp_battle_answer, side, t->answer);

    if (decision % 8 == 2)
        BOTH(t, wp_battle_force_undo, 1,
             decision % 16 == 2 ? WP_UNDO_SAME_DICE : WP_UNDO_FRESH_DICE);
    if (decision == 45 && wp_battle_prompt(t->fed, WP_REFEREE))
        BOTH(t, wp_battle_delegate, side, WP_STAGE_ALL);
}

static void play_twins(twins *t) {
    int decisions = 0;
    for (const wp_data *prompt; (prompt = wp_battle_prompt(t->fed, WP_REFEREE));) {
        if (is_about_dice(prompt)) {
            int32_t side = choose(t, prompt);
            BOTH(t, wp_battle_answer, side, t->answer);
        } else if (t->host_steps_left > 0 && asks(prompt, "move")) {
            both_step(t, host_steps[COUNT(host_steps) - t->host_steps_left--]);
        } else {
            decide(t, prompt, ++decisions);
        }
    }
}

/* These need a battle that is at rest. Left to the suggestion, the target stands. */
static void fight_by_steps(twins *t) {
    static const char *const steps[] = {"do=attack; attacker=A4; target=B12; with=missile",
                                        "do=charge; charger=A4; target=B13; face=left",
                                        "do=fight_all"};
    BOTH(t, wp_battle_delegate, 1, WP_STAGE_ALL);
    for (size_t i = 0; i < COUNT(steps); i++) {
        both_step(t, steps[i]);
        play_twins(t);
    }
}

static void save_and_load(const twins *t) {
    char *record = NULL;
    wp_battle *loaded = NULL;
    STARVE(wp_battle_save(t->starved, &record, &error), ck_assert_ptr_null(record));
    if (wp_has_feature("json")) {
        STARVE(wp_battle_load(record, strlen(record), NULL, &loaded, &error),
               ck_assert_ptr_null(loaded));
        expect_same(t->fed, loaded, WP_REFEREE);
    }
    wp_battle_free(loaded);
    wp_text_free(record);
}

START_TEST(a_battle_goes_on_to_the_same_end) {
    long blocks = blocks_in_use();
    int game = games[_i / KINDS_OF_DICE];
    int kind = _i % KINDS_OF_DICE;
    twins t = {.random = (uint64_t)_i, .answer = answer_of(NULL, "")};
    t.host_steps_left = game == HOSTS_GAME ? COUNT(host_steps) : 0;
    t.fed = battle_of(scenario_for(game), dice_of(kind, &t.host_dice[0]));
    wp_scenario *scenario = scenario_for(game);
    wp_dice *dice = dice_of(kind, &t.host_dice[1]);
    STARVE(wp_battle_new(scenario, dice, &t.starved, &error), ck_assert_ptr_null(t.starved));
    wp_scenario_free(scenario);
    wp_dice_free(dice);
    t.starved->key = t.fed->key; /* for host and real dice it comes from the system */

    if (game == ROUNDS_GAME) { /* this is dropped, and the event words the refusal */
        wp_answer *order = answer_of(NULL, "A1 at 15 12 0");
        BOTH(&t, wp_battle_order, 0, order);
        wp_answer_free(order);
    }
    BOTH(&t, wp_battle_start, WP_STAGE_ALL);
    play_twins(&t);
    if (game == 0)
        fight_by_steps(&t);
    ck_assert_int_gt(failures, 50);
    ck_assert_uint_eq(t.host_steps_left, 0);
    ck_assert(game != ROUNDS_GAME || count_events(t.fed, WP_REFEREE, "charge") > 0);
    for (int32_t viewer = 0; viewer <= WP_REFEREE; viewer++)
        expect_same(t.fed, t.starved, viewer);
    expect_same_record(t.fed, t.starved);
    if (kind == _i / KINDS_OF_DICE % KINDS_OF_DICE) /* once for each game, since it is slow */
        save_and_load(&t);
    wp_answer_free(t.answer);
    wp_battle_free(t.fed);
    wp_battle_free(t.starved);
    ck_assert_int_eq(blocks_in_use(), blocks);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_call_reports_it_and_then_works, 0, public_call_count);
    tcase_add_loop_test(tests, every_reader_reports_it_and_then_reads_the_same, 0, army_file_count);
    tcase_add_loop_test(tests, a_battle_goes_on_to_the_same_end, 0,
                        (int)COUNT(games) * KINDS_OF_DICE);
}
