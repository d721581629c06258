/* The table's block: putting things down, and finding those that are near a place. */
#include "table/table.h"

#include <string.h>

#include "core/error.h"

/* The table is cut into columns and rows, and each has the set of things whose bounds touch it.
 * What is near a rectangle is in one of its columns and in one of its rows. A set's first words
 * have a bit for each piece, in the order placed, and the rest a bit for each unit. */
struct wpi_grid {
    int32_t lines;     /* columns, and as many rows */
    int32_t words;     /* in a set */
    int64_t scales[2]; /* columns and rows to a tick, times SCALE */
    uint64_t bits[];   /* the columns' sets, and then the rows' */
};

enum { PIECE_WORDS = (WPI_MAX_PIECES + 63) / 64, FIRST_UNIT_BIT = 64 * PIECE_WORDS };
static const int64_t SCALE = (int64_t)1 << 32;

static int32_t lines_for(int32_t unit_count) {
    if (unit_count <= 128)
        return 16;
    return unit_count <= 512 ? 32 : 64;
}

static int32_t words_for(int32_t unit_count) {
    return PIECE_WORDS + (unit_count + 63) / 64;
}

static size_t grid_offset(int32_t unit_count) {
    return (sizeof(wpi_layout) + (size_t)unit_count * sizeof(wpi_position) + 7) / 8 * 8;
}

size_t wpi_table_size(int32_t unit_count) {
    return grid_offset(unit_count) + sizeof(struct wpi_grid) +
           sizeof(uint64_t) * 2 * (size_t)lines_for(unit_count) * (size_t)words_for(unit_count);
}

wp_table wpi_table_in(void *block, const wpi_kind *kinds, wpi_unit_list units) {
    void *positions = (char *)block + sizeof(wpi_layout);
    void *grid = (char *)block + grid_offset(units.first[2]);
    return (wp_table){kinds, units, block, positions, grid};
}

/* What is off the table counts as being in the nearest line. */
static int32_t line_at(const struct wpi_grid *grid, int32_t axis, int32_t coordinate) {
    return wpi_min((int32_t)(wpi_max(coordinate, 0) * grid->scales[axis] / SCALE), grid->lines - 1);
}

/* Where the sets of a rectangle's first and last columns and rows begin. */
static inline wpi_rect cells_of(const struct wpi_grid *grid, wpi_rect rect) {
    int32_t words = grid->words;
    return (wpi_rect){
        words * line_at(grid, 0, rect.west), words * (grid->lines + line_at(grid, 1, rect.south)),
        words * line_at(grid, 0, rect.east), words * (grid->lines + line_at(grid, 1, rect.north))};
}

/* Enters a thing in the grid, or takes out one that was entered with these bounds. */
static void toggle(struct wpi_grid *grid, int32_t bit, wpi_rect bounds) {
    wpi_rect cells = cells_of(grid, bounds);
    uint64_t *word = grid->bits + bit / 64;
    for (int32_t column = cells.west; column <= cells.east; column += grid->words)
        word[column] ^= (uint64_t)1 << bit % 64;
    for (int32_t row = cells.south; row <= cells.north; row += grid->words)
        word[row] ^= (uint64_t)1 << bit % 64;
}

static void toggle_piece(wp_table *table, const wpi_piece *piece) {
    if (piece->status == WPI_ON_TABLE && piece->has_position)
        toggle(table->grid, piece->rank, wpi_box_bounds(&piece->box));
}

static void set_size(wp_table *table, int32_t width, int32_t depth) {
    table->layout->width = width;
    table->layout->depth = depth;
    table->grid->scales[0] = table->grid->lines * SCALE / wpi_max(width, WPI_INCH);
    table->grid->scales[1] = table->grid->lines * SCALE / wpi_max(depth, WPI_INCH);
}

void wpi_table_clear(wp_table *table, int32_t width, int32_t depth) {
    int32_t unit_count = table->units.first[2];
    memset(table->layout, 0, wpi_table_size(unit_count));
    table->grid->lines = lines_for(unit_count);
    table->grid->words = words_for(unit_count);
    set_size(table, width, depth);
    for (int32_t area = 0; area < WPI_AREAS; area++) {
        table->layout->areas[area].kind = WPI_NO_KIND;
        table->layout->areas[area].retreat_blocked = WPI_NOT_GIVEN;
    }
    for (int32_t u = 0; u < unit_count; u++) {
        table->positions[u].box.width = table->units.all[u].width;
        table->positions[u].box.depth = table->units.all[u].depth;
    }
}

wp_status wpi_table_set_field(wp_table *table, const wp_field *field, const wp_rules *rules,
                              wp_error *error) {
    wpi_layout *layout = table->layout;
    wpi_table_clear(table, 0, 0);
    WPI_TRY(wpi_layout_from_field(field, rules, layout, error));
    set_size(table, layout->width, layout->depth);
    for (int32_t i = 0; i < layout->piece_count; i++)
        toggle_piece(table, &layout->pieces[i]);
    return WP_OK;
}

void wpi_table_lift_unit(wp_table *table, int32_t u, int32_t x, int32_t y, int32_t facing) {
    wpi_position *position = &table->positions[u];
    if (position->present)
        toggle(table->grid, FIRST_UNIT_BIT + u, position->bounds);
    position->present = false;
    position->box.x = x;
    position->box.y = y;
    position->box.facing = facing;
    position->bounds = wpi_box_bounds(&position->box);
}

void wpi_table_put_unit(wp_table *table, int32_t u, int32_t x, int32_t y, int32_t facing) {
    wpi_table_lift_unit(table, u, x, y, facing);
    table->positions[u].present = true;
    toggle(table->grid, FIRST_UNIT_BIT + u, table->positions[u].bounds);
}

int32_t wpi_table_new_piece(wp_table *table, int32_t kind, int32_t owner) {
    table->layout->pieces[table->layout->piece_count] =
        (wpi_piece){.box = {.width = table->kinds[kind].width, .depth = table->kinds[kind].depth},
                    .kind = (int16_t)kind,
                    .owner = (int16_t)owner,
                    .status = WPI_IN_HAND};
    return table->layout->piece_count++;
}

void wpi_table_put_piece(wp_table *table, int32_t piece, const wpi_box *box) {
    wpi_layout *layout = table->layout;
    wpi_piece *laid = &layout->pieces[piece];
    toggle_piece(table, laid);
    if (laid->rank >= layout->placed_count || layout->placed[laid->rank] != piece) {
        laid->rank = (uint8_t)layout->placed_count;
        layout->placed[layout->placed_count++] = (uint8_t)piece;
    }
    laid->status = WPI_ON_TABLE;
    laid->has_position = box != NULL;
    if (box)
        laid->box = *box;
    toggle_piece(table, laid);
}

void wpi_table_remove_piece(wp_table *table, int32_t piece) {
    toggle_piece(table, &table->layout->pieces[piece]);
    table->layout->pieces[piece].status = WPI_GONE;
}

int32_t wpi_table_add_marker(wp_table *table, wpi_point at) {
    wpi_marker *marker = &table->layout->markers[table->layout->marker_count];
    marker->at = at;
    marker->present = true;
    return table->layout->marker_count++;
}

void wpi_table_remove_marker(wp_table *table, int32_t marker) {
    table->layout->markers[marker].present = false;
}

wpi_nearby wpi_things_near(const wp_table *table, wpi_rect rect, unsigned kinds) {
    return (wpi_nearby){table, rect, cells_of(table->grid, rect), kinds, -1, 0};
}

/* One word of the union of a run of sets. */
static inline uint64_t in_any(const uint64_t *word, int32_t first, int32_t last, int32_t words) {
    uint64_t bits = word[first] | word[last];
    for (int32_t set = first + words; set < last; set += words)
        bits |= word[set];
    return bits;
}

/* Moves to the next word before `end` that holds anything; false if there is none. */
static inline bool next_word_before(wpi_nearby *nearby, int32_t word, int32_t end) {
    const struct wpi_grid *grid = nearby->table->grid;
    const wpi_rect cells = nearby->cells;
    const int32_t words = grid->words;
    for (; word < end; word++) {
        uint64_t bits = in_any(grid->bits + word, cells.west, cells.east, words) &
                        in_any(grid->bits + word, cells.south, cells.north, words);
        if (bits) {
            nearby->word = word;
            nearby->left = bits;
            return true;
        }
    }
    return false;
}

static bool next_word(wpi_nearby *nearby) {
    const wp_table *table = nearby->table;
    int32_t word = nearby->word + 1;
    return (nearby->kinds & WPI_NEAR_PIECES &&
            next_word_before(nearby, word, (table->layout->placed_count + 63) / 64)) ||
           (nearby->kinds & WPI_NEAR_UNITS &&
            next_word_before(nearby, wpi_max(word, PIECE_WORDS), table->grid->words));
}

static int32_t lowest_bit(uint64_t bits) {
#ifdef __GNUC__
    return __builtin_ctzll(bits);
#else
    int32_t bit = 0;
    while (!(bits >> bit & 1))
        bit++;
    return bit;
#endif
}

int32_t wpi_next_nearby(wpi_nearby *nearby) {
    const wp_table *table = nearby->table;
    do {
        while (nearby->left) {
            int32_t bit = 64 * nearby->word + lowest_bit(nearby->left);
            nearby->left &= nearby->left - 1;
            bool is_unit = bit >= FIRST_UNIT_BIT;
            int32_t thing =
                is_unit ? bit - FIRST_UNIT_BIT : WPI_FIRST_PIECE + table->layout->placed[bit];
            wpi_rect bounds = is_unit ? table->positions[thing].bounds
                                      : wpi_box_bounds(wpi_footprint_of(table, thing));
            if (wpi_rects_touch(&bounds, &nearby->rect))
                return thing;
        }
    } while (next_word(nearby));
    return WPI_NONE;
}
