#include "chart.h"

#include <math.h>

#include "output.h"
#include "table.h"

enum { MOST_BARS = 24, LONGEST_BAR = 40 };

/* Less than this shows as "<0.01%", and is left off the ends of a histogram. */
static const double trace = 0.00005;

const char *percent(double share) {
    static const double rounding = 1e-12; /* of the odds' sums */
    if (share > 0 && share < trace)
        return "<0.01%";
    if (share < 1 - rounding && share > 1 - trace)
        return ">99.99%";
    return text_of("%.2f%%", 100 * share);
}

const char *bar(double share, int width) {
    static const char full_block[] = "\xE2\x96\x88", half_block[] = "\xE2\x96\x8C";
    int halves = (int)(2 * width * share + 0.5);
    const char *text = "";
    for (; halves >= 2; halves -= 2)
        text = join(text, "", full_block);
    return join(text, "", halves > 0 ? half_block : "");
}

Interval confidence(double share, double trials) {
    static const double z = 1.959964;
    double spread = z * z / trials;
    double centre = (share + spread / 2) / (1 + spread);
    double reach = sqrt(spread * share * (1 - share) + spread * spread / 4) / (1 + spread);
    return (Interval){share > 0 ? centre - reach : 0, share < 1 ? centre + reach : 1};
}

static double entry(const wp_data *list, size_t index) {
    return number_at(wp_data_at(list, index), NULL);
}

static double sum_of(const wp_data *list, size_t first, size_t end) {
    double sum = 0;
    for (size_t i = first; i < end; i++)
        sum += entry(list, i);
    return sum;
}

void print_histogram(const char *title, const wp_data *list, double total) {
    size_t first = 0, end = wp_data_count(list, NULL);
    double mean = 0;
    for (size_t i = 0; i < end; i++)
        mean += (double)i * entry(list, i) / total;
    while (end > MOST_BARS && sum_of(list, end - 1, wp_data_count(list, NULL)) < trace * total)
        end--;
    while (end - first > MOST_BARS && sum_of(list, 0, first + 1) < trace * total)
        first++;

    size_t bin = end > first ? (end - first + MOST_BARS - 1) / MOST_BARS : 1;
    double tallest = 0;
    for (size_t i = first; i < end; i += bin)
        tallest = fmax(tallest, sum_of(list, i, i + bin));
    Table *table = table_new("rrl");
    for (size_t i = first; i < end; i += bin) {
        size_t last =
            (i + bin < wp_data_count(list, NULL) ? i + bin : wp_data_count(list, NULL)) - 1;
        double sum = sum_of(list, i, i + bin);
        cell(table, "%s",
             join(text_of("%d", (int)i), "-", last > i ? text_of("%d", (int)last) : ""));
        cell(table, "%s", percent(sum / total));
        cell(table, "%s", bar(tallest > 0 ? sum / tallest : 0, LONGEST_BAR));
    }
    heading("%s, %.2f on average", title, mean);
    table_print(table);
}
