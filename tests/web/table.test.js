// At a real table, with real dice.

import assert from 'node:assert/strict';

async function startAtTable(player, sample) {
  if (sample) await player.sample(sample);
  await player.page.getByLabel('At a real table').check();
  await player.start();
}

const faces = (player) =>
  player.page.locator('.face').evaluateAll((all) => all.map(({ value }) => value));

export const inFirefox = (name) => /^Undo names|legion/.test(name);

export const tests = {
  async 'Undo names one roll, and one die of it is corrected alone'(player) {
    await startAtTable(player);
    await player.roll(1, 1, 1, 1, 1, 1, 1, 0);
    await player.roll(4, 5);
    await player.press('Undo');
    await player.sees('#dialog', /Dwarfs: roll 2d10.*4, 5/);
    await player.press('Roll them again');
    await player.sees('#question', 'Roll 2d10');
    assert.deepEqual(await faces(player), ['', '']);
    assert.equal(await player.count('#report .undone'), 2);

    await player.press('Undo');
    await player.press('Correct these dice');
    assert.deepEqual(await faces(player), [...'1111111', '10']);
    await player.screenshot('correcting', false);
    await player.field('Die 3').focus();
    await player.page.keyboard.type('8\n');
    await player.roll(4, 5);
    const { in_hand: hand } = (await player.state()).terrain;
    const kinds = hand.map(({ kind }) => kind).join(' ');
    assert.equal(kinds, 'scrub scrub rocks scrub scrub scrub scrub wood hill hill');

    const question = await player.text('#ask');
    await player.finish();
    await player.press('Undo');
    await player.press('Undo it');
    assert.equal(await player.text('#ask'), question);
  },

  async 'taking a piece off is a step of its own, and prompts give their measures'(player) {
    await startAtTable(player);
    await player.roll(...Array(8).fill(4));
    await player.roll(4, 4);
    await player.roll(2);
    await player.roll(2);
    await player.sees('.choice', '10″ × 6″');
    while (!(await player.count('.face'))) await player.useTheForm();
    await player.sees('.faces', /1\s*It is removed/);
    await player.roll(1);
    await player.reload();
    await player.sees('.tasks', /^Take the hill \(T\d+\) off the table\.$/);
    await player.screenshot('task', false);
    await player.press('That is done');
    await player.press('Undo');
    await player.press('Correct these dice');
    await player.sees('.tasks', 'Reverse this: Take the hill');
    await player.press('Undo');
    if (await player.button('Cancel').isVisible()) await player.press(/^(Undo it|Correct these)/);
    await player.sees('.tasks', /Reverse this: Take the hill.*Reverse this: Put the/);
    await player.press('That is done');
    await player.finish('this stage');
    await player.press('That is done');
    await player.sees('#controls', /Within 12″ of the (south|north) edge/);
    await player.sees('.choice', /Ironshields.*Unit Strength 3/);
    await player.screenshot('deploying at a table', false);
  },

  async 'a unit that waits goes to its edge, and from there on to the table'(player) {
    await startAtTable(player, 'realm-of-chaos');
    await player.finish();
    await player.sees('.tasks', /Put Black Warriors \(A3\) at the south edge, off the table/);
    await player.press('That is done');
    await player.press(/Bring on the units of A/);
    await player.sees('.tasks', 'Put Black Warriors (A3) on the table');
  },

  async 'a legion’s orders are described, and its losses are given by phase'(player, page) {
    await player.sample('fall-of-rome');
    await player.start();
    for (const side of 'AB') {
      await player.press(new RegExp(`secrets of ${side}`));
      await player.sees('.choice', /Frontal assault.*Attack 125%\*, defence 80%/i);
      assert.equal(await player.button(/missed/i).count(), 0);
      await player.screenshot('orders');
      await player.press(/^Standard/);
    }
    const { losses, sides } = (await player.state()).tactics;
    const figures = [
      ...losses.map(({ lost }) => lost),
      ...['lost', 'soldiers'].map((key) => sides.map((s) => s[key])),
    ];
    assert.deepEqual(
      (await page.locator('.losses td').allInnerTexts()).map(Number),
      figures.flat(),
    );
    await player.screenshot('legions');
    const hidden = await page
      .locator('#report .scrolls')
      .evaluate((list) => list.scrollHeight - list.scrollTop - list.clientHeight);
    assert(hidden < 2, 'the report shows its end');
  },
};
