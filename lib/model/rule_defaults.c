/* The default rules, as constant data. */
#include "model/rule_keys.h"

const char *const wpi_class_names[WPI_CLASSES] = {"blocking", "difficult", "hill", "obstacle"};

const char *const wpi_posture_names[WPI_POSTURES] = {"standard",       "frontal_assault",
                                                     "probing_attack", "stand_and_defend",
                                                     "counter_attack", "organized_withdrawal",
                                                     "ensnare",        "flee",
                                                     "entrenched",     "surprised"};

static const char *const rout_names[] = {"off", "engaged", "battalion"};

/* The words in which rule_list.h is written: values, */
#define IN(inches) ((int32_t)((inches)*WPI_INCH))
#define MM(millimetres) ((millimetres)*WPI_MM)
#define POINTS(points) ((int32_t)((points)*WPI_HUNDREDTHS))
/* origins, */
#define HOUSE WPI_FROM_HOUSE
#define SOURCE WPI_FROM_SOURCE
#define EXAMPLE WPI_FROM_EXAMPLE
/* and what a key takes. These are pasted to TAKES_ last, since they expand to commas. */
#define TAKES_WHOLE(least, most) WPI_TAKES_WHOLE(least, most)
#define TAKES_DIE(most) WPI_TAKES_WHOLE(2, most)
#define TAKES_PERCENT(least) WPI_TAKES_PERCENT(least)
#define TAKES_INCHES(least, most) WPI_TAKES_SCALED(WPI_INCH, IN(least), IN(most))
#define TAKES_DECIMAL(least, most) WPI_TAKES_SCALED(WPI_HUNDREDTHS, POINTS(least), POINTS(most))
#define TAKES_MILLIMETRES WPI_TAKES_MILLIMETRES
#define TAKES_FLAG WPI_TAKES(WPI_FORM_FLAG)
#define TAKES_SCORE WPI_TAKES_SCORE
#define TAKES_ONE_OF(words) WPI_TAKES_ONE_OF(words, (int32_t)WPI_COUNT(words))

const wpi_rule_row wpi_fixed_rules[WPI_FIXED_RULES] = {
#define RULE(key, member, value, form, origin, history, about)                                     \
    {key, offsetof(wp_rules, member), TAKES_##form, WPI_##history, about},
#include "model/rule_list.h"
};

_Static_assert(WPI_FIXED_RULES + WPI_MAX_KINDS * WPI_KIND_KEYS + WPI_MAX_HEXES +
                       WPI_MAX_HOME_PAIRS * 2 + WPI_MAX_SCORED_TRAITS + WPI_TYPES * WPI_SIZES * 2 +
                       WPI_POSTURES * WPI_POSTURES * 2 <=
                   WPI_MAX_RULE_VALUES,
               "the fullest rule set must load from its record");

/* In the order of their names, as every rule set keeps them. */
enum { BUILDING, DUNES, FIELD, HILL, LAKE, BOG, POND, ROCKS, SCRUB, WALL, WOOD, KINDS };
enum { DESERT, FOREST, HILLS, MARSH, MOORLAND, MOUNTAIN, PLAINS, HEXES };

/* clang-format off */
#define KIND(name, class_id, width, depth, blocks_retreat, hides)                                  \
    {{name}, class_id, IN(width), IN(depth), WPI_UNLIMITED, blocks_retreat, hides, {HOUSE}}
#define PAIR(first, second, origin, value) {first, second, origin, {POINTS(value), POINTS(value)}}
#define TABLE(name, ...) {{name}, 10, {__VA_ARGS__}, HOUSE}
#define BASE(width, depth) {MM(width), MM(depth), {HOUSE}}
#define NONE BASE(0, 0)
#define BONUS(posture, enemy) .resolver.postures[posture].against[enemy] = {150, 150}

static const wp_rules defaults = {
    .revision = WPI_RULES_REVISION,

/* NOLINTNEXTLINE(bugprone-macro-parentheses): a designator takes none. */
#define RULE(key, member, value, form, origin, history, about) .member = (value),
#include "model/rule_list.h"

    .origins = {
#define RULE(key, member, value, form, origin, history, about) origin,
#include "model/rule_list.h"
    },

    .factor.trait_count = 4,
    .factor.traits = {
        {{"pathfinder"}, POINTS(0.5),  EXAMPLE},
        {{"scout"},      POINTS(0.5),  EXAMPLE},
        {{"scrying"},    POINTS(1),    HOUSE},
        {{"shambling"},  POINTS(-0.5), EXAMPLE},
    },

    .factor.pair_count = 11,
    .factor.pairs = {
        PAIR(DESERT,   FOREST,   HOUSE,   -1),
        PAIR(DESERT,   MARSH,    HOUSE,   -1),
        PAIR(DESERT,   PLAINS,   HOUSE,   1),
        PAIR(FOREST,   HILLS,    HOUSE,   1),
        PAIR(FOREST,   MARSH,    HOUSE,   1),
        PAIR(HILLS,    MOORLAND, HOUSE,   1),
        PAIR(HILLS,    MOUNTAIN, HOUSE,   1),
        PAIR(HILLS,    PLAINS,   HOUSE,   1),
        PAIR(MARSH,    MOORLAND, EXAMPLE, 1),
        PAIR(MOORLAND, MOUNTAIN, EXAMPLE, 1),
        PAIR(MOORLAND, PLAINS,   HOUSE,   1),
    },

    .kind_count = KINDS,
    .kinds = {
        [BUILDING] = KIND("building", WPI_BLOCKING,   4, 4, false, true),
        [DUNES]    = KIND("dunes",    WPI_HILL,      10, 5, false, true),
        [FIELD]    = KIND("field",    WPI_DIFFICULT,  8, 5, false, false),
        [HILL]     = KIND("hill",     WPI_HILL,      10, 6, false, true),
        [LAKE]     = KIND("lake",     WPI_BLOCKING,  10, 8, true,  false),
        [BOG]      = KIND("marsh",    WPI_DIFFICULT,  7, 5, false, false),
        [POND]     = KIND("pond",     WPI_DIFFICULT,  6, 5, false, false),
        [ROCKS]    = KIND("rocks",    WPI_BLOCKING,   5, 4, false, true),
        [SCRUB]    = KIND("scrub",    WPI_DIFFICULT,  6, 4, false, false),
        [WALL]     = KIND("wall",     WPI_OBSTACLE,   6, 1, false, false),
        [WOOD]     = KIND("wood",     WPI_DIFFICULT,  8, 6, false, true),
    },

    .hex_count = HEXES,
    .hexes = {
        TABLE("desert",   DUNES, DUNES, DUNES, DUNES, ROCKS, ROCKS, SCRUB, SCRUB, BUILDING, POND),
        TABLE("forest",   WOOD, WOOD, WOOD, WOOD, WOOD, HILL, POND, SCRUB, BUILDING, WALL),
        TABLE("hills",    HILL, HILL, HILL, HILL, HILL, WOOD, ROCKS, WALL, FIELD, BUILDING),
        TABLE("marsh",    BOG, BOG, BOG, BOG, POND, POND, WOOD, WOOD, SCRUB, BUILDING),
        TABLE("moorland", SCRUB, SCRUB, SCRUB, HILL, HILL, BOG, BOG, ROCKS, WALL, WOOD),
        TABLE("mountain", ROCKS, ROCKS, ROCKS, ROCKS, HILL, HILL, HILL, WOOD, SCRUB, BUILDING),
        TABLE("plains",   FIELD, FIELD, FIELD, WALL, WALL, WOOD, WOOD, HILL, BUILDING, POND),
    },

    /* Single, troop, regiment, horde and legion. */
    .footprint.of = {
        [WPI_INFANTRY] =
            {BASE(20, 20),  BASE(100, 40),  BASE(100, 80),  BASE(200, 80),  BASE(200, 120)},
        [WPI_HEAVY_INFANTRY] =
            {BASE(25, 25),  BASE(125, 50),  BASE(125, 100), BASE(250, 100), BASE(250, 150)},
        [WPI_CAVALRY] =
            {BASE(25, 50),  BASE(125, 50),  BASE(125, 100), BASE(250, 100), NONE},
        [WPI_LARGE_INFANTRY] =
            {BASE(40, 40),  NONE,           BASE(120, 40),  BASE(120, 80),  BASE(240, 80)},
        [WPI_SWARM] =
            {BASE(40, 40),  NONE,           BASE(120, 40),  BASE(120, 80),  BASE(240, 80)},
        [WPI_MONSTROUS_INFANTRY] =
            {BASE(50, 50),  NONE,           BASE(150, 50),  BASE(150, 100), BASE(300, 100)},
        [WPI_LARGE_CAVALRY] =
            {BASE(50, 50),  NONE,           BASE(150, 50),  BASE(150, 100), BASE(300, 100)},
        [WPI_CHARIOT] =
            {BASE(50, 100), BASE(100, 100), BASE(150, 100), BASE(200, 100), BASE(150, 200)},
        [WPI_MONSTER] =    {BASE(50, 50)},
        [WPI_WAR_ENGINE] = {BASE(50, 50)},
        [WPI_TITAN] =      {BASE(75, 75)},
    },

    BONUS(WPI_PROBING_ATTACK, WPI_STAND_AND_DEFEND),
    BONUS(WPI_COUNTER_ATTACK, WPI_FRONTAL_ASSAULT),
    BONUS(WPI_ENSNARE, WPI_COUNTER_ATTACK),

    /* The plan holds all of fleeing's figures, so this row changes nothing and has no keys. */
    .resolver.postures[WPI_FLEE] =
        {.attack = 100, .defence = 100, .retreats_at = 100, .retreat_losses = 100},
};
/* clang-format on */

const wp_rules *wpi_rules_or_default(const wp_rules *rules) {
    return rules ? rules : &defaults;
}
