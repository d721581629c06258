/* The melee engine's row. */
#include "melee/verbs.h"
#include "melee/words.h"

static bool has_work(const wpi_setup *setup) {
    return setup->scenario->melees.count > 0;
}

static wp_status begin(wpi_play *play, wp_error *error) {
    (void)error;
    wpi_melees_of(play)->first_melee = WPI_NONE;
    wpi_melees_of(play)->last.units[WPI_CHARGER] = WPI_NONE;
    return WP_OK;
}

static const wpi_method *const methods[] = {&wpi_listed_melees, NULL};
static const wpi_question *const questions[] = {&wpi_reaction_question, &wpi_consolidate_question,
                                                NULL};

const wpi_stage wpi_melee_stage = {.title = "Melee",
                                   .methods = methods,
                                   .questions = questions,
                                   .verbs = wpi_melee_verbs,
                                   .has_work = has_work,
                                   .state_size = sizeof(wpi_melees),
                                   .unit_size = sizeof(wpi_fighter),
                                   .begin = begin,
                                   .unit_destroyed = wpi_leave_melees,
                                   .view = wpi_view_melees,
                                   .view_unit = wpi_view_fighter};
