import { Adviser } from './adviser.mjs';
import { Dice } from './dice.mjs';
import { Handle, Pointer } from './handle.mjs';
import { Duration, Party, Stage, UndoMode } from './header.mjs';
import { Scope } from './scope.mjs';
import { Table } from './table.mjs';
import { WarprepError, int32, object } from './values.mjs';

/** @typedef {import('./types.mjs').Answer} Answer */
/** @typedef {import('./types.mjs').Prompt} Prompt */
/** @typedef {import('./types.mjs').Side} Side */
/** @typedef {import('./types.mjs').Viewer} Viewer */

/**
 * Null if the work succeeds, or else the WarprepError that it throws.
 * @param {() => unknown} work
 */
export function refusalOf(work) {
  try {
    work();
    return null;
  } catch (error) {
    if (error instanceof WarprepError) return error;
    throw error;
  }
}

/** A wp_battle. Each method is the C call of the same name. Call free() when you have done. */
export class Battle extends Handle {
  #module;

  /** @param {import('./types.mjs').Module} module @param {number} address */
  constructor(module, address) {
    super(module, new Pointer('wp_battle', address));
    this.#module = module;
  }

  /** @template T @param {(c: Scope) => T} work */
  #with(work) {
    return Scope.run(this.#module, work);
  }

  /** @param {import('./scope.mjs').Name} name @param {unknown[]} given */
  #get(name, ...given) {
    return this.#with((c) => c.get(name, this, ...given));
  }

  // Playing

  /** @param {number} stages */
  start(stages = Stage.all) {
    this.#get('wp_battle_start', stages);
  }

  /**
   * The open prompt, or null.
   * @param {Viewer} viewer
   * @returns {Prompt | null}
   */
  prompt(viewer = Party.referee) {
    return this.#get('wp_battle_prompt', viewer);
  }

  /**
   * Null if the viewer has a prompt, or else why not.
   * @param {Viewer} viewer
   */
  checkPrompt(viewer) {
    return refusalOf(() => this.#get('wp_battle_check_prompt', viewer));
  }

  /** @param {Prompt} prompt @returns {Answer} */
  suggest(prompt) {
    return this.#with((c) => {
      const answer = c.call('wp_answer_new');
      c.call('wp_battle_suggest', this, this.#own(c, prompt), answer);
      return c.plain(answer);
    });
  }

  /**
   * A player that thinks about a prompt, for you to free.
   * @param {Prompt} prompt
   * @param {import('./schema.mjs').PlayerOptions} [options]
   * @returns {Adviser}
   */
  adviser(prompt, options) {
    return this.#with((c) => {
      const made = c.call('wp_adviser_new', this, this.#own(c, prompt), options);
      return new Adviser(c.module, c.keep(made));
    });
  }

  /**
   * The library takes only its own tree of a prompt, and refuses any other as stale.
   * @param {Scope} c
   * @param {Prompt} prompt
   */
  #own(c, prompt) {
    const open = c.call('wp_battle_prompt', this, object('prompt', prompt).side);
    return open && c.call('wp_data_number', open, 'id', 0) === prompt.id ? open : prompt;
  }

  /**
   * Null if the answer is legal, or else what giving it would throw.
   * @param {Viewer} sender
   * @param {Answer} answer
   */
  check(sender, answer) {
    return refusalOf(() => this.#get('wp_battle_check', sender, answer));
  }

  /**
   * Whether an answer is legal, and if not why, as data.
   * @param {Viewer} sender
   * @param {Answer} answer
   * @returns {import('./schema.mjs').Verdict}
   */
  explain(sender, answer) {
    return this.#get('wp_battle_explain', sender, answer);
  }

  /** @param {Viewer} sender Who it really came from. @param {Answer} answer */
  answer(sender, answer) {
    this.#get('wp_battle_answer', sender, answer);
  }

  // Looking

  /** @param {Viewer} viewer @returns {number} */
  eventCount(viewer) {
    return this.#get('wp_battle_event_count', viewer);
  }

  /**
   * A viewer's events, from the one numbered `first`.
   * @param {Viewer} viewer
   * @returns {import('./types.mjs').Event[]}
   */
  events(viewer, first = 0) {
    const length = this.eventCount(viewer) - int32('first', first, 0);
    return Array.from({ length }, (_, i) => this.#get('wp_battle_event', viewer, first + i));
  }

  /** @param {Viewer} viewer @returns {import('./types.mjs').View} */
  view(viewer) {
    return this.#get('wp_battle_view', viewer);
  }

  /** @param {Viewer} viewer @param {string} unit @returns {import('./schema.mjs').Unit} */
  unit(viewer, unit) {
    return this.#get('wp_battle_unit', viewer, unit);
  }

  /** Measures that follow the battle. */
  table() {
    return new Table(this.#module, (c) => c.call('wp_battle_table', this));
  }

  /**
   * @param {string} unit
   * @param {string} enemy
   * @param {import('./schema.mjs').OddsOptions} [options]
   * @returns {import('./schema.mjs').BattleOdds}
   */
  odds(unit, enemy, options) {
    return this.#get('wp_battle_odds', unit, enemy, options);
  }

  /**
   * With its losses.
   * @param {Side} side
   * @returns {import('./schema.mjs').Army}
   */
  army(side) {
    return this.#get('wp_battle_army', side);
  }

  /**
   * What it began from. Its `rules`, if it has any, serve as house rules.
   * @returns {import('./schema.mjs').Scenario}
   */
  scenario() {
    return this.#get('wp_battle_scenario');
  }

  /**
   * Every rule value that it is played with, as `Warprep.rules()` gives them.
   * @returns {import('./schema.mjs').RuleBook}
   */
  rules() {
    return this.#with((c) => c.get('wp_scenario_rules', c.call('wp_battle_scenario', this)));
  }

  /** A new reference to its dice, for you to free. */
  dice() {
    return this.#with((c) => new Dice(c.module, c.keep(c.call('wp_battle_dice', this))));
  }

  /**
   * The battle as a viewer knows it, with other dice, for you to try things on and to free.
   * @param {Viewer} viewer
   * @param {Dice | import('./types.mjs').DiceOptions} dice
   * @returns {Battle}
   */
  copy(viewer, dice = {}) {
    return this.#with(
      (c) => new Battle(c.module, c.keep(c.call('wp_battle_copy', this, viewer, dice))),
    );
  }

  /**
   * The same, but the copy tells no events.
   * @param {Viewer} viewer
   * @param {Dice | import('./types.mjs').DiceOptions} dice
   * @returns {Battle}
   */
  copyQuiet(viewer, dice = {}) {
    return this.#with(
      (c) => new Battle(c.module, c.keep(c.call('wp_battle_copy_quiet', this, viewer, dice))),
    );
  }

  /** @returns {string} */
  save() {
    return this.#get('wp_battle_save');
  }

  /**
   * @param {number} known How many steps you have stored.
   * @returns {import('./schema.mjs').StoredStep[]}
   */
  steps(known = 0) {
    return this.#get('wp_battle_steps', known);
  }

  /** @param {import('./schema.mjs').StoredStep} step One that steps() gave. */
  append(step) {
    this.#get('wp_battle_append', step);
  }

  // What the host tells a battle

  /** @param {import('./schema.mjs').Step} step Such as `{do: 'remove', unit: 'A3'}`. */
  step(step) {
    this.#get('wp_battle_step', step);
  }

  /** @param {Side | -1 | null} leader */
  setAdvantage(leader, margin = 0, grade = 0) {
    this.#get('wp_battle_set_advantage', leader, margin, grade);
  }

  /** @param {import('./types.mjs').Source} field As a scenario's `field`. */
  setField(field) {
    this.#get('wp_battle_set_field', field);
  }

  /** @param {string} unit @param {number} x @param {number} y */
  place(unit, x, y, facing = 0) {
    this.#get('wp_battle_place', unit, x, y, facing);
  }

  /** @param {string} unit @param {Side} side @param {string} area */
  placeInArea(unit, side, area) {
    this.#get('wp_battle_place_in_area', unit, side, area);
  }

  /** @param {Side} side */
  beginTurn(side) {
    this.#get('wp_battle_begin_turn', side);
  }

  /** @param {string} charger @param {string} target */
  charge(charger, target, flags = 0) {
    this.#get('wp_battle_charge', charger, target, flags);
  }

  /** @param {string} unit @param {Side | -1 | null} initiative */
  fight(unit, turns = 0, initiative = null) {
    this.#get('wp_battle_fight', unit, turns, initiative);
  }

  /** @param {string} unit */
  disengage(unit) {
    this.#get('wp_battle_disengage', unit);
  }

  /** @param {string} unit @param {string} key @param {number} change @param {number} duration */
  modify(unit, key, change, duration = Duration.melee) {
    this.#get('wp_battle_modify', unit, key, change, duration);
  }

  // Playing over days

  /** @param {Side} side @param {Answer} placement */
  order(side, placement) {
    this.#get('wp_battle_order', side, placement);
  }

  /** @param {Side} side */
  cancelOrders(side) {
    this.#get('wp_battle_cancel_orders', side);
  }

  /** @param {Side} side @param {number | null} [stages] 0, null or none takes them back. */
  delegate(side, stages) {
    this.#get('wp_battle_delegate', side, stages ?? 0);
  }

  /** @param {Side} side */
  concede(side) {
    this.#get('wp_battle_concede', side);
  }

  /** @param {Side} side */
  undo(side) {
    this.#get('wp_battle_undo', side);
  }

  /** @param {number} count @param {number} mode */
  forceUndo(count, mode = UndoMode.sameDice) {
    this.#get('wp_battle_force_undo', count, mode);
  }
}
