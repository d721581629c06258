#include "cleanup.h"

#include <stdlib.h>

typedef struct {
    void *thing;
    void (*release)(void *thing);
} Entry;

static Entry *entries;
static size_t entry_count, entry_room;

static void *or_stop(void *memory) {
    if (memory)
        return memory;
    fputs("warprep: out of memory\n", stderr);
    clean_up_to(0);
    exit(EXIT_FAILURE);
}

void *resize(void *memory, size_t size) {
    return or_stop(realloc(memory, size));
}

void *allocate(size_t count, size_t size) {
    return free_later(or_stop(calloc(count ? count : 1, size)), free);
}

void *free_later(void *thing, void (*release)(void *thing)) {
    if (entry_count == entry_room) {
        entry_room = entry_room ? 2 * entry_room : 64;
        entries = resize(entries, entry_room * sizeof *entries);
    }
    entries[entry_count++] = (Entry){thing, release};
    return thing;
}

size_t cleanup_mark(void) {
    return entry_count;
}

void clean_up_to(size_t mark) {
    while (entry_count > mark) {
        Entry last = entries[--entry_count];
        last.release(last.thing);
    }
}

/* NOLINTBEGIN(bugprone-macro-parentheses): a type cannot stand in them. */
#define FREED_LATER(name, type, release)                                                           \
    static void release_##name(void *thing) {                                                      \
        release(thing);                                                                            \
    }                                                                                              \
    type *free_##name##_later(type *name) {                                                        \
        return free_later(name, release_##name);                                                   \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

FREED_LATER(answer, wp_answer, wp_answer_free)
FREED_LATER(army, wp_army, wp_army_free)
FREED_LATER(battle, wp_battle, wp_battle_free)
FREED_LATER(data, wp_data, wp_data_free)
FREED_LATER(dice, wp_dice, wp_dice_free)
FREED_LATER(field, wp_field, wp_field_free)
FREED_LATER(melee, wp_melee, wp_melee_free)
FREED_LATER(rules, wp_rules, wp_rules_free)
FREED_LATER(scenario, wp_scenario, wp_scenario_free)
FREED_LATER(text, char, wp_text_free)
FREED_LATER(lock, Lock, platform_unlock)
