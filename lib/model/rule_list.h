/* The rule values that every rule set has. To add one, write one row between its topic's TOPIC and
 * END, or start a new topic:
 *
 *     VALUE(topic, name, default, what it takes, origin, history, about)
 *
 * That makes the key "topic.name" and the int32_t `rules->topic.name`, which files, records and
 * `warprep rules` then know. Topics can nest, with VALUE(outer.inner, name, ...). A topic's type is
 * `struct wpi_<topic>_rules`.
 *
 *     default    A whole number, true or false, IN(inches), MM(millimetres) or POINTS(decimal).
 *     takes      WHOLE(least, most), DIE(most), PERCENT(least), FLAG, INCHES(least, most),
 *                DECIMAL(least, most), MILLIMETRES, SCORE or ONE_OF(words in rule_defaults.c).
 *                A range is also a promise to the engines: no divisor is 0, a die has two sides or
 *                more, and no product overflows.
 *     origin     HOUSE. Or SOURCE or EXAMPLE, which tests/model/test_defaults.c must list too.
 *     history    The release that brought the key: V1_0, or V1_1(older). `older` is the value with
 *                which earlier records were played, or for a new procedure its first default. It is
 *                fixed for good, whatever becomes of the default.
 *
 * Then run docs/update_tables.py. A new topic needs a table in some page of the manual.
 *
 * PART and RULE are for members that rules.h declares by hand. The families, which users can add
 * to, have their rows in rule_keys.c and their defaults in rule_defaults.c.
 *
 * This is included once for each use of the rows, so it has no guard. The includer defines RULE,
 * and to get the members also TOPIC, MEMBER and END. */

/* clang-format off */

#ifndef MEMBER
#define TOPIC(topic)
#define MEMBER(name)
#define END(topic)
#endif

/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name takes none. */
#define VALUE(topic, name, value, form, origin, history, about)                                    \
    MEMBER(name) RULE(#topic "." #name, topic.name, value, form, origin, history, about)
/* NOLINTEND(bugprone-macro-parentheses) */
#define PART(member, value, form, origin, history, about)                                          \
    RULE(#member, member, value, form, origin, history, about)

TOPIC(table)
VALUE(table, width, IN(72), INCHES(1, WPI_MAX_INCHES), HOUSE, V1_0,
      "The table from west to east, in inches, unless the field says.")
VALUE(table, depth, IN(48), INCHES(1, WPI_MAX_INCHES), HOUSE, V1_0,
      "The table from south to north, in inches, unless the field says.")
VALUE(table, reserve_share, 25, WHOLE(1, 99), HOUSE, V1_0,
      "The percentage of a side's half, at its rear, that is its reserve.")
VALUE(table, cover_share, 10, WHOLE(1, 100), HOUSE, V1_0,
      "The percentage of an area that a kind of terrain must cover to name it.")
VALUE(table, room_grid, IN(0.5), INCHES(0.25, 12), HOUSE, V1_0,
      "The spacing, in inches, of the spots that are tried before there is no room.")
END(table)

TOPIC(victory)
VALUE(victory, least_lead, 5, WHOLE(1, 100), HOUSE, V1_1(5),
      "The least lead that wins under destroy; any less is a draw.")
VALUE(victory, fleeing_share, 50, WHOLE(0, 100), HOUSE, V1_1(50),
      "The percentage of a fleeing unit's companies that count as lost.")
VALUE(victory, marker_reach, IN(3), INCHES(0, 100), HOUSE, V1_1(IN(3)),
      "How near a unit must be to hold a marker, in inches, as in Kings of War tournaments.")
VALUE(victory, centre_reach, IN(12), INCHES(0, 500), HOUSE, V1_1(IN(12)),
      "How near a unit's centre must be to the table's, in inches, as in Kings of War tournaments.")
VALUE(victory, broken_share, 75, WHOLE(1, 101), HOUSE, V1_1(75),
      "The percentage of its companies that a side has lost when it is broken; 101 for never.")
END(victory)

TOPIC(roll_off)
VALUE(roll_off, die, 6, DIE(100), HOUSE, V1_0,
      "The sides of the die in a roll-off.")
END(roll_off)

PART(factor.flyer, POINTS(1), SCORE, EXAMPLE, V1_0,
     "What a unit that flies adds to the Scouting Factor.")
PART(factor.mounted_individual, POINTS(1), SCORE, EXAMPLE, V1_0,
     "What an individual of type cavalry adds, unless it flies.")
PART(factor.large_mounted_individual, POINTS(1), SCORE, HOUSE, V1_0,
     "What an individual of type large cavalry adds, unless it flies.")
PART(factor.cavalry_troop, POINTS(1), SCORE, EXAMPLE, V1_0,
     "What a troop of cavalry adds, unless it flies.")
PART(factor.high_defence, POINTS(-0.5), SCORE, EXAMPLE, V1_0,
     "What a unit with a high Defence adds.")
PART(factor.high_defence_from, 6, WHOLE(1, 11), EXAMPLE, V1_0,
     "The lowest Defence that counts as high.")
PART(factor.war_engine, POINTS(-0.5), SCORE, EXAMPLE, V1_0,
     "What a war engine adds.")
PART(factor.grade_1_up_to, POINTS(2), DECIMAL(0, 1000), SOURCE, V1_0,
     "The greatest margin that is grade 1.")
PART(factor.grade_2_up_to, POINTS(4), DECIMAL(0, 1000), SOURCE, V1_0,
     "The greatest margin that is grade 2; any greater is grade 3.")
PART(factor.home.same, POINTS(2), SCORE, HOUSE, V1_0,
     "What an army adds in a hex of its home terrain.")
PART(factor.home.other, POINTS(0), SCORE, HOUSE, V1_0,
     "What it adds where its home and the hex are no listed pair, or it has no home.")

TOPIC(command)
VALUE(command, knows_ground, 3, WHOLE(0, 30), SOURCE, V1_0,
      "The bonus for a commander who knows the ground.")
VALUE(command, waiting, 5, WHOLE(0, 30), SOURCE, V1_0,
      "The bonus for having reached the field first, and waited.")
VALUE(command, points_per_die, 3, WHOLE(1, 100), EXAMPLE, V1_0,
      "How many points of a commander's score make one die.")
VALUE(command, die, 6, DIE(20), EXAMPLE, V1_0,
      "The sides of a commander's dice.")
VALUE(command, margin_per_grade, 5, WHOLE(1, 1000), HOUSE, V1_0,
      "The margin for each grade after the first.")
END(command)

TOPIC(draft)
MEMBER(leader_pieces[WPI_GRADES])
MEMBER(other_pieces[WPI_GRADES])
#define PIECES(grade, leader, other, origin)                                                       \
    RULE("draft.leader_pieces." #grade, draft.leader_pieces[grade], leader, WHOLE(0, 100), origin, \
         V1_0, "The pieces that the leader rolls at grade " #grade ".")                            \
    RULE("draft.other_pieces." #grade, draft.other_pieces[grade], other, WHOLE(0, 100), origin,    \
         V1_0, "The pieces that the other side rolls at grade " #grade ".")
PIECES(0, 5, 5, HOUSE)
PIECES(1, 6, 4, HOUSE)
PIECES(2, 7, 3, HOUSE)
PIECES(3, 8, 2, EXAMPLE)
VALUE(draft, die, 6, DIE(100), SOURCE, V1_0,
      "The sides of the die for an extra piece, and for each piece placed.")
VALUE(draft, extra_from, 6, WHOLE(1, 101), SOURCE, V1_0,
      "The lowest face that earns an extra piece; above the die's for never.")
VALUE(draft, remove_up_to, 1, WHOLE(0, 100), SOURCE, V1_0,
      "The highest face that removes a piece; 0 for never.")
VALUE(draft, move_from, 6, WHOLE(1, 101), SOURCE, V1_0,
      "The lowest face that lets its roller move a piece; above the die's for never.")
VALUE(draft, edge_bonus, 1, WHOLE(0, 100), SOURCE, V1_0,
      "The leader's bonus in the roll-off for the choice of edge.")
END(draft)

TOPIC(bids)
VALUE(bids, square, IN(24), INCHES(1, WPI_MAX_INCHES), SOURCE, V1_1(IN(24)),
      "The side, in inches, of the squares that are bid for.")
VALUE(bids, most, 4, WHOLE(1, 20), SOURCE, V1_1(4),
      "The highest bid for a square.")
VALUE(bids, die, 6, DIE(100), SOURCE, V1_1(6),
      "The sides of the die that shifts a square's average bid.")
VALUE(bids, less_up_to, 2, WHOLE(0, 100), SOURCE, V1_1(2),
      "The highest face that takes a half from the average; 0 for never.")
VALUE(bids, more_from, 5, WHOLE(1, 101), SOURCE, V1_1(5),
      "The lowest face that adds a half to it; above the die's for never.")
VALUE(bids, piece_die, 100, DIE(100), SOURCE, V1_1(100),
      "The sides of the die for a piece's kind.")
VALUE(bids, hill_up_to, 22, WHOLE(0, 100), SOURCE, V1_1(22),
      "The highest face that is a hill.")
VALUE(bids, wall_up_to, 44, WHOLE(0, 100), SOURCE, V1_1(44),
      "The highest face that is a wall.")
VALUE(bids, wood_up_to, 64, WHOLE(0, 100), SOURCE, V1_1(64),
      "The highest face that is a wood.")
VALUE(bids, rocks_up_to, 70, WHOLE(0, 100), SOURCE, V1_1(70),
      "The highest face that is rocks.")
VALUE(bids, building_up_to, 74, WHOLE(0, 100), SOURCE, V1_1(74),
      "The highest face that is a building.")
VALUE(bids, field_up_to, 82, WHOLE(0, 100), HOUSE, V1_1(82),
      "The highest face that is a field.")
VALUE(bids, scrub_up_to, 90, WHOLE(0, 100), HOUSE, V1_1(90),
      "The highest face that is scrub.")
VALUE(bids, marsh_up_to, 95, WHOLE(0, 100), HOUSE, V1_1(95),
      "The highest face that is a marsh; any higher is a pond.")
END(bids)

TOPIC(markers)
VALUE(markers, count, 7, WHOLE(1, WPI_MAX_MARKERS), HOUSE, V1_1(7),
      "How many markers the sides place, as in Kings of War tournaments.")
VALUE(markers, apart, IN(12), INCHES(0, WPI_MAX_INCHES), HOUSE, V1_1(IN(12)),
      "Markers are more than this many inches apart, as in Kings of War tournaments.")
VALUE(markers, from_blocking, IN(3), INCHES(0.25, WPI_MAX_INCHES), HOUSE, V1_1(IN(3)),
      "A marker's least inches from a blocking piece, as in Kings of War tournaments.")
VALUE(markers, from_edge, IN(3), INCHES(0, WPI_MAX_INCHES), HOUSE, V1_1(IN(3)),
      "A marker's least inches from the table's edges, as in Kings of War tournaments.")
END(markers)

PART(footprint.other.width, MM(100), MILLIMETRES, HOUSE, V1_0,
     "The front, in millimetres, of a unit that no other footprint fits.")
PART(footprint.other.depth, MM(80), MILLIMETRES, HOUSE, V1_0,
     "The depth, in millimetres, of a unit that no other footprint fits.")

TOPIC(strength)
VALUE(strength, individual, 0, WHOLE(0, 1000), HOUSE, V1_0,
      "The Unit Strength of an individual, a war engine or baggage that gives none.")
VALUE(strength, regiment, 2, WHOLE(0, 1000), HOUSE, V1_0,
      "The Unit Strength of a regiment that gives none.")
VALUE(strength, horde, 3, WHOLE(0, 1000), HOUSE, V1_0,
      "The Unit Strength of a horde that gives none.")
VALUE(strength, legion, 4, WHOLE(0, 1000), HOUSE, V1_0,
      "The Unit Strength of a legion that gives none.")
VALUE(strength, other, 1, WHOLE(0, 1000), HOUSE, V1_0,
      "The Unit Strength of any other unit that gives none.")
END(strength)

TOPIC(quota)
MEMBER(share[WPI_GRADES])
VALUE(quota, zone_depth, IN(12), INCHES(1, 500), HOUSE, V1_0,
      "How far the zone reaches from a side's own edge, in inches.")
#define SHARE(grade, percent)                                                                      \
    RULE("quota.share." #grade, quota.share[grade], percent, WHOLE(0, 100), SOURCE,                \
         V1_0, "The percentage of its Unit Strength that a side outscouted at grade " #grade       \
         " deploys first.")
SHARE(1, 25)
SHARE(2, 50)
SHARE(3, 75)
VALUE(quota, least_units, 1, WHOLE(0, WPI_MAX_UNITS), HOUSE, V1_0,
      "The fewest units that an outscouted side deploys first.")
END(quota)

TOPIC(secret)
VALUE(secret, outscouting, 3, WHOLE(0, 30), SOURCE, V1_0,
      "The bonus to the deployment roll for outscouting.")
VALUE(secret, margin_per_move, 5, WHOLE(1, 1000), SOURCE, V1_0,
      "The margin for each unit that the winner may move.")
VALUE(secret, cavalry_ratio, POINTS(2), DECIMAL(1, 100), SOURCE, V1_0,
      "A side outscouts with more than this many times the enemy's cavalry.")
END(secret)

TOPIC(speed)
VALUE(speed, zone_depth, IN(12), INCHES(1, 500), SOURCE, V1_0,
      "How far the zone reaches from a side's own edge, in inches.")
VALUE(speed, flank_gap, IN(12), INCHES(0, 500), SOURCE, V1_0,
      "How far the zone keeps from each flank, in inches.")
VALUE(speed, advance_intelligence, 5, WHOLE(0, 100), SOURCE, V1_0,
      "The lowest Intelligence of a creature in an advance force.")
VALUE(speed, handler_intelligence, 5, WHOLE(0, 100), SOURCE, V1_0,
      "The lowest Intelligence of the handler of a trailing force's creatures.")
VALUE(speed, flank_turn, 3, WHOLE(1, 100), SOURCE, V1_0,
      "The first turn in which an outflanking force can arrive on a flank.")
VALUE(speed, rear_turn, 4, WHOLE(1, 100), SOURCE, V1_0,
      "The first turn in which it can arrive on the enemy's edge.")
VALUE(speed, latest_turn, 12, WHOLE(1, 100), HOUSE, V1_0,
      "The latest turn that a force can note; no earlier than flank_turn and rear_turn.")
VALUE(speed, segments, 3, WHOLE(1, 9), HOUSE, V1_0,
      "The equal segments of each edge.")
VALUE(speed, segment_length, 0, INCHES(0, WPI_MAX_INCHES), HOUSE, V1_1(0),
      "The length of an edge's segments, in inches; 0 for speed.segments. Realm of Chaos has 24.")
VALUE(speed, baggage_at_edge, false, FLAG, HOUSE, V1_1(false),
      "Whether baggage must stand against its own edge, as it does in Realm of Chaos.")
VALUE(speed, leadership_dice, 2, WHOLE(1, 10), SOURCE, V1_0,
      "How many dice are rolled against a leader's Leadership for his force to arrive.")
VALUE(speed, leadership_die, 6, DIE(100), SOURCE, V1_0,
      "The sides of those dice.")
VALUE(speed, order_die, 6, DIE(WPI_MAX_ORDER_DIE), SOURCE, V1_0,
      "The sides of the die that orders units of equal Movement.")
VALUE(speed, arrival_depth, IN(12), INCHES(1, 500), HOUSE, V1_0,
      "How far from its edge an arriving unit may stand, in inches.")
END(speed)

TOPIC(melee)
VALUE(melee, die, 10, DIE(100), SOURCE, V1_0,
      "The sides of the dice in a melee.")
VALUE(melee, highest_target, 10, WHOLE(2, 100), HOUSE, V1_0,
      "A target above this counts as this.")
VALUE(melee, presence_test, 6, WHOLE(1, 100), SOURCE, V1_0,
      "The target of the test when a greater Presence charges.")
VALUE(melee, casualty_test, 5, WHOLE(1, 100), SOURCE, V1_0,
      "A company that is hit tests at this plus the successes.")
VALUE(melee, rout_test, 6, WHOLE(1, 100), HOUSE, V1_0,
      "The target of the test for rout.")
VALUE(melee, rout, WPI_ROUT_ENGAGED, ONE_OF(rout_names), HOUSE, V1_0,
      "Who tests for rout after a loss: off, engaged or battalion.")
VALUE(melee, most_turns, 1000, WHOLE(1, WPI_MAX_TURNS), HOUSE, V1_0,
      "The turns after which a melee that is run to its end stops as unfinished.")
END(melee)

TOPIC(rounds)
VALUE(rounds, count, 6, WHOLE(1, 100), HOUSE, V1_1(6),
      "The rounds of a battle, as in Kings of War.")
VALUE(rounds, centre_gap, IN(12), INCHES(0, WPI_MAX_INCHES), HOUSE, V1_1(IN(12)),
      "How far from the centre line a unit that was deployed in an area takes its position.")
VALUE(rounds, rally_test, 6, WHOLE(1, 100), HOUSE, V1_1(6),
      "The target of a fleeing unit's test to rally.")
VALUE(rounds, advance_reach, 100, WHOLE(0, 1000), HOUSE, V1_1(100),
      "How far a unit advances, in percent of its Movement, as in Realm of Chaos.")
VALUE(rounds, advance_direction, 90, WHOLE(0, 180), HOUSE, V1_1(90),
      "The most degrees between its facing and the line of an advance.")
VALUE(rounds, advance_turn, 90, WHOLE(0, 180), HOUSE, V1_1(90),
      "The most degrees that it turns after an advance.")
VALUE(rounds, step_back_reach, 50, WHOLE(0, 1000), HOUSE, V1_1(50),
      "How far it steps in any direction, in percent of its Movement.")
VALUE(rounds, step_back_turn, 90, WHOLE(0, 180), HOUSE, V1_1(90),
      "The most degrees that it turns after such a step.")
VALUE(rounds, double_reach, 200, WHOLE(0, 1000), HOUSE, V1_1(200),
      "How far it moves on the double, in percent of its Movement.")
VALUE(rounds, double_direction, 45, WHOLE(0, 180), HOUSE, V1_1(45),
      "The most degrees between its facing and the line of a move on the double.")
VALUE(rounds, double_turn, 45, WHOLE(0, 180), HOUSE, V1_1(45),
      "The most degrees that it turns after a move on the double.")
VALUE(rounds, difficult_cost, 200, WHOLE(100, 1000), HOUSE, V1_1(200),
      "What a length in difficult ground counts as, in percent, as in Realm of Chaos.")
VALUE(rounds, obstacle_cost, 50, WHOLE(0, 1000), HOUSE, V1_1(50),
      "What crossing an obstacle costs, in percent of Movement, as in Realm of Chaos.")
VALUE(rounds, enemy_gap, IN(1), INCHES(0, 12), HOUSE, V1_1(IN(1)),
      "How far from every enemy a move or a flight ends, in inches, as in Realm of Chaos.")
VALUE(rounds, charge_reach, 200, WHOLE(0, 1000), HOUSE, V1_1(200),
      "How far a unit charges, in percent of its Movement, as in Realm of Chaos.")
VALUE(rounds, flight_reach, 200, WHOLE(0, 1000), HOUSE, V1_1(200),
      "How far a unit flees, in percent of its Movement, as in Realm of Chaos.")
VALUE(rounds, range, IN(24), INCHES(0, WPI_MAX_INCHES), HOUSE, V1_1(IN(24)),
      "The range, in inches, of a unit that gives none.")
VALUE(rounds, engine_range, IN(48), INCHES(0, WPI_MAX_INCHES), HOUSE, V1_1(IN(48)),
      "The range, in inches, of a war engine that gives none.")
VALUE(rounds, shooting_share, 33, WHOLE(1, 100), HOUSE, V1_1(33),
      "The percentage of a front rank that shoots, rounded up.")
VALUE(rounds, reloading, true, FLAG, HOUSE, V1_1(true),
      "Whether a unit that shot in its last turn is unable to shoot at a charger.")
VALUE(rounds, flank_hand, 1, WHOLE(-100, 100), HOUSE, V1_1(1),
      "The Hand dice for attacking a flank.")
VALUE(rounds, rear_hand, 2, WHOLE(-100, 100), HOUSE, V1_1(2),
      "The Hand dice for attacking a rear.")
VALUE(rounds, hill_hand, 1, WHOLE(-100, 100), HOUSE, V1_1(1),
      "The Hand dice for having been on a hill, against an enemy that was not.")
VALUE(rounds, hill_command, 1, WHOLE(-100, 100), HOUSE, V1_1(1),
      "The Command dice for the same.")
VALUE(rounds, surrounding_hand, 1, WHOLE(-100, 100), HOUSE, V1_1(1),
      "The Hand dice, for each company of a front rank beyond the first, against a unit of one.")
VALUE(rounds, hindered_hand, -1, WHOLE(-100, 100), HOUSE, V1_1(-1),
      "The Hand dice in the first turn for a charge across difficult ground or an obstacle.")
VALUE(rounds, changing_weapons_hand, -2, WHOLE(-100, 100), HOUSE, V1_1(-2),
      "The Hand dice in the first turn for a unit with at least as many missile dice as Hand dice.")
VALUE(rounds, long_range_from, 50, WHOLE(0, 100), HOUSE, V1_1(50),
      "The percentage of its range beyond which a shot is long.")
VALUE(rounds, long_range_defence, 1, WHOLE(-100, 100), HOUSE, V1_1(1),
      "The Defence for being shot at from long range.")
VALUE(rounds, cover_reach, IN(1), INCHES(0, 12), HOUSE, V1_1(IN(1)),
      "How near, in inches, an obstacle must be to give cover.")
VALUE(rounds, cover_defence, 1, WHOLE(-100, 100), HOUSE, V1_1(1),
      "The Defence for being shot at in a wood or behind an obstacle.")
VALUE(rounds, bogged_defence, -1, WHOLE(-100, 100), HOUSE, V1_1(-1),
      "The Defence for being shot at in difficult ground that does not hide.")
VALUE(rounds, ask_to_consolidate, false, FLAG, HOUSE, V1_1(false),
      "Whether the sides are asked how to consolidate, in place of the suggested move.")
END(rounds)

TOPIC(losses)
VALUE(losses, proportional, false, FLAG, HOUSE, V1_1(false),
      "Whether companies, soldiers and strength fall together in the army that survives.")
VALUE(losses, returning, 0, WHOLE(0, 100), HOUSE, V1_1(0),
      "The percentage of a surviving unit's lost companies that return after the battle.")
END(losses)

PART(tactics.flee.least_lead, 1, WHOLE(1, 100), SOURCE, V1_0,
     "How much higher a legion's speed rating must be for it to flee.")
PART(tactics.flee.attack, 20, PERCENT(0), SOURCE, V1_0,
     "A fleeing legion's attack, in percent.")
PART(tactics.flee.defence, 50, PERCENT(1), SOURCE, V1_0,
     "A fleeing legion's defence, in percent.")
PART(tactics.flee.leader_risk, 25, PERCENT(0), SOURCE, V1_0,
     "The risk to a fleeing legion's leaders, in percent.")
PART(tactics.flee.influence, -2, WHOLE(-100, 100), SOURCE, V1_0,
     "The change in the king's Influence when his legion flees.")
RULE("tactics.flee.retreat_losses.1", tactics.flee.retreat_losses[0], 200, PERCENT(0), SOURCE,
     V1_0, "The retreat losses, in percent, of a legion that flees and is 1 faster.")
RULE("tactics.flee.retreat_losses.2", tactics.flee.retreat_losses[1], 150, PERCENT(0), SOURCE,
     V1_0, "The retreat losses, in percent, of a legion that flees and is 2 faster.")
RULE("tactics.flee.retreat_losses.3", tactics.flee.retreat_losses[2], 100, PERCENT(0), SOURCE,
     V1_0, "The retreat losses, in percent, of a legion that flees and is 3 or more faster.")
PART(tactics.ensnare.retreat_losses, 25, PERCENT(0), SOURCE, V1_0,
     "The retreat losses, in percent, of a legion that ensnares.")
PART(tactics.retreat_cap, 20, WHOLE(0, 100), SOURCE, V1_0,
     "The most that a retreat costs, as a percentage of those left.")
PART(tactics.entrench_morale, 80, WHOLE(0, 1000), SOURCE, V1_0,
     "The lowest morale with which a legion entrenches.")
PART(tactics.armour_die, 6, DIE(100), HOUSE, V1_0,
     "The sides of the die for the armour of a destroyed legion's leader.")
PART(tactics.armour_save, 4, WHOLE(1, 101), HOUSE, V1_0,
     "The lowest face on which it saves him; above the die's for never.")

PART(resolver.luck_base, 30, PERCENT(0), HOUSE, V1_0,
     "A legion's luck before its dice, in percent.")
PART(resolver.luck_step, 10, WHOLE(0, 100), HOUSE, V1_0,
     "The luck for each pip of its dice, in percent.")
PART(resolver.luck_dice, 2, WHOLE(1, 10), HOUSE, V1_0,
     "How many dice a legion rolls for luck.")
PART(resolver.luck_die, 6, DIE(12), HOUSE, V1_0,
     "The sides of those dice.")
PART(resolver.rate.long_archery, POINTS(1), DECIMAL(0, 100), HOUSE, V1_0,
     "The percentage that equal legions lose to long archery.")
PART(resolver.rate.short_archery, POINTS(1), DECIMAL(0, 100), HOUSE, V1_0,
     "The percentage that equal legions lose to short archery.")
PART(resolver.rate.cavalry_charge, POINTS(2), DECIMAL(0, 100), HOUSE, V1_0,
     "The percentage that equal legions lose in the cavalry charge.")
PART(resolver.rate.melee, POINTS(12), DECIMAL(0, 100), HOUSE, V1_0,
     "The percentage that equal legions lose in a round of melee.")
PART(resolver.melee_rounds, 5, WHOLE(1, 20), HOUSE, V1_0,
     "The most rounds of melee.")
PART(resolver.retreat_base, 5, WHOLE(0, 100), HOUSE, V1_0,
     "The percentage that a retreat costs before its die.")
PART(resolver.retreat_die, 10, DIE(100), HOUSE, V1_0,
     "The sides of the die that is added to that percentage.")
PART(resolver.wound_die, 6, DIE(100), HOUSE, V1_0,
     "The sides of the die for a leader who is hit.")
PART(resolver.killed_up_to, 2, WHOLE(0, 100), HOUSE, V1_0,
     "The highest face on which the hit kills him.")
PART(resolver.promotion_die, 10, DIE(100), HOUSE, V1_0,
     "The sides of the die for a promotion, and for a new leader.")
PART(resolver.promoted_from, 10, WHOLE(1, 101), HOUSE, V1_0,
     "The lowest face that promotes an unhurt leader; above the die's for never.")
PART(resolver.new_leader_from, 10, WHOLE(1, 101), HOUSE, V1_0,
     "The lowest face that gives the legion a new leader; above the die's for never.")

#define POSTURE(name, row, its_attack, its_defence, share, losses)                                 \
    RULE("resolver." name ".attack", resolver.postures[row].attack, its_attack, PERCENT(0), HOUSE, \
         V1_0, "The attack, in percent, with " name ".")                                           \
    RULE("resolver." name ".defence", resolver.postures[row].defence, its_defence, PERCENT(1),     \
         HOUSE, V1_0, "The defence, in percent, with " name ".")                                   \
    RULE("resolver." name ".retreats_at", resolver.postures[row].retreats_at, share,               \
         WHOLE(0, 100), HOUSE, V1_0,                                                               \
         "The percentage lost at which a legion retreats with " name ".")                          \
    RULE("resolver." name ".retreat_losses", resolver.postures[row].retreat_losses, losses,        \
         PERCENT(0), HOUSE, V1_0, "The retreat losses, in percent, with " name ".")
/*                                                     attack defence retreats losses */
POSTURE("standard",             WPI_STANDARD,             110,    100,      30,   100)
POSTURE("frontal_assault",      WPI_FRONTAL_ASSAULT,      125,     80,      50,   100)
POSTURE("probing_attack",       WPI_PROBING_ATTACK,        75,    110,      15,   100)
POSTURE("stand_and_defend",     WPI_STAND_AND_DEFEND,      80,    125,      40,   100)
POSTURE("counter_attack",       WPI_COUNTER_ATTACK,       100,    100,      30,   100)
POSTURE("organized_withdrawal", WPI_ORGANIZED_WITHDRAWAL,  75,    110,      10,    50)
POSTURE("ensnare",              WPI_ENSNARE,              100,    100,      30,   100)
POSTURE("entrenched",           WPI_ENTRENCHED,            60,    125,      30,   100)
POSTURE("surprised",            WPI_SURPRISED,             50,     75,      30,   100)

#undef TOPIC
#undef END
#undef MEMBER
#undef VALUE
#undef PART
#undef PIECES
#undef SHARE
#undef POSTURE
#undef RULE

/* clang-format on */
