// Entering what real dice show, or a text.

import { button, h } from '../dom.js';
import { capital } from '../words.js';
import { checkedForm } from './checked-form.js';

/** @typedef {import('../../warprep.mjs').Data} Data */

const MOST_FACE_BUTTONS = 12;

/**
 * Most d10s show 0 for ten, and d100s 00. What is no number goes as it is, to be refused.
 * @param {string} text
 * @param {number} sides
 */
function faceOf(text, sides) {
  if (text === `${sides}`.slice(1) && +text === 0) return sides;
  return /^\d{1,9}$/.test(text) ? +text : text;
}

/** What each face does. @param {Data} prompt */
function outcomesTable({ outcomes, summed }) {
  const row = (/** @type {Data} */ { from, to, label }) =>
    h(
      'tr',
      null,
      h('th', { scope: 'row' }, from === to ? from : `${from}–${to}`),
      h('td', null, capital(label)),
    );
  const caption = h('caption', null, summed ? 'What the total does' : 'What each face does');
  return outcomes?.length > 0 && h('table.faces', null, caption, outcomes.map(row));
}

/** A box for each die, so that a keypad needs no space and one die can be changed alone. */
class DiceBoxes {
  /** The box that the next face goes in. */
  #next = 0;
  #sides;

  /** @param {number} count @param {number} sides @param {unknown[]} faces */
  constructor(count, sides, faces) {
    this.#sides = sides;
    /** @type {HTMLInputElement[]} */
    this.boxes = Array.from({ length: count }, (_, i) =>
      h('input.face', {
        inputmode: 'numeric',
        autocomplete: 'off',
        value: faces[i],
        'aria-label': `Die ${i + 1}`,
        onfocus: () => this.#moveTo(i, true),
        onbeforeinput: (/** @type {InputEvent} */ event) => this.#beforeTyping(i, event),
        oninput: () => this.#typed(i),
      }),
    );
    this.#moveTo(
      Math.max(
        0,
        this.boxes.findIndex(({ value }) => !value),
      ),
      false,
    );
    // A phone's keyboard would cover the buttons.
    const isTouch = matchMedia('(pointer: coarse)').matches && sides <= MOST_FACE_BUTTONS;
    this.boxes[this.#next].toggleAttribute('data-first-focus', !isTouch);
  }

  /** @param {number} index @param {boolean} focuses */
  #moveTo(index, focuses) {
    this.#next = Math.min(index, this.boxes.length - 1);
    this.boxes.forEach((box, i) => box.classList.toggle('next', i === this.#next));
    if (!focuses) return;
    this.boxes[this.#next].focus();
    this.boxes[this.#next].select();
  }

  /** A space or a comma ends a face that was being typed. @param {number} i @param {InputEvent} event */
  #beforeTyping(i, event) {
    const { value, selectionStart } = this.boxes[i];
    const goesBack = event.inputType === 'deleteContentBackward' && !value && i > 0;
    if (!goesBack && !/^[\s,.;]+$/.test(event.data ?? '')) return;
    event.preventDefault();
    if (goesBack) this.#moveTo(i - 1, true);
    else if (selectionStart) this.#moveTo(i + 1, true);
  }

  /** Spreads what is pasted over the boxes, and moves on when no digit can follow. @param {number} i */
  #typed(i) {
    const faces = this.boxes[i].value.split(/[\s,.;]+/).filter(Boolean);
    if (faces.length > this.boxes.length - i) return;
    faces.forEach((face, k) => (this.boxes[i + k].value = face));
    const last = faces.at(-1) ?? '';
    const isWhole = faces.length > 1 || Number(faceOf(last, this.#sides)) * 10 > this.#sides;
    if (last && isWhole && i + 1 < this.boxes.length) this.#moveTo(i + faces.length, true);
  }

  /** @param {number} face */
  enter(face) {
    this.boxes[this.#next].value = `${face}`;
    this.#moveTo(this.#next + 1, false);
  }

  clear() {
    for (const box of this.boxes) box.value = '';
    this.#moveTo(0, false);
  }
}

/** @param {Data} turn */
export function diceForm(turn) {
  const { sides, count } = turn.prompt;
  const dice = new DiceBoxes(count, sides, turn.kept?.dice ?? []);
  /** @param {() => void} change */
  const changing = (change) => () => {
    change();
    form.dispatchEvent(new Event('input'));
  };
  const faceButtons = Array.from({ length: sides <= MOST_FACE_BUTTONS ? sides : 0 }, (_, i) =>
    button(
      i + 1,
      changing(() => dice.enter(i + 1)),
      '.die',
    ),
  );
  const read = () => ({ dice: dice.boxes.map(({ value }) => faceOf(value.trim(), sides)) });
  /** @param {Data} fields @param {boolean} isFinal */
  const check = (fields, isFinal) => {
    const wrong = fields.dice.findIndex(
      (/** @type {unknown} */ face) => typeof face === 'string' && (isFinal || face !== ''),
    );
    if (wrong >= 0) return { message: `die ${wrong + 1} needs a number from 1 to ${sides}` };
    return turn.check({
      dice: fields.dice.map((/** @type {unknown} */ face) => (face === '' ? 1 : face)),
    });
  };
  const label = count > 1 ? `What the ${count} d${sides} show` : `What the d${sides} shows`;
  const form = checkedForm(
    { ...turn, check },
    read,
    'Enter the dice',
    [
      h('fieldset.dice', null, h('legend', null, label), dice.boxes),
      h('div.buttons', null, faceButtons),
    ],
    button(
      'Clear',
      changing(() => dice.clear()),
    ),
  );
  return [form, outcomesTable(turn.prompt)];
}

/** @param {Data} turn */
export function textForm(turn) {
  const input = h('input', { autocomplete: 'off', value: turn.kept?.text });
  const read = () => ({ text: input.value });
  return checkedForm(turn, read, 'Enter', h('label', null, 'Your words', input), null);
}
