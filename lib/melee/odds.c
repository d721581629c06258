/* wp_melee_odds(): the charge, the turns, and what the grid then says. */
#include "melee/odds.h"

#include <stdlib.h>
#include <string.h>

#include "melee/checks.h"

/* A turn's work is, for each cell of the grid, the companies at risk and a fixed part. One turn is
 * always within the limit, and odds to the end are as much work as one turn. */
enum { MOST_WORK = 2000000000, WORK_FOR_A_CELL = 10 };

/* What a role's table of losses was last filled from. */
typedef struct {
    wpi_profile own;
    int32_t pool; /* the enemy's dice */
} threat;

typedef struct {
    const wpi_odds_terms *terms;
    wpi_odds_grid grid;
    threat threats[2];
    int32_t turn;
    double fled;
} calculation;

static wp_status check_work(const wpi_odds_terms *terms, wp_error *error) {
    int32_t a = terms->melee.sides[0].companies;
    int32_t b = terms->melee.sides[1].companies;
    int32_t at_risk = terms->melee.rules.rout == WPI_ROUT_BATTALION
                          ? wpi_max(a, b)
                          : wpi_engaged(terms->files, a, b);
    int64_t most_turns = MOST_WORK / ((int64_t)a * b * (at_risk + WORK_FOR_A_CELL));
    if (terms->turns <= most_turns)
        return WP_OK;
    return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.odds",
                    "exact odds for %d companies against %d can be had for up to %lld turn%s, not "
                    "%d; ask for the odds to the end, or simulate",
                    a, b, (long long)most_turns, wpi_plural(most_turns), terms->turns);
}

static void threaten(calculation *odds, int32_t role, threat by) {
    if (memcmp(&by, &odds->threats[role], sizeof by) == 0)
        return;
    odds->threats[role] = by;
    wpi_fill_loss_table(&odds->grid.losses[role],
                        wpi_risk_from(&odds->terms->melee.rules, &by.own, by.pool));
}

/* --- The charge --- */

static void shoot(calculation *odds, double chance) {
    const wp_melee *melee = &odds->terms->melee;
    wpi_odds_grid *grid = &odds->grid;
    wpi_loss_table *losses = &grid->losses[WPI_CHARGER];
    threaten(odds, WPI_CHARGER,
             (threat){wpi_melee_profile(melee, WPI_CHARGER, WPI_AT_THE_SHOT),
                      wpi_melee_profile(melee, WPI_TARGET, WPI_AT_THE_SHOT).missile});
    wpi_engage(losses, grid->files);
    wpi_outcomes left = wpi_outcomes_of(losses, grid->companies[WPI_CHARGER]);
    for (int32_t i = 0; i < left.count; i++)
        grid->now[wpi_grid_cell(grid, left.fewest + i, grid->companies[WPI_TARGET])] =
            chance * left.chances[i];
}

/* The chance that the target gives way before it can choose. */
static double chance_to_give_way(const wpi_odds_terms *terms) {
    const wp_melee *melee = &terms->melee;
    if (!terms->faces_charge)
        return 0;
    if (melee->fleeing)
        return 1;
    wpi_profile target = wpi_melee_profile(melee, WPI_TARGET, WPI_AT_THE_CHARGE);
    return wpi_melee_overawes(melee)
               ? wpi_chance_to_fail(&melee->rules, &target, melee->rules.presence_test)
               : 0;
}

static void charge(calculation *odds) {
    const wp_melee *melee = &odds->terms->melee;
    wpi_odds_grid *grid = &odds->grid;
    double gives_way = chance_to_give_way(odds->terms);
    if (melee->retreat_blocked)
        grid->now[wpi_grid_cell(grid, grid->companies[0], 0)] = gives_way;
    else
        odds->fled = gives_way;

    if (melee->reaction == WP_REACTION_FLEE)
        odds->fled = 1;
    else if (melee->reaction == WP_REACTION_SHOOT)
        shoot(odds, 1 - gives_way);
    else
        grid->now[wpi_grid_cell(grid, grid->companies[0], grid->companies[1])] = 1 - gives_way;
}

/* --- The turns --- */

static bool has_scope(const wp_melee *melee, wpi_scope scope) {
    for (int32_t i = 0; i < melee->position.count; i++) {
        if (melee->position.list[i].scope == scope)
            return true;
    }
    return false;
}

static bool first_turn_differs(const wpi_odds_terms *terms) {
    static const int32_t none[2][WPI_MODIFIER_KEYS] = {{0}};
    return memcmp(terms->melee.first_turn, none, sizeof none) != 0 ||
           has_scope(&terms->melee, WPI_IN_FIRST_TURN) || terms->first_files != terms->files;
}

/* Fills the tables of losses for the present turn, between so many companies. */
static void prepare_cell(void *context, int32_t a, int32_t b) {
    calculation *odds = context;
    wp_melee melee = odds->terms->melee;
    melee.sides[WPI_CHARGER].companies = a;
    melee.sides[WPI_TARGET].companies = b;
    wpi_profile charger = wpi_melee_profile(&melee, WPI_CHARGER, odds->turn);
    wpi_profile target = wpi_melee_profile(&melee, WPI_TARGET, odds->turn);
    threaten(odds, WPI_CHARGER, (threat){charger, melee.unanswered ? 0 : target.hand});
    threaten(odds, WPI_TARGET,
             (threat){target, odds->terms->missiles ? charger.missile : charger.hand});
}

static void set_turn(calculation *odds, int32_t turn, int32_t files) {
    const int32_t *companies = odds->grid.companies;
    odds->turn = turn;
    odds->grid.files = wpi_engaged(files, companies[0], companies[1]);
    prepare_cell(odds, companies[0], companies[1]);
}

static void fight(calculation *odds) {
    const wpi_odds_terms *terms = odds->terms;
    wpi_odds_grid *grid = &odds->grid;
    int32_t turn = 1;
    if (has_scope(&terms->melee, WPI_PER_COMPANY)) {
        grid->prepare_cell = prepare_cell;
        grid->context = odds;
    }
    if (first_turn_differs(terms)) {
        set_turn(odds, turn++, terms->first_files);
        wpi_grid_play_turn(grid);
    }
    set_turn(odds, turn, terms->files);
    if (terms->turns == 0)
        wpi_grid_play_out(grid);
    while (turn <= terms->turns && wpi_grid_play_turn(grid) > 0)
        turn++;
}

/* --- The result --- */

static double chance_of(const wpi_odds_grid *grid, int32_t a, int32_t b) {
    size_t cell = wpi_grid_cell(grid, a, b);
    return grid->now[cell] + (grid->past ? grid->past[cell] : 0);
}

/* Rounding can carry a sum of chances a last digit past 1. */
static void put_chance(wp_data *parent, const char *key, double chance) {
    wpi_put_real(parent, key, chance < 1 ? chance : 1);
}

static void put_survivors(wp_data *list, const calculation *odds, int32_t side) {
    const wpi_odds_grid *grid = &odds->grid;
    for (int32_t own = 0; own <= grid->companies[side]; own++) {
        double chance = own == grid->companies[side] ? odds->fled : 0;
        for (int32_t enemy = 0; enemy <= grid->companies[1 - side]; enemy++)
            chance += side == 0 ? chance_of(grid, own, enemy) : chance_of(grid, enemy, own);
        put_chance(list, NULL, chance);
    }
}

static void put_odds(wp_data *root, const calculation *odds) {
    const wpi_odds_grid *grid = &odds->grid;
    double win[2] = {0};
    double unfinished = 0;
    for (int32_t b = 1; b <= grid->companies[1]; b++)
        win[1] += chance_of(grid, 0, b);
    for (int32_t a = 1; a <= grid->companies[0]; a++) {
        win[0] += chance_of(grid, a, 0);
        for (int32_t b = 1; b <= grid->companies[1]; b++)
            unfinished += grid->now[wpi_grid_cell(grid, a, b)];
    }

    wp_data *wins = wpi_put_list(root, "win");
    put_chance(wins, NULL, win[0]);
    put_chance(wins, NULL, win[1]);
    put_chance(root, "mutual", chance_of(grid, 0, 0));
    put_chance(root, "fled", odds->fled);
    put_chance(root, "unfinished", unfinished);
    wp_data *survivors = wpi_put_list(root, "survivors");
    put_survivors(wpi_put_list(survivors, NULL), odds, 0);
    put_survivors(wpi_put_list(survivors, NULL), odds, 1);
    if (grid->endless && unfinished > 0)
        wpi_put_null(root, "expected_turns");
    else
        wpi_put_real(root, "expected_turns", grid->turns);
}

wp_status wpi_put_odds(const wpi_odds_terms *terms, wp_data *object, wp_error *error) {
    WPI_TRY(check_work(terms, error));
    calculation found = {.terms = terms};
    bool stepped = terms->turns > 0 || first_turn_differs(terms);
    if (!wpi_odds_grid_new(&found.grid, &terms->melee, terms->files, stepped))
        return WPI_NO_MEMORY(error);
    charge(&found);
    fight(&found);
    put_odds(object, &found);
    free(found.grid.memory);
    return WP_OK;
}

wp_status wp_melee_odds(const wp_melee *melee, int32_t turns, wp_data **odds, wp_error *error) {
    WPI_NEED_RESULT(odds);
    WPI_TRY(wpi_melee_check(melee, turns, error));
    int32_t files = wpi_melee_files(melee);
    wpi_odds_terms terms = {.melee = *melee,
                            .turns = turns,
                            .files = files,
                            .first_files = files,
                            .faces_charge = true};
    wp_data *root = wpi_data_new();
    wp_status status = wpi_put_odds(&terms, root, error);
    if (status == WP_OK)
        return wpi_data_finish(root, odds, error);
    wp_data_free(root);
    return status;
}
