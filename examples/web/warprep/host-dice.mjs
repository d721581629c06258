// Dice that call back into JavaScript. An exception must not unwind through C, so it waits here.

import { int32 } from './values.mjs';

/** @type {Map<number, (sides: number) => number>} By the context that the library holds. */
const rolls = new Map();
let lastContext = 0;
/** @type {WeakMap<object, {roll: number, release: number}>} */
const callbacksByModule = new WeakMap();
/** @type {unknown[]} What a roll threw, for the call that was rolling to throw. */
export const thrown = [];

/** @param {number} context @param {number} sides */
function roll(context, sides) {
  try {
    return int32("a die's face", rolls.get(context)?.(sides));
  } catch (error) {
    thrown.push(error);
    return 0;
  }
}

/** @param {number} context */
function release(context) {
  rolls.delete(context);
}

/** @param {import('./scope.mjs').Scope} c @param {(sides: number) => number} host */
export function newHostDice(c, host) {
  const callbacks = callbacksByModule.get(c.module) ?? {
    roll: c.module.addFunction(roll, 'iii'),
    release: c.module.addFunction(release, 'vi'),
  };
  callbacksByModule.set(c.module, callbacks);
  const dice = c.call('wp_dice_new_host', callbacks.roll, ++lastContext);
  c.call('wp_dice_set_release', dice, callbacks.release);
  rolls.set(lastContext, host);
  return dice;
}
