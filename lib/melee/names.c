/* The names and fields that the melee's events, prompts and views share. */
#include "engine/words.h"
#include "melee/words.h"

const char *const wpi_reaction_names[WPI_REACTIONS] = {"stand", "flee", "shoot"};
const char *const wpi_modifier_key_names[WPI_MODIFIER_KEYS] = {"hand", "command", "missile",
                                                               "defence", "test"};
const char *const wpi_duration_names[WPI_DURATIONS] = {"melee", "turn"};
const char *const wpi_attack_dice_names[2] = {"hand", "missile"};

static const struct {
    const char *name, *words;
} causes[WPI_CAUSES] = {
    [WPI_FLANK_ATTACK] = {"flank", "attacking a flank"},
    [WPI_REAR_ATTACK] = {"rear", "attacking the rear"},
    [WPI_HIGH_GROUND] = {"high_ground", "holding the high ground"},
    [WPI_SURROUNDING] = {"surrounding", "surrounding a lone enemy"},
    [WPI_HINDERED] = {"hindered", "charging over bad ground"},
    [WPI_CHANGING_WEAPONS] = {"changing_weapons", "changing weapons"},
    [WPI_LONG_RANGE] = {"long_range", "at long range"},
    [WPI_IN_COVER] = {"cover", "in cover"},
    [WPI_BOGGED_DOWN] = {"bogged_down", "bogged down in the open"},
};

const char *wpi_modified_words(int32_t key) {
    static const char *const words[WPI_MODIFIER_KEYS] = {
        "Hand dice", "Command dice", "missile dice", "Defence", "tests' targets"};
    return words[key];
}

const char *wpi_why_unfit(const wpi_play *play, int32_t u) {
    return play->state->units[u].status == WPI_DESTROYED ? "are destroyed" : "are not on the table";
}

static const char *cause_words(wpi_named_modifier named) {
    return named.modifier->cause == WPI_HOSTS_OWN ? named.name
                                                  : causes[named.modifier->cause].words;
}

/* With the front rank as it now stands. */
static int32_t present_change(const wpi_play *play, wpi_named_modifier named) {
    bool each = named.modifier->scope == WPI_PER_COMPANY;
    return named.modifier->change * (each ? wpi_front_rank_of(play, named.unit) - 1 : 1);
}

void wpi_spell_modifier(const wpi_play *play, wpi_named_modifier named, char *text, size_t size) {
    wpi_format(text, size, "%s got %+d to their %s%s: %s.", wpi_unit_label(play, named.unit),
               (int)present_change(play, named), wpi_modified_words(named.modifier->key),
               named.modifier->scope == WPI_IN_FIRST_TURN ? " in the first turn" : "",
               cause_words(named));
}

void wpi_put_modifier(const wpi_play *play, wpi_named_modifier named, wp_data *object) {
    const wpi_modifier *modifier = named.modifier;
    wpi_put_text(object, "name",
                 modifier->cause == WPI_HOSTS_OWN ? named.name : causes[modifier->cause].name);
    wpi_put_text(object, "label", cause_words(named));
    wpi_put_text(object, "unit", wpi_unit_id(play, named.unit));
    wpi_put_text(object, "key", wpi_modifier_key_names[modifier->key]);
    wpi_put_int(object, "change", present_change(play, named));
    wpi_put_text(
        object, "duration",
        wpi_duration_names[modifier->scope == WPI_IN_FIRST_TURN ? WP_FOR_TURN : WP_FOR_MELEE]);
    if (modifier->scope == WPI_PER_COMPANY)
        wpi_put_int(object, "per_company", modifier->change);
}

void wpi_put_modifiers(const wpi_play *play, const wpi_modifiers *modifiers, const int32_t units[2],
                       const char *const *names, wp_data *object) {
    wp_data *list = wpi_put_list(object, "modifiers");
    for (int32_t i = 0; i < modifiers->count; i++) {
        const wpi_modifier *modifier = &modifiers->list[i];
        wpi_named_modifier named = {modifier, units[modifier->role], names ? names[i] : NULL};
        wpi_put_modifier(play, named, wpi_put_object(list, NULL));
    }
}

void wpi_put_file(wp_data *parent, const char *key, int32_t file) {
    if (file == WPI_NO_FILE)
        wpi_put_null(parent, key);
    else
        wpi_put_int(parent, key, file + 1);
}

void wpi_put_fighters(const wpi_play *play, const int32_t units[2], wp_data *object) {
    wpi_put_text(object, "charger", wpi_unit_id(play, units[WPI_CHARGER]));
    wpi_put_text(object, "target", wpi_unit_id(play, units[WPI_TARGET]));
}

void wpi_put_standing(const wpi_play *play, const wpi_melee_standing *standing, wp_data *object) {
    wpi_put_fighters(play, standing->units, object);
    wpi_put_melee_result(object, &standing->result,
                         wpi_side_of(play, standing->units[WPI_CHARGER]));
}
