#include "engine/dice_log.h"

#include <string.h>

#include "core/error.h"

static wpi_die *die_at(const wpi_dice_log *log, size_t index) {
    return (wpi_die *)log->dice.items + index;
}

bool wpi_dice_log_begin(wpi_dice_log *log, int32_t read) {
    log->read_before = (size_t)read;
    log->position_before = wpi_dice_position(log->source);
    log->unread.count = 0;
    log->drawn.count = 0;
    size_t unread = log->dice.count - log->read_before;
    log->begun = unread == 0 || wpi_array_append(&log->unread, die_at(log, log->read_before),
                                                 unread, sizeof(wpi_die));
    return log->begun;
}

void wpi_dice_log_keep(wpi_dice_log *log) {
    wpi_dice_commit(log->source);
}

void wpi_dice_log_restore(wpi_dice_log *log) {
    if (!log->begun)
        return;
    wpi_dice_rewind(log->source, log->position_before);
    log->dice.count = log->read_before + log->unread.count;
    if (log->unread.count > 0)
        memcpy(die_at(log, log->read_before), log->unread.items,
               log->unread.count * sizeof(wpi_die));
}

static wp_status draw(wpi_dice_log *log, int32_t sides, wp_error *error) {
    wpi_die die = {.sides = sides};
    if (wpi_dice_kind_of(log->source) != WPI_DICE_PHYSICAL) {
        WPI_TRY(wpi_dice_draw(log->source, sides, &die.face, error));
        if (!wpi_array_append(&log->drawn, &die, 1, sizeof die))
            return WPI_NO_MEMORY(error);
    }
    return wpi_array_append(&log->dice, &die, 1, sizeof die) ? WP_OK : WPI_NO_MEMORY(error);
}

wp_status wpi_dice_log_read(wpi_dice_log *log, int32_t *read, int32_t sides, int32_t count,
                            int32_t *faces, wp_error *error) {
    for (int32_t i = 0; i < count; i++) {
        size_t next = (size_t)*read;
        size_t found = next;
        while (found < log->dice.count && die_at(log, found)->sides != sides)
            found++;
        if (found == log->dice.count)
            WPI_TRY(draw(log, sides, error));

        /* Dice of other sizes that it passed keep their order, for a later roll. */
        wpi_die die = *die_at(log, found);
        memmove(die_at(log, next + 1), die_at(log, next), (found - next) * sizeof die);
        *die_at(log, next) = die;
        faces[i] = die.face;
        ++*read;
    }
    return WP_OK;
}

void wpi_dice_log_enter(wpi_dice_log *log, int32_t read, const int32_t *faces, size_t count,
                        int32_t step) {
    size_t entered = 0;
    for (size_t i = (size_t)read; i < log->dice.count && entered < count; i++) {
        wpi_die *die = die_at(log, i);
        if (die->face == 0)
            *die = (wpi_die){die->sides, faces[entered++], step};
    }
}

void wpi_dice_log_blank(wpi_dice_log *log, int32_t step) {
    for (size_t i = 0; i < log->dice.count; i++) {
        wpi_die *die = die_at(log, i);
        if (die->entered == step)
            *die = (wpi_die){.sides = die->sides};
    }
}

void wpi_dice_log_cut(wpi_dice_log *log, int32_t read) {
    log->dice.count = (size_t)read;
}

void wpi_dice_log_free(wpi_dice_log *log) {
    wp_dice_free(log->source);
    wpi_array_free(&log->dice);
    wpi_array_free(&log->drawn);
    wpi_array_free(&log->unread);
}
