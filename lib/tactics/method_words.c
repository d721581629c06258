#include "tactics/method_words.h"

#include "engine/words.h"
#include "tactics/method.h"
#include "tactics/plan_words.h"
#include "tactics/report.h"

const char wpi_about_legion[] =
    "Two legions each give an order in secret, and then fight, as in Fall of Rome.";

static void describe(const wpi_play *play, int32_t side, wp_data *prompt) {
    wpi_resolver resolver = wpi_resolver_of(play);
    int32_t enemy = wpi_enemy(side);
    wpi_prompt_text(prompt,
                    "%s, choose your order in secret. You have %d soldiers at speed %d, against %d "
                    "at speed %d.",
                    wpi_side_name(play, side), wpi_legion_soldiers(&resolver.legions[side]),
                    wpi_army_of(play, side)->legion.speed,
                    wpi_legion_soldiers(&resolver.legions[enemy]),
                    wpi_army_of(play, enemy)->legion.speed);
}

static wpi_phrase order_id(const wpi_play *play, int32_t side, int32_t item, int32_t order) {
    (void)play, (void)side, (void)item;
    return wpi_phrase_of(wpi_order_names[order]);
}

static void describe_order(const wpi_play *play, int32_t side, int32_t item, int32_t order,
                           wp_data *object) {
    (void)play, (void)side, (void)item;
    wpi_label(object, "%s", wpi_order_labels[order]);
    if (wpi_is_referees_order(order))
        wpi_put_flag(object, "referee", true);
}

static int32_t find_order(const wpi_play *play, int32_t side, int32_t item, const char *id) {
    int32_t order = 0;
    (void)play, (void)side, (void)item;
    return wpi_find_order(id, &order, NULL) == WP_OK ? order : WPI_NONE;
}

const wpi_wording wpi_choose_tactic_wording = {.describe = describe,
                                               .choice_id = order_id,
                                               .describe_choice = describe_order,
                                               .find_choice = find_order};

void wpi_warn_of_idle_unit(wpi_play *play, int32_t u) {
    wp_data *event =
        wpi_tell(play, "warning", wpi_side_of(play, u),
                 "The unit %s has no soldiers and is no character, so it takes no part.",
                 wpi_unit_label(play, u));
    wpi_put_text(event, "code", "tactics.idle_unit");
    wpi_put_text(event, "unit", wpi_unit_id(play, u));
}

void wpi_tell_order_sealed(wpi_play *play, int32_t side, int32_t order) {
    wp_data *event = wpi_tell_privately(play, "tactic_chosen", side, "%s sealed their order: %s.",
                                        wpi_side_name(play, side), wpi_order_labels[order]);
    wpi_put_text(event, "order", wpi_order_names[order]);
}

void wpi_tell_plan(wpi_play *play, const wpi_plan *plan) {
    wpi_opponents opponents = wpi_opponents_of(play);
    wp_data *event = wpi_tell(play, "tactics_revealed", WP_NOBODY, "The orders are opened.");
    wp_data *data = wpi_put_object(event, "plan");
    wpi_plan_to_data(&opponents, plan, data);
    const wp_data *reasons = wpi_child(data, "reasons");
    for (size_t i = 0; i < wp_data_count(reasons, NULL); i++) {
        const char *reason = wp_data_text(wp_data_at(reasons, i), NULL);
        wpi_tell(play, "plan", WP_NOBODY, "%s", reason ? reason : "");
    }
}

void wpi_view_legion(const wpi_play *play, int32_t viewer, wp_data *object) {
    const wpi_legion_state *own = wpi_legion_state_of(play);
    wp_data *orders = wpi_put_list(object, "orders");
    WPI_EACH_SIDE (side) {
        bool known = own->revealed || (own->given[side] && wpi_sees(play, viewer, side));
        wpi_put_text(orders, NULL, known ? wpi_order_names[own->orders[side]] : NULL);
    }
    wpi_put_flag(object, "over", own->fight.progress == WPI_RESOLVED);
    if (own->revealed) {
        wpi_opponents opponents = wpi_opponents_of(play);
        wpi_resolver resolver = wpi_resolver_of(play);
        wpi_fight_to_data(&opponents, &resolver, object);
    } else {
        wpi_put_null(object, "plan");
        wpi_put_null(object, "winner");
    }
}
