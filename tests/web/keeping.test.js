// Secrets, reloads, records and printing.

import assert from 'node:assert/strict';

/** Has side 0 put every unit in one area, and returns all that the page then holds. */
async function deployInSecret(player, page, area) {
  const content = () => page.locator('main').innerHTML();
  await player.sample('age-of-magic');
  await player.start();
  await player.finish('this stage');
  await player.sees('#question', 'Pass the device');
  assert.equal(await player.count('#controls select'), 0);
  await player.press(/secrets of A/);
  for (const select of await page.locator('#controls select').all())
    await select.selectOption(area);
  await player.screenshot('secret', false);
  await player.press('Confirm');
  const curtain = await content();
  await player.screenshot('curtain', false);
  await player.press(/secrets of B/);
  return [curtain, await content(), await player.download('Save map')];
}

export const inFirefox = (name) => /^only the winner|^a record is/.test(name);

export const tests = {
  async 'the page is the same whatever the enemy’s secret'(player, page) {
    const left = await deployInSecret(player, page, 'left');
    await page.evaluate(() => localStorage.clear());
    await page.goto(page.url().split('#')[0]);
    await player.ready();
    assert.deepEqual(await deployInSecret(player, page, 'reserve'), left);

    await player.reload();
    await player.sees('#question', 'Pass the device to Macedonians');
    await player.finish();
    assert(
      (await player.state()).units.filter((unit) => unit.side === 0 && unit.area === 'reserve')
        .length >= 8,
    );
  },

  async 'only the winner of the contest sees both deployments on the map'(player) {
    await player.sample('age-of-magic');
    await player.start('x');
    await player.finish('this stage');
    for (const side of 'AB') {
      await player.press(new RegExp(`secrets of ${side}`));
      await player.press('Take the suggestion');
    }
    await player.sees('#question', 'may move');
    await player.screenshot('adjusting', false);
    assert.equal(await player.count('.surface .unit.listed'), 20);
    await player.press('Hide my secrets');
    await player.sees('#question', 'Pass the device to Macedonians');
    assert.equal(await player.count('.surface .unit'), 0);
  },

  async 'a reload goes on from the same prompt'(player) {
    await player.start();
    for (let i = 0; i < 3; i++) await player.press('Take the suggestion');
    const before = [await player.question(), await player.download('Save record')];
    await player.reload();
    assert.deepEqual([await player.question(), await player.download('Save record')], before);
    assert.equal(await player.count('.surface .piece'), 3);
  },

  async 'damaged storage is reported, and the page still works'(player, page) {
    await page.evaluate(() => localStorage.clear());
    await page.evaluate(() =>
      Object.assign(localStorage, { 'warprep.setup': '{"lists": 3}', 'warprep.record': '{' }),
    );
    await player.reload();
    await player.sees('#notice', 'could not be taken up');
    await player.start();
  },

  async 'a record is saved and opened, and a damaged one is refused'(player) {
    await player.start();
    await player.finish('this stage');
    const question = await player.question();
    const record = await player.download('Save record');
    await player.finish();
    await player.choose(player.button('Open a record'), 'cut.json', record.slice(0, -200));
    await player.sees('#notice', 'cut.json was not opened');
    assert(await player.isPaused());
    await player.choose(player.button('Open a record'), 'whole.json', record);
    await player.press('Open it');
    await player.sees('#question', question);
    await player.choose(player.button('Open a record'), 'whole.json', record);
    await player.sees('#dialog', 'Leave the present battle?');
  },

  async 'printing gives the whole map on one sheet, and nothing else'(player, page) {
    await player.start();
    await player.finish();
    await page.evaluate(() => {
      window.print = () => dispatchEvent(new Event('beforeprint'));
    });
    await player.press('Print map');
    await page.emulateMedia({ media: 'print' });
    assert(
      (await page.locator('#print .key').isVisible()) && (await page.locator('main').isHidden()),
    );
    for (const format of ['A4', 'Letter']) {
      const pdf = await page.pdf({ format, path: `${process.env.SCREENSHOTS}/map-${format}.pdf` });
      assert.equal(pdf.toString('latin1').match(/\/Type \/Page\b/g).length, 1);
    }
    await page.emulateMedia({ media: null });
  },
};
