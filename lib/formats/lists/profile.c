#include "formats/lists/profile.h"

#include <string.h>

enum { HIGHEST_TARGET = 10, HIGHEST_NERVE = 100, MOST_ATTACKS = 1000 };

/* A dash or a 0 is none. */
static bool read_score(wpi_span text, int32_t most, int32_t *value) {
    int32_t number = 0;
    text = wpi_before(text, wpi_find_any(text, "+*"));
    if (wpi_squash(text).text[0] && !(wpi_read_digits(text, &number) && number <= most))
        return false;
    *value = number > 0 ? number : WPI_NOT_GIVEN;
    return true;
}

/* "14/16", "-/18", or the one number of the fourth edition. */
static bool read_nerve(wpi_span text, wpi_unit_profile *profile) {
    size_t slash = wpi_find_any(text, "/");
    bool pair = slash < text.size;
    int32_t waver = WPI_NOT_GIVEN;
    if ((pair && !read_score(wpi_before(text, slash), HIGHEST_NERVE, &waver)) ||
        !read_score(pair ? wpi_from(text, slash + 1) : text, HIGHEST_NERVE, &profile->rout))
        return false;
    profile->waver = waver;
    return true;
}

/* The mean of "6", "D6", "2D6" or "9.5", in hundredths. */
static bool read_mean(wpi_span term, int64_t *mean) {
    bool half = term.size > 2 && wpi_starts(wpi_from(term, term.size - 2), ".5");
    term.size -= half ? 2 : 0;
    size_t d = wpi_find_any(term, "dD");
    int32_t count = 1;
    int32_t sides = 1;
    if (term.size == 0 || (d > 0 && !wpi_read_digits(wpi_before(term, d), &count)) ||
        (d < term.size && !wpi_read_digits(wpi_from(term, d + 1), &sides)) || sides > MOST_ATTACKS)
        return false;
    *mean = ((int64_t)count * (sides + 1) + half) * (WPI_HUNDREDTHS / 2);
    return true;
}

static int32_t mean_attacks(wpi_span text) {
    int64_t sum = 0;
    text = wpi_from(text, wpi_starts(text, "("));
    text = wpi_before(text, wpi_find_any(text, "*()"));
    do {
        size_t plus = wpi_find_any(text, "+");
        int64_t mean = 0;
        if (!read_mean(wpi_before(text, plus), &mean))
            return WPI_NOT_GIVEN;
        sum += mean;
        if (sum > (int64_t)MOST_ATTACKS * WPI_HUNDREDTHS)
            return WPI_NOT_GIVEN;
        text = wpi_from(text, plus + 1);
    } while (text.size > 0);
    return (int32_t)sum;
}

static bool read_attacks(wpi_list *list, wpi_span text, wpi_unit_profile *profile) {
    char listed[sizeof(wpi_word)] = "";
    for (wpi_span rest = text, word; (word = wpi_next_word(&rest)).size > 0;)
        wpi_format(listed + strlen(listed), sizeof listed - strlen(listed), "%.*s",
                   WPI_SHOWN(word));
    wp_data node = wpi_text_node(listed);
    profile->attacks = mean_attacks(text);
    if (wpi_read_digits(text, &(int32_t){0}))
        return profile->attacks != WPI_NOT_GIVEN;
    if (wpi_list_ok(list))
        wpi_list_check(list, wpi_replace_name(&node, "Att", &profile->attacks_text, list->error));
    return true;
}

void wpi_read_profile_stat(wpi_list *list, wpi_unit *unit, wpi_profile_stat stat, wpi_span text) {
    static const char *const names[WPI_PROFILE_STATS] = {"Me", "Ra", "Att", "Ne"};
    wpi_unit_profile *profile = &unit->profile;
    if ((!wpi_squash(text).text[0] && !wpi_holds(text, "*")) || wpi_is_one_of(text, "na none"))
        return;
    bool read = stat == WPI_ATT  ? read_attacks(list, text, profile)
                : stat == WPI_NE ? read_nerve(text, profile)
                                 : read_score(text, HIGHEST_TARGET,
                                              stat == WPI_ME ? &profile->melee : &profile->ranged);
    if (!read)
        wpi_list_warn(list, "list.unread",
                      "%s: its %s, \"%.*s\", is not understood, and is left out", unit->name,
                      names[stat], WPI_SHOWN(text));
}

/* Whether a number is a weapon's range, by what stands on each side of it. It is not in `within 6"
 * of`, nor in a spell's `Fireball (10)`. */
static bool is_range(wpi_span before, wpi_span after) {
    char opener = wpi_last_byte(before);
    wpi_span word = wpi_last_word(&before);
    if (wpi_is_one_of(wpi_from(word, wpi_find_any(word, "(") + 1), "range") ||
        wpi_is_one_of(word, "range"))
        return true;
    after = wpi_trim(after);
    wpi_span next = wpi_from(after, 1);
    return wpi_starts(after, "\"") && (opener == ':' || opener == '(' || opener == ',') &&
           (next.size == 0 || wpi_find_any(next, ",;)>") == 0) && !wpi_holds(word, "aura");
}

bool wpi_read_range(wpi_unit *unit, wpi_span text) {
    bool any = false;
    wpi_span rest = text;
    for (wpi_span term; (term = wpi_next_term(&rest)).size > 0;) {
        int32_t inches = 0;
        size_t at = (size_t)(term.at - text.at);
        size_t from = at > WPI_MAX_WORD ? at - WPI_MAX_WORD : 0;
        if (!wpi_read_digits(term, &inches) || inches > WPI_MAX_INCHES ||
            !is_range(wpi_trim((wpi_span){text.at + from, at - from}), rest))
            continue;
        unit->range = wpi_max(unit->range, inches * WPI_INCH);
        any = true;
    }
    return any;
}
