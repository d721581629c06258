// The page that lists all that the browser keeps, to go back to, save or remove.

import { button, byId, fill, h } from './dom.js';
import { ask, attempt } from './messages.js';
import { entries, remove } from './store.js';

/** @typedef {import('./store.js').Entry} Entry */
/**
 * @typedef {object} Shelf The entries of one kind.
 * @property {string} kind
 * @property {string} heading
 * @property {import('./store.js').Draft} [draft] The one that is in use.
 * @property {Record<string, (entry: Entry) => unknown>} actions By their buttons' labels.
 */

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

/** @param {Shelf[]} shelves */
export function drawKept(shelves) {
  /** @param {Entry} entry */
  const discard = async (entry) => {
    if (await ask(`Remove ${entry.title}?`, 'It cannot be brought back.', { yes: 'Remove it' }))
      remove(entry);
    drawKept(shelves);
  };
  /** @param {Entry} entry @param {Shelf} shelf */
  const item = (entry, { draft, actions }) => {
    const isInUse = entry.key === draft?.key;
    const when = `${DATE.format(entry.time)}${isInUse ? ', in use' : ''}`;
    const buttons = Object.entries(actions).map(([label, action]) =>
      button(label, () => attempt(`That failed for ${entry.title}.`, () => action(entry))),
    );
    return h(
      'li',
      null,
      h('p', null, h('strong', null, entry.title), h('br'), h('small', null, when)),
      h('div.buttons', null, buttons, !isInUse && button('Remove', () => discard(entry))),
    );
  };
  const sections = shelves.map((shelf) => {
    const items = entries(shelf.kind).map((entry) => item(entry, shelf));
    return h(
      'section.card.shelf',
      { 'aria-label': shelf.heading },
      h('h3', null, shelf.heading),
      items.length ? h('ul', null, items) : h('p.hint', null, 'None yet.'),
    );
  });
  fill(byId('shelves'), sections);
}
