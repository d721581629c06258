#include "protect.h"

#include <string.h>

#include "battle.h"
#include "cleanup.h"
#include "data.h"
#include "fail.h"
#include "files.h"

void protect(const char *kept, const char *written) {
    if (kept && written && platform_same_file(kept, written))
        fail("%s: this command needs that file as it is, so it will not write over it", written);
}

void protect_output(const Lock *lock, const char *path) {
    if (!platform_is_stream(lock) && platform_is_output(path))
        fail("%s: standard output goes to that file, so this command will not write over it", path);
}

/* What would be lost unasked by writing to a path. Its size is 0 if nothing would. */
static File at_risk(const Arguments *arguments, const Lock *lock, const char *path) {
    protect_output(lock, path);
    if (given(arguments, "replace") || platform_is_stream(lock) || !platform_is_plain_file(path))
        return (File){0};
    return read_file(path, "record_bytes");
}

/* By its first element, since a roster or a page may have a picture in it. */
static bool is_svg(File file) {
    size_t at = 0;
    while (at < file.size && strchr("\xEF\xBB\xBF \t\r\n", file.bytes[at]))
        at++;
    if (at == file.size || file.bytes[at] != '<')
        return false;
    for (; at + 4 <= file.size; at++) {
        if (file.bytes[at] == '<' && !strchr("?!", file.bytes[at + 1]))
            return memcmp(file.bytes + at, "<svg", 4) == 0;
    }
    return false;
}

void protect_from_map(const Arguments *arguments) {
    const char *path = option(arguments, "map");
    if (!path)
        return;
    size_t mark = cleanup_mark();
    File old = at_risk(arguments, lock_file(path), path);
    if (old.size > 0 && !is_svg(old))
        fail("%s: it is there already, and is not an SVG; --replace writes over it", path);
    clean_up_to(mark);
}

static bool any_has(const wp_data *list, const char *key, const char *text) {
    for (size_t i = 0; i < wp_data_count(list, NULL); i++) {
        const char *own = wp_data_text(wp_data_at(list, i), key);
        if (own && (!text || strcmp(own, text) == 0))
            return true;
    }
    return false;
}

/* Whether a step is one that only a host running its own turns takes. */
static bool is_hosts(const wp_data *step) {
    static const char others[] = " start answer order cancel_orders delegate concede undo "
                                 "force_undo set_advantage set_field ";
    return !strstr(others, text_of(" %s ", text_at(step, "do")));
}

/* Something is still to be decided, fought, brought on or scored, or a host is running its turns.
 */
static bool can_go_on(const wp_data *view, const wp_data *record) {
    if (wp_data_text(view, "result.reason") || has_number(view, "conceded"))
        return false;
    for (size_t i = 0; i < wp_data_count(record, "steps"); i++) {
        if (is_hosts(item_at(record, "steps", i)))
            return true;
    }
    return wp_data_count(view, "prompts") + wp_data_count(view, "to_come") > 0 ||
           wp_data_text(view, "victory.kind") ||
           any_has(wp_data_get(view, "melee.units"), "opponent", NULL) ||
           any_has(wp_data_get(view, "units"), "status", "trailing");
}

static bool same_at(const wp_data *a, const wp_data *b, const char *path) {
    return strcmp(json_at(a, path), json_at(b, path)) == 0;
}

/* New dice that show what a record's did. */
static wp_dice *dice_of(const wp_data *record) {
    wp_dice *dice = NULL;
    if (text_is(record, "dice.kind", "seeded")) {
        wp_data *start = copy_data(wp_data_get(record, "dice"));
        set_text(start, "position", "0");
        check(wp_dice_from_data(start, &dice, &problem), NULL);
        return free_dice_later(dice);
    }
    check(wp_dice_new_scripted(NULL, 0, &dice, &problem), NULL);
    free_dice_later(dice);
    for (size_t i = 0; i < wp_data_count(record, "steps"); i++) {
        const wp_data *step = item_at(record, "steps", i);
        for (size_t die = 0; die < wp_data_count(step, "dice"); die++) {
            int32_t face = (int32_t)number_at(item_at(step, "dice", die), NULL);
            check(wp_dice_append(dice, &face, 1, &problem), NULL);
        }
    }
    return dice;
}

/* Whether --auto plays the very same steps, so that no player's decision is in it. */
static bool was_automatic(const wp_battle *battle, const wp_data *record) {
    wp_scenario *scenario = NULL;
    wp_battle *again = NULL;
    check(wp_battle_scenario(battle, &scenario, &problem), NULL);
    wp_status status = wp_battle_new(free_scenario_later(scenario), dice_of(record), &again, NULL);
    free_battle_later(again);
    /* Those of --players come first. */
    for (size_t i = 0; status == WP_OK && text_is(item_at(record, "steps", i), "do", "delegate");
         i++)
        status = wp_battle_step(again, item_at(record, "steps", i), NULL);
    return status == WP_OK && wp_battle_start(again, WP_STAGE_ALL, NULL) == WP_OK &&
           play_automatically(again) == WP_OK && same_at(record, record_data(again), "steps");
}

void protect_from_record(const Arguments *arguments, const Lock *lock, const char *path,
                         const wp_battle *battle) {
    size_t mark = cleanup_mark();
    File file = at_risk(arguments, lock, path);
    if (file.size == 0)
        return;
    wp_battle *old = NULL;
    if (wp_battle_load(file.bytes, file.size, NULL, &old, &problem) != WP_OK)
        fail("%s: it is there already, and is not a record that can be read (%s); --replace writes "
             "over it",
             path, problem.message);
    const wp_data *record = record_data(free_battle_later(old)), *own = record_data(battle);
    const wp_data *view = view_of(old, WP_REFEREE);
    bool same_scenario = same_at(record, own, "setup.name") &&
                         same_at(record, own, "setup.armies") &&
                         same_at(record, own, "setup.melees");
    if (can_go_on(view, record) && !(same_scenario && was_automatic(old, record)))
        fail("%s: it is a game that is not finished; \"warprep %s\" goes on with it, and --replace "
             "writes over it",
             path,
             wp_data_count(view, "prompts") > 0 ? text_of("play %s --resume", typed_path(path))
                                                : text_of("host %s", typed_path(path)));
    clean_up_to(mark);
}
