/* What the quick player cares for in the rounds. They were fitted by playing it against itself.
 *
 * A "worth" is in hundredths of an ordinary company of foot. A "share" is a percentage. */
#ifndef WPI_PLAYERS_ROUNDS_WEIGHTS_H
#define WPI_PLAYERS_ROUNDS_WEIGHTS_H

enum {
    WPI_TURNS_FORESEEN = 4,     /* of a melee */
    WPI_SILENCE_SHARE = 200,    /* of an enemy's volley, for keeping it from shooting */
    WPI_OWN_VOLLEY_SHARE = 130, /* of its own, which a shooter gives up by charging */
    WPI_DARING = 80,            /* the worth of any charge, since waiting wins nothing */
    WPI_SUPPORT_WORTH = 40,     /* of each free friend near a melee, less each free enemy */
    WPI_PROGRESS_WORTH = 60,    /* of a whole move on the double towards its goal */
    WPI_HASTE_SHARE = 100,      /* of that, for a shooter */
    WPI_RUSH_SHARE = 200,       /* of the volley of the enemy that it is going for, to be added */
    WPI_THREAT_SHARE = 75,      /* of the best charge that an enemy would have at it */
    WPI_PINCER_SHARE = 25,      /* of a second enemy's, on another face */
    WPI_OPENING_SHARE = 35,     /* of a charge that it would have at an enemy who can still move */
    WPI_PINNED_SHARE = 50,      /* of one at an enemy who is fighting */
    WPI_VOLLEY_SHARE = 200,     /* of a shot in this turn */
    WPI_AIM_SHARE = 120,        /* of one in the next */
    WPI_FIRE_SHARE = 25,        /* of each shot that an enemy would have at it */
    WPI_DUEL_SHARE = 40,        /* the same, for a shooter */
    WPI_BLIND_SHARE = 40, /* of its range, to which a shooter closes with an enemy that is hidden */
    WPI_IMPATIENCE = 12,  /* the share of its caution that it loses in each round */
    WPI_HILL_WORTH = 75,  /* of standing on a hill when enemies are near */
    WPI_COVER_SHARE = 30, /* of the enemy's shots, for standing in a wood */
    WPI_TARGET_WORTH = 700,  /* of having any enemy to go for, beside what the fight is worth */
    WPI_MARKER_WORTH = 1000, /* of a marker at the end */
    WPI_CENTRE_WORTH = 330,  /* of each point of Unit Strength in the centre at the end */
    WPI_SPARE_TURNS = 2,     /* with more than these to spare, ground that scores can wait */
    WPI_DOORWAY_COST = 600,  /* of standing just where a friend is waiting to come on */
    WPI_RESTLESSNESS = 4,    /* the least gain for which it moves */
};

#endif
