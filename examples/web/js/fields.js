// Fields that edit plain data. What is typed is kept as it is, even if the library refuses it.

import { button, fill, h, options, table } from './dom.js';
import { ignoreSecondClick } from './second-click.js';
import { spoken } from './words.js';

/** @typedef {import('../warprep.mjs').Data} Data */
/**
 * @typedef {object} Column
 * @property {string} key With a dot for a nested one.
 * @property {string} label
 * @property {string[]} [choices] For a menu.
 * @property {boolean} [isText] If it is not a number.
 */
/** @typedef {{key: string, text: string, isError?: boolean}} Remark About one value. */

/** The library reads any value from its text, so only a number needs telling apart. */
export const fromText = (/** @type {string} */ text) =>
  /^\s*-?\d{1,9}(\.\d*[1-9])?\s*$/.test(text) ? +text : text;

export const asText = (/** @type {unknown} */ value) =>
  Array.isArray(value) ? value.join(', ') : String(value ?? '');

/** @param {Data} object @param {string} key @returns {any} */
export const valueAt = (object, key) => key.split('.').reduce((part, name) => part?.[name], object);

/** An empty text takes the key away. @param {Data} object @param {string} key @param {unknown} value */
export function setValue(object, key, value) {
  const [name, ...rest] = key.split('.');
  if (rest.length) setValue((object[name] ??= {}), rest.join('.'), value);
  else object[name] = value;
  const isEmpty = rest.length ? Object.keys(object[name]).length === 0 : value === '';
  if (isEmpty) delete object[name];
}

/** @param {Column} column @param {unknown} value */
function control({ choices, isText }, value) {
  const text = asText(value);
  if (!choices) return h(isText ? 'input' : 'input.number', { value: text, autocomplete: 'off' });
  const all = [...new Set(['', ...choices, text])];
  const pairs = all.map((choice) => [choice, choice ? spoken(choice) : 'Not given']);
  return h('select', null, options(pairs, text));
}

/** One value's control, and beside it what the library says of the value. */
export class Field {
  #remarks = h('span.remarks', { role: 'status' });

  /** @param {Data} object @param {Column} column @param {(key: string) => void} onEdit */
  constructor(object, column, onEdit) {
    this.column = column;
    this.control = control(column, valueAt(object, column.key));
    this.control.addEventListener('input', () => {
      const text = this.control.value;
      setValue(object, column.key, column.isText || column.choices ? text : fromText(text.trim()));
      onEdit(column.key);
    });
    this.parts = [this.control, this.#remarks];
  }

  get labelled() {
    this.control.setAttribute('aria-label', this.column.label);
    return h('label.field', null, this.column.label, this.parts);
  }

  /** Shows those of the remarks that are about this value. @param {Remark[]} remarks */
  remark(remarks) {
    const own = remarks.filter(({ key }) => key === this.column.key);
    if (own.some(({ isError }) => isError)) this.control.setAttribute('aria-invalid', 'true');
    else this.control.removeAttribute('aria-invalid');
    fill(
      this.#remarks,
      own.map(({ text, isError }) => h(isError ? 'small.refusal' : 'small.doubt', null, text)),
    );
  }
}

/**
 * A table with a row of fields for each item.
 * @param {Data[]} items
 * @param {Column[]} columns
 * @param {object} how
 * @param {string} how.noun What a row is.
 * @param {(row: number, key: string) => void} how.onEdit
 * @param {Record<string, (row: number) => unknown>} how.actions By the labels of a row's buttons.
 */
export function fieldTable(items, columns, { noun, onEdit, actions }) {
  const fields = items.map((item, row) =>
    columns.map((column) => {
      const field = new Field(item, column, (key) => onEdit(row, key));
      field.control.setAttribute('aria-label', `${column.label} of ${noun} ${row + 1}`);
      return field;
    }),
  );
  /** @param {number} row */
  const buttons = (row) =>
    Object.entries(actions).map(([label, action]) => {
      const element = button(label, () => {
        action(row);
        ignoreSecondClick();
      });
      element.setAttribute('aria-label', `${label} ${noun} ${row + 1}`);
      return element;
    });
  const rows = fields.map((cells, row) =>
    h(
      'tr',
      null,
      cells.map((field) => h('td', null, field.parts)),
      h('td.row-buttons', null, buttons(row)),
    ),
  );
  const headings = [...columns.map(({ label }) => label), ''];
  const element = h('div.wide', { hidden: !items.length }, table('table.editor', headings, rows));
  return { element, fields };
}
