/* What a battle says of a fight. */
#ifndef WPI_TACTICS_FIGHT_WORDS_H
#define WPI_TACTICS_FIGHT_WORDS_H

#include "engine/play.h"
#include "tactics/resolve.h"

extern const char wpi_prize_of_field[];

/* What a happening's dice are for. The happening is its subject. */
const wpi_purpose *wpi_purpose_of_happening(wpi_happening_kind kind);
/* A resolver's `listen`, where its context is a wpi_play. */
void wpi_tell_happening(const wpi_resolver *resolver, const wpi_happening *happening);

#endif
