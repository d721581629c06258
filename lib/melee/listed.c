/* The melees that a scenario lists. */
#include "melee/checks.h"
#include "melee/words.h"

static const wpi_listed_melee *listed_at(const wpi_play *play, size_t index) {
    return (const wpi_listed_melee *)play->setup->scenario->melees.items + index;
}

static wp_status find_pair(const wpi_play *play, const wpi_listed_melee *listed, int32_t units[2],
                           wp_error *error) {
    const wpi_unit_list *all = &play->table.units;
    WPI_TRY(wpi_under(wpi_find_unit(all, listed->charger.text, &units[WPI_CHARGER], error), error,
                      "charger"));
    return wpi_under(wpi_find_unit(all, listed->target.text, &units[WPI_TARGET], error), error,
                     "target");
}

static wp_status check(const wpi_play *play, wp_error *error) {
    for (size_t i = 0; i < play->setup->scenario->melees.count; i++) {
        int32_t units[2];
        WPI_TRY(wpi_under(find_pair(play, listed_at(play, i), units, error), error, "melees[%d]",
                          (int)i));
        wp_status status = wpi_check_pair(play, units[WPI_CHARGER], units[WPI_TARGET], error);
        /* A missing value is at fault in its army, whose path the error already has. */
        if (status == WP_ERROR_MISSING)
            return wpi_because(status, error, "melees[%d]", (int)i);
        WPI_TRY(wpi_under(status, error, "melees[%d]", (int)i));
    }
    return WP_OK;
}

/* What the dice did to a unit earlier is no fault of the scenario's, so it is not an error. */
static bool skip(wpi_play *play, const int32_t units[2]) {
    WPI_EACH_SIDE (role) {
        if (!wpi_can_fight(play, units[role])) {
            WPI_TELL(wpi_tell_melee_skipped, play, units, units[role]);
            return true;
        }
    }
    return false;
}

/* Two that are still fighting each other go on. A unit that is fighting another breaks off. */
static wpi_flow charge(wpi_play *play) {
    size_t index = (size_t)wpi_melees_of(play)->next_listed;
    if (index == play->setup->scenario->melees.count)
        return WPI_DONE;
    const wpi_listed_melee *listed = listed_at(play, index);
    int32_t units[2];
    if (find_pair(play, listed, units, NULL) != WP_OK || skip(play, units)) {
        wpi_melees_of(play)->next_listed++;
        return WPI_AGAIN;
    }
    if (wpi_melee_between(play, units[WPI_CHARGER], units[WPI_TARGET]) != WPI_NONE)
        return WPI_NEXT;
    WPI_EACH_SIDE (role) {
        wpi_break_off_all(play, units[role], WPI_BROKEN_OFF_FOR_NEXT);
    }
    wpi_begin_charge(
        play, &(wpi_charge){.charger = units[WPI_CHARGER],
                            .target = units[WPI_TARGET],
                            .retreat_blocked = (listed->flags & WP_CHARGE_RETREAT_BLOCKED) != 0,
                            .asks_to_consolidate = true});
    return WPI_NEXT;
}

/* The charge may have ended it. */
static wpi_flow fight(wpi_play *play) {
    const wpi_listed_melee *listed = listed_at(play, (size_t)wpi_melees_of(play)->next_listed++);
    int32_t units[2];
    int32_t melee = find_pair(play, listed, units, NULL) == WP_OK
                        ? wpi_melee_between(play, units[WPI_CHARGER], units[WPI_TARGET])
                        : WPI_NONE;
    if (melee != WPI_NONE)
        wpi_begin_turns(play, melee, listed->turns, WP_NOBODY);
    return wpi_go_to(play, 0);
}

static const wpi_step steps[] = {charge, fight, NULL};

const wpi_method wpi_listed_melees = {.name = "listed", .steps = steps, .check = check};
