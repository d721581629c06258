#include "support/game.h"

#include <stdio.h>

#include "core/buffer.h"

static void set_table(wp_scenario *scenario, const char *size) {
    char *end = NULL;
    double width = strtod(size, &end);
    wp_field *field = NULL;
    wp_data *tree = NULL;
    OK(wp_data_new(WP_DATA_OBJECT, &tree, &error));
    OK(wp_data_set_number(tree, "width", width, &error));
    OK(wp_data_set_number(tree, "depth", strtod(end + 1, &end), &error));
    if (*end)
        OK(wp_data_set_text(tree, "layout", end + 1, &error));
    OK(wp_field_from_data(tree, &field, &error));
    wp_data_free(tree);
    OK(wp_scenario_set_field(scenario, field, &error));
    wp_field_free(field);
}

static void set_rule(wp_scenario *scenario, const char *key, const char *value) {
    wp_rules *rules = NULL;
    OK(wp_rules_copy(wp_scenario_rules(scenario), &rules, &error));
    OK(wp_rules_set_text(rules, key, value, &error));
    OK(wp_scenario_set_rules(scenario, rules, &error));
    wp_rules_free(rules);
}

wp_scenario *scenario_of(wp_army *a, wp_army *b, const char *options) {
    wp_scenario *scenario = NULL;
    OK(wp_scenario_new(&scenario, &error));
    OK(wp_scenario_set_army(scenario, 0, a, &error));
    OK(wp_scenario_set_army(scenario, 1, b, &error));
    wp_army_free(a);
    wp_army_free(b);
    while (*options) {
        char key[64];
        char value[256];
        take_part(&options, "=", key, sizeof key);
        take_part(&options, ";", value, sizeof value);
        if (strncmp(key, "rules.", strlen("rules.")) == 0)
            set_rule(scenario, key + strlen("rules."), value);
        else if (strcmp(key, "table") == 0)
            set_table(scenario, value);
        else
            OK(wp_scenario_set(scenario, key, value, &error));
    }
    return scenario;
}

wp_battle *battle_of(wp_scenario *scenario, wp_dice *dice) {
    wp_battle *battle = NULL;
    OK(wp_battle_new(scenario, dice, &battle, &error));
    wp_scenario_free(scenario);
    wp_dice_free(dice);
    return battle;
}

wp_battle *started(wp_scenario *scenario, wp_dice *dice) {
    wp_battle *battle = battle_of(scenario, dice);
    OK(wp_battle_start(battle, WP_STAGE_ALL, &error));
    return battle;
}

wp_scenario *game_scenario(int game) {
    static const char *const scouting[] = {"factor", "command"};
    static const char *const terrain[] = {"draft", "areas"};
    static const char *const deployment[] = {"quota", "secret", "speed"};
    if (game == LEGION_GAME)
        return scenario_of(legion("Romans", 3, 3000), legion("Goths", 4, 2800),
                           "preset=fall-of-rome");
    wp_scenario *scenario =
        scenario_of(dwarfs(), goblins(), "preset=ages-of-conflict; hex=moorland");
    if (game == MELEE_GAME) {
        OK(wp_scenario_add_melee(scenario, "B12", "A4", 0, 0, &error));
        return scenario;
    }
    OK(wp_scenario_set(scenario, "methods.scouting", scouting[game / 6], &error));
    OK(wp_scenario_set(scenario, "methods.terrain", terrain[game / 3 % 2], &error));
    OK(wp_scenario_set(scenario, "methods.deployment", deployment[game % 3], &error));
    OK(wp_scenario_set(scenario, "turns", "5", &error));
    return scenario;
}

bool play_one(wp_battle *battle) {
    const wp_data *prompt = wp_battle_prompt(battle, WP_REFEREE);
    if (!prompt)
        return false;
    wp_answer *answer = NULL;
    OK(wp_answer_new(&answer, &error));
    OK(wp_battle_suggest(battle, prompt, answer, &error));
    OK(wp_battle_answer(battle, int_at(prompt, "side"), answer, &error));
    wp_answer_free(answer);
    return true;
}

void play_out(wp_battle *battle) {
    for (int answers = 0; play_one(battle); answers++) {
        if (answers > 100000)
            ck_abort_msg("the battle does not end");
    }
}

const wp_data *play_until(wp_battle *battle, const char *question) {
    for (;;) {
        const wp_data *prompt = wp_battle_prompt(battle, WP_REFEREE);
        if (!prompt)
            ck_abort_msg("the battle ended without asking %s", question);
        if (strcmp(text_at(prompt, "question"), question) == 0)
            return prompt;
        play_one(battle);
    }
}

static void fill_dice(wp_answer *answer, const char *words) {
    int32_t faces[64];
    size_t count = 0;
    for (char *end = NULL; *words && count < COUNT(faces); words = end)
        faces[count++] = (int32_t)strtol(words, &end, 10);
    OK(wp_answer_dice(answer, faces, count, &error));
}

static void fill_place(wp_answer *answer, const char *item, const char *words) {
    char *end = NULL;
    double x = strtod(words, &end);
    double y = strtod(end, &end);
    OK(wp_answer_place(answer, item, x, y, (int32_t)strtol(end, NULL, 10), &error));
}

wp_answer *answer_of(const wp_data *prompt, const char *words) {
    wp_answer *answer = NULL;
    OK(wp_answer_new(&answer, &error));
    if (prompt)
        OK(wp_answer_begin(answer, prompt, &error));
    char first[64];
    char choice[64];
    if (strchr(words, '=') || !*words) {
        while (*words) {
            take_part(&words, "=", first, sizeof first);
            take_part(&words, " ", choice, sizeof choice);
            OK(wp_answer_assign(answer, first, choice, &error));
        }
        return answer;
    }
    take_part(&words, " ", first, sizeof first);
    if (strcmp(first, "pass") == 0)
        OK(wp_answer_pass(answer, &error));
    else if (strcmp(first, "dice") == 0)
        fill_dice(answer, words);
    else if (strcmp(first, "text") == 0)
        OK(wp_answer_text(answer, words, &error));
    else if (strcmp(words, "withheld") == 0)
        OK(wp_answer_withhold(answer, first, &error));
    else if (*words)
        fill_place(answer, first, words + strlen("at"));
    else
        OK(wp_answer_pick(answer, first, &error));
    return answer;
}

wp_status say(wp_battle *battle, int32_t side, const char *words) {
    const wp_data *prompt = wp_battle_prompt(battle, side);
    ck_assert_msg(prompt, "side %d has no prompt for \"%s\"", (int)side, words);
    wp_answer *answer = answer_of(prompt, words);
    wp_status status = wp_battle_answer(battle, side, answer, &error);
    wp_answer_free(answer);
    return status;
}

wp_data *view_of(const wp_battle *battle, int32_t viewer) {
    wp_data *view = NULL;
    OK(wp_battle_view(battle, viewer, &view, &error));
    return view;
}

char *view_json(const wp_battle *battle, int32_t viewer) {
    wp_data *view = view_of(battle, viewer);
    char *json = json_of(view);
    wp_data_free(view);
    return json;
}

char *record_of(const wp_battle *battle) {
    char *json = NULL;
    OK(wp_battle_save(battle, &json, &error));
    return json;
}

wp_battle *loaded_copy(const wp_battle *battle) {
    char *record = record_of(battle);
    wp_battle *loaded = NULL;
    OK(wp_battle_load(record, strlen(record), NULL, &loaded, &error));
    wp_text_free(record);
    return loaded;
}

static void add_line(wpi_buffer *all, char *text) {
    wpi_write(all, text);
    wpi_write(all, "\n");
    wp_text_free(text);
}

static void add_suggestion(wpi_buffer *all, const wp_battle *battle, const wp_data *prompt) {
    const char *shape = text_at(prompt, "shape");
    if (strcmp(shape, "dice") == 0 || strcmp(shape, "text") == 0)
        return; /* those are random */
    wp_answer *answer = answer_of(NULL, "");
    wp_data *data = NULL;
    OK(wp_battle_suggest(battle, prompt, answer, &error));
    OK(wp_answer_data(answer, &data, &error));
    add_line(all, json_of(data));
    wp_data_free(data);
    wp_answer_free(answer);
}

char *all_seen_by(const wp_battle *battle, int32_t viewer) {
    wpi_buffer all = {0};
    wp_data *view = view_of(battle, viewer);
    char *text = NULL;
    add_line(&all, json_of(view));
    OK(wp_view_map(view, &text, &error));
    add_line(&all, text);
    wp_data_free(view);
    for (size_t i = 0; i < wp_battle_event_count(battle, viewer); i++)
        add_line(&all, json_of(wp_battle_event(battle, viewer, i)));
    const wp_data *prompt = wp_battle_prompt(battle, viewer);
    if (prompt) {
        add_line(&all, json_of(prompt));
        add_suggestion(&all, battle, prompt);
    }
    OK(wpi_buffer_finish(&all, &text, &error));
    return text;
}

void expect_same(const wp_battle *a, const wp_battle *b, int32_t viewer) {
    char *first = all_seen_by(a, viewer);
    char *second = all_seen_by(b, viewer);
    size_t at = 0;
    while (first[at] && first[at] == second[at])
        at++;
    size_t from = at > 100 ? at - 100 : 0;
    if (first[at] != second[at])
        ck_abort_msg("viewer %d sees\n%.300s\nand\n%.300s", (int)viewer, first + from,
                     second + from);
    free(first);
    free(second);
}

void expect_same_parts(const wp_battle *a, const wp_battle *b, int32_t viewer,
                       const char *const *parts, size_t count) {
    wp_data *views[2] = {view_of(a, viewer), view_of(b, viewer)};
    for (size_t i = 0; i < count; i++) {
        char *first = json_of(wp_data_get(views[0], parts[i]));
        char *second = json_of(wp_data_get(views[1], parts[i]));
        ck_assert_msg(strcmp(first, second) == 0, "the %s differ", parts[i]);
        wp_text_free(first);
        wp_text_free(second);
    }
    wp_data_free(views[0]);
    wp_data_free(views[1]);
}

const wp_data *with_id(const wp_data *view, const char *list, const char *id) {
    const wp_data *members = wp_data_get(view, list);
    for (size_t i = 0; i < wp_data_count(members, NULL); i++) {
        if (strcmp(text_at(wp_data_at(members, i), "id"), id) == 0)
            return wp_data_at(members, i);
    }
    ck_abort_msg("%s has no %s", list, id);
    return NULL;
}

const wp_data *event_of(const wp_battle *battle, const char *type, int n) {
    for (size_t i = 0; i < wp_battle_event_count(battle, WP_REFEREE); i++) {
        const wp_data *event = wp_battle_event(battle, WP_REFEREE, i);
        if (strcmp(text_at(event, "type"), type) == 0 && n-- == 0)
            return event;
    }
    return NULL;
}

int count_events(const wp_battle *battle, int32_t viewer, const char *type) {
    int count = 0;
    for (size_t i = 0; i < wp_battle_event_count(battle, viewer); i++)
        count += strcmp(text_at(wp_battle_event(battle, viewer, i), "type"), type) == 0;
    return count;
}

const char *order_placed(const wp_battle *battle) {
    static char ids[1024];
    const wp_data *event = NULL;
    int used = 0;
    ids[0] = '\0';
    for (int n = 0; (event = event_of(battle, "unit_placed", n)) && used < 1000; n++)
        used += snprintf(ids + used, sizeof ids - (size_t)used, "%s%s", n ? " " : "",
                         text_at(event, "unit"));
    return ids;
}

wp_data *tree_of(const char *values) {
    wp_data *tree = NULL;
    OK(wp_data_new(WP_DATA_OBJECT, &tree, &error));
    while (*values) {
        char path[128];
        char value[256];
        char *end = NULL;
        take_part(&values, "=", path, sizeof path);
        take_part(&values, ";", value, sizeof value);
        double number = strtod(value, &end);
        if (strcmp(value, "true") == 0 || strcmp(value, "false") == 0)
            OK(wp_data_set_flag(tree, path, value[0] == 't', &error));
        else if (end != value && !*end)
            OK(wp_data_set_number(tree, path, number, &error));
        else
            OK(wp_data_set_text(tree, path, strcmp(value, "null") ? value : NULL, &error));
    }
    return tree;
}

wp_status take_step(wp_battle *battle, const char *values) {
    wp_data *step = tree_of(values);
    wp_status status = wp_battle_step(battle, step, &error);
    wp_data_free(step);
    return status;
}
