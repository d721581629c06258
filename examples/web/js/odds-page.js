// The page that shows the odds of one battalion charging another.

import { Reaction } from '../warprep.mjs';
import { byId, fill, h, menu, tick } from './dom.js';
import { Field } from './fields.js';
import { oddsChart } from './odds-chart.js';
import { Draft } from './store.js';
import { capital, count, explain, explainValue } from './words.js';

/** @typedef {import('../warprep.mjs').Data} Data */
/** @typedef {{name?: string, isChanged?: boolean, values: Data}} Battalion */

/** @type {Record<string, string>} */
const LABELS = {
  companies: 'Companies',
  frontage: 'Frontage',
  hand: 'Hand dice',
  defence: 'Defence',
  command: 'Command dice',
  presence: 'Presence',
  missile: 'Missile dice',
  turns: 'Turns, if not all',
};
/** So that there is something to change. */
const EXAMPLE = { companies: 6, frontage: 3, hand: 3, defence: 6, command: 2 };
const ROLES = ['Charger', 'Target'];

/** The units that have melee values, with repeats left out. @param {Data[]} armies @returns {Data[]} */
function battalionsOf(armies) {
  const all = armies.flatMap((army) =>
    army.units
      .filter((/** @type {Data} */ unit) => unit.melee?.companies)
      .map((/** @type {Data} */ { name, melee }) => ({ name, melee, army: army.name })),
  );
  return [...new Map(all.map((unit) => [JSON.stringify(unit), unit])).values()];
}

export class OddsPage {
  #library;
  #setupPage;
  #battlePage;
  #draft = new Draft('odds');
  #typed = {
    source: 'setup',
    /** @type {Battalion[]} */
    sides: ROLES.map(() => ({ values: { ...EXAMPLE } })),
    reaction: 0,
    isBlocked: false,
  };
  /** @type {Field[][]} */
  #fields = [];
  #headings = ROLES.map(() => h('h3'));

  /**
   * @param {import('../warprep.mjs').Warprep} library
   * @param {import('./setup-page.js').SetupPage} setupPage
   * @param {import('./battle-page.js').BattlePage} battlePage
   */
  constructor(library, setupPage, battlePage) {
    this.#library = library;
    this.#setupPage = setupPage;
    this.#battlePage = battlePage;
    const entry = this.#draft.last;
    if (entry?.value.sides?.length !== 2) return;
    Object.assign(this.#typed, entry.value);
    this.#draft.resume(entry);
  }

  /** Where the units on offer and the rules come from. */
  get #source() {
    const game = this.#typed.source === 'battle' ? this.#battlePage.game : null;
    if (game) return { armies: game.armies, rules: game.rules };
    return { armies: this.#setupPage.setup.armies, rules: this.#setupPage.setup.houseRules };
  }

  /** @param {Partial<{source: string, reaction: number, isBlocked: boolean}>} change */
  #set(change = {}) {
    this.#draft.save('Melee odds', Object.assign(this.#typed, change));
    this.#calculate();
  }

  /** @param {number} side @param {Data[]} units */
  #card(side, units) {
    const typed = this.#typed;
    const battalion = typed.sides[side];
    const keys = Object.keys(LABELS).filter((key) => key !== 'turns' || side === 0);
    const onEdit = (/** @type {string} */ key) => {
      battalion.isChanged ||= key !== 'turns';
      this.#set();
    };
    this.#fields[side] = keys.map(
      (key) => new Field(battalion.values, { key, label: LABELS[key] }, onEdit),
    );
    for (const { control, column } of this.#fields[side]) control.name = column.key;
    const take = (/** @type {string} */ index) => {
      const unit = units[+index];
      typed.sides[side] = { name: unit?.name, values: { ...(unit?.melee ?? EXAMPLE) } };
      this.#set();
      this.draw();
      byId('battalions').children[side].querySelector('select').focus();
    };
    const choices = units.map((unit, i) => [i, `${unit.name} (${unit.army})`]);
    const reactions = Object.entries(Reaction).map(([name, value]) => [value, capital(name)]);
    return h(
      `section.card.army.side-${side}`,
      { 'aria-label': ROLES[side] },
      this.#headings[side],
      menu(
        'Fill in from a unit',
        [['', 'Choose…'], ['none', 'Start afresh'], ...choices],
        '',
        take,
        'unit',
      ),
      h(
        'div.fields.narrow',
        null,
        this.#fields[side].map((field) => field.labelled),
        side === 1 &&
          menu('Reaction', reactions, typed.reaction, (/** @type {string} */ value) =>
            this.#set({ reaction: +value }),
          ),
      ),
      side === 1 &&
        tick('Its retreat is blocked', typed.isBlocked, (/** @type {boolean} */ isBlocked) =>
          this.#set({ isBlocked }),
        ),
    );
  }

  /** Throws, as the library would, for a value that cannot even be passed to it. */
  #checkWhole() {
    this.#typed.sides.forEach(({ values }, side) => {
      const key = Object.keys(values).find(
        (each) => !Number.isInteger(values[each]) || values[each] < 0,
      );
      const error = new Error(
        `${key} must be a whole number of the usual size, not “${values[key ?? '']}”`,
      );
      if (key) throw Object.assign(error, { path: `sides[${side}].${key}` });
    });
  }

  #chart() {
    const { sides, reaction, isBlocked } = this.#typed;
    this.#checkWhole();
    const { turns = 0, ...charger } = sides[0].values;
    const target = { ...sides[1].values, reaction, retreat_blocked: isBlocked };
    const odds = this.#library.meleeOdds(charger, target, { turns, rules: this.#source.rules });
    const names = sides.map(
      ({ name, isChanged }, side) => (!isChanged && name) || `the ${ROLES[side].toLowerCase()}`,
    );
    const counted = sides.flatMap(({ values }, side) =>
      ['frontage', 'presence', 'missile']
        .filter((key) => values[key])
        .map((key) => `the ${ROLES[side].toLowerCase()}’s ${LABELS[key]} of ${values[key]}`),
    );
    return [
      oddsChart(odds, names),
      counted.length > 0 && h('p.hint', null, `This counts ${counted.join(', ')}.`),
    ];
  }

  #calculate() {
    this.#typed.sides.forEach(({ name, isChanged }, side) =>
      fill(this.#headings[side], ROLES[side], name && `: ${name}${isChanged ? ', changed' : ''}`),
    );
    for (const field of this.#fields.flat()) field.remark([]);
    try {
      fill(byId('chart'), this.#chart());
    } catch (/** @type {any} */ error) {
      const [, side, key] = error.path?.match(/^sides\[(\d)\]\.(\w+)/) ?? [];
      const text = key in LABELS ? explainValue(error, key, LABELS[key]) : explain(error);
      for (const field of this.#fields[side] ?? []) field.remark([{ key, text, isError: true }]);
      fill(
        byId('chart'),
        h('h3', null, 'The odds'),
        h('p.problem', { role: 'alert' }, side && `${ROLES[side]}: `, text),
      );
    }
  }

  draw() {
    const { setup } = this.#setupPage;
    const { game } = this.#battlePage;
    const changed = Object.keys(setup.houseValues).length;
    const sources = [['setup', `The setup: ${setup.title}, with ${count(changed, 'house rule')}`]];
    if (game) sources.push(['battle', `The battle: ${game.title}, with its losses and its rules`]);
    const choose = (/** @type {string} */ source) => {
      this.#set({ source });
      this.draw();
    };
    const units = battalionsOf(this.#source.armies);
    fill(
      byId('odds-source'),
      menu('Units and rules are taken from', sources, this.#typed.source, choose),
    );
    fill(byId('battalions'), this.#card(0, units), this.#card(1, units));
    this.#calculate();
  }
}
