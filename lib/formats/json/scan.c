/* What we read of JSON's text ourselves: its extent, its numbers and its writer's slips. */
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "formats/encoding.h"
#include "formats/json/parse.h"

/* Far more than a double holds. */
enum { LONGEST_NUMBER = 400 };

static size_t digits_at(const char *text) {
    size_t count = 0;
    while (wpi_is_digit(text[count]))
        count++;
    return count;
}

/* The lengths of the parts of a number, each with its sign, point or letter. */
typedef struct {
    size_t whole, fraction, exponent;
} number_parts;

/* The longest JSON number at the start of a text that starts with a digit, or '-' and a digit. */
static number_parts measure(const char *text) {
    size_t sign = text[0] == '-';
    number_parts parts = {.whole = sign + (text[sign] == '0' ? 1 : digits_at(text + sign))};
    text += parts.whole;
    if (text[0] == '.' && wpi_is_digit(text[1]))
        parts.fraction = 1 + digits_at(text + 1);
    text += parts.fraction;
    if (wpi_lower(text[0]) == 'e') {
        size_t lead = text[1] == '+' || text[1] == '-' ? 2 : 1;
        parts.exponent = wpi_is_digit(text[lead]) ? lead + digits_at(text + lead) : 0;
    }
    return parts;
}

/* 7.25 is given to the C library as 725e-2, which reads the same in every locale. */
static double value_of(const char *text, number_parts parts) {
    const long farthest = 100000;
    size_t decimals = parts.fraction ? parts.fraction - 1 : 0;
    long power = parts.exponent ? strtol(text + parts.whole + parts.fraction + 1, NULL, 10) : 0;
    power = power > farthest ? farthest : power;
    power = (power < -farthest ? -farthest : power) - (long)decimals;

    char plain[LONGEST_NUMBER + 16];
    memcpy(plain, text, parts.whole);
    memcpy(plain + parts.whole, text + parts.whole + 1, decimals);
    char *end = plain + parts.whole + decimals;
    *end = '\0';
    if (power)
        wpi_format(end, 16, "e%ld", power);
    return strtod(plain, NULL);
}

static wp_status lift_number(char *text, size_t *at, wpi_array *numbers, wp_error *error) {
    number_parts parts = measure(text + *at);
    size_t length = parts.whole + parts.fraction + parts.exponent;
    double value = length <= LONGEST_NUMBER ? value_of(text + *at, parts) : HUGE_VAL;
    if (fabs(value) > DBL_MAX)
        return wpi_at_offset(
            WPI_FAIL(error, WP_ERROR_FORMAT, "json.syntax", "this number is too large or too long"),
            error, text, *at);
    if (!wpi_array_append(numbers, &value, 1, sizeof value))
        return WPI_NO_MEMORY(error);
    /* The sign stays, or the 0 could join what is before it: "2.-5" would become "0.0". */
    size_t sign = text[*at] == '-';
    memset(text + *at + sign, ' ', length - sign);
    text[*at + sign] = '0';
    *at += length;
    return WP_OK;
}

static size_t after_text(const char *text, size_t at) {
    for (at++; text[at] && text[at] != '"'; at++)
        at += text[at] == '\\' && text[at + 1];
    return at + (text[at] != '\0');
}

/* Each value but the outermost follows a comma, or a bracket that is not closed at once. */
static bool leads_to_value(const char *text) {
    if (*text != '[' && *text != '{')
        return *text == ',';
    char next = text[1 + strspn(text + 1, " \t\r\n")];
    return next != ']' && next != '}';
}

typedef struct {
    int32_t depth, values, most_values;
} extent;

static wp_status measure_structure(const char *text, extent *so_far, wp_error *error) {
    so_far->depth +=
        (*text == '[' || *text == '{') - (so_far->depth > 0 && (*text == ']' || *text == '}'));
    so_far->values += leads_to_value(text);
    if (so_far->depth > WPI_MAX_NESTING)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.nesting",
                        "the JSON is nested more than %d deep", WPI_MAX_NESTING);
    if (so_far->values > so_far->most_values)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.values", "the JSON has more than %d values",
                        (int)so_far->most_values);
    return WP_OK;
}

wp_status wpi_scan_json(char *text, size_t length, int32_t most_values, wpi_array *numbers,
                        wp_error *error) {
    extent so_far = {.values = 1, .most_values = most_values};
    for (size_t at = 0; at < length;) {
        if (text[at] == '"')
            at = after_text(text, at);
        else if (wpi_is_digit(text[at + (text[at] == '-')]))
            WPI_TRY(lift_number(text, &at, numbers, error));
        else if (measure_structure(text + at, &so_far, error) == WP_OK)
            at++;
        else
            return wpi_at_offset(WP_ERROR_LIMIT, error, text, at);
    }
    return WP_OK;
}

static bool is_one_of(char c, const char *some) {
    return c && strchr(some, c);
}

const char *wpi_json_advice(const char *text, size_t offset) {
    const char *here = text + offset;
    const char *before = here;
    while (before > text && wpi_is_space(before[-1]))
        before--;
    char last = ' ';
    if (before > text)
        last = before[-1];

    if (is_one_of(*here, "]}") && last == ',')
        return "remove the comma before it";
    if (is_one_of(*here, "/#"))
        return "JSON has no comments";
    if (*here == '\'' || strncmp(here, "\xE2\x80\x9C", 3) == 0 ||
        strncmp(here, "\xE2\x80\x9D", 3) == 0)
        return "use straight double quotes";
    if (strncmp(here, "\xC2\xA0", 2) == 0)
        return "that is a no-break space; use a plain one";
    if (*here == '+')
        return "leave out the plus, or put the whole value in quotes";
    if (wpi_is_digit(*here) && last == ',' && before == here && offset > 1 &&
        wpi_is_digit(here[-2]))
        return "write decimals with a point";
    if (is_one_of(*here, "\"{[") && before < here &&
        (is_one_of(last, "\"]}el") || wpi_is_digit(last)))
        return "a comma or a colon may be missing before it";
    if (wpi_lower(*here) >= 'a' && wpi_lower(*here) <= 'z' && is_one_of(last, "{[,:"))
        return "words go in double quotes, but for true, false and null";
    return NULL;
}
