#include "chances.h"

#include <math.h>
#include <string.h>

#include "chart.h"
#include "cleanup.h"
#include "output.h"
#include "table.h"

const Option csv_options[] = {
    {"csv", NULL, "Print CSV, with a row for each value of a sweep.", false},
    {0},
};

enum { MOST_COLUMNS = 64, SHARE_BAR = 24 };

/* A figure, or one side's half of a pair. */
typedef struct {
    const char *path, *label;
    const char *name; /* in CSV */
    FigureKind kind;
    bool ever; /* it is not 0 in every row */
} Column;

typedef struct {
    const Study *study;
    const Sweep *sweep;
    const wp_data *rows;
    double total; /* what the shares are out of */
    Column columns[MOST_COLUMNS];
    size_t count;
} Results;

static void add_column(Results *results, const Figure *figure, int side) {
    Column column = {figure->key, figure->label, figure->key, figure->kind, false};
    if (figure->pair) {
        column.path = text_of("%s[%d]", figure->key, side);
        column.name = text_of("%s_%c", figure->key, 'a' + side);
        column.label = text_of("%s%s %s", results->study->names[side],
                               figure->kind == SHARE ? "" : ":", figure->label);
    }
    if (!wp_data_get(wp_data_at(results->rows, 0), column.path))
        return;
    /* That a side cannot win is worth saying. */
    column.ever = strcmp(figure->key, "win") == 0 || strcmp(figure->key, "victories") == 0;
    for (size_t r = 0; r < wp_data_count(results->rows, NULL); r++) {
        const wp_data *row = wp_data_at(results->rows, r);
        if (figure->kind == HISTOGRAM)
            column.ever |= number_at(item_at(row, column.path, 0), NULL) != results->total;
        else
            column.ever |= number_at(row, column.path) != 0;
    }
    results->columns[results->count++] = column;
}

static void print_shares(const Results *results, const wp_data *row) {
    double trials = results->study->trials;
    Table *table = table_new("lrrll");
    cells(table, "|Chance|Trials|95% interval|");
    for (const Column *column = results->columns; column < results->columns + results->count;
         column++) {
        if (column->kind != SHARE || !column->ever)
            continue;
        double share = number_at(row, column->path) / results->total;
        Interval interval = confidence(share, results->total);
        cell(table, "%s", column->label);
        cell(table, "%s", percent(share));
        cell(table, "%s", trials > 0 ? text_of("%.0f", number_at(row, column->path)) : "");
        cell(table, "%s",
             trials > 0 ? join(percent(interval.low), " to ", percent(interval.high)) : "");
        cell(table, "%s", bar(share, SHARE_BAR));
    }
    table_print_filled(table);
}

static void print_report(const Results *results) {
    const wp_data *row = wp_data_at(results->rows, 0);
    print_shares(results, row);
    Table *means = table_new("lr");
    cells(means, "|Average");
    for (size_t i = 0; i < results->count; i++) {
        const Column *column = &results->columns[i];
        if (column->kind != MEAN || !column->ever)
            continue;
        gap();
        cell(means, "%s", column->label);
        cell(means, "%.2f", number_at(row, column->path) / results->total);
    }
    table_print_filled(means);
    for (size_t i = 0; i < results->count; i++) {
        const Column *column = &results->columns[i];
        if (column->kind == HISTOGRAM && column->ever)
            print_histogram(column->label, wp_data_get(row, column->path), results->total);
    }
}

static double swept_value(const wp_data *row, size_t range) {
    return number_at(item_at(row, "values", range), NULL);
}

static void print_sweep(const Results *results) {
    const Column *listed[MOST_COLUMNS];
    size_t count = 0, ranges = results->sweep->range_count;
    /* Of a whole battle, only the victories and the draws fit in a row. */
    size_t most = results->study->figures == fought_figures ? 3 : results->count;
    for (size_t i = 0; i < most; i++) {
        if (results->columns[i].ever && results->columns[i].kind != HISTOGRAM)
            listed[count++] = &results->columns[i];
    }
    Table *table = table_new(memset(allocate(ranges + count + 1, 1), 'r', ranges + count));
    for (size_t i = 0; i < ranges + count; i++)
        cell(table, "%s", i < ranges ? results->sweep->ranges[i].name : listed[i - ranges]->label);
    for (size_t r = 0; r < wp_data_count(results->rows, NULL); r++) {
        const wp_data *row = wp_data_at(results->rows, r);
        for (size_t i = 0; i < ranges; i++)
            cell(table, "%.0f", swept_value(row, i));
        for (size_t i = 0; i < count; i++) {
            double value = number_at(row, listed[i]->path) / results->total;
            const char *text = listed[i]->kind == SHARE ? percent(value) : text_of("%.2f", value);
            cell(table, "%s", has_number(row, listed[i]->path) ? text : "-");
        }
    }
    table_print(table);
    if (results->study->trials == 0)
        return;
    gap();
    say("At 95%% confidence, each chance is within %.2f points.",
        100 * (confidence(0.5, results->total).high - 0.5));
}

/* A unit's name is the only text of the user's, and it comes after "a.count.". */
static const char *csv_heading(const char *name) {
    return strpbrk(name, "\"\r\n") ? text_of("\"%s\"", replaced(name, "\"", "\"\"")) : name;
}

/* A row, or for NULL the headings. */
static void print_csv_line(const Results *results, const wp_data *row) {
    size_t mark = cleanup_mark();
    double trials = results->study->trials;
    const char *line = "";
    for (size_t i = 0; i < results->sweep->range_count; i++)
        line = text_of("%s,%s", line,
                       row ? text_of("%.0f", swept_value(row, i))
                           : csv_heading(results->sweep->ranges[i].name));
    if (trials > 0)
        line = text_of("%s,%s", line, row ? text_of("%.0f", trials) : "trials");
    for (size_t i = 0; i < results->count; i++) {
        const Column *column = &results->columns[i];
        const char *number = has_number(row, column->path) ? json_at(row, column->path) : "";
        if (column->kind != HISTOGRAM)
            line = text_of("%s,%s", line, row ? number : column->name);
    }
    put("%s\n", line + strspn(line, ","));
    clean_up_to(mark);
}

static void print_csv(const Results *results) {
    print_csv_line(results, NULL);
    for (size_t r = 0; r < wp_data_count(results->rows, NULL); r++)
        print_csv_line(results, wp_data_at(results->rows, r));
}

static void work_out_rows(Study *study, const Sweep *sweep, wp_data *root) {
    for (size_t r = 0; r < sweep->row_count; r++) {
        size_t mark = cleanup_mark();
        sweep_to(sweep, r);
        wp_data *row = study->work_out(study);
        for (size_t i = 0; i < sweep->range_count; i++)
            set_number(
                row,
                text_of("values[\"%s\"]",
                        replaced(replaced(sweep->ranges[i].name, "\\", "\\\\"), "\"", "\\\"")),
                sweep->ranges[i].value);
        set_data(root, "rows[]", row);
        clean_up_to(mark);
    }
    sweep_to(sweep, 0); /* since the last row's texts are gone */
}

void run_study(Study *study) {
    const char *format = one_option_of(study->arguments, "json csv");
    sweep_specs(&study->sweep, study->specs);
    Sweep sweep = study->sweep;
    wp_data *root = new_data(WP_DATA_OBJECT);
    work_out_rows(study, &sweep, root);
    const wp_data *rows = wp_data_get(root, "rows");

    Results results = {study, &sweep, rows, .total = fmax(1, study->trials)};
    for (const Figure *figure = study->figures; figure->key; figure++) {
        for (int side = 0; side <= figure->pair; side++)
            add_column(&results, figure, side);
    }
    if (given(study->arguments, "json"))
        print_data(sweep.range_count > 0 ? root : wp_data_at(rows, 0));
    else if (format)
        print_csv(&results);
    else if (sweep.range_count > 0)
        print_sweep(&results);
    else
        print_report(&results);
}
