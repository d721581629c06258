// The wrapper's arguments and the rest of its calls, in Node.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Duration, REFEREE, SPECTATOR, Warprep } from '../../examples/web/warprep.mjs';

const DATA = '../../examples/data';
const create = createRequire(import.meta.url)(join(process.env.SITE, '../node/warprep.js'));
// As a newer Emscripten's module, it shows no view of its memory.
const library = new Warprep(
  new Proxy(await create(), { get: (module, key) => (/^HEAP/.test(key) ? null : module[key]) }),
);
const open = (name) => readFileSync(join(DATA, name));
const scenarioOf = (name) => library.readScenario(open(name), open);
const conflict = scenarioOf('ages-of-conflict.json');
const [celts, romans] = ['celts.json', 'romans.json'].map(open);
const armies = [celts, romans].map((each) => library.readArmy(each).army);
const fray = { armies, preset: 'ages-of-conflict' };

const WHOLE = '../bindings/whole-battle.json';
const whole = library.readScenario(readFileSync(WHOLE), (path) =>
  readFileSync(join('../bindings', path)),
);

/** A1 and B1 face each other, with their centres 12 inches apart. */
function facingOff() {
  const melee = { companies: 6, frontage: 3, hand: 3, defence: 6, command: 2 };
  const units = ['Spears', 'Bows'].map((name) => ({ name, melee }));
  const armies = ['Red', 'Blue'].map((name) => ({ name, units }));
  const battle = library.newBattle({ ...fray, armies, positions: true }, { seed: 'a' });
  battle.step({ do: 'place', unit: 'A1', x: 20, y: 10, facing: 0 });
  battle.step({ do: 'place', unit: 'B1', x: 20, y: 22, facing: 180 });
  return battle;
}

function playOut(battle) {
  battle.start();
  for (let prompt; (prompt = battle.prompt());) battle.answer(prompt.side, battle.suggest(prompt));
  return battle;
}

export const tests = {
  'the wrapper plays each sample as the command does'() {
    const names = readdirSync(DATA).filter(
      (name) => /\.json$/.test(name) && open(name).includes('"armies"'),
    );
    assert(names.length >= 6);
    for (const name of names) {
      const seed = 'bruyère 🎲';
      const command = ['play', join(DATA, name), '--auto', '--seed', seed, '--json'];
      const battle = playOut(library.newBattle(scenarioOf(name), { seed }));
      assert.deepEqual(
        battle.view(REFEREE),
        JSON.parse(execFileSync(process.env.WARPREP, command)),
      );
      battle.free();
    }
  },

  'the wrapper fights a whole battle as the command does'() {
    for (const seed of ['1', 'bruyère 🎲']) {
      const command = ['play', WHOLE, '--auto', '--seed', seed, '--json'];
      const battle = playOut(library.newBattle(whole, { seed }));
      const view = battle.view(REFEREE);
      assert(view.result && view.units.some((unit) => unit.status === 'destroyed'));
      assert.deepEqual(view, JSON.parse(execFileSync(process.env.WARPREP, command)));
      battle.free();
    }
  },

  'the wrapper takes a host’s steps, and replays them only in order'() {
    const battle = facingOff();
    const [loaded, known] = [library.loadBattle(battle.save()), battle.steps().length];
    const { companies } = battle.unit(0, 'A1');
    battle.step({ do: 'roll', notation: '2d6', side: 0 });
    battle.step({ do: 'losses', unit: 'A1', companies: 2 });
    assert.throws(() => battle.step({ do: 'losses', unit: 'A1', companys: 2 }), /companies/);
    assert.equal(battle.unit(1, 'A1').companies, companies - 2);
    assert.deepEqual(battle.unit(1, 'A1'), battle.view(1).units[0]);
    assert.throws(() => battle.unit(undefined, 'A1'), TypeError);
    const [first, second] = battle.steps(known);
    assert.throws(() => loaded.append(second), { name: 'WarprepError' });
    for (const step of [first, second]) loaded.append(step);
    assert.equal(loaded.save(), battle.save());
    for (const each of [battle, loaded]) each.free();
  },

  'the wrapper measures a battle and a view, and gives odds'() {
    const battle = facingOff();
    const [live, kept] = [battle.table(), library.table(battle.view(0))];
    const gap = 12 - (battle.unit(0, 'A1').depth + battle.unit(0, 'B1').depth) / 2;
    for (const table of [live, kept]) {
      assert(Math.abs(table.distance('A1', 'B1') - gap) < 0.01);
      assert.equal(table.measure('A1', 'B1').face, 'front');
      assert.equal(table.measureAt('A1', 20, 22).obstacle, 'B1');
      assert.equal(table.measureAt(null, 20, 16).ground.kind, 'open');
      assert.throws(() => table.distance('A1', 'B2'), { code: 'measure.absent' });
    }
    const before = battle.odds('A1', 'B1').win[0];
    battle.step({ do: 'losses', unit: 'B1', companies: 2 });
    assert(battle.odds('A1', 'B1').win[0] > before);
    assert(battle.odds('A1', 'B1', { turns: 1 }).win[0] < battle.odds('A1', 'B1').win[0]);
    assert.throws(() => battle.odds('A1', 'B1', { turn: 1 }), /turns/);
    battle.step({ do: 'add_piece', kind: 'building', x: 20, y: 16, width: 20, depth: 2 });
    assert.deepEqual([live.sight('A1', 'B1'), kept.sight('A1', 'B1')], [false, true]);
    battle.free();
    assert.throws(() => live.sight('A1', 'B1'), { code: 'argument.null' });
  },

  'the wrapper explains a move, and advises on it in slices'() {
    const battle = library.newBattle(whole, { seed: 'a' });
    battle.start();
    let prompt;
    while ((prompt = battle.prompt()).question !== 'move')
      battle.answer(prompt.side, battle.suggest(prompt));
    const { side, id, items } = prompt;
    const outside = { side, prompt: id, item: items[0].id, x: 0, y: 0, facing: 0 };
    const verdict = battle.explain(side, outside);
    assert.deepEqual([verdict.legal, verdict.code], [false, battle.check(side, outside).code]);
    assert.deepEqual(library.explain(battle.view(side), outside), verdict);
    const [atOnce, sliced] = [0, 1].map(() =>
      battle.adviser(prompt, { player: 'strong', effort: 8 }),
    );
    const advice = atOnce.think();
    assert.equal(battle.explain(side, advice.answer).legal, true);
    battle.free();
    assert.equal(sliced.think(1).spent, 1);
    assert.deepEqual(sliced.think(), advice);
    for (const each of [atOnce, sliced]) each.free();

    const trials = { seed: 'a', trials: 2 };
    const against = (player) => library.simulate(whole, trials, [{}, { player }]);
    assert.deepEqual(against('quick'), library.simulate(whole, trials));
    assert.notDeepEqual(against('random'), against('quick'));
  },

  'the wrapper takes nothing else for side 0'() {
    const battle = library.newBattle(scenarioOf('age-of-magic.json'), { seed: 'a' });
    battle.start();
    const answer = battle.suggest(battle.prompt());
    const before = battle.save();
    const calls = {
      view: [],
      events: [],
      eventCount: [],
      checkPrompt: [],
      army: [],
      copy: [],
      answer: [answer],
      concede: [],
      undo: [],
      cancelOrders: [],
      beginTurn: [],
      delegate: [1],
    };
    for (const [method, rest] of Object.entries(calls)) {
      for (const wrong of [undefined, null, 'B', '0', '', false, [], {}, 0n]) {
        assert.throws(() => battle[method](wrong, ...rest), TypeError, `${method}(${wrong})`);
      }
      assert.throws(() => battle[method](NaN, ...rest), RangeError);
    }
    assert.throws(() => battle.prompt(null), TypeError);
    assert.throws(() => battle.events(7), { code: 'argument.range' });
    assert.equal(battle.save(), before);
    assert.deepEqual(battle.events(battle.view(SPECTATOR).viewer), battle.events(SPECTATOR));
    assert.deepEqual(battle.prompt(), battle.prompt('referee'));
    assert.match(battle.checkPrompt(SPECTATOR).message, /spectator/);
    battle.free();
    assert.throws(() => battle.prompt(), { code: 'argument.null' });
  },

  'the wrapper changes no argument in silence'() {
    const battle = library.newBattle(fray, { seed: 'a' });
    for (const wrong of [
      () => battle.fight('A3', '1'),
      () => battle.fight(3),
      () => battle.place('A1', '3', 4),
      () => battle.start(null),
      () => library.meleeOdds({ companies: '4' }, {}),
      () => library.meleeOdds({}, new Map()),
      () => library.meleeOdds([celts, 0, 1], [romans, 0]),
      () => library.planTactics(...armies),
      () => library.simulate(fray, { seed: 'a', trials: 1 }, 0),
      () => library.meleeOdds({}, {}, { turn: 1 }),
      () => library.readArmy({ name: 'A', units: [{ name: 'B', movement: NaN }] }),
      () => library.rules({ values: new Map() }),
    ]) {
      assert.throws(wrong, TypeError, `${wrong}`);
    }
    assert.throws(() => battle.disengage('A1\0x'), RangeError);
    assert.throws(() => battle.events(0, -1), RangeError);
    battle.free();
    for (const dice of [
      { sed: 'a' },
      { stream: 4 },
      { seed: null },
      { seed: {} },
      { seed: '\ud800' },
      { seed: 'a', stream: -1 },
      { seed: 'a', stream: 2 ** 53 },
      { seed: 'a', physical: true },
      { physical: 'no' },
      { script: [1.9] },
      { script: ['x'] },
      { script: '12' },
      'a seed',
    ]) {
      assert.throws(
        () => library.newBattle(fray, dice),
        /^(Type|Range)Error/,
        JSON.stringify(dice),
      );
    }
  },

  'the wrapper’s dice are copied, restored, scripted and hosted'() {
    const dice = library.newDice({ seed: 42 });
    const others = [dice.copy(), library.newDice({ state: dice.state() })];
    others.push(library.newDice({ seed: '42' }));
    const faces = dice.rollMany(200, 30);
    for (const other of others) assert.deepEqual([...other.rollBytes(200, 30)], faces);
    const script = library.newDice({ script: [9] });
    script.clear();
    script.append([4, 3]);
    assert.equal(script.rollNotation('2d6+1').total, 8);

    let roll = () => assert.fail('no dice today');
    const host = library.newDice({ host: (sides) => roll(sides) });
    const battle = library.newBattle(scenarioOf('kings-of-war.json'), host);
    for (const each of [dice, script, host, ...others]) each.free();
    assert.throws(() => battle.start(), /no dice today/);
    roll = () => battle.free();
    assert.throws(() => battle.start(), /callback/);
    let count = 0;
    roll = (sides) => (count++ % sides) + 1;
    assert.equal(playOut(battle).view(REFEREE).dice.kind, 'host');
    battle.free();
  },

  'the wrapper lets a host set, place, modify, copy and order'() {
    const rules = { values: { 'table.width': 60 } };
    const scenario = { ...scenarioOf('kings-of-war.json'), rules };
    const battle = library.newBattle(scenario, { seed: 'a' });
    assert.deepEqual(battle.rules(), library.rules(rules));
    assert.equal(library.rule('table.width', battle.scenario().rules).value, 60);
    battle.setAdvantage(null);
    battle.setField({ pieces: [{ kind: 'wood', x: 30, y: 24 }] });
    battle.place('A1', 10.5, 5, 90);
    battle.order(0, { item: 'A2', x: 40, y: 5, facing: 0 });
    const { units, pieces, orders } = battle.view(0);
    assert.deepEqual([units[0].x, units[0].facing, pieces.length, orders.length], [10.5, 90, 1, 1]);
    battle.cancelOrders(0);
    const copy = playOut(battle.copy(0, { seed: 'b' }));
    const placed = (each) => each.view(0).units.filter((unit) => unit.status === 'placed').length;
    assert(placed(copy) > 10 && placed(battle) === 1);

    const melee = library.newBattle(fray, { seed: 'a' });
    melee.modify('A1', 'hand', 2, Duration.turn);
    melee.placeInArea('A1', 0, 'left');
    assert.match(melee.save(), /"hand".*"left"/s);
    for (const each of [battle, copy, melee]) each.free();
  },

  'the wrapper plays one rule at a time'() {
    const compared = library.compareScouting(celts, romans, 'hills');
    assert.equal(library.scoutingFactor(celts, 'hills').factor, compared.factors[0]);
    assert.equal(library.strength(romans), compared.strength[1]);
    const mob = library.estimateArmy({ name: 'Red', units: [{ name: 'Mob', size: 'horde' }] });
    assert.equal(mob.army.units[0].melee.companies, 9);
    assert.equal(mob.warnings[0].code, 'unit.estimated');
    const loser = 1 - compared.leader;
    const quota = library.deploymentQuota([celts, romans][loser], compared.grade);
    assert.equal(quota, compared.quota[loser]);
    assert.equal(library.rollTerrain('hills', 3, { seed: 'a' }).pieces.length, 3);
    assert.equal(library.rollContest(100, 0, { seed: 'a' }).leader, 0);
    assert.equal(library.contestOdds(100, 0).win[1], 0);
    assert.match(library.writeCsv(celts), /Warband/);
    assert.deepEqual([library.limit('units'), library.hasFeature('json')], [1000, true]);

    const sides = armies.map((army) => [army, army.units.findIndex((unit) => unit.melee)]);
    const legions = scenarioOf('fall-of-rome.json').armies.map((army) => [army, 'standard']);
    const seed = 'a';
    const { total_turns } = library.simulateMelee(...sides, { seed: 'b', trials: 1 });
    assert.equal(library.fightMelee(...sides, { seed: 'b' }).turns, total_turns);
    assert.deepEqual(
      library.fightTactics(...legions, { seed }).plan,
      library.planTactics(...legions),
    );
    for (const simulate of [
      (range) => library.simulate(conflict, range),
      (range) => library.simulateMelee(...sides, range),
      (range) => library.simulateTactics(...legions, range),
    ]) {
      const halves = [0, 3].map((first) => simulate({ seed, first, trials: 3 }));
      assert.deepEqual(library.addCounts(...halves), simulate({ seed, trials: 6 }));
    }
  },

  'the wrapper verifies a record, and checks an answer on a view'() {
    const battle = library.newBattle(conflict, { fair: true });
    battle.start();
    const view = battle.view(0);
    const addressed = { side: 0, prompt: view.prompts[0].id };
    assert.equal(library.check(view, { ...addressed, text: 'heather' }), null);
    assert.equal(library.check(view, { ...addressed, pass: true }).code, 'answer.shape');
    for (let prompt; (prompt = battle.prompt());)
      battle.answer(prompt.side, battle.suggest(prompt));
    assert(library.verify(battle.save(), view.dice.commitment).dice > 0);
    battle.free();
  },

  'the first release’s program runs on the wrapper'() {
    const manual = execFileSync('git', ['show', 'e18db99:docs/web.md'], { encoding: 'utf8' });
    const map = execFileSync(process.execPath, ['--input-type=module'], {
      cwd: join(process.env.SITE, '../node'),
      input: manual.match(/```js\n(.*?)```/s)[1],
      encoding: 'utf8',
    });
    assert.equal(map.match(/class="unit"/g).length, 10);
  },

  'the Node module’s types accept a good program and refuse a bad one'() {
    execFileSync('../../.ci/javascript/run', ['check', 'tests/web/typed.mts'], {
      stdio: 'inherit',
    });
  },
};
