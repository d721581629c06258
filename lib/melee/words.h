/* The melee engine's names, events, prompts and views. docs/melee.md has their fields. */
#ifndef WPI_MELEE_WORDS_H
#define WPI_MELEE_WORDS_H

#include "melee/state.h"

/* --- Names: names.c --- */

enum { WPI_REACTIONS = WP_REACTION_SHOOT + 1 };

extern const char *const wpi_reaction_names[WPI_REACTIONS];
extern const char *const wpi_modifier_key_names[WPI_MODIFIER_KEYS];
extern const char *const wpi_duration_names[WPI_DURATIONS];
/* By whether it is with missiles. */
extern const char *const wpi_attack_dice_names[2];

static inline const char *wpi_companies_word(int32_t count) {
    return count == 1 ? "company" : "companies";
}

/* "Hand dice". */
const char *wpi_modified_words(int32_t key);
/* Words to follow the name of a unit that cannot fight. */
const char *wpi_why_unfit(const wpi_play *play, int32_t u);

/* A modifier, as a report has it. `name` is the host's, where the cause is WPI_HOSTS_OWN. */
typedef struct {
    const wpi_modifier *modifier;
    int32_t unit;
    const char *name;
} wpi_named_modifier;

/* "Archers (A2) have +1 Defence, in cover." */
void wpi_spell_modifier(const wpi_play *play, wpi_named_modifier named, char *text, size_t size);
void wpi_put_modifier(const wpi_play *play, wpi_named_modifier named, wp_data *object);
/* Adds the list "modifiers". `units` are by role, and `names` may be NULL. */
void wpi_put_modifiers(const wpi_play *play, const wpi_modifiers *modifiers, const int32_t units[2],
                       const char *const *names, wp_data *object);
/* A file's number for players, or null for the rear. */
void wpi_put_file(wp_data *parent, const char *key, int32_t file);
/* Adds "charger" and "target". */
void wpi_put_fighters(const wpi_play *play, const int32_t units[2], wp_data *object);
/* The same, with the result so far. */
void wpi_put_standing(const wpi_play *play, const wpi_melee_standing *standing, wp_data *object);

/* --- Dice: throw_words.c --- */

typedef struct {
    const wpi_throw *pool;
    int32_t unit;
    bool missiles;
    int32_t hits; /* the successes that a casualty test is for */
} wpi_unit_throw;

extern const char wpi_initiative_prize[];
const wpi_purpose *wpi_throw_purpose(const wpi_unit_throw *thrown);
void wpi_tell_throw(wpi_play *play, const wpi_unit_throw *thrown, const int32_t *faces,
                    int32_t successes);

/* --- Other events: event_words.c --- */

void wpi_tell_modifier(wpi_play *play, int32_t u, int32_t key, int32_t duration);
void wpi_tell_charge(wpi_play *play, int32_t melee);
void wpi_tell_attack(wpi_play *play, const wpi_attack *attack);
void wpi_tell_turn(wpi_play *play);
void wpi_tell_losses(wpi_play *play, int32_t role);
void wpi_tell_melee_paused(wpi_play *play, const wpi_melee_standing *standing);
void wpi_tell_melee_ended(wpi_play *play, const wpi_melee_standing *standing, wpi_ending why);
void wpi_tell_melee_skipped(wpi_play *play, const int32_t units[2], int32_t unfit);

/* --- The two questions: prompt_words.c --- */

extern const wpi_wording wpi_reaction_wording, wpi_consolidate_wording;
void wpi_tell_reaction(wpi_play *play, int32_t reaction);
void wpi_tell_consolidation(wpi_play *play, const wpi_gaps *gaps, const int32_t *sources);

/* --- Views: view.c --- */

void wpi_view_melees(const wpi_play *play, int32_t viewer, wp_data *object);
void wpi_view_fighter(const wpi_play *play, int32_t viewer, int32_t u, wp_data *object);

#endif
