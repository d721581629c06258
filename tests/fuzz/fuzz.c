#include "fuzz/fuzz.h"

#include <stdio.h>

#include "core/text.h"

wp_error error;

void broken(const char *promise, const char *file, int line) {
    fprintf(stderr, "%s:%d: broken: %s\nThe last error was [%s] %s: %s\n", file, line, promise,
            error.code, error.path, error.message);
    abort();
}

static bool is_one_line(const char *text, size_t room) {
    const char *end = memchr(text, '\0', room);
    size_t size = end ? (size_t)(end - text) : 0;
    if (!end || wpi_utf8_span(text, size) != size)
        return false;
    for (size_t at = 0; at < size;) {
        if (wpi_is_control(wpi_utf8_next(text, size, &at)))
            return false;
    }
    return true;
}

void require_fit_to_show(const wp_error *report) {
    REQUIRE(report->code[0] && is_one_line(report->code, sizeof report->code));
    REQUIRE(report->message[0] && is_one_line(report->message, sizeof report->message));
    REQUIRE(is_one_line(report->path, sizeof report->path));
    REQUIRE(report->line >= 0 && report->column >= 0);
}

bool worked(wp_status status) {
    if (status == WP_OK)
        return true;
    REQUIRE(error.status == status);
    REQUIRE(status != WP_ERROR_MEMORY);
    require_fit_to_show(&error);
    return false;
}

char *json_taking(wp_data *data) {
    char *json = NULL;
    MUST(wp_data_write_json(data, WP_JSON_COMPACT, &json, &error));
    wp_data_free(data);
    return json;
}

void require_equal(char *a, char *b) {
    if (strcmp(a, b) != 0) {
        size_t at = 0;
        while (a[at] == b[at])
            at++;
        at = at > 100 ? at - 100 : 0;
        fprintf(stderr, "%.300s\nis not\n%.300s\n", a + at, b + at);
        broken("the texts are equal", __FILE__, __LINE__);
    }
    wp_text_free(a);
    wp_text_free(b);
}

static const char small_army[] =
    "{\"name\": \"Band\", \"home\": \"hills\", \"commander\": {\"tactics\": 4, \"iq\": 1},"
    " \"legion\": {\"speed\": 3, \"morale\": 85}, \"units\": ["
    "{\"name\": \"Spears\", \"size\": \"regiment\", \"soldiers\": 200, \"movement\": 4,"
    " \"melee\": {\"companies\": 4, \"frontage\": 2, \"hand\": 2, \"defence\": 6, \"command\": 2,"
    " \"missile\": 1},"
    " \"brigade\": {\"archery\": 1, \"charge\": 0, \"melee\": 3, \"protection\": 3}},"
    "{\"name\": \"Riders\", \"type\": \"cavalry\", \"size\": \"troop\", \"soldiers\": 50,"
    " \"movement\": 8,"
    " \"melee\": {\"companies\": 3, \"hand\": 3, \"defence\": 5, \"command\": 2, \"presence\": 1},"
    " \"brigade\": {\"archery\": 0, \"charge\": 4, \"melee\": 2, \"protection\": 2}},"
    "{\"name\": \"Chief\", \"size\": \"single\", \"movement\": 10, \"leadership\": 8,"
    " \"intelligence\": 7, \"traits\": \"fly, individual, character, leader\"},"
    "{\"name\": \"Seer\", \"size\": \"single\", \"movement\": 4, \"leadership\": 6,"
    " \"intelligence\": 9, \"traits\": \"individual, character\"}]}";

static void set_armies(wp_scenario *scenario) {
    wp_army *army = NULL;
    MUST(wp_army_read(small_army, strlen(small_army), &army, &error));
    MUST(wp_scenario_set_army(scenario, 0, army, &error));
    MUST(wp_army_set_text(army, WP_WHOLE_ARMY, "name", "Raiders", &error));
    MUST(wp_army_set_text(army, WP_WHOLE_ARMY, "home", "marsh", &error));
    MUST(wp_army_set_number(army, WP_WHOLE_ARMY, "legion.speed", 4, &error));
    MUST(wp_scenario_set_army(scenario, 1, army, &error));
    wp_army_free(army);
}

static void set_rounds(wp_scenario *scenario, unsigned game) {
    static const char *const victories[] = {"destroy", "markers", "centre"};
    static const char *const deployment[] = {"quota", "secret", "speed"};
    static const char *const fields[] = {"{\"width\": 48, \"depth\": 36}",
                                         "{\"layout\": \"diagonal\"}"};
    const char *json = fields[game % 6 == 3];
    wp_field *field = NULL;
    MUST(wp_field_read(json, strlen(json), &field, &error));
    MUST(wp_scenario_set_field(scenario, field, &error));
    wp_field_free(field);
    MUST(wp_scenario_set(scenario, "methods.rounds", "table", &error));
    MUST(wp_scenario_set(scenario, "methods.deployment", deployment[game % 3], &error));
    MUST(wp_scenario_set(scenario, "victory", victories[game / 2 % 3], &error));
    if (game % 4 == 1)
        MUST(wp_scenario_set(scenario, "methods.terrain", "bids", &error));
}

wp_scenario *small_scenario(unsigned game) {
    static const char *const scouting[] = {"factor", "command"};
    static const char *const terrain[] = {"draft", "areas", "none"};
    static const char *const deployment[] = {"quota", "secret", "speed", "none"};
    wp_scenario *scenario = NULL;
    MUST(wp_scenario_new(&scenario, &error));
    set_armies(scenario);
    MUST(wp_scenario_set(scenario, "methods.scouting", scouting[game / 12 % 2], &error));
    MUST(wp_scenario_set(scenario, "methods.terrain", terrain[game / 4 % 3], &error));
    MUST(wp_scenario_set(scenario, "methods.deployment", deployment[game % 4], &error));
    MUST(wp_scenario_set(scenario, "hex", "hills", &error));
    if (game >= FIRST_WITH_ROUNDS) {
        set_rounds(scenario, game);
        return scenario;
    }
    MUST(wp_scenario_set(scenario, "turns", "4", &error));
    if (game % 4 == 3) {
        MUST(wp_scenario_set(scenario, "methods.tactics", "legion", &error));
        MUST(wp_scenario_add_melee(scenario, "A2", "B1", 2, 0, &error));
    }
    return scenario;
}

bool play_suggestion(wp_battle *battle) {
    const wp_data *prompt = wp_battle_prompt(battle, WP_REFEREE);
    if (!prompt)
        return false;
    int32_t side = (int32_t)wp_data_number(prompt, "side", WP_NOBODY);
    wp_answer *answer = NULL;
    MUST(wp_answer_new(&answer, &error));
    MUST(wp_battle_suggest(battle, prompt, answer, &error));
    MUST(wp_battle_check(battle, side, answer, &error));
    bool given = worked(wp_battle_answer(battle, side, answer, &error));
    REQUIRE(given || error.status == WP_ERROR_DICE);
    wp_answer_free(answer);
    return given;
}

void play_suggestions(wp_battle *battle, int most) {
    while (most > 0 && play_suggestion(battle))
        most--;
}

/* "@" marks where the arguments go. */
/* NOLINTBEGIN(bugprone-suspicious-missing-comma): a long step takes two lines. */
static const char *const host_steps[HOST_STEPS] = {
    "{'do': 'roll', 'notation': '2d6kh1+1', 'side': '@', 'unit': '@', 'name': 'n'}",
    "{'do': 'ask', 'side': '@', 'name': 'n', 'secret': true, 'default': {'choice': 'a'},"
    " 'prompt': {'shape': 'pick', 'text': 't', 'choices': ['a', 'b']}}",
    "{'do': 'ask', 'side': '@', 'name': 'm', 'prompt': {'shape': 'place', 'text': 't',"
    " 'may_pass': true, 'items': [{'id': 'A1', 'reach': 9}, 'B2', {'id': 'flag', 'width': 2}]}}",
    "{'do': 'ask', 'side': '@', 'name': 'n', 'prompt': {'shape': 'assign', 'text': 't',"
    " 'most_changes': 1, 'items': [{'id': 'A1', 'choices': ['a', 'b'], 'default': 'b'}]}}",
    "{'do': 'ask', 'side': '@', 'name': 'm', 'secret': true, 'default': {'dice': [1, 2]},"
    " 'prompt': {'shape': 'dice', 'text': 't', 'sides': 4, 'count': 2}}",
    "{'do': 'reveal', 'name': 'n'}",
    "{'do': 'tell', 'name': 'n', 'text': '<t>', 'side': '@', 'secret': true, 'data': [1]}",
    "{'do': 'set', 'unit': '@', 'name': 'n', 'value': {'a': 1}, 'secret': true}",
    "{'do': 'losses', 'unit': '@', 'companies': 2}",
    "{'do': 'losses', 'unit': '@', 'soldiers': 60}",
    "{'do': 'remove', 'unit': '@'}",
    "{'do': 'remove', 'piece': 'T1'}",
    "{'do': 'remove', 'marker': 'M1'}",
    "{'do': 'add_piece', 'kind': 'building', 'x': '@', 'y': '@', 'facing': 30}",
    "{'do': 'add_marker', 'x': '@', 'y': '@'}",
    "{'do': 'score', 'side': '@', 'points': 3}",
    "{'do': 'charge', 'charger': '@', 'target': '@', 'join': true}",
    "{'do': 'attack', 'attacker': '@', 'target': '@', 'with': 'hand'}",
    "{'do': 'attack', 'attacker': '@', 'target': '@', 'with': 'missile', 'companies': 1}",
    "{'do': 'fight_all'}",
    "{'do': 'finish'}",
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */

wp_status take_host_step(wp_battle *battle, unsigned kind, int32_t side, const char *unit,
                         const char *other, double x, double y) {
    char json[400];
    wp_data *step = NULL;
    snprintf(json, sizeof json, "%s", host_steps[kind]);
    for (char *at = json; (at = strchr(at, '\''));)
        *at = '"';
    MUST(wp_data_read_json(json, strlen(json), &step, &error));
    const struct {
        const char *key, *text;
        double number;
    } arguments[] = {{"side", NULL, side}, {"x", NULL, x},        {"y", NULL, y},
                     {"unit", unit, 0},    {"attacker", unit, 0}, {"charger", unit, 0},
                     {"target", other, 0}};
    for (size_t i = 0; i < COUNT(arguments); i++) {
        if (wp_data_get(step, arguments[i].key))
            MUST(arguments[i].text
                     ? wp_data_set_text(step, arguments[i].key, arguments[i].text, &error)
                     : wp_data_set_number(step, arguments[i].key, arguments[i].number, &error));
    }
    wp_status status = wp_battle_step(battle, step, &error);
    wp_data_free(step);
    return status;
}

char *view_json(const wp_battle *battle, int32_t viewer) {
    wp_data *view = NULL;
    MUST(wp_battle_view(battle, viewer, &view, &error));
    return json_taking(view);
}

void require_reload(const wp_battle *battle) {
    char *record = NULL;
    char *again = NULL;
    wp_battle *loaded = NULL;
    MUST(wp_battle_save(battle, &record, &error));
    MUST(wp_battle_load(record, strlen(record), NULL, &loaded, &error));
    for (int32_t viewer = 0; viewer <= WP_REFEREE; viewer++) {
        require_equal(view_json(battle, viewer), view_json(loaded, viewer));
        REQUIRE(wp_battle_event_count(battle, viewer) == wp_battle_event_count(loaded, viewer));
    }
    MUST(wp_battle_save(loaded, &again, &error));
    require_equal(record, again);
    wp_battle_free(loaded);
}

void require_map(const wp_battle *battle, int32_t viewer) {
    wp_data *view = NULL;
    char *svg = NULL;
    MUST(wp_battle_view(battle, viewer, &view, &error));
    MUST(wp_view_map(view, &svg, &error));
    REQUIRE(wpi_utf8_span(svg, strlen(svg)) == strlen(svg));
    wp_text_free(svg);
    wp_data_free(view);
}
