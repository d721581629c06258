// What has happened, in the library's own sentences, and how far the battle has come.

import { fill, folded, h } from './dom.js';
import { spoken } from './words.js';

/** @typedef {import('../warprep.mjs').Data} Data */

const MOST_LATEST = 6;
/** The small change of a round: what a summary of a turn leaves out. */
const DETAILS = ['attack', 'volley', 'casualty_test', 'rout_test', 'melee_turn', 'melee_paused'];
DETAILS.push('modifier', 'consolidation', 'passed', 'roll_off');

/** @param {Data} event */
function eventItem({ type, side, text, isUndone }) {
  const attributes = { 'data-type': type, 'data-side': side };
  return isUndone ? h('li.undone', attributes, h('del', null, text)) : h('li', attributes, text);
}

/** @param {Data[]} events */
const listOf = (events) => h('ol', null, events.map(eventItem));

/** @param {Data} event */
const isTelling = ({ stage, type, casualties, routed }) =>
  stage !== 'rounds' || !(DETAILS.includes(type) || casualties + routed === 0);

/** In the rounds it is all that happened, since that may be the enemy's whole turn. @param {HTMLElement} element @param {Data[]} events */
export function drawLatest(element, events) {
  const telling = events.filter(isTelling);
  const shown = telling.filter(
    ({ stage }, i) => stage === 'rounds' || i >= telling.length - MOST_LATEST,
  );
  fill(element, shown.map(eventItem));
  element.parentElement?.toggleAttribute('hidden', shown.length === 0);
  element.scrollTop = element.scrollHeight;
}

/** The events in runs: one for each stage, and in the rounds for each turn. @param {Data[]} events */
function inRuns(events) {
  /** @type {Data[][]} */
  const runs = [];
  for (const event of events) {
    const beginsTurn = event.type === 'turn' && event.stage === 'rounds' && !event.isUndone;
    if (event.type === 'stage' || beginsTurn || !runs.length) runs.push([]);
    runs[runs.length - 1].push(event);
  }
  return runs;
}

/** A turn folds to one line. @param {Data[]} run @param {boolean} isLast */
function turnSection([first, ...events], isLast) {
  const standing = events.filter(({ isUndone }) => !isUndone);
  /** @param {number} side */
  const lostBy = (side) =>
    standing
      .filter((event) => event.side === side && ['melee_losses', 'unit_lost'].includes(event.type))
      .reduce(
        (sum, { type, casualties, routed, companies }) =>
          sum + (type === 'unit_lost' ? companies : casualties + routed),
        0,
      );
  const charges = standing.filter(({ type }) => type === 'charge').length;
  const summary = [
    h('strong', null, first.text),
    ` Charges: ${charges}. Companies lost: A ${lostBy(0)}, B ${lostBy(1)}.`,
  ];
  const content = () => [
    listOf(events.filter(isTelling)),
    folded('Every roll', () => listOf(events)),
  ];
  return folded(summary, content, isLast);
}

/**
 * At a real table the report is the checklist, and ends with the steps that are still to be done.
 * @param {HTMLElement} element
 * @param {Data[]} events
 * @param {{isChecklist: boolean, next: string[]}} how
 */
export function drawReport(element, events, { isChecklist, next }) {
  const sections = inRuns(events).map((run, i, runs) => {
    const [{ type, stage }] = run;
    if (type === 'turn' && stage === 'rounds') return turnSection(run, i === runs.length - 1);
    return [stage && h('h4', null, spoken(stage)), listOf(run)];
  });
  const steps = next.map((text) => h('li.next', { 'aria-current': 'step' }, text));
  const list = h(
    'div.scrolls',
    { tabindex: 0, role: 'group', 'aria-labelledby': 'report-title' },
    sections,
    isChecklist && h('ol', null, steps),
  );
  fill(element, h('h3', { id: 'report-title' }, isChecklist ? 'Checklist' : 'Report'), list);
  list.scrollTop = list.scrollHeight;
}

/** @param {HTMLElement} element @param {Data[]} allStages @param {Data} view @param {Data[]} events */
export function drawStages(element, allStages, view, events) {
  const order = allStages.map(({ name }) => name);
  const begun = events
    .filter(({ type, isUndone }) => type === 'stage' && !isUndone)
    .map(({ stage }) => stage);
  const stages = order.filter(
    (stage) => begun.includes(stage) || (view.methods[stage] ?? 'none') !== 'none',
  );
  const isFighting = view.melee?.units.some((/** @type {Data} */ { opponent }) => opponent);
  /** @param {string} stage */
  const item = (stage) => {
    const isNow = stage === view.stage;
    const isDone = view.stage
      ? order.indexOf(stage) < order.indexOf(view.stage)
      : begun.includes(stage) && !(stage === 'melee' && isFighting);
    const { round, count } = (isNow && view[stage]) || {};
    const attributes = { 'aria-current': isNow && 'step', 'data-done': isDone };
    return h('li', attributes, round ? `Round ${round} of ${count}` : spoken(stage));
  };
  const { kind, scores } = view.victory ?? {};
  const score = kind && h('li.score', null, `Score (${kind}): A ${scores[0]}, B ${scores[1]}`);
  fill(element, stages.map(item), score);
}
