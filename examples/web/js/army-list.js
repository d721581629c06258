// An army as the players are writing it, and what the library says of each value.

import { setValue, valueAt } from './fields.js';
import { explain, explainValue } from './words.js';

/** @typedef {import('../warprep.mjs').Data} Data */
/** @typedef {import('./fields.js').Column} Column */
/** @typedef {import('./fields.js').Remark} Remark */
/**
 * @typedef {object} List
 * @property {Data} army It may hold values that the library refuses.
 * @property {Data[]} warnings From the reading of its list.
 * @property {string[]} [typed] The army's own keys that a player gave. Release 1.0 did not say.
 */

const TYPES = ['infantry', 'heavy_infantry', 'large_infantry', 'monstrous_infantry', 'cavalry'];
TYPES.push('large_cavalry', 'chariot', 'swarm', 'monster', 'titan', 'war_engine', 'baggage');
const SIZES = ['single', 'troop', 'regiment', 'horde', 'legion'];
/** What the library calls an army whose list gives no name. */
const UNNAMED = 'unnamed';

/**
 * Each with the stages that can read it, and what lists call it.
 * @type {(Column & {stages: string, called?: string})[]}
 */
export const UNIT_COLUMNS = [
  { key: 'name', label: 'Name', isText: true, stages: 'all' },
  { key: 'type', label: 'Type', choices: TYPES, stages: 'scouting deployment rounds' },
  { key: 'size', label: 'Size', choices: SIZES, stages: 'scouting deployment rounds' },
  { key: 'strength', label: 'Unit Strength', stages: 'deployment rounds', called: 'us' },
  { key: 'movement', label: 'Movement', stages: 'deployment rounds', called: 'sp' },
  { key: 'defence', label: 'Defence', stages: 'scouting', called: 'de' },
  { key: 'soldiers', label: 'Soldiers', stages: 'deployment tactics' },
  { key: 'traits', label: 'Traits', isText: true, stages: 'all', called: 'special rules' },
  { key: 'leadership', label: 'Leadership', stages: 'arrivals' },
  { key: 'intelligence', label: 'Intelligence', stages: 'arrivals' },
  { key: 'melee.companies', label: 'Companies', stages: 'melee rounds' },
  { key: 'melee.frontage', label: 'Frontage', stages: 'melee rounds' },
  { key: 'melee.hand', label: 'Hand', stages: 'melee rounds' },
  { key: 'melee.defence', label: 'Melee Defence', stages: 'melee rounds' },
  { key: 'melee.command', label: 'Command', stages: 'melee rounds' },
  { key: 'melee.presence', label: 'Presence', stages: 'melee rounds' },
  { key: 'melee.missile', label: 'Missile', stages: 'melee rounds' },
  { key: 'range', label: 'Range', stages: 'rounds' },
  { key: 'brigade.archery', label: 'Archery', stages: 'tactics' },
  { key: 'brigade.charge', label: 'Charge', stages: 'tactics' },
  { key: 'brigade.melee', label: 'Melee', stages: 'tactics' },
  { key: 'brigade.protection', label: 'Protection', stages: 'tactics' },
  { key: 'points', label: 'Points', stages: '', called: 'pts' },
  { key: 'width', label: 'Width', stages: '' },
  { key: 'depth', label: 'Depth', stages: '' },
];

/** @type {Column[]} */
export const COMMAND_COLUMNS = [
  { key: 'commander.tactics', label: 'Tactics' },
  { key: 'commander.talent', label: 'Talent' },
  { key: 'commander.specialism', label: 'Specialism' },
  { key: 'commander.iq', label: 'IQ' },
  { key: 'legion.speed', label: 'Legion’s speed' },
  { key: 'legion.morale', label: 'Legion’s morale' },
];

export const FLAGS = {
  knows_ground: 'Knows the ground',
  waiting: 'Has been waiting',
  ambush: 'Lies in ambush',
  magical_sight: 'Has magical sight',
};

const OWN_KEYS = ['name', 'home', ...COMMAND_COLUMNS.map(({ key }) => key), ...Object.keys(FLAGS)];

/**
 * A list that was read, with what no list holds carried over: all of it if this is the same army
 * again, and otherwise only what was typed.
 * @param {List} read
 * @param {List} before
 * @param {string} spareName For an army that still has none.
 * @returns {List}
 */
export function carryOver({ army, warnings }, before, spareName) {
  const names = new Set(before.army.units.map((/** @type {Data} */ unit) => unit.name));
  const shared = army.units.filter((/** @type {Data} */ unit) => names.has(unit.name));
  const isSame = 2 * shared.length > army.units.length || shared.length >= before.army.units.length;
  const wasTyped = before.typed ?? OWN_KEYS;
  const carried = OWN_KEYS.filter((key) => {
    const own = valueAt(army, key);
    const lacks = own === undefined || own === UNNAMED;
    const kept = wasTyped.includes(key) ? isSame || lacks : isSame && lacks;
    return kept && valueAt(before.army, key) !== undefined;
  });
  for (const key of carried) setValue(army, key, valueAt(before.army, key));
  if (army.name === UNNAMED) army.name = spareName;
  return { army, warnings, typed: carried.filter((key) => wasTyped.includes(key)) };
}

/**
 * The row and the key that a warning from a list is about, as far as it says.
 * @param {Data} warning
 * @param {Data[]} units
 * @returns {{row: number, key: string}} The row is -1 if it is about no one unit.
 */
export function cellOf({ path, message }, units) {
  const heading = path.replace(/^units\[\d+\]\./, '').toLowerCase();
  const column = UNIT_COLUMNS.find(({ key, label, called }) =>
    [key, label.toLowerCase(), called].includes(heading),
  );
  const isAbout = (/** @type {string} */ name) =>
    [':', ' is ', ' has '].some((next) => message.startsWith(name + next));
  return { row: units.findIndex(({ name }) => isAbout(name)), key: column?.key ?? 'name' };
}

/**
 * @param {Data} problem
 * @param {string} key
 * @param {string} [owner] The name with which the message may begin.
 */
export function inWords(problem, key, owner) {
  const column = [...UNIT_COLUMNS, ...COMMAND_COLUMNS].find((each) => each.key === key);
  const { message } = problem;
  const rest =
    owner && message.startsWith(`${owner}: `) ? message.slice(owner.length + 2) : message;
  return column ? explainValue({ message: rest }, key, column.label) : explain({ message: rest });
}

/**
 * Every refusal and warning of an army's own values, or else of one unit's. The library stops at a
 * refusal, so each refused value is taken out and the rest is tried again.
 * @param {import('../warprep.mjs').Warprep} library
 * @param {Data} values
 * @param {boolean} isUnit
 * @returns {Remark[]}
 */
export function judge(library, values, isUnit) {
  const trial = structuredClone(isUnit ? values : { ...values, units: [] });
  const keyOf = (/** @type {Data} */ { path }) => path.replace(/^units\[0\]\.|\[\d+\]$/g, '');
  /** @type {Remark[]} */
  const remarks = [];
  for (;;) {
    try {
      const { warnings } = library.readArmy(isUnit ? { name: UNNAMED, units: [trial] } : trial);
      const doubt = (/** @type {Data} */ warning) => ({
        key: keyOf(warning),
        text: inWords(warning, '', trial.name),
      });
      return [...remarks, ...warnings.map(doubt)];
    } catch (/** @type {any} */ error) {
      const key = keyOf(error);
      if (remarks.some((remark) => remark.key === key)) return remarks;
      remarks.push({ key, text: inWords(error, key, trial.name), isError: true });
      setValue(trial, key, key === 'name' ? UNNAMED : '');
    }
  }
}
