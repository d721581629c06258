#include "prompt.h"

#include <string.h>

#include "battle.h"
#include "cleanup.h"
#include "data.h"
#include "fail.h"
#include "output.h"
#include "table.h"

const wp_data *answer_data(const wp_answer *answer) {
    wp_data *data = NULL;
    check(wp_answer_data(answer, &data, &problem), NULL);
    return free_data_later(data);
}

wp_answer *suggestion_for(const wp_battle *battle, const wp_data *prompt) {
    wp_answer *answer = new_answer();
    check(wp_battle_suggest(battle, prompt, answer, &problem), NULL);
    return answer;
}

/* A label, without the id that is already beside it. */
static const char *label_of(const wp_data *thing) {
    const char *label = text_at(thing, "label");
    const char *id = strstr(label, text_of(" (%s)", text_at(thing, "id")));
    if (id)
        return text_of("%.*s%s", (int)(id - label), label, strchr(id, ')') + 1);
    return same_word(label, text_at(thing, "id")) ? "" : label;
}

static void print_pick(const wp_data *prompt) {
    Table *table = table_new("ll");
    for (size_t i = 0; i < wp_data_count(prompt, "choices"); i++) {
        const wp_data *choice = item_at(prompt, "choices", i);
        if (is_true(choice, "referee"))
            continue;
        cell(table, "%s", text_at(choice, "id"));
        cell(table, "%s", label_of(choice));
    }
    for (size_t i = 0; i < wp_data_count(prompt, "refused"); i++) {
        cell(table, "(%s)", text_at(item_at(prompt, "refused", i), "id"));
        cell(table, "not allowed: %s", text_at(item_at(prompt, "refused", i), "reason"));
    }
    table_print(table);
}

/* An item's id may hold a dot, so this is no path. */
static const char *value_of(const wp_data *item, const wp_data *draft) {
    const wp_data *values = wp_data_get(draft, "values");
    for (size_t i = 0; i < wp_data_count(values, NULL); i++) {
        if (text_is(item, "id", wp_data_key(values, i)))
            return text_at(wp_data_at(values, i), NULL);
    }
    return text_at(item, "default");
}

const char *choice_ids(const wp_data *item) {
    size_t count = wp_data_count(item, "choices");
    const char *ids = "", *first = text_at(item, "choices[0].id"), *id = first;
    int32_t start = 0, number = 0;
    bool counts_up = count > 3 && parse_integer(first, &start);
    for (size_t i = 0; i < count; i++) {
        id = text_at(item_at(item, "choices", i), "id");
        counts_up = counts_up && parse_integer(id, &number) && number == start + (int32_t)i;
        ids = join(ids, " ", id);
    }
    return counts_up ? join(first, " to ", id) : ids;
}

static bool matters(const wp_data *item, const wp_data *items, const wp_data *draft) {
    const wp_data *other = item_with_id(items, text_at(item, "when.item"));
    return !draft || !other || text_is(item, "when.choice", value_of(other, draft));
}

/* Explains each choice whose id does not say it all, once. */
static void print_legend(const wp_data *items, const wp_data *draft) {
    Table *table = table_new("ll");
    const char *seen = "\n";
    for (size_t i = 0; i < wp_data_count(items, NULL); i++) {
        if (!matters(wp_data_at(items, i), items, draft))
            continue;
        const wp_data *choices = wp_data_get(wp_data_at(items, i), "choices");
        for (size_t j = 0; j < wp_data_count(choices, NULL); j++) {
            const wp_data *choice = wp_data_at(choices, j);
            const char *id = text_at(choice, "id");
            int32_t number = 0;
            if (parse_integer(id, &number) || strstr(seen, text_of("\n%s\n", id)) ||
                !label_of(choice)[0])
                continue;
            seen = text_of("%s%s\n", seen, id);
            cell(table, "%s:", id);
            cell(table, "%s", text_at(choice, "label"));
        }
    }
    if (seen[1])
        gap();
    table_print(table);
}

static void print_assign(const wp_data *prompt, const wp_data *draft) {
    const wp_data *items = wp_data_get(prompt, "items");
    const char *common = choice_ids(wp_data_at(items, 0));
    for (size_t i = 1; common && i < wp_data_count(items, NULL); i++)
        common = strcmp(common, choice_ids(wp_data_at(items, i))) == 0 ? common : NULL;

    Table *table = table_new("llll");
    cells(table, "Item||Given|Choices");
    for (size_t i = 0; i < wp_data_count(items, NULL); i++) {
        const wp_data *item = wp_data_at(items, i);
        if (!matters(item, items, draft))
            continue;
        cell(table, "%s", text_at(item, "id"));
        cell(table, "%s", label_of(item));
        const char *value = value_of(item, draft);
        bool counts = has_number(prompt, "most_changes") && !text_is(item, "default", value);
        cell(table, "%s", counts ? text_of("%s (was %s)", value, text_at(item, "default")) : value);
        cell(table, "%s", common ? "" : choice_ids(item));
    }
    table_print_filled(table);
    if (common && common[0])
        say("  Choices: %s", common);
    print_legend(items, draft);
    if (has_number(prompt, "most_changes"))
        say("  At most %s may change.", shown(prompt, "most_changes"));
}

static bool is_upright_box(const wp_data *zone) {
    bool upright = wp_data_count(zone, "outline") <= 4;
    for (size_t i = 0; i < wp_data_count(zone, "outline"); i++) {
        double x = number_at(item_at(zone, "outline", i), "[0]");
        double y = number_at(item_at(zone, "outline", i), "[1]");
        upright = upright && (x == number_at(zone, "west") || x == number_at(zone, "east")) &&
                  (y == number_at(zone, "south") || y == number_at(zone, "north"));
    }
    return upright && wp_data_count(zone, "outline") != 3;
}

static const char *corners_of(const wp_data *zone) {
    const char *corners = "";
    for (size_t i = 0; i < wp_data_count(zone, "outline"); i++) {
        const wp_data *corner = item_at(zone, "outline", i);
        corners =
            join(corners, "; ", text_of("%s, %s", inches(corner, "[0]"), inches(corner, "[1]")));
    }
    return corners;
}

static bool any_may_shoot_after(const wp_data *prompt, size_t move) {
    for (size_t i = 0; i < wp_data_count(prompt, "items"); i++) {
        if (is_true(item_at(item_at(prompt, "items", i), "moves", move), "may_shoot"))
            return true;
    }
    return false;
}

/* The kinds of move, whose reaches are told as shares of a unit's Movement. */
static void print_kinds_of_move(const wp_data *prompt, const wp_data *item) {
    Table *table = table_new("lrrrl");
    cells(table, "Move|Movement|To either side|Then turn|Then shoot");
    for (size_t i = 0; i < wp_data_count(item, "moves"); i++) {
        const wp_data *move = item_at(item, "moves", i);
        cell(table, "%s", spaced(text_at(move, "kind")));
        cell(table, "x %.2g", number_at(move, "reach") / number_at(item, "movement"));
        cell(table, "%s", shown(move, "direction"));
        cell(table, "%s", shown(move, "turn"));
        cell(table, "%s", any_may_shoot_after(prompt, i) ? "yes" : "no");
    }
    gap();
    table_print(table);
}

static void print_zone(const wp_data *prompt) {
    const char *across =
        text_of("x from %s to %s", inches(prompt, "zone.west"), inches(prompt, "zone.east"));
    if (is_true(prompt, "on_edge"))
        say("  It queues at the edge, with %s.", across);
    else if (!is_upright_box(wp_data_get(prompt, "zone")))
        say("  It must lie wholly within the corners %s.", corners_of(wp_data_get(prompt, "zone")));
    else
        say("  It must lie wholly within %s and y from %s to %s.", across,
            inches(prompt, "zone.south"), inches(prompt, "zone.north"));
}

static void print_place(const wp_data *prompt) {
    bool positions = is_true(prompt, "positions");
    const wp_data *fastest = NULL;
    Table *table = table_new("llll");
    for (size_t i = 0; i < wp_data_count(prompt, "items"); i++) {
        const wp_data *item = item_at(prompt, "items", i);
        const char *now = "";
        if (has_number(item, "y"))
            now = text_of("now at %s %s", inches(item, "x"), inches(item, "y"));
        if (wp_data_get(item, "moves"))
            now = text_of("%s facing %s, Movement %s%s", now, shown(item, "facing"),
                          inches(item, "movement"), is_true(item, "flies") ? ", flies" : "");
        if (number_at(item, "movement") > number_at(fastest, "movement"))
            fastest = item;
        if (has_number(item, "reach"))
            now = join(now, ", ",
                       text_of("%s up to %s", is_true(item, "flies") ? "flies" : "moves",
                               inches(item, "reach")));
        cell(table, "%s", text_at(item, "id"));
        cell(table, "%s", label_of(item));
        cell(table, "%s x %s", inches(item, "width"), inches(item, "depth"));
        cell(table, "%s", now);
    }
    table_print(table);
    if (wp_data_get(fastest, "moves"))
        print_kinds_of_move(prompt, fastest);
    else if (positions)
        print_zone(prompt);
}

void print_prompt(const wp_data *prompt, const wp_data *draft) {
    heading("%s", text_at(prompt, "text"));
    if (text_is(prompt, "shape", "pick"))
        print_pick(prompt);
    else if (text_is(prompt, "shape", "assign"))
        print_assign(prompt, draft);
    else if (text_is(prompt, "shape", "place"))
        print_place(prompt);
}

static const char *assignment_words(const wp_data *values) {
    const char *words = "";
    for (size_t i = 0; i < wp_data_count(values, NULL); i++)
        words =
            join(words, " ",
                 text_of("%s=%s", wp_data_key(values, i), text_at(wp_data_at(values, i), NULL)));
    return words;
}

const char *answer_words(const wp_data *prompt, const wp_data *answer) {
    const char *item = text_at(answer, "item");
    if (is_true(answer, "pass"))
        return "pass";
    if (is_true(answer, "withhold"))
        return text_of("withhold %s", item);
    if (item[0] && is_true(prompt, "on_edge"))
        return text_of("%s %s", item, inches(answer, "x"));
    if (item[0])
        return text_of("%s %s %s %s", item, inches(answer, "x"), inches(answer, "y"),
                       shown(answer, "facing"));
    if (wp_data_get(answer, "values"))
        return assignment_words(wp_data_get(answer, "values"));
    return text_of("%s%s%s", text_at(answer, "choice"), shown(answer, "dice"),
                   text_at(answer, "text"));
}
