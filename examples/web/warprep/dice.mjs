import { Handle, Pointer } from './handle.mjs';
import { Scope } from './scope.mjs';


/** A wp_dice. A battle keeps its dice alive, so free() the two in either order. */
export class Dice extends Handle {
  #module;

  /** @param {import('./types.mjs').Module} module @param {number} address */
  constructor(module, address) {
    super(module, new Pointer('wp_dice', address));
    this.#module = module;
  }

  /** @param {import('./scope.mjs').Name} name @param {unknown[]} given */
  #get(name, ...given) {
    return Scope.run(this.#module, (c) => c.get(name, this, ...given));
  }

  /** @returns {number} */
  roll(sides = 6) {
    return this.#get('wp_dice_roll', sides);
  }

  /** @param {number} sides @param {number} count @returns {number[]} */
  rollMany(sides, count) {
    return this.#get('wp_dice_roll_many', sides, count);
  }

  /** @param {number} sides @param {number} count @returns {Uint8Array} */
  rollBytes(sides, count) {
    return Uint8Array.from(this.#get('wp_dice_roll_bytes', sides, count));
  }

  /** @param {string} notation Such as "2d6+1". @returns {import('./schema.mjs').Roll} */
  rollNotation(notation) {
    return this.#get('wp_dice_roll_notation', notation);
  }

  /**
   * Adds to a script.
   * @param {Iterable<number>} faces
   */
  append(faces) {
    this.#get('wp_dice_append', faces);
  }

  /** Drops the rest of a script. */
  clear() {
    this.#get('wp_dice_clear');
  }

  /**
   * It foretells every roll, so keep it from the players.
   * @returns {import('./schema.mjs').DiceState}
   */
  state() {
    return this.#get('wp_dice_data');
  }

  /** @returns {Dice} */
  copy() {
    return Scope.run(this.#module, (c) => new Dice(c.module, c.keep(c.call('wp_dice_copy', this))));
  }
}
