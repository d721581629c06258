// The army editor, the house rules and the referee's table.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { samplePath } from './player.js';

const headings = (page) => page.locator('#armies .side-0 thead th').allInnerTexts();
const cellOf = (player, label) => player.field(label).locator('..');

export const inFirefox = (name) => /^an army is made|table is saved|^house rules/.test(name);

export const tests = {
  async 'an army is made from nothing, kept, and used for the other side'(player, page) {
    await page.locator('[name=preset]').selectOption('ages-of-conflict');
    await player.press('New army');
    await page.keyboard.type('Spears');
    await player.field('Name').fill('Wardens');
    assert(
      (await headings(page)).includes('Companies') && !(await headings(page)).includes('Archery'),
    );
    const values = { Companies: 6, Hand: 3, 'Melee Defence': 11, Command: 2 };
    for (const [label, value] of Object.entries(values))
      await player.field(`${label} of unit 1`).fill(`${value}`);
    assert.match(await cellOf(player, 'Melee Defence of unit 1').innerText(), /must be 2 to 10/);
    await player.field('Melee Defence of unit 1').fill('6');
    await player.press('Copy unit 1');
    await page.keyboard.type('Axes');
    await player.press('Copy unit 2');
    await player.press('Remove unit 3');
    await player.press('Remove it');
    await player.press('Keep in this browser');
    await player.reload();
    await page.getByLabel('Use a kept army').last().selectOption({ index: 1 });
    await player.sees('#armies .side-1 h3', 'Wardens');
    const { units } = JSON.parse(await player.download('Save as JSON'));
    const melee = { companies: 6, hand: 3, defence: 6, command: 2 };
    assert.deepEqual(
      units.map((unit) => [unit.name, unit.melee]),
      [
        ['Spears', melee],
        ['Axes', melee],
      ],
    );
    await player.paste(1, await player.download('Save as CSV'));
    await player.start();
    assert.equal((await player.state()).melee.units.length, 4);
  },

  async 'each warning stands beside its cell, and goes when that is corrected'(player, page) {
    await player.paste(0, 'Unit;Type;Size;Sp;De\nRiders;Cav;Troop;8;4+\nThane;Blob;1;;16\n');
    await player.unfold('Edit its');
    assert.match(await cellOf(player, 'Defence of unit 2').innerText(), /"16", is left out/);
    assert.match(await cellOf(player, 'Type of unit 2').innerText(), /Blob/);
    await page.locator('[name=deployment]').selectOption('speed');
    await player.field('Traits of unit 1').fill('pathfnider');
    assert.match(await cellOf(player, 'Traits of unit 1').innerText(), /did you mean "pathfinder"/);
    assert.match(await cellOf(player, 'Movement of unit 2').innerText(), /needs/);
    await player.screenshot('editor');
    await player.field('Defence of unit 2').fill('6');
    await player.field('Type of unit 2').selectOption('monster');
    await player.field('Movement of unit 2').fill('4');
    await player.field('Traits of unit 1').fill('pathfinder, scout');
    assert.equal(await player.count('.remarks small'), 0);
    await player.start();
  },

  async 'a short list is filled in from a book'(player) {
    await player.paste(0, '2x Gull Riders Troop 115\nPikes Regiment 100\n');
    await player.unfold('Short lists');
    const book =
      'Name,Type,Size,Sp,De,US,Pts\nGull Riders,Cav,Troop,10,3+,1,115\nPikes,Inf,Regiment,5,4+,3,100\n';
    await player.choose(player.button('Choose a book').first(), 'book.csv', book);
    await player.sees('#armies', 'a book of 2 profiles');
    const { units } = JSON.parse(await player.download('Save as JSON'));
    assert.deepEqual(
      units.map(({ movement }) => movement),
      [10, 10, 5],
    );
  },

  async 'house rules are grouped, with their defaults, and can be cut to those changed'(
    player,
    page,
  ) {
    await player.unfold('House rules');
    assert.equal(await player.count('#house-rules tr'), 0);
    await player.unfold(/^Melee/);
    await player.field('melee.die').fill('6');
    await page.getByLabel('Only those changed').check();
    assert.match(
      await player.text('#house-rules tbody'),
      /^The sides.*melee\.die\s+10\s+The game’s text$/s,
    );
    await player.goTo('Melee odds');
    for (const field of await page.locator('[name=defence]').all()) await field.fill('7');
    await player.sees('#chart', 'may never end');
  },

  async 'the referee’s table is saved as a scenario, opened again and played'(player, page) {
    await player.unfold('The referee’s table');
    await player.field('Victory').selectOption('markers');
    await page.getByLabel('Deployment zones').selectOption('my_own_corners');
    await player.field('From south of corner of zone A 3').fill('18');
    await player.press('Add a piece');
    await player.field('Kind of piece 1').selectOption('wood');
    await player.press('Add a marker');
    await page.locator('.preview').scrollIntoViewIfNeeded();
    await page.mouse.click(...(await player.pixelAt(12, 24)));
    await player.screenshot('referee');
    await player.paste(0, 'Name,Type,Size\nPikes,Inf,Regiment\n');
    const saved = await player.download('Save the scenario');
    await player.sample('mixed');
    await player.choose(player.button('Open a scenario'), 'mine.json', saved);
    await player.sees('#referee summary', 'victory by markers');
    assert.equal(await player.download('Save the scenario'), saved);
    await player.start();
    await player.finish();
    const { markers, pieces, zones } = await player.state();
    assert.deepEqual([markers.map(({ x, y }) => [x, y]), pieces[0].kind], [[[12, 24]], 'wood']);
    assert(zones.some(({ north }) => north === 18));
    await player.press('End the battle');
    await player.sees('#question', /Victory to|a draw/);
  },

  async 'a mistake on the referee’s table is named by its row and its column'(player) {
    await player.unfold('The referee’s table');
    await player.press('Add a piece');
    await player.field('From west of piece 1').fill('');
    await player.sees('#setup-problem', 'Piece 1: “From west” is empty.');
    await player.field('From west of piece 1').fill('30');
    await player.press('Add a melee');
    await player.sees('#setup-problem', /^Side A: Melee 1: Thane/);
    await player.press('Remove melee 1');
    await player.press('Cancel');
    await player.sees('#referee summary', '1 set melee');
    await player.press('Remove melee 1');
    await player.press('Remove it');
    assert.equal(await player.text('#setup-problem'), '');
  },

  async 'the referee limits the areas’ terrain'(player, page) {
    await player.sample('age-of-magic');
    await player.unfold('The referee’s table');
    for (const [kind, most] of [
      ['Open', 8],
      ['Lake', 1],
    ])
      await player.field(kind).fill(`${most}`);
    await player.field('Terrain of Side A’s reserve').selectOption('lake');
    await player.start();
    const choices = page.locator('[name="B.left"] option:enabled');
    assert.doesNotMatch((await choices.allTextContents()).join(), /hill/i);
    await player.finish('this stage');
    const { areas } = await player.state();
    assert.deepEqual(
      areas.filter(({ kind }) => kind !== 'open').map(({ area, kind }) => [area, kind]),
      [['reserve', 'lake']],
    );
  },

  async 'a scenario that names its armies asks for their files'(player, page) {
    await player.choose(
      player.button('Open a scenario'),
      'mixed.json',
      readFileSync(samplePath('mixed')),
    );
    await player.sees('#notice', 'dwarfs.json, so choose that file with it');
    await page
      .locator('#scenario-files input')
      .setInputFiles(['dwarfs', 'mixed', 'reavers'].map(samplePath));
    await player.sees('#setup-summary', 'Dwarfs against');
    assert.equal(await page.locator('[name=deployment]').inputValue(), 'speed');
    await page.locator('[name=preset]').selectOption('age-of-magic');
    assert.equal(
      await page.locator('[name=deployment]').inputValue(),
      '',
      'a method goes with its game',
    );
  },

  async 'a method that the page has never heard of is offered and played'(player, page) {
    await page.locator('[name=terrain]').selectOption('bids');
    await player.start();
    while ((await player.text('#stages [aria-current]')) === 'Terrain') await player.useTheForm();
    const { methods, pieces } = await player.state();
    assert(methods.terrain === 'bids' && pieces.length > 0);
  },
};
