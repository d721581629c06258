// Pictures of the fighting: each melee's files, and a legion's losses by phase.

import { fill, h, sideName, table } from './dom.js';
import { count, spoken } from './words.js';

/** @typedef {import('../warprep.mjs').Data} Data */

/** Past this, the companies in the rear are only counted. */
const MOST_IN_REAR = 24;

/** @param {Data} battalion @param {Data} unit */
function ranks({ line, files, rear }, { side }) {
  const company = (/** @type {unknown} */ text) => h(`span.company.side-${side}`, null, text);
  const front = Array.from({ length: line }, (_, i) =>
    files.includes(i + 1) ? company(i + 1) : h('span.company.empty', null, i + 1),
  );
  const behind =
    rear > MOST_IN_REAR ? company(rear) : Array.from({ length: rear }, () => company(''));
  return [h('div.rank', null, front), h('div.rank.rear', null, behind)];
}

/** @param {Data[]} pair The charger, and its target. @param {Data} view */
function meleePicture(pair, view) {
  const units = pair.map(({ id }) => view.units.find((/** @type {Data} */ unit) => unit.id === id));
  const [charger, target] = pair.map((battalion, i) => {
    const { files, rear, companies } = battalion;
    const label = `Files held: ${files.join(', ') || 'none'}. In the rear: ${rear}.`;
    const name = `${units[i].name} (${units[i].id}): ${count(companies, 'company', 'companies')}`;
    return {
      caption: h('p', null, sideName(units[i].side, name)),
      picture: h(
        i ? 'div.ranks' : 'div.ranks.upper',
        { role: 'img', 'aria-label': label },
        ranks(battalion, units[i]),
      ),
    };
  });
  return h('figure.melee', null, charger.caption, charger.picture, target.picture, target.caption);
}

/** @param {Data} view */
function lossesTable({ tactics: { losses, sides }, armies }) {
  /** @param {string} label @param {number[]} pair */
  const row = (label, pair) =>
    h(
      'tr',
      null,
      h('th', { scope: 'row' }, label),
      pair.map((number) => h('td.figure', null, number)),
    );
  const both = (/** @type {string} */ key) => [sides[0][key], sides[1][key]];
  const element = table(
    'table.losses',
    ['Soldiers lost', ...[0, 1].map((side) => sideName(side, armies[side].name))],
    losses.map((/** @type {Data} */ { phase, lost }) => row(spoken(phase), lost)),
  );
  element.append(h('tfoot', null, row('In all', both('lost')), row('Left', both('soldiers'))));
  return element;
}

/** @param {HTMLElement} element @param {Data} view */
export function drawFighting(element, view) {
  /** @type {Data[]} */
  const battalions = view.melee?.units ?? [];
  const pictures = battalions
    .filter(({ opponent, charged }) => opponent && charged)
    .map((charger) => [charger, battalions.find(({ id }) => id === charger.opponent) ?? {}])
    .filter((pair) => pair.every(({ files }) => files))
    .map((pair) => meleePicture(pair, view));
  const hasLosses = view.tactics?.losses?.length > 0;
  element.hidden = !pictures.length && !hasLosses;
  fill(
    element,
    h('h3', null, hasLosses ? 'Losses by phase' : 'The files of each melee'),
    hasLosses && lossesTable(view),
    h('div.melees', null, pictures),
  );
}
