// Loads the library, takes up the last visit, and moves between the pages.

import { REFEREE, Warprep } from '../warprep.mjs';
import { BattlePage } from './battle-page.js';
import { byId, fill } from './dom.js';
import { bytesOf, download, downloadJson, fileButton } from './files.js';
import { Game, packed } from './game.js';
import { drawKept } from './kept-page.js';
import { ask, attempt, clearNotice, notify } from './messages.js';
import { OddsPage } from './odds-page.js';
import { askWhoPlays } from './players.js';
import { ignoreSecondClick } from './second-click.js';
import { SetupPage } from './setup-page.js';
import { SAMPLES, Setup } from './setup.js';
import { Draft, migrate } from './store.js';
import { explainInFile, titleOf } from './words.js';

/** @typedef {import('./store.js').Entry} Entry */

const PAGES = ['setup', 'battle', 'odds', 'kept'];

const library = new Warprep(await /** @type {any} */ (globalThis).createWarprep());
const battleDraft = new Draft('battle');
const setupPage = new SetupPage(library, startBattle);
const battlePage = new BattlePage(library);
const oddsPage = new OddsPage(library, setupPage, battlePage);

/** @type {import('./kept-page.js').Shelf[]} */
const SHELVES = [
  {
    kind: 'battle',
    heading: 'Battles',
    draft: battleDraft,
    actions: {
      async Open(entry) {
        if (!(await battleDraft.mayLeave())) return;
        resumeBattle(entry);
        go('battle');
      },
      'Save record': ({ title, value }) =>
        download(title, 'json', 'application/json', value.record),
    },
  },
  {
    kind: 'setup',
    heading: 'Setups',
    draft: setupPage.draft,
    actions: {
      async Open(entry) {
        if (!(await setupPage.draft.mayLeave())) return;
        setupPage.resume(entry);
        go('setup');
      },
    },
  },
  {
    kind: 'army',
    heading: 'Armies',
    actions: { 'Save as JSON': ({ title, value }) => downloadJson(title, value) },
  },
];

function showPage() {
  const page =
    PAGES.find((name) => location.hash === `#${name}`) ?? (battlePage.game ? 'battle' : 'setup');
  history.replaceState(null, '', `#${page}`);
  for (const name of PAGES) {
    byId(`${name}-page`).hidden = name !== page;
    document
      .querySelector(`nav [href="#${name}"]`)
      ?.setAttribute('aria-current', name === page ? 'page' : 'false');
  }
  if (page === 'setup') setupPage.redraw();
  if (page === 'battle') battlePage.draw();
  if (page === 'odds') oddsPage.draw();
  if (page === 'kept') drawKept(SHELVES);
}

/** @param {string} page */
function go(page) {
  if (location.hash !== `#${page}`) history.pushState(null, '', `#${page}`);
  showPage();
  scrollTo(0, 0);
  if (page === 'battle') battlePage.focus();
  ignoreSecondClick();
}

/** @param {Entry} entry */
function resumeBattle(entry) {
  const battle = library.loadBattle(entry.value.record);
  battleDraft.resume(entry);
  battlePage.play(new Game(battle, battleDraft, entry.value.notes));
}

/**
 * Plays a battle in place of the present one, unless the players would rather go on with that.
 * @param {import('../warprep.mjs').Battle} battle
 * @param {string[]} [newPlayers] For a new one.
 */
async function play(battle, newPlayers) {
  const fate = 'It is not finished. It stays under Kept, where you can open it again.';
  const mayLeave =
    battlePage.isUnfinished && battleDraft.isKept
      ? ask('Leave the present battle?', fate, { leave: 'Leave it' })
      : battleDraft.mayLeave();
  const players = (await mayLeave) && (newPlayers ?? (await askWhoPlays(library, battle)));
  if (!players) {
    battle.free();
    return;
  }
  battleDraft.leave();
  const game = new Game(battle, battleDraft, { players });
  if (newPlayers) game.noteTasks(0);
  battlePage.play(game);
  go('battle');
}

function startBattle() {
  const { setup } = setupPage;
  const start = () => play(setup.begin(setup.dice), [...setup.players]);
  return attempt('The battle cannot start.', start, (error) => setupPage.inWords(error));
}

/** @param {File} file */
function openRecord(file) {
  const open = async () => play(library.loadBattle(await bytesOf(file)));
  return attempt(`${file.name} was not opened.`, open, explainInFile);
}

/** @param {string} text What release 1.0 kept of its setup. */
function convertSetup(text) {
  const kept = JSON.parse(text);
  const setup = new Setup(library, {
    ...kept,
    isEdited: true,
    fromSample: Object.keys(kept.extras),
  });
  return { title: setup.title, value: setup };
}

/** @param {string} record */
function convertRecord(record) {
  const battle = library.loadBattle(record);
  const title = titleOf(battle.view(REFEREE));
  battle.free();
  return { title, value: { record: packed(record) } };
}

async function takeUpLastVisit() {
  const damaged = migrate({ setup: ['setup', convertSetup], record: ['battle', convertRecord] });
  /** @param {string} kind @param {Entry | undefined} entry @param {(entry: Entry) => void} resume */
  const takeUp = (kind, entry, resume) => {
    try {
      if (entry) resume(entry);
      return Boolean(entry);
    } catch {
      damaged.push(kind);
      return false;
    }
  };
  if (!takeUp('setup', setupPage.draft.last, (entry) => setupPage.resume(entry))) {
    setupPage.draft.leave();
    setupPage.setup = new Setup(library);
    await setupPage.loadSample(Object.keys(SAMPLES)[0]);
  }
  takeUp('battle', battleDraft.last, resumeBattle);
  if (damaged.length)
    notify(`The ${damaged.join(' and ')} that this browser kept could not be taken up.`);
}

/** Has the browser keep the page's own files, so that it opens with no signal. */
async function workOffline() {
  const { serviceWorker } = navigator;
  if (!serviceWorker) return; // only a secure address has one
  if (serviceWorker.controller) {
    serviceWorker.addEventListener('controllerchange', () =>
      notify('A newer version of this page is ready.', ['Reload', () => location.reload()]),
    );
  }
  serviceWorker.register('offline.js').catch(() => {}); // the page then works as any other
  await serviceWorker.ready;
  fill(byId('offline'), 'It now works offline too.');
}

await takeUpLastVisit();
// A file that misses its card would otherwise be opened in place of the page.
for (const type of /** @type {const} */ (['dragover', 'drop'])) {
  addEventListener(
    type,
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
}
addEventListener('hashchange', () => {
  clearNotice();
  showPage();
});
fill(byId('open-record'), fileButton('Open a record', openRecord));
fill(byId('version'), `libwarprep ${library.version}`);
byId('loading').remove();
showPage();
workOffline();
