#include "model/spelling.h"

#include <string.h>

bool wpi_tidy(const char *text, size_t length, wpi_typed_name *copy) {
    size_t used = 0;
    size_t kept = 0;
    bool fits = true;
    for (size_t i = 0; i < length && fits; i++) {
        char next = text[i];
        if (i + 1 < length && memcmp(text + i, "\xC2\xA0", 2) == 0) {
            next = ' ';
            i++;
        }
        if (used == WPI_MAX_NAME)
            fits = wpi_is_space(next);
        else if (used > 0 || !wpi_is_space(next))
            copy->text[used++] = next;
        kept = wpi_is_space(next) ? kept : used;
    }
    copy->text[kept] = '\0';
    return fits;
}

static void append(wpi_spelt_key *key, const char *text) {
    size_t used = strlen(key->text);
    size_t room = sizeof key->text - 1 - used;
    size_t length = strlen(text) < room ? strlen(text) : room;
    memcpy(key->text + used, text, length);
    key->text[used + length] = '\0';
}

static const char *in_british(const char *word) {
    static const char *const spellings[][2] = {
        {"defense", "defence"},
        {"high_defense", "high_defence"},
        {"high_defense_from", "high_defence_from"},
        {"center", "centre"},
        {"armor", "armour"},
        {"armor_save", "armour_save"},
        {"armor_die", "armour_die"},
    };
    for (size_t i = 0; i < WPI_COUNT(spellings); i++) {
        if (word[0] == spellings[i][0][0] && strcmp(word, spellings[i][0]) == 0)
            return spellings[i][1];
    }
    return word;
}

wpi_spelt_key wpi_spell_under(const char *parent, const char *typed) {
    wpi_spelt_key key = {{0}};
    append(&key, parent);
    append(&key, parent[0] ? "." : "");
    for (;; typed++) {
        char part[sizeof key.text];
        size_t length = strcspn(typed, ".");
        wpi_typed_name copy;
        wpi_tidy(typed, length, &copy);
        wpi_fold(copy.text, strlen(copy.text), part, sizeof part);
        append(&key, in_british(part));
        typed += length;
        if (!*typed)
            return key;
        append(&key, ".");
    }
}

wpi_spelt_key wpi_spell_key(const char *typed) {
    return wpi_spell_under("", typed);
}

bool wpi_differ_in_number(const char *a, const char *b) {
    size_t same = 0;
    while (a[same] && a[same] == b[same])
        same++;
    const char *ending = a[same] ? a + same : b + same;
    return (!a[same] || !b[same]) &&
           (strcmp(ending, "s") == 0 ||
            (same > 0 && strchr("hsx", a[same - 1]) && strcmp(ending, "es") == 0));
}

wpi_spelt_key wpi_spell_hex(const char *typed) {
    return wpi_spell_key(wpi_same_word(typed, "swamp") ? "marsh" : typed);
}
