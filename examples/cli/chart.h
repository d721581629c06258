/* Chances, for people. */
#ifndef CLI_CHART_H
#define CLI_CHART_H

#include "data.h"

/* "12.34%". What is possible never shows as 0%, nor what is uncertain as 100%. */
const char *percent(double share);
/* A bar that is `width` characters long for a share of 1. */
const char *bar(double share, int width);

typedef struct {
    double low, high;
} Interval;

/* Wilson's 95% confidence interval, which holds up near 0 and 1. */
Interval confidence(double share, double trials);

/* The entries of a list, as shares of a total. A long list is put in bins. */
void print_histogram(const char *title, const wp_data *list, double total);

#endif
