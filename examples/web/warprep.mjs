// libwarprep for JavaScript, in a browser or in Node: a thin layer over the Emscripten module.
// Armies, scenarios, rules, prompts, answers and views are plain objects in their JSON forms.
//
//     const warprep = new Warprep(await createWarprep());

import { Party } from './warprep/header.mjs';

export { Battle } from './warprep/battle.mjs';
export { Dice } from './warprep/dice.mjs';
export * from './warprep/header.mjs';
export { Warprep } from './warprep/library.mjs';
export { Table } from './warprep/table.mjs';
export * from './warprep/types.mjs';
export { WarprepError } from './warprep/values.mjs';

export const NOBODY = Party.nobody;
export const SPECTATOR = Party.spectator;
export const REFEREE = Party.referee;
