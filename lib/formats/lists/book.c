#include "formats/lists/book.h"

#include <string.h>

#include "formats/lists/kinds.h"

/* A name's words in lower case and in the singular, each between spaces: " tar pike ". */
struct wpi_book_key {
    char text[64];
};

static wpi_book_key key_of(wpi_span name) {
    static const char *const endings[][2] = {{"ves", "f"},   {"ies", "y"}, {"ie", "y"},
                                             {"men", "man"}, {"xen", "x"}, {"ss", "ss"},
                                             {"es", ""},     {"s", ""},    {"e", ""}};
    wpi_book_key key = {" "};
    name = wpi_unmarked(name);
    for (wpi_span word; (word = wpi_next_word(&name)).size > 0;) {
        wpi_word term = wpi_squash(word);
        size_t size = strlen(term.text);
        const char *singular = "";
        for (size_t i = 0; i < WPI_COUNT(endings); i++) {
            size_t cut = strlen(endings[i][0]);
            if (size > cut && strcmp(term.text + size - cut, endings[i][0]) == 0) {
                term.text[size - cut] = '\0';
                singular = endings[i][1];
                break;
            }
        }
        size_t used = strlen(key.text);
        if (size > 0 && !wpi_is_one_of(word, "the and"))
            wpi_format(key.text + used, sizeof key.text - used, "%s%s ", term.text, singular);
    }
    return key;
}

void wpi_open_book(wpi_list *list, const wp_army *book) {
    if (!book)
        return;
    list->book_keys = wpi_alloc(book->units.count + 1, sizeof *list->book_keys);
    if (!list->book_keys) {
        wpi_list_check(list, WPI_NO_MEMORY(list->error));
        return;
    }
    list->book = book;
    for (int32_t i = 0; i < wp_army_unit_count(book); i++) {
        /* A sheet may have a unit's size in its name. */
        const wpi_unit *profile = wpi_unit_at(book, i);
        wpi_span name = wpi_span_of(profile->name);
        wpi_span bare = name;
        wpi_unit sized = wpi_unread_unit();
        bool has_size = wpi_take_last_size(&bare, &sized) && sized.size == profile->size &&
                        bare.size > 0 && wpi_last_byte(name) != 's';
        list->book_keys[i] = key_of(has_size ? bare : name);
    }
}

/* How well a profile suits what the list says of a unit. */
static int64_t fit(const wpi_unit *profile, const wpi_unit *unit) {
    const int64_t much = 4 * (int64_t)WPI_MAX_SOLDIERS;
    int64_t cost = wpi_given_or(profile->points, 0);
    int64_t paid = wpi_min(wpi_given_or(unit->points, 0), WPI_MAX_SOLDIERS);
    /* What it paid counts its options, so the dearest within that is the likeliest. */
    int64_t score = cost <= paid ? cost : -cost;
    if (unit->size != WPI_NOT_GIVEN && profile->size == unit->size)
        return 2 * much - cost;
    return score +
           (unit->soldiers != WPI_NOT_GIVEN && profile->soldiers == unit->soldiers ? much : 0);
}

/* The best of the profiles with a key, or NULL. Tells whether they have several sizes. */
static const wpi_unit *find(const wpi_list *list, const wpi_book_key *key, const wpi_unit *unit,
                            bool *several) {
    const wpi_unit *best = NULL;
    for (int32_t i = 0; key->text[1] && i < wp_army_unit_count(list->book); i++) {
        const wpi_unit *profile = wpi_unit_at(list->book, i);
        if (strcmp(list->book_keys[i].text, key->text) != 0)
            continue;
        *several = *several || (best && best->size != profile->size);
        if (!best || fit(profile, unit) > fit(best, unit))
            best = profile;
    }
    return best;
}

const wpi_unit *wpi_profile_in_book(const wpi_list *list, wpi_span name, int32_t size,
                                    int32_t soldiers) {
    if (!list->book)
        return NULL;
    wpi_book_key key = key_of(name);
    wpi_unit unit = {.size = size, .soldiers = soldiers};
    return find(list, &key, &unit, &(bool){false});
}

bool wpi_is_in_book(const wpi_list *list, wpi_span name) {
    return wpi_profile_in_book(list, name, WPI_NOT_GIVEN, WPI_NOT_GIVEN) != NULL;
}

/* A slip of the hand beats the longest name that this one holds, which beats one that holds it. */
static size_t nearness(const char *typed, const char *known) {
    enum { SHORTEST_WITH_SLIP = 7 };
    size_t size = strlen(typed);
    size_t known_size = strlen(known);
    if (size >= SHORTEST_WITH_SLIP && typed[1] == known[1] && size <= known_size + 1 &&
        known_size <= size + 1 && wpi_edit_distance(typed, known) == 1)
        return sizeof(wpi_book_key);
    if (known[1] && strstr(typed, known))
        return known_size;
    return typed[1] && strstr(known, typed);
}

/* The one key that is nearest, or NULL. */
static const wpi_book_key *nearest_key(const wpi_list *list, const wpi_book_key *typed) {
    const wpi_book_key *best = NULL;
    size_t most = 0;
    bool tied = false;
    for (int32_t i = 0; i < wp_army_unit_count(list->book); i++) {
        const wpi_book_key *key = &list->book_keys[i];
        size_t score = nearness(typed->text, key->text);
        if (score > most) {
            best = key;
            most = score;
            tied = false;
        } else if (best && score == most && strcmp(best->text, key->text) != 0) {
            tied = true;
        }
    }
    return tied ? NULL : best;
}

static void take_values(wpi_list *list, wpi_unit *unit, const wpi_unit *profile, bool same_size) {
    static const char *const of_any_size =
        "type movement range defence intelligence leadership profile.melee profile.ranged "
        "melee.hand melee.defence melee.command melee.missile";
    wpi_arena arena = {0};
    uint32_t estimated = 0;
    for (const wpi_army_key *key = wpi_unit_keys; key < wpi_unit_keys + WPI_UNIT_KEYS; key++) {
        if (wpi_keyed_is_given(unit, key) || wpi_among(key->key, "id traits estimated") ||
            !(same_size || wpi_among(key->key, of_any_size) ||
              wpi_starts(wpi_span_of(key->key), "brigade.")))
            continue;
        wp_data *holder = wpi_object_in(&arena);
        wpi_put_keyed(holder, "value", profile, key);
        if (wpi_list_ok(list) && (arena.failed || holder->count > 0))
            wpi_list_check(
                list, arena.failed ? WPI_NO_MEMORY(list->error)
                                   : wpi_set_keyed(unit, key, wp_data_at(holder, 0), list->error));
        for (size_t i = 0; wpi_estimated_key(i); i++)
            estimated |= strcmp(key->key, wpi_estimated_key(i)) == 0 ? 1U << i : 0;
    }
    wpi_arena_free(&arena);
    unit->estimated |= estimated & profile->estimated;
    for (size_t i = 0; i < profile->traits.count; i++)
        wpi_give_trait(list, unit, ((const wpi_word *)profile->traits.items)[i].text, true);
}

bool wpi_fill_from_book(wpi_list *list, wpi_unit *unit, wpi_span name) {
    if (!list->book || !wpi_list_ok(list))
        return false;
    wpi_book_key key = key_of(name);
    bool several = false;
    const wpi_unit *profile = find(list, &key, unit, &several);
    const wpi_book_key *near = profile ? NULL : nearest_key(list, &key);
    if (near && (profile = find(list, near, unit, &several)) != NULL)
        wpi_list_warn(list, "list.assumed", "%s is read as the book's %s", unit->name,
                      profile->name);
    if (!profile) {
        wpi_list_warn(
            list, "list.incomplete",
            "%s is not in the book, so it has only the type, stats and rules that the list gives",
            unit->name);
        return false;
    }
    bool sized = unit->size != WPI_NOT_GIVEN;
    bool counted = unit->soldiers != WPI_NOT_GIVEN;
    bool same_size =
        sized ? wpi_given_or(profile->size, unit->size) == unit->size
              : !counted || wpi_given_or(profile->soldiers, unit->soldiers) == unit->soldiers;
    if (!same_size)
        wpi_list_warn(
            list, "list.incomplete",
            "%s: the book does not have it at this size, so it lacks what depends on that",
            unit->name);
    else if (several && !sized && !counted && profile->size != WPI_NOT_GIVEN)
        wpi_list_warn(list, "list.assumed",
                      "%s: the list gives no size, so it is read as the book's %s", unit->name,
                      wpi_size_names[profile->size]);
    take_values(list, unit, profile, same_size);
    return same_size;
}
