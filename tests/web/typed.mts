// A program against the Node module's types. tsc fails on any line that is wrongly accepted.

import { type Prompt, REFEREE, Stage, UndoMode, load } from '../../dist/node/index.mjs';

const warprep = await load();
const battle = warprep.newBattle('{}', { seed: 'heather', stream: 4n });
battle.start(Stage.scouting | Stage.terrain);
const prompt: Prompt | null = battle.prompt();
if (prompt) battle.answer(prompt.side, battle.suggest(prompt));
battle.events(battle.view(REFEREE).viewer).map((event) => event.text.length);
battle.forceUndo(1, UndoMode.freshDice);
battle.copy(0, warprep.newDice({ script: [1, 2] })).free();

// @ts-expect-error An army has no such key.
warprep.estimateArmy('{}').army.unist;
// @ts-expect-error A viewer is needed.
battle.view();
// @ts-expect-error No side has that name.
battle.events('B');
// @ts-expect-error Turns are a number.
battle.fight('A3', '1');
// @ts-expect-error The option is misspelt.
warprep.newBattle('{}', { sed: 'a' });

for (const event of battle.events(REFEREE)) {
  if (event.type === 'unit_moved') event.unit.toLowerCase();
  // @ts-expect-error A round's event has no unit.
  if (event.type === 'round') event.unit.length;
}
battle.step({ do: 'losses', unit: 'A3', companies: 2 });
// @ts-expect-error The key is misspelt.
battle.step({ do: 'losses', unit: 'A3', company: 2 });
// @ts-expect-error No player has that name.
if (prompt) battle.adviser(prompt, { player: 'clever' });
