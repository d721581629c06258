#include "spec.h"

#include <ctype.h>
#include <string.h>

#include "cleanup.h"
#include "fail.h"

enum { MOST_ROWS = 10000 };

static Setting *find_setting(const Spec *spec, const char *key) {
    for (size_t i = 0; i < spec->count; i++) {
        if (same_word(spec->settings[i].key, key))
            return &spec->settings[i];
    }
    return NULL;
}

/* "First-Turn.Defense" is "first_turn.defence". */
static const char *plain_key(char *key) {
    for (char *at = key; *at; at++)
        *at = (char)(*at == '-' ? '_' : tolower((unsigned char)*at));
    char *american = strstr(key, "defense");
    if (american)
        american[strlen("defen")] = 'c';
    return same_word(key, "defence_tn") ? "defence" : key;
}

static void add_setting(Spec *spec, const char *text) {
    Words parts = split(text, "=");
    Setting setting = {"score", text};
    if (parts.count == 2)
        setting = (Setting){plain_key(parts.items[0]), parts.items[1]};
    else if (strspn(text, "0123456789+-.") != strlen(text))
        fail("%s: \"%s\" is not in the form key=value", spec->option, text);
    Setting *earlier = find_setting(spec, setting.key);
    *(earlier ? earlier : &spec->settings[spec->count++]) = setting;
}

Spec read_spec(const Arguments *arguments, const char *name) {
    Words parts = listed_option(arguments, name);
    Spec spec = {text_of("--%s", name), allocate(parts.count, sizeof(Setting)), 0};
    for (size_t i = 0; i < parts.count; i++)
        add_setting(&spec, parts.items[i]);
    return spec;
}

void read_specs(const Arguments *arguments, Spec specs[2]) {
    specs[0] = read_spec(arguments, "a");
    specs[1] = read_spec(arguments, "b");
}

void read_needed_specs(const Arguments *arguments, Spec specs[2]) {
    needed_option(arguments, "a");
    needed_option(arguments, "b");
    read_specs(arguments, specs);
}

const char *spec_value(const Spec *spec, const char *key) {
    const Setting *setting = find_setting(spec, key);
    return setting ? setting->value : NULL;
}

static void copy_settings(Spec *spec, const Setting *left_out) {
    Setting *copy = allocate(spec->count + 1, sizeof *copy);
    size_t count = 0;
    for (size_t i = 0; i < spec->count; i++) {
        if (&spec->settings[i] != left_out)
            copy[count++] = spec->settings[i];
    }
    spec->settings = copy;
    spec->count = count;
}

const char *spec_take(Spec *spec, const char *key) {
    const char *value = spec_value(spec, key);
    copy_settings(spec, find_setting(spec, key));
    return value;
}

void spec_default(Spec *spec, const char *key, const char *value) {
    if (find_setting(spec, key))
        return;
    copy_settings(spec, NULL);
    spec->settings[spec->count++] = (Setting){key, value};
}

int32_t setting_number(const Spec *spec, const Setting *setting) {
    int32_t number = 0;
    if (parse_integer(setting->value, &number))
        return number;
    fail("%s: %s: \"%s\" is not a whole number of up to nine digits%s", spec->option, setting->key,
         setting->value,
         strstr(setting->value, "..") ? "; only odds and simulate take a range" : "");
}

bool read_scores(const Spec specs[2], int32_t scores[2]) {
    if (!find_setting(&specs[0], "score") && !find_setting(&specs[1], "score"))
        return false;
    for (int side = 0; side < 2; side++) {
        const Setting *score = find_setting(&specs[side], "score");
        if (!score || specs[side].count != 1)
            fail("%s: a contest needs a score for each side and nothing else, such as --a 7 --b 14",
                 specs[side].option);
        scores[side] = setting_number(&specs[side], score);
    }
    return true;
}

/* `source` is for messages. */
static void add_any_range(Sweep *sweep, Range range, const char *source) {
    const char *text = *range.text + strlen(range.before), *dots = strstr(text, "..");
    if (!dots)
        return;
    const char *first = text_of("%.*s", (int)(dots - text), text);
    if (!parse_integer(first, &range.first) || !parse_integer(dots + 2, &range.last) ||
        range.first > range.last)
        fail("%s: \"%s\" is not a range of whole numbers from low to high, such as 4..8", source,
             text);
    int64_t rows = ((int64_t)range.last - range.first + 1) * (int64_t)sweep->row_count;
    if (rows > MOST_ROWS)
        fail("%s: a sweep can have at most %d rows", source, MOST_ROWS);
    sweep->row_count = (size_t)rows;
    sweep->ranges[sweep->range_count++] = range;
}

static void add_option_range(Sweep *sweep, GivenOption *given) {
    int length = (int)strcspn(given->value, "=");
    const char *key = text_of("%.*s", length, given->value);
    if (same_word(given->option->name, "grade"))
        add_any_range(sweep, (Range){.text = &given->value, .before = "", .name = "grade"},
                      "--grade");
    else if (same_word(given->option->name, "rule") && given->value[length])
        add_any_range(sweep,
                      (Range){.text = &given->value, .before = text_of("%s=", key), .name = key},
                      text_of("--rule: %s", key));
}

Sweep sweep_options(const Arguments *arguments) {
    Sweep sweep = {allocate(arguments->option_count, sizeof(Range)), 0, 1};
    for (size_t i = 0; i < arguments->option_count; i++)
        add_option_range(&sweep, &arguments->options[i]);
    sweep_to(&sweep, 0);
    return sweep;
}

void sweep_specs(Sweep *sweep, Spec specs[2]) {
    Range *ranges = allocate(sweep->range_count + specs[0].count + specs[1].count, sizeof(Range));
    sweep->ranges = memcpy(ranges, sweep->ranges, sweep->range_count * sizeof(Range));
    for (int side = 0; side < 2; side++) {
        for (size_t i = 0; i < specs[side].count; i++) {
            Setting *setting = &specs[side].settings[i];
            const char *name = text_of("%s.%s", specs[side].option + 2, setting->key);
            add_any_range(sweep, (Range){.text = &setting->value, .before = "", .name = name},
                          text_of("%s: %s", specs[side].option, setting->key));
        }
    }
}

void sweep_to(const Sweep *sweep, size_t row) {
    for (size_t i = sweep->range_count; i-- > 0;) {
        Range *range = &sweep->ranges[i];
        size_t values = (size_t)(range->last - range->first) + 1;
        range->value = range->first + (int32_t)(row % values);
        *range->text = text_of("%s%d", range->before, (int)range->value);
        row /= values;
    }
}
