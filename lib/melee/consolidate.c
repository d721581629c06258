/* Step 4 of a turn: moving unengaged companies to empty files. The items are the empty files. */
#include "melee/checks.h"
#include "melee/words.h"

wpi_gaps wpi_gaps_of(const wpi_play *play, int32_t side) {
    const int32_t *units = wpi_now(play)->units;
    int32_t role = wpi_role_of_side(play, side);
    wpi_files line = wpi_first_files(wpi_contact_of(play, units[WPI_CHARGER])->line);
    wpi_files own = wpi_fighter_of(play, units[role])->files;
    wpi_files enemy = wpi_fighter_of(play, units[1 - role])->files;
    return (wpi_gaps){.unit = units[role],
                      .empty = wpi_files_but(line, own),
                      .enemy = enemy,
                      .idle = wpi_files_but(own, enemy),
                      .rear = wpi_rear_of(play, units[role])};
}

/* The suggested move. Files that face an enemy are filled first, from the rear and then from files
 * that face none. Whoever is still in the rear then fills the rest. */
static int32_t suggested_source(const wpi_gaps *gaps, int32_t file) {
    wpi_files facing = wpi_files_in_both(gaps->empty, gaps->enemy);
    wpi_files before = wpi_files_in_both(gaps->empty, wpi_first_files(file));
    if (!wpi_has_file(&facing, file)) {
        int32_t place = wpi_file_count(facing) + wpi_file_count(wpi_files_but(before, facing));
        return place < gaps->rear ? WPI_FROM_REAR : WPI_FROM_NOWHERE;
    }
    int32_t place = wpi_file_count(wpi_files_in_both(before, facing));
    if (place < gaps->rear)
        return WPI_FROM_REAR;
    int32_t idle = wpi_file_at(gaps->idle, place - gaps->rear);
    return idle == WPI_NO_FILE ? WPI_FROM_NOWHERE : WPI_FROM_FILE + idle;
}

/* `sources` has a choice for each empty file. */
static void move(wpi_play *play, const wpi_gaps *gaps, const int32_t *sources) {
    wpi_files *files = &wpi_fighter_of(play, gaps->unit)->files;
    WPI_EACH_FILE (&gaps->empty, file) {
        if (sources[file] >= WPI_FROM_FILE)
            wpi_drop_file(files, sources[file] - WPI_FROM_FILE);
        if (sources[file] != WPI_FROM_NOWHERE)
            wpi_add_file(files, file);
    }
    WPI_TELL(wpi_tell_consolidation, play, gaps, sources);
}

/* With no move to suggest, all that is left is to go from one file with no enemy to another. */
bool wpi_offer_consolidation(wpi_play *play, int32_t side) {
    wpi_gaps gaps = wpi_gaps_of(play, side);
    int32_t sources[WPI_MAX_FILES];
    bool moves = false;
    WPI_EACH_FILE (&gaps.empty, file) {
        sources[file] = suggested_source(&gaps, file);
        moves = moves || sources[file] != WPI_FROM_NOWHERE;
    }
    bool asks = moves && wpi_now(play)->asks_to_consolidate;
    if (asks)
        wpi_ask(play, side, &wpi_consolidate_question);
    else if (moves)
        move(play, &gaps, sources);
    return asks;
}

static int32_t next_empty_file(const wpi_play *play, int32_t side, int32_t after) {
    wpi_gaps gaps = wpi_gaps_of(play, side);
    int32_t file = wpi_next_file(&gaps.empty, after);
    return file == WPI_NO_FILE ? WPI_NONE : file;
}

static int32_t next_source(const wpi_play *play, int32_t side, int32_t file, int32_t after) {
    (void)file;
    if (after == WPI_NONE)
        return WPI_FROM_NOWHERE;
    wpi_gaps gaps = wpi_gaps_of(play, side);
    if (after == WPI_FROM_NOWHERE && gaps.rear > 0)
        return WPI_FROM_REAR;
    int32_t idle = wpi_next_file(&gaps.idle, wpi_max(after - WPI_FROM_FILE, WPI_NO_FILE));
    return idle == WPI_NO_FILE ? WPI_NONE : WPI_FROM_FILE + idle;
}

static int32_t default_source(const wpi_play *play, int32_t side, int32_t file) {
    wpi_gaps gaps = wpi_gaps_of(play, side);
    return suggested_source(&gaps, file);
}

/* A company fills one file at most. */
static wp_status check(const wpi_play *play, const wpi_action *action, wp_error *error) {
    wpi_gaps gaps = wpi_gaps_of(play, action->side);
    int32_t from_rear = 0;
    WPI_EACH_FILE (&gaps.empty, file) {
        int32_t from = action->values[file] - WPI_FROM_FILE;
        from_rear += action->values[file] == WPI_FROM_REAR;
        if (from < 0)
            continue;
        if (!wpi_has_file(&gaps.idle, from))
            return wpi_moved_twice(from, error);
        wpi_drop_file(&gaps.idle, from);
    }
    return from_rear > gaps.rear ? wpi_rear_is_short(play, from_rear, gaps.rear, error) : WP_OK;
}

static void apply(wpi_play *play, const wpi_action *action) {
    wpi_gaps gaps = wpi_gaps_of(play, action->side);
    move(play, &gaps, action->values);
}

const wpi_question wpi_consolidate_question = {.name = "consolidate",
                                               .shape = WPI_ASSIGN,
                                               .wording = &wpi_consolidate_wording,
                                               .next_item = next_empty_file,
                                               .next_choice = next_source,
                                               .default_choice = default_source,
                                               .check = check,
                                               .apply = apply};
