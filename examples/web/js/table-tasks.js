// What players at a real table must do to it, when the battle changes it without asking them.

import { count } from './words.js';

/** @typedef {import('../warprep.mjs').Data} Data */

/** @param {Data} event */
const asTold = ({ text }) => text;

/** A unit of a force is only said to be in reserve. @param {Data} event @param {Data} view */
function whereTo({ unit, side, area }, { units, edges }) {
  const { status, force } = units.find((/** @type {Data} */ { id }) => id === unit);
  if (status === 'placeholder') return `at the ${edges[side]} edge, off the table`;
  return area && !force ? `in the ${area}` : 'on the table';
}

/** By the type of event. @type {Record<string, (event: Data, unit: string, view: Data) => string | false>} */
const TASKS = {
  piece_removed: ({ kind, piece }) => `Take the ${kind} (${piece}) off the table.`,
  piece_discarded: ({ kind, piece }) => `Put the ${kind} (${piece}) back in the box.`,
  piece_placed: ({ kind, piece }) => `Put the ${kind} (${piece}) on the table.`,
  piece_moved: ({ kind, piece }) => `Move the ${kind} (${piece}).`,
  marker_placed: asTold,
  area_terrain: asTold,
  edge_picked: ({ text }) => `${text} Change seats if need be.`,
  unit_placed: (event, unit, view) => `Put ${unit} ${whereTo(event, view)}.`,
  unit_moved: asTold,
  unit_adjusted: asTold,
  unit_held: (_, unit) => `Keep ${unit} off the table.`,
  reaction: ({ reaction }, unit) => reaction === 'flee' && `Move ${unit} away: it flees.`,
  presence_test: ({ passed, text }) => !passed && text,
  melee_losses: ({ casualties, routed, companies }, unit) =>
    casualties + routed > 0 &&
    `Take ${count(casualties + routed, 'company', 'companies')} off ${unit}, which leaves ${companies}.`,
  consolidation: asTold,
  brigade_destroyed: (_, unit) => `Take ${unit} off the table.`,
};

/**
 * @param {Data[]} events
 * @param {Data} view
 * @param {string} [done] The id of a thing that a player has just ticked off.
 * @returns {string[]}
 */
export function tableTasks(events, view, done) {
  /** @param {string} id */
  const nameOf = (id) => `${view.units.find((/** @type {Data} */ u) => u.id === id)?.name} (${id})`;
  /** @param {Data} event */
  const isDone = ({ type, unit, piece, marker }) =>
    done !== undefined && /_(placed|moved)$/.test(type) && [unit, piece, marker].includes(done);
  return events.flatMap(
    (event) => (!isDone(event) && TASKS[event.type]?.(event, nameOf(event.unit), view)) || [],
  );
}
