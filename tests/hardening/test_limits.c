/* Each row of the table in docs/limits.md, at its limit and one past it, under a cap on memory. */
#include "hardening/cap.h"
#include "hardening/limit_trials.h"

enum { MOST_ROWS = 100, MOST_TRIALS = 100, MEGABYTES = 768 };

typedef struct {
    char what[128], name[32], code[32];
    int64_t most;
} row;

/* Without its quotes or commas. */
static void take_cell(const char **line, char *cell, size_t size) {
    char whole[128];
    size_t used = 0;
    take_part(line, "|", whole, sizeof whole);
    for (const char *at = whole; *at && used + 1 < size; at++) {
        if (!strchr("`, ", *at))
            cell[used++] = *at;
    }
    cell[used] = '\0';
}

static int read_table(row rows[MOST_ROWS]) {
    size_t size = 0;
    char *page = read_project_file("docs/limits.md", &size);
    const char *line = strstr(page, "|---|");
    int count = 0;
    for (; (line = strchr(line, '\n'))[1] == '|'; count++) {
        ck_assert_int_lt(count, MOST_ROWS);
        char most[32];
        line += strlen("\n|");
        take_part(&line, "|", rows[count].what, sizeof rows[count].what);
        take_cell(&line, most, sizeof most);
        take_cell(&line, rows[count].name, sizeof rows[count].name);
        take_cell(&line, rows[count].code, sizeof rows[count].code);
        rows[count].most = strtoll(most, NULL, 10);
    }
    ck_assert_int_gt(count, 40);
    free(page);
    return count;
}

/* NULL past the last. */
static const limit_trial *trial_at(int index) {
    const limit_trial *const lists[] = {call_limits, host_limits, file_limits};
    for (size_t i = 0; i < COUNT(lists); i++) {
        for (const limit_trial *trial = lists[i]; trial->what; trial++) {
            if (index-- == 0)
                return trial;
        }
    }
    return NULL;
}

static bool tries(const limit_trial *trial, const row *limit) {
    return strncmp(limit->what, trial->what, strlen(trial->what)) == 0;
}

START_TEST(every_limit_has_a_trial) {
    row rows[MOST_ROWS];
    int count = read_table(rows);
    for (int i = 0; i < count; i++) {
        int index = 0;
        while (trial_at(index) && !tries(trial_at(index), &rows[i]))
            index++;
        ck_assert_msg(trial_at(index), "nothing tries \"%s\"", rows[i].what);
    }
    ck_assert_ptr_null(trial_at(MOST_TRIALS));
}
END_TEST

START_TEST(a_limit_can_be_reached_and_not_passed) {
    const limit_trial *trial = trial_at(_i / 2);
    bool past = _i % 2;
    if (!trial)
        return;
    row rows[MOST_ROWS];
    const row *end = rows + read_table(rows);
    const row *limit = rows;
    while (limit < end && !tries(trial, limit))
        limit++;
    ck_assert_msg(limit < end, "no row begins \"%s\"", trial->what);
    if (trial->feature && !wp_has_feature(trial->feature))
        return;
    cap_memory(MEGABYTES);
    const char *code = trial->use(limit->most + past) == WP_OK ? "" : error.code;
    ck_assert_msg(strcmp(code, past ? limit->code : "") == 0, "%s%s: [%s] %s", limit->what,
                  past ? "and one" : "", code, error.message);
}
END_TEST

START_TEST(the_table_says_what_the_library_says) {
    row rows[MOST_ROWS];
    int count = read_table(rows);
    int named = 0;
    for (int i = 0; i < count; i++) {
        named += rows[i].name[0] != '\0';
        if (rows[i].name[0])
            ck_assert_msg(wp_limit(rows[i].name) == rows[i].most, "%s", rows[i].name);
    }
    size_t size = 0;
    char *source = read_project_file("lib/core/version.c", &size);
    for (const char *at = source; (at = strstr(at, "\", WPI_MAX_")); at++)
        named--;
    ck_assert_msg(named == 0, "wp_limit() knows a limit that the table lacks");
    free(source);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_limit_has_a_trial);
    tcase_add_loop_test(tests, a_limit_can_be_reached_and_not_passed, 0, 2 * MOST_TRIALS);
    tcase_add_test(tests, the_table_says_what_the_library_says);
}
