// What players can do when nothing is being asked: begin a turn, bring a unit on, charge and fight.

import { button, h, options, sideName } from './dom.js';
import { percent } from './words.js';

/** @typedef {import('../warprep.mjs').Battle} Battle */
/** @typedef {import('../warprep.mjs').Data} Data */
/**
 * @typedef {object} Referee
 * @property {Battle} battle To look at.
 * @property {Data} kept What was filled in before.
 * @property {(fields: Data) => void} keep
 * @property {(label: string, work: (battle: Battle) => void) => void} act
 * @property {(units: Data[]) => void} bringOn Asks where they go.
 */

/** @param {Data} view @param {string[]} statuses @returns {Data[]} */
const unitsThatAre = (view, ...statuses) =>
  view.units.filter((/** @type {Data} */ unit) => statuses.includes(unit.status));

/** @param {Data} view @returns {Data[]} */
const battalionsOf = (view) =>
  (view.melee?.units ?? []).filter((/** @type {Data} */ unit) => unit.companies > 0);

/** What still waits for the players though nothing is asked, as a heading; or null. @param {Data} view */
export function whatWaits(view) {
  if (view.result || view.conceded !== null) return null;
  if (view.to_come.length) return 'Some stages are still to be played';
  if (battalionsOf(view).some((unit) => unit.opponent)) return 'A melee waits to be fought';
  if (unitsThatAre(view, 'placeholder').length) return 'Some units wait at their edge';
  if (unitsThatAre(view, 'trailing').length) return 'Some forces have yet to arrive';
  return null;
}

/** @param {Data} view @param {Referee} referee */
function turnButton(view, { act }) {
  if (!unitsThatAre(view, 'trailing', 'placeholder').length) return null;
  const first = view.first_turn ?? 0;
  const side = /** @type {0 | 1} */ (view.turns[first] > view.turns[1 - first] ? 1 - first : first);
  const turn = `turn ${view.turns[side] + 1} for `;
  const { name } = view.armies[side];
  const begin = () => act(`the start of ${turn}${name}`, (battle) => battle.beginTurn(side));
  return h('div.choices', null, button([`Begin ${turn}`, sideName(side, name)], begin, '.choice'));
}

/** @param {Data} view @param {Referee} referee */
function bringOnButtons(view, { act, bringOn }) {
  /** @param {0 | 1} side */
  const sideButton = (side) => {
    const units = unitsThatAre(view, 'placeholder', 'held').filter((unit) => unit.side === side);
    const { name } = view.armies[side];
    const allAtOnce = () =>
      act(`bringing on the units of ${name}`, (battle) => {
        for (const { id } of units) battle.placeInArea(id, side, 'reserve');
      });
    const label = ['Bring on the units of ', sideName(side, name)];
    return (
      units.length > 0 &&
      button(label, view.positions ? () => bringOn(units) : allAtOnce, '.choice')
    );
  };
  return h('div.choices', null, sideButton(0), sideButton(1));
}

/** @param {Battle} battle @param {string} unit @param {string} enemy @param {(id: string) => string} nameOf */
function oddsInWords(battle, unit, enemy, nameOf) {
  try {
    const { units, win } = battle.odds(unit, enemy);
    return `Chance to win: ${[0, 1].map((i) => `${nameOf(units[i])} ${percent(win[i])}`).join(', ')}.`;
  } catch {
    return ''; // the button says why, if it is pressed
  }
}

/** @param {Data} unit @param {(id: string) => string} nameOf @param {Referee} referee */
function meleeButtons({ id, opponent }, nameOf, { battle, act }) {
  const name = `${nameOf(id)} against ${nameOf(opponent)}`;
  return h(
    'div.helpers',
    null,
    h('p', null, name, h('br'), h('small', null, oddsInWords(battle, id, opponent, nameOf))),
    h(
      'div.buttons',
      null,
      button('Fight a turn', () => act(`a turn of ${name}`, (b) => b.fight(id, 1)), '.primary'),
      button('Fight to the end', () => act(`the rest of ${name}`, (b) => b.fight(id))),
      button('Break off', () => act(`breaking off ${name}`, (b) => b.disengage(id))),
    ),
  );
}

/** @param {Data[]} units @param {(id: string) => string} nameOf @param {Referee} referee */
function chargeForm(units, nameOf, { battle, act, kept, keep }) {
  const firsts = [0, 1].flatMap((side) => units.find((unit) => unit.side === side) ?? []);
  if (firsts.length < 2) return null;
  const choices = units.map(({ id }) => [id, nameOf(id)]);
  const [charger, target] = firsts.map(({ id }, i) =>
    h('select', null, options(choices, kept.charge?.[i] ?? id)),
  );
  const odds = h('p.hint', { role: 'status' });
  const showOdds = () =>
    (odds.textContent = oddsInWords(battle, charger.value, target.value, nameOf));
  const onchange = () => {
    keep({ charge: [charger.value, target.value] });
    showOdds();
  };
  const charge = () =>
    act(`the charge of ${nameOf(charger.value)}`, (b) => b.charge(charger.value, target.value));
  return h(
    'details.helpers',
    { open: Boolean(kept.charge), ontoggle: showOdds, onchange },
    h('summary', null, 'Declare a charge'),
    h(
      'div.assignments',
      null,
      h('label', null, 'Charger', charger),
      h('label', null, 'Target', target),
    ),
    odds,
    button('Charge', charge),
  );
}

/** @param {Data} view @param {Referee} referee */
function scoreForm(view, { act, kept, keep }) {
  /** @type {HTMLInputElement[]} */
  const scores = [0, 1].map((side) =>
    h('input', {
      type: 'number',
      required: true,
      min: 0,
      max: 9999,
      value: (kept.scores ?? view.victory.scores)[side],
    }),
  );
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    /** @type {[number, number]} */
    const given = [+scores[0].value, +scores[1].value];
    const isMeasured = view.positions && `${given}` === `${view.victory.scores}`;
    act('the end of the battle', (b) =>
      b.step({ do: 'finish', ...(!isMeasured && { scores: given }) }),
    );
  };
  const labels = scores.map((input, side) =>
    h('label', null, `Score of ${view.armies[side].name}`, input),
  );
  return h(
    'form.helpers',
    { onsubmit, oninput: () => keep({ scores: scores.map(({ value }) => value) }) },
    h('div.fields.narrow', null, labels),
    h('button', null, 'End the battle'),
  );
}

/** @param {Data} view @param {Referee} referee */
export function afterwards(view, referee) {
  if (view.result || view.conceded !== null) return null;
  const unitOf = (/** @type {string} */ id) =>
    view.units.find((/** @type {Data} */ u) => u.id === id);
  const nameOf = (/** @type {string} */ id) => `${id} ${unitOf(id).name}`;
  const battalions = battalionsOf(view);
  const free = battalions.filter((unit) => !unit.opponent).map(({ id }) => unitOf(id));
  const start = () => referee.act('the start of the stages to come', (battle) => battle.start());
  return [
    view.to_come.length > 0 && button('Play the stages to come', start, '.primary'),
    battalions
      .filter((unit) => unit.opponent && unit.charged)
      .map((unit) => meleeButtons(unit, nameOf, referee)),
    turnButton(view, referee),
    bringOnButtons(view, referee),
    chargeForm(
      free.filter(({ status }) => ['waiting', 'placed'].includes(status)),
      nameOf,
      referee,
    ),
    view.victory?.kind && scoreForm(view, referee),
  ];
}
