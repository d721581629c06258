/* What the computer's players work out once about the armies. None of it depends on the table. */
#ifndef WPI_PLAYERS_APPRAISAL_H
#define WPI_PLAYERS_APPRAISAL_H

#include "engine/play.h"

/* What a general would use a unit for, in the order in which they are best placed. */
typedef enum { WPI_LINE, WPI_WING, WPI_BATTERY, WPI_TRAIN, WPI_HERO, WPI_ROLES } wpi_role;

/* Units that stand side by side. */
typedef struct {
    int32_t count;
    int64_t width; /* of them all, each rounded up to a whole inch */
} wpi_frontage;

/* The units of one side with one role. They line up from the middle outwards, the largest first. */
typedef struct {
    int32_t count;
    int32_t deepest;
    wpi_frontage hands[2]; /* to the left of the middle, and to the right */
} wpi_role_appraisal;

typedef struct {
    wpi_role role;
    bool shoots; /* it does more by shooting than by charging */
    bool flies;
    bool sure_footed; /* no ground slows it */
    int32_t turn;     /* its place in `order` */
    int32_t rank;     /* how many with its role are placed before it */
    int32_t hand;     /* 0 on the left, and 1 on the right */
    int32_t inner;    /* how many stand between it and the middle */
    int64_t out;      /* from the middle to its own centre, if there were no gaps */
} wpi_unit_appraisal;

struct wpi_appraisal {
    const wpi_unit_appraisal *units;
    const int32_t *order; /* the units as they are best placed: side 0's, then side 1's */
    struct {
        wpi_role_appraisal roles[WPI_ROLES];
        int64_t room; /* that the army needs with an inch between units, in square ticks */
        int32_t shooters, horse, sure_footed; /* percentages of its units */
    } sides[2];
};

/* Gives a setup its appraisal. */
wp_status wpi_appraise(wpi_setup *setup, wp_error *error);

static inline const wpi_unit_appraisal *wpi_appraisal_of(const wpi_play *play, int32_t u) {
    return &play->setup->appraisal->units[u];
}

static inline wpi_role wpi_role_of(const wpi_play *play, int32_t u) {
    return wpi_appraisal_of(play, u)->role;
}

#endif
