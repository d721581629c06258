/* Telling our own values from those of a game's text, by the origins that the rules give. */
#ifndef CLI_HOUSE_H
#define CLI_HOUSE_H

#include <stdbool.h>
#include <warprep.h>

bool has_rule(const wp_rules *rules, const char *key);
bool is_house(const wp_rules *rules, const char *key);

/* One line on what is ours in some methods, whose names are between spaces. */
void say_house_values(const wp_rules *rules, const char *methods);
/* The same for the methods of a battle. */
void print_house_values(const wp_battle *battle);
/* The values that the players have changed, if any. */
void print_house_rules(const wp_battle *battle);

#endif
