#include "deployment/arrivals.h"
#include "deployment/quota.h"
#include "deployment/secret.h"
#include "deployment/speed.h"
#include "players/deployment/advisers.h"

const wpi_advice wpi_deployment_advice[] = {{&wpi_ask_place_unit, wpi_advise_any_unit},
                                            {&wpi_ask_post_units, wpi_advise_unit_areas},
                                            {&wpi_ask_adjust_units, wpi_advise_adjustment},
                                            {&wpi_ask_sort_forces, wpi_advise_forces},
                                            {&wpi_ask_outflank, wpi_advise_outflanking},
                                            {&wpi_ask_place_baggage, wpi_advise_listed_unit},
                                            {&wpi_ask_place_advance, wpi_advise_listed_unit},
                                            {&wpi_ask_pick_first_move, wpi_advise_first_move},
                                            {&wpi_ask_move_unit, wpi_advise_scouting_move},
                                            {&wpi_ask_place_main, wpi_advise_listed_unit},
                                            {&wpi_ask_place_arrival, wpi_advise_arrival},
                                            {NULL, NULL}};
