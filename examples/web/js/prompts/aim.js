// Picking a charge or a shot: first the unit, and then its target, with the odds of each.

import { button, fill, folded, h } from '../dom.js';
import { capital, count, percent, sentence, signed } from '../words.js';
import { corners, frontArc } from './arcs.js';
import { itemLabel } from './pick.js';

/** @typedef {import('../../warprep.mjs').Data} Data */

/** @param {import('../../warprep.mjs').Battle} battle @param {Data} choice */
function oddsOf(battle, { unit, target, contact }) {
  try {
    if (contact) {
      const { units, win, fled } = battle.odds(unit, target);
      const own = units.indexOf(unit);
      const flees = fled > 0 ? `, it flees ${percent(fled)}` : '';
      return `Fought to the end: you win ${percent(win[own])}, lose ${percent(win[1 - own])}${flees}.`;
    }
    /** @type {number[]} */
    const left = battle.odds(unit, target, { attack: 'missile' }).survivors[1];
    const lost = left.reduce((sum, chance, n) => sum + chance * (left.length - 1 - n), 0);
    return `It loses ${lost.toFixed(1)} of its ${count(left.length - 1, 'company', 'companies')} on average.`;
  } catch {
    return 'The odds are too many to work out.';
  }
}

/** @param {Data} modifier */
const modifierInWords = ({ change, key, label, unit }) =>
  `${unit}: ${signed(change)} ${capital(key)} (${label})`;

class Aiming {
  #turn;
  #layer;
  #targets = h('div.choices.aiming');
  /** @type {Map<string, HTMLElement>} */
  #tray = new Map();
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();

  /** @param {Data} turn */
  constructor(turn) {
    this.#turn = turn;
    const { prompt, board, signal, suggestion, kept } = turn;
    /** @type {Data[]} */
    const choices = prompt.choices;
    this.#layer = board.overlay();
    for (const { unit } of choices.filter((choice) => choice.unit)) {
      const label = itemLabel({ id: unit, label: this.#unit(unit).name });
      this.#tray.set(
        unit,
        button(label, () => this.#select(unit, true)),
      );
    }
    const passes = choices
      .filter(({ unit }) => !unit)
      .map(({ id, label }) => button(label, () => turn.answer({ choice: id })));
    this.form = [
      h('div.tray', { role: 'group', 'aria-label': 'Which unit' }, [...this.#tray.values()]),
      this.#targets,
      h('div.buttons', null, passes),
    ];
    board.surface.addEventListener('click', (/** @type {Event} */ event) => this.#onMap(event), {
      signal,
    });
    const suggested = choices.find(({ id }) => id === suggestion.choice)?.unit;
    const first = kept?.unit ?? suggested ?? [...this.#tray.keys()][0];
    if (first) this.#select(first, false);
  }

  /** @param {string} id @returns {Data} */
  #unit(id) {
    return this.#turn.view.units.find((/** @type {Data} */ unit) => unit.id === id);
  }

  /** A click chooses a unit, or leads to a target's button. It never gives the answer. @param {any} event */
  #onMap({ target }) {
    const id = target.closest('[data-id]')?.dataset.id;
    if (this.#tray.has(id)) this.#select(id, true);
    else this.#buttons.get(id)?.focus();
  }

  /** @param {Data[]} choices One unit's. @param {Data} [aimed] */
  #drawReach(choices, aimed = choices[0]) {
    const { board } = this.#turn;
    const unit = this.#unit(aimed.unit);
    const target = this.#unit(aimed.target);
    const path = [unit, aimed.contact ?? target].map(({ x, y }) => [x, y]);
    fill(
      this.#layer,
      board.polygon('fan', frontArc(unit, aimed.reach ?? aimed.range)),
      board.polygon('chosen', corners(unit)),
      choices.map((choice) => board.polygon('target', corners(this.#unit(choice.target)))),
      board.polygon('path', path),
      aimed.contact && board.polygon('path', corners({ ...unit, ...aimed.contact })),
    );
    fill(board.verdict, sentence(aimed.label));
  }

  /** @param {string} id @param {boolean} keeps */
  #select(id, keeps) {
    const { prompt, battle, suggestion, answer, keep } = this.#turn;
    const isOwn = (/** @type {Data} */ { unit }) => unit === id;
    /** @type {Data[]} */
    const choices = prompt.choices.filter(isOwn);
    /** @type {Data[]} */
    const refused = prompt.refused?.filter(isOwn) ?? [];
    this.#buttons.clear();
    for (const choice of choices) {
      const show = () => this.#drawReach(choices, choice);
      const modifiers = choice.modifiers?.map(modifierInWords).join(', ');
      const element = h(
        'button.choice',
        { onclick: () => answer({ choice: choice.id }), onfocus: show, onpointerenter: show },
        h('span', null, choice.label),
        suggestion.choice === choice.id && h('small', null, 'suggested'),
        h('small.about.odds', null, oddsOf(battle, choice)),
        modifiers && h('small.about', null, modifiers),
      );
      this.#buttons.set(choice.target, element);
    }
    const reasons = () => refused.map(({ reason }) => h('p.hint', null, sentence(reason)));
    fill(
      this.#targets,
      [...this.#buttons.values()],
      refused.length > 0 && folded('Why not the others?', reasons),
    );
    this.#tray.forEach((element, each) => element.setAttribute('aria-pressed', `${each === id}`));
    this.#drawReach(
      choices,
      choices.find((choice) => choice.id === suggestion.choice),
    );
    if (keeps) keep({ unit: id });
  }
}

/** @param {Data} turn */
export const aimForm = (turn) => new Aiming(turn).form;
