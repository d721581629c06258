#include "unit_counts.h"

#include <math.h>
#include <string.h>

#include "cleanup.h"
#include "data.h"
#include "fail.h"
#include "setup.h"

/* By its name, or by its id with or without a side's letter. */
static bool is_called(const wp_data *unit, const char *word) {
    const char *id = shown(unit, "id");
    return same_word(word, text_at(unit, "name")) || same_word(word, id) ||
           (word[0] && strchr("abAB", word[0]) && same_word(word + 1, id));
}

static _Noreturn void fail_to_find(const wp_data *units, const char *word, const char *source) {
    Nearest nearest = {.word = word};
    for (size_t i = 0; i < wp_data_count(units, NULL); i++)
        nearest_try(&nearest, text_at(wp_data_at(units, i), "name"));
    fail("%s: the army has no unit \"%s\"%s", source, word, nearest_hint(&nearest, ""));
}

wp_army *army_with_count(const wp_army *army, const Spec *spec, const Setting *setting) {
    const char *word = setting->key + strlen(COUNT_KEY);
    const char *source = text_of("%s: %s", spec->option, setting->key);
    int32_t wanted = setting_number(spec, setting), found = 0;
    double most = (double)wp_limit("units");
    if (wanted < 0 || wanted > most)
        fail("%s: a count is from 0 to %.0f, not %d", source, most, (int)wanted);
    const wp_data *units = wp_data_get(army_data(army), "units"), *last = NULL;
    wp_data *changed = copy_data(army_data(army));
    double highest_id = 0;
    set_data(changed, "units", new_data(WP_DATA_LIST));
    for (size_t i = 0; i < wp_data_count(units, NULL); i++) {
        const wp_data *unit = wp_data_at(units, i);
        bool counts = is_called(unit, word);
        highest_id = fmax(highest_id, number_at(unit, "id"));
        last = counts ? unit : last;
        if (!counts || ++found <= wanted)
            set_data(changed, "units[]", unit);
    }
    if (!last)
        fail_to_find(units, word, source);
    for (wp_data *added = copy_data(last); found < wanted; found++) {
        set_number(added, "id", ++highest_id);
        set_data(changed, "units[]", added);
    }
    const char *json = json_at(changed, NULL);
    wp_army *result = NULL;
    check(wp_army_read(json, strlen(json), &result, &problem), source);
    return free_army_later(result);
}
