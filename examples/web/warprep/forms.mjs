// How a plain object becomes each kind of handle, and back.

import { JsonStyle } from './header.mjs';
import { newHostDice } from './host-dice.mjs';
import { options, wrongType } from './values.mjs';

/** @typedef {import('./scope.mjs').Scope} Scope */
/** @typedef {import('./handle.mjs').Pointer} Pointer */

const DICE_KINDS = /** @type {const} */ (['seed', 'script', 'physical', 'fair', 'host', 'state']);

/** @param {Scope} c @param {import('./types.mjs').DiceOptions} given */
function newDice(c, given) {
  const { seed, stream = 0, script, physical, fair, host, state } = given;
  options(given, ...DICE_KINDS, 'stream');
  const isOff = (/** @type {string} */ kind, /** @type {unknown} */ value) =>
    value === undefined || (value === false && (kind === 'physical' || kind === 'fair'));
  const [kind, other] = DICE_KINDS.filter((each) => !isOff(each, given[each]));
  if (other) throw new TypeError(`dice cannot have both "${kind}" and "${other}"`);
  if (kind !== 'seed' && stream !== 0) throw new TypeError('a stream needs a seed');
  switch (kind) {
    case 'seed':
      return c.call('wp_dice_new_seeded', seed, stream);
    case 'script':
      return c.call('wp_dice_new_scripted', script);
    case 'physical':
      if (physical !== true) throw wrongType(kind, 'true or false', physical);
      return c.call('wp_dice_new_physical');
    case 'fair':
      if (fair !== true && !ArrayBuffer.isView(fair)) throw wrongType(kind, 'true or bytes', fair);
      return c.call('wp_dice_new_fair', fair === true ? null : fair);
    case 'host':
      if (typeof host !== 'function') throw wrongType(kind, 'a function', host);
      return newHostDice(c, host);
    case 'state':
      return c.call('wp_dice_from_data', state);
    default:
      return c.call('wp_dice_new_system');
  }
}

/** @type {Record<string, (c: Scope, value: any) => Pointer>} */
export const READERS = {
  wp_data: (c, value) => c.call('wp_data_read_json', value),
  wp_army: (c, value) => c.call('wp_army_read', value),
  wp_field: (c, value) => c.call('wp_field_read', value),
  wp_scenario: (c, value) => c.call('wp_scenario_read', value),
  wp_dice: newDice,
  wp_rules(c, houseRules) {
    const rules = c.call('wp_rules_new');
    if (houseRules !== '') c.call('wp_rules_apply', rules, houseRules);
    return rules;
  },
  wp_answer(c, value) {
    const answer = c.call('wp_answer_new');
    c.call('wp_answer_from_data', answer, value);
    return answer;
  },
};

/** @type {Record<string, (c: Scope, pointer: Pointer) => any>} */
export const WRITERS = {
  wp_data: (c, data) => JSON.parse(c.call('wp_data_write_json', data, JsonStyle.compact)),
  wp_army: (c, army) => c.get('wp_army_data', army),
  wp_field: (c, field) => c.get('wp_field_data', field),
  wp_scenario: (c, scenario) => c.get('wp_scenario_data', scenario),
  wp_rules: (c, rules) => c.get('wp_rules_data', rules),
  wp_answer: (c, answer) => c.get('wp_answer_data', answer),
};
