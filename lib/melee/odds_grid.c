/* Carrying chances across the grid.
 *
 * From a pair of counts, a turn leads to each lower pair with the product of the two sides'
 * chances. That is a double sum for every cell. But along a line of cells in which one side's count
 * and the number of engaged files are both fixed, that side's chances are the same throughout. So
 * the other side's losses are summed along the line first, and the fixed side's are applied once to
 * the total.
 */
#include <string.h>

#include "melee/odds.h"

/* A smaller chance is dropped, before its products become subnormal and slow. */
#define NEGLIGIBLE 1e-150

/* If no company is likelier to fall than this, the expected turns pass a double's range. */
#define NEVER 1e-290

/* The cells in which a side has `count` companies, and its enemy from `lowest` to `highest`. */
typedef struct {
    int32_t side, count, lowest, highest;
} line;

bool wpi_odds_grid_new(wpi_odds_grid *grid, const wp_melee *melee, int32_t files, bool stepped) {
    int32_t a = melee->sides[0].companies;
    int32_t b = melee->sides[1].companies;
    bool rear_routs = melee->rules.rout == WPI_ROUT_BATTALION;
    *grid = (wpi_odds_grid){.files = wpi_engaged(files, a, b), .companies = {a, b}};
    size_t cells = wpi_grid_cell(grid, a, b) + 1;
    size_t grids = stepped ? 2 * cells : cells;
    size_t first = wpi_size_loss_table(&grid->losses[0], grid->files, a, rear_routs);
    size_t second = wpi_size_loss_table(&grid->losses[1], grid->files, b, rear_routs);
    grid->memory = wpi_alloc(grids + first + second + (size_t)wpi_max(a, b) + 1, sizeof(double));
    if (!grid->memory)
        return false;
    grid->now = grid->memory;
    grid->past = stepped ? grid->now + cells : NULL;
    wpi_place_loss_table(&grid->losses[0], grid->memory + grids);
    wpi_place_loss_table(&grid->losses[1], grid->memory + grids + first);
    grid->line = grid->memory + grids + first + second;
    return true;
}

/* Written in pairs, which compilers make one vector instruction even at -O2. */
static void add_scaled(double *to, const double *from, int32_t count, double factor) {
    int32_t i = 0;
    for (; i + 1 < count; i += 2) {
        double first = to[i] + from[i] * factor;
        double second = to[i + 1] + from[i + 1] * factor;
        to[i] = first;
        to[i + 1] = second;
    }
    if (i < count)
        to[i] += from[i] * factor;
}

static double *cell_on(const wpi_odds_grid *grid, const line *along, int32_t enemies) {
    return grid->now + (along->side == 0 ? wpi_grid_cell(grid, along->count, enemies)
                                         : wpi_grid_cell(grid, enemies, along->count));
}

/* Sums the enemy's losses from each cell of the line into grid->line. To the end, a cell is also
 * reached from those above it, and is fought over until somebody loses a company. It gives the
 * expected turns in the line. */
static double gather(wpi_odds_grid *grid, const line *along, const wpi_outcomes *own, bool to_end) {
    const wpi_loss_table *enemy = &grid->losses[1 - along->side];
    double own_unharmed = own->chances[own->count - 1];
    double any_loss = own->any_loss + own_unharmed * enemy->any_loss[enemy->engaged];
    double repeats = to_end ? 1 / any_loss : 1;
    double carried = to_end ? own_unharmed : 0;
    double turns = 0;
    memset(grid->line, 0, (size_t)(enemy->companies + 1) * sizeof *grid->line);
    for (int32_t n = along->highest; n >= along->lowest; n--) {
        double reached = *cell_on(grid, along, n) + carried * grid->line[n];
        if (reached < NEGLIGIBLE)
            continue;
        wpi_outcomes left = wpi_outcomes_of(enemy, n);
        add_scaled(grid->line + left.fewest, left.chances, left.count, reached * repeats);
        turns += reached * repeats;
    }
    return turns;
}

/* Applies the fixed side's losses to grid->line, a row of the grid at a time. */
static void scatter(const wpi_odds_grid *grid, int32_t side, const wpi_outcomes *own, double *to) {
    if (side == 0) {
        for (int32_t i = 0; i < own->count; i++)
            add_scaled(to + wpi_grid_cell(grid, own->fewest + i, 0), grid->line,
                       grid->companies[1] + 1, own->chances[i]);
    } else {
        for (int32_t a = 0; a <= grid->companies[0]; a++)
            add_scaled(to + wpi_grid_cell(grid, a, own->fewest), own->chances, own->count,
                       grid->line[a]);
    }
}

/* Empties a line's cells into a grid. If that is their own, they are played to the end. */
static double play_line(wpi_odds_grid *grid, line along, double *to) {
    wpi_outcomes own = wpi_outcomes_of(&grid->losses[along.side], along.count);
    double turns = gather(grid, &along, &own, to == grid->now);
    if (turns > 0)
        scatter(grid, along.side, &own, to);
    for (int32_t n = along.lowest; n <= along.highest; n++)
        *cell_on(grid, &along, n) = 0;
    return turns;
}

/* Whether a melee that is played to its end would never get there. */
static bool stalls(wpi_odds_grid *grid, const double *to) {
    bool stalled =
        to == grid->now && grid->losses[0].risk.falls < NEVER && grid->losses[1].risk.falls < NEVER;
    grid->endless = grid->endless || stalled;
    return stalled;
}

static void engage(wpi_odds_grid *grid, int32_t engaged) {
    wpi_engage(&grid->losses[0], engaged);
    wpi_engage(&grid->losses[1], engaged);
}

/* Plays every line, each after all that lead to it. */
static double sweep_lines(wpi_odds_grid *grid, double *to) {
    const int32_t *most = grid->companies;
    double turns = 0;
    if (stalls(grid, to))
        return 0;
    for (int32_t engaged = grid->files; engaged > 0; engaged--) {
        engage(grid, engaged);
        if (engaged == grid->files) {
            for (int32_t a = most[0]; a > engaged; a--)
                turns += play_line(grid, (line){0, a, engaged, most[1]}, to);
        } else {
            turns += play_line(grid, (line){1, engaged, engaged + 1, most[0]}, to);
        }
        turns += play_line(grid, (line){0, engaged, engaged, most[1]}, to);
    }
    return turns;
}

/* The same where no two cells need have the same risks. */
static double sweep_cells(wpi_odds_grid *grid, double *to) {
    double turns = 0;
    for (int32_t a = grid->companies[0]; a > 0; a--) {
        for (int32_t b = grid->companies[1]; b > 0; b--) {
            double *cell = &grid->now[wpi_grid_cell(grid, a, b)];
            if (*cell < NEGLIGIBLE) {
                *cell = 0;
                continue;
            }
            grid->prepare_cell(grid->context, a, b);
            engage(grid, wpi_engaged(grid->files, a, b));
            if (!stalls(grid, to))
                turns += play_line(grid, (line){0, a, b, b}, to);
        }
    }
    return turns;
}

static double sweep(wpi_odds_grid *grid, double *to) {
    double turns = grid->prepare_cell ? sweep_cells(grid, to) : sweep_lines(grid, to);
    grid->turns += turns;
    return turns;
}

double wpi_grid_play_turn(wpi_odds_grid *grid) {
    double *next = grid->past;
    double fought = sweep(grid, next);
    grid->past = grid->now;
    grid->now = next;
    return fought;
}

void wpi_grid_play_out(wpi_odds_grid *grid) {
    sweep(grid, grid->now);
}
