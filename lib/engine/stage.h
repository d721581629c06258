/* What an engine tells the battle about itself: its stage, its methods, its questions and the
 * host's steps that it serves. */
#ifndef WPI_ENGINE_STAGE_H
#define WPI_ENGINE_STAGE_H

#include "engine/question.h"

/* Answers a question as a side might have, from nothing that is secret. The question need not be
 * open. The action comes with its side, and room for any values. */
typedef struct wpi_guesser wpi_guesser;
struct wpi_guesser {
    void (*guess)(wpi_guesser *guesser, const wpi_play *play, const wpi_question *question,
                  wpi_action *action);
};

struct wpi_method {
    const char *name;
    const wpi_step *steps; /* ends with NULL */

    /* The rest are optional, and only for a method that its stage lists. */

    const char *about; /* a sentence for a menu, which names the game that it is from */
    size_t state_size; /* of its wpi_method_state() */
    /* It lays pieces and may swap the edges, so no unit can take a position before it. */
    bool lays_pieces;
    /* Changes the battle's own copy of the scenario, before anything is made from it. */
    wp_status (*prepare)(wp_scenario *scenario, wp_error *error);
    /* That the armies and the table have all that the method needs, before anything is rolled. */
    wp_status (*check)(const wpi_play *play, wp_error *error);
    /* Adds what the viewer may know of its results to its stage's object in a view. It is called
     * for every view, so its state may still be zeros. */
    void (*view)(const wpi_play *play, int32_t viewer, wp_data *object);
    /* In a copy, replaces a side's secrets with guesses that fit what is public. */
    void (*forget)(wpi_play *play, int32_t side, wpi_guesser *guesser);
    /* Where a side deploys. */
    wpi_zone (*zone)(const wpi_play *play, int32_t side);
};

/* A kind of step in the record that the host can take. Its arguments are checked as a user's file
 * would be. It may fail at any point: the battle winds everything back. */
typedef struct {
    const char *name;
    const char *keys[16]; /* beside "do". Any other may be a later release's, and is refused. */
    wp_status (*perform)(wpi_play *play, const wp_data *step, wp_error *error);
    /* It is not refused while a prompt is open, so it must see to that: see wpi_interrupt(). */
    bool any_time;
} wpi_verb;

/* Any member may be left out. Each list ends with NULL, or with a verb that has no name. */
struct wpi_stage {
    const char *title;                /* "Scouting" */
    const wpi_method *const *methods; /* if the scenario has no choice, the first is played */
    const wpi_question *const *questions;
    const wpi_verb *verbs;
    const wpi_method *finally; /* runs after the stage's method, or in place of none */
    /* Whether there is anything to play. Without this there is, if it has a method. */
    bool (*has_work)(const wpi_setup *setup);
    int32_t replaces; /* wp_stage values that have no work if this has a method */

    size_t state_size, unit_size; /* of its wpi_stage_state(), and of each wpi_stage_unit() */
    /* Sets the state that is not zeros, and applies what the scenario supplies. */
    wp_status (*begin)(wpi_play *play, wp_error *error);
    /* Hears that a unit has been destroyed, by anything. */
    void (*unit_destroyed)(wpi_play *play, int32_t u);

    bool no_results; /* a view has no object under its name */
    /* Adds to that object, before the method does. */
    void (*view)(const wpi_play *play, int32_t viewer, wp_data *object);
    /* Adds to a unit's object in a view. */
    void (*view_unit)(const wpi_play *play, int32_t viewer, int32_t u, wp_data *object);
    /* The area in which the viewer knows a unit to be though others do not, or WPI_NONE. */
    int32_t (*secret_area)(const wpi_play *play, int32_t viewer, int32_t u);
    /* As a method's, but called whether or not the stage has begun. */
    void (*forget)(wpi_play *play, int32_t side, wpi_guesser *guesser);
    bool spy_proof; /* its secrets are forgotten even for a side that spies */
    /* Changes a side's army for the next battle. Its units are still all there, in order. */
    wp_status (*carry_over)(const wpi_play *play, int32_t side, wp_army *army, wp_error *error);
    /* Adds to that army, once the destroyed have been removed. */
    wp_status (*reinforce)(const wpi_play *play, int32_t side, wp_army *army, wp_error *error);
};

#define STAGE(name, NAME, bit, choice) extern const wpi_stage wpi_##name##_stage;
#include "model/stage_list.h"

/* --- For verbs --- */

/* Reads an argument that names a unit. */
wp_status wpi_expect_unit(const wpi_play *play, const wp_data *step, const char *key, int32_t *u,
                          wp_error *error);
/* "battle.busy", for a side that must answer first. */
wp_status wpi_busy(const wpi_play *play, int32_t side, wp_error *error);
/* Closes the open prompts, to be asked again afterwards, unless one is not interruptible. */
wp_status wpi_interrupt(wpi_play *play, wp_error *error);
/* Takes a stage as played, because the host supplies its outcome; unless it is too late. */
wp_status wpi_supply_stage(wpi_play *play, wpi_stage_id stage, wp_error *error);
/* The wp_stage values that can still be started, and would do something. */
int32_t wpi_stages_to_come(const wpi_play *play);

/* --- For a battle, or a player that searches --- */

/* Makes some wp_stage values pending, once their methods have what they need. */
wp_status wpi_start_stages(wpi_play *play, int32_t stages, wp_error *error);
/* In a copy, has each engine replace the secrets that a viewer does not know. */
void wpi_forget_secrets(wpi_play *play, int32_t viewer, wpi_guesser *guesser);

#endif
