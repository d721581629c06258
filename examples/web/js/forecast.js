// "Who would win?": the setup is played to a result many times, in a worker.

import { USUAL_PLAYER } from './computer.js';
import { button, byId, fill, h, menu } from './dom.js';
import { chanceBars } from './odds-chart.js';
import { count, explain, percent, spoken } from './words.js';

/** @typedef {import('../warprep.mjs').Data} Data */

const TRIALS = [20, 200, 1000, 5000];

export class Forecast {
  #page;
  #trials = TRIALS[1];
  #player = USUAL_PLAYER;
  /** @type {Worker | null} */
  #worker = null;
  /** The scenario that the figures are for. */
  #asked = '';
  #button = button('Who would win?', () => (this.#worker ? this.#stop() : this.#run()));
  #progress = h('progress', { hidden: true, 'aria-label': 'Battles played' });
  #result = h('div');

  /** @param {import('./setup-page.js').SetupPage} page */
  constructor(page) {
    this.#page = page;
    const choices = TRIALS.map((trials) => [trials, `${trials}`]);
    const trials = menu(
      'Battles',
      choices,
      this.#trials,
      (/** @type {string} */ text) => (this.#trials = +text),
    );
    const players = menu(
      'Players',
      page.library.catalogue().players.map((/** @type {Data} */ { name }) => [name, spoken(name)]),
      this.#player,
      (/** @type {import('./computer.js').Player} */ name) => (this.#player = name),
    );
    for (const element of [trials, players]) element.classList.add('inline');
    fill(
      byId('forecast'),
      h('div.buttons', null, this.#button, trials, players, this.#progress),
      this.#result,
    );
  }

  /** A game that would stop after deployment is fought on, in rounds. */
  get #scenario() {
    const { scenario, methods, stages } = this.#page.setup;
    const isFought = [methods.rounds, methods.tactics].some((method) => method !== 'none');
    const rounds = stages.find(({ name }) => name === 'rounds')?.methods[0].name;
    return {
      ...scenario,
      positions: true,
      methods: { ...scenario.methods, ...(!isFought && { rounds }) },
    };
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = null;
    this.#progress.hidden = true;
    fill(this.#button, 'Who would win?');
  }

  /** @param {string} text */
  #fail(text) {
    this.#stop();
    fill(this.#result, h('p.problem', { role: 'alert' }, text));
  }

  /** @param {number} done @param {Data} counts @param {string} player */
  #show(done, { victories, draws }, player) {
    const { armies, methods } = this.#page.setup;
    const rows = [0, 1].map((side) => [
      `Won by ${armies[side].name}`,
      victories[side] / done,
      `side-${side}`,
    ]);
    const rules = methods.tactics === 'none' ? 'rules of play' : 'way of fighting legions';
    const note =
      `From ${count(done, 'battle')} between two ${player} computer players, by Warprep’s own ${rules}. ` +
      `Chance alone can move a figure by about ${percent(1 / Math.sqrt(done))}.`;
    fill(
      this.#result,
      chanceBars([...rows, ['Drawn', draws / done, 'neither']]),
      h('p.hint', null, note),
    );
  }

  #run() {
    const { problem, setup } = this.#page;
    const scenario = this.#scenario;
    const trials = this.#trials;
    const player = this.#player;
    this.#asked = JSON.stringify(scenario);
    if (problem) return this.#fail(this.#page.inWords(problem));
    this.#worker = new Worker('js/simulator.js');
    this.#worker.onerror = () => this.#fail('This browser could not run the simulation.');
    this.#worker.onmessage = ({ data }) => {
      if (data.message) return this.#fail(explain(data));
      this.#progress.value = data.done / trials;
      if (data.done === trials) this.#stop();
      return this.#show(data.done, data.counts, player);
    };
    Object.assign(this.#progress, { hidden: false, value: 0 });
    fill(this.#button, 'Stop');
    fill(this.#result);
    return this.#worker.postMessage({
      scenario,
      trials,
      player,
      seed: setup.options.seed || `${Math.random()}`,
    });
  }

  /** Figures go when the setup that they were for does. */
  update() {
    if (!this.#asked || this.#asked === JSON.stringify(this.#scenario)) return;
    this.#asked = '';
    this.#stop();
    fill(this.#result);
  }
}
