// One side's army: where to drop, paste or write it, what no list holds, and how to keep it.

import { COMMAND_COLUMNS, FLAGS, carryOver, judge } from './army-list.js';
import { button, fill, h, menu, sideName, tick } from './dom.js';
import { Field } from './fields.js';
import { acceptDrops, bytesOf, download, downloadJson, fileButton } from './files.js';
import { attempt, notify } from './messages.js';
import { entries, keep } from './store.js';
import { UnitEditor } from './unit-editor.js';
import { count, explainInFile } from './words.js';

/** @typedef {import('../warprep.mjs').Data} Data */
/** @typedef {import('../warprep.mjs').Source} Source */
/** @typedef {import('./army-list.js').List} List */

export class ArmyCard {
  #side;
  #page;
  #editor;
  #problem = h('p.problem', { role: 'alert' });
  #heading = h('h3');
  #kept = h('div');
  #identity = h('div.identity');
  #warnings = h('div');
  #command = h('div');
  #book = h('div.buttons');
  #pasted = h('textarea', { rows: 6, 'aria-label': 'The text of a list' });
  #wanted = h('input', { autocomplete: 'off' });
  /** @type {Field[]} */
  #fields = [];
  /** What was last given to be read, to read again with a book. @type {[string, Source] | null} */
  #source = null;

  /** @param {number} side @param {import('./setup-page.js').SetupPage} page */
  constructor(side, page) {
    this.#side = side;
    this.#page = page;
    this.#editor = new UnitEditor(side, page);
    this.#pasted.addEventListener('input', () => {
      page.setup.pasted[side] = this.#pasted.value;
      page.save();
    });
    /** @param {string} summary @param {unknown[]} content */
    const part = (summary, ...content) => h('details', null, h('summary', null, summary), content);
    this.element = h(
      `section.card.army.side-${side}`,
      null,
      this.#heading,
      this.#dropZone(),
      this.#problem,
      this.#kept,
      this.#identity,
      this.#warnings,
      this.#editor.element,
      part('Commander and circumstances', this.#command),
      part(
        'Paste a list',
        this.#pasted,
        button('Read the list', () => this.#read('The pasted list', this.#pasted.value)),
      ),
      part(
        'Short lists, and sheets of several armies',
        this.#book,
        h('label', null, 'The army or sheet to take, if a file has several', this.#wanted),
      ),
      this.#keepButtons(),
    );
    acceptDrops(this.element, (/** @type {File[]} */ files) => page.readFiles(side, files));
  }

  #dropZone() {
    return h(
      'div.drop-zone',
      null,
      h(
        'p',
        null,
        h('strong', null, 'Drop a list here'),
        h('small', null, 'A roster, a list as text, a spreadsheet or JSON'),
      ),
      fileButton('Choose a file', (/** @type {File} */ file) => this.readFile(file)),
      button('New army', () => this.#startAfresh()),
    );
  }

  #keepButtons() {
    const { library } = this.#page;
    /** @param {(army: Data) => void} save */
    const saving = (save) => () =>
      attempt('The army was not saved.', () => save(library.readArmy(this.#army).army));
    return h(
      'div.buttons.helpers',
      null,
      button('Keep in this browser', () => this.#keep()),
      button(
        'Save as JSON',
        saving((army) => downloadJson(army.name, army)),
      ),
      button(
        'Save as CSV',
        saving((army) => download(army.name, 'csv', 'text/csv', library.writeCsv(army))),
      ),
    );
  }

  get #list() {
    return this.#page.setup.lists[this.#side];
  }

  get #army() {
    return this.#page.setup.armies[this.#side];
  }

  #keep() {
    const title = this.#army.name || 'An army with no name';
    if (!keep('army', title, this.#army)) return;
    notify(`${title} is kept in this browser.`, ['See all', () => (location.hash = 'kept')]);
    this.#page.redraw();
  }

  /** @param {List} list */
  #use(list) {
    return this.#page.replace(`Side ${'AB'[this.#side]} is now ${list.army.name}.`, (setup) => {
      setup.lists[this.#side] = list;
      setup.leaveSample();
    });
  }

  async #startAfresh() {
    if (await this.#use({ army: { name: 'My army', units: [] }, warnings: [], typed: [] }))
      this.#editor.add();
  }

  /** @param {string} name @param {unknown} error */
  #refuse(name, error) {
    fill(this.#problem, `${name} was not read. ${explainInFile(/** @type {any} */ (error))}`);
    this.#problem.scrollIntoView({ block: 'center' });
  }

  /** @param {File} file */
  async readFile(file) {
    const bytes = await bytesOf(file).catch((error) => this.#refuse(file.name, error));
    if (bytes) await this.#read(file.name, bytes);
  }

  /** @param {string} name @param {Source} source */
  async #read(name, source) {
    const { library, setup } = this.#page;
    const choices = {
      book: setup.books[this.#side] ?? undefined,
      name: this.#wanted.value.trim() || undefined,
    };
    this.#source = [name, source];
    try {
      const read = library.readArmy(source, choices);
      await this.#use(carryOver(read, this.#list, `Army ${'AB'[this.#side]}`));
    } catch (error) {
      this.#refuse(name, error);
    }
  }

  /** @param {File | null} file */
  async #takeBook(file) {
    const { library, setup } = this.#page;
    try {
      const book = file && library.readArmy(await bytesOf(file)).army;
      setup.books[this.#side] = book;
    } catch (error) {
      this.#refuse(file?.name ?? '', error);
      return;
    }
    this.#page.edited();
    this.draw();
    if (file && this.#source) await this.#read(...this.#source);
  }

  /** @param {string} key */
  #edited(key) {
    const list = this.#list;
    if (list.typed && !list.typed.includes(key)) list.typed.push(key);
    if (key === 'name') this.#page.setup.own('armies');
    this.#page.edited();
  }

  #drawKept() {
    const kept = entries('army');
    const pairs = kept.map(({ key, title, value }) => [
      key,
      `${title}, ${count(value.units.length, 'unit')}`,
    ]);
    const use = (/** @type {string} */ chosen) => {
      const entry = kept.find(({ key }) => key === chosen);
      if (entry) this.#use({ army: entry.value, warnings: [] });
    };
    fill(
      this.#kept,
      kept.length > 0 && menu('Use a kept army', [['', 'Choose…'], ...pairs], '', use),
    );
  }

  #drawBook() {
    const book = this.#page.setup.books[this.#side];
    const about = book
      ? `Units are filled in from a book of ${count(book.units.length, 'profile')}.`
      : 'A list with no stats is filled in by name from a book, such as your faction’s table.';
    fill(
      this.#book,
      h('p.hint', null, about),
      fileButton('Choose a book of profiles', (/** @type {File} */ file) => this.#takeBook(file)),
      book && button('Use no book', () => this.#takeBook(null)),
    );
  }

  /** Shows what the library now says, and leaves the fields as they are. */
  update() {
    const { library, problem } = this.#page;
    const remarks = judge(library, this.#army, false);
    const [, side, key] = problem?.path?.match(/^armies\[(\d)\]\.(.+)/) ?? [];
    if (problem && +side === this.#side && !remarks.some((remark) => remark.key === key))
      remarks.push({ key, text: 'This game needs it.', isError: true });
    for (const field of this.#fields) field.remark(remarks);
    const warnings = this.#list.warnings;
    const items = warnings.map((warning) => h('li', null, explainInFile({ ...warning, path: '' })));
    fill(this.#heading, sideName(this.#side, this.#army.name || 'No name yet'));
    fill(
      this.#warnings,
      warnings.length > 0 &&
        h(
          'details.warnings',
          { open: warnings.length <= 3 },
          h('summary', null, `${count(warnings.length, 'thing')} to check`),
          h('ul', null, items),
        ),
    );
    if (this.#command.querySelector('[aria-invalid]')) this.#command.parentElement.open = true;
    this.#editor.update();
  }

  draw() {
    const army = this.#army;
    const columns = [
      { key: 'name', label: 'Name', isText: true },
      { key: 'home', label: 'Home terrain', choices: this.#page.rules.hexes },
      ...COMMAND_COLUMNS,
    ];
    this.#fields = columns.map((column) => new Field(army, column, (key) => this.#edited(key)));
    const [name, home, ...command] = this.#fields.map((field) => field.labelled);
    const flags = Object.entries(FLAGS).map(([key, label]) =>
      tick(label, Boolean(army[key]), (/** @type {boolean} */ isTicked) => {
        army[key] = isTicked;
        this.#edited(key);
      }),
    );
    this.#pasted.value = this.#page.setup.pasted[this.#side];
    fill(this.#problem);
    fill(this.#identity, name, home);
    fill(this.#command, h('div.fields.narrow', null, command), h('div.ticks', null, flags));
    this.#drawKept();
    this.#drawBook();
    this.#editor.draw();
  }
}
