// The Undo button: what it will take back, and the question when one side cannot do so alone.

import { ask } from './messages.js';
import { isRealDice } from './moves.js';

/** @param {import('./game.js').Game} game */
export async function undo(game) {
  const action = game.lastAction;
  if (!action || game.undoAlone()) return;
  const isPhysical = game.view.dice.kind === 'physical';
  const isOneRoll = action.moves.length === 1 && isRealDice(action.moves[0]);
  /** @type {Record<string, string>} */
  let choices = { same: 'Undo, with the same dice', fresh: 'Undo, and roll again' };
  if (isPhysical) choices = { correct: 'Undo it' };
  if (isOneRoll) choices = { correct: 'Correct these dice', blank: 'Roll them again' };
  const hasComputer = game.notes.players.some(Boolean);
  const choice = await ask(
    hasComputer ? 'Take it back?' : 'Do both players agree?',
    `This takes back ${action.label}, and what came of it. The report will show the undo.`,
    choices,
  );
  if (choice) game.undoTogether({ keepsDice: choice === 'same', refills: choice !== 'blank' });
}
