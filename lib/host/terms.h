/* The prompt that a host asks with, checked and completed. */
#ifndef WPI_HOST_TERMS_H
#define WPI_HOST_TERMS_H

#include "engine/question.h"

/* Fills an object with the terms of a described question, and finds its shape. */
wp_status wpi_read_terms(const wpi_play *play, int32_t side, const wp_data *prompt, wp_data *terms,
                         wpi_shape *shape, wp_error *error);

#endif
