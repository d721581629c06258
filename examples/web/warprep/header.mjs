// Written by examples/generate/run from warprep.h. Do not edit.

export const VERSION_MAJOR = 1;
export const VERSION_MINOR = 1;
export const VERSION_PATCH = 0;

/** Who a call is about, or for, besides side 0 and side 1. */
export const Party = Object.freeze({
  nobody: -1,
  spectator: 2,
  referee: 3,
});

/** The kinds of failure. */
export const Status = Object.freeze({
  ok: 0,
  argument: 1,
  memory: 2,
  format: 3,
  value: 4,
  missing: 5,
  illegal: 6,
  state: 7,
  dice: 8,
  limit: 9,
  unsupported: 10,
  mismatch: 11,
});

/** What a node holds. */
export const DataKind = Object.freeze({
  absent: 0,
  null: 1,
  boolean: 2,
  number: 3,
  text: 4,
  list: 5,
  object: 6,
});

/** How JSON is laid out. */
export const JsonStyle = Object.freeze({
  compact: 0,
  pretty: 1,
});

/** In place of a unit's index. */
export const ArmyPart = Object.freeze({
  wholeArmy: -1,
});

/** What the target of a charge does, once it has passed any Presence test. */
export const Reaction = Object.freeze({
  stand: 0,
  flee: 1,
  shoot: 2,
});

/** The stages, in the order played but for the rounds. Combine them with `|`. */
export const Stage = Object.freeze({
  scouting: 1,
  terrain: 2,
  deployment: 4,
  arrivals: 8,
  melee: 16,
  tactics: 32,
  rounds: 64,
  all: 65535,
});

/** Flags for a charge. */
export const ChargeFlag = Object.freeze({
  retreatBlocked: 1,
  join: 2,
});

/** How long a modifier lasts. */
export const Duration = Object.freeze({
  melee: 0,
  turn: 1,
});

/** What a forced undo does with the dice that it takes back. */
export const UndoMode = Object.freeze({
  sameDice: 0,
  freshDice: 1,
  correctDice: 2,
});
