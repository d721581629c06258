/* The chances of one side's losses in one turn. */
#include <string.h>

#include "melee/odds.h"

static double power(double base, int32_t exponent) {
    double result = 1;
    for (; exponent > 0; exponent--)
        result *= base;
    return result;
}

static double chance_below(const wpi_melee_rules *rules, int32_t target) {
    return (double)wpi_clamp(target - 1, 0, rules->die) / rules->die;
}

double wpi_chance_to_fail(const wpi_melee_rules *rules, const wpi_profile *own, int32_t base) {
    return power(chance_below(rules, wpi_test_target(rules, own, base)), own->command);
}

/* From the chances of 0 to `count` - 1 things to those of 0 to `count`, with one more trial that
 * adds a thing or does not. `to` may be `from`. */
static void add_trial(const double *from, int32_t count, double adds, double does_not, double *to) {
    to[count] = from[count - 1] * adds;
    for (int32_t i = count - 1; i > 0; i--)
        to[i] = from[i] * does_not + from[i - 1] * adds;
    to[0] = from[0] * does_not;
}

wpi_risk wpi_risk_from(const wpi_melee_rules *rules, const wpi_profile *own, int32_t pool) {
    double miss = chance_below(rules, own->defence);
    double successes[WPI_MAX_POOL + 1] = {1};
    for (int32_t die = 1; die <= pool; die++)
        add_trial(successes, die, 1 - miss, miss, successes);

    double falls = 0;
    for (int32_t count = 1; count <= pool; count++)
        falls += successes[count] * wpi_chance_to_fail(rules, own, rules->casualty_test + count);
    bool tests = rules->rout != WPI_ROUT_OFF;
    return (wpi_risk){falls < 1 ? falls : 1,
                      tests ? wpi_chance_to_fail(rules, own, rules->rout_test) : 0};
}

size_t wpi_size_loss_table(wpi_loss_table *table, int32_t files, int32_t companies,
                           bool rear_routs) {
    *table = (wpi_loss_table){.files = files, .companies = companies, .rear_routs = rear_routs};
    return wpi_triangle(files + 1) + 2 * (size_t)(files + 1) +
           (rear_routs ? wpi_triangle(companies + 1) : 0);
}

void wpi_place_loss_table(wpi_loss_table *table, double *memory) {
    table->by_files = memory;
    table->any_loss = table->by_files + wpi_triangle(table->files + 1);
    table->scratch = table->any_loss + table->files + 1;
    table->by_numbers = table->scratch + table->files + 1;
}

void wpi_fill_loss_table(wpi_loss_table *table, wpi_risk risk) {
    double stands = 1 - risk.falls;
    double holds = 1 - risk.routs;
    double *holding = table->scratch; /* how many of e companies would pass a rout test */
    double unharmed = 1;
    table->risk = risk;
    table->engaged = 0;
    table->by_files[0] = holding[0] = 1;
    table->any_loss[0] = 0;
    for (int32_t e = 0; e < table->files; e++) {
        const double *row = table->by_files + wpi_triangle(e);
        double *next = table->by_files + wpi_triangle(e + 1);
        /* Either one of the first e companies is a casualty, and the next one may fall or rout...
         */
        next[0] = 0;
        if (e > 0)
            add_trial(row, e, stands * holds, risk.falls + stands * risk.routs, next);
        /* ...or the next one is the first casualty, and makes those e test. */
        double first = unharmed * risk.falls;
        for (int32_t left = 0; left <= e; left++)
            next[left] += first * holding[left];

        add_trial(holding, e + 1, holds, risk.routs, holding);
        table->any_loss[e + 1] = table->any_loss[e] + first;
        unharmed *= stands;
        next[e + 1] = unharmed;
    }
}

void wpi_engage(wpi_loss_table *table, int32_t engaged) {
    bool ready = !table->rear_routs || table->engaged == engaged;
    table->engaged = engaged;
    if (ready)
        return;
    double *row = table->by_numbers + wpi_triangle(engaged);
    memcpy(row, table->by_files + wpi_triangle(engaged), (size_t)(engaged + 1) * sizeof *row);
    for (int32_t n = engaged; n < table->companies; n++) {
        /* One more company in the rear, which tests in every outcome but that of no loss. */
        double *next = table->by_numbers + wpi_triangle(n + 1);
        add_trial(row, n, 1 - table->risk.routs, table->risk.routs, next);
        next[n + 1] = row[n];
        row = next;
    }
}
