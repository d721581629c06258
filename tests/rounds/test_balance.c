/* What the game is like, with the quick player on both sides. docs/balance.md has the figures that
 * this prints. */
#include "rounds/scene.h"

static const char *const samples[] = {"dwarfs", "goblins", "elves", "reavers", "romans"};
static const char *const victories[] = {"destroy", "markers", "centre"};
static const char *const hexes[] = {"moorland", "hills", "forest"};
/* Each sample army under each victory. */
enum { MATCHES = COUNT(samples) * COUNT(victories) };

typedef struct {
    int games, decided;
    int wins[2], first_wins, south_wins;
} tally;

static int percent(const char *what, int part, int whole) {
    ck_assert_int_gt(whole, 0);
    printf("%s: %.1f%% of %d\n", what, 100.0 * part / whole, whole);
    return (200 * part + whole) / (2 * whole);
}

static wp_army *sample(int match) {
    char path[64];
    size_t size = 0;
    wp_army *army = NULL;
    snprintf(path, sizeof path, "examples/data/%s.json", samples[match / 3]);
    char *text = read_project_file(path, &size);
    OK(wp_army_read(text, size, &army, &error));
    free(text);
    return army;
}

/* Takes the armies. */
static wp_scenario *match_of(wp_army *a, wp_army *b, int match) {
    char options[128];
    snprintf(options, sizeof options,
             "preset=kings-of-war; methods.rounds=table; hex=%s; victory=%s",
             hexes[(match + match / 3) % 3], victories[match % 3]);
    return scenario_of(a, b, options);
}

/* Takes the scenario. The trials are taken singly, to see who won each. */
static void count_games(wp_scenario *scenario, int match, int games, tally *all) {
    for (int game = 0; game < games; game++) {
        wp_data *counts = NULL;
        OK(wp_scenario_simulate(scenario, "balance", 7, (uint64_t)match * 10000 + (uint64_t)game, 1,
                                &counts, &error));
        int winner = int_at(counts, "victories[1]");
        all->games++;
        if (int_at(counts, "draws") == 0) {
            all->decided++;
            all->wins[winner]++;
            all->first_wins += winner == int_at(counts, "first_turn[1]");
            all->south_wins += winner == int_at(counts, "south[1]");
        }
        wp_data_free(counts);
    }
    wp_scenario_free(scenario);
}

START_TEST(neither_the_first_turn_nor_an_edge_decides_and_draws_are_few) {
    tally all = {.games = 0};
    for (int victory = 0; victory < 3; victory++) {
        tally before = all;
        for (int match = victory; match < MATCHES; match += 3)
            count_games(match_of(sample(match), sample(match), match), match, 150, &all);
        int games = all.games - before.games;
        printf("%s, ", victories[victory]);
        ck_assert_int_le(percent("draws", games - (all.decided - before.decided), games), 25);
    }
    ck_assert_int_le(abs(percent("the first turn wins", all.first_wins, all.decided) - 50), 5);
    ck_assert_int_le(abs(percent("the south edge wins", all.south_wins, all.decided) - 50), 5);
}
END_TEST

/* Two each of four sorts, and the rest plain foot. */
static wp_army *mixed_army(int count) {
    static const char *const sorts[] = {
        FOOT "; melee.hand=3; strength=3", FOOT "; melee.hand=4; melee.defence=5; strength=3",
        FOOT "; melee.hand=3; width=8; melee.companies=8; melee.frontage=4; strength=4",
        BOWS "; melee.companies=4; melee.frontage=4; strength=2",
        FOOT "; type=cavalry; movement=8; melee.hand=4; melee.companies=3; strength=1"};
    char units[COUNT(sorts)][320];
    for (size_t i = 0; i < COUNT(sorts); i++)
        snprintf(units[i], sizeof units[i], "%s; soldiers=20; count=%d", sorts[i],
                 i == 0 ? count - 8 : 2);
    return army_of("Mixed", units[0], units[1], units[2], units[3], units[4], NULL);
}

START_TEST(a_fifth_more_units_wins) {
    tally all = {.games = 0};
    for (int match = 0; match < 3; match++)
        count_games(match_of(mixed_army(12), mixed_army(10), match), match, 150, &all);
    ck_assert_int_ge(percent("a fifth more units wins", all.wins[0], all.decided), 75);
}
END_TEST

/* They lie along the front of the south's zone, on a table that is otherwise bare. */
START_TEST(three_hills_win) {
    tally all = {.games = 0};
    for (int match = 0; match < MATCHES; match++) {
        wp_scenario *scenario = match_of(sample(match), sample(match), match);
        wp_field *field = NULL;
        OK(wp_field_new(72, 48, &field, &error));
        for (int hill = 0; hill < 3; hill++)
            OK(wp_field_add_piece(field, "hill", 22 + 14 * hill, 16, 10, 7, 0, &error));
        OK(wp_scenario_set_field(scenario, field, &error));
        OK(wp_scenario_set(scenario, "methods.terrain", "none", &error));
        wp_field_free(field);
        count_games(scenario, match, 300, &all);
    }
    ck_assert_int_ge(percent("three hills win", all.south_wins, all.decided), 62);
}
END_TEST

static wp_battle *delegated(int game, int32_t sides) {
    int match = game % MATCHES;
    wp_battle *battle = started(match_of(sample(match), sample(match), match),
                                seeded_dice("balance", (uint64_t)game));
    for (int32_t side = 0; side < sides; side++)
        OK(wp_battle_delegate(battle, side, WP_STAGE_ALL, &error));
    return battle;
}

START_TEST(most_units_fight_or_shoot) {
    int units = 0;
    int busy = 0;
    for (int game = 0; game < 2 * MATCHES; game++) {
        wp_battle *battle = delegated(game, 2);
        bool did[2][100] = {{false}};
        for (size_t i = 0; i < wp_battle_event_count(battle, WP_REFEREE); i++) {
            const wp_data *event = wp_battle_event(battle, WP_REFEREE, i);
            const char *type = text_at(event, "type");
            const char *ids[2] = {NULL, NULL};
            if (strcmp(type, "unanswered_attack") == 0)
                ids[0] = text_at(event, "attacker");
            if (strcmp(type, "melee_turn") == 0) {
                ids[0] = text_at(event, "charger");
                ids[1] = text_at(event, "target");
            }
            for (size_t which = 0; which < 2 && ids[which]; which++) {
                bool *own = &did[ids[which][0] - 'A'][strtol(ids[which] + 1, NULL, 10)];
                busy += !*own;
                *own = true;
            }
        }
        wp_data *view = view_of(battle, WP_REFEREE);
        units += (int)wp_data_count(view, "units");
        wp_data_free(view);
        wp_battle_free(battle);
    }
    ck_assert_int_ge(percent("units that fight or shoot", busy, units), 80);
}
END_TEST

/* Side 1 passes every move, and otherwise takes the suggestions; or it never charges either. */
static void count_game_against_a_wall(int game, bool charges, tally *all) {
    wp_battle *battle = delegated(game, 1);
    for (bool open = true; open;) {
        if (strcmp(asked(battle, 1), "move") == 0)
            OK(say(battle, 1, "pass"));
        else if (!charges && strcmp(asked(battle, 1), "charge") == 0)
            OK(say(battle, 1, "end_charges"));
        else
            open = play_one(battle);
    }
    wp_data *view = view_of(battle, WP_REFEREE);
    int winner = (int)wp_data_number(view, "result.winner", WP_NOBODY);
    if (winner != WP_NOBODY) {
        all->decided++;
        all->wins[winner]++;
    }
    wp_data_free(view);
    wp_battle_free(battle);
}

START_TEST(an_army_that_stands_and_countercharges_loses) {
    tally all = {.games = 0};
    for (int game = 0; game < 8 * MATCHES; game++)
        count_game_against_a_wall(game, true, &all);
    ck_assert_int_le(percent("standing and countercharging wins", all.wins[1], all.decided), 45);
}
END_TEST

START_TEST(an_army_that_never_moves_loses_the_markers) {
    tally all = {.games = 0};
    for (int game = 1; game < 12 * MATCHES; game += 3)
        count_game_against_a_wall(game, false, &all);
    ck_assert_int_le(percent("never moving wins the markers", all.wins[1], all.decided), 5);
}
END_TEST

static wp_army *regiments(int count, int hand, int missile) {
    char unit[320];
    snprintf(unit, sizeof unit,
             FOOT "; depth=3; soldiers=20; count=%d; melee.hand=%d; melee.missile=%d", count, hand,
             missile);
    return army_of("Regiments", unit, NULL);
}

static int share_against_ten_of_foot(const char *what, wp_army *army) {
    tally all = {.games = 0};
    count_games(match_of(army, regiments(10, 3, 0), 0), 0, 1000, &all);
    return percent(what, all.wins[0], all.decided);
}

START_TEST(bows_help_but_do_not_decide) {
    enum { SAMPLING_ERROR = 3 };
    int paid = share_against_ten_of_foot("archers with a Hand die fewer win", regiments(10, 2, 3));
    int given = share_against_ten_of_foot("archers with as many win", regiments(10, 3, 3));
    ck_assert_int_le(abs(paid - 50), 15 + SAMPLING_ERROR);
    ck_assert_int_le(abs(given - 60), 10 + SAMPLING_ERROR);
}
END_TEST

START_TEST(the_first_turn_does_not_decide_between_archers) {
    tally all = {.games = 0};
    count_games(match_of(regiments(10, 3, 3), regiments(10, 3, 3), 0), 0, 600, &all);
    percent("among archers, draws", all.games - all.decided, all.games);
    ck_assert_int_le(
        abs(percent("among archers the first turn wins", all.first_wins, all.decided) - 50), 10);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, neither_the_first_turn_nor_an_edge_decides_and_draws_are_few);
    tcase_add_test(tests, a_fifth_more_units_wins);
    tcase_add_test(tests, three_hills_win);
    tcase_add_test(tests, most_units_fight_or_shoot);
    tcase_add_test(tests, an_army_that_stands_and_countercharges_loses);
    tcase_add_test(tests, an_army_that_never_moves_loses_the_markers);
    tcase_add_test(tests, bows_help_but_do_not_decide);
    tcase_add_test(tests, the_first_turn_does_not_decide_between_archers);
}
