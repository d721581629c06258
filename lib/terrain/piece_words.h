/* What is said of pieces of terrain, under any method. */
#ifndef WPI_TERRAIN_PIECE_WORDS_H
#define WPI_TERRAIN_PIECE_WORDS_H

#include "engine/question.h"

/* "the wood (T3)". */
typedef struct {
    char text[WPI_MAX_WORD + 32];
} wpi_piece_label;
wpi_piece_label wpi_label_piece(const wpi_play *play, int32_t piece);
/* An event's "piece" and "kind". */
void wpi_put_piece(const wpi_play *play, wp_data *event, int32_t piece);
/* A `describe_item`. */
void wpi_describe_piece(const wpi_play *play, int32_t side, int32_t item, wp_data *object);
/* A view's "in_hand" and "rolled". */
void wpi_put_hands(const wpi_play *play, wp_data *object);

void wpi_tell_piece_rolled(wpi_play *play, int32_t side, int32_t face, int32_t piece);
void wpi_tell_piece_unavailable(wpi_play *play, int32_t side, int32_t face);
void wpi_tell_piece_laid(wpi_play *play, int32_t side, int32_t piece, bool moved);
void wpi_tell_piece_discarded(wpi_play *play, int32_t side, int32_t piece);

#endif
