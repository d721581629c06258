/* Advice for a deployment in `secret`: which area each unit goes to. */
#include "deployment/secret.h"
#include "players/deployment/advisers.h"

static int32_t roughness(const wpi_thinker *thinker, int32_t part) {
    const wpi_play *play = thinker->play;
    int32_t kind =
        wpi_area_kind(play->table.layout, play->rules, thinker->side * WPI_SIDE_AREAS + part);
    return kind != WPI_OPEN && play->rules->kinds[kind].class_id != WPI_HILL;
}

/* The flank that gets any odd unit of horse: three times in four, the one with the better going. */
static int32_t heavier_flank(wpi_thinker *thinker) {
    int32_t for_left = 2 + roughness(thinker, WPI_RIGHT) - roughness(thinker, WPI_LEFT);
    return wpi_chance(thinker, 4) < for_left ? WPI_LEFT : WPI_RIGHT;
}

void wpi_advise_unit_areas(wpi_thinker *thinker, wpi_action *action) {
    enum { ROTA = 6 };
    static const uint8_t rotas[WPI_ROLES][ROTA] = {
        [WPI_LINE] = {WPI_CENTRE, WPI_LEFT, WPI_RIGHT, WPI_CENTRE, WPI_RESERVE, WPI_CENTRE},
        [WPI_WING] = {WPI_RIGHT, WPI_LEFT, WPI_RIGHT, WPI_LEFT, WPI_RIGHT, WPI_LEFT},
        [WPI_BATTERY] = {WPI_RESERVE, WPI_RESERVE, WPI_RESERVE, WPI_RESERVE, WPI_RESERVE,
                         WPI_RESERVE},
        [WPI_TRAIN] = {WPI_RESERVE, WPI_RESERVE, WPI_RESERVE, WPI_RESERVE, WPI_RESERVE,
                       WPI_RESERVE},
        [WPI_HERO] = {WPI_CENTRE, WPI_RESERVE, WPI_RIGHT, WPI_LEFT, WPI_CENTRE, WPI_RESERVE}};
    const wpi_play *play = thinker->play;
    int32_t heavy = heavier_flank(thinker);
    int32_t given[WPI_ROLES] = {[WPI_HERO] = wpi_chance(thinker, ROTA)};
    int32_t first_of_line = WPI_NONE;
    WPI_EACH_UNIT_OF (play, thinker->side, u) {
        wpi_role role = wpi_role_of(play, u);
        if (!wpi_is_waiting(play, u))
            continue;
        int32_t part = rotas[role][given[role]++ % ROTA];
        bool flank = part == WPI_LEFT || part == WPI_RIGHT;
        action->values[u] = flank && heavy == WPI_LEFT ? WPI_LEFT + WPI_RIGHT - part : part;
        if (role != WPI_LINE)
            continue;
        /* Which of the foot takes which post is drawn too. */
        if (first_of_line == WPI_NONE)
            first_of_line = u;
        int32_t other = first_of_line + wpi_chance(thinker, u - first_of_line + 1);
        if (wpi_is_waiting(play, other) && wpi_role_of(play, other) == WPI_LINE) {
            int32_t swapped = action->values[other];
            action->values[other] = action->values[u];
            action->values[u] = swapped;
        }
    }
    WPI_BECAUSE(thinker, "The foot hold the centre and both flanks, the horse ride on the flanks, "
                         "the heroes go with the foot, and the rest wait behind, with some "
                         "chance in who goes where.");
}

/* The strongest unit of horse that can leave its area for another without emptying it. */
static int32_t spare_horse(const wpi_play *play, const wpi_action *action, int32_t to,
                           const int32_t counts[WPI_AREAS]) {
    int32_t best = WPI_NONE;
    WPI_EACH_UNIT_OF (play, action->side, u) {
        if (wpi_is_waiting(play, u) && wpi_role_of(play, u) == WPI_WING &&
            action->values[u] != to && counts[wpi_planned_area(play, u)] > 1 &&
            (best == WPI_NONE ||
             wpi_info_of(play, u)->strength > wpi_info_of(play, best)->strength))
            best = u;
    }
    return best;
}

void wpi_advise_adjustment(wpi_thinker *thinker, wpi_action *action) {
    const wpi_play *play = thinker->play;
    int32_t strength[WPI_AREAS] = {0};
    int32_t counts[WPI_AREAS] = {0};
    WPI_EACH_UNIT (play, u) {
        int32_t area = wpi_sees(play, thinker->side, wpi_side_of(play, u))
                           ? wpi_planned_area(play, u)
                           : play->state->units[u].area;
        if (area != WPI_NONE) {
            strength[area] += wpi_info_of(play, u)->strength;
            counts[area]++;
        }
    }
    int32_t theirs = wpi_enemy(thinker->side) * WPI_SIDE_AREAS;
    bool left_is_weaker = strength[theirs + WPI_LEFT] <= strength[theirs + WPI_RIGHT];
    int32_t part = left_is_weaker ? WPI_RIGHT : WPI_LEFT;

    int32_t moved = 0;
    for (; moved < wpi_secret_state_of(play)->moves; moved++) {
        int32_t u = spare_horse(play, action, part, counts);
        if (u == WPI_NONE)
            break;
        counts[wpi_planned_area(play, u)]--;
        action->values[u] = part;
    }
    WPI_BECAUSE(thinker, "The enemy's %s is the weaker flank, %s horse to face it.",
                left_is_weaker ? "left" : "right",
                moved ? "so this brings across the" : "but there is no spare");
}
