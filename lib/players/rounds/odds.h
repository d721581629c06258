/* The quick player's rough odds. Each is a worth, as in weights.h, and takes a few products. */
#ifndef WPI_PLAYERS_ROUNDS_ODDS_H
#define WPI_PLAYERS_ROUNDS_ODDS_H

#include "rounds/state.h"

/* A unit as the odds see it. */
typedef struct {
    int32_t companies, rank; /* all that it has left, and those that are abreast */
    int32_t hand, missile, defence, command;
    int32_t opening;  /* what is added to its Hand dice in the first turn of a melee */
    int32_t softness; /* the thousandths of a company that each enemy die removes */
    int32_t value;    /* the worth of each company */
    bool loaded;      /* it would shoot at a charger */
    bool single;      /* it began the battle with one company */
} wpi_might;

wpi_might wpi_might_of(const wpi_play *play, int32_t u);
/* The same, with what a hill gives against an enemy that is not on one. */
wpi_might wpi_might_on_hill(const wpi_play *play, wpi_might might);

/* Whether a unit does more by shooting than by charging. */
bool wpi_is_a_shooter(const wpi_play *play, int32_t u);
/* How many more turns the side whose turn it is will have. */
int32_t wpi_turns_to_come(const wpi_play *play);

/* What `own` would win, less what it would lose, by charging that face. */
int32_t wpi_fight_worth(const wpi_play *play, const wpi_might *own, const wpi_might *enemy,
                        wpi_face face);
/* The same, against an enemy that cannot strike back. */
int32_t wpi_unanswered_worth(const wpi_play *play, const wpi_might *own, const wpi_might *enemy,
                             wpi_face face);
/* Of one turn's shooting, at an enemy with so much more Defence. */
int32_t wpi_volley_worth(const wpi_play *play, const wpi_might *own, const wpi_might *enemy,
                         int32_t more_defence);
/* Of a charge at an enemy that is not fighting: the fight, the shot that greets it, and the shots
 * that each side can no longer make. */
int32_t wpi_charge_worth(const wpi_play *play, const wpi_might *own, const wpi_might *enemy,
                         wpi_face face);

#endif
