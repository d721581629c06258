import { Scope } from './scope.mjs';

/** Measures on the table of a battle or a view. It owns nothing, so there is nothing to free. */
export class Table {
  #module;
  #find;

  /**
   * @param {import('./types.mjs').Module} module
   * @param {(c: Scope) => import('./handle.mjs').Pointer} find Gives the wp_table.
   */
  constructor(module, find) {
    this.#module = module;
    this.#find = find;
  }

  /** @param {import('./scope.mjs').Name} name @param {unknown[]} given */
  #get(name, ...given) {
    return Scope.run(this.#module, (c) => c.get(name, this.#find(c), ...given));
  }

  /** @param {string} from @param {string} to @returns {number} */
  distance(from, to) {
    return this.#get('wp_table_distance', from, to);
  }

  /** @param {string} unit @param {string} other */
  sight(unit, other) {
    return this.#get('wp_table_sight', unit, other) !== 0;
  }

  /** @param {string} unit @param {string} other @returns {import('./schema.mjs').Measure} */
  measure(unit, other) {
    return this.#get('wp_table_measure', unit, other);
  }

  /**
   * @param {string | null} unit
   * @param {number} x
   * @param {number} y
   * @returns {import('./schema.mjs').PointMeasure}
   */
  measureAt(unit, x, y, facing = 0) {
    return this.#get('wp_table_measure_at', unit, x, y, facing);
  }
}
