#include "tactics/encounter.h"

#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "dice/dice.h"
#include "engine/roll_off.h"
#include "tactics/plan_words.h"

static wp_status take_order(const wpi_opponents *opponents, int32_t side, const char *word,
                            int32_t *order, wp_error *error) {
    wp_status status = wpi_find_order(word, order, error);
    if (status == WP_OK)
        status = wpi_check_order(opponents, side, *order, error);
    /* A missing rating is at fault in its army, whose path the error already has. */
    if (status == WP_ERROR_MISSING)
        return status;
    return wpi_under(status, error, "sides[%d].order", (int)side);
}

wp_status wpi_read_encounter(wpi_encounter *met, const wp_rules *rules, const wp_army *a,
                             const char *order_a, const wp_army *b, const char *order_b,
                             wp_error *error) {
    WPI_NEED(a);
    WPI_NEED(order_a);
    WPI_NEED(b);
    WPI_NEED(order_b);
    met->opponents =
        (wpi_opponents){wpi_rules_or_default(rules), {a, b}, {met->names[0], met->names[1]}};
    bool namesakes = strcmp(a->name, b->name) == 0;
    wpi_format(met->names[0], sizeof met->names[0], "%s%s", a->name, namesakes ? " (A)" : "");
    wpi_format(met->names[1], sizeof met->names[1], "%s%s", b->name, namesakes ? " (B)" : "");

    int32_t orders[2] = {0};
    WPI_TRY(take_order(&met->opponents, 0, order_a, &orders[0], error));
    WPI_TRY(take_order(&met->opponents, 1, order_b, &orders[1], error));
    met->plan = wpi_make_plan(&met->opponents, orders);
    return WP_OK;
}

static bool draw(wpi_plain_fight *on, int32_t sides, int32_t *face) {
    on->status = wpi_dice_draw(on->dice, sides, face, on->error);
    return on->status == WP_OK;
}

static bool roll(const wpi_resolver *resolver, wpi_happening *happening) {
    for (int32_t i = 0; i < happening->count; i++) {
        if (!draw(resolver->context, happening->sides, &happening->faces[i]))
            return false;
    }
    return true;
}

static bool draw_for_roll_off(void *context, int32_t side, int32_t *face) {
    wpi_plain_fight *on = context;
    (void)side;
    return draw(on, on->resolver.rules->roll_off.die, face);
}

static bool roll_off(const wpi_resolver *resolver, int32_t *winner) {
    wpi_plain_fight *on = resolver->context;
    wpi_roll_off_dice dice = {draw_for_roll_off, NULL, on};
    if (wpi_throw_off(dice, WP_NOBODY, 0, winner) == WPI_STUCK)
        on->status = WPI_FAIL(on->error, WP_ERROR_DICE, "dice.stuck",
                              "the dice tied %d times running in a roll-off", WPI_MAX_TIES);
    return on->status == WP_OK;
}

wp_status wpi_plain_fight_init(wpi_plain_fight *on, const wpi_opponents *opponents,
                               wp_error *error) {
    WPI_TRY(wpi_check_legions(opponents, error));
    size_t first_count = opponents->armies[0]->units.count;
    size_t count = first_count + opponents->armies[1]->units.count;
    wpi_unit_state *states = wpi_alloc(count, sizeof *states + sizeof(wpi_fate));
    if (!states)
        return WPI_NO_MEMORY(error);
    wpi_fate *fates = (wpi_fate *)(states + count);
    *on = (wpi_plain_fight){.error = error};
    on->resolver = (wpi_resolver){
        .rules = opponents->rules,
        .legions = {wpi_legion_of(opponents->armies[0], states, fates),
                    wpi_legion_of(opponents->armies[1], states + first_count, fates + first_count)},
        .fight = &on->fight,
        .roll = roll,
        .roll_off = roll_off,
        .context = on};
    return WP_OK;
}

void wpi_plain_fight_release(wpi_plain_fight *on) {
    free(on->resolver.legions[0].states);
}

wp_status wpi_fight_afresh(wpi_plain_fight *on, const wpi_plan *plan) {
    for (int32_t side = 0; side < 2; side++) {
        const wpi_legion *legion = &on->resolver.legions[side];
        for (int32_t i = 0; i < legion->count; i++) {
            legion->states[i] = (wpi_unit_state){.soldiers = legion->units[i].soldiers};
            legion->fates[i] = (wpi_fate){.wounded = false};
        }
    }
    wpi_resolve(&on->resolver, plan);
    return on->status;
}
