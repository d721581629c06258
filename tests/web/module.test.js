// The wrapper, in Node, and what it hands to the page.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { REFEREE, Stage, Warprep } from '../../examples/web/warprep.mjs';
import { samplePath } from './player.js';

const folder = join(process.env.SITE, '../node');
const library = new Warprep(await createRequire(import.meta.url)(join(folder, 'warprep.js'))());
const armies = ['celts', 'romans'].map(
  (name) => library.readArmy(readFileSync(samplePath(name))).army,
);
const scenario = { armies, preset: 'ages-of-conflict' };

export const tests = {
  async 'the page goes on with a record of fair dice, and asks for the phrases'(player, page) {
    const battle = library.newBattle({ ...scenario, preset: 'age-of-magic' }, { fair: true });
    battle.start();
    await player.choose(player.button('Open a record'), 'fair.json', battle.save());
    battle.free();
    await player.press('Open it');
    const phrases = ['purple heather', 'wet bracken'];
    for (const phrase of phrases) {
      await page.getByLabel('Your words').fill(phrase);
      await page.keyboard.press('Enter');
    }
    await player.sees('#scouting', 'command score');
    assert.deepEqual((await player.state()).dice.phrases, phrases);
  },

  'the manual’s program runs in Node'() {
    const [, input] = readFileSync('../../docs/web.md', 'utf8').match(/```js\n(.*?)```/s);
    const map = execFileSync(process.execPath, ['--input-type=module'], {
      cwd: folder,
      input,
      encoding: 'utf8',
    });
    assert.equal(map.match(/class="unit"/g).length, 10);
  },

  'a failure is thrown with its place'() {
    assert.throws(
      () => library.readArmy('{"name": "A", "units": [{"name": "B", "defence": "high"}]}'),
      { name: 'WarprepError', path: 'units[0].defence' },
    );
    assert.throws(() => library.meleeOdds({ companies: 2.5 }, {}), RangeError);
    const battle = library.newBattle(scenario, { script: [1, 2] });
    battle.free();
    assert.throws(() => battle.start(), { code: 'argument.null' });
  },

  'a prompt that has been answered gets no suggestion'() {
    const battle = library.newBattle(
      { ...scenario, preset: 'kings-of-war', hex: 'hills' },
      { seed: 'a' },
    );
    battle.start();
    const first = battle.prompt();
    do battle.answer(battle.prompt().side, battle.suggest(battle.prompt()));
    while (battle.prompt().side !== first.side);
    assert.throws(() => battle.suggest(first), /not an open prompt/);
    battle.free();
  },

  'a host fights a melee turn by turn, and keeps the losses'() {
    const battle = library.newBattle(scenario, { seed: 'heather', stream: 2n ** 60n });
    for (const side of [0, 1]) battle.delegate(side, Stage.all);
    battle.charge('Warband', 'First Cohort');
    battle.fight('Warband', 2);
    battle.disengage('Warband');
    const { dice, units } = battle.view(REFEREE);
    assert.equal(dice.stream, String(2n ** 60n));
    const left = units.find((unit) => unit.name === 'Warband').companies;
    assert(left < 6);
    assert.equal(battle.army(0).units[0].melee.companies, left);
    battle.concede(1);
    assert.equal(battle.view(REFEREE).conceded, 1);
    battle.free();
  },

  'calls that work and calls that fail free all that they make'() {
    const { module } = library;
    /** Where a block lands that is too large for any gap: at the top of what is in use. */
    const top = () => {
      const block = module._malloc(1 << 24);
      module._free(block);
      return block;
    };
    const topAfter = (rounds) => {
      for (let i = 0; i < rounds; i++) {
        const battle = library.newBattle(
          { ...scenario, preset: 'kings-of-war', hex: 'hills' },
          { seed: 'a' },
        );
        battle.start();
        assert(battle.check(0, { side: 0, prompt: 999, choice: 'x' }));
        library.map(battle.view(REFEREE));
        battle.free();
      }
      return top();
    };
    assert.equal(topAfter(3), topAfter(30));
  },
};
