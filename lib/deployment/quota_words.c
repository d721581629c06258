#include "deployment/quota_words.h"

#include "engine/words.h"

const char wpi_about_quota[] =
    "The outscouted side shows part of its army, and then they take turns (a Kings of War "
    "campaign).";
const char wpi_prize_of_deploying_first[] = "deploying first";

static void describe(const wpi_play *play, int32_t side, wp_data *prompt) {
    const wpi_quota_state *own = wpi_quota_state_of(play);
    const char *name = wpi_side_name(play, side);
    if (own->strength_owed[side] > 0)
        wpi_prompt_text(prompt,
                        "%s: place a unit in your zone. Your quota needs %d more Unit Strength.",
                        name, (int)own->strength_owed[side]);
    else
        wpi_prompt_text(prompt, "%s: place a unit in your zone.", name);
}

const wpi_wording wpi_place_unit_wording = {.describe = describe};

void wpi_tell_assumed_strengths(wpi_play *play, int32_t side) {
    WPI_EACH_UNIT_OF (play, side, u) {
        const wpi_unit_info *info = wpi_info_of(play, u);
        if (info->unit->strength != WPI_NOT_GIVEN)
            continue;
        wp_data *event = wpi_tell(play, "warning", side, "%s gives no Unit Strength, so it has %d.",
                                  info->label, (int)info->strength);
        wpi_put_text(event, "code", "unit.strength_assumed");
        wpi_put_text(event, "unit", info->id);
    }
}

void wpi_tell_quota(wpi_play *play, int32_t side) {
    int32_t strength = wpi_army_strength(play->rules, wpi_army_of(play, side));
    int32_t quota = wpi_quota_state_of(play)->quota[side];
    wp_data *event = wpi_tell(
        play, "quota", side,
        "%s, outscouted, must first deploy %d%% of %d Unit Strength, rounded down: %d.",
        wpi_side_name(play, side), (int)play->rules->quota.share[play->state->advantage.grade],
        (int)strength, (int)quota);
    wpi_put_int(event, "strength", strength);
    wpi_put_int(event, "quota", quota);
}

void wpi_tell_alternation(wpi_play *play, int32_t first) {
    wpi_tell(play, "alternation", first, "The sides take turns to place a unit, %s first.",
             wpi_side_name(play, first));
}

void wpi_view_quota(const wpi_play *play, int32_t viewer, wp_data *object) {
    const wpi_quota_state *own = wpi_quota_state_of(play);
    (void)viewer;
    if (own->begun)
        wpi_put_ints(object, "quota", own->quota, 2);
}
