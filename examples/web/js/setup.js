// What the players have chosen for the next battle, and the scenario that it comes to.

import { fromText } from './fields.js';
import { titleOf } from './words.js';

/** @typedef {import('../warprep.mjs').Data} Data */
/** @typedef {import('../warprep.mjs').Warprep} Warprep */
/** @typedef {import('./army-list.js').List} List */

/** The files in `samples`, with their titles. */
export const SAMPLES = {
  'kings-of-war': 'Dwarfs against Goblins',
  'age-of-magic': 'Darius against Alexander',
  'realm-of-chaos': 'Raid on the glade',
  'ages-of-conflict': 'Celts charge Romans',
  'fall-of-rome': 'Goths at the frontier',
  mixed: 'Three games on one table',
};

/** @param {string} file */
async function fetchSample(file) {
  const response = await fetch(`samples/${file}`);
  if (!response.ok) throw new Error(`the server has no samples/${file}`);
  return response.text();
}

/** @param {Warprep} library @param {string} name */
export async function readSample(library, name) {
  const text = await fetchSample(`${name}.json`);
  /** @type {string[]} */
  const paths = JSON.parse(text).armies;
  const armies = await Promise.all(paths.map(fetchSample));
  // Here the players begin each turn themselves.
  return { ...library.readScenario(text, (path) => armies[paths.indexOf(path)]), turns: 0 };
}

/** @param {Data} object */
const given = (object) =>
  Object.fromEntries(Object.entries(object).filter(([, value]) => value !== '' && value != null));

export class Setup {
  #library;
  #catalogue;
  /** @type {List[]} */
  lists = ['Side A', 'Side B'].map((name) => ({
    army: { name, units: [] },
    warnings: [],
    typed: [],
  }));
  /** The form's fields, as texts. A stage's name gives its method. @type {Data} */
  options = { where: 'screen' };
  /** Who answers for each side: a computer player's name, or '' for a person. */
  players = ['', ''];
  /** Rule values that differ from the defaults, by key, as they were typed. @type {Data} */
  houseValues = {};
  /** The rest of a scenario: its name, field, victory, turns and melees. @type {Data} */
  extras = {};
  /** The extras that are still a sample's, and so go when its armies or its game do. @type {string[]} */
  fromSample = [];
  /** Whether it holds any work of the players' own. */
  isEdited = false;
  /** What each side's box for a list holds. */
  pasted = ['', ''];
  /** Each side's book of profiles. @type {(Data | null)[]} */
  books = [null, null];

  /** @param {Warprep} library @param {Data} [kept] What an earlier setup held. */
  constructor(library, kept = {}) {
    this.#library = library;
    this.#catalogue = library.catalogue();
    this.options.preset = this.#catalogue.presets[0].name;
    Object.assign(this, structuredClone(kept));
    if (this.lists.length !== 2 || this.lists.some((list) => !list.army.units))
      throw new Error('it is damaged');
  }

  /** The stages that have methods to choose among. @returns {Data[]} */
  get stages() {
    return this.#catalogue.stages.filter((/** @type {Data} */ s) => s.methods.length);
  }

  /** The method of each stage. @returns {Record<string, string>} */
  get methods() {
    const { presets } = this.#catalogue;
    const preset = presets.find((/** @type {Data} */ each) => each.name === this.options.preset);
    return { ...preset?.methods, ...this.#ownMethods };
  }

  get #ownMethods() {
    return given(Object.fromEntries(this.stages.map(({ name }) => [name, this.options[name]])));
  }

  /** Takes all that a scenario says but its rules. @param {Data} scenario */
  take(scenario) {
    const { armies, preset, methods, hex, positions, ...extras } = scenario;
    const { width = '', depth = '', ...field } = extras.field;
    delete extras.rules;
    this.lists = this.lists.map((list, side) =>
      armies[side] ? { army: armies[side], warnings: [], typed: [] } : list,
    );
    this.extras = { ...extras, field };
    this.options = {
      preset: preset ?? this.#catalogue.presets[0].name,
      ...methods,
      hex,
      width: `${width}`,
      depth: `${depth}`,
      where: positions ? this.options.where : 'table',
      seed: this.options.seed,
    };
  }

  /** A change of army or game ends a sample's own title, terrain and melees. */
  leaveSample() {
    for (const key of this.fromSample) delete this.extras[key];
    this.fromSample = [];
  }

  /** One of the extras is now the players' own, so a sample's title no longer fits. @param {string} key */
  own(key) {
    if (key !== 'name' && this.fromSample.includes('name')) delete this.extras.name;
    this.fromSample = this.fromSample.filter((each) => each !== key && each !== 'name');
  }

  /** @returns {Data[]} */
  get armies() {
    return this.lists.map((list) => list.army);
  }

  get title() {
    return titleOf({ name: this.extras.name, armies: this.armies });
  }

  get houseRules() {
    return { format: 1, values: this.houseValues };
  }

  /** The rule set without the values that are refused, and the refusals by key. */
  judgeRules() {
    const values = { ...this.houseValues };
    /** @type {Map<string, any>} */
    const refusals = new Map();
    for (;;) {
      try {
        return { rules: this.#library.rules({ values }), accepted: { values }, refusals };
      } catch (/** @type {any} */ error) {
        const key = error.path in values ? error.path : Object.keys(values).at(-1);
        if (!key) throw error;
        refusals.set(key, error);
        delete values[key];
      }
    }
  }

  /** @returns {Data} */
  get scenario() {
    const { preset, hex, width = '', depth = '', where } = this.options;
    return given({
      format: 1,
      ...this.extras,
      preset,
      methods: this.#ownMethods,
      hex,
      positions: where !== 'table',
      field: { ...this.extras.field, ...given({ width: fromText(width), depth: fromText(depth) }) },
      rules: this.houseRules,
      armies: this.armies,
    });
  }

  get dice() {
    return this.options.where === 'table' ? { physical: true } : given({ seed: this.options.seed });
  }

  /** A battle that has been started, for the caller to free. @param {Data} dice */
  begin(dice) {
    const battle = this.#library.newBattle(this.scenario, dice);
    try {
      battle.start();
    } catch (error) {
      battle.free();
      throw error;
    }
    return battle;
  }
}
