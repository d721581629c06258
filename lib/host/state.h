/* What a battle keeps for the host's own rules. Each tree is in the store, or is NULL. */
#ifndef WPI_HOST_STATE_H
#define WPI_HOST_STATE_H

#include "engine/stage.h"

/* Two objects of named values. No name is in both. */
typedef struct {
    const wp_data *open, *secret;
} wpi_named;

typedef struct {
    const wp_data *roll;      /* holds the "step" that is being rolled for */
    const wp_data *last_roll; /* its result, once it has one */
    struct {
        wpi_named values, answers;
        const wp_data *guesses; /* for each secret answer, the default of its question */
    } sides[2];
} wpi_host_state;

static inline wpi_host_state *wpi_host_of(const wpi_play *play) {
    return wpi_stage_state(play, WPI_HOST);
}

static inline wpi_named *wpi_unit_values(const wpi_play *play, int32_t u) {
    return wpi_stage_unit(play, WPI_HOST, u);
}

/* That a step is within the limits of a host's own data, and its texts are lines of text. */
wp_status wpi_check_host_step(const wp_data *step, wp_error *error);
/* Reads a name that the host has chosen. */
wp_status wpi_expect_host_name(const wp_data *step, const char *key, const char **name,
                               wp_error *error);

/* That the store has room, and that `named`, unless it is NULL, can take this name. */
wp_status wpi_check_room_for(const wpi_play *play, const wpi_named *named, const char *name,
                             wp_error *error);

/* Moves an object from wpi_data_new() into the store, or frees it and fails. */
wp_status wpi_store_tree(wpi_play *play, wp_data *tree, const wp_data **kept, wp_error *error);
/* Replaces a stored object by one with a copy of this value under a name, or for NULL without it.
 */
wp_status wpi_store_member(wpi_play *play, const wp_data **object, const char *name,
                           const wp_data *value, wp_error *error);
/* The same for one of the two objects. The name leaves the other. */
wp_status wpi_store_named(wpi_play *play, wpi_named *named, const char *name, const wp_data *value,
                          bool secret, wp_error *error);

/* Copies them into a view's object. */
void wpi_put_named(wp_data *object, const wpi_named *named, bool with_secrets);

#endif
