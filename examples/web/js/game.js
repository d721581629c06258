// A battle on a device that players share: whose eyes are on it, and what they have done to it.

import { REFEREE, SPECTATOR, WarprepError } from '../warprep.mjs';
import { isRealDice, standingMoves, takeBack } from './moves.js';
import { tableTasks } from './table-tasks.js';
import { titleOf } from './words.js';

/** @typedef {import('../warprep.mjs').Battle} Battle */
/** @typedef {import('../warprep.mjs').Data} Data */
/** @typedef {import('../warprep.mjs').Prompt} Prompt */
/** @typedef {import('../warprep.mjs').Side} Side */
/**
 * @typedef {object} Action One press of a button, however many moves it made. Undo takes back one.
 * @property {string} label
 * @property {Side | null} side
 * @property {boolean} [isSecret]
 * @property {Data | null} [form] What the referee had filled in.
 * @property {number} steps How many the record had before it.
 * @property {number[]} [events] How many each viewer had before it.
 */

/** @type {Side[]} */
const SIDES = [0, 1];
/** @type {(0 | 1 | 2)[]} */
const VIEWERS = [0, 1, SPECTATOR];
const REVERSE = 'Reverse this: ';

/** A record takes half the room without its layout. @param {string} record */
export const packed = (record) => record.replace(/\n\s*/g, '');

export class Game {
  /** The side that is alone with the device for a secret step. @type {Side | null} */
  #holder = null;
  #draft;
  /** Whether it is played on a real table, with no positions. */
  #isAtTable;
  /** Both only grow, so each is read once. @type {Data[]} */
  #steps = [];
  /** @type {Data[][]} */
  #events = [[], [], []];
  #record = '';

  /** What the record does not hold, and is kept beside it. */
  notes = {
    /** For each side a computer player's name, or '' for a person. @type {any[]} */
    players: ['', ''],
    /** @type {Action[]} */
    actions: [],
    /** For each viewer, the events that an undo took back. @type {{from: number[], to: number[]}[]} */
    undone: [],
    /** Each side's half-filled form, and the referee's. @type {({prompt: number, fields: Data} | null)[]} */
    forms: [null, null, null],
    /** What must be done to a real table before play goes on. @type {string[]} */
    tasks: [],
    /** The units that the players are bringing on from their edge. @type {string[]} */
    comingOn: [],
  };

  /** @param {Battle} battle @param {import('./store.js').Draft} draft @param {Data} [notes] */
  constructor(battle, draft, notes) {
    this.battle = battle;
    this.#draft = draft;
    Object.assign(this.notes, notes);
    this.rules = battle.rules();
    const { view } = this;
    this.title = titleOf(view);
    this.#isAtTable = !view.positions;
    this.#noteChange();
  }

  #noteChange() {
    for (const { number, step } of this.battle.steps(this.#steps.length))
      this.#steps.push({ ...step, number });
    this.#record = packed(this.battle.save());
    this.save();
  }

  save() {
    this.#draft.save(this.title, { record: this.#record, notes: this.notes });
  }

  /** @param {Side} side */
  isComputer(side) {
    return this.notes.players[side] !== '';
  }

  /** A person who plays the computer has nobody to hide from. @returns {Side | null} */
  get #owner() {
    const people = SIDES.filter((side) => !this.isComputer(side));
    return people.length === 1 ? people[0] : this.#holder;
  }

  get #viewer() {
    return this.#owner ?? SPECTATOR;
  }

  /** The prompt that a computer player has to answer. People roll all real dice. */
  get computersPrompt() {
    const prompts = SIDES.filter((side) => this.isComputer(side)).map((s) => this.battle.prompt(s));
    return prompts.find((prompt) => prompt && prompt.shape !== 'dice') ?? null;
  }

  get prompt() {
    const own = this.#owner === null ? null : this.battle.prompt(this.#owner);
    return own ?? this.battle.prompt(REFEREE);
  }

  get view() {
    return this.battle.view(this.#viewer);
  }

  /** @param {0 | 1 | 2} viewer */
  #eventsOf(viewer) {
    const known = this.#events[viewer];
    for (const event of this.battle.events(viewer, known.length)) known.push(event);
    return known;
  }

  /** Each marked if it `isUndone`. @returns {Data[]} */
  get events() {
    const viewer = this.#viewer;
    return this.#eventsOf(viewer).map((event, i) =>
      this.notes.undone.some(({ from, to }) => from[viewer] <= i && i < to[viewer])
        ? { ...event, isUndone: true }
        : event,
    );
  }

  /** Those since a person last did anything. */
  get latestEvents() {
    const { actions, undone } = this.notes;
    const starts = [actions.at(-1)?.events, undone.at(-1)?.to];
    return this.events.slice(Math.max(...starts.map((counts) => counts?.[this.#viewer] ?? 0)));
  }

  /** With their losses. */
  get armies() {
    return SIDES.map((side) => this.battle.army(side));
  }

  get isPrivate() {
    return this.#holder !== null;
  }

  /** Whether the open prompt is a secret of someone who is not alone with the device. */
  get isCurtained() {
    return Boolean(this.prompt?.secret) && this.#owner === null;
  }

  /** The sides that have a secret step to take. */
  get secretSides() {
    return SIDES.filter((side) => this.battle.prompt(side)?.secret);
  }

  /** Hands the device to a side, or with null back to both. @param {Side | null} side */
  handTo(side) {
    this.#holder = side;
  }

  /** Whose form is showing, and which. With no prompt it is the referee's, until the next step. */
  get #openForm() {
    return this.prompt ?? { side: SIDES.length, id: this.#steps.length };
  }

  /** What was filled in on the form that is showing. */
  get form() {
    const { side, id } = this.#openForm;
    const form = this.notes.forms[side];
    return form?.prompt === id ? form.fields : null;
  }

  /** @param {Data} fields */
  keepForm(fields) {
    const { side, id } = this.#openForm;
    this.notes.forms[side] = { prompt: id, fields };
    this.save();
  }

  get #eventCounts() {
    return VIEWERS.map((viewer) => this.battle.eventCount(viewer));
  }

  /**
   * Makes any change to the battle, and keeps what it comes to.
   * @param {(battle: Battle) => void} work
   * @param {Pick<Action, 'label' | 'side' | 'isSecret' | 'form'> | null} action Null if it is part of the last.
   * @param {string} [ticked] The id of a thing that the players have put on their table.
   */
  #change(work, action, ticked) {
    const before = { steps: this.#steps.length, events: this.#eventCounts };
    try {
      work(this.battle);
    } finally {
      if (action && this.battle.steps(before.steps).length > 0)
        this.notes.actions.push({ ...action, ...before });
      if (this.#holder !== null && !this.secretSides.includes(this.#holder)) this.#holder = null;
      this.noteTasks(before.events[SPECTATOR], ticked);
      this.#noteChange();
    }
  }

  /** Lists what the events from one on mean for a real table. @param {number} first @param {string} [ticked] */
  noteTasks(first, ticked) {
    if (!this.#isAtTable) return;
    const view = this.battle.view(SPECTATOR);
    this.notes.tasks.push(...tableTasks(this.battle.events(SPECTATOR, first), view, ticked));
  }

  /** @param {string[]} ids */
  bringOn(ids) {
    this.notes.comingOn = ids;
    this.save();
  }

  tasksDone() {
    this.notes.tasks = [];
    this.save();
  }

  /** Something that the players do together, as the referee. @param {string} label @param {(battle: Battle) => void} work */
  act(label, work) {
    this.#change(work, { label, side: null, form: this.prompt ? null : this.form });
  }

  /** More of the last action, which one Undo takes back with it. @param {(battle: Battle) => void} work */
  goOn(work) {
    this.#change(work, null);
  }

  /** Why an answer is illegal, with any `obstacle`; or null. @param {Prompt} prompt @param {Data} fields */
  check({ side, id }, fields) {
    try {
      const verdict = this.battle.explain(side, { ...fields, side, prompt: id });
      return verdict.legal ? null : verdict;
    } catch (error) {
      if (error instanceof WarprepError) return error;
      throw error;
    }
  }

  /** @param {Prompt} prompt @param {Data} fields @param {boolean} isOwn False for a suggestion. */
  answer({ side, id, secret, text }, fields, isOwn = true) {
    const label = secret
      ? `the secret answer of ${this.view.armies[side].name}`
      : `the answer to “${text}”${fields.dice ? `, which was ${fields.dice.join(', ')}` : ''}`;
    this.#change(
      (battle) => battle.answer(side, { ...fields, side, prompt: id }),
      { label, side, isSecret: secret },
      isOwn ? fields.choice : undefined,
    );
  }

  /** The last action, with its `moves`; or null if this viewer may not take one back. */
  get lastAction() {
    const moves = standingMoves(this.#steps).slice(1);
    const last = moves.at(-1);
    if (!last) return null;
    const side = last.answer?.side ?? null;
    const noted = this.notes.actions.at(-1);
    if (!noted && side !== null && this.isComputer(side)) return null;
    // A record that was opened says only who answered.
    const dice = isRealDice(last) ? `, the roll of ${last.answer.dice.join(', ')}` : '';
    /** @type {Action} */
    const action = noted ?? {
      label:
        side === null
          ? 'the last step'
          : `the last answer of ${this.view.armies[side].name}${dice}`,
      side,
      isSecret: this.secretSides.length > 0,
      steps: last.number - 1,
    };
    if (this.isPrivate && action.side !== this.#holder) return null;
    return { ...action, moves: moves.filter(({ number }) => number > action.steps) };
  }

  /** @param {(battle: Battle, moves: Data[]) => void} work @param {boolean} refills */
  #undo(work, refills) {
    const action = this.lastAction;
    if (!action) return;
    const to = this.#eventCounts;
    const from = action.events ?? to;
    const wasDone = this.#isAtTable
      ? tableTasks(this.#eventsOf(SPECTATOR).slice(from[SPECTATOR]), this.battle.view(SPECTATOR))
      : [];
    // What an earlier Undo asked for may still have to be done.
    const toReverse = this.notes.tasks.filter((task) => task.startsWith(REVERSE));
    const wasShown = this.notes.tasks.length === toReverse.length;
    work(this.battle, action.moves);
    this.notes.actions.pop();
    this.notes.undone.push({ from, to });
    if (wasShown) toReverse.push(...wasDone.map((task) => REVERSE + task));
    this.notes.tasks = toReverse;
    const reopened = action.side === null ? null : this.battle.prompt(action.side);
    if (reopened && refills)
      this.notes.forms[reopened.side] = { prompt: reopened.id, fields: action.moves[0].answer };
    this.#noteChange();
    if (action.form) this.keepForm(action.form);
  }

  /** Takes back the last action if its side may do so alone. Returns whether it did. */
  undoAlone() {
    const { side, moves, isSecret } = this.lastAction ?? { side: null, moves: [] };
    const isSeen = !isSecret || this.#owner === side;
    if (side === null || moves.length !== 1 || isRealDice(moves[0]) || !isSeen) return false;
    try {
      this.#undo((battle) => battle.undo(side), true);
      return true;
    } catch (error) {
      if (error instanceof WarprepError) return false;
      throw error;
    }
  }

  /** Takes it back as the referee. @param {{keepsDice: boolean, refills: boolean}} how */
  undoTogether({ keepsDice, refills }) {
    this.#undo((battle, moves) => takeBack(battle, moves, keepsDice), refills);
  }
}
