// What the tests do to the page, as a player would; and the native command, to check it by.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const END = 'Nothing is left to decide';

export const samplePath = (name) => join(process.env.SITE, 'samples', `${name}.json`);

export const warprep = (...words) =>
  JSON.parse(execFileSync(process.env.WARPREP, [...words, '--json'], { encoding: 'utf8' }));

/** Runs the native command on a file that holds some text. */
export function onFile(text, command, ...words) {
  const folder = mkdtempSync(join(tmpdir(), 'warprep-web-'));
  try {
    writeFileSync(join(folder, 'file.json'), text);
    return warprep(command, join(folder, 'file.json'), ...words);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The state that the native command finds in a record. */
export const replay = (record) => onFile(record, 'replay');

export class Player {
  constructor(page, network) {
    this.page = page;
    this.network = network;
    this.browser = page.context().browser().browserType().name();
  }

  async withoutServer(work) {
    this.network.isDown = true;
    try {
      await work();
    } finally {
      this.network.isDown = false;
    }
  }

  ready() {
    return this.page.locator('#loading').waitFor({ state: 'detached' });
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** In Firefox, Playwright would add a style that the page's policy forbids. */
  async screenshot(name, fullPage = true) {
    if (this.browser === 'firefox' && !name.startsWith('failed')) return;
    await this.page.screenshot({
      path: join(process.env.SCREENSHOTS, `${this.browser} ${name}`.replace(/\W+/g, '-') + '.png'),
      fullPage,
    });
  }

  button(name) {
    return this.page.getByRole('button', { name });
  }

  /** Does what half a second would: the page ignores a second click on one spot for that long. */
  pause() {
    return this.page.evaluate(() => document.querySelector('.shield')?.remove());
  }

  async press(name) {
    await this.pause();
    await this.button(name).first().click();
  }

  async finish(what = 'automatically') {
    await this.press(`Finish ${what}`);
    await this.press('Finish it');
    await this.page.locator('progress[aria-label=Finishing]').waitFor({ state: 'detached' });
  }

  async goTo(name) {
    await this.pause();
    await this.page.locator('nav').getByRole('link', { name }).click();
    await this.sees('nav [aria-current=page]', name);
  }

  /** Opens a folded section. */
  unfold(words, index = 0) {
    return this.page.locator('summary').filter({ hasText: words }).nth(index).click();
  }

  field(label, index = 0) {
    return this.page.getByLabel(label, { exact: true }).nth(index);
  }

  async paste(side, list) {
    const box = this.field('The text of a list', side);
    if (await box.isHidden()) await this.unfold('Paste a list', side);
    await box.fill(list);
    await this.page
      .locator(`#armies .side-${side}`)
      .getByRole('button', { name: 'Read the list' })
      .click();
  }

  /** Types real dice, as at a keyboard. */
  async roll(...faces) {
    await this.page.locator('.face').first().focus();
    await this.page.keyboard.type(`${faces.join(' ')}\n`);
  }

  /** Whether nothing is being asked. */
  async isPaused() {
    return (await this.page.getByRole('link', { name: 'Set up another' }).count()) > 0;
  }

  text(selector) {
    return this.page.locator(selector).innerText();
  }

  /** Waits until an element holds some words. */
  sees(selector, words) {
    return this.page.locator(selector).filter({ hasText: words }).first().waitFor();
  }

  count(selector) {
    return this.page.locator(selector).count();
  }

  question() {
    return this.text('#question');
  }

  async sample(name) {
    const scenario = JSON.parse(readFileSync(samplePath(name), 'utf8'));
    await this.press(scenario.name);
    await this.sees('#samples [aria-pressed=true]', scenario.name);
  }

  async start(seed = 'heather') {
    await this.page.getByLabel('Dice seed').fill(seed);
    await this.press('Start the battle');
    await this.page.locator('#question').waitFor();
  }

  /** Gives a file to the chooser that a button opens. Playwright can miss Firefox's chooser. */
  async choose(button, name, content) {
    const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
    await this.pause();
    if (this.browser === 'firefox') return button.locator('+ input').setInputFiles(file);
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), button.click()]);
    return chooser.setFiles(file);
  }

  async download(name) {
    if (this.browser === 'chromium') {
      const [file] = await Promise.all([this.page.waitForEvent('download'), this.press(name)]);
      return readFileSync(await file.path(), 'utf8');
    }
    // Playwright hears of no download from Firefox, so the file is caught as the page hands it over.
    await this.page.evaluate(() => {
      HTMLAnchorElement.prototype.click = () => {};
      window.saved = new Promise((resolve) => (URL.createObjectURL = resolve));
    });
    await this.press(name);
    return this.page.evaluate(async () => (await window.saved).text());
  }

  async state() {
    return replay(await this.download('Save record'));
  }

  /** The pixel at a point of the table, by the map's own account of itself. */
  pixelAt(x, y) {
    return this.page.locator('.surface > svg:visible').evaluate(
      (map, [east, north]) => {
        const { originX, originY, scale } = map.dataset;
        const point = new DOMPoint(
          +originX + east * scale,
          originY - north * scale,
        ).matrixTransform(map.getScreenCTM());
        return [point.x, point.y];
      },
      [x, y],
    );
  }

  async centreOf(selector) {
    const { x, y, width, height } = await this.page.locator(selector).first().boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** Presses on an element and pulls it to a point of the table, without letting go. */
  async pull(selector, x, y) {
    await this.pause();
    await this.page.mouse.move(...(await this.centreOf(selector)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.pixelAt(x, y)), { steps: 3 });
  }

  async drag(selector, x, y) {
    await this.pull(selector, x, y);
    await this.page.mouse.up();
  }

  async isLegal() {
    return (await this.page.locator('#board .verdict').getAttribute('data-legal')) === 'true';
  }

  /** Takes one step after another until the battle ends. */
  async toTheEnd(step) {
    for (let steps = 0; !(await this.isPaused()); steps++) {
      assert(steps < 400, 'the battle does not end');
      await step();
      assert.equal(await this.text('#notice'), '');
    }
  }

  /** Answers whatever is asked through its own form, with what the form offers. */
  async useTheForm() {
    const controls = this.page.locator('#controls');
    if (await this.count('.assignments')) {
      await this.press('Fill in the suggestion');
      await this.press('Confirm');
    } else if (await this.count('.ghost')) {
      await this.press((await this.isLegal()) ? 'Place here' : 'Take the suggestion');
    } else {
      await this.pause();
      await controls.locator('.choice:enabled, .primary').first().click();
    }
  }
}
