/* Scouting by `factor` (Kings of War campaign): what is in the armies decides, with no dice. */
#include "scouting/factor.h"

#include "scouting/advantage.h"
#include "scouting/words.h"

typedef struct {
    wpi_term_reader read;
    void *context;
    wpi_term term;
    int64_t total;
} sum;

static void add(sum *factor, wpi_factor_rule rule, int32_t value) {
    factor->total += value;
    factor->term.rule = rule;
    factor->term.value = value;
    if (factor->read && (value != 0 || rule == WPI_FOR_HOME))
        factor->read(factor->context, &factor->term);
}

static void add_unit(sum *factor, const wpi_factor_rules *rules, const wpi_unit *unit) {
    factor->term.unit = unit;

    /* The first of these that fits... */
    if (wpi_is(unit, WPI_FLY))
        add(factor, WPI_FOR_FLYER, rules->flyer);
    else if (wpi_is(unit, WPI_INDIVIDUAL) && unit->type == WPI_CAVALRY)
        add(factor, WPI_FOR_MOUNTED_INDIVIDUAL, rules->mounted_individual);
    else if (wpi_is(unit, WPI_INDIVIDUAL) && unit->type == WPI_LARGE_CAVALRY)
        add(factor, WPI_FOR_LARGE_MOUNTED_INDIVIDUAL, rules->large_mounted_individual);
    else if (unit->type == WPI_CAVALRY && unit->size == WPI_TROOP)
        add(factor, WPI_FOR_CAVALRY_TROOP, rules->cavalry_troop);

    /* ...and each of these. */
    for (int32_t i = 0; i < rules->trait_count; i++) {
        const wpi_scored_trait *trait = &rules->traits[i];
        factor->term.trait = trait->name.text;
        if (wpi_has_trait(unit, trait->name.text))
            add(factor, WPI_FOR_TRAIT, trait->value);
    }
    if (unit->defence >= rules->high_defence_from)
        add(factor, WPI_FOR_HIGH_DEFENCE, rules->high_defence);
    if (unit->type == WPI_WAR_ENGINE)
        add(factor, WPI_FOR_WAR_ENGINE, rules->war_engine);
}

int32_t wpi_factor(const wp_rules *rules, const wp_army *army, int32_t home, int32_t hex,
                   wpi_term_reader read, void *context) {
    sum factor = {.read = read, .context = context};
    for (int32_t i = 0; i < wp_army_unit_count(army); i++)
        add_unit(&factor, &rules->factor, wpi_unit_at(army, i));

    if (home != WPI_NONE && hex != WPI_NONE) {
        factor.term = (wpi_term){.home = &rules->hexes[home], .hex = &rules->hexes[hex]};
        add(&factor, WPI_FOR_HOME, wpi_home_value(rules, home, hex));
    }
    return (int32_t)factor.total;
}

wpi_advantage wpi_factor_advantage(const wp_rules *rules, const int32_t factors[2]) {
    wpi_advantage advantage = {.leader = wpi_higher(factors[0], factors[1]), .by_numbers = true};
    advantage.margin = wpi_max(factors[0], factors[1]) - wpi_min(factors[0], factors[1]);
    if (advantage.margin == 0)
        advantage.grade = 0;
    else if (advantage.margin <= rules->factor.grade_1_up_to)
        advantage.grade = 1;
    else if (advantage.margin <= rules->factor.grade_2_up_to)
        advantage.grade = 2;
    else
        advantage.grade = 3;
    return advantage;
}

wp_status wpi_factor_check(const wp_rules *rules, const wp_army *army, int32_t *home,
                           wp_error *error) {
    WPI_TRY(wpi_need_units(army, error));
    *home = WPI_NONE;
    if (!army->home.text[0])
        return WP_OK;
    return wpi_under(wpi_find_hex(rules, "home", army->home.text, home, error), error, "home");
}

/* --- In a battle --- */

static wp_status check(const wpi_play *play, wp_error *error) {
    WPI_EACH_SIDE (side) {
        int32_t home = 0;
        WPI_TRY(wpi_under(wpi_factor_check(play->rules, wpi_army_of(play, side), &home, error),
                          error, "armies[%d]", (int)side));
    }
    return WP_OK;
}

static wpi_flow compare_factors(wpi_play *play) {
    wpi_factor_state *own = wpi_method_state(play, WPI_SCOUTING);
    WPI_EACH_SIDE (side) {
        const wp_army *army = wpi_army_of(play, side);
        int32_t home = WPI_NONE;
        wpi_factor_check(play->rules, army, &home, NULL);
        own->factors[side] =
            wpi_factor(play->rules, army, home, play->setup->hex,
                       play->events ? wpi_tell_term : NULL, &(wpi_term_teller){play, side});
        WPI_TELL(wpi_tell_factor, play, side, own->factors[side]);
    }
    own->done = true;
    wpi_set_advantage(play, wpi_factor_advantage(play->rules, own->factors));
    return WPI_NEXT;
}

static const wpi_step steps[] = {compare_factors, NULL};

const wpi_method wpi_factor_method = {.name = "factor",
                                      .steps = steps,
                                      .about = wpi_about_factor,
                                      .state_size = sizeof(wpi_factor_state),
                                      .check = check,
                                      .view = wpi_view_factor};
