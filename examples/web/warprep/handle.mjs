// What a program owns in the module's memory, and must free.

import { argumentError } from './values.mjs';

/** The address of something in the library, told apart from a program's own numbers. */
export class Pointer {
  /** @param {string} type Such as "wp_army". @param {number} address */
  constructor(type, address) {
    this.type = type;
    this.address = address;
  }
}

/** @type {WeakMap<object, Pointer>} */
const pointers = new WeakMap();
/** @type {Set<Pointer>} Those that a call is using, while it waits for a host's die. */
export const busy = new Set();

/** @param {Pointer} pointer */
function expectIdle(pointer) {
  if (busy.size > 0 && (busy.has(pointer) || pointer.type === 'wp_battle')) {
    throw new Error('a dice callback cannot use a battle, or the dice that are rolling');
  }
}

/**
 * The pointer of a Battle or a Dice, or undefined for anything else.
 * @param {any} value
 */
export function pointerOf(value) {
  const pointer = pointers.get(value);
  if (!pointer) return undefined;
  if (!pointer.address) throw argumentError('argument.null', `the ${pointer.type} has been freed`);
  expectIdle(pointer);
  return pointer;
}

export class Handle {
  #module;
  #pointer;

  /** @param {import('./types.mjs').Module} module @param {Pointer} pointer */
  constructor(module, pointer) {
    this.#module = module;
    this.#pointer = pointer;
    pointers.set(this, pointer);
  }

  /** Freeing it again does nothing, and any other use throws. */
  free() {
    expectIdle(this.#pointer);
    const { type, address } = this.#pointer;
    this.#pointer.address = 0;
    this.#module[`_${type}_free`](address);
  }
}
