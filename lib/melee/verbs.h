/* The host's steps that the melee engine serves. Its odds read the same terms. */
#ifndef WPI_MELEE_VERBS_H
#define WPI_MELEE_VERBS_H

#include "engine/stage.h"
#include "melee/melee.h"

extern const wpi_verb wpi_melee_verbs[];

/* Reads "face" and "retreat_blocked" into a charge that has its units. Unless it is given, the face
 * stays as it is if that is free, and is otherwise the first that is. */
wp_status wpi_read_charge(const wpi_play *play, const wp_data *terms, wpi_charge *charge,
                          wp_error *error);
/* Reads whether a key says "hand" or "missile". */
wp_status wpi_read_attack_dice(const wp_data *terms, const char *key, wpi_attack *attack,
                               wp_error *error);
/* Reads "companies" and "modifiers" into an attack that has its units. */
wp_status wpi_read_attack(const wpi_play *play, const wp_data *terms, wpi_attack *attack,
                          wp_error *error);

#endif
