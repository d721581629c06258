// Which of a record's steps still stand, and how to take some of them back.

import { UndoMode } from '../warprep.mjs';

/** @typedef {import('../warprep.mjs').Data} Data */

/** Steps that an undo does not count. */
const NOT_MOVES = ['order', 'cancel_orders', 'delegate'];

/** @param {Data} step */
export const isRealDice = (step) => Boolean(step.answer?.dice);

/** The moves that no undo has taken back. @param {Data[]} steps */
export function standingMoves(steps) {
  /** @type {Data[]} */
  const moves = [];
  for (const step of steps) {
    if (step.do === 'undo') {
      moves.pop();
    } else if (step.do === 'force_undo') {
      const countsDice = step.mode === 'correct_dice';
      for (let left = step.count; left > 0 && moves.length > 0;)
        left -= Number(isRealDice(moves.pop() ?? {}) === countsDice);
    } else if (!NOT_MOVES.includes(step.do)) {
      moves.push(step);
    }
  }
  return moves;
}

/**
 * Has the referee take back just these, the latest moves. The library counts real dice apart.
 * @param {import('../warprep.mjs').Battle} battle
 * @param {Data[]} moves
 * @param {boolean} keepsDice
 */
export function takeBack(battle, moves, keepsDice) {
  const others = moves.filter((move) => !isRealDice(move));
  const rollsBefore = others.length ? moves.indexOf(others[0]) : moves.length;
  if (others.length)
    battle.forceUndo(others.length, keepsDice ? UndoMode.sameDice : UndoMode.freshDice);
  for (let i = 0; i < rollsBefore; i++) battle.forceUndo(1, UndoMode.correctDice);
}
