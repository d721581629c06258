/*
 * A host that was written against the header of release 1.1. NEVER EDIT IT: every later 1.x must
 * compile it and pass it as it stands. It uses every call that 1.1 added.
 *
 * A club's server keeps its games as text, and holds no battle between requests. It has one rule of
 * its own, an omen, and has the computer settle a game that its players have left.
 *
 * It asserts only what is promised. It reads no sentence, never depends on what is suggested, and
 * sets every house value that an asserted outcome rests on.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <warprep.h>

#define EXPECT(truth) expect((truth) != 0, #truth, __LINE__)
#define MUST(call) expect_status(call, WP_OK, #call, __LINE__)
#define REFUSED(status, call) expect_status(call, status, #call, __LINE__)

enum { OTTERS = 0, STOATS = 1, MOST_STEPS = 4000 };

/* All that lasts from one request to the next. */
struct game {
    char *record;
    char *steps[MOST_STEPS];
    size_t step_count;
};

static wp_error error;

static void expect(int truth, const char *what, int line) {
    if (truth)
        return;
    fprintf(stderr, "club.c:%d: not so: %s\n", line, what);
    exit(EXIT_FAILURE);
}

static void expect_status(wp_status got, wp_status wanted, const char *call, int line) {
    if (got != WP_OK && got != wanted)
        fprintf(stderr, "status %d, %s: %s\n", (int)got, error.code, error.message);
    expect(got == wanted, call, line);
}

/* Trees */

static int number_is(const wp_data *data, const char *path, double wanted) {
    double gap = wp_data_number(data, path, wanted + 1) - wanted;
    return gap > -1e-9 && gap < 1e-9;
}

static int text_is(const wp_data *data, const char *path, const char *wanted) {
    const char *text = wp_data_text(data, path);
    return text && strcmp(text, wanted) == 0;
}

static int code_is(const char *wanted) {
    return strcmp(error.code, wanted) == 0;
}

/* From JSON that is written with single quotes. */
static wp_data *tree(const char *text) {
    char json[2000];
    size_t size = strlen(text);
    EXPECT(size <= sizeof json);
    for (size_t i = 0; i < size; i++)
        json[i] = (char)(text[i] == '\'' ? '"' : text[i]);
    wp_data *data = NULL;
    MUST(wp_data_read_json(json, size, &data, &error));
    return data;
}

static char *json_of(const wp_data *data) {
    char *json = NULL;
    MUST(wp_data_write_json(data, WP_JSON_COMPACT, &json, &error));
    return json;
}

/* It frees both. */
static int same_trees(wp_data *a, wp_data *b) {
    char *first = json_of(a), *second = json_of(b);
    int same = strcmp(first, second) == 0;
    wp_text_free(first);
    wp_text_free(second);
    wp_data_free(a);
    wp_data_free(b);
    return same;
}

static int has_named(const wp_data *list, const char *name) {
    for (size_t i = 0; i < wp_data_count(list, NULL); i++) {
        if (text_is(wp_data_at(list, i), "name", name))
            return 1;
    }
    return 0;
}

/* Battles */

static wp_data *view_of(const wp_battle *battle, int32_t viewer) {
    wp_data *view = NULL;
    MUST(wp_battle_view(battle, viewer, &view, &error));
    return view;
}

static int sees_number(const wp_battle *battle, int32_t viewer, const char *path, double wanted) {
    wp_data *view = view_of(battle, viewer);
    int is = number_is(view, path, wanted);
    wp_data_free(view);
    return is;
}

static int sees_text(const wp_battle *battle, int32_t viewer, const char *path, const char *text) {
    wp_data *view = view_of(battle, viewer);
    int is = text_is(view, path, text);
    wp_data_free(view);
    return is;
}

static int unit_has(const wp_battle *battle, int32_t viewer, const char *id, const char *path,
                    double wanted) {
    wp_data *unit = NULL;
    MUST(wp_battle_unit(battle, viewer, id, &unit, &error));
    int has = number_is(unit, path, wanted);
    wp_data_free(unit);
    return has;
}

static wp_status take(wp_battle *battle, const char *json) {
    wp_data *step = tree(json);
    wp_status status = wp_battle_step(battle, step, &error);
    wp_data_free(step);
    return status;
}

/* Addressed to the side's open prompt. */
static wp_answer *answer_of(const wp_battle *battle, int32_t side, const char *json) {
    wp_data *data = tree(json);
    wp_answer *answer = NULL;
    MUST(wp_battle_check_prompt(battle, side, &error));
    MUST(wp_data_set_number(data, "side", side, &error));
    MUST(wp_data_set(data, "prompt", wp_data_get(wp_battle_prompt(battle, side), "id"), &error));
    MUST(wp_answer_new(&answer, &error));
    MUST(wp_answer_from_data(answer, data, &error));
    wp_data_free(data);
    return answer;
}

static void say(wp_battle *battle, int32_t side, const char *json) {
    wp_answer *answer = answer_of(battle, side, json);
    MUST(wp_battle_answer(battle, side, answer, &error));
    wp_answer_free(answer);
}

static wp_dice *seeded(const char *seed) {
    wp_dice *dice = NULL;
    MUST(wp_dice_new_seeded(seed, strlen(seed), 0, &dice, &error));
    return dice;
}

/* The club's armies and its table */

static wp_army *army_from(const char *name, const char *sheet, const wp_army *book) {
    wp_army *army = NULL;
    MUST(wp_army_read_with(sheet, strlen(sheet), name, book, &army, &error));
    return army;
}

static wp_army *enlist(const char *name) {
    wp_army *book = army_from(NULL,
                              "Unit,Type,Size,Strength,Movement,Defence\n"
                              "Pikes,infantry,regiment,3,5,4\n"
                              "Slings,infantry,troop,1,6,3\n",
                              NULL);
    wp_army *army = army_from(name,
                              "Army,Unit\nOtters,Pikes\nOtters,Slings\n"
                              "Stoats,Pikes\nStoats,Slings\n",
                              book);
    wp_army_free(book);
    int32_t strength = 0;
    MUST(wp_army_strength(army, WP_WHOLE_ARMY, NULL, &strength, &error));
    EXPECT(wp_army_unit_count(army) == 2 && strength == 4);
    for (int32_t unit = 0; unit < 2; unit++) {
        MUST(wp_army_set_number(army, unit, "width", 4, &error));
        MUST(wp_army_set_number(army, unit, "depth", 2, &error));
        MUST(wp_army_set_number(army, unit, "melee.companies", 6, &error));
    }
    MUST(wp_army_set_number(army, 0, "melee.hand", 3, &error));
    MUST(wp_army_set_number(army, 0, "melee.defence", 5, &error));
    MUST(wp_army_set_number(army, 0, "melee.command", 2, &error));
    MUST(wp_army_set_number(army, 0, "melee.missile", 0, &error));
    MUST(wp_army_set_number(army, 0, "extra.pay", 12, &error));
    MUST(wp_army_estimate(army, &error));
    wp_data *data = NULL;
    MUST(wp_army_data(army, &data, &error));
    MUST(wp_data_check(data, "units[1].melee.hand", WP_DATA_NUMBER, &error));
    EXPECT(wp_data_count(data, "units[1].estimated") > 0);
    EXPECT(number_is(data, "units[1].melee.companies", 6));
    wp_data_free(data);
    return army;
}

static wp_scenario *club_night(const char *deployment, const char *rounds) {
    wp_scenario *scenario = NULL;
    MUST(wp_scenario_new(&scenario, &error));
    MUST(wp_scenario_set(scenario, "methods.scouting", "none", &error));
    MUST(wp_scenario_set(scenario, "methods.terrain", "none", &error));
    MUST(wp_scenario_set(scenario, "methods.deployment", deployment, &error));
    MUST(wp_scenario_set(scenario, "methods.rounds", rounds, &error));
    MUST(wp_scenario_set(scenario, "victory", "markers", &error));
    for (int32_t side = 0; side < 2; side++) {
        wp_army *army = enlist(side == OTTERS ? "Otters" : "Stoats");
        MUST(wp_scenario_set_army(scenario, side, army, &error));
        wp_army_free(army);
    }

    wp_rules *rules = NULL;
    MUST(wp_rules_new(&rules, &error));
    MUST(wp_rules_set_number(rules, "victory.marker_reach", 3, &error));
    MUST(wp_rules_set_text(rules, "terrain.building.hides", "true", &error));
    MUST(wp_scenario_set_rules(scenario, rules, &error));
    wp_rules_free(rules);

    wp_data *data = tree("{'width': 72, 'depth': 48, 'layout': 'diagonal'}");
    wp_field *field = NULL;
    MUST(wp_data_set_number(data, "markers[].x", 20, &error));
    MUST(wp_data_set_number(data, "markers[0].y", 13, &error));
    MUST(wp_field_from_data(data, &field, &error));
    MUST(wp_scenario_set_field(scenario, field, &error));
    wp_field_free(field);
    wp_data_free(data);
    return scenario;
}

/* It takes over the scenario and the dice. */
static wp_battle *new_battle(wp_scenario *scenario, wp_dice *dice) {
    wp_battle *battle = NULL;
    MUST(wp_battle_new(scenario, dice, &battle, &error));
    wp_scenario_free(scenario);
    wp_dice_free(dice);
    return battle;
}

static void line_up(wp_battle *battle) {
    MUST(wp_battle_place(battle, "A1", 20, 10, 0, &error));
    MUST(wp_battle_place(battle, "A2", 50, 10, 0, &error));
    MUST(wp_battle_place(battle, "B1", 20, 22, 180, &error));
    MUST(wp_battle_place(battle, "B2", 50, 38, 180, &error));
}

/* The server's store */

static wp_status append(wp_battle *battle, const char *json) {
    wp_data *step = NULL;
    MUST(wp_data_read_json(json, strlen(json), &step, &error));
    wp_status status = wp_battle_append(battle, step, &error);
    wp_data_free(step);
    return status;
}

static wp_battle *begin_request(const struct game *game) {
    wp_battle *battle = NULL;
    MUST(wp_battle_load_within(game->record, strlen(game->record), NULL, UINT64_MAX, &battle,
                               &error));
    for (size_t i = 0; i < game->step_count; i++)
        MUST(append(battle, game->steps[i]));
    return battle;
}

static void end_request(struct game *game, wp_battle *battle) {
    wp_data *steps = NULL;
    MUST(wp_battle_steps(battle, game->step_count, &steps, &error));
    for (size_t i = 0; i < wp_data_count(steps, NULL); i++) {
        EXPECT(game->step_count < MOST_STEPS);
        game->steps[game->step_count++] = json_of(wp_data_at(steps, i));
        EXPECT(number_is(wp_data_at(steps, i), "number", (double)game->step_count));
    }
    wp_data_free(steps);

    wp_battle *again = begin_request(game);
    EXPECT(same_trees(view_of(battle, WP_REFEREE), view_of(again, WP_REFEREE)));
    wp_battle_free(again);
    wp_battle_free(battle);
}

static void open_game(struct game *game, wp_battle *battle) {
    game->step_count = 0;
    MUST(wp_battle_save(battle, &game->record, &error));
    wp_battle_free(battle);
}

static void close_game(struct game *game) {
    for (size_t i = 0; i < game->step_count; i++)
        wp_text_free(game->steps[i]);
    wp_text_free(game->record);
}

/* The club's rule: both sides secretly heed an omen or scorn it. If the Stoats scorn it, their
 * first unit loses d3 companies. */

static void ask_of_the_omen(wp_battle *battle, int32_t side) {
    wp_data *step = NULL;
    MUST(wp_data_new(WP_DATA_OBJECT, &step, &error));
    MUST(wp_data_set_text(step, "do", "ask", &error));
    MUST(wp_data_set_number(step, "side", side, &error));
    MUST(wp_data_set_text(step, "name", "omen", &error));
    MUST(wp_data_set_flag(step, "secret", 1, &error));
    MUST(wp_data_set_text(step, "prompt.shape", "pick", &error));
    MUST(wp_data_set_text(step, "prompt.text", "Crows gather.", &error));
    MUST(wp_data_set_text(step, "prompt.choices[]", "heed", &error));
    MUST(wp_data_set_text(step, "prompt.choices[]", "scorn", &error));
    MUST(wp_data_set_text(step, "default.choice", "heed", &error));
    MUST(wp_battle_step(battle, step, &error));
    wp_data_free(step);
}

static void the_secret_is_kept(const wp_battle *battle) {
    static const char path[] = "host.answers[1].omen.choice";
    EXPECT(sees_text(battle, STOATS, path, "scorn") && !sees_text(battle, OTTERS, path, "scorn"));
    EXPECT(unit_has(battle, STOATS, "B1", "extra.pay", 12));
    EXPECT(!unit_has(battle, OTTERS, "B1", "extra.pay", 12));
    wp_dice *dice = seeded("a guess");
    wp_battle *copy = NULL;
    MUST(wp_battle_copy_quiet(battle, OTTERS, dice, &copy, &error));
    EXPECT(sees_text(copy, WP_REFEREE, path, "heed"));
    MUST(take(copy, "{'do': 'score', 'side': 0, 'points': 1}"));
    EXPECT(wp_battle_event_count(copy, WP_REFEREE) == 0);
    wp_battle_free(copy);
    wp_dice_free(dice);
}

static void play_the_omen(struct game *game) {
    wp_battle *battle = begin_request(game);
    line_up(battle);
    REFUSED(WP_ERROR_STATE, wp_battle_check_prompt(battle, OTTERS, &error));
    REFUSED(WP_ERROR_ARGUMENT, wp_battle_check_prompt(battle, 9, &error));
    ask_of_the_omen(battle, OTTERS);
    ask_of_the_omen(battle, STOATS);
    end_request(game, battle);

    battle = begin_request(game);
    EXPECT(text_is(wp_battle_prompt(battle, STOATS), "question", "host"));
    say(battle, STOATS, "{'choice': 'scorn'}");
    the_secret_is_kept(battle);
    end_request(game, battle);

    battle = begin_request(game);
    say(battle, OTTERS, "{'choice': 'heed'}");
    MUST(take(battle, "{'do': 'reveal', 'name': 'omen'}"));
    EXPECT(sees_text(battle, WP_SPECTATOR, "host.answers[1].omen.choice", "scorn"));
    MUST(take(battle, "{'do': 'set', 'unit': 'B1', 'name': 'cursed', 'value': 1}"));
    MUST(take(battle, "{'do': 'roll', 'notation': 'd3', 'side': 1, 'name': 'curse'}"));
    end_request(game, battle);

    battle = begin_request(game);
    EXPECT(text_is(wp_battle_prompt(battle, STOATS), "name", "curse"));
    say(battle, STOATS, "{'dice': [2]}");
    EXPECT(sees_number(battle, WP_SPECTATOR, "host.last_roll.total", 2));
    MUST(take(battle, "{'do': 'losses', 'unit': 'B1', 'companies': 2}"));
    MUST(take(battle, "{'do': 'tell', 'name': 'crows', 'text': 'They feed.', 'data': [7]}"));
    const wp_data *told =
        wp_battle_event(battle, OTTERS, wp_battle_event_count(battle, OTTERS) - 1);
    EXPECT(text_is(told, "type", "host") && text_is(told, "name", "crows"));
    EXPECT(number_is(told, "data[0]", 7));
    EXPECT(unit_has(battle, OTTERS, "B1", "companies", 4));
    EXPECT(unit_has(battle, OTTERS, "B1", "values.cursed", 1));
    end_request(game, battle);
}

/* A client measures, and tests a move, from its view alone. */

static void measure(const wp_table *table) {
    double inches = 0;
    int32_t seen = -1;
    wp_data *found = NULL;
    MUST(wp_table_distance(table, "A1", "M1", &inches, &error));
    EXPECT(inches > 1.999 && inches < 2.001);
    MUST(wp_table_sight(table, "A2", "B2", &seen, &error));
    EXPECT(seen == 0);
    MUST(wp_table_measure(table, "A1", "B1", &found, &error));
    EXPECT(number_is(found, "distance", 10) && text_is(found, "face", "front"));
    EXPECT(number_is(found, "sight", 1) && number_is(found, "contact.y", 20));
    wp_data_free(found);
    MUST(wp_table_measure_at(table, "A2", 50, 24, 0, &found, &error));
    EXPECT(text_is(found, "ground.kind", "building") && text_is(found, "path.meets", "T1"));
    EXPECT(number_is(found, "legal", 0) && text_is(found, "obstacle", "T1"));
    wp_data_free(found);
}

static void play_a_move(struct game *game) {
    wp_battle *battle = begin_request(game);
    MUST(take(battle, "{'do': 'add_piece', 'kind': 'building', 'x': 50, 'y': 24, 'width': 8,"
                      " 'depth': 4}"));
    MUST(take(battle, "{'do': 'ask', 'side': 0, 'name': 'move', 'prompt': {'shape': 'place',"
                      " 'text': 'Move.', 'items': [{'id': 'A1', 'reach': 5}], 'may_pass': true}}"));
    wp_data *view = view_of(battle, OTTERS), *here = NULL, *there = NULL;
    wp_table *table = NULL;
    MUST(wp_table_from_view(view, &table, &error));
    measure(table);
    measure(wp_battle_table(battle));
    wp_table_free(table);

    wp_answer *lunge = answer_of(battle, OTTERS, "{'item': 'A1', 'x': 20, 'y': 16, 'facing': 0}");
    MUST(wp_battle_explain(battle, OTTERS, lunge, &here, &error));
    MUST(wp_view_explain(view, lunge, &there, &error));
    EXPECT(number_is(here, "legal", 0) && text_is(here, "code", "move.too_far"));
    EXPECT(number_is(here, "measure", 6) && number_is(here, "limit", 5));
    EXPECT(text_is(there, "code", "move.too_far") && text_is(there, "item", "A1"));
    wp_data_free(here);
    wp_data_free(there);
    wp_answer_free(lunge);
    wp_data_free(view);
    say(battle, OTTERS, "{'pass': true}");
    end_request(game, battle);
}

static void refuse_bad_steps(const struct game *game) {
    wp_battle *battle = NULL;
    MUST(wp_battle_load(game->record, strlen(game->record), NULL, &battle, &error));
    REFUSED(WP_ERROR_MISMATCH, append(battle, game->steps[1]));
    EXPECT(code_is("record.order"));
    MUST(append(battle, game->steps[0]));
    REFUSED(WP_ERROR_MISMATCH, append(battle, game->steps[0]));

    wp_data *damaged = NULL;
    MUST(wp_data_read_json(game->steps[1], strlen(game->steps[1]), &damaged, &error));
    MUST(wp_data_set_number(damaged, "step.x", 51, &error));
    REFUSED(WP_ERROR_MISMATCH, wp_battle_append(battle, damaged, &error));
    EXPECT(code_is("record.checksum"));
    EXPECT(wp_data_check(damaged, "stpe.x", WP_DATA_ABSENT, &error) != WP_OK);
    wp_data_free(damaged);
    wp_battle_free(battle);
}

static void a_game_at_a_real_table(struct game *game) {
    wp_dice *dice = NULL;
    MUST(wp_dice_new_physical(&dice, &error));
    open_game(game, new_battle(club_night("none", "none"), dice));
    play_the_omen(game);
    play_a_move(game);
    refuse_bad_steps(game);

    wp_battle *battle = begin_request(game);
    MUST(take(battle, "{'do': 'add_marker', 'x': 50, 'y': 36}"));
    MUST(take(battle, "{'do': 'remove', 'unit': 'B2'}"));
    MUST(take(battle, "{'do': 'score', 'side': 0, 'points': 2}"));
    MUST(take(battle, "{'do': 'finish'}"));
    EXPECT(sees_number(battle, STOATS, "result.winner", OTTERS));
    EXPECT(sees_number(battle, STOATS, "result.scores[0]", 3));
    EXPECT(sees_number(battle, STOATS, "result.scores[1]", 0));
    EXPECT(sees_text(battle, STOATS, "result.reason", "score"));
    end_request(game, battle);
    close_game(game);
}

/* The referee answers for both sides as the computer advises, a few prompts to a request. */

static void answer_as_advised(wp_battle *battle, const wp_data *options) {
    wp_adviser *adviser = NULL;
    wp_data *advice = NULL;
    wp_answer *answer = NULL;
    MUST(wp_adviser_new(battle, wp_battle_prompt(battle, WP_REFEREE), options, &adviser, &error));
    MUST(wp_adviser_think(adviser, 1, &advice, &error));
    wp_adviser_free(adviser);
    MUST(wp_answer_new(&answer, &error));
    MUST(wp_answer_from_data(answer, wp_data_get(advice, "answer"), &error));
    MUST(wp_battle_answer(battle, WP_REFEREE, answer, &error));
    wp_answer_free(answer);
    wp_data_free(advice);
}

static void an_abandoned_game(struct game *game) {
    open_game(game, new_battle(club_night("quota", "table"), seeded("abandoned")));
    wp_battle *battle = begin_request(game);
    MUST(wp_battle_start(battle, WP_STAGE_ALL & ~WP_STAGE_ROUNDS, &error));
    wp_data *options = tree("{'player': 'strong', 'effort': 2}");
    while (wp_battle_prompt(battle, WP_REFEREE))
        answer_as_advised(battle, options);
    wp_data_free(options);
    end_request(game, battle);

    battle = begin_request(game);
    MUST(wp_battle_start(battle, WP_STAGE_ROUNDS, &error));
    MUST(wp_battle_delegate(battle, OTTERS, WP_STAGE_ALL, &error));
    MUST(take(battle, "{'do': 'delegate', 'side': 1, 'stages': ['rounds'], 'player': 'quick'}"));
    wp_data *view = view_of(battle, WP_SPECTATOR);
    MUST(wp_data_check(view, "result.reason", WP_DATA_TEXT, &error));
    EXPECT(wp_data_count(view, "zones[0].outline") == 3);
    wp_data_free(view);

    char *record = NULL;
    wp_battle *loaded = NULL;
    MUST(wp_battle_save(battle, &record, &error));
    REFUSED(WP_ERROR_LIMIT,
            wp_battle_load_within(record, strlen(record), NULL, 0, &loaded, &error));
    wp_text_free(record);
    end_request(game, battle);
    close_game(game);
}

/* Two units on one, with the club's own generator. */

static int32_t always_highest(void *context, int32_t sides) {
    (void)context;
    return sides;
}

static void count_release(void *context) {
    ++*(int *)context;
}

static double chance_to_win(const wp_battle *battle, const char *of) {
    wp_data *options = tree("{'turns': 0}"), *odds = NULL;
    MUST(wp_battle_odds(battle, "A1", "B1", options, &odds, &error));
    EXPECT(text_is(odds, "of", of) && text_is(odds, "units[0]", "A1"));
    double chance = wp_data_number(odds, "win[0]", -1);
    wp_data_free(odds);
    wp_data_free(options);
    return chance;
}

static void a_brawl(void) {
    int released = 0;
    wp_dice *dice = NULL;
    MUST(wp_dice_new_host(always_highest, &released, &dice, &error));
    MUST(wp_dice_set_release(dice, count_release, &error));
    wp_battle *battle = new_battle(club_night("none", "none"), dice);
    line_up(battle);
    double even = chance_to_win(battle, "charge");
    MUST(wp_battle_modify(battle, "A1", "hand", 2, WP_FOR_MELEE, &error));
    EXPECT(even > 0 && chance_to_win(battle, "charge") > even);

    MUST(wp_battle_charge(battle, "A1", "B1", 0, &error));
    say(battle, STOATS, "{'choice': 'stand'}");
    EXPECT(chance_to_win(battle, "melee") > even);
    EXPECT(wp_battle_charge(battle, "A2", "B1", 0, &error) != WP_OK && code_is("melee.engaged"));
    MUST(wp_battle_charge(battle, "A2", "B1", WP_CHARGE_JOIN, &error));
    EXPECT(sees_text(battle, WP_SPECTATOR, "melee.melees[1].charger", "A2"));
    MUST(take(battle, "{'do': 'attack', 'attacker': 'B2', 'target': 'A2', 'with': 'hand'}"));
    EXPECT(released == 0);
    wp_battle_free(battle);
    EXPECT(released == 1);
}

static void copied_dice_roll_alike(void) {
    wp_dice *dice = seeded("twins"), *copy = NULL;
    wp_data *first = NULL, *second = NULL;
    MUST(wp_dice_copy(dice, &copy, &error));
    MUST(wp_dice_roll_notation(dice, "9d100kh3", &first, &error));
    MUST(wp_dice_roll_notation(copy, "9d100kh3", &second, &error));
    EXPECT(same_trees(first, second));
    wp_dice_free(dice);
    wp_dice_free(copy);
}

/* The club's menu, and its forecast of a game, which is made in two parts. */
static void the_notice_board(void) {
    wp_data *menu = NULL;
    MUST(wp_catalogue(&menu, &error));
    EXPECT(has_named(wp_data_get(menu, "stages"), "rounds"));
    EXPECT(has_named(wp_data_get(menu, "players"), "strong"));
    EXPECT(has_named(wp_data_get(menu, "steps"), "losses"));
    wp_data_free(menu);

    wp_scenario *scenario = club_night("quota", "table");
    wp_data *players = tree("[{'player': 'quick'}, {'player': 'random'}]");
    wp_data *whole = NULL, *early = NULL, *late = NULL, *sum = NULL;
    MUST(wp_scenario_simulate_with(scenario, players, "odds", 4, 0, 6, &whole, &error));
    MUST(wp_scenario_simulate_with(scenario, players, "odds", 4, 0, 2, &early, &error));
    MUST(wp_scenario_simulate_with(scenario, players, "odds", 4, 2, 4, &late, &error));
    MUST(wp_counts_add(early, late, &sum, &error));
    double wins = wp_data_number(whole, "victories[0]", -1);
    double defeats = wp_data_number(whole, "victories[1]", -1);
    EXPECT(number_is(sum, "trials", 6) && number_is(sum, "draws", 6 - wins - defeats));
    EXPECT(number_is(sum, "victories[0]", wins) && number_is(sum, "victories[1]", defeats));
    wp_data_free(sum);
    wp_data_free(late);
    wp_data_free(early);
    wp_data_free(whole);
    wp_data_free(players);
    wp_scenario_free(scenario);
}

int main(void) {
    static struct game game;
    a_game_at_a_real_table(&game);
    an_abandoned_game(&game);
    a_brawl();
    copied_dice_roll_alike();
    the_notice_board();
    return EXIT_SUCCESS;
}
