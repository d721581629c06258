// Runs each test of each *.test.js, against a server of its own. A browser profile costs more than
// most tests do, so they share one until the device changes or a test fails.

import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { delimiter, extname, join } from 'node:path';
import { chromium, firefox } from 'playwright-core';
import { Player } from './player.js';

const TYPES = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

/** An empty page of the site, from which its storage is cleared. */
const BLANK = 'blank';
const BLANK_PAGE = '<!doctype html><meta charset="utf-8"><link rel="icon" href="icon.svg">';

/** While a test holds the network down, every request is dropped. */
async function serve(folder, network) {
  const server = createServer(async (request, response) => {
    if (network.isDown) return request.socket.destroy();
    if (request.url === `/${BLANK}`)
      return response.writeHead(200, { 'Content-Type': 'text/html' }).end(BLANK_PAGE);
    const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const body = await readFile(join(folder, path)).catch(() => null);
    return response
      .writeHead(body ? 200 : 404, { 'Content-Type': TYPES[extname(path)] ?? 'text/plain' })
      .end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return server;
}

function find(program, variable) {
  const onPath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
  assert(process.env[variable] ?? onPath, `${program} is not on the PATH`);
  return process.env[variable] ?? onPath;
}

/** The channel has Playwright drive an ordinary Firefox, by WebDriver BiDi. */
const BROWSERS = {
  chromium: () =>
    chromium.launch({
      executablePath: find('chromium', 'CHROMIUM'),
      args: ['--disable-gpu', '--disable-quic'],
    }),
  firefox: () =>
    firefox.launch({ executablePath: find('firefox-esr', 'FIREFOX'), channel: 'moz-firefox' }),
};

/** A test also fails if the page throws, logs an error, opens an alert or asks another site for anything. */
async function openTab(browser, address, device) {
  const context = await browser.newContext({
    viewport: { width: 1366, height: 850 },
    serviceWorkers: 'block',
    ...device,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on(
    'console',
    (message) => message.type() === 'error' && faults.push(message.text().slice(0, 500)),
  );
  page.on(
    'request',
    (request) =>
      request.url().includes(address) ||
      request.url().startsWith('data:') ||
      faults.push(request.url()),
  );
  page.on('dialog', (dialog) => {
    faults.push(`an alert: ${dialog.message()}`);
    dialog.dismiss();
  });
  return { context, page, device, faults };
}

/** The page is loaded afresh, with nothing kept. */
async function runInTab({ context, page, faults }, address, network, test) {
  const player = new Player(page, network);
  try {
    await page.goto(address + BLANK);
    await page.evaluate(() => [localStorage, sessionStorage].forEach((kept) => kept.clear()));
    await page.goto(address);
    await player.ready();
    await test.run(player, page);
  } catch (error) {
    faults.push(error.stack);
    await player.screenshot(`failed ${test.name}`).catch(() => {});
  }
  for (const other of context.pages()) if (other !== page) await other.close();
  return faults;
}

/** A test that takes no player needs no page. */
async function runAlone(test) {
  try {
    await test.run();
    return [];
  } catch (error) {
    return [error.stack];
  }
}

const files = readdirSync('.')
  .filter((name) => name.endsWith('.test.js'))
  .sort();
const tests = (await Promise.all(files.map((name) => import(`./${name}`))))
  .flatMap((module) =>
    Object.entries(module.tests).map(([name, run]) => ({
      name,
      run,
      device: module.device,
      inFirefox: module.inFirefox?.(name),
    })),
  )
  .filter(
    ({ name }) =>
      process.argv.length < 3 || process.argv.slice(2).some((words) => name.includes(words)),
  );

/** Resolves to whether each test passed. */
async function runIn(name) {
  const own = tests.filter((test) => name === 'chromium' || test.inFirefox);
  if (!own.length) return [];
  const network = { isDown: false };
  const server = await serve(process.env.SITE, network);
  const address = `http://127.0.0.1:${server.address().port}/`;
  const browser = await BROWSERS[name]();
  const passes = [];
  let tab = null;
  const runInPage = async (test) => {
    if (!tab || tab.device !== test.device || tab.faults.length) {
      await tab?.context.close();
      tab = await openTab(browser, address, test.device);
    }
    return runInTab(tab, address, network, test);
  };
  for (const test of own) {
    const began = Date.now();
    const faults = await (test.run.length ? runInPage(test) : runAlone(test));
    const line = `${name}: ${test.name} (${Math.round((Date.now() - began) / 1000)} s)`;
    console.log([`${faults.length ? 'FAILED' : 'ok    '} ${line}`, ...faults].join('\n'));
    passes.push(faults.length === 0);
  }
  await browser.close();
  server.close();
  return passes;
}

mkdirSync(process.env.SCREENSHOTS, { recursive: true });
const names = process.env.BROWSERS?.split(' ') ?? Object.keys(BROWSERS);
const passes = (await Promise.all(names.map(runIn))).flat();
const failed = passes.filter((passed) => !passed).length;
console.log(`${passes.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 || passes.length === 0 ? 1 : 0;
