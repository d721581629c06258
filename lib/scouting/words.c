#include "scouting/words.h"

#include "engine/words.h"
#include "scouting/command.h"

/* --- `factor` --- */

const char wpi_about_factor[] = "Each army adds up its scouts, flyers and horse, with no dice, as "
                                "in a Kings of War campaign.";

static const struct {
    const char *name, *reason;
} factor_rules[] = {
    [WPI_FOR_FLYER] = {"flyer", "flies"},
    [WPI_FOR_MOUNTED_INDIVIDUAL] = {"mounted_individual", "mounted individual"},
    [WPI_FOR_LARGE_MOUNTED_INDIVIDUAL] = {"large_mounted_individual", "mounted individual"},
    [WPI_FOR_CAVALRY_TROOP] = {"cavalry_troop", "cavalry troop"},
    [WPI_FOR_TRAIT] = {"trait", NULL},
    [WPI_FOR_HIGH_DEFENCE] = {"high_defence", "high Defence"},
    [WPI_FOR_WAR_ENGINE] = {"war_engine", "war engine"},
    [WPI_FOR_HOME] = {"home", NULL}};

typedef struct {
    char text[2 * sizeof(wpi_word) + 16];
} reason;

static reason reason_for(const wpi_term *term) {
    reason why;
    if (term->rule == WPI_FOR_HOME)
        wpi_format(why.text, sizeof why.text, "%s at home, in %s", term->home->name.text,
                   term->hex->name.text);
    else
        wpi_format(why.text, sizeof why.text, "%s",
                   term->rule == WPI_FOR_TRAIT ? term->trait : factor_rules[term->rule].reason);
    return why;
}

void wpi_put_term(wp_data *object, const wpi_term *term) {
    wpi_put_text(object, "name", term->unit ? term->unit->name : NULL);
    wpi_put_text(object, "rule", factor_rules[term->rule].name);
    wpi_put_text(object, "reason", reason_for(term).text);
    wpi_put_scaled(object, "value", term->value, WPI_HUNDREDTHS);
}

void wpi_tell_term(void *context, const wpi_term *term) {
    const wpi_term_teller *to = context;
    wpi_play *play = to->play;
    const wpi_unit_info *info = NULL;
    if (term->unit) {
        int32_t index = (int32_t)(term->unit - wpi_unit_at(wpi_army_of(play, to->side), 0));
        info = wpi_info_of(play, play->table.units.first[to->side] + index);
    }
    wp_data *event =
        wpi_tell(play, "factor_term", to->side, "%s: %s for %s, %s.", wpi_side_name(play, to->side),
                 wpi_signed(term->value, WPI_HUNDREDTHS).text, info ? info->label : "terrain",
                 reason_for(term).text);
    wpi_put_text(event, "unit", info ? info->id : NULL);
    wpi_put_term(event, term);
}

void wpi_tell_factor(wpi_play *play, int32_t side, int32_t factor) {
    wp_data *event = wpi_tell(play, "factor", side, "The Scouting Factor of %s is %s.",
                              wpi_side_name(play, side), wpi_hundredths(factor).text);
    wpi_put_scaled(event, "factor", factor, WPI_HUNDREDTHS);
    char doubt[sizeof((wp_error *)0)->message];
    if (wpi_factor_is_doubtful(wpi_army_of(play, side), wpi_side_name(play, side), doubt,
                               sizeof doubt))
        wpi_put_text(wpi_tell(play, "warning", side, "%s", doubt), "code", "unit.type_assumed");
}

void wpi_view_factor(const wpi_play *play, int32_t viewer, wp_data *object) {
    const wpi_factor_state *own = wpi_method_state(play, WPI_SCOUTING);
    (void)viewer;
    wp_data *factors = own->done ? wpi_put_list(object, "factors") : NULL;
    WPI_EACH_SIDE (side) {
        wpi_put_scaled(factors, NULL, own->factors[side], WPI_HUNDREDTHS);
    }
}

/* --- `command` --- */

const char wpi_about_command[] =
    "The commanders roll against each other for the choice of ground, as in Age of Magic.";
const char wpi_prize_of_ground[] = "the choice of ground";
const char wpi_bonus_for_ground[] = "knowing the ground";
const char wpi_bonus_for_waiting[] = "waiting";

void wpi_tell_contest_tie(wpi_play *play, int32_t side) {
    wpi_tell(play, "contest_tie", side, "A tie is rolled again.");
}

void wpi_view_command(const wpi_play *play, int32_t viewer, wp_data *object) {
    const wpi_command_state *own = wpi_method_state(play, WPI_SCOUTING);
    (void)viewer;
    if (own->done) {
        wpi_put_ints(object, "scores", own->scores, 2);
        wpi_put_ints(object, "totals", own->totals, 2);
    }
}
