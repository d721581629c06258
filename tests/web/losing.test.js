// Each way in which work could be lost: it is kept, or asked about first.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Player, replay } from './player.js';

const LIST = 'Name,Type,Size,US,Special Rules\nPikes,Infantry,Regiment,3,\nRiders,Cavalry,Troop,1,';
const factorOfA = (player) => player.page.locator('#scouting-preview tfoot td').first().innerText();
const stepsOf = async (player) => JSON.parse(await player.download('Save record')).steps;

async function setRule(player, key, text) {
  if (await player.page.getByRole('searchbox').isHidden()) await player.unfold('House rules');
  await player.page.getByRole('searchbox').fill(key);
  await player.field(key).fill(text);
}

export const inFirefox = (name) => /release 1.0|^two tabs|^full storage|^a double click/.test(name);

export const tests = {
  async 'what release 1.0 kept opens whole'(player, page) {
    const setup = readFileSync('setup-of-1.0.json', 'utf8');
    const record = readFileSync('../records/real-dice.record.json', 'utf8');
    await page.evaluate(
      (kept) => {
        localStorage.clear();
        Object.assign(localStorage, kept);
      },
      { 'warprep.setup': setup, 'warprep.record': record },
    );
    for (let visit = 0; visit < 2; visit++) {
      await player.reload();
      await player.goTo('Battle');
      assert.deepEqual(await player.state(), replay(record));
      await player.goTo('Set up');
      await player.sees('.warnings', 'Indivdual');
      const saved = JSON.parse(await player.download('Save the scenario'));
      assert.deepEqual(
        saved.armies,
        JSON.parse(setup).lists.map(({ army }) => army),
      );
      assert.deepEqual(
        [saved.methods, saved.hex, saved.field.width, saved.positions, saved.rules],
        [{ deployment: 'speed' }, 'moorland', 60, false, { 'factor.trait.scout': 2.5 }],
      );
      assert.equal(await page.getByLabel('Dice seed').inputValue(), 'heather');
    }
    await player.goTo('Kept');
    assert.equal(await player.count('#shelves li'), 2);
  },

  async 'a sample, a wrong file and the defaults each leave the old setup to bring back'(player) {
    await player.paste(0, LIST);
    await player.field('Name').fill('Wardens');
    await setRule(player, 'factor.trait.scout', '2');
    const mine = await player.download('Save the scenario');
    const blunders = [
      () => player.sample('fall-of-rome'),
      () =>
        player.choose(
          player.button('Choose a file').first(),
          'league.csv',
          'Name,Points\nNorth,9\n',
        ),
      () => player.press('Use the defaults'),
    ];
    for (const blunder of blunders) {
      await blunder();
      await player.sees('#notice', 'is kept');
      await player.press('Bring it back');
      assert.equal(await player.download('Save the scenario'), mine);
    }
    await player.sample('age-of-magic');
    await player.reload();
    await player.goTo('Kept');
    await player.screenshot('kept');
    await player.page
      .locator('#shelves li', { hasText: 'Wardens' })
      .last()
      .getByText('Open')
      .click();
    assert.equal(await player.download('Save the scenario'), mine);
  },

  async 'a list that is read again keeps its name, home and commander'(player) {
    await player.paste(0, LIST);
    assert.equal(await player.field('Home terrain').inputValue(), '', 'the sample’s home has gone');
    await player.field('Name').fill('Wardens');
    await player.field('Home terrain').selectOption('moorland');
    await player.unfold('Commander');
    await player.field('Tactics').fill('4');
    const before = Number(await factorOfA(player));
    await player.paste(0, `${LIST}Pathfinder`);
    assert(Number(await factorOfA(player)) > before);
    const { name, home, commander } = JSON.parse(await player.download('Save as JSON'));
    assert.deepEqual([name, home, commander.tactics], ['Wardens', 'moorland', 4]);
  },

  async 'refused values are kept over a reload, and stop the battle until they are mended'(
    player,
    page,
  ) {
    await player.field('Name').fill('');
    await player.unfold('Commander');
    await player.field('Tactics').fill('70');
    await setRule(player, 'factor.trait.scout', '1,5');
    await page.getByLabel('Hex fought over').selectOption('forest');
    await player.reload();
    assert.equal(await page.getByLabel('Hex fought over').inputValue(), 'forest');
    await player.sees('.remarks', 'Tactics must be -60 to 60, not 70.');
    await player.sees('.remarks', 'Name is empty');
    await player.field('Name').fill('Wardens');
    await player.field('Tactics').fill('7');
    await player.press('Start the battle');
    await player.sees('#notice', /cannot start.*House rules.*"1,5"/);
    await setRule(player, 'factor.trait.scout', '1.5');
    assert.equal(await player.text('#notice'), '', 'the banner goes with its cause');
    await player.start();
    const { setup } = JSON.parse(await player.download('Save record'));
    assert.equal(setup.rules['factor.trait.scout'], 1.5);
  },

  async 'a battle that is replaced is asked about, and kept'(player, page) {
    const melee = { companies: 9, frontage: 2, hand: 3, defence: 6, command: 2 };
    const armies = ['Celts', 'Romans'].map((name) => ({ name, units: [{ name, melee }] }));
    const melees = [{ charger: 'A1', target: 'B1', turns: 1 }];
    const scenario = JSON.stringify({ preset: 'ages-of-conflict', armies, melees });
    await player.choose(player.button('Open a scenario'), 'paused.json', scenario);
    await player.sees('#setup-summary', 'Celts');
    await player.start();
    await player.finish();
    await player.sees('#question', 'A melee waits');
    assert.equal(await player.count('#stages [data-done]'), 0);
    const record = await player.download('Save record');
    await page.goBack();
    await player.sample('fall-of-rome');
    await player.press('Start the battle');
    await player.press('Leave it');
    await player.sees('#battle-name', 'Goths');
    await player.goTo('Kept');
    const old = page.getByLabel('Battles').locator('li', { hasText: 'Celts' });
    await old.getByText('Remove').click();
    await player.press('Cancel');
    await player.pause();
    await old.getByText('Open').click();
    assert.equal(await player.download('Save record'), record);
  },

  async 'two tabs each keep their own setup and battle'(player, page) {
    await player.field('Name').fill('First');
    await player.start();
    const other = new Player(await page.context().newPage());
    await other.page.goto(page.url());
    await other.finish('this stage');
    await other.goTo('Set up');
    await other.field('Name').fill('Second');
    await player.press('Take the suggestion');
    for (const each of [player, other]) await each.reload();
    assert.equal((await stepsOf(player)).length, 2);
    await player.goTo('Set up');
    assert.equal(await player.field('Name').inputValue(), 'First');
    assert.equal(await other.field('Name').inputValue(), 'Second');
    await other.goTo('Battle');
    await other.sees('#stages [aria-current]', 'Deployment');
  },

  async 'full storage is reported, and nothing is then replaced unasked'(player, page) {
    await page.evaluate(() => {
      for (let size = 2 ** 22, n = 0; size >= 1; n++) {
        try {
          localStorage.setItem(`filler${n}`, 'x'.repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    await player.field('Name').fill('A name that is a great deal longer than there is room for');
    await player.sees('#notice', 'not keeping your work');
    await player.press('Goths at the frontier');
    await player.press('Cancel');
    assert.match(await player.field('Name').inputValue(), /great deal/);
  },

  async 'a secret form survives hiding, the odds and a reload, and the enemy’s Undo'(player, page) {
    await player.sample('age-of-magic');
    await player.start();
    await player.finish('this stage');
    const choice = page.locator('select[name=A2]');
    await player.press(/secrets of A/);
    await choice.selectOption('reserve');
    await player.press('Hide my secrets');
    await player.goTo('Melee odds');
    await page.locator('[name=defence]').last().fill('5');
    await player.reload();
    await player.sees('.outcomes', '56.9%');
    await player.goTo('Battle');
    await player.press(/secrets of A/);
    assert.equal(await choice.inputValue(), 'reserve');
    for (const select of await page.locator('#controls select').all())
      await select.selectOption('left');
    await player.press('Confirm');
    await player.press(/secrets of B/);
    assert(await player.button('Undo').isDisabled());
    await player.press('Hide my secrets');
    await player.press('Undo');
    await player.sees('#dialog', 'the secret answer of Persians');
    await player.press('same dice');
    await player.press(/secrets of A/);
    assert.equal(await choice.inputValue(), 'left');
  },

  async 'a charge and scores that are half filled in survive a reload and Undo'(player, page) {
    await page.locator('[name=preset]').selectOption('ages-of-conflict');
    await player.unfold('The referee’s table');
    await player.field('Victory').selectOption('destroy');
    await player.start();
    const charger = page.locator('#controls select').first();
    const score = page.getByLabel('Score of').last();
    const measured = await score.inputValue();
    await page.getByText('Declare a charge').click();
    await charger.selectOption('A5');
    await score.fill('77');
    await player.reload();
    await player.sees('#controls', /Chance to win: A5 /);
    assert.deepEqual([await charger.inputValue(), await score.inputValue()], ['A5', '77']);
    await player.press('End the battle');
    await player.press('Undo');
    await player.press('same dice');
    assert.deepEqual([await charger.inputValue(), await score.inputValue()], ['A5', '77']);
    await player.press('Charge');
    await player.press(/^Stand/);
    assert.equal(await score.inputValue(), measured, 'the battle has moved on');
  },

  async 'the spot of a unit that is coming on survives a reload'(player) {
    await player.sample('realm-of-chaos');
    await player.start();
    await player.finish();
    await player.press(/Bring on the units of A/);
    await player.field('From west').fill('7.5');
    await player.reload();
    assert.equal(await player.field('From west').inputValue(), '7.5');
    for (const side of 'BA') {
      await player.press('Leave the rest for now');
      await player.press(new RegExp(`Bring on the units of ${side}`));
    }
    assert.equal(await player.field('From west').inputValue(), '7.5');
  },

  async 'a double click answers one prompt, and one Undo reverses an automatic finish'(
    player,
    page,
  ) {
    await player.start();
    await player.pause();
    await player.button('Place here').dblclick();
    assert.equal((await stepsOf(player)).length, 2);
    const question = await player.text('#ask');
    await player.pause();
    await player.button('Finish automatically').dblclick();
    await player.press('Cancel');
    assert.equal((await stepsOf(player)).length, 2);
    await player.finish();
    await player.reload();
    await player.press('Undo');
    await player.press('same dice');
    assert.equal(await player.text('#ask'), question);
    assert.equal(await player.count('.surface .piece'), 1);
    await player.button('Take the suggestion').focus();
    for (let held = 0; held < 4; held++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    assert.equal(await player.count('.surface .piece'), 2);
  },
};
