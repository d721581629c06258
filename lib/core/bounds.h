/* The library's limits. wp_limit() and docs/limits.md list the ones that a user can meet. */
#ifndef WPI_CORE_BOUNDS_H
#define WPI_CORE_BOUNDS_H

enum {
    WPI_MAX_UNITS = 1000, /* in one army */
    WPI_MAX_UNIT_ID = 999999,
    WPI_MAX_PATH = 4095,         /* bytes of an army's path in a scenario */
    WPI_MAX_RULE_VALUES = 4096,  /* in a file of house rules */
    WPI_MAX_LIST_WARNINGS = 200, /* of one army; each takes a kilobyte */
    WPI_MAX_TRAITS = 64,         /* of one unit */
    WPI_MAX_NAME = 200,          /* bytes of a name, a tag or a phrase */
    WPI_MAX_WORD = 47,           /* bytes of a trait, a hex or a kind */
    WPI_MAX_PIECES = 256,        /* of terrain in one battle */
    WPI_MAX_MARKERS = 64,        /* in one battle, removed ones too */
    WPI_MAX_ZONE_CORNERS = 16,
    WPI_MAX_KINDS = 64,              /* of terrain in a rule set */
    WPI_MAX_HEXES = 32,              /* in a rule set */
    WPI_MAX_SCORED_TRAITS = 64,      /* in a rule set */
    WPI_MAX_TABLE_ENTRIES = 100,     /* in a hex's table of terrain */
    WPI_MAX_INCHES = 1000,           /* any length */
    WPI_MAX_COMPANIES = 1000,        /* in a battalion */
    WPI_MAX_FILES = 256,             /* a battalion's frontage */
    WPI_MAX_POOL = 100,              /* dice in a Hand, Command or missile pool */
    WPI_MAX_SOLDIERS = 1000000,      /* in a unit */
    WPI_MAX_SCORE = 300,             /* a commander's, with his bonuses, either side of 0 */
    WPI_MAX_TURNS = 1000,            /* of a game, or of a melee */
    WPI_MAX_MELEES = 1000,           /* listed in a scenario */
    WPI_MAX_ORDERS = 2000,           /* that one side has standing */
    WPI_MAX_PRIVATE_VALUES = 250000, /* in a record, for a side's orders, delegation and undos */
    WPI_MAX_HOST_NAMES = 64,         /* of a unit's or a side's values, or of a side's answers */
    WPI_MAX_HOST_VALUES = 20000,     /* in one of a host's steps */
    WPI_MAX_HOST_LEVELS = 16,        /* of nesting in one */
    WPI_MAX_HOST_TEXT = 1000,        /* bytes of a text in one */
    WPI_MAX_STORED = 50000,   /* rolls, questions, answers and values of a host in one battle */
    WPI_MAX_POINTS = 1000000, /* of a score, either side of 0 */
    WPI_MAX_TIES = 1000,      /* in a row, after which a host's dice are taken to be stuck */
    WPI_MAX_SIDES = 65536,    /* of a die */
    WPI_MAX_NOTATION_DICE = 10000,
    WPI_MAX_NESTING = 64,                      /* of JSON or XML */
    WPI_MAX_INPUT_BYTES = 16 * 1024 * 1024,    /* of any file but a record */
    WPI_MAX_UNPACKED_BYTES = 32 * 1024 * 1024, /* of a zipped roster */
    WPI_MAX_EVENT_BYTES = 128 * 1024 * 1024,   /* that one battle keeps */
    WPI_MAX_RECORD_BYTES = 64 * 1024 * 1024,

    /* A JSON value can take three bytes to write and 300 to hold, so they are counted too. */
    WPI_MAX_INPUT_VALUES = 1000000,
    WPI_MAX_RECORD_VALUES = 2000000
};

#endif
