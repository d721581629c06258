// The page on which a battle is set up. The library judges each change at once.

import { REFEREE } from '../warprep.mjs';
import { ArmyCard } from './army-card.js';
import { inWords } from './army-list.js';
import { USUAL_PLAYER } from './computer.js';
import { button, byId, fill, h, menu } from './dom.js';
import { bytesOf, downloadJson, fileButton } from './files.js';
import { Forecast } from './forecast.js';
import { HouseRules, changedValues } from './house-rules.js';
import { attempt, clearNotice, notify } from './messages.js';
import { playerMenus } from './players.js';
import { RefereeTable, explainFixed } from './referee-table.js';
import { drawScouting } from './scouting.js';
import { ignoreSecondClick } from './second-click.js';
import { SAMPLES, Setup, readSample } from './setup.js';
import { Draft } from './store.js';
import { explain, explainInFile, spoken } from './words.js';

/** @typedef {import('../warprep.mjs').Data} Data */

/** @param {Data} view */
function summary({ armies, table, scouting }) {
  const outscouted =
    scouting?.leader == null ? '' : ` Outscouted: ${armies[1 - scouting.leader].name}.`;
  return `${armies[0].name} against ${armies[1].name}, on ${table.width} × ${table.depth} inches.${outscouted}`;
}

/**
 * The scenario among some files, with the armies that it names taken from the others.
 * @param {import('../warprep.mjs').Warprep} library
 * @param {File[]} files
 */
async function readScenario(library, files) {
  const contents = await Promise.all(files.map(bytesOf));
  /** @param {string} path */
  const open = (path) => {
    const found = contents[files.findIndex(({ name }) => name === path.split(/[/\\]/).pop())];
    if (!found) throw new Error(`it takes an army from ${path}, so choose that file with it`);
    return found;
  };
  const main = contents.find((bytes) => /"armies"/i.test(new TextDecoder().decode(bytes)));
  return library.readScenario(main ?? contents[0], open);
}

export class SetupPage {
  draft = new Draft('setup');
  /** Why the battle cannot start. @type {Data | null} */
  problem = null;
  /** A view of the battle as it would start. @type {Data | null} */
  rehearsal = null;
  /** The rule set, without the house rules that are refused. @type {Data} */
  rules = {};
  /** @type {Data} */
  acceptedRules = {};
  /** @type {Map<string, any>} */
  ruleRefusals = new Map();
  #cards;
  #referee;
  #forecast;
  #parts;

  /** @param {import('../warprep.mjs').Warprep} library @param {() => void} onStart */
  constructor(library, onStart) {
    this.library = library;
    this.setup = new Setup(library);
    this.#cards = [0, 1].map((side) => new ArmyCard(side, this));
    this.#referee = new RefereeTable(this);
    this.#forecast = new Forecast(this);
    this.#parts = [...this.#cards, this.#referee, new HouseRules(this)];
    fill(
      byId('armies'),
      this.#cards.map((card) => card.element),
    );
    fill(
      byId('samples'),
      Object.entries(SAMPLES).map(([name, label]) => button(label, () => this.loadSample(name))),
    );
    fill(
      byId('scenario-files'),
      button('Fight the computer', () => this.#fightComputer()),
      fileButton('Open a scenario', (/** @type {File[]} */ ...files) => this.#open(files), true),
      button('Save the scenario', () => this.#saveScenario()),
    );
    for (const form of [byId('options'), byId('start')]) {
      form.addEventListener('input', (/** @type {any} */ { target }) => this.#choose(target));
      form.addEventListener('submit', (/** @type {Event} */ event) => event.preventDefault());
    }
    byId('start').addEventListener('submit', onStart);
  }

  /** @param {HTMLInputElement} field */
  #choose({ name, value }) {
    const { setup } = this;
    if (!name) return;
    setup.options[name] = value;
    if (name === 'preset') {
      setup.leaveSample();
      for (const stage of setup.stages) delete setup.options[stage.name];
      this.#drawMethods();
    }
    this.edited();
    if (name === 'preset') this.#referee.draw();
  }

  /** Goes on with a setup that was kept. @param {import('./store.js').Entry} entry */
  resume(entry) {
    this.setup = new Setup(this.library, entry.value);
    this.draft.resume(entry);
    this.redraw();
  }

  /**
   * The one way to replace any part of the setup. If it holds work, it stays in the history.
   * @param {string} news
   * @param {(setup: Setup) => unknown} change
   */
  async replace(news, change) {
    const { setup, draft } = this;
    const { isEdited, houseValues } = setup;
    const hasRules = Object.keys(houseValues).length > 0;
    if ((isEdited || hasRules) && !(await draft.mayLeave())) return false;
    setup.isEdited = true;
    change(setup);
    const before =
      isEdited || (hasRules && setup.houseValues !== houseValues) ? draft.leave() : null;
    clearNotice();
    this.redraw();
    ignoreSecondClick();
    const bringBack = () => {
      clearNotice();
      if (before) this.resume(before);
      ignoreSecondClick();
    };
    if (before && draft.isKept)
      notify(`${news} Your setup before that is kept.`, ['Bring it back', bringBack]);
    return true;
  }

  /** @param {string} name */
  loadSample(name) {
    return attempt('The sample was not loaded.', async () => {
      const scenario = await readSample(this.library, name);
      await this.replace('The sample is loaded.', (setup) => {
        setup.take(scenario);
        setup.fromSample = Object.keys(setup.extras);
        setup.isEdited = false;
      });
    });
  }

  /** The same armies and ground, but fought to a result against the computer. */
  #fightComputer() {
    const { options, players, stages } = this.setup;
    options.rounds ||= stages.find(({ name }) => name === 'rounds')?.methods[0].name;
    Object.assign(options, { where: 'screen', tactics: 'none' });
    players[1] ||= USUAL_PLAYER;
    this.redraw();
    if (!this.problem) byId('start').requestSubmit();
  }

  /** @param {File[]} files */
  #open(files) {
    const open = async () => {
      const scenario = await readScenario(this.library, files);
      const houseValues = changedValues(this.library, scenario.rules ?? {});
      await this.replace('The scenario is open.', (setup) => {
        setup.take(scenario);
        Object.assign(setup, { houseValues, fromSample: [] });
      });
    };
    return attempt('The scenario was not opened.', open, explainInFile);
  }

  #saveScenario() {
    const save = () =>
      downloadJson(
        `${this.setup.title} scenario`,
        this.library.readScenario(this.setup.scenario, (path) => path),
      );
    return attempt('The scenario was not saved.', save, (error) => this.inWords(error));
  }

  /** Two files that are dropped together go to the two sides. @param {number} side @param {File[]} files */
  async readFiles(side, files) {
    await this.#cards[side].readFile(files[0]);
    if (files[1]) await this.#cards[1 - side].readFile(files[1]);
  }

  /** The stages whose values the chosen game can read. With no method at all, it is a melee. */
  get stagesInPlay() {
    const { methods, extras } = this.setup;
    const chosen = Object.keys(methods).filter((stage) => methods[stage] !== 'none');
    // A method whose rules speak of Leadership has forces that arrive.
    const hasArrivals = this.rules.values.some((/** @type {Data} */ { key }) =>
      chosen.some((stage) => key.startsWith(`${methods[stage]}.leadership`)),
    );
    const hasMelees =
      !chosen.length || (extras.melees?.length && !this.setup.fromSample.includes('melees'));
    return [...chosen, hasMelees && 'melee', hasArrivals && 'arrivals'];
  }

  /** A refusal of the scenario, with where on this page it is to be mended. @param {any} error */
  inWords(error) {
    const { path = '' } = error;
    const [, side, key] = path.match(/^armies\[(\d)\]\.(?:units\[\d+\]\.)?(.*)/) ?? [];
    if (side) return `Side ${'AB'[+side]}: ${inWords(error, key)}`;
    if (path.startsWith('rules')) return `House rules: ${error.message}.`;
    if (path === 'positions' && (this.setup.methods.rounds ?? 'none') !== 'none')
      return 'Rounds are fought only on screen. Choose On screen, or no method for the rounds.';
    const isReferees = /^(field\.(?!width|depth)|melees|turns|victory|name)/.test(path);
    return isReferees ? `The referee’s table: ${explainFixed(error)}` : explain(error);
  }

  /** Starts a battle that nobody plays, to learn how it begins or why it cannot. */
  #rehearse() {
    const judged = this.setup.judgeRules();
    this.rules = judged.rules;
    this.acceptedRules = judged.accepted;
    this.ruleRefusals = judged.refusals;
    this.problem = this.rehearsal = null;
    try {
      const battle = this.setup.begin({ physical: true });
      this.rehearsal = battle.view(REFEREE);
      battle.free();
    } catch (/** @type {any} */ error) {
      this.problem = error;
    }
  }

  /** The factors, if the scouting has them, with only those consequences that the game has. */
  #compare() {
    const { armies, options, houseRules, methods } = this.setup;
    if (!this.rehearsal?.scouting?.factors) return null;
    const compared = this.library.compareScouting(
      armies[0],
      armies[1],
      options.hex || null,
      houseRules,
    );
    const { pieces, quota } = compared;
    return {
      ...compared,
      pieces: methods.terrain === 'draft' && pieces,
      quota: methods.deployment === 'quota' && quota,
    };
  }

  save() {
    this.draft.save(this.setup.title, this.setup);
  }

  /** Call it after a player has changed any value. */
  edited() {
    this.setup.isEdited = true;
    clearNotice();
    this.save();
    this.#rehearse();
    this.#update();
  }

  #update() {
    const { setup, rehearsal, problem } = this;
    fill(byId('setup-summary'), rehearsal && summary(rehearsal));
    fill(byId('setup-problem'), problem && this.inWords(problem));
    drawScouting(byId('scouting-preview'), this.#compare(), setup.armies);
    for (const sample of byId('samples').children)
      sample.setAttribute(
        'aria-pressed',
        setup.fromSample.includes('name') && sample.textContent === setup.extras.name,
      );
    for (const { name, methods } of setup.stages) {
      const method = methods.find((/** @type {Data} */ each) => each.name === setup.methods[name]);
      fill(byId(`about-${name}`), method?.about);
    }
    for (const part of this.#parts) part.update();
    this.#forecast.update();
  }

  #drawMethods() {
    const { options, stages } = this.setup;
    const { presets } = this.library.catalogue();
    /** @type {Data | undefined} */
    const preset = presets.find(({ name }) => name === options.preset);
    const menus = stages.map(({ name, methods }) => {
      const names = [...methods.map((/** @type {Data} */ method) => method.name), 'none'];
      const choices = [
        ['', `The game’s own: ${preset?.methods[name] ?? 'none'}`],
        ...names.map((method) => [method, spoken(method)]),
      ];
      const label = name === 'rounds' ? 'Fight the battle in rounds' : spoken(name);
      const element = menu(label, choices, options[name] ?? '', () => {}, name);
      return h('div', null, element, h('p.hint', { id: `about-${name}` }));
    });
    fill(byId('methods'), menus);
  }

  #drawOptions() {
    const { options } = this.setup;
    const catalogue = this.library.catalogue();
    const { elements } = byId('options');
    const option = (/** @type {string} */ value, /** @type {string} */ label) =>
      h('option', { value }, label);
    const hexes = [...new Set([...this.rules.hexes, options.hex].filter(Boolean))];
    fill(
      elements.preset,
      catalogue.presets.map((/** @type {Data} */ { name, about }) => option(name, about)),
    );
    fill(
      elements.hex,
      option('', 'Not given'),
      hexes.map((hex) => option(hex, spoken(hex))),
    );
    this.#drawMethods();
    for (const field of elements) field.value = options[field.name] ?? '';
    byId('start').elements.where.value = options.where;
    const onChoice = () => this.save();
    fill(
      byId('players'),
      playerMenus(this.library, this.setup.players, ['Side A', 'Side B'], onChoice),
    );
  }

  redraw() {
    this.#rehearse();
    this.#drawOptions();
    for (const part of this.#parts) part.draw();
    this.#update();
    this.save();
  }
}
