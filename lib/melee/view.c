/* The `melee` object of a view, and what a unit's own object says of its melees. */
#include "engine/words.h"
#include "melee/checks.h"
#include "melee/words.h"

/* Under the keys of wp_melee_set(). */
static void put_values(wp_data *object, const wpi_battalion *values, int32_t companies) {
    wpi_put_int(object, "companies", companies);
    if (values->frontage != WPI_NOT_GIVEN)
        wpi_put_int(object, "frontage", values->frontage);
    wpi_put_int(object, "hand", values->hand);
    wpi_put_int(object, "defence", values->defence);
    wpi_put_int(object, "command", values->command);
    wpi_put_int(object, "presence", wpi_given_or(values->presence, 0));
    wpi_put_int(object, "missile", wpi_given_or(values->missile, 0));
}

/* Adds an object to "modifiers", which is made if `*list` is not there yet. */
static wp_data *add_modifier(wp_data *object, wp_data **list) {
    if (!*list)
        *list = wpi_put_list(object, "modifiers");
    return wpi_put_object(*list, NULL);
}

static void put_hosts_modifiers(const wpi_fighter *fighter, wp_data *object, wp_data **list) {
    for (int32_t duration = 0; duration < WPI_DURATIONS; duration++) {
        for (int32_t key = 0; key < WPI_MODIFIER_KEYS; key++) {
            if (fighter->modifiers[duration][key] == 0)
                continue;
            wp_data *modifier = add_modifier(object, list);
            wpi_put_text(modifier, "key", wpi_modifier_key_names[key]);
            wpi_put_int(modifier, "change", fighter->modifiers[duration][key]);
            wpi_put_text(modifier, "duration", wpi_duration_names[duration]);
        }
    }
}

static void put_battalion(const wpi_play *play, int32_t u, wp_data *object) {
    const wpi_fighter *fighter = wpi_fighter_of(play, u);
    wpi_put_text(object, "id", wpi_unit_id(play, u));
    put_values(object, &wpi_unit_of(play, u)->melee, play->state->units[u].companies);
    wp_data *modifiers = wpi_put_list(object, "modifiers");
    put_hosts_modifiers(fighter, object, &modifiers);
    if (!wpi_is_fighting(play, u))
        return;
    const wpi_contact *oldest = wpi_contact_of(play, fighter->melees[0]);
    wpi_put_text(object, "opponent", wpi_unit_id(play, wpi_opponent(play, u)));
    wpi_put_flag(object, "charged", fighter->melees[0] == u);
    wpi_put_int(object, "turns", oldest->turns);
    wpi_put_int(object, "line", oldest->line);
    wp_data *files = wpi_put_list(object, "files");
    WPI_EACH_FILE (&fighter->files, file) {
        wpi_put_file(files, NULL, file);
    }
    wpi_put_int(object, "rear", wpi_rear_of(play, u));
}

static void put_melee(const wpi_play *play, int32_t melee, wp_data *object) {
    const wpi_contact *contact = wpi_contact_of(play, melee);
    const int32_t units[2] = {melee, contact->target};
    wpi_put_fighters(play, units, object);
    wpi_put_text(object, "face", wpi_face_names[contact->face]);
    wpi_put_int(object, "turns", contact->turns);
    wpi_put_flag(object, "unanswered", !wpi_is_answered(play, melee));
    wpi_put_modifiers(play, &contact->position, units, NULL, object);
}

void wpi_view_melees(const wpi_play *play, int32_t viewer, wp_data *object) {
    (void)viewer;
    wp_data *units = wpi_put_list(object, "units");
    WPI_EACH_UNIT (play, u) {
        if (!wpi_battalion_lacks(&wpi_unit_of(play, u)->melee))
            put_battalion(play, u, wpi_put_object(units, NULL));
    }
    wp_data *melees = wpi_put_list(object, "melees");
    WPI_EACH_MELEE (play, melee) {
        put_melee(play, melee, wpi_put_object(melees, NULL));
    }

    const wpi_melee_standing *standing = &wpi_melees_of(play)->last;
    const int32_t *pair = standing->units;
    if (pair[WPI_CHARGER] == WPI_NONE) {
        wpi_put_null(object, "last");
        return;
    }
    wp_data *last = wpi_put_object(object, "last");
    wpi_put_standing(play, standing, last);
    wpi_put_flag(last, "over",
                 wpi_melee_between(play, pair[WPI_CHARGER], pair[WPI_TARGET]) == WPI_NONE);
}

void wpi_view_fighter(const wpi_play *play, int32_t viewer, int32_t u, wp_data *object) {
    (void)viewer;
    const wpi_fighter *fighter = wpi_fighter_of(play, u);
    wp_data *modifiers = NULL;
    put_hosts_modifiers(fighter, object, &modifiers);
    wp_data *opponents = fighter->melee_count > 0 ? wpi_put_list(object, "opponents") : NULL;
    for (int32_t i = 0; i < fighter->melee_count; i++) {
        int32_t melee = fighter->melees[i];
        const char *enemy = wpi_unit_id(play, wpi_enemy_in(play, melee, u));
        wp_data *opponent = wpi_put_object(opponents, NULL);
        wpi_put_text(opponent, "unit", enemy);
        wpi_put_text(opponent, "face", wpi_face_names[wpi_face_in(play, melee, u)]);

        const wpi_modifiers *position = &wpi_contact_of(play, melee)->position;
        for (int32_t m = 0; m < position->count; m++) {
            if (position->list[m].role != (u == melee ? WPI_CHARGER : WPI_TARGET))
                continue;
            wp_data *modifier = add_modifier(object, &modifiers);
            wpi_put_modifier(play, (wpi_named_modifier){&position->list[m], u, NULL}, modifier);
            wpi_put_text(modifier, "against", enemy);
        }
    }
}
