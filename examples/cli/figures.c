/* What is worth printing of each kind of odds or counts. A figure that a result lacks is skipped.
 */
#include "chances.h"

const Figure melee_figures[] = {
    {"win", "win", SHARE, true},
    {"mutual", "Both destroyed", SHARE, false},
    {"fled", "Target flees", SHARE, false},
    {"unfinished", "Unfinished", SHARE, false},
    {"expected_turns", "Turns", MEAN, false},
    {"total_turns", "Turns", MEAN, false},
    {"survivors", "companies left", HISTOGRAM, true},
    {0},
};

const Figure contest_figures[] = {
    {"win", "wins", SHARE, true},
    {"tie", "Tie", SHARE, false},
    {"moves", "units to move", HISTOGRAM, true},
    {0},
};

const Figure legion_figures[] = {
    {"win", "to win", SHARE, true},
    {"mutual", "Both destroyed", SHARE, false},
    {"no_battle", "No battle", SHARE, false},
    {"destroyed", "destroyed", SHARE, true},
    {"total_lost", "losses", MEAN, true},
    {"killed", "characters killed", MEAN, true},
    {0},
};

const Figure scenario_figures[] = {
    {"leader", "to lead the scouting", SHARE, true},
    {"no_leader", "Nobody leads", SHARE, false},
    {"south", "to hold the south edge", SHARE, true},
    {"first_turn", "to take the first turn", SHARE, true},
    {"held", "units with no room", MEAN, true},
    {"trailing", "units yet to arrive", MEAN, true},
    {"wins", "fights won", MEAN, true},
    {"destroyed", "units destroyed", MEAN, true},
    {"companies_lost", "companies lost", MEAN, true},
    {"soldiers_lost", "soldiers lost", MEAN, true},
    {"grades", "Grade of the advantage", HISTOGRAM, false},
    {"pieces", "Pieces of terrain", HISTOGRAM, false},
    {0},
};

const Figure fought_figures[] = {
    {"victories", "to win", SHARE, true},
    {"draws", "Draw", SHARE, false},
    {"leader", "to lead the scouting", SHARE, true},
    {"first_turn", "to take the first turn", SHARE, true},
    {"destroyed", "units destroyed", MEAN, true},
    {"companies_lost", "companies lost", MEAN, true},
    {0},
};
