#include "text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "cleanup.h"

char *text_of_list(const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): it loses track of va_copy. */
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    size_t size = length > 0 ? (size_t)length + 1 : 1;
    char *text = allocate(size, 1);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *text_of(const char *format, ...) {
    FORMATTED(text, format);
    return text;
}

const char *join(const char *list, const char *joint, const char *item) {
    return text_of("%s%s%s", list, list[0] && item[0] ? joint : "", item);
}

const char *replaced(const char *text, const char *from, const char *to) {
    const char *done = "";
    for (const char *at = NULL; (at = strstr(text, from)) != NULL; text = at + strlen(from))
        done = text_of("%s%.*s%s", done, (int)(at - text), text, to);
    return text_of("%s%s", done, text);
}

bool holds(const char *bytes, size_t size, const char *text) {
    size_t length = strlen(text);
    for (size_t at = 0; at + length <= size; at++) {
        if (memcmp(bytes + at, text, length) == 0)
            return true;
    }
    return false;
}

const char *counted(double count, const char *one, const char *many) {
    return text_of("%.15g %s", count, count == 1 ? one : many);
}

char *spaced(const char *word) {
    char *text = text_of("%s", word);
    for (char *at = text; (at = strchr(at, '_')) != NULL;)
        *at = ' ';
    return text;
}

const char *titled(const char *word) {
    char *text = spaced(word);
    text[0] = (char)toupper((unsigned char)text[0]);
    return text;
}

Words split(const char *text, const char *separators) {
    Words words = {allocate(strlen(text) / 2 + 1, sizeof(char *)), 0};
    for (char *part = text_of("%s", text); *part;) {
        char *end = part + strcspn(part, separators);
        char *next = *end ? end + 1 : end;
        while (part < end && isspace((unsigned char)*part))
            part++;
        while (end > part && isspace((unsigned char)end[-1]))
            end--;
        *end = '\0';
        if (end > part)
            words.items[words.count++] = part;
        part = next;
    }
    return words;
}

static int folded(char letter) {
    return letter == '-' || letter == ' ' ? '_' : tolower((unsigned char)letter);
}

bool starts_word(const char *start, const char *word) {
    for (; *start; start++, word++) {
        if (folded(*start) != folded(*word))
            return false;
    }
    return true;
}

bool same_word(const char *a, const char *b) {
    return strlen(a) == strlen(b) && starts_word(a, b);
}

const char *our_word(const char *word) {
    if (same_word(word, "center"))
        return "centre";
    return same_word(word, "standard battle plan") ? "standard" : word;
}

enum { LONGEST_WORD = 48 };

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

/* How many letters must be added, dropped, changed or swapped to make one word the other. */
static size_t edit_distance(const char *a, size_t rows, const char *b, size_t columns) {
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            size_t changed = cost[i - 1][j - 1] + (folded(a[i - 1]) != folded(b[j - 1]));
            cost[i][j] = least(changed, least(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][columns];
}

void nearest_try(Nearest *nearest, const char *known) {
    size_t length = strlen(nearest->word);
    if (length > LONGEST_WORD || strlen(known) > LONGEST_WORD)
        return;
    size_t distance = edit_distance(nearest->word, length, known, strlen(known));
    bool close = distance <= (length + 1) / 3 || (length >= 3 && starts_word(nearest->word, known));
    if (close && (!nearest->found || distance < nearest->distance)) {
        nearest->found = known;
        nearest->distance = distance;
    }
}

const char *nearest_hint(const Nearest *nearest, const char *prefix) {
    return nearest->found ? text_of("; did you mean \"%s%s\"?", prefix, nearest->found) : "";
}

bool parse_unsigned(const char *text, uint64_t *value) {
    *value = 0;
    for (const char *at = text; *at; at++) {
        uint64_t digit = (uint64_t)(*at - '0');
        if (digit > 9 || *value > (UINT64_MAX - digit) / 10)
            return false;
        *value = *value * 10 + digit;
    }
    return text[0] != '\0';
}

static const char *after_sign(const char *text) {
    return text + (text[0] == '-' || text[0] == '+');
}

bool parse_integer(const char *text, int32_t *value) {
    uint64_t size = 0;
    bool valid = parse_unsigned(after_sign(text), &size) && size <= INT32_MAX;
    *value = valid ? (int32_t)size * (text[0] == '-' ? -1 : 1) : 0;
    return valid;
}

bool parse_number(const char *text, double *value) {
    const char *digits = after_sign(text);
    char *end = NULL;
    *value = strtod(text, &end);
    return end > digits && !*end && strspn(digits, "0123456789.") == strlen(digits);
}

uint32_t next_character(const char **text) {
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4)
        return NOT_A_CHARACTER;
    int more = bytes[0] < 0xE0 ? 1 : bytes[0] < 0xF0 ? 2 : 3;
    uint32_t character = bytes[0] & (0x3FU >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return NOT_A_CHARACTER;
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    if (character < smallest[more] || character > 0x10FFFF || (character >> 11) == 0x1B)
        return NOT_A_CHARACTER;
    *text += more;
    return character;
}

/* wcwidth() would need the locale. These ranges cover accents, East Asian scripts and emoji. */
static size_t character_width(uint32_t character) {
    static const struct {
        uint32_t first, last, width;
    } ranges[] = {{0x0300, 0x036F, 0},  {0x1100, 0x115F, 2}, {0x200B, 0x200F, 0},
                  {0x2E80, 0xA4CF, 2},  {0xAC00, 0xD7A3, 2}, {0xF900, 0xFAFF, 2},
                  {0xFE00, 0xFE0F, 0},  {0xFF00, 0xFF60, 2}, {0x1F300, 0x1FAFF, 2},
                  {0x20000, 0x3FFFD, 2}};
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        if (character >= ranges[i].first && character <= ranges[i].last)
            return ranges[i].width;
    }
    return 1;
}

size_t text_width(const char *text) {
    size_t width = 0;
    while (*text)
        width += character_width(next_character(&text));
    return width;
}
