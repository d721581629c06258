// An army's units as a table to edit, with each warning beside its cell.

import { UNIT_COLUMNS, cellOf, inWords, judge } from './army-list.js';
import { button, fill, h, tick } from './dom.js';
import { fieldTable, valueAt } from './fields.js';
import { ask } from './messages.js';
import { count } from './words.js';

/** @typedef {import('../warprep.mjs').Data} Data */
/** @typedef {import('./fields.js').Remark} Remark */

export class UnitEditor {
  #page;
  #side;
  #summary = h('summary');
  #body = h('div');
  #showsAll = false;
  /** @type {import('./fields.js').Field[][]} */
  #fields = [];
  /** The keys of the columns that are drawn. */
  #drawn = '';
  /** What the library said of each unit, until the unit changes. @type {WeakMap<Data, Remark[]>} */
  #judged = new WeakMap();
  element = h(
    'details.units',
    { ontoggle: () => this.#fields.length || this.draw() },
    this.#summary,
    this.#body,
  );

  /** @param {number} side @param {import('./setup-page.js').SetupPage} page */
  constructor(side, page) {
    this.#side = side;
    this.#page = page;
  }

  /** @returns {Data[]} */
  get #units() {
    return this.#page.setup.armies[this.#side].units;
  }

  /** @returns {Data[]} */
  get #warnings() {
    return this.#page.setup.lists[this.#side].warnings;
  }

  /** @returns {Remark[][]} By row. */
  #remarks() {
    const { library, problem } = this.#page;
    const units = this.#units;
    const rows = units.map((unit) => {
      const remarks = this.#judged.get(unit) ?? judge(library, unit, true);
      this.#judged.set(unit, remarks);
      return [...remarks];
    });
    /** @param {number} row @param {string} key @param {Data} said @param {boolean} isError */
    const add = (row, key, said, isError) => {
      const text = inWords(said, isError ? key : '', units[row]?.name);
      const isNew = !rows[row]?.some(
        (old) => old.key === key && (old.isError || old.text === text),
      );
      if (isNew) rows[row]?.push({ key, text, isError });
    };
    for (const warning of this.#warnings) {
      const { row, key } = cellOf(warning, units);
      add(row, key, warning, false);
    }
    const [, side, row, key] = problem?.path?.match(/^armies\[(\d)\]\.units\[(\d+)\]\.(.+)/) ?? [];
    if (problem && +side === this.#side) add(+row, key, problem, true);
    return rows;
  }

  /** Those that the chosen stages read, and any that has a remark. @param {Remark[][]} remarks */
  #columns(remarks) {
    const { stagesInPlay } = this.#page;
    const remarked = new Set(remarks.flat().map(({ key }) => key));
    return UNIT_COLUMNS.filter(
      ({ key, stages }) =>
        this.#showsAll ||
        remarked.has(key) ||
        stages.split(' ').some((stage) => stage === 'all' || stagesInPlay.includes(stage)),
    );
  }

  /** A warning from the list goes when its cell is changed. @param {number} row @param {string} [key] */
  #settle(row, key) {
    const list = this.#page.setup.lists[this.#side];
    list.warnings = list.warnings.filter((warning) => {
      const cell = cellOf(warning, this.#units);
      return cell.row !== row || (key !== undefined && cell.key !== key);
    });
  }

  /** @param {number} row @param {string} key */
  #edited(row, key) {
    const unit = this.#units[row];
    this.#settle(row, key);
    this.#judged.delete(unit);
    unit.estimated &&= unit.estimated.filter((/** @type {string} */ each) => each !== key);
    this.#page.edited();
  }

  /** @param {number} row @param {Data} unit */
  #insert(row, unit) {
    this.#units.splice(row, 0, unit);
    this.#page.edited();
    this.draw();
    this.#fields[row]?.[0].control.select();
  }

  add() {
    this.element.open = true;
    this.#insert(this.#units.length, { name: `Unit ${this.#units.length + 1}` });
  }

  /** @param {number} row */
  #copy(row) {
    const copy = structuredClone(this.#units[row]);
    delete copy.id;
    this.#insert(row + 1, copy);
  }

  /** @param {number} row */
  async #remove(row) {
    const unit = this.#units[row];
    const hasValues = UNIT_COLUMNS.slice(1).some(({ key }) => valueAt(unit, key) !== undefined);
    const question = `Remove ${unit.name ?? 'this unit'}?`;
    if (hasValues && !(await ask(question, 'Its values go with it.', { yes: 'Remove it' }))) return;
    this.#settle(row);
    this.#units.splice(row, 1);
    this.#page.setup.leaveSample();
    this.#page.edited();
    this.draw();
  }

  /** Shows the remarks. It keeps the keyboard's place, so it draws new columns only if that is elsewhere. */
  update() {
    const remarks = this.#remarks();
    const errors = remarks.flat().filter(({ isError }) => isError).length;
    fill(
      this.#summary,
      `Edit its ${count(this.#units.length, 'unit')}`,
      errors > 0 && h('span.minus', null, `: ${count(errors, 'value')} to mend`),
    );
    const keys = this.#columns(remarks).map(({ key }) => key);
    const lacksOne = keys.some((key) => !this.#drawn.split(' ').includes(key));
    const isTyping = this.#body.contains(document.activeElement);
    if (this.element.open && keys.join(' ') !== this.#drawn && (lacksOne || !isTyping)) this.draw();
    this.#fields.forEach((cells, row) => cells.forEach((cell) => cell.remark(remarks[row] ?? [])));
  }

  draw() {
    const columns = this.#columns(this.#remarks());
    const drawn = columns.map(({ key }) => key).join(' ');
    const focused = this.#body.querySelector(':focus')?.getAttribute('aria-label');
    const { element, fields } = fieldTable(this.element.open ? this.#units : [], columns, {
      noun: 'unit',
      onEdit: (row, key) => this.#edited(row, key),
      actions: { Copy: (row) => this.#copy(row), Remove: (row) => this.#remove(row) },
    });
    const showAll = (/** @type {boolean} */ isTicked) => {
      this.#showsAll = isTicked;
      this.draw();
    };
    this.#fields = fields;
    this.#drawn = drawn;
    fill(
      this.#body,
      element,
      h(
        'div.buttons',
        null,
        button('Add a unit', () => this.add()),
        tick('Show every column', this.#showsAll, showAll),
      ),
    );
    if (focused) this.#body.querySelector(`[aria-label="${focused}"]`)?.focus();
    this.update();
  }
}
