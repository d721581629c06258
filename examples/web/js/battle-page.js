// The page on which a battle is played: the question, the map, the report and the tools.

import { afterwards, whatWaits } from './afterwards.js';
import { Board, parseMap } from './board.js';
import { finishSlice, rest, suggestionFor, think } from './computer.js';
import { button, byId, fill, h, sideName } from './dom.js';
import { drawFighting } from './fighting.js';
import { download } from './files.js';
import { ask, attempt, notify } from './messages.js';
import { formFor } from './prompts/index.js';
import { drawLatest, drawReport, drawStages } from './report.js';
import { drawBattleScouting } from './scouting.js';
import { ignoreSecondClick } from './second-click.js';
import { undo } from './undo.js';
import { capital, explain } from './words.js';

/** @typedef {import('../warprep.mjs').Battle} Battle */
/** @typedef {import('../warprep.mjs').Data} Data */
/** @typedef {import('../warprep.mjs').Prompt} Prompt */
/** @typedef {import('./game.js').Game} Game */

/** @param {unknown} whose @param {string} question @param {unknown[]} controls */
function show(whose, question, ...controls) {
  fill(
    byId('ask'),
    h('p.whose', { id: 'whose' }, whose),
    h('h3', { id: 'question', tabindex: -1, 'aria-describedby': 'whose' }, question),
  );
  fill(byId('controls'), controls);
}

export class BattlePage {
  /** @type {Game | null} */
  game = null;
  #library;
  #stages;
  #board = new Board(byId('board'));
  /** Takes down the listeners of the form that is showing. */
  #form = new AbortController();
  #thinking = new AbortController();
  /** Whether the players have stopped the computer. */
  #isPaused = false;
  /** The next slice of an automatic finish that is under way. @type {((battle: Battle) => void) | null} */
  #finishing = null;

  /** @param {import('../warprep.mjs').Warprep} library */
  constructor(library) {
    this.#library = library;
    this.#stages = library.catalogue().stages;
    /** @param {string} id @param {(game: Game) => unknown} action */
    const onClick = (id, action) =>
      byId(id).addEventListener('click', () => this.game && action(this.game));
    onClick('undo', (game) => this.#act(() => undo(game)));
    onClick('save-record', (game) =>
      download(game.title, 'json', 'application/json', game.battle.save()),
    );
    onClick('save-map', (game) =>
      download(game.title, 'svg', 'image/svg+xml', library.map(game.view)),
    );
    onClick('concede', (game) => this.#act(() => this.#concede(game)));
    onClick('pause', () => this.#act(() => (this.#isPaused = !this.#isPaused)));
    onClick('print-map', () => print());
    addEventListener('beforeprint', () => {
      const game = byId('battle-page').hidden ? null : this.game;
      fill(byId('print'), game && parseMap(library.map(game.view)));
    });
    addEventListener('afterprint', () => fill(byId('print')));
  }

  /** @param {Game} game */
  play(game) {
    this.#form.abort();
    this.#thinking.abort();
    this.#isPaused = false;
    this.#finishing = null;
    this.game?.battle.free();
    this.game = game;
  }

  /** Whether anything is left to play. */
  get isUnfinished() {
    return Boolean(this.game && (this.game.prompt || whatWaits(this.game.view)));
  }

  /** @param {() => unknown} work */
  async #act(work) {
    this.#thinking.abort();
    this.#finishing = null;
    await attempt('That was refused.', work);
    this.draw();
    this.focus();
    ignoreSecondClick();
  }

  /** Puts the keyboard where the next answer is given. */
  focus() {
    const first = document.querySelector('#play [data-first-focus]') ?? byId('question');
    first?.focus({ preventScroll: true });
    byId('ask').scrollIntoView({ block: 'nearest' });
  }

  /** Takes the suggestions for both sides, to the end of a stage or of all. @param {Game} game @param {string | null} [stage] */
  async #finish(game, stage = null) {
    const what = stage ? 'this stage' : 'the battle';
    const text = `The page answers for both sides to the end of ${what}, and rolls any dice. One Undo takes it all back.`;
    if (!(await ask(`Finish ${what} automatically?`, text, { yes: 'Finish it' }))) return;
    const slice = (/** @type {Battle} */ battle) => {
      this.#finishing = null;
      if (finishSlice(battle, stage)) this.#finishing = slice;
    };
    game.act('all that was finished automatically', slice);
  }

  /** Plays the rest of the slices. Any button of the battle stops them. @param {Game} game */
  async #drawFinishing(game) {
    const { signal } = (this.#thinking = new AbortController());
    show(
      'Both players',
      'Finishing automatically…',
      h('progress', { 'aria-label': 'Finishing' }),
      h(
        'div.buttons',
        null,
        button('Stop here', () => this.#act(() => {})),
      ),
    );
    try {
      while (this.#finishing) {
        await rest(0);
        if (signal.aborted) return;
        game.goOn(this.#finishing);
      }
    } catch (/** @type {any} */ error) {
      notify(`It could not be finished. ${explain(error)}`);
    }
    this.draw();
    if (!byId('battle-page').hidden) this.focus();
  }

  /** @param {Game} game @param {Prompt} prompt */
  #finishButtons(game, prompt) {
    return [
      button('Finish this stage', () => this.#act(() => this.#finish(game, prompt.stage))),
      button('Finish automatically', () => this.#act(() => this.#finish(game))),
    ];
  }

  /** @param {Game} game */
  async #concede(game) {
    const people = /** @type {const} */ ([0, 1]).filter((side) => !game.isComputer(side));
    const { armies } = game.view;
    const choices = Object.fromEntries(
      people.map((side) => [side, `Concede for ${armies[side].name}`]),
    );
    const side = await ask('Give up the battle?', 'The enemy wins.', choices);
    if (side) game.act('the concession', (battle) => battle.concede(side === '0' ? 0 : 1));
  }

  /** @param {Game} game @param {Prompt} prompt @param {HTMLProgressElement} progress */
  async #letComputerAnswer(game, prompt, progress) {
    const { signal } = (this.#thinking = new AbortController());
    try {
      const player = game.notes.players[prompt.side];
      const onProgress = (/** @type {number} */ share) => (progress.value = share);
      const answer = await think(game.battle, prompt, player, signal, onProgress);
      if (signal.aborted) return;
      game.goOn((battle) => battle.answer(prompt.side, answer));
    } catch (/** @type {any} */ error) {
      this.#isPaused = true;
      notify(`The computer could not answer. ${explain(error)}`);
    }
    this.draw();
    if (game.computersPrompt || byId('battle-page').hidden) return;
    this.focus();
  }

  /** @param {Game} game @param {Data} view @param {Prompt} prompt */
  #drawComputer(game, view, prompt) {
    const progress = h('progress', { 'aria-label': 'Thinking', hidden: this.#isPaused });
    fill(byId('pause'), this.#isPaused ? 'Let it go on' : 'Pause');
    byId('ask').dataset.side = prompt.side;
    show(
      sideName(prompt.side, view.armies[prompt.side].name),
      this.#isPaused ? 'The computer is paused' : 'The computer is thinking…',
      progress,
    );
    if (!this.#isPaused) this.#letComputerAnswer(game, prompt, progress);
  }

  /** @param {Game} game */
  #drawTasks(game) {
    const items = game.notes.tasks.map((task) => h('li', null, task));
    show(
      'Both players',
      'Do this at the table',
      h('ul.tasks', null, items),
      button('That is done', () => this.#act(() => game.tasksDone()), '.primary'),
    );
  }

  /** @param {Game} game @param {Data} view @param {Prompt} prompt */
  #drawCurtain(game, view, prompt) {
    const { secretSides } = game;
    const names = secretSides.map((side) => view.armies[side].name);
    const buttons = secretSides.map((side, i) =>
      button(
        ['Show the secrets of ', sideName(side, names[i])],
        () => this.#act(() => game.handTo(side)),
        '.choice',
      ),
    );
    show(
      'A secret step',
      `Pass the device to ${names.join(' or ')}`,
      h('p.hint', null, 'The other player looks away until this notice comes back.'),
      h('div.choices', null, buttons),
      h('div.buttons.helpers', null, this.#finishButtons(game, prompt)),
    );
  }

  /** @param {Game} game @param {Data} view @param {Prompt} prompt */
  #drawPrompt(game, view, prompt) {
    const { name } = view.armies[prompt.side];
    const { answer: suggestion, why } = suggestionFor(game.battle, prompt);
    const form = formFor({
      prompt,
      view,
      suggestion,
      battle: game.battle,
      rules: game.rules,
      board: this.#board,
      signal: this.#form.signal,
      kept: game.form,
      keep: (/** @type {Data} */ fields) => game.keepForm(fields),
      check: (/** @type {Data} */ fields) => game.check(prompt, fields),
      answer: (/** @type {Data} */ fields) => this.#act(() => game.answer(prompt, fields)),
    });
    const helpers = [
      button(prompt.shape === 'dice' ? 'Roll for me' : 'Take the suggestion', () =>
        this.#act(() => game.answer(prompt, suggestion, false)),
      ),
      game.isPrivate
        ? button('Hide my secrets', () => this.#act(() => game.handTo(null)))
        : this.#finishButtons(game, prompt),
    ];
    show(
      [sideName(prompt.side, name), prompt.secret && h('span.secret', null, 'Secret')],
      capital(
        prompt.text.startsWith(name)
          ? prompt.text.slice(name.length).replace(/^[:,] /, '')
          : prompt.text,
      ),
      form,
      h(
        'div.helpers',
        null,
        prompt.shape !== 'dice' && h('p.hint.why', null, h('b', null, 'Why the suggestion: '), why),
        h('div.buttons', null, helpers),
      ),
    );
  }

  /** The players' own game says how far a unit moves, so any free spot is taken. @param {Game} game @param {Data} view @param {Data[]} units */
  #drawComingOn(game, view, units) {
    const { width, depth } = view.table;
    const [{ side }] = units;
    const isSouth = view.edges[side] === 'south';
    const items = units.map((unit) => ({
      ...unit,
      label: unit.name,
      x: unit.x ?? width / 2,
      y: isSouth ? unit.depth / 2 : depth - unit.depth / 2,
      facing: isSouth ? 0 : 180,
    }));
    const text = 'Move a unit on from its edge';
    const form = formFor({
      prompt: {
        shape: 'place',
        positions: true,
        side,
        text,
        items,
        zone: { west: 0, south: 0, east: width, north: depth },
      },
      view,
      suggestion: {},
      board: this.#board,
      signal: this.#form.signal,
      kept: game.form?.[`spot${side}`],
      keep: (/** @type {Data} */ spot) => game.keepForm({ ...game.form, [`spot${side}`]: spot }),
      check: (/** @type {Data} */ { item, x, y, facing, withhold }) => {
        if (withhold) return {};
        const verdict = game.battle.table().measureAt(item, x, y, facing);
        return verdict.legal ? null : verdict;
      },
      answer: (/** @type {Data} */ { item, x, y, facing }) =>
        this.#act(() =>
          game.act(`bringing on ${item}`, (battle) => battle.place(item, x, y, facing)),
        ),
    });
    const stop = button('Leave the rest for now', () => this.#act(() => game.bringOn([])));
    show(sideName(side, view.armies[side].name), text, form, h('div.buttons.helpers', null, stop));
  }

  /** @param {Game} game @param {Data} view @param {Data[]} events */
  #drawPause(game, view, events) {
    const waits = whatWaits(view);
    const result = events
      .filter(({ type, isUndone }) => /result$|^conceded$/.test(type) && !isUndone)
      .at(-1);
    const first = view.first_turn;
    const referee = {
      battle: game.battle,
      kept: game.form ?? {},
      keep: (/** @type {Data} */ fields) => game.keepForm({ ...game.form, ...fields }),
      act: (/** @type {string} */ label, /** @type {any} */ work) =>
        this.#act(() => game.act(label, work)),
      bringOn: (/** @type {Data[]} */ units) =>
        this.#act(() => game.bringOn(units.map(({ id }) => id))),
    };
    show(
      waits ? 'Both players' : 'Done',
      waits ?? result?.text ?? 'Nothing is left to decide',
      first != null &&
        !result &&
        view.turns[first] === 0 &&
        h('p', null, 'First turn: ', sideName(first, view.armies[first].name)),
      afterwards(view, referee),
      h(
        'div.buttons.helpers',
        null,
        !this.#board.isBare && button('Print the map', () => print(), waits ? '' : '.primary'),
        h('a.button', { href: '#odds' }, 'See the melee odds'),
        h('a.button', { href: '#setup' }, 'Set up another'),
      ),
    );
  }

  draw() {
    const { game } = this;
    this.#form.abort();
    this.#thinking.abort();
    this.#form = new AbortController();
    byId('no-battle').hidden = Boolean(game);
    byId('battle-parts').hidden = !game;
    if (!game) return;

    const { view, prompt, events, isCurtained, computersPrompt } = game;
    const hasTasks = game.notes.tasks.length > 0;
    const isForBoth = isCurtained || hasTasks || this.#finishing;
    const comingOn = view.units.filter(
      ({ id, status }) => game.notes.comingOn.includes(id) && status !== 'placed',
    );
    this.#board.draw(this.#library.map(view));
    const { isBare } = this.#board;
    const placesNothing = !view.positions || !['terrain', 'deployment'].includes(view.stage ?? '');
    byId('play').classList.toggle('checklist', !view.positions);
    byId('play').classList.toggle('no-board', placesNothing && isBare && !comingOn.length);
    byId('ask').dataset.side = isForBoth ? '' : (prompt?.side ?? '');
    byId('concede').hidden = !view.victory?.kind || Boolean(view.result);
    byId('pause').hidden = !computersPrompt || Boolean(this.#finishing);
    byId('undo').disabled = !game.lastAction;
    byId('save-map').hidden = byId('print-map').hidden = isBare;
    fill(byId('battle-name'), game.title);
    if (this.#finishing) this.#drawFinishing(game);
    else if (hasTasks) this.#drawTasks(game);
    else if (computersPrompt) this.#drawComputer(game, view, computersPrompt);
    else if (prompt && isCurtained) this.#drawCurtain(game, view, prompt);
    else if (prompt) this.#drawPrompt(game, view, prompt);
    else if (comingOn.length) this.#drawComingOn(game, view, comingOn);
    else this.#drawPause(game, view, events);
    drawStages(byId('stages'), this.#stages, view, events);
    drawLatest(byId('latest'), game.latestEvents);
    drawFighting(byId('fighting'), view);
    const next = (hasTasks || prompt) && (isCurtained ? 'A secret step' : prompt?.text);
    drawReport(byId('report'), events, {
      isChecklist: !view.positions,
      next: hasTasks ? game.notes.tasks : [next || []].flat(),
    });
    drawBattleScouting(
      byId('scouting'),
      /** @type {any} */ (view),
      events.filter(({ isUndone }) => !isUndone),
    );
  }
}
