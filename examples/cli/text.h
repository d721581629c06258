/* Making, splitting and reading texts. All that these return is freed later: see cleanup.h. The
 * command never calls setlocale(), so numbers are read and written the same everywhere. */
#ifndef CLI_TEXT_H
#define CLI_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#if defined(__MINGW_PRINTF_FORMAT)
#define PRINTF_LIKE(at, first) __attribute__((format(__MINGW_PRINTF_FORMAT, at, first)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(at, first) __attribute__((format(printf, at, first)))
#else
#define PRINTF_LIKE(at, first)
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

char *text_of(const char *format, ...) PRINTF_LIKE(1, 2);
char *text_of_list(const char *format, va_list arguments) PRINTF_LIKE(1, 0);

/* In a function whose last named parameter is `format`, declares `text` as what that makes. */
#define FORMATTED(text, format)                                                                    \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    char *text = text_of_list(format, arguments); /* NOLINT(bugprone-macro-parentheses) */         \
    va_end(arguments)

/* `list`, then `joint` unless either is empty, then `item`. */
const char *join(const char *list, const char *joint, const char *item);
/* With `to` in place of each `from`. */
const char *replaced(const char *text, const char *from, const char *to);
/* Whether some bytes have a text in them. */
bool holds(const char *bytes, size_t size, const char *text);
/* "1 turn", "2 turns". */
const char *counted(double count, const char *one, const char *many);
/* "war engine" for "war_engine". */
char *spaced(const char *word);
/* "War engine" for "war_engine". */
const char *titled(const char *word);

typedef struct {
    char **items;
    size_t count;
} Words;

/* The parts between any of the separators, without spaces at their ends; none is empty. */
Words split(const char *text, const char *separators);

/* Whether two words are the same but for ASCII case, and for "-" or " " in place of "_". */
bool same_word(const char *a, const char *b);
bool starts_word(const char *start, const char *word);
/* What the library calls "center" or "Standard Battle Plan". Any other word is left. */
const char *our_word(const char *word);

/* A search for the known word that a misspelt one is nearest to. Start with only `word` set. */
typedef struct {
    const char *word;
    const char *found; /* or NULL if none is near */
    size_t distance;
} Nearest;

void nearest_try(Nearest *nearest, const char *known);
/* "; did you mean "<prefix><found>"?", or nothing. */
const char *nearest_hint(const Nearest *nearest, const char *prefix);

/* Each takes the whole text, in plain decimal. */
bool parse_unsigned(const char *text, uint64_t *value);
bool parse_integer(const char *text, int32_t *value);
bool parse_number(const char *text, double *value);

/* Steps over a character of UTF-8. A byte that starts none gives NOT_A_CHARACTER. */
enum { NOT_A_CHARACTER = 0xFFFD };
uint32_t next_character(const char **text);
/* How many columns of a terminal a text takes. */
size_t text_width(const char *text);

#endif
