#include "formats/lists/totals.h"

int32_t wpi_share_of_total(const wpi_unit *unit, int32_t total) {
    const int32_t shares[WPI_TOTALS] = {1, unit->strength, unit->points};
    return wpi_given_or(shares[total], 0);
}

int64_t wpi_list_total(const wpi_list *list, int32_t total) {
    int64_t sum = 0;
    for (int32_t i = 0; i < wp_army_unit_count(list->army); i++)
        sum += wpi_share_of_total(wpi_unit_at(list->army, i), total);
    return sum;
}

void wpi_list_compare(wpi_list *list, int32_t total, int64_t printed, int64_t found) {
    static const char *const names[WPI_TOTALS] = {"units", "Unit Strength", "points"};
    if (printed != found)
        wpi_list_warn(list, "list.total",
                      "the list gives a total of %lld %s, but what was read comes to %lld; check "
                      "that no unit is missing or misread",
                      (long long)printed, names[total], (long long)found);
}

void wpi_warn_of_half_point(wpi_list *list, wpi_span name) {
    wpi_list_warn(list, "list.assumed", "%.*s: points are whole, so a half is rounded down",
                  WPI_SHOWN(name));
}

bool wpi_read_amount(wpi_span word, int32_t *value) {
    size_t comma = wpi_find_any(word, ",.");
    int32_t hundreds = 0;
    if (comma + 4 != word.size || comma > 3)
        return wpi_read_digits(word, value);
    if (!wpi_read_digits(wpi_before(word, comma), value) ||
        !wpi_read_digits(wpi_from(word, comma + 1), &hundreds))
        return false;
    *value = *value * 1000 + hundreds;
    return true;
}

bool wpi_says_total(wpi_span text) {
    bool total = false;
    for (wpi_span word; (word = wpi_next_term(&text)).size > 0;) {
        if (wpi_is_one_of(word, "total totals subtotal sum"))
            total = true;
        else if (!wpi_is_digit(word.at[0]) &&
                 !wpi_is_one_of(word, "grand sub army primary core points pts cost unit units "
                                      "strength us of"))
            return false;
    }
    return total;
}

/* "1,055" in "[1,055pts]" or "1,055/1100". */
static wpi_span amount_in(wpi_span word) {
    word = wpi_from(word, wpi_find_any(word, "[(") == 0);
    return wpi_before(word, wpi_find_any(word, "pP])/"));
}

bool wpi_take_total(wpi_span *text, int32_t *total, int32_t *value) {
    for (*total = WPI_TOTALS; text->size > 0;) {
        wpi_span word = wpi_next_word(text);
        if (wpi_is_one_of(word, "total points pts cost"))
            *total = WPI_TOTAL_POINTS;
        else if (wpi_is_one_of(word, "units"))
            *total = WPI_TOTAL_UNITS;
        else if (wpi_is_one_of(word, "strength us"))
            *total = WPI_TOTAL_STRENGTH;
        else if (*total != WPI_TOTALS && wpi_read_amount(amount_in(word), value))
            return true;
    }
    return false;
}
