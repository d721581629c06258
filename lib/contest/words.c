#include "contest/words.h"

#include <string.h>

#include "engine/words.h"

void wpi_tell_contest_score(wpi_play *play, int32_t side, int32_t score, const wpi_bonus *bonuses,
                            size_t count) {
    const wp_army *army = wpi_army_of(play, side);
    char extras[128] = "";
    for (size_t i = 0; i < count; i++) {
        size_t used = strlen(extras);
        if (bonuses[i].value != 0)
            wpi_format(extras + used, sizeof extras - used, ", %+d for %s", (int)bonuses[i].value,
                       bonuses[i].reason);
    }
    wp_data *event = wpi_tell(
        play, "contest_score", side,
        "The command score of %s is %d: tactics %d, talent %d, specialism %d, IQ %d%s.",
        wpi_side_name(play, side), (int)score, (int)wpi_given_or(army->commander.tactics, 0),
        (int)wpi_given_or(army->commander.talent, 0),
        (int)wpi_given_or(army->commander.specialism, 0), (int)wpi_given_or(army->commander.iq, 0),
        extras);
    wpi_put_int(event, "score", score);
}

static wpi_phrase notation(const wp_rules *rules, wpi_pool pool) {
    wpi_phrase phrase;
    wpi_format(phrase.text, sizeof phrase.text, "%dd%d%s", (int)pool.count, (int)rules->command.die,
               pool.modifier ? wpi_signed(pool.modifier, WPI_WHOLE).text : "");
    return phrase;
}

void wpi_put_contest_dice(wp_data *object, const wp_rules *rules, const wpi_contest_dice *dice) {
    wpi_put_int(object, "score", dice->score);
    wpi_put_text(object, "notation", notation(rules, dice->pool).text);
    wpi_put_ints(object, "dice", dice->faces, (size_t)dice->pool.count);
    wpi_put_int(object, "modifier", dice->pool.modifier);
    wpi_put_int(object, "total", dice->total);
}

void wpi_tell_contest_dice(wpi_play *play, int32_t side, const wpi_contest_dice *dice) {
    wp_data *event =
        wpi_tell(play, "contest_roll", side, "%s rolled %s for %s and got %s: %d in all.",
                 wpi_side_name(play, side), notation(play->rules, dice->pool).text, dice->purpose,
                 wpi_faces(dice->faces, (size_t)dice->pool.count).text, (int)dice->total);
    wpi_put_contest_dice(event, play->rules, dice);
}

static void describe_contest(const wpi_play *play, const void *subject, wp_data *roll) {
    const wpi_contest_dice *dice = subject;
    wpi_pool pool = dice->pool;
    wpi_roll_is_for(play, roll, WPI_NONE, "%s", dice->purpose);
    wpi_roll_is_summed(roll);
    wpi_roll_outcome(roll, pool.count, pool.count * play->rules->command.die, "total",
                     "The higher total wins; yours is %s", notation(play->rules, pool).text);
}

const wpi_purpose wpi_for_contest = {"contest", describe_contest};
