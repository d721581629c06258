/* Stretches of text, and the loose ways in which a list's words are compared. */
#ifndef WPI_FORMATS_LISTS_SPAN_H
#define WPI_FORMATS_LISTS_SPAN_H

#include "core/buffer.h"

/* Borrowed bytes, which need not end with a NUL. */
typedef struct {
    const char *at;
    size_t size;
} wpi_span;

/* The two arguments of "%.*s", which show enough of a span to find it by. */
#define WPI_SHOWN(span) (int)((span).size < 80 ? (span).size : 80), (span).at

static inline bool wpi_is_letter(char c) {
    return (wpi_lower(c) >= 'a' && wpi_lower(c) <= 'z') || (unsigned char)c >= 0x80;
}

static inline bool wpi_is_in_term(char c) {
    return wpi_is_letter(c) || wpi_is_digit(c);
}

/* NULL gives an empty span. */
wpi_span wpi_span_of(const char *text);
/* What a buffer holds; nothing if it ran out of memory. */
wpi_span wpi_span_in(const wpi_buffer *buffer);
wpi_span wpi_trim(wpi_span text);
/* What comes before or from an offset, trimmed. The offset may lie past the end. */
wpi_span wpi_before(wpi_span text, size_t offset);
wpi_span wpi_from(wpi_span text, size_t offset);
/* What comes from an offset, with its spaces. */
wpi_span wpi_skip(wpi_span text, size_t offset);
/* From the start of one part of a text to the end of a later one. */
wpi_span wpi_from_to(wpi_span first, wpi_span last);
/* The last byte, or NUL. */
char wpi_last_byte(wpi_span text);

/* The offset of the first of some characters, or the span's size. */
size_t wpi_find_any(wpi_span text, const char *characters);
/* The offset of a lower-case phrase in text of any case, or the span's size. */
size_t wpi_find_phrase(wpi_span text, const char *phrase);
bool wpi_holds(wpi_span text, const char *phrase);
bool wpi_starts(wpi_span text, const char *phrase);
bool wpi_has_digit(wpi_span text);
bool wpi_is_dash(wpi_span text);

/* Each takes a piece off the front of `rest`, or the back, and returns it trimmed. A word is
 * whatever lies between spaces, and a term is a run of letters and digits. */
wpi_span wpi_next_line(wpi_span *rest);
wpi_span wpi_next_word(wpi_span *rest);
wpi_span wpi_last_word(wpi_span *rest);
wpi_span wpi_next_term(wpi_span *rest);

/* A text's letters and digits in lower case, so that "Lrg Cav" and "LrgCav." are both "lrgcav". A
 * long text gives "?", which is no word of ours. */
wpi_word wpi_squash(wpi_span text);
/* Whether a squashed word is among some, which are given between spaces. */
bool wpi_among(const char *word, const char *words);
/* The same for a text that is still to be squashed. */
bool wpi_is_one_of(wpi_span text, const char *words);
/* Whether any term of a text is. */
bool wpi_has_term(wpi_span text, const char *words);

/* Reads up to nine digits and nothing else. */
bool wpi_read_digits(wpi_span text, int32_t *value);
/* The same between a pair of brackets, given as "()" or "[]". */
bool wpi_read_bracketed(wpi_span text, const char *brackets, int32_t *value);

/* Writes text as if from a plain keyboard: what word processors and PDFs make of spaces, dashes,
 * quotes and "fi" is undone, spaces come one at a time, and every line ends with '\n'. */
void wpi_write_plain(wpi_buffer *buffer, wpi_span text);

#endif
