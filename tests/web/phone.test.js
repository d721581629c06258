import assert from 'node:assert/strict';

export const device = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

async function assertFits(player, page, name) {
  await player.screenshot(`phone ${name}`);
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    device.viewport.width,
    name,
  );
}

export const tests = {
  async 'every page fits a phone'(player, page) {
    await assertFits(player, page, 'setup');
    for (const summary of await page
      .locator('#setup-page :is(.army > details, details.card) > summary')
      .all())
      await summary.tap();
    await assertFits(player, page, 'setup opened');
    await page.getByRole('link', { name: 'Melee odds' }).tap();
    await player.sees('#chart', 'The odds');
    await assertFits(player, page, 'odds');
    const [label, bar] = await Promise.all(
      ['th', '.track'].map((cell) => page.locator(`.outcomes ${cell}`).first().boundingBox()),
    );
    assert(label.width > bar.width, 'the bars leave room for whole words');
    await player.goTo('Kept');
    await assertFits(player, page, 'kept');
    await page.getByRole('link', { name: 'Set up', exact: true }).tap();
    await player.sample('realm-of-chaos');
    await player.start();
    await player.press(/secrets of/);
    await assertFits(player, page, 'secret');
  },

  async 'a real table on a phone: keypad, faces, and a double tap that rolls only one die'(
    player,
    page,
  ) {
    await page.getByLabel('At a real table').check();
    await player.start();
    assert.equal(await page.locator('.face[inputmode=numeric]').count(), 8);
    await player.sees('.faces', /1–3\s*Scrub/);
    await player.pause();
    for (const face of [1, 2, 3, 4, 5, 6, 7, 10])
      await page
        .locator('.die')
        .nth(face - 1)
        .tap();
    await assertFits(player, page, 'dice');
    await player.button('Enter the dice').tap();
    await player.pause();
    await player.button('Roll for me').scrollIntoViewIfNeeded();
    const spot = await player.centreOf('text=Roll for me');
    await Promise.all([page.touchscreen.tap(...spot), page.touchscreen.tap(...spot)]);
    const { steps } = JSON.parse(await player.download('Save record'));
    assert.deepEqual([steps.length, steps[1].answer.dice], [3, [1, 2, 3, 4, 5, 6, 7, 10]]);
  },

  async 'a finger taps and drags on a phone'(player, page) {
    await player.start();
    await player.pause();
    await page.touchscreen.tap(...(await player.pixelAt(20, 20)));
    await player.sees('.verdict', /may go at (19|20)/);
    await assertFits(player, page, 'placing');

    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      screen.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(([x, y]) => ({ x, y })),
      });
    await touch('touchStart', await player.centreOf('.ghost'));
    for (const x of [30, 40, 50]) await touch('touchMove', await player.pixelAt(x, 30));
    // A finger that lifts at speed starts a fling, and the browser spends the next tap on stopping it.
    await page.waitForTimeout(300);
    await touch('touchEnd');
    await player.press('Zoom');
    await player.button('Place here').tap();
    await player.sees('body', /placed the \w+ \(T1\)/);
    await assertFits(player, page, 'zoomed');
    const [{ x, y }] = (await player.state()).pieces;
    assert(Math.hypot(x - 50, y - 30) < 1, `it is at ${x}, ${y}`);
  },
};
