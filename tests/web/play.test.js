import assert from 'node:assert/strict';
import { END, samplePath, warprep } from './player.js';

const SAMPLES = [
  'kings-of-war',
  'age-of-magic',
  'realm-of-chaos',
  'ages-of-conflict',
  'fall-of-rome',
  'mixed',
];

const selectedId = (page) => page.locator('.tray [aria-pressed=true]').getAttribute('data-id');

function* midfield() {
  for (const y of [18, 29.5, 41]) for (let x = 6; x < 70; x += 12) yield [x, y];
}

function* battleLines(inTheNorth) {
  for (const y of [9.25, 6, 2.75])
    for (let x = 5; x < 68; x += 5.25) yield [x, inTheNorth ? 48 - y : y];
}

/** Three units a side, for a test that answers every prompt. South is at home, and so leads. */
async function useSmallArmies(player) {
  const units = ['troop', 'regiment', 'horde'].map((size) => ({ name: size, size, movement: 5 }));
  for (const [side, name] of ['North', 'South'].entries()) {
    const army = JSON.stringify({ name, units, home: side ? 'moorland' : 'forest' });
    await player.choose(player.button('Choose a file').nth(side), 'army.json', army);
    await player.sees('#setup-summary', name);
  }
}

export const inFirefox = (name) => /^a spot|charge and fight/.test(name);

export const tests = {
  async 'a whole battle is played with the mouse'(player, page) {
    await useSmallArmies(player);
    await player.start();
    const put = new Map();
    const untried = new Map();
    await player.toTheEnd(async () => {
      if (!(await player.count('.ghost'))) return player.useTheForm();
      const id = await selectedId(page);
      const [, zoneY] = await player.centreOf('.legal-zone');
      const north = zoneY < (await player.pixelAt(0, 30))[1];
      const zone = id[0];
      if (!untried.has(zone))
        untried.set(zone, zone === 'T' ? [...midfield()] : [...battleLines(north)]);
      do {
        put.set(id, untried.get(zone).shift());
        await player.drag('.ghost', ...put.get(id));
      } while (!(await player.isLegal()));
      if (put.size === 10) await player.screenshot('deploying', false);
      return player.press('Place here');
    });
    await player.screenshot('done');
    const { pieces, units } = await player.state();
    assert(pieces.length >= 5 && units.length === 6);
    for (const { id, x, y } of [...pieces, ...units]) {
      // An item that comes near its zone's edge is drawn flush with it.
      assert(
        Math.hypot(x - put.get(id)[0], y - put.get(id)[1]) < 0.9,
        `${id} is at ${x}, ${y}, not ${put.get(id)}`,
      );
    }
  },

  async 'a spot says why it is illegal while the item is over it'(player, page) {
    await player.start();
    const first = await selectedId(page);
    await player.drag('.ghost', 36, 24);
    // Firefox counts a driver's clicks by the clock, so on a busy machine it misses a double one.
    if (player.browser === 'firefox') await player.press('Place here');
    else await page.locator('.ghost').dblclick();
    await player.pull('.tray button:last-child', 36, 24);
    assert(!(await player.isLegal()));
    await player.sees('.verdict', first);
    assert.equal(await page.locator('.piece.obstacle').getAttribute('data-id'), first);
    assert(await player.button('Place here').isDisabled());
    await player.screenshot('illegal', false);
    await page.mouse.move(...(await player.pixelAt(0.5, 24)));
    await player.sees('.verdict', 'wholly within');
    await page.mouse.move(...(await player.pixelAt(15, 24)));
    assert(await player.isLegal());
    await page.mouse.up();
    await player.press('Turn right');
    await player.press('Place here');
    const { x, y, facing } = (await player.state()).pieces[1];
    assert.deepEqual([x, y, facing % 90], [15, 24, 15]);
  },

  async 'a battle is played by keyboard alone'(player, page) {
    await useSmallArmies(player);
    const tabTo = async (words) => {
      for (
        let tabs = 0;
        (await page.evaluate(() => document.activeElement.textContent)) !== words;
        tabs++
      ) {
        assert(tabs < 80, `Tab does not reach "${words}"`);
        await page.keyboard.press('Tab');
      }
    };
    await page.getByLabel('Dice seed').focus();
    await page.keyboard.type('heather');
    await tabTo('Start the battle');
    await page.keyboard.press('Enter');
    await page.locator('.ghost:focus').waitFor();
    const [x, y, facing] = await page
      .locator('.placing input')
      .evaluateAll((inputs) => inputs.map((input) => +input.value));
    for (const key of ['ArrowLeft', 'Shift+ArrowUp', 'e', 'E', 'q', 'Enter'])
      await page.keyboard.press(key);
    await player.toTheEnd(async () => {
      if (await player.count('.assignments')) await tabTo('Confirm');
      else if (!(await player.count('.ghost'))) await page.keyboard.press('Tab');
      else if (!(await player.isLegal())) await tabTo('Take the suggestion');
      await page.keyboard.press('Enter');
    });
    await player.sees('#report li', new RegExp(`at ${x - 0.5}, ${y + 3}, .*${facing + 15}`));
  },

  async 'undo takes a placement back, and past a roll only if both agree'(player) {
    await player.start();
    await player.press('Take the suggestion');
    assert.equal(await player.count('.surface .piece'), 1);
    await player.press('Undo');
    assert.equal(await player.count('.surface .piece'), 0);

    await player.finish('this stage');
    const before = await player.question();
    await player.press('Undo');
    await player.sees('#dialog', 'Do both players agree?');
    await player.screenshot('undo', false);
    await player.press('with the same dice');
    await player.sees('#stages [aria-current]', 'Terrain');
    assert.notEqual(await player.question(), before);
    assert.equal(await player.count('#stages [data-done]'), 1);
    await player.finish('this stage');
    assert.equal(await player.question(), before);
  },

  async 'a real table gets a checklist that takes its own dice'(player, page) {
    await useSmallArmies(player);
    await page.getByLabel('At a real table').check();
    await player.start();
    assert(await page.locator('#board').isHidden());
    await player.roll(11);
    await player.sees('#controls .problem', /\d/);
    await player.press('Clear');
    let handfuls = 0;
    await player.toTheEnd(async () => {
      if (!(await player.count('.face'))) return player.useTheForm();
      const [, many, die] = (await player.text('#controls legend')).match(/(?:(\d+) )?d(\d+)/);
      const [count, sides] = [Number(many ?? 1), Number(die)];
      await player.pause();
      const face = 1 + ((++handfuls * 7) % sides);
      if (count > 1) await page.locator('.face').first().fill(Array(count).fill(face).join(' '));
      else
        await page
          .locator('.die')
          .nth(face - 1)
          .click();
      if (handfuls === 6) await player.screenshot('checklist', false);
      return player.press('Enter the dice');
    });
    const state = await player.state();
    assert.deepEqual([state.dice.kind, state.positions], ['physical', false]);
    assert(state.units.every((unit) => unit.status !== 'waiting' && unit.x === undefined));
    // The first handful was all eights, which on moorland are rocks.
    assert.equal(state.pieces[0].kind, 'rocks');
  },

  async 'players declare a charge and fight it'(player, page) {
    await page.locator('[name=preset]').selectOption('ages-of-conflict');
    await player.start();
    assert(await player.button('Undo').isDisabled());
    await page.getByText('Declare a charge').click();
    await page.locator('#controls select').first().selectOption('A5');
    await page.locator('#controls select').last().selectOption('B7');
    await player.press('Charge');
    await player.press(/^Stand/);
    await player.sees('#question', 'A melee waits');
    await player.sees('#controls', /Chance to win: A5 .* \d+\.\d%/);
    const { units } = (await player.state()).melee;
    const standing = units.filter((unit) => unit.opponent).map((unit) => unit.companies);
    assert.equal(await player.count('.melee .company:not(.empty)'), standing[0] + standing[1]);
    await player.screenshot('melee', false);
    await player.press('Fight to the end');
    await player.toTheEnd(() => player.useTheForm());
    const { charger, target, over } = (await player.state()).melee.last;
    assert.deepEqual([charger, target, over], ['A5', 'B7', true]);
  },

  async 'no charge is offered if only one side has battalions'(player, page) {
    await page.locator('[name=preset]').selectOption('ages-of-conflict');
    await player.choose(
      player.button('Choose a file').first(),
      'bats.json',
      '{"name": "Bats", "units": [{"name": "Bat"}]}',
    );
    await player.sees('#setup-summary', 'Bats');
    await player.start();
    assert.equal(await player.question(), END);
    assert.equal(await page.getByText('Declare a charge').count(), 0);
    assert.equal(await player.button(/Print/).count(), 0, 'an empty map is not offered');
  },

  async 'a trailing force is planned, and arrives turn by turn'(player, page) {
    await player.sample('realm-of-chaos');
    await player.start();
    await player.press(/secrets of A/);
    const shown = await player.count('.assignment:visible');
    await page.locator('select[name=A3]').selectOption('A1');
    await player.sees('#controls .problem', 'Dread Champion');
    await page.locator('select[name=A1]').selectOption('A1');
    assert.equal(
      await player.count('.assignment:visible'),
      shown + 2,
      'its turn and its segment are asked',
    );
    await player.screenshot('trailing');
    await player.press('Confirm');
    await player.finish();
    assert.deepEqual((await player.state()).turns, [0, 0]);
    while (await player.button('Bring on').count()) {
      await player.press('Bring on');
      await player.toTheEnd(async () => {
        for (let y = 2; !(await player.isLegal()); y += 3)
          await player.field('From south').fill(`${y}`);
        await player.press('Place here');
      });
    }
    await player.sees('#question', 'yet to arrive');
    // The enemy's suggested plan may have a trailing force too.
    for (let turns = 0; await player.button(/Begin turn/).count(); turns++) {
      assert(turns < 40, 'a force never arrives');
      assert.equal(await player.button(/Begin turn/).count(), 1);
      await player.press(`Begin turn ${1 + Math.floor(turns / 2)} for`);
      await player.toTheEnd(() => player.useTheForm());
    }
    assert.equal(await player.question(), END);
    assert((await player.state()).units.every((unit) => unit.status === 'placed'));
    const { force, status } = (await player.state()).units.find((unit) => unit.id === 'A3');
    assert.deepEqual([force, status], ['trailing', 'placed']);
  },

  async 'a unit is left off only where there is no room'(player, page) {
    await page.locator('[name=terrain]').selectOption('none');
    await page.getByLabel('Table width').fill('3');
    await player.start();
    await page.locator('.tray [data-id=A1]').click();
    assert(await player.button('No room').isHidden());
    await page.locator('.tray [data-id=A4]').click();
    await player.press('No room');
    assert.equal((await player.state()).units.find((unit) => unit.id === 'A4').status, 'held');
  },

  ...Object.fromEntries(
    SAMPLES.map((name) => [
      `${name}: the same seed gives the state that the command gives`,
      async (player) => {
        await player.sample(name);
        await player.start('bracken');
        if (!(await player.isPaused())) await player.finish();
        await player.screenshot(`end of ${name}`, false);
        assert.deepEqual(
          await player.state(),
          warprep('play', samplePath(name), '--auto', '--seed', 'bracken', '--turns', '0'),
        );
      },
    ]),
  ),

  // Other tests play the rest of the samples' methods by hand.
  ...Object.fromEntries(
    ['age-of-magic', 'ages-of-conflict', 'mixed'].map((name) => [
      `${name}: every prompt can be answered through its form`,
      async (player, page) => {
        await player.sample(name);
        if (name === 'mixed') await useSmallArmies(player);
        await player.start('gorse');
        await player.toTheEnd(() => player.useTheForm());
        const { waiting, to_come: toCome } = await player.state();
        assert.deepEqual([waiting, toCome], [[false, false], []]);
        await page.getByRole('link', { name: 'See the melee odds' }).click();
        await player.sees('#chart', 'Won by');
      },
    ]),
  ),
};
