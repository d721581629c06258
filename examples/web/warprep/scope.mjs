// The one way into C. Each argument is checked and converted as the header says.

import { CALLS, ERROR } from './calls.mjs';
import { READERS, WRITERS } from './forms.mjs';
import { Pointer, busy, pointerOf } from './handle.mjs';
import { Party, Status } from './header.mjs';
import { thrown } from './host-dice.mjs';
import * as values from './values.mjs';

/** @typedef {keyof typeof CALLS} Name */
/** @typedef {{passed: (number | bigint)[], read?: () => unknown}} Argument */

const VIEWERS = ['viewer', 'sender'];
/** The whole numbers that take null for nobody, and those that take true and false. */
const SIDES_OR_NOBODY = ['leader', 'initiative'];
const FLAGS = ['value', 'flags', 'present', 'blocked'];
/** @type {Record<string, [type: string, size: number]>} As Emscripten's getValue names them. */
const STORED = {
  uint8: ['i8', 1],
  int32: ['i32', 4],
  size: ['i32', 4],
  int64: ['i64', 8],
  double: ['double', 8],
};

/** @param {string} name @param {unknown} value */
function wholeNumber(name, value) {
  if (VIEWERS.includes(name)) return values.viewer(name, value);
  if (SIDES_OR_NOBODY.includes(name) && value === null) return Party.nobody;
  return values.int32(name, FLAGS.includes(name) && typeof value === 'boolean' ? +value : value);
}

/** Makes C calls, and frees at its end all that they made. */
export class Scope {
  /** @type {[free: string, address: number][]} */
  #owned = [];

  /** @param {import('./types.mjs').Module} module */
  constructor(module) {
    this.module = module;
  }

  /**
   * @template T
   * @param {import('./types.mjs').Module} module
   * @param {(c: Scope) => T} work
   */
  static run(module, work) {
    const scope = new Scope(module);
    try {
      return work(scope);
    } finally {
      for (const [free, address] of scope.#owned.reverse()) module[free](address);
    }
  }

  /** @param {number} size */
  #allocate(size) {
    const address = size < 2 ** 31 ? this.module._malloc(size || 1) : 0;
    if (!address) throw new RangeError('the WebAssembly module is out of memory');
    this.#owned.push(['_free', address]);
    return address;
  }

  /**
   * A copy with a NUL after it. Newer Emscriptens export no view of their memory.
   * @param {Uint8Array} bytes
   */
  #copy(bytes) {
    const words = new Int32Array(Math.floor(bytes.length / 4) + 1);
    new Uint8Array(words.buffer).set(bytes);
    const address = this.#allocate(words.byteLength);
    words.forEach((word, i) => this.module.setValue(address + 4 * i, word, 'i32'));
    return address;
  }

  /** @param {number} address @returns {import('./types.mjs').Problem} */
  #problemAt(address) {
    return {
      status: this.module.getValue(address + ERROR.status, 'i32'),
      line: this.module.getValue(address + ERROR.line, 'i32'),
      column: this.module.getValue(address + ERROR.column, 'i32'),
      code: this.module.UTF8ToString(address + ERROR.code),
      path: this.module.UTF8ToString(address + ERROR.path),
      message: this.module.UTF8ToString(address + ERROR.message),
    };
  }

  /**
   * A Battle, a Dice, a Pointer or a plain object as a handle.
   * @param {string} name
   * @param {string} type
   * @param {unknown} value
   */
  handle(name, type, value) {
    if (value === null || value === undefined) return new Pointer(type, 0);
    const own = value instanceof Pointer ? value : pointerOf(value);
    const pointer = own ?? READERS[type]?.(this, value);
    if (pointer?.type !== type) throw values.wrongType(name, `a ${type}`, value);
    return pointer;
  }

  /**
   * @param {string} name
   * @param {string} kind
   * @param {unknown} value
   * @returns {(number | bigint)[]}
   */
  #input(name, kind, value) {
    switch (kind) {
      case 'int32':
        return [wholeNumber(name, value)];
      case 'size':
        return [values.int32(name, value, 0)];
      case 'int64':
      case 'uint64':
        return [values.int64(name, value, kind === 'int64')];
      case 'double':
        return [values.real(name, value)];
      case 'text':
        return [value === null || value === undefined ? 0 : this.#copy(values.text(name, value))];
      case 'bytes': {
        if (name === 'secret' && value === null) return [0, 0];
        const bytes = name === 'seed' ? values.seed(name, value) : values.bytes(name, value);
        return [this.#copy(bytes), bytes.length];
      }
      case 'int32[]': {
        const numbers = Int32Array.from(values.int32s(name, value));
        return [this.#copy(new Uint8Array(numbers.buffer)), numbers.length];
      }
      default:
        if (kind === 'pointer' || kind.endsWith('_callback')) return [values.int32(name, value)];
        return [this.handle(name, kind.replace('const ', ''), value).address];
    }
  }

  /** @param {string} kind @param {number} count */
  #numbers(kind, count) {
    const [type, size] = STORED[kind];
    const address = this.#allocate(count * size);
    const at = (/** @type {number} */ i) => this.module.getValue(address + i * size, type);
    const read = () => Array.from({ length: count }, (_, i) => (size > 1 ? at(i) : at(i) & 0xff));
    return { address, read };
  }

  /**
   * Room for what a call stores. For a list, the next argument is its length.
   * @param {string} kind
   * @param {unknown[]} given
   * @returns {Argument}
   */
  #output(kind, given) {
    if (kind.endsWith('[]')) {
      const count = values.int32('count', given.shift(), 0);
      const { address, read } = this.#numbers(kind.slice(0, -'[]'.length), count);
      return { passed: [address, count], read };
    }
    if (kind === 'error') {
      const address = this.#allocate(ERROR.size);
      return { passed: [address], read: () => this.#problemAt(address) };
    }
    const { address, read } = this.#numbers(kind in STORED ? kind : 'int32', 1);
    const own = () => {
      const [made] = read();
      this.#owned.push([kind === 'text' ? '_wp_text_free' : `_${kind}_free`, made]);
      return kind === 'text' ? this.module.UTF8ToString(made) : new Pointer(kind, made);
    };
    return { passed: [address], read: kind in STORED ? () => read()[0] : own };
  }

  /** @param {Name} name @param {(number | bigint)[]} passed @param {unknown[]} given */
  #invoke(name, passed, given) {
    const used = given.flatMap((value) => pointerOf(value) ?? []);
    for (const pointer of used) busy.add(pointer);
    try {
      return this.module[`_${name}`](...passed);
    } finally {
      for (const pointer of used) busy.delete(pointer);
    }
  }

  /**
   * Makes a call, without the arguments through which it stores, and throws its error.
   * @param {Name} name
   * @param {unknown[]} given
   * @returns {any} What it stored or returned. A handle is a Pointer, which lasts for the scope.
   */
  call(name, ...given) {
    const [result, ...parameters] = CALLS[name];
    const left = [...given];
    /** @type {Argument[]} */
    const converted = parameters.map((parameter) => {
      const [label, kind] = parameter.split(': ');
      if (kind.startsWith('out ')) return this.#output(kind.slice('out '.length), left);
      return { passed: this.#input(label, kind, left.shift()) };
    });
    const passed = converted.flatMap((each) => each.passed);
    if (result !== 'status') {
      const value = this.#invoke(name, passed, given);
      if (result === 'text') return value ? this.module.UTF8ToString(value) : null;
      if (!result.startsWith('const ')) return value;
      return value ? new Pointer(result.slice('const '.length), value) : null;
    }
    const error = this.#allocate(ERROR.size);
    if (this.#invoke(name, [...passed, error], given) !== Status.ok) {
      throw thrown.length > 0 ? thrown.pop() : new values.WarprepError(this.#problemAt(error));
    }
    const stored = converted.flatMap(({ read }) => (read ? [read()] : []));
    return stored.length > 1 ? stored : stored[0];
  }

  /**
   * A handle's plain object, or anything else as it is.
   * @param {any} value
   * @returns {any}
   */
  plain(value) {
    return value instanceof Pointer ? WRITERS[value.type](this, value) : value;
  }

  /**
   * As call(), but a handle comes as its plain object.
   * @param {Name} name
   * @param {unknown[]} given
   */
  get(name, ...given) {
    return this.plain(this.call(name, ...given));
  }

  /**
   * The address of a handle that a call made, which now outlasts the scope.
   * @param {Pointer} pointer
   */
  keep({ address }) {
    this.#owned = this.#owned.filter(([, owned]) => owned !== address);
    return address;
  }
}
