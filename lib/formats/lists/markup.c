/* What Markdown, forums and web pages put round a list's words. */
#include <string.h>

#include "formats/lists/readers.h"

enum { LONGEST = 200 }; /* between a mark and the one that closes it */

static const char *const escapes[][2] = {{"&amp;", "&"},  {"&nbsp;", " "},  {"&#39;", "'"},
                                         {"<br>", " / "}, {"<br/>", " / "}, {"<br />", " / "},
                                         {"[*]", "- "},   {"\\*", "*"},     {"\\-", "-"},
                                         {"\\[", "["},    {"\\]", "]"},     {"\\_", "_"}};

/* The length of "<b>", "[/i]" or "[color=red]" at the front, or 0. */
static size_t tag_length(wpi_span text, bool *strikes) {
    wpi_span rest = text;
    size_t end = wpi_find_any(text, text.at[0] == '<' ? ">" : "]");
    if (end == text.size || !(wpi_is_letter(text.at[1]) || text.at[1] == '/'))
        return 0;
    wpi_span name = wpi_next_term(&rest);
    bool opens = name.at == text.at + 1 || (name.at == text.at + 2 && text.at[1] == '/');
    bool whole = rest.at == text.at + end || wpi_starts(rest, "=") || text.at[0] == '<';
    bool known =
        wpi_is_one_of(name, "b i u em strong span font color url list quote spoiler code center") ||
        (wpi_is_one_of(name, "size") && (text.at[1] == '/' || wpi_starts(rest, "=")));
    *strikes = wpi_is_one_of(name, "s del strike");
    bool paired = *strikes && (text.at[1] == '/' || wpi_holds(rest, "[/") || wpi_holds(rest, "</"));
    return opens && whole && (known || paired) ? end + 1 : 0;
}

/* Beyond ASCII are spaces and dashes, as well as letters. */
static bool joins_word(char c) {
    return (unsigned char)c < 0x80 && wpi_is_in_term(c);
}

/* The length of the "**", "_" or "`" at the front, if the same closes it, and where that is. */
static size_t emphasis_length(wpi_span text, size_t *close) {
    size_t size = 1;
    while (size < text.size && text.at[size] == text.at[0])
        size++;
    if (size == text.size || size > 3 ||
        !(wpi_is_in_term(text.at[size]) || (size > 1 && strchr("([_*", text.at[size]))))
        return 0;
    for (size_t at = size + 1; at + size <= text.size; at++) {
        if (wpi_is_in_term(text.at[at]) || text.at[at] == ' ')
            continue;
        bool ends_word = at + size == text.size ||
                         (!joins_word(text.at[at + size]) && text.at[at + size] != text.at[0]);
        if (memcmp(text.at + at, text.at, size) == 0 && ends_word && text.at[at - 1] != ' ') {
            *close = at;
            return size;
        }
        if (strchr(size > 1 ? "|\t" : ",;|\t", text.at[at]))
            break;
    }
    return 0;
}

/* Blanks out, with NULs, any markup that opens a stretch of a line. */
static void strike_markup(char *at, wpi_span line, bool starts_word) {
    size_t close = 0;
    bool strikes = false;
    size_t size = strchr("<[", at[0]) ? tag_length(line, &strikes) : 0;
    if (size > 0) {
        memset(at, 0, size);
        /* What is struck out stays so, in Markdown's way. */
        memset(at, '~', strikes ? 2 : 0);
    } else if (at[0] == '[' && (close = wpi_find_any(line, "]")) < line.size &&
               wpi_starts(wpi_from(line, close), "](http")) {
        size = wpi_find_any(wpi_from(line, close), ")");
        memset(at + close, 0, size + (close + size < line.size));
        at[0] = '\0';
    } else if (starts_word && strchr("*_`", at[0]) && (size = emphasis_length(line, &close)) > 0) {
        memset(at, 0, size);
        memset(at + close, 0, size);
    }
}

/* What an escape at the front stands for, which it takes off; or NULL. */
static const char *take_escape(wpi_span line, size_t *at) {
    for (size_t i = 0; i < WPI_COUNT(escapes); i++) {
        if (wpi_starts(line, escapes[i][0])) {
            *at += strlen(escapes[i][0]) - 1;
            return escapes[i][1];
        }
    }
    return NULL;
}

size_t wpi_remove_markup(char *text, size_t size) {
    size_t kept = 0;
    size_t line_end = 0;
    for (size_t i = 0; i < size; i++) {
        if (line_end <= i)
            line_end = i + wpi_find_any((wpi_span){text + i, size - i}, "\r\n");
        const wpi_span line = {text + i, line_end - i < LONGEST ? line_end - i : LONGEST};
        bool marks = text[i] && strchr("<[*_`&\\", text[i]);
        const char *plain = marks ? take_escape(line, &i) : NULL;
        if (marks && !plain)
            strike_markup(text + i, line,
                          kept == 0 || (!joins_word(text[kept - 1]) && text[kept - 1] != text[i]));
        if (!plain && text[i])
            text[kept++] = text[i];
        for (; plain && *plain; plain++)
            text[kept++] = *plain;
    }
    return kept;
}
