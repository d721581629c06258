import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { samplePath, warprep } from './player.js';

const MARKUP = '<img src=x onerror=alert(1)>';

const chooser = (page, side) =>
  page.locator(`#armies .side-${side}`).getByRole('button', { name: 'Choose a file' });
const factors = (page) => page.locator('#scouting-preview tfoot td').allInnerTexts();

export const inFirefox = (name) => /^lists are|markup|^the chart/.test(name);

export const tests = {
  async 'the first sight explains who is outscouted, term by term'(player, page) {
    await player.screenshot('setup');
    const expected = warprep(
      'scout',
      samplePath('dwarfs'),
      samplePath('goblins'),
      '--hex',
      'moorland',
    );
    await player.sees('#scouting-preview h3', 'Outscouted: Dwarfs');
    assert.deepEqual((await factors(page)).map(Number), expected.factors);
    for (const side of [0, 1]) {
      const terms = await page
        .locator('#scouting-preview table')
        .nth(side)
        .locator('tbody .figure')
        .allInnerTexts();
      assert.equal(
        terms.reduce((sum, term) => sum + Number(term.replace('−', '-')), 0),
        expected.factors[side],
      );
    }
    await player.start();
    assert.deepEqual(
      await page.locator('#scouting table').allTextContents(),
      await page.locator('#scouting-preview table').allTextContents(),
    );
  },

  async 'the hex, the home terrain and house rules change the factors'(player, page) {
    await page.getByLabel('Hex fought over').selectOption('forest');
    assert.deepEqual(await factors(page), ['4', '9.5']);
    await player.field('Home terrain').selectOption('forest');
    assert.deepEqual(await factors(page), ['6', '9.5']);

    await player.unfold('House rules');
    await player.choose(
      player.button('Load house rules'),
      'club.json',
      readFileSync(samplePath('house-rules')),
    );
    await player.sees('#house-rules summary', '5 values changed');
    assert.deepEqual(await factors(page), ['6.5', '9.5']);
    await page.getByRole('searchbox').fill('factor.trait');
    const scout = page.getByLabel('factor.trait.scout', { exact: true });
    await scout.fill('lots');
    await scout.press('Enter');
    await player.sees('#house-rules .refusal', 'must be a number');
    await scout.fill('5.5');
    await scout.press('Enter');
    await player.sees('#scouting-preview h3', 'Outscouted: Goblins');
    await player.screenshot('house rules');
    assert.equal(
      JSON.parse(await player.download('Save house rules')).values['factor.trait.scout'],
      5.5,
    );

    await page.getByLabel('Hex fought over').selectOption('tundra');
    await player.reload();
    await player.start();
    const state = await player.state();
    assert.deepEqual([state.hex, state.scouting.leader], ['tundra', 0]);
  },

  async 'lists are dropped, chosen or pasted, and a bad one changes nothing'(player, page) {
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(['Name,Type,Size,US\nPikes,Infantry,Regiment,3\n'], 'one.csv'));
      transfer.items.add(
        new File(['{"name": "Bats", "units": [{"name": "Bat", "traits": ["fly"]}]}'], 'two.json'),
      );
      return transfer;
    });
    await page.locator('.drop-zone').first().dispatchEvent('drop', { dataTransfer });
    await player.sees('#armies .side-1 h3', 'Bats');
    assert.deepEqual(await factors(page), ['0', '1']);

    await player.choose(
      chooser(page, 1),
      'typo.json',
      '{"name": "X", "units": [{"name": "Y", "defense_": []}]}',
    );
    await player.sees('#armies .side-1 .problem', /typo.json was not read.*units\[0\]/);
    await player.sees('#armies .side-1 h3', 'Bats');

    await page.getByText('Paste a list').first().click();
    await page
      .getByLabel('The text of a list')
      .first()
      .fill('Name;Type;Size\nScouts;Cavalry;Troop\nMore;Cavalry;Troop');
    await player.press('Read the list');
    await player.paste(1, '{');
    const box = await page.locator('#armies .side-1 .problem').boundingBox();
    assert(box.height > 0 && box.y > 0 && box.y < 700, 'the error is in sight');
    assert.deepEqual(await factors(page), ['2', '1']);
    await page.getByLabel('Name', { exact: true }).first().fill('Outriders');
    await player.sees('#setup-summary', 'Outriders against Bats');
  },

  async 'a method that lacks a value says so before the start'(player, page) {
    await player.choose(
      chooser(page, 0),
      'a.json',
      '{"name": "Bare", "units": [{"name": "Pikes"}]}',
    );
    await player.sees('#armies .side-0 h3', 'Bare');
    await page.locator('[name=deployment]').selectOption('speed');
    await player.sees('#setup-problem', /Pikes.*movement/i);
    await player.press('Start the battle');
    await player.sees('#notice', 'cannot start');
    assert(await page.locator('#battle-page').isHidden());
  },

  async 'nameless lists are told apart, and rounds at a real table say what to change'(
    player,
    page,
  ) {
    for (const side of [0, 1]) await player.paste(side, 'Name,Type,Size\nPikes,Inf,Regiment');
    await player.sees('#setup-summary', 'Army A against Army B');
    await page.getByLabel('At a real table').check();
    await page.locator('[name=rounds]').selectOption('table');
    await player.sees('#setup-problem', 'Choose On screen');
  },

  async 'a name that is markup shows as text'(player, page) {
    const melee = { companies: 3, hand: 3, defence: 5, command: 2 };
    const army = {
      name: MARKUP,
      units: [{ name: MARKUP, size: 'horde', traits: ['fly', MARKUP], melee }],
    };
    await player.choose(chooser(page, 0), MARKUP, JSON.stringify(army));
    await player.sees('#scouting-preview tbody', MARKUP);
    await player.start();
    await player.finish('this stage');
    await player.sees('.tray', MARKUP);
    await player.screenshot('markup');
    await player.finish();
    await player.sees('#report', MARKUP);
    await player.sees('.surface text', '<img');
    await page.getByRole('link', { name: 'Melee odds', exact: true }).click();
    await page.locator('[name=unit]').first().selectOption('0');
    await player.sees('#chart', MARKUP);
    await player.goTo('Kept');
    await player.sees('#shelves', MARKUP);
    assert.equal(await player.count('main img, [onerror]'), 0);
  },

  async 'the chart shows the odds that the command gives'(player, page) {
    await page.getByRole('link', { name: 'Melee odds' }).click();
    await player.sees('#chart', 'Won by the charger');
    await player.screenshot('odds');
    await page.locator('[name=defence]').first().fill('5');
    const spec = (defence) => `companies=6,frontage=3,hand=3,defence=${defence},command=2`;
    const odds = warprep('odds', '--a', spec(5), '--b', spec(6));
    assert.deepEqual(
      await page.locator('.outcomes .figure').allInnerTexts(),
      [...odds.win, odds.mutual].map((chance) => `${(100 * chance).toFixed(1)}%`),
    );
    const heights = await page
      .locator('.histogram .bar')
      .evaluateAll((bars) => bars.map((bar) => bar.offsetHeight));
    const scale = Math.max(...heights) / Math.max(...odds.survivors.flat());
    odds.survivors
      .flat()
      .forEach((chance, i) => assert(Math.abs(heights[i] - chance * scale) <= 1));
    await page.locator('[name=defence]').first().fill('11');
    await player.sees('#chart .problem', /^Charger: Defence must be 2 to 10, not 11\.$/);
    await page.locator('[name=defence]').first().fill('1.5');
    await player.sees('#chart .problem', /^Charger: Defence must be a whole number/);
  },
};
