import { Handle, Pointer } from './handle.mjs';
import { Scope } from './scope.mjs';

/** A wp_adviser: a player that thinks about one prompt. Call free() when you have done. */
export class Adviser extends Handle {
  #module;

  /** @param {import('./types.mjs').Module} module @param {number} address */
  constructor(module, address) {
    super(module, new Pointer('wp_adviser', address));
    this.#module = module;
  }

  /**
   * Runs up to so many more playouts, or all that are left, and gives the best answer so far.
   * @param {number} playouts
   * @returns {import('./schema.mjs').Advice}
   */
  think(playouts = 2 ** 31 - 1) {
    return Scope.run(this.#module, (c) => c.get('wp_adviser_think', this, playouts));
  }
}
