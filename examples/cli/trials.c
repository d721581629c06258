#include "trials.h"

#include "chart.h"
#include "cleanup.h"
#include "fail.h"
#include "output.h"

/* The threads work in rounds that grow to about this long, between which the bar is drawn. */
static const double round_seconds = 0.2;

enum { FIRST_SHARE = 16, BAR_WIDTH = 30 };

typedef struct {
    Simulator simulate;
    const void *subject;
    uint64_t first, count;
    wp_data *counts;
    wp_status status;
    wp_error error;
} Job;

static void do_job(void *jobs, int index) {
    Job *job = (Job *)jobs + index;
    job->status = job->simulate(job->subject, job->first, job->count, &job->counts, &job->error);
}

static void draw_bar(Trials *trials) {
    double elapsed = platform_seconds() - trials->began;
    if (elapsed < round_seconds || !is_screen(stderr))
        return;
    double share = trials->done / trials->in_all;
    const char *filled = bar(share, BAR_WIDTH);
    fprintf(stderr, "\r[%s%*s] %3d%%, %.0f s to go\033[K", filled,
            BAR_WIDTH - (int)text_width(filled), "", (int)(100 * share), elapsed / share - elapsed);
    fflush(stderr);
    trials->bar_drawn = true;
}

static void wipe_bar(Trials *trials) {
    if (trials->bar_drawn)
        fputs("\r\033[K", stderr);
    trials->bar_drawn = false;
}

/* Cuts a range into one job for each thread, runs them, and adds their counts in order. */
static wp_status run_round(const Job *whole, int threads, wp_data **sum) {
    uint64_t parts = whole->count < (uint64_t)threads ? whole->count : (uint64_t)threads;
    Job *jobs = allocate((size_t)parts, sizeof *jobs);
    for (uint64_t i = 0, first = whole->first; i < parts; first += jobs[i++].count) {
        jobs[i] = *whole;
        jobs[i].first = first;
        jobs[i].count = whole->count / parts + (i < whole->count % parts);
    }
    platform_run_all(do_job, jobs, (int)parts);

    wp_status status = WP_OK;
    for (uint64_t i = 0; i < parts; i++) {
        free_data_later(jobs[i].counts);
        if (status != WP_OK)
            continue;
        problem = jobs[i].error;
        status = jobs[i].status;
        wp_data *before = *sum;
        if (status == WP_OK)
            status = wp_counts_add(free_data_later(before), jobs[i].counts, sum, &problem);
    }
    return status;
}

wp_status run_trials(Trials *trials, Simulator simulate, const void *subject, wp_data **sum) {
    uint64_t size = FIRST_SHARE * (uint64_t)trials->threads;
    wp_status status = WP_OK;
    for (uint64_t done = 0; status == WP_OK && done < trials->count;) {
        size_t mark = cleanup_mark();
        uint64_t left = trials->count - done;
        Job round = {simulate, subject, trials->first + done, .count = size < left ? size : left};
        double start = platform_seconds();
        status = run_round(&round, trials->threads, sum);
        if (platform_seconds() - start < round_seconds / 2)
            size = 2 * round.count;
        done += round.count;
        trials->done += (double)round.count;
        draw_bar(trials);
        clean_up_to(mark);
    }
    free_data_later(*sum);
    if (status != WP_OK || trials->done >= trials->in_all)
        wipe_bar(trials);
    return status;
}
