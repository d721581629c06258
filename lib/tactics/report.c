#include "tactics/report.h"

#include "tactics/plan_words.h"

static void put_losses(wp_data *list, const wpi_fight *fight) {
    bool retreated = fight->retreating != WP_NOBODY && fight->progress > WPI_RETREATING;
    for (int32_t phase = 0; phase < WPI_PHASES; phase++) {
        if (phase == WPI_RETREAT_PHASE ? !retreated : phase > fight->phase)
            continue;
        const int32_t lost[2] = {fight->sides[0].losses[phase], fight->sides[1].losses[phase]};
        wp_data *entry = wpi_put_object(list, NULL);
        wpi_put_text(entry, "phase", wpi_phase_names[phase]);
        wpi_put_ints(entry, "lost", lost, 2);
    }
}

static wp_data *put_unit(wp_data *list, const wpi_unit *unit, int32_t side) {
    wp_data *entry = wpi_put_object(list, NULL);
    wpi_put_format(entry, "id", "%c%d", side ? 'B' : 'A', unit->id);
    wpi_put_text(entry, "name", unit->name);
    return entry;
}

static const char *fate_of(const wpi_legion *legion, int32_t index) {
    if (!wpi_lives(legion, index))
        return "killed";
    if (legion->fates[index].promoted)
        return "promoted";
    return wpi_is_hurt(legion, index) ? "wounded" : "unhurt";
}

static void put_units(wp_data *object, const wpi_legion *legion, int32_t side) {
    wp_data *brigades = wpi_put_list(object, "brigades");
    wp_data *characters = wpi_put_list(object, "characters");
    for (int32_t i = 0; i < legion->count; i++) {
        const wpi_unit *unit = &legion->units[i];
        if (wpi_is_brigade(unit)) {
            wp_data *entry = put_unit(brigades, unit, side);
            wpi_put_int(entry, "soldiers", wpi_brigade_soldiers(legion, i));
            wpi_put_int(entry, "lost", unit->soldiers - wpi_brigade_soldiers(legion, i));
        } else if (wpi_is_character(unit)) {
            wp_data *entry = put_unit(characters, unit, side);
            wpi_put_flag(entry, "leader", wpi_is(unit, WPI_LEADER));
            wpi_put_text(entry, "fate", fate_of(legion, i));
        }
    }
}

static void put_side(wp_data *object, const wpi_resolver *resolver, int32_t side) {
    const wpi_fight *fight = resolver->fight;
    const wpi_side_fight *own = &fight->sides[side];
    int32_t lost = wpi_soldiers_lost(fight, side);
    wpi_put_int(object, "soldiers", own->soldiers - lost);
    wpi_put_int(object, "lost", lost);
    if (fight->plan.battle && (fight->progress > WPI_ROLLING_LUCK || side < fight->side))
        wpi_put_int(object, "luck", own->luck);
    else
        wpi_put_null(object, "luck");
    wpi_put_flag(object, "destroyed", wpi_legion_is_destroyed(fight, side));
    wpi_put_flag(object, "patrol", wpi_is_patrol(resolver, side));
    wpi_put_int(object, "influence", fight->plan.sides[side].influence);
    wpi_put_int(object, "new_leaders", own->new_leaders);
    put_units(object, &resolver->legions[side], side);
}

void wpi_fight_to_data(const wpi_opponents *opponents, const wpi_resolver *resolver,
                       wp_data *object) {
    const wpi_fight *fight = resolver->fight;
    wpi_plan_to_data(opponents, &fight->plan, wpi_put_object(object, "plan"));
    wpi_put_side(object, "winner", fight->winner);
    wpi_put_side(object, "retreat", fight->retreating);
    wpi_put_int(object, "rounds", fight->rounds);
    put_losses(wpi_put_list(object, "losses"), fight);
    wp_data *sides = wpi_put_list(object, "sides");
    put_side(wpi_put_object(sides, NULL), resolver, 0);
    put_side(wpi_put_object(sides, NULL), resolver, 1);
}
