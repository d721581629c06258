// All that the browser keeps. Each setup, battle and army is an entry under a key of its own.
//
// A tab writes only to its own drafts. What a draft held before it was replaced stays as history,
// and only a player removes an entry.

import { ask, notify } from './messages.js';

/**
 * @typedef {object} Entry
 * @property {string} key
 * @property {string} title
 * @property {number} time When it was last changed.
 * @property {any} value
 */

const PREFIX = 'warprep.kept.';

/** A key that sorts in order of age. @param {string} kind */
const newKey = (kind) =>
  `${PREFIX}${kind}.${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;

/** Null if the browser forbids storage or has none left. @template T @param {() => T} work */
function tolerantly(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

/** @param {string} key */
const textAt = (key) => tolerantly(() => localStorage.getItem(key));

/** @param {string} key @returns {Entry | null} */
function entryAt(key) {
  const entry = tolerantly(() => JSON.parse(textAt(key) ?? ''));
  return entry?.value ? { ...entry, key } : null;
}

/** @param {string} key @param {string} text */
function write(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    notify(
      'This browser is not keeping your work: its storage is full or forbidden. Save it as a ' +
        'file, or remove something under Kept.',
    );
    return false;
  }
}

/** @param {string} title @param {unknown} value */
const entryText = (title, value) => JSON.stringify({ title, time: Date.now(), value });

/** The entries of a kind, newest first. @param {string} kind @returns {Entry[]} */
export function entries(kind) {
  return (tolerantly(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(`${PREFIX}${kind}.`))
    .flatMap((key) => entryAt(key) ?? [])
    .sort((a, b) => b.time - a.time);
}

/**
 * Adds an entry, unless one holds the same. Returns it, or null if it could not be kept.
 * @param {string} kind
 * @param {string} title
 * @param {unknown} value
 */
export function keep(kind, title, value) {
  const text = JSON.stringify(value);
  const same = entries(kind).find((entry) => JSON.stringify(entry.value) === text);
  const key = newKey(kind);
  return same ?? (write(key, entryText(title, value)) ? entryAt(key) : null);
}

/** @param {Entry} entry */
export function remove({ key }) {
  localStorage.removeItem(key);
}

/**
 * Makes entries of the one setup and the one record that release 1.0 kept. What cannot be read is
 * left where it is.
 * @param {Record<string, [kind: string, convert: (text: string) => {title: string, value: unknown}]>} old
 * @returns {string[]} The kinds that could not be read.
 */
export function migrate(old) {
  return Object.entries(old).flatMap(([name, [kind, convert]]) => {
    const text = textAt(`warprep.${name}`);
    if (text === null) return [];
    const converted = tolerantly(() => convert(text));
    if (!converted) return [kind];
    if (keep(kind, converted.title, converted.value)) localStorage.removeItem(`warprep.${name}`);
    return [];
  });
}

/** The entry of one kind that this tab is working on. */
export class Draft {
  #kind;
  #key = '';
  /** The entry as this tab last read or wrote it. @type {string | null} */
  #text = null;

  /** @param {string} kind */
  constructor(kind) {
    this.#kind = kind;
    addEventListener('storage', ({ key }) => {
      if (key === this.#key && this.#text !== null) this.#write(this.#text);
    });
  }

  get key() {
    return this.#key;
  }

  /** Whether all that was saved is really in the browser. */
  isKept = true;

  /** @param {string} key */
  #moveTo(key) {
    this.#key = key;
    this.#text = textAt(key);
    tolerantly(() => sessionStorage.setItem(PREFIX + this.#kind, key));
  }

  /** If another tab has changed the entry, this one goes on in a copy. @param {string} text */
  #write(text) {
    if (!this.#key || textAt(this.#key) !== this.#text) this.#moveTo(newKey(this.#kind));
    this.isKept = write(this.#key, text);
    if (this.isKept) this.#text = text;
  }

  /** What this tab had before a reload, or else the newest of its kind. */
  get last() {
    const own = tolerantly(() => sessionStorage.getItem(PREFIX + this.#kind));
    return (own && entryAt(own)) || entries(this.#kind)[0];
  }

  /** Goes on in an entry. @param {Entry} entry */
  resume(entry) {
    this.#moveTo(entry.key);
  }

  /** @param {string} title @param {unknown} value */
  save(title, value) {
    const before = this.#text && JSON.stringify(JSON.parse(this.#text).value);
    if (before !== JSON.stringify(value)) this.#write(entryText(title, value));
  }

  /** Whether it may be replaced. It asks only if the browser has failed to keep it. */
  async mayLeave() {
    const warning = `This browser could not keep the ${this.#kind}. To come back to it, cancel and save it as a file.`;
    return (
      this.isKept ||
      Boolean(await ask(`Replace the ${this.#kind}?`, warning, { yes: 'Replace it' }))
    );
  }

  /** Leaves the entry as history, and returns it. The next save makes a new one. */
  leave() {
    const entry = entryAt(this.#key);
    this.#key = '';
    this.#text = null;
    return entry;
  }
}
