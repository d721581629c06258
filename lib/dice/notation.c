#include "dice/notation.h"

#include <stdlib.h>
#include <string.h>

#include "core/data.h"
#include "core/error.h"
#include "dice/dice.h"

enum { BARE_SIDES = 6, MOST_MODIFIER = 1000000, TOO_MUCH = 10 * MOST_MODIFIER };

/* --- Reading --- */

static const char *past_spaces(const char *at) {
    static const char no_break[] = "\xC2\xA0";
    while (wpi_is_space(*at) || strncmp(at, no_break, 2) == 0)
        at += wpi_is_space(*at) ? 1 : 2;
    return at;
}

/* Steps over a word, in either case, and the spaces before it. */
static bool take(const char **at, const char *word) {
    const char *next = past_spaces(*at);
    for (; *word; word++, next++) {
        if (wpi_lower(*next) != *word)
            return false;
    }
    *at = next;
    return true;
}

/* Reads any digits. A number that is too long for any part stops growing. */
static bool take_number(const char **at, int32_t *number) {
    if (!wpi_is_digit(**at))
        return false;
    for (*number = 0; wpi_is_digit(**at); (*at)++)
        *number = wpi_min(*number * 10 + (**at - '0'), TOO_MUCH);
    return true;
}

/* 1, -1, or 0 for none. Typeset texts have a minus sign or an en dash. */
static int32_t take_sign(const char **at) {
    if (take(at, "-") || take(at, "\xE2\x88\x92") || take(at, "\xE2\x80\x93"))
        return -1;
    return take(at, "+");
}

static void take_keep(const char **at, wpi_dice_term *term) {
    term->keep = term->count;
    term->keeps_lowest = take(at, "kl");
    if (term->keeps_lowest || take(at, "kh") || take(at, "k")) {
        term->keep = 1;
        take_number(at, &term->keep);
    }
}

static bool take_target(const char **at, wpi_dice_term *term) {
    static const struct {
        const char *text;
        bool at_most;
        int32_t step;
    } signs[] = {{">=", false, 0}, {"\xE2\x89\xA5", false, 0}, {">", false, 1},
                 {"<=", true, 0},  {"\xE2\x89\xA4", true, 0},  {"<", true, -1}};
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++) {
        if (!take(at, signs[i].text))
            continue;
        *at = past_spaces(*at);
        if (!take_number(at, &term->target))
            return false;
        term->at_most = signs[i].at_most;
        term->target += signs[i].step;
        term->target = term->target > 0 ? term->target : TOO_MUCH; /* no face, and not "none" */
        break;
    }
    return true;
}

/* Some dice, or a plain number. Terms past the most are counted but not kept. */
static bool take_term(const char **at, int32_t sign, wpi_notation *read) {
    wpi_dice_term term = {.count = 1, .sides = BARE_SIDES, .sign = sign};
    *at = past_spaces(*at);
    bool numbered = take_number(at, &term.count);
    if (!take(at, "d")) {
        if (abs(read->modifier) <= MOST_MODIFIER) /* once too great, it stays so */
            read->modifier += sign * term.count;
        return numbered;
    }
    if (take(at, "%"))
        term.sides = 100;
    else
        take_number(at, &term.sides);
    take_keep(at, &term);
    if (!take_target(at, &term))
        return false;
    if (read->term_count < WPI_MAX_DICE_TERMS)
        read->terms[read->term_count] = term;
    read->term_count = wpi_min(read->term_count, WPI_MAX_DICE_TERMS) + 1;
    read->dice = wpi_min(read->dice + term.count, TOO_MUCH);
    return true;
}

/* Leaves *at on the first character that does not fit. */
static bool take_notation(const char **at, wpi_notation *read) {
    for (int32_t sign = take_sign(at) < 0 ? -1 : 1; sign != 0; sign = take_sign(at)) {
        if (!take_term(at, sign, read))
            return false;
    }
    *at = past_spaces(*at);
    return **at == '\0' && read->term_count > 0;
}

static wp_status check_term(const char *text, const wpi_dice_term *term, wp_error *error) {
    if (term->count < 1)
        return WPI_FAIL(error, WP_ERROR_VALUE, "value.range", "\"%.100s\" rolls no dice", text);
    if (term->sides < 2 || term->sides > WPI_MAX_SIDES)
        return WPI_FAIL(error, WP_ERROR_VALUE, "value.range",
                        "the dice of \"%.100s\" must have 2 to %d sides", text, WPI_MAX_SIDES);
    if (term->keep < 1 || term->keep > term->count)
        return WPI_FAIL(error, WP_ERROR_VALUE, "value.range",
                        "\"%.100s\" must keep 1 to %d of its dice", text, (int)term->count);
    if (term->target > term->sides)
        return WPI_FAIL(error, WP_ERROR_VALUE, "value.range",
                        "the target of \"%.100s\" is for each die, and must be a face from 1 to %d",
                        text, (int)term->sides);
    return WP_OK;
}

wp_status wpi_notation_read(const char *text, wpi_notation *notation, wp_error *error) {
    *notation = (wpi_notation){0};
    const char *at = text;
    if (!take_notation(&at, notation)) {
        wp_status status =
            WPI_FAIL(error, WP_ERROR_FORMAT, "dice.notation",
                     "\"%.100s\" is not dice such as 3d10, 2d6+1, 4d6kh3 or 3d10>=6", text);
        int32_t column = 1;
        for (size_t done = 0, size = (size_t)(at - text); done < size; column++)
            wpi_utf8_next(text, size, &done);
        return wpi_at_line(status, error, 1, column);
    }
    if (notation->dice > WPI_MAX_NOTATION_DICE)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.dice", "\"%.100s\" is more than %d dice",
                        text, WPI_MAX_NOTATION_DICE);
    if (notation->term_count > WPI_MAX_DICE_TERMS)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.dice",
                        "\"%.100s\" is more than %d groups of dice", text, WPI_MAX_DICE_TERMS);
    for (int32_t i = 0; i < notation->term_count; i++)
        WPI_TRY(check_term(text, &notation->terms[i], error));
    if (abs(notation->modifier) > MOST_MODIFIER)
        return WPI_FAIL(error, WP_ERROR_VALUE, "value.range",
                        "the modifier of \"%.100s\" must be within %d of 0", text, MOST_MODIFIER);
    return WP_OK;
}

/* --- Adding up --- */

/* The higher it is, the sooner a die is kept. Of two that show the same, the first is. */
static int64_t rank_of(const wpi_dice_term *term, const int32_t *faces, int32_t die) {
    int64_t worth = term->keeps_lowest ? term->sides - faces[die] : faces[die] - 1;
    return worth * term->count + (term->count - 1 - die);
}

/* Found by halving, which needs no sorted copy. */
static int64_t lowest_rank_kept(const wpi_dice_term *term, const int32_t *faces) {
    int64_t low = 0, high = term->keep < term->count ? (int64_t)term->sides * term->count : 0;
    while (high - low > 1) {
        int64_t middle = (low + high) / 2;
        int32_t above = 0;
        for (int32_t die = 0; die < term->count; die++)
            above += rank_of(term, faces, die) >= middle;
        *(above >= term->keep ? &low : &high) = middle;
    }
    return low;
}

static int32_t worth_of(const wpi_dice_term *term, int32_t face) {
    if (term->target == 0)
        return face;
    return term->at_most ? face <= term->target : face >= term->target;
}

/* Returns what the term adds to the total. */
static int64_t put_term(wp_data *object, const wpi_dice_term *term, const int32_t *faces) {
    wpi_put_int(object, "sign", term->sign);
    wpi_put_int(object, "sides", term->sides);
    wpi_put_ints(object, "dice", faces, (size_t)term->count);
    wp_data *kept = wpi_put_list(object, "kept");
    int64_t value = 0, lowest = lowest_rank_kept(term, faces);
    for (int32_t die = 0; die < term->count; die++) {
        if (rank_of(term, faces, die) < lowest)
            continue;
        wpi_put_int(kept, NULL, faces[die]);
        value += worth_of(term, faces[die]);
    }
    if (term->target != 0)
        wpi_put_int(object, term->at_most ? "at_most" : "at_least", term->target);
    wpi_put_int(object, "value", value);
    return term->sign * value;
}

static bool is_plain_sum(const wpi_notation *notation) {
    const wpi_dice_term *term = &notation->terms[0];
    return notation->term_count == 1 && term->sign > 0 && term->keep == term->count &&
           term->target == 0;
}

int64_t wpi_notation_put_roll(wp_data *object, const wpi_notation *notation, const int32_t *faces) {
    wpi_put_int(object, "sides", notation->terms[0].sides);
    wpi_put_ints(object, "dice", faces, (size_t)notation->dice);
    wpi_put_int(object, "modifier", notation->modifier);
    wp_data *terms = is_plain_sum(notation) ? NULL : wpi_put_list(object, "terms");
    int64_t total = notation->modifier;
    bool has_d66 = false;
    for (int32_t i = 0; i < notation->term_count; i++) {
        const wpi_dice_term *term = &notation->terms[i];
        total += put_term(wpi_put_object(terms, NULL), term, faces);
        faces += term->count;
        has_d66 = has_d66 || term->sides == 66;
    }
    wpi_put_int(object, "total", total);
    if (has_d66)
        wpi_put_text(object, "note",
                     "A D66 is one die of 66 sides. For tens and units, roll 2d6 and read the "
                     "first die as the tens.");
    return total;
}

/* --- Rolling --- */

static wp_status roll(wp_dice *dice, const wpi_notation *notation, int32_t *faces, wp_data **result,
                      wp_error *error) {
    int32_t *next = faces;
    for (int32_t i = 0; i < notation->term_count; i++) {
        for (int32_t die = 0; die < notation->terms[i].count; die++)
            WPI_TRY(wpi_dice_draw(dice, notation->terms[i].sides, next++, error));
    }
    wp_data *root = wpi_data_new();
    wpi_notation_put_roll(root, notation, faces);
    return wpi_data_finish(root, result, error);
}

wp_status wp_dice_roll_notation(wp_dice *dice, const char *notation, wp_data **result,
                                wp_error *error) {
    WPI_NEED_RESULT(result);
    WPI_TRY(wpi_need_loose_dice(dice, error));
    WPI_NEED(notation);
    wpi_notation wanted;
    WPI_TRY(wpi_notation_read(notation, &wanted, error));
    int32_t *faces = wpi_alloc((size_t)wanted.dice, sizeof *faces);
    if (!faces)
        return WPI_NO_MEMORY(error);
    uint64_t position = wpi_dice_position(dice);
    wp_status status = roll(dice, &wanted, faces, result, error);
    free(faces);
    return wpi_dice_settle(dice, position, status);
}
