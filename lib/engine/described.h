/* A question whose terms are a tree in the form of a prompt: one that a host asks, or one in a view
 * that a client checks. The tree may have come over the wire, so nothing in it is trusted.
 *
 * Its items and choices are numbered by their places in their lists, the refused after the rest. */
#ifndef WPI_ENGINE_DESCRIBED_H
#define WPI_ENGINE_DESCRIBED_H

#include "engine/question.h"

/* The play's own, if it is checking a view; else the side's. */
const wp_data *wpi_terms_of(const wpi_play *play, int32_t side);
const wp_data *wpi_described_item(const wpi_play *play, int32_t side, int32_t item);
/* Judges a straight move of `thing` by the place, the reach and the flight that its item gives. */
wp_status wpi_check_described_slide(const wpi_play *play, const wp_data *item, int32_t thing,
                                    const wpi_action *action, wp_error *error);

/* The members that such a question has, whatever its shape. */
#define WPI_DESCRIBED                                                                              \
    .wording = &wpi_described_wording, .next_item = wpi_described_next_item,                       \
    .next_choice = wpi_described_next_choice, .check_choice = wpi_described_check_choice,          \
    .default_choice = wpi_described_default, .most_changes = wpi_described_most_changes,           \
    .placing = wpi_described_placing, .item_box = wpi_described_box,                               \
    .check_move = wpi_described_check_move, .dice = wpi_described_dice

/* Its prompt repeats every field of the tree that the shape does not write. */
extern const wpi_wording wpi_described_wording;
int32_t wpi_described_next_item(const wpi_play *play, int32_t side, int32_t after);
int32_t wpi_described_next_choice(const wpi_play *play, int32_t side, int32_t item, int32_t after);
wp_status wpi_described_check_choice(const wpi_play *play, int32_t side, int32_t item,
                                     int32_t choice, wp_error *error);
int32_t wpi_described_default(const wpi_play *play, int32_t side, int32_t item);
int32_t wpi_described_most_changes(const wpi_play *play, int32_t side);
wpi_placing wpi_described_placing(const wpi_play *play, int32_t side);
wpi_box wpi_described_box(const wpi_play *play, int32_t side, int32_t item);
wp_status wpi_described_check_move(const wpi_play *play, const wpi_action *action, wp_error *error);
wpi_dice_request wpi_described_dice(const wpi_play *play, int32_t side);

#endif
