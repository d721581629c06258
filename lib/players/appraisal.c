#include "players/appraisal.h"

#include <stdlib.h>

static wpi_role role_for(const wpi_unit *unit) {
    if (unit->type == WPI_BAGGAGE)
        return WPI_TRAIN;
    if (unit->type == WPI_WAR_ENGINE)
        return WPI_BATTERY;
    bool huge = unit->type == WPI_MONSTER || unit->type == WPI_TITAN;
    if (wpi_is(unit, WPI_INDIVIDUAL) || (wpi_is(unit, WPI_CHARACTER) && !huge))
        return WPI_HERO;
    if (wpi_is_cavalry(unit) || unit->type == WPI_CHARIOT || wpi_is(unit, WPI_FLY))
        return WPI_WING;
    return WPI_LINE;
}

typedef struct {
    int32_t u;
    wpi_role role;
    int64_t area;
} candidate;

/* The line goes down before what supports it, and the large before the small, which packs best and
 * meets a quota with the fewest units. */
static int compare_for_placing(const void *first, const void *second) {
    const candidate *a = first;
    const candidate *b = second;
    if (a->role != b->role)
        return a->role < b->role ? -1 : 1;
    if (a->area != b->area)
        return a->area > b->area ? -1 : 1;
    return a->u - b->u;
}

/* The first of the line stands astride the middle, and any other unit on the shorter hand. */
static void line_up(const wpi_unit_info *info, wpi_role_appraisal *role, wpi_unit_appraisal *unit) {
    int64_t width = (int64_t)((info->width + WPI_INCH - 1) / WPI_INCH) * WPI_INCH;
    unit->rank = role->count++;
    role->deepest = wpi_max(role->deepest, info->depth);
    if (unit->role == WPI_LINE && unit->rank == 0) {
        role->hands[0] = role->hands[1] = (wpi_frontage){1, width / 2};
        return;
    }
    unit->hand = role->hands[1].width <= role->hands[0].width;
    wpi_frontage *hand = &role->hands[unit->hand];
    unit->inner = hand->count++;
    unit->out = hand->width + width / 2;
    hand->width += width;
}

static void note_abilities(const wpi_unit *unit, wpi_unit_appraisal *made) {
    made->shoots = unit->type == WPI_WAR_ENGINE ||
                   (unit->melee.missile > 0 && unit->melee.missile >= unit->melee.hand);
    made->flies = wpi_is(unit, WPI_FLY);
    made->sure_footed = made->flies || wpi_has_trait(unit, "pathfinder");
}

static void sum_up(struct wpi_appraisal *made, int32_t side, int32_t first, int32_t end) {
    int32_t shooters = 0;
    int32_t horse = 0;
    int32_t sure_footed = 0;
    for (const wpi_unit_appraisal *unit = made->units + first; unit < made->units + end; unit++) {
        shooters += unit->shoots;
        horse += unit->role == WPI_WING && !unit->sure_footed;
        sure_footed += unit->sure_footed;
    }
    int32_t count = wpi_max(end - first, 1);
    made->sides[side].shooters = 100 * shooters / count;
    made->sides[side].horse = 100 * horse / count;
    made->sides[side].sure_footed = 100 * sure_footed / count;
}

wp_status wpi_appraise(wpi_setup *setup, wp_error *error) {
    const wpi_unit_info *infos = setup->units.all;
    const int32_t *first = setup->units.first;
    size_t count = (size_t)first[2];
    struct wpi_appraisal *made = wpi_arena_take(&setup->arena, sizeof *made);
    wpi_unit_appraisal *units = wpi_arena_take(&setup->arena, count * sizeof *units);
    int32_t *order = wpi_arena_take(&setup->arena, count * sizeof *order);
    candidate *sorted = wpi_arena_take(&setup->arena, count * sizeof *sorted);
    if (!made || !units || !order || !sorted)
        return WPI_NO_MEMORY(error);

    *made = (struct wpi_appraisal){.units = units, .order = order};
    for (int32_t u = 0; u < first[2]; u++)
        sorted[u] =
            (candidate){u, role_for(infos[u].unit), (int64_t)infos[u].width * infos[u].depth};
    WPI_EACH_SIDE (side) {
        qsort(sorted + first[side], (size_t)(first[side + 1] - first[side]), sizeof *sorted,
              compare_for_placing);
    }
    for (int32_t turn = 0; turn < first[2]; turn++) {
        int32_t u = order[turn] = sorted[turn].u;
        const wpi_unit_info *info = &infos[u];
        units[u] = (wpi_unit_appraisal){.role = sorted[turn].role, .turn = turn};
        note_abilities(info->unit, &units[u]);
        line_up(info, &made->sides[info->side].roles[units[u].role], &units[u]);
        made->sides[info->side].room +=
            (int64_t)(info->width + WPI_INCH) * (info->depth + WPI_INCH);
    }
    WPI_EACH_SIDE (side) {
        sum_up(made, side, first[side], first[side + 1]);
    }
    setup->appraisal = made;
    return WP_OK;
}
