import { Battle, refusalOf } from './battle.mjs';
import { Dice } from './dice.mjs';
import { ArmyPart } from './header.mjs';
import { Scope } from './scope.mjs';
import { Table } from './table.mjs';
import { object, options, pair, wrongType } from './values.mjs';

/** @typedef {import('./types.mjs').Data} Data */
/** @typedef {import('./types.mjs').Source} Source */
/** @typedef {import('./types.mjs').Trials} Trials */
/** @typedef {Dice | import('./types.mjs').DiceOptions} AnyDice */
/** @typedef {Source | null} HouseRules */
/**
 * @typedef {Record<string, number | boolean> | [army: Source, unit: number]} Battalion The keys of
 * wp_melee_set() with their values, or a unit by its index.
 */
/** @typedef {[army: Source, order: string]} Legion */
/** @typedef {{turns?: number, rules?: HouseRules}} MeleeOptions */

const TRIALS = ['seed', 'first', 'trials'];

/** @param {Scope} c @param {Battalion[]} sides @param {HouseRules} [rules] */
function newMelee(c, sides, rules) {
  const melee = c.call('wp_melee_new', rules);
  sides.forEach((battalion, side) => {
    if (Array.isArray(battalion)) {
      c.call('wp_melee_set_unit', melee, side, ...pair('a battalion', '[army, unit]', battalion));
      return;
    }
    for (const entry of Object.entries(object('a battalion', battalion))) {
      c.call('wp_melee_set', melee, side, ...entry);
    }
  });
  return melee;
}

/** @param {Legion[]} sides */
const legions = (...sides) => sides.flatMap((each) => pair('a legion', '[army, order]', each));

/** @param {Scope} c @param {unknown} army */
function withWarnings(c, army) {
  const length = c.call('wp_army_warning_count', army);
  const warnings = Array.from({ length }, (_, i) => c.call('wp_army_warning', army, i));
  return { army: c.plain(army), warnings };
}

/** The library, but for what is done to a Battle or to Dice. */
export class Warprep {
  /** @param {import('./types.mjs').Module} module */
  constructor(module) {
    /** The Emscripten module, which has every C call as `_wp_<name>`. */
    this.module = module;
  }

  /** @template T @param {(c: Scope) => T} work */
  #with(work) {
    return Scope.run(this.module, work);
  }

  /** @param {import('./scope.mjs').Name} name @param {unknown[]} given */
  #get(name, ...given) {
    return this.#with((c) => c.get(name, ...given));
  }

  /** @returns {string} */
  get version() {
    return this.#get('wp_version');
  }

  /** @param {string} name */
  hasFeature(name) {
    return this.#get('wp_has_feature', name) !== 0;
  }

  /** @param {string} name As in the manual, such as "units". */
  limit(name) {
    const limit = Number(this.#get('wp_limit', name));
    if (limit < 0) throw wrongType('name', "a limit's name", name);
    return limit;
  }

  /**
   * @returns {import('./schema.mjs').Catalogue} The presets, stages, methods, victories and steps.
   */
  catalogue() {
    return this.#get('wp_catalogue');
  }

  // Armies, rules and scenarios

  /**
   * Reads a list in any format that the library knows.
   * @param {Source} source
   * @param {{name?: string, book?: Source}} given Which army of a sheet; a book of profiles.
   * @returns {{army: import('./schema.mjs').Army, warnings: import('./types.mjs').Problem[]}}
   */
  readArmy(source, given = {}) {
    // An array's map() passes an index.
    const { name, book } = options(typeof given === 'number' ? {} : given, 'name', 'book');
    return this.#with((c) => withWarnings(c, c.call('wp_army_read_with', source, name, book)));
  }

  /**
   * An army with the Movement and melee values that it lacks, named in each unit's `estimated`.
   * @param {Source} source
   * @returns {{army: import('./schema.mjs').Army, warnings: import('./types.mjs').Problem[]}}
   */
  estimateArmy(source) {
    return this.#with((c) => {
      const army = c.call('wp_army_read', source);
      c.call('wp_army_estimate', army);
      return withWarnings(c, army);
    });
  }

  /** @param {Source} army @returns {string} */
  writeCsv(army) {
    return this.#get('wp_army_write_csv', army);
  }

  /**
   * An army's Unit Strength, or a unit's by its index.
   * @param {Source} army
   * @param {{unit?: number, rules?: HouseRules}} given
   * @returns {number}
   */
  strength(army, given = {}) {
    const { unit = ArmyPart.wholeArmy, rules } = options(given, 'unit', 'rules');
    return this.#get('wp_army_strength', army, unit, rules);
  }

  /**
   * Every rule value, with any house rules applied.
   * @param {HouseRules} [houseRules]
   * @returns {import('./schema.mjs').RuleBook}
   */
  rules(houseRules) {
    return this.#get('wp_rules_data', houseRules);
  }

  /**
   * @param {string} key
   * @param {HouseRules} [houseRules]
   * @returns {import('./schema.mjs').Rule}
   */
  rule(key, houseRules) {
    return this.#get('wp_rules_get', houseRules, key);
  }

  /**
   * A scenario with its armies in place.
   * @param {Source} source
   * @param {(path: string) => Source} open Gives the content of an army that it names as a path.
   * @returns {import('./schema.mjs').Scenario}
   */
  readScenario(source, open) {
    return this.#with((c) => {
      const scenario = c.call('wp_scenario_read', source);
      for (const side of [0, 1]) {
        const path = c.call('wp_scenario_army_path', scenario, side);
        if (path !== null) c.call('wp_scenario_set_army', scenario, side, open(path));
      }
      return c.plain(scenario);
    });
  }

  /**
   * @param {Source} scenario
   * @param {Trials} given
   * @param {import('./schema.mjs').PlayerOptions[]} [players] Each side's.
   * @returns {import('./schema.mjs').ScenarioCounts}
   */
  simulate(scenario, given, players) {
    const { seed, first = 0, trials } = options(given, ...TRIALS);
    if (players == null) return this.#get('wp_scenario_simulate', scenario, seed, first, trials);
    return this.#get('wp_scenario_simulate_with', scenario, players, seed, first, trials);
  }

  /** @param {Data | null} a @param {Data} b @returns {Data} */
  addCounts(a, b) {
    return this.#get('wp_counts_add', a, b);
  }

  // One rule at a time

  /**
   * Dice that last from call to call, for you to free.
   * @param {import('./types.mjs').DiceOptions} dice
   */
  newDice(dice = {}) {
    if (!dice || dice instanceof Dice) throw wrongType('dice', 'options', dice);
    return this.#with((c) => new Dice(c.module, c.keep(c.handle('dice', 'wp_dice', dice))));
  }

  /**
   * @param {Source} army
   * @param {string | null} [hex]
   * @param {HouseRules} [houseRules]
   * @returns {import('./schema.mjs').ScoutingFactor}
   */
  scoutingFactor(army, hex, houseRules) {
    return this.#get('wp_scouting_factor', houseRules, army, hex);
  }

  /**
   * @param {Source} a
   * @param {Source} b
   * @param {string | null} [hex]
   * @param {HouseRules} [houseRules]
   * @returns {import('./schema.mjs').ScoutingComparison}
   */
  compareScouting(a, b, hex, houseRules) {
    return this.#get('wp_scouting_compare', houseRules, a, b, hex);
  }

  /**
   * @param {string} hex
   * @param {number} count
   * @param {AnyDice} dice
   * @param {HouseRules} [houseRules]
   * @returns {import('./schema.mjs').TerrainRoll}
   */
  rollTerrain(hex, count, dice, houseRules) {
    return this.#get('wp_terrain_roll', houseRules, hex, count, dice);
  }

  /**
   * @param {Source} army
   * @param {number} grade
   * @param {HouseRules} [houseRules]
   * @returns {number}
   */
  deploymentQuota(army, grade, houseRules) {
    return this.#get('wp_deployment_quota', houseRules, army, grade);
  }

  /**
   * @param {number} a
   * @param {number} b
   * @param {AnyDice} dice
   * @param {HouseRules} [houseRules]
   * @returns {import('./schema.mjs').Contest}
   */
  rollContest(a, b, dice, houseRules) {
    return this.#get('wp_contest_roll', houseRules, a, b, dice);
  }

  /**
   * @param {number} a
   * @param {number} b
   * @param {HouseRules} [houseRules]
   * @returns {import('./schema.mjs').ContestOdds}
   */
  contestOdds(a, b, houseRules) {
    return this.#get('wp_contest_odds', houseRules, a, b);
  }

  /**
   * @param {Battalion} charger
   * @param {Battalion} target
   * @param {MeleeOptions} given
   * @returns {import('./schema.mjs').MeleeOdds}
   */
  meleeOdds(charger, target, given = {}) {
    const { turns = 0, rules } = options(given, 'turns', 'rules');
    return this.#with((c) => c.get('wp_melee_odds', newMelee(c, [charger, target], rules), turns));
  }

  /**
   * @param {Battalion} charger
   * @param {Battalion} target
   * @param {AnyDice} dice
   * @param {MeleeOptions} given
   * @returns {import('./schema.mjs').MeleeResult}
   */
  fightMelee(charger, target, dice, given = {}) {
    const { turns = 0, rules } = options(given, 'turns', 'rules');
    return this.#with((c) =>
      c.get('wp_melee_fight', newMelee(c, [charger, target], rules), turns, dice),
    );
  }

  /**
   * @param {Battalion} charger
   * @param {Battalion} target
   * @param {Trials & MeleeOptions} given
   * @returns {import('./schema.mjs').MeleeCounts}
   */
  simulateMelee(charger, target, given) {
    const {
      turns = 0,
      rules,
      seed,
      first = 0,
      trials,
    } = options(given, 'turns', 'rules', ...TRIALS);
    return this.#with((c) =>
      c.get('wp_melee_simulate', newMelee(c, [charger, target], rules), turns, seed, first, trials),
    );
  }

  /**
   * @param {Legion} a
   * @param {Legion} b
   * @param {HouseRules} [houseRules]
   * @returns {import('./schema.mjs').Plan}
   */
  planTactics(a, b, houseRules) {
    return this.#get('wp_tactics_plan', houseRules, ...legions(a, b));
  }

  /**
   * @param {Legion} a
   * @param {Legion} b
   * @param {AnyDice} dice
   * @param {HouseRules} [houseRules]
   * @returns {import('./schema.mjs').LegionResult}
   */
  fightTactics(a, b, dice, houseRules) {
    return this.#get('wp_tactics_fight', houseRules, ...legions(a, b), dice);
  }

  /**
   * @param {Legion} a
   * @param {Legion} b
   * @param {Trials & {rules?: HouseRules}} given
   * @returns {import('./schema.mjs').LegionCounts}
   */
  simulateTactics(a, b, given) {
    const { rules, seed, first = 0, trials } = options(given, 'rules', ...TRIALS);
    return this.#get('wp_tactics_simulate', rules, ...legions(a, b), seed, first, trials);
  }

  // Battles, records and views

  /**
   * A battle that has not begun, from a scenario whose armies are in place.
   * @param {Source} scenario
   * @param {AnyDice} dice
   */
  newBattle(scenario, dice = {}) {
    return this.#with((c) => new Battle(c.module, c.keep(c.call('wp_battle_new', scenario, dice))));
  }

  /** @param {Source} record @param {AnyDice} [dice] By default the record's own. */
  loadBattle(record, dice) {
    return this.#with((c) => new Battle(c.module, c.keep(c.call('wp_battle_load', record, dice))));
  }

  /**
   * The same, for a record from a stranger.
   * @param {Source} record
   * @param {number | bigint} work The most that it may cost.
   * @param {AnyDice} [dice]
   */
  loadBattleWithin(record, work, dice) {
    return this.#with(
      (c) => new Battle(c.module, c.keep(c.call('wp_battle_load_within', record, dice, work))),
    );
  }

  /**
   * Checks a record of fair dice.
   * @param {Source} record
   * @param {string | null} [commitment]
   * @returns {import('./schema.mjs').Verification}
   */
  verify(record, commitment) {
    return this.#get('wp_record_verify', record, commitment);
  }

  /**
   * A view as SVG text.
   * @param {Source} view
   * @returns {string}
   */
  map(view) {
    return this.#get('wp_view_map', view);
  }

  /** @param {Source} view */
  table(view) {
    return new Table(this.module, (c) => c.call('wp_table_from_view', view));
  }

  /**
   * As `Battle.explain()`, for a client that has only a view.
   * @param {Source} view
   * @param {import('./types.mjs').Answer} answer
   * @returns {import('./schema.mjs').Verdict}
   */
  explain(view, answer) {
    return this.#get('wp_view_explain', view, answer);
  }

  /**
   * As `Battle.check()`, for a client that has only a view.
   * @param {Source} view
   * @param {import('./types.mjs').Answer} answer
   */
  check(view, answer) {
    return refusalOf(() => this.#get('wp_view_check', view, answer));
  }
}
