/* Adding up the counts of simulations. */
#include <math.h>

#include "core/data_expect.h"
#include "core/error.h"

/* The largest whole number that a double tells from the next. */
#define MOST_EXACT UINT64_C(9007199254740991)

/* A count is a whole number, or its digits as a text where it may pass 2^53. NULL is 0. */
static wp_status read_count(const wp_data *node, uint64_t *count, wp_error *error) {
    *count = 0;
    if (!node || (node->kind == WP_DATA_TEXT && wpi_parse_unsigned(node->as.text, count)))
        return WP_OK;
    WPI_TRY(wpi_expect_kind(node, WP_DATA_NUMBER, "a count", error));
    double number = node->as.number;
    if (number < 0 || number > (double)MOST_EXACT || number != floor(number))
        return WPI_FAIL(error, WP_ERROR_VALUE, "value.range",
                        "a count must be a whole number from 0 to 2^53 - 1, not %s",
                        wpi_real(number).text);
    *count = (uint64_t)number;
    return WP_OK;
}

static wp_status put_count(wp_data *parent, const char *key, const wp_data *a, const wp_data *b,
                           wp_error *error) {
    uint64_t first = 0;
    uint64_t second = 0;
    WPI_TRY(read_count(a, &first, error));
    WPI_TRY(read_count(b, &second, error));
    bool as_text = a->kind == WP_DATA_TEXT;
    if (second > (as_text ? UINT64_MAX : MOST_EXACT) - first)
        return WPI_FAIL(error, WP_ERROR_VALUE, "value.range", "the sum is too large to be exact");
    if (as_text)
        wpi_put_big(parent, key, first + second);
    else
        wpi_put_int(parent, key, (int64_t)(first + second));
    return WP_OK;
}

/* The member of `other` that stands where `node` has its member `index`, or NULL. */
static const wp_data *counterpart(const wp_data *node, size_t index, const wp_data *other) {
    const char *key = wp_data_key(node, index);
    return key ? wpi_child(other, key) : wp_data_at(other, index);
}

/* NOLINTBEGIN(misc-no-recursion): trees are at most WPI_MAX_NESTING deep. */
static wp_status put_sum(wp_data *parent, const char *key, const wp_data *a, const wp_data *b,
                         wp_error *error);

static wp_status put_member(wp_data *sum, const wp_data *node, size_t index, const wp_data *addend,
                            wp_error *error) {
    const char *key = wp_data_key(node, index);
    wp_status status =
        put_sum(sum, key ? wpi_key(sum, key) : NULL, wp_data_at(node, index), addend, error);
    return key ? wpi_under(status, error, "%s", key)
               : wpi_under(status, error, "[%u]", (unsigned)index);
}

/* `b` may be NULL. */
static wp_status put_sum(wp_data *parent, const char *key, const wp_data *a, const wp_data *b,
                         wp_error *error) {
    if (b)
        WPI_TRY(wpi_expect_kind(b, a->kind, "what is added", error));
    if (a->kind != WP_DATA_LIST && a->kind != WP_DATA_OBJECT)
        return put_count(parent, key, a, b, error);
    wp_data *sum =
        a->kind == WP_DATA_LIST ? wpi_put_list(parent, key) : wpi_put_object(parent, key);
    for (size_t i = 0; i < a->count; i++)
        WPI_TRY(put_member(sum, a, i, counterpart(a, i, b), error));
    for (size_t i = 0; b && i < b->count; i++) {
        if (!counterpart(b, i, a))
            WPI_TRY(put_member(sum, b, i, NULL, error));
    }
    return WP_OK;
}
/* NOLINTEND(misc-no-recursion) */

wp_status wp_counts_add(const wp_data *a, const wp_data *b, wp_data **sum, wp_error *error) {
    WPI_NEED_RESULT(sum);
    WPI_NEED(b);
    wp_data *root = wpi_data_new();
    wp_status status = a ? put_sum(root, NULL, a, b, error) : put_sum(root, NULL, b, NULL, error);
    if (status != WP_OK) {
        wp_data_free(root);
        return status;
    }
    wpi_data_unwrap(root);
    return wpi_data_finish(root, sum, error);
}
