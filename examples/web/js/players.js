// Who plays each side: a person, or one of the library's computer players.

import { fill, h, menu } from './dom.js';
import { packed } from './game.js';
import { ask } from './messages.js';
import { entries } from './store.js';

/** @typedef {import('../warprep.mjs').Warprep} Warprep */

/**
 * A menu for each side, which changes `players`.
 * @param {Warprep} library
 * @param {string[]} players
 * @param {string[]} names Of the sides.
 * @param {() => void} [onChoice]
 */
export function playerMenus(library, players, names, onChoice) {
  const computers = library.catalogue().players;
  const choices = [
    ['', 'A person'],
    ...computers.map(({ name }) => [name, `The computer: ${name}`]),
  ];
  return names.map((name, side) => {
    const about = () => computers.find((each) => each.name === players[side])?.about;
    const hint = h('p.hint', null, about());
    const choose = (/** @type {string} */ player) => {
      players[side] = player;
      fill(hint, about());
      onChoice?.();
    };
    return h('div', null, menu(`${name} is played by`, choices, players[side], choose), hint);
  });
}

/** What stays the same in a record as its battle goes on. @param {string} record */
const beginningOf = (record) => record.split('"steps":')[0];

/**
 * A record does not say who played. If this browser kept the battle, its players are offered.
 * @param {Warprep} library
 * @param {import('../warprep.mjs').Battle} battle
 * @returns {Promise<string[] | null>} Null if the record is not to be opened after all.
 */
export async function askWhoPlays(library, battle) {
  const beginning = beginningOf(packed(battle.save()));
  const kept = entries('battle').find(({ value }) => beginningOf(`${value.record}`) === beginning);
  const players = kept?.value.notes?.players ?? ['', ''];
  if (!battle.prompt()) return players;
  const names = /** @type {const} */ ([0, 1]).map(
    (side) => `Side ${'AB'[side]} (${battle.army(side).name})`,
  );
  const menus = playerMenus(library, players, names);
  const text = 'A record does not say which side the computer played.';
  return (await ask('Who goes on with it?', text, { open: 'Open it' }, menus)) ? players : null;
}
