// The computer players, which think between frames.

import { REFEREE } from '../warprep.mjs';

/** @typedef {import('../warprep.mjs').Battle} Battle */
/** @typedef {import('../warprep.mjs').Prompt} Prompt */
/** @typedef {import('../warprep/schema.mjs').Player} Player */

/** @type {Player} */
export const USUAL_PLAYER = 'quick';
/** In milliseconds: a pause before each answer, so that a person can follow them. */
const PACE = 120;
/** In milliseconds: how long the page is kept waiting at a time. */
const SLICE = 25;

/** @param {number} milliseconds */
export const rest = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** The usual player's `answer`, and `why`. It needs no time. @param {Battle} battle @param {Prompt} prompt */
export function suggestionFor(battle, prompt) {
  const adviser = battle.adviser(prompt, { player: USUAL_PLAYER });
  try {
    return adviser.think();
  } finally {
    adviser.free();
  }
}

/**
 * Takes the suggestions for both sides for one slice of time. Returns whether any are left.
 * @param {Battle} battle
 * @param {string | null} stage The one to stop after, or null to play to the end.
 */
export function finishSlice(battle, stage) {
  const until = performance.now() + SLICE;
  for (let prompt; (prompt = battle.prompt(REFEREE)) && (!stage || prompt.stage === stage);) {
    battle.answer(prompt.side, battle.suggest(prompt));
    if (performance.now() >= until) return true;
  }
  return false;
}

/**
 * @param {Battle} battle
 * @param {Prompt} prompt
 * @param {Player} player
 * @param {AbortSignal} signal Once it is raised, the answer is only the best so far.
 * @param {(share: number) => void} onProgress
 */
export async function think(battle, prompt, player, signal, onProgress) {
  const adviser = battle.adviser(prompt, { player });
  try {
    const pause = rest(PACE);
    let advice = adviser.think(0);
    while (advice.left > 0 && !signal.aborted) {
      await rest(0);
      const until = performance.now() + SLICE;
      while (advice.left > 0 && performance.now() < until) advice = adviser.think(1);
      onProgress(advice.spent / (advice.spent + advice.left));
    }
    await pause;
    return advice.answer;
  } finally {
    adviser.free();
  }
}
