// The types of what crosses the wrapper.
// Those in schema.d.mts are written from docs/warprep.schema.json by .ci/javascript/run.

/** @typedef {Record<string, any>} Data A plain object in one of the library's JSON forms. */
/**
 * @typedef {Data | string | ArrayBuffer | ArrayBufferView} Source An object, or a file's content.
 */
/** @typedef {0 | 1} Side */
/** @typedef {Side | 2 | 3 | 'spectator' | 'referee'} Viewer */
/** @typedef {string | number | ArrayBuffer | ArrayBufferView} Seed A number is its digits. */
/** @typedef {number | bigint | string} Whole One that may pass 2^53, so also a text of digits. */
/** @typedef {import('./schema.mjs').Prompt} Prompt */
/** @typedef {import('./schema.mjs').Answer} Answer */
/** @typedef {import('./schema.mjs').Event} Event */
/** @typedef {import('./schema.mjs').View} View */
/** @typedef {import('./schema.mjs').Unit} Unit */
/** @typedef {import('./schema.mjs').Step} Step */
/** @typedef {import('./schema.mjs').Army} Army */
/** @typedef {import('./schema.mjs').Scenario} Scenario */

/**
 * @typedef {object} Problem The fields of a wp_error.
 * @property {number} status
 * @property {number} line
 * @property {number} column
 * @property {string} code
 * @property {string} path
 * @property {string} message
 */

/**
 * @typedef {object} DiceOptions At most one kind. With none, the system gives the seed.
 * @property {Seed} [seed]
 * @property {Whole} [stream] Of the seed; 0 by default.
 * @property {Iterable<number>} [script]
 * @property {boolean} [physical]
 * @property {boolean | Uint8Array} [fair] True, or a secret of 32 bytes.
 * @property {(sides: number) => number} [host] Gives 1 to `sides`.
 * @property {Data} [state] What `Dice.state()` gave.
 */

/**
 * @typedef {object} Trials Trial k rolls stream k of the seed.
 * @property {Seed} seed
 * @property {Whole} trials
 * @property {Whole} [first]
 */

/** @typedef {Record<string, any>} Module What Emscripten's `createWarprep()` gives. */

export {};
