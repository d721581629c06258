/* An army as a battle has left it, for the next battle of a campaign. */
#include "battle/battle.h"
#include "engine/stage.h"

/* A share of a count, to the nearest, which leaves a surviving unit at least 1. */
static int32_t share_of(int32_t count, int32_t left, int32_t whole) {
    if (count == WPI_NOT_GIVEN || count == 0 || whole == WPI_NOT_GIVEN || whole == 0)
        return count;
    return wpi_max((int32_t)(((int64_t)count * left + whole / 2) / whole), 1);
}

static wp_status set_count(wp_army *army, int32_t index, const char *key, int32_t before,
                           int32_t after, wp_error *error) {
    return after == before ? WP_OK : wp_army_set_number(army, index, key, after, error);
}

static wp_status carry_losses(const wpi_play *play, int32_t u, wp_army *army, wp_error *error) {
    const wpi_unit_info *info = wpi_info_of(play, u);
    const wpi_unit *before = info->unit;
    int32_t companies = play->state->units[u].companies;
    int32_t soldiers = play->state->units[u].soldiers;
    int32_t strength = info->strength;
    if (companies != WPI_NOT_GIVEN)
        companies += (before->melee.companies - companies) * play->rules->losses.returning / 100;
    if (play->rules->losses.proportional) {
        int32_t in_melee = companies;
        strength = share_of(share_of(strength, in_melee, before->melee.companies), soldiers,
                            before->soldiers);
        companies = share_of(companies, soldiers, before->soldiers);
        soldiers = share_of(soldiers, in_melee, before->melee.companies);
    }
    WPI_TRY(
        set_count(army, info->index, "melee.companies", before->melee.companies, companies, error));
    WPI_TRY(set_count(army, info->index, "soldiers", before->soldiers, soldiers, error));
    return set_count(army, info->index, "strength", info->strength, strength, error);
}

static wp_status carry_over(const wpi_play *play, int32_t side, wp_army *army, wp_error *error) {
    const wpi_staging *stages = play->setup->stages;
    WPI_EACH_UNIT_OF (play, side, u) {
        if (play->state->units[u].status != WPI_DESTROYED)
            WPI_TRY(carry_losses(play, u, army, error));
    }
    for (wpi_stage_id id = 0; id < WPI_STAGES; id++) {
        if (stages[id].stage->carry_over)
            WPI_TRY(stages[id].stage->carry_over(play, side, army, error));
    }
    /* From the last, since removing a unit moves those after it. */
    for (int32_t u = play->table.units.first[side + 1]; u-- > play->table.units.first[side];) {
        if (play->state->units[u].status == WPI_DESTROYED)
            WPI_TRY(wp_army_remove_unit(army, wpi_info_of(play, u)->index, error));
    }
    for (wpi_stage_id id = 0; id < WPI_STAGES; id++) {
        if (stages[id].stage->reinforce)
            WPI_TRY(stages[id].stage->reinforce(play, side, army, error));
    }
    return WP_OK;
}

wp_status wp_battle_army(const wp_battle *battle, int32_t side, wp_army **army, wp_error *error) {
    WPI_NEED_RESULT(army);
    WPI_NEED(battle);
    WPI_TRY(wpi_check_side(side, error));
    wpi_play play = wpi_battle_reading(battle);
    wp_army *left = NULL;
    WPI_TRY(wp_army_copy(wpi_army_of(&play, side), &left, error));
    wpi_hide_extra(battle, side, left);
    wp_status status = carry_over(&play, side, left, error);
    if (status == WP_OK)
        *army = left;
    else
        wp_army_free(left);
    return status;
}
