// Checks what a program passes in. Left to itself, WebAssembly takes anything as some number.

import { Party, Status } from './header.mjs';

/** A wp_error: `status`, `code`, `path`, `line`, `column` and `message`. */
export class WarprepError extends Error {
  /** @param {import('./types.mjs').Problem} fields */
  constructor({ status, line, column, code, path, message }) {
    super(message);
    this.name = 'WarprepError';
    this.status = status;
    this.line = line;
    this.column = column;
    this.code = code;
    this.path = path;
  }
}

/**
 * What the library would say of a bad argument.
 * @param {string} code
 * @param {string} message
 */
export function argumentError(code, message) {
  return new WarprepError({ status: Status.argument, line: 0, column: 0, code, path: '', message });
}

/** @param {unknown} value */
const classOf = (value) => Object.prototype.toString.call(value).slice('[object '.length, -1);

/** @param {string} name @param {string} wanted @param {unknown} value */
export function wrongType(name, wanted, value) {
  let shown = typeof value === 'string' ? JSON.stringify(value) : classOf(value);
  if (value == null || typeof value === 'number' || typeof value === 'boolean') shown = `${value}`;
  return new TypeError(`${name} must be ${wanted}, not ${shown}`);
}

/** @param {string} name @param {unknown} value */
export function real(name, value) {
  if (typeof value !== 'number') throw wrongType(name, 'a number', value);
  return value;
}

/** @param {string} name @param {unknown} value */
export function int32(name, value, least = -(2 ** 31)) {
  const number = real(name, value);
  if (number !== (number | 0) || number < least) {
    throw new RangeError(`${name} must be a whole number from ${least} to 2^31 - 1, not ${number}`);
  }
  return number;
}

/** @param {string} name @param {unknown} value @param {boolean} signed */
export function int64(name, value, signed) {
  const digits = typeof value === 'string' && /^\d+$/.test(value);
  if (!digits && typeof value !== 'bigint' && !Number.isSafeInteger(real(name, value))) {
    throw new RangeError(`${name} must be a whole number, and past 2^53 a bigint, not ${value}`);
  }
  const whole = BigInt(/** @type {import('./types.mjs').Whole} */ (value));
  if (whole !== (signed ? BigInt.asIntN(64, whole) : BigInt.asUintN(64, whole))) {
    throw new RangeError(`${name} is out of range: ${whole}`);
  }
  return whole;
}

/**
 * A side's number, an exported constant, or a view's `viewer`.
 * @param {string} name
 * @param {unknown} value
 */
export function viewer(name, value) {
  if (value === 'spectator' || value === 'referee') return Party[value];
  const wanted = '0, 1, SPECTATOR or REFEREE';
  if (typeof value !== 'number') throw wrongType(name, wanted, value);
  if (int32(name, value) < 0 || value > Party.referee) {
    throw argumentError('argument.range', `${name} must be ${wanted}, not ${value}`);
  }
  return value;
}

/** @param {string} name @param {string} text */
function utf8(name, text) {
  if (/\p{Cs}/u.test(text)) throw new RangeError(`${name} holds half of a surrogate pair`);
  return new TextEncoder().encode(text);
}

/**
 * The bytes of a C text, without its NUL.
 * @param {string} name
 * @param {unknown} value
 */
export function text(name, value) {
  if (typeof value !== 'string') throw wrongType(name, 'a string', value);
  if (value.includes('\0')) throw new RangeError(`${name} must not hold a NUL character`);
  return utf8(name, value);
}

/**
 * Refuses what JSON would quietly write as null or {}.
 * @param {string} key
 * @param {unknown} value
 */
function faithfully(key, value) {
  const isLost =
    typeof value === 'number'
      ? !Number.isFinite(value)
      : !['Object', 'Array', 'String', 'Boolean', 'Null', 'Undefined'].includes(classOf(value));
  if (isLost) throw wrongType(key || 'the source', 'something that JSON can hold', value);
  return value;
}

/**
 * A file's bytes, its text, or an object to be written as JSON.
 * @param {string} name
 * @param {unknown} source
 */
export function bytes(name, source) {
  if (ArrayBuffer.isView(source)) {
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  }
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if (typeof source === 'string') return utf8(name, source);
  if (typeof source !== 'object' || !source) throw wrongType(name, 'an object or a file', source);
  return utf8(name, JSON.stringify(source, faithfully));
}

/** @param {string} name @param {unknown} value */
export function seed(name, value) {
  if (Number.isFinite(value)) return bytes(name, `${value}`);
  if (typeof value === 'string' || ArrayBuffer.isView(value) || value instanceof ArrayBuffer) {
    return bytes(name, value);
  }
  throw wrongType(name, 'a string, a number or bytes', value);
}

/** @param {string} name @param {any} values */
export function int32s(name, values) {
  if (typeof values !== 'object' || !values?.[Symbol.iterator]) {
    throw wrongType(name, 'a list of numbers', values);
  }
  return Array.from(values, (value) => int32(`each of ${name}`, value));
}

/** @param {string} name @param {string} form Such as "[army, order]". @param {unknown} value */
export function pair(name, form, value) {
  if (!Array.isArray(value) || value.length !== 2) throw wrongType(name, form, value);
  return value;
}

/** @template T @param {string} name @param {T} value */
export function object(name, value) {
  if (classOf(value) !== 'Object') throw wrongType(name, 'an object', value);
  return value;
}

/**
 * An object that has no key but the known ones.
 * @template {object} T
 * @param {T} given
 * @param {string[]} known
 */
export function options(given, ...known) {
  object('the options', given);
  const unknown = Object.keys(given).find((key) => !known.includes(key));
  if (unknown !== undefined) {
    throw new TypeError(`unknown option "${unknown}"; use one of: ${known.join(', ')}`);
  }
  return given;
}
