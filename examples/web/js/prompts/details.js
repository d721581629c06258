// What a player needs to know beside a prompt, read from the prompt, the view and the rules.

import { capital, count, inches, spoken } from '../words.js';

/** @typedef {import('../../warprep.mjs').Data} Data */

/** An item's size, and a unit's strength. @param {Data} item @param {Data} view */
export function aboutItem({ id, width, depth, reach }, view) {
  const unit = view.units.find((/** @type {Data} */ each) => each.id === id);
  return [
    unit && `Unit Strength ${unit.strength}`,
    unit?.moved !== undefined && count(unit.companies, 'company', 'companies'),
    width > 0 && `${inches(width)} × ${inches(depth)}`,
    reach > 0 && `moves up to ${inches(reach)}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** How far each kind of move goes. @param {Data} item */
export function aboutMoves({ moves }) {
  const inWords = (/** @type {Data} */ { kind, reach, turn }) =>
    reach > 0 ? `${spoken(kind)}: ${inches(reach)}, turning up to ${turn}°.` : [];
  return moves.flatMap(inWords).join(' ');
}

/** Where a prompt's zone lies, for a tape measure. @param {Data} prompt @param {Data} view */
export function aboutZone({ zone, on_edge: onEdge, side }, { table, edges }) {
  const { west, south, east, north, outline = [] } = zone;
  const isBox = outline.every(
    (/** @type {number[]} */ [x, y]) => [west, east].includes(x) && [south, north].includes(y),
  );
  if (!isBox || outline.length === 3) {
    const corners = outline.map(
      (/** @type {number[]} */ corner) => `(${corner.map(inches).join(', ')})`,
    );
    return `Within the zone whose corners, from the west and the south, are ${corners.join(', ')}.`;
  }
  /** @param {number} from @param {number} to @param {number} length @param {string} near @param {string} far */
  const band = (from, to, length, near, far) => {
    if (from <= 0) return to < length && `within ${inches(to)} of the ${near} edge`;
    if (to >= length) return `within ${inches(length - from)} of the ${far} edge`;
    return `from ${inches(from)} to ${inches(to)} from the ${near} edge`;
  };
  const parts = [
    onEdge
      ? `at the ${edges[side]} edge, off the table`
      : band(south, north, table.depth, 'south', 'north'),
    band(west, east, table.width, 'west', 'east'),
  ].filter(Boolean);
  return `${capital(parts.join(', and ') || 'anywhere on the table')}.`;
}

/**
 * A legion's order, from the rule values that are named after it.
 * @param {string} order
 * @param {Data} rules
 */
export function aboutOrder(order, rules) {
  /** @type {Data[]} */
  const own = rules.values.filter((/** @type {Data} */ { key }) =>
    new RegExp(`^(tactics|resolver)\\.${order}(ed)?[._]`).test(key),
  );
  // Where the game gives a figure, the resolver's neutral 100% for the same thing says nothing.
  const telling = own.filter(({ key, value }) => value !== 100 || /\.(attack|defence)$/.test(key));
  /** @param {Data} rule */
  const figure = ({ key, value, about, origin }) => {
    const name = key
      .replace(/^\w+\.[a-z_]+\.|^\w+\.[a-z]+_/, '')
      .replace(/^against\.(\w+)\.(\w+)/, '$2 against $1')
      .replace(/\.(\d)$/, ' if $1 faster')
      .replaceAll('_', ' ');
    return `${name} ${value}${/percent/.test(about) ? '%' : ''}${origin === 'house' ? '*' : ''}`;
  };
  return capital(telling.map(figure).join(', '));
}
