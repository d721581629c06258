#include "formats/lists/short_part.h"

#include <string.h>

#include "formats/lists/totals.h"

static char byte_at(wpi_span text, size_t at) {
    return (char)(at < text.size ? text.at[at] : ' ');
}

static bool is_in_word(char c) {
    return wpi_is_in_term(c) || strchr("+\"'%", c);
}

static size_t digits_at(wpi_span text, size_t at) {
    size_t end = at;
    while (wpi_is_digit(byte_at(text, end)))
        end++;
    return end - at;
}

size_t wpi_symbols_length(wpi_span text) {
    size_t size = 0;
    for (size_t next = 0; size < text.size; size = next) {
        int32_t c = wpi_utf8_next(text.at, text.size, &next);
        if (!(c == 0xB7 || c == 0x200D || c == 0x2023 || c == 0x2043 || c == 0xFE0F ||
              (c >= 0x2190 && c <= 0x2BFF) || (c >= 0xE000 && c <= 0xF8FF) ||
              (c >= 0x1F300 && c <= 0x1FAFF)))
            break;
    }
    return size;
}

/* The length of the separator at the front, after the byte `before`; or 0. */
static size_t separator_length(const wpi_parts *parts, wpi_span text, char before) {
    static const char *const words[] = {"with ", "w/", "and ", "& "};
    char next = byte_at(text, 1);
    if (wpi_starts(text, "->") || wpi_starts(text, "=>"))
        return 2;
    if (strchr(",;:|=@()[]{}", text.at[0]))
        return 1;
    if (strchr("-+/.~_", text.at[0]))
        return !is_in_word(before) || (next == ' ' && strchr("-/", text.at[0])) ||
               (next == text.at[0]) ||
               (strchr("-/", text.at[0]) && wpi_is_letter(before) && digits_at(text, 1) > 1);
    for (size_t i = 0; before == ' ' && i < (parts->in_options ? WPI_COUNT(words) : 2); i++) {
        if (wpi_starts(text, words[i]))
            return strlen(words[i]);
    }
    return before == ' ' ? wpi_symbols_length(text) : 0;
}

/* Takes the word that says what a number counts, if one is next. */
static wpi_part_kind take_measure(wpi_span *text) {
    wpi_span rest = wpi_trim(*text);
    if (!wpi_is_letter(byte_at(rest, 0)))
        return WPI_PART_NUMBER;
    wpi_span word = wpi_next_term(&rest);
    wpi_part_kind kind = wpi_is_one_of(word, "p pt pts point points")         ? WPI_PART_POINTS
                         : wpi_is_one_of(word, "x")                           ? WPI_PART_TIMES
                         : wpi_is_one_of(word, "models model figures strong") ? WPI_PART_MODELS
                                                                              : WPI_PART_NUMBER;
    if (kind != WPI_PART_NUMBER)
        *text = rest;
    return kind;
}

/* Takes a number that stands by itself at the front: not "4+", "2nd" or "0-1". */
static bool take_number(wpi_parts *parts, bool in_cells) {
    bool times = wpi_starts(parts->rest, "x") || wpi_starts(parts->rest, "*");
    wpi_span rest = times ? wpi_from(parts->rest, 1) : parts->rest;
    size_t size = digits_at(rest, 0);
    if (!in_cells && size == 1 && strchr(",.", byte_at(rest, 1)) && digits_at(rest, 2) == 3)
        size = strlen("1,000");
    if (!wpi_read_amount((wpi_span){rest.at, size}, &parts->value))
        return false;
    rest = wpi_skip(rest, size);
    parts->half = (wpi_starts(rest, ".5") && digits_at(rest, 1) == 1) ||
                  (!in_cells && (wpi_starts(rest, ",5 pt") || wpi_starts(rest, ",5pt")));
    rest = wpi_skip(rest, parts->half ? 2 : 0);
    /* "1995/2000" is what was spent, of what might be. */
    if (parts->value >= WPI_SMALLEST_GAME && byte_at(rest, 0) == '/')
        rest = wpi_skip(rest, 1 + digits_at(rest, 1));
    parts->kind = times ? WPI_PART_TIMES : take_measure(&rest);
    bool sum = size > 1 && byte_at(rest, 0) == '+' && digits_at(rest, 1); /* "195+20" */
    if ((is_in_word(byte_at(rest, 0)) && !sum) ||
        (strchr("-./", byte_at(rest, 0)) && digits_at(rest, 1)) ||
        (parts->half && parts->kind != WPI_PART_POINTS && size == 1))
        return false;
    parts->rest = rest;
    return true;
}

/* A number stays in the text where it is a stat's: "Speed 7", "Defence to 5". */
static bool starts_number(wpi_span before, wpi_span text) {
    wpi_parts next = {.rest = text};
    return take_number(&next, false) &&
           (next.kind != WPI_PART_NUMBER ||
            !wpi_is_one_of(wpi_last_word(&before),
                           "speed defence defense to range level lvl lv mk"));
}

bool wpi_take_titled_stat(wpi_span *text, wpi_span *title, wpi_span *value) {
    enum { LONGEST_TITLE = 3 };
    size_t size = 0;
    while (size <= LONGEST_TITLE && wpi_is_letter(byte_at(*text, size)))
        size++;
    if (size == 0 || size > LONGEST_TITLE)
        return false;
    *title = (wpi_span){text->at, size};
    bool ours = wpi_is_one_of(*title, "sp me ra sh de def us att ne ht");
    wpi_span rest = wpi_from(*text, size + (byte_at(*text, size) == ':'));
    *value = wpi_before(rest, wpi_find_any(rest, " ,;|)]"));
    bool dash = wpi_starts(*value, "-") && wpi_is_one_of(*title, "ra sh ne");
    if (!wpi_is_digit(byte_at(*value, 0)) && !dash)
        return false;
    /* Another game's are capitals, with their numbers close up. */
    if (!ours && (rest.at > text->at + size || wpi_lower(text->at[0]) == text->at[0] ||
                  wpi_is_one_of(*title, "x mk") || digits_at(*value, 0) > 2))
        return false;
    *text = wpi_skip(rest, value->size);
    return true;
}

/* Text runs to a separator or a number, and a name also to a stat. */
static size_t text_length(const wpi_parts *parts, wpi_span text) {
    size_t size = 0;
    do {
        wpi_span rest = wpi_skip(text, size);
        wpi_span title;
        wpi_span value;
        bool starts_word = size == 0 || text.at[size - 1] == ' ';
        if (starts_word && wpi_take_titled_stat(&rest, &title, &value)) {
            if (size > 0 && !parts->in_options)
                break;
            size = text.size - rest.size;
        } else if (size > 0 && (separator_length(parts, rest, text.at[size - 1]) ||
                                (starts_word && starts_number((wpi_span){text.at, size}, rest)))) {
            break;
        } else {
            size++;
        }
    } while (size < text.size);
    return size;
}

static void skip_separators(wpi_parts *parts) {
    parts->separator = '\0';
    while ((parts->rest = wpi_trim(parts->rest)).size > 0) {
        size_t size = separator_length(parts, parts->rest, ' ');
        if (size == 0)
            return;
        parts->separator = (char)(parts->rest.at[size - 1] == '>' ? '=' : parts->rest.at[0]);
        if (strchr("([{", parts->separator)) {
            parts->bracket = parts->separator;
            parts->depth++;
        }
        parts->depth -= parts->depth > 0 && strchr(")]}", parts->separator);
        parts->rest = wpi_skip(parts->rest, size);
    }
}

bool wpi_next_part(wpi_parts *parts) {
    skip_separators(parts);
    const wpi_span from = parts->rest;
    if (from.size == 0)
        return false;
    /* In "Spears,4,130" no comma parts thousands. */
    bool in_cells = parts->separator == ',' && from.at[-1] == ',';
    if (!take_number(parts, in_cells)) {
        parts->kind = WPI_PART_TEXT;
        parts->rest = wpi_skip(from, text_length(parts, from));
    }
    parts->text = wpi_before(from, (size_t)(parts->rest.at - from.at));
    return true;
}
