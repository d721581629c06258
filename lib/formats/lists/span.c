#include "formats/lists/span.h"

#include <string.h>

wpi_span wpi_span_of(const char *text) {
    return text ? (wpi_span){text, strlen(text)} : (wpi_span){"", 0};
}

wpi_span wpi_span_in(const wpi_buffer *buffer) {
    return (wpi_span){wpi_buffer_text(buffer), buffer->failed ? 0 : buffer->bytes.count};
}

wpi_span wpi_trim(wpi_span text) {
    for (; text.size > 0 && wpi_is_space(text.at[0]); text.size--)
        text.at++;
    while (wpi_is_space(wpi_last_byte(text)))
        text.size--;
    return text;
}

wpi_span wpi_before(wpi_span text, size_t offset) {
    return wpi_trim((wpi_span){text.at, offset < text.size ? offset : text.size});
}

wpi_span wpi_skip(wpi_span text, size_t offset) {
    if (offset > text.size)
        offset = text.size;
    return (wpi_span){text.at + offset, text.size - offset};
}

wpi_span wpi_from(wpi_span text, size_t offset) {
    return wpi_trim(wpi_skip(text, offset));
}

wpi_span wpi_from_to(wpi_span first, wpi_span last) {
    return (wpi_span){first.at, (size_t)(last.at - first.at) + last.size};
}

char wpi_last_byte(wpi_span text) {
    return (char)(text.size > 0 ? text.at[text.size - 1] : '\0');
}

size_t wpi_find_any(wpi_span text, const char *characters) {
    if (text.size > 0 && !characters[1]) {
        const char *found = memchr(text.at, characters[0], text.size);
        return found ? (size_t)(found - text.at) : text.size;
    }
    size_t offset = 0;
    while (offset < text.size && !strchr(characters, text.at[offset]))
        offset++;
    return offset;
}

bool wpi_starts(wpi_span text, const char *phrase) {
    for (size_t i = 0; phrase[i]; i++) {
        if (i == text.size || wpi_lower(text.at[i]) != phrase[i])
            return false;
    }
    return true;
}

size_t wpi_find_phrase(wpi_span text, const char *phrase) {
    size_t offset = 0;
    while (offset < text.size && !wpi_starts(wpi_skip(text, offset), phrase))
        offset++;
    return offset;
}

bool wpi_holds(wpi_span text, const char *phrase) {
    return wpi_find_phrase(text, phrase) < text.size;
}

bool wpi_has_digit(wpi_span text) {
    return wpi_find_any(text, "0123456789") < text.size;
}

bool wpi_is_dash(wpi_span text) {
    return text.size == 1 && text.at[0] == '-';
}

wpi_span wpi_next_line(wpi_span *rest) {
    size_t end = wpi_find_any(*rest, "\n");
    wpi_span line = wpi_before(*rest, end);
    *rest = wpi_skip(*rest, end + 1);
    return line;
}

static wpi_span take_run(wpi_span *rest, bool (*belongs)(char)) {
    size_t start = 0;
    while (start < rest->size && !belongs(rest->at[start]))
        start++;
    size_t end = start;
    while (end < rest->size && belongs(rest->at[end]))
        end++;
    wpi_span run = {rest->at + start, end - start};
    *rest = wpi_skip(*rest, end);
    return run;
}

static bool is_in_word(char c) {
    return !wpi_is_space(c);
}

wpi_span wpi_next_word(wpi_span *rest) {
    wpi_span word = take_run(rest, is_in_word);
    *rest = wpi_trim(*rest);
    return word;
}

wpi_span wpi_next_term(wpi_span *rest) {
    return take_run(rest, wpi_is_in_term);
}

wpi_span wpi_last_word(wpi_span *rest) {
    wpi_span text = wpi_trim(*rest);
    size_t start = text.size;
    while (start > 0 && is_in_word(text.at[start - 1]))
        start--;
    *rest = wpi_before(text, start);
    return wpi_skip(text, start);
}

wpi_word wpi_squash(wpi_span text) {
    wpi_word word = {{0}};
    if (text.size > WPI_MAX_WORD)
        return (wpi_word){"?"};
    for (size_t i = 0, used = 0; i < text.size; i++) {
        if (wpi_is_in_term(text.at[i]))
            word.text[used++] = wpi_lower(text.at[i]);
    }
    return word;
}

bool wpi_among(const char *word, const char *words) {
    size_t size = strlen(word);
    for (const char *at = words; size > 0 && (at = strstr(at, word)) != NULL; at++) {
        if ((at == words || at[-1] == ' ') && (at[size] == ' ' || at[size] == '\0'))
            return true;
    }
    return false;
}

bool wpi_is_one_of(wpi_span text, const char *words) {
    return wpi_among(wpi_squash(text).text, words);
}

bool wpi_has_term(wpi_span text, const char *words) {
    for (wpi_span term; (term = wpi_next_term(&text)).size > 0;) {
        if (wpi_is_one_of(term, words))
            return true;
    }
    return false;
}

bool wpi_read_digits(wpi_span text, int32_t *value) {
    if (text.size == 0 || text.size > 9)
        return false;
    int32_t total = 0;
    for (size_t i = 0; i < text.size; i++) {
        if (!wpi_is_digit(text.at[i]))
            return false;
        total = total * 10 + (text.at[i] - '0');
    }
    *value = total;
    return true;
}

bool wpi_read_bracketed(wpi_span text, const char *brackets, int32_t *value) {
    return text.size > 2 && text.at[0] == brackets[0] && wpi_last_byte(text) == brackets[1] &&
           wpi_read_digits((wpi_span){text.at + 1, text.size - 2}, value);
}

static const struct {
    int32_t first, last;
    const char *plain;
} lookalikes[] = {
    {0x0000, 0x0009, " "},   {0x000B, 0x000D, "\n"},  {0x000E, 0x0020, " "},
    {0x007F, 0x00A0, " "},   {0x00AD, 0x00AD, ""},    {0x00D7, 0x00D7, "x"},
    {0x2000, 0x200A, " "},   {0x200B, 0x200B, ""},    {0x200E, 0x200F, ""},
    {0x2010, 0x2015, "-"},   {0x2018, 0x2019, "'"},   {0x201C, 0x201D, "\""},
    {0x2022, 0x2022, "-"},   {0x2028, 0x2029, "\n"},  {0x202F, 0x202F, " "},
    {0x2033, 0x2033, "\""},  {0x2212, 0x2212, "-"},   {0x3000, 0x3000, " "},
    {0xFB00, 0xFB00, "ff"},  {0xFB01, 0xFB01, "fi"},  {0xFB02, 0xFB02, "fl"},
    {0xFB03, 0xFB03, "ffi"}, {0xFB04, 0xFB04, "ffl"}, {0xFEFF, 0xFEFF, ""},
    {0xFFFE, 0xFFFF, ""},
};

static void write_plain_character(wpi_buffer *buffer, int32_t character, wpi_span bytes) {
    enum { FIRST_WIDE = 0xFF01, LAST_WIDE = 0xFF5E };
    if (character >= FIRST_WIDE && character <= LAST_WIDE) {
        char narrow = (char)('!' + character - FIRST_WIDE);
        wpi_write_bytes(buffer, &narrow, 1);
        return;
    }
    for (size_t i = 0; i < WPI_COUNT(lookalikes) && character >= lookalikes[i].first; i++) {
        if (character <= lookalikes[i].last) {
            if (lookalikes[i].plain[0] != ' ' || wpi_last_byte(wpi_span_in(buffer)) != ' ')
                wpi_write(buffer, lookalikes[i].plain);
            return;
        }
    }
    wpi_write_bytes(buffer, bytes.at, bytes.size);
}

void wpi_write_plain(wpi_buffer *buffer, wpi_span text) {
    for (size_t at = 0; at < text.size;) {
        at += wpi_starts(wpi_skip(text, at), "\r\n");
        size_t start = at;
        int32_t character = wpi_utf8_next(text.at, text.size, &at);
        write_plain_character(buffer, character, (wpi_span){text.at + start, at - start});
    }
}
