#include "rounds/position.h"

#include "rounds/missiles.h"
#include "rounds/move.h"

/* --- Measures --- */

wpi_charge_plan wpi_measure_charge(const wpi_play *play, const wpi_placement *charger,
                                   int32_t target) {
    const wpi_box *other = wpi_unit_box(play, target);
    wpi_charge_plan plan = {.charger = charger->thing,
                            .target = target,
                            .from = charger->box,
                            .face = (int32_t)wpi_face_stood_off(&charger->box, other),
                            .distance = wpi_distance(&charger->box, other)};
    plan.cost = plan.distance;
    if (wpi_ignores_ground(play, plan.charger))
        return plan;
    wpi_tolls tolls = wpi_tolls_of(play, plan.charger);
    wpi_crossing ground =
        wpi_ground_crossed(&play->table, wpi_centre(&charger->box), wpi_centre(other));
    plan.cost += wpi_toll(&tolls, &ground);
    plan.hindered = ground.within[WPI_DIFFICULT] > 0 || ground.obstacles > 0;
    return plan;
}

/* --- In a melee --- */

static void add_for_face(const struct wpi_rounds_rules *rules, int32_t face, wpi_modifiers *list) {
    if (face == WPI_REAR_FACE)
        wpi_add_modifier(list, WPI_CHARGER, WPI_REAR_ATTACK, WPI_MODIFY_HAND, rules->rear_hand,
                         WPI_THROUGHOUT);
    else if (face != WPI_FRONT_FACE)
        wpi_add_modifier(list, WPI_CHARGER, WPI_FLANK_ATTACK, WPI_MODIFY_HAND, rules->flank_hand,
                         WPI_THROUGHOUT);
}

static void add_for_hill(const wpi_play *play, const wpi_charge_plan *plan, wpi_modifiers *list) {
    const struct wpi_rounds_rules *rules = &play->rules->rounds;
    bool charger = wpi_on_hill(&play->table, wpi_centre(&plan->from));
    if (charger == wpi_on_hill(&play->table, wpi_centre(wpi_unit_box(play, plan->target))))
        return;
    int32_t role = charger ? WPI_CHARGER : WPI_TARGET;
    wpi_add_modifier(list, role, WPI_HIGH_GROUND, WPI_MODIFY_HAND, rules->hill_hand,
                     WPI_THROUGHOUT);
    wpi_add_modifier(list, role, WPI_HIGH_GROUND, WPI_MODIFY_COMMAND, rules->hill_command,
                     WPI_THROUGHOUT);
}

static void add_for_numbers(const wpi_play *play, int32_t role, int32_t u, int32_t enemy,
                            wpi_modifiers *list) {
    if (wpi_unit_of(play, enemy)->melee.companies == 1 && wpi_front_rank_of(play, u) > 1)
        wpi_add_modifier(list, role, WPI_SURROUNDING, WPI_MODIFY_HAND,
                         play->rules->rounds.surrounding_hand, WPI_PER_COMPANY);
}

static void add_for_weapons(const wpi_play *play, int32_t role, int32_t u, wpi_modifiers *list) {
    if (wpi_relies_on_missiles(play, u))
        wpi_add_modifier(list, role, WPI_CHANGING_WEAPONS, WPI_MODIFY_HAND,
                         play->rules->rounds.changing_weapons_hand, WPI_IN_FIRST_TURN);
}

wpi_charge wpi_charge_terms(const wpi_play *play, const wpi_charge_plan *plan) {
    const struct wpi_rounds_rules *rules = &play->rules->rounds;
    wpi_charge charge = {.charger = plan->charger,
                         .target = plan->target,
                         .face = plan->face,
                         .fleeing = wpi_is_fleeing(play, plan->target),
                         .asks_to_consolidate = rules->ask_to_consolidate != 0};
    if (plan->face != WPI_FRONT_FACE)
        charge.cannot_shoot = WPI_NOT_CHARGED_IN_FRONT;
    else if (wpi_is_reloading(play, plan->target))
        charge.cannot_shoot = WPI_RELOADING;
    add_for_face(rules, plan->face, &charge.position);
    add_for_hill(play, plan, &charge.position);
    add_for_numbers(play, WPI_CHARGER, plan->charger, plan->target, &charge.position);
    add_for_numbers(play, WPI_TARGET, plan->target, plan->charger, &charge.position);
    add_for_weapons(play, WPI_CHARGER, plan->charger, &charge.position);
    add_for_weapons(play, WPI_TARGET, plan->target, &charge.position);
    if (plan->hindered)
        wpi_add_modifier(&charge.position, WPI_CHARGER, WPI_HINDERED, WPI_MODIFY_HAND,
                         rules->hindered_hand, WPI_IN_FIRST_TURN);
    return charge;
}

/* --- Under fire --- */

typedef struct {
    bool cover; /* a wood, or an obstacle that is near and between the two centres */
    bool bog;   /* difficult ground that does not hide */
} shelter;

static void note_ground(const wpi_kind *kind, shelter *found) {
    if (kind->class_id == WPI_DIFFICULT)
        *(kind->hides ? &found->cover : &found->bog) = true;
}

static shelter shelter_of(const wpi_play *play, const wpi_box *target, wpi_point from) {
    const wp_table *table = &play->table;
    int32_t reach = play->rules->rounds.cover_reach;
    shelter found = {false, false};
    int32_t area = table->layout->areas[wpi_area_holding(table->layout, wpi_centre(target))].kind;
    if (area != WPI_NO_KIND && area != WPI_OPEN)
        note_ground(&table->kinds[area], &found);

    wpi_nearby nearby =
        wpi_things_near(table, wpi_widened(wpi_box_bounds(target), reach + 1), WPI_NEAR_PIECES);
    for (int32_t thing; (thing = wpi_next_nearby(&nearby)) != WPI_NONE;) {
        const wpi_kind *kind = wpi_thing_kind(table, thing);
        const wpi_box *piece = wpi_footprint_of(table, thing);
        if (kind->class_id == WPI_OBSTACLE)
            found.cover |= wpi_within(target, piece, reach) &&
                           wpi_slide_hits(&(wpi_box){from.x, from.y, 0, 0, 0}, target->x - from.x,
                                          target->y - from.y, piece);
        else if (wpi_box_holds(piece, wpi_centre(target)))
            note_ground(kind, &found);
    }
    return found;
}

static void add_defence(wpi_attack *shot, wpi_cause cause, int32_t change) {
    wpi_add_modifier(&shot->modifiers, WPI_TARGET, cause, WPI_MODIFY_DEFENCE, change,
                     WPI_THROUGHOUT);
}

wpi_attack wpi_shot_terms(const wpi_play *play, const wpi_placement *shooter, int32_t target) {
    const struct wpi_rounds_rules *rules = &play->rules->rounds;
    const wpi_box *other = wpi_unit_box(play, target);
    wpi_attack shot = {.attacker = shooter->thing,
                       .target = target,
                       .missiles = true,
                       .companies = wpi_shooting_companies(play, shooter->thing)};
    int32_t near =
        (int32_t)((int64_t)wpi_range_of(play, shot.attacker) * rules->long_range_from / 100);
    if (!wpi_within(&shooter->box, other, near))
        add_defence(&shot, WPI_LONG_RANGE, rules->long_range_defence);
    shelter found = shelter_of(play, other, wpi_centre(&shooter->box));
    if (found.cover)
        add_defence(&shot, WPI_IN_COVER, rules->cover_defence);
    if (found.bog && !wpi_ignores_ground(play, target))
        add_defence(&shot, WPI_BOGGED_DOWN, rules->bogged_defence);
    return shot;
}

/* --- For the odds --- */

static bool applies(const wpi_play *play, int32_t u, int32_t enemy) {
    return play->setup->stages[WPI_ROUNDS].method && wpi_is_on_table(play, u) &&
           wpi_is_on_table(play, enemy);
}

static void charge_from_here(const wpi_play *play, wpi_charge *charge) {
    if (!applies(play, charge->charger, charge->target))
        return;
    wpi_placement charger = wpi_standing(&play->table, charge->charger);
    wpi_charge_plan plan = wpi_measure_charge(play, &charger, charge->target);
    *charge = wpi_charge_terms(play, &plan);
}

static void shot_from_here(const wpi_play *play, wpi_attack *shot) {
    if (!applies(play, shot->attacker, shot->target))
        return;
    wpi_placement shooter = wpi_standing(&play->table, shot->attacker);
    *shot = wpi_shot_terms(play, &shooter, shot->target);
}

const wpi_position_rules wpi_rounds_position = {charge_from_here, shot_from_here};
