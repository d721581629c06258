// The library's odds for a melee, as bars with their figures.

import { h } from './dom.js';
import { percent } from './words.js';

/** How many columns have room for their figures. */
const MOST_LABELLED = 13;

function outcomes({ win, mutual, fled, unfinished }, names) {
  const rows = [
    [`Won by ${names[0]}`, win[0], 'side-0'],
    [`Won by ${names[1]}`, win[1], 'side-1'],
    ['Both are destroyed', mutual, 'neither'],
    ['The target flees', fled, 'neither'],
    ['Neither wins', unfinished, 'neither'],
  ];
  return chanceBars(rows);
}

/** Each row is a label, a chance and a class. Past the first two, one with no chance is left out. */
export function chanceBars(rows) {
  return h(
    'table.outcomes',
    null,
    rows
      .filter(([, chance], i) => i < 2 || chance > 0)
      .map(([label, chance, style]) =>
        h(
          'tr',
          null,
          h('th', { scope: 'row' }, label),
          h('td.figure', null, percent(chance)),
          h('td.track', null, h(`div.bar.${style}`, { style: { width: `${100 * chance}%` } })),
        ),
      ),
  );
}

function survivors(side, name, chances, tallest) {
  const every = Math.ceil(chances.length / MOST_LABELLED);
  const column = (chance, left) => {
    const label = `${left} left: ${percent(chance)}`;
    return h(
      'div.column',
      { role: 'img', 'aria-label': label, title: label },
      every === 1 && h('small', null, chance >= 0.005 && `${Math.round(100 * chance)}%`),
      h(`div.bar.side-${side}`, { style: { height: `${(8 * chance) / tallest}rem` } }),
      h('span', null, left % every === 0 && left),
    );
  };
  return h(
    'figure',
    null,
    h('figcaption', null, `Companies left to ${name}`),
    h('div.histogram', null, chances.map(column)),
  );
}

export function oddsChart(odds, names) {
  const tallest = Math.max(...odds.survivors.flat());
  return [
    h('h3', null, 'The odds'),
    outcomes(odds, names),
    h(
      'p.hint',
      null,
      odds.expected_turns === null
        ? 'It may never end: with these values and rules, neither can finish the other.'
        : `It lasts ${odds.expected_turns.toFixed(1)} turns on average.`,
    ),
    h(
      'div.pair',
      null,
      [0, 1].map((side) => survivors(side, names[side], odds.survivors[side], tallest)),
    ),
  ];
}
