// The whole battle: against a person, against the computer, and simulated.

import assert from 'node:assert/strict';

import { onFile, warprep } from './player.js';

const { load } = await import(`${process.env.SITE}/../node/index.mjs`);

const percent = (chance) => `${(100 * chance).toFixed(1)}%`;

const unit = (name, more) => ({
  name,
  size: 'regiment',
  movement: 5,
  melee: { companies: 6, frontage: 3, hand: 3, defence: 6, command: 2, ...more },
});

/** Two lines that face each other, the spears within a charge. */
const SKIRMISH = {
  preset: 'ages-of-conflict',
  methods: { rounds: 'table' },
  rules: { 'rounds.count': 2 },
  armies: ['Red', 'Blue'].map((name) => ({
    name,
    units: [unit('Spears'), unit('Bows', { missile: 2 })],
  })),
  placements: [
    { unit: 'A1', x: 20, y: 19, facing: 0 },
    { unit: 'A2', x: 40, y: 15, facing: 0 },
    { unit: 'B1', x: 20, y: 29, facing: 180 },
    { unit: 'B2', x: 40, y: 33, facing: 180 },
  ],
};

async function openSkirmish(player) {
  await player.choose(player.button('Open a scenario'), 'skirmish.json', JSON.stringify(SKIRMISH));
  await player.sees('#setup-summary', 'Red against Blue');
}

export const inFirefox = (name) => /^two people|takes its turns|^who would win/.test(name);

export const tests = {
  async 'two people charge, move and shoot to a result'(player, page) {
    await openSkirmish(player);
    await player.start();
    const spec = 'companies=6,frontage=3,hand=3,defence=6,command=2';
    const { win } = warprep('odds', '--a', spec, '--b', spec);
    await player.sees('.choice .odds', `you win ${percent(win[0])}, lose ${percent(win[1])}`);
    assert.equal(await player.count('.overlay .fan'), 1);
    await player.screenshot('charging', false);
    await player.press(/charge Spears/);
    await player.press(/^Stand/);

    await player.sees('#controls', 'Advance: 5″');
    await player.field('From south').fill('24');
    await player.field('From west').fill('52');
    assert(!(await player.isLegal()));
    await player.field('From west').fill('40');
    const isSouth = (await player.text('#whose')).includes('Red');
    await player.field('From south').fill(isSouth ? '18' : '30');
    await player.field('Facing').fill(isSouth ? '0' : '180');
    await player.screenshot('moving', false);
    await player.press('Place here');

    await player.sees('.choice .odds', /It loses \d\.\d of its 6 companies/);
    await player.screenshot('shooting', false);
    await player.press(/shoot at Bows/);
    await player.toTheEnd(() => player.press('Take the suggestion'));
    const { result, armies } = await player.state();
    await player.sees(
      '#question',
      result.winner === null ? 'a draw' : `Victory to ${armies[result.winner].name}`,
    );
    const turns = page.locator('#report summary', { hasText: 'Companies lost' });
    assert.equal(await turns.count(), 4);
    assert.match(await turns.first().innerText(), /Charges: 1\./);
    await player.screenshot('result');
  },

  async 'the computer takes its turns, over a reload too, and Undo goes back to the person'(
    player,
    page,
  ) {
    await openSkirmish(player);
    await page.getByLabel('Dice seed').fill('heather');
    await player.press('Fight the computer');
    const myTurn = () => page.locator('#controls .helpers').first().waitFor();
    await myTurn();
    const question = await player.text('#ask');
    await player.press('Take the suggestion');
    await player.reload();
    await myTurn();
    await player.press('Undo');
    if (await player.button('same dice').isVisible()) await player.press('same dice');
    await myTurn();
    assert.equal(await player.text('#ask'), question);
    await player.toTheEnd(async () => {
      await player.sees('#whose', 'Red');
      await player.press('Take the suggestion');
      await myTurn();
    });
    assert((await player.state()).result);
  },

  async 'the strong computer can be paused as it thinks, and slices do not change its answer'(
    player,
    page,
  ) {
    await openSkirmish(player);
    for (const side of 'AB')
      await page.getByLabel(`Side ${side} is played by`).selectOption('strong');
    // On this clock a slice is two playouts, on any machine. Pause is pressed between two slices.
    await page.evaluate(() => {
      let now = 0;
      performance.now = () => (now += 10);
      new MutationObserver(([{ target }], observer) => {
        if (!(target.matches('progress') && target.value > 0.2 && target.value < 1)) return;
        observer.disconnect();
        document.querySelector('#pause').click();
      }).observe(document.querySelector('#controls'), { subtree: true, attributes: true });
    });
    await player.start();
    await player.sees('#question', 'The computer is paused');
    const battle = (await load()).loadBattle(await player.download('Save record'));
    const { length } = battle.steps(0);
    const { answer, spent } = battle.adviser(battle.prompt(), { player: 'strong' }).think();
    assert(spent > 0);
    await player.press('Let it go on');
    await page.locator('#report summary', { hasText: 'Companies lost' }).nth(1).waitFor();
    await player.press('Pause');
    const { steps } = JSON.parse(await player.download('Save record'));
    assert.deepEqual(steps[length].answer, answer);
  },

  async 'an automatic finish is sliced, can be stopped, and is still one Undo'(player, page) {
    await openSkirmish(player);
    await player.start();
    const question = await player.text('#ask');
    // On this clock a slice is one answer, on any machine. Stop is pressed after the third.
    await page.evaluate(() => {
      let ticks = 0;
      performance.now = () => {
        if (++ticks === 6) queueMicrotask(() => document.querySelector('#controls button').click());
        return 100 * ticks;
      };
    });
    await player.finish();
    assert.equal(JSON.parse(await player.download('Save record')).steps.length, 1 + 3);
    await player.press('Undo');
    await player.press('same dice');
    assert.equal(await player.text('#ask'), question);
    await player.finish();
    const { result, units } = await player.state();
    const played = onFile(JSON.stringify(SKIRMISH), 'play', '--auto', '--seed', 'heather');
    assert.deepEqual([result, units], [played.result, played.units]);
  },

  async 'an opened record asks who plays, and offers those who played it here'(player, page) {
    const open = (record) => player.choose(player.button('Open a record'), 'kept.json', record);
    const menus = page.locator('#dialog select');
    const offered = () => menus.evaluateAll((all) => all.map(({ value }) => value));
    const battle = (await load()).newBattle(SKIRMISH, { seed: 'heather' });
    battle.start();
    const { side } = battle.prompt();
    await open(battle.save());
    await player.sees('#dialog', 'Side B (Blue) is played by');
    assert.deepEqual(await offered(), ['', '']);
    await menus.nth(side).selectOption('quick');
    await player.screenshot('who plays', false);
    await player.press('Open it');
    await page.locator('#controls .helpers').first().waitFor();
    await player.sees('#whose', side ? 'Red' : 'Blue');
    const record = await player.download('Save record');
    assert.equal(JSON.parse(record).steps[1].answer.side, side);

    await player.reload();
    await open(battle.save());
    await player.press('Leave it');
    await player.sees('#dialog', 'Who goes on');
    assert.deepEqual(await offered(), side ? ['', 'quick'] : ['quick', '']);
    await player.press('Cancel');
    assert.equal(await player.download('Save record'), record);
  },

  async 'a suggestion comes with the library’s reason'(player) {
    await openSkirmish(player);
    await player.start();
    const battle = (await load()).loadBattle(await player.download('Save record'));
    const { why } = battle.adviser(battle.prompt()).think();
    assert.match(why, /\w+ \w+/);
    await player.sees('.why', why);
  },

  async 'the computer’s secrets are never shown, and nobody passes the device'(player, page) {
    await player.sample('fall-of-rome');
    await page.getByLabel('Side A is played by').selectOption('quick');
    await player.start();
    await player.sees('#question', 'hoose your order');
    assert.doesNotMatch(await player.text('#battle-page'), /sealed their order/);
    await player.press(/^Standard/);
    await player.sees('#fighting', 'Losses by phase');
  },

  async 'who would win is what the command counts, and goes when the setup changes'(player, page) {
    await openSkirmish(player);
    await page.getByLabel('Dice seed').fill('heather');
    await player.press('Who would win?');
    await player.sees('#forecast', 'From 200 battles');
    await player.screenshot('forecast', false);
    const { victories, draws } = onFile(
      JSON.stringify(SKIRMISH),
      'simulate',
      '--trials',
      '200',
      '--seed',
      'heather',
    );
    assert.deepEqual(
      await page.locator('#forecast .figure').allInnerTexts(),
      [...victories, draws]
        .filter((number, i) => i < 2 || number > 0)
        .map((number) => percent(number / 200)),
    );
    await page.getByLabel('Table width').fill('70');
    assert.equal(await player.count('#forecast .figure'), 0);
  },
};
