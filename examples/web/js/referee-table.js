// What a referee fixes before a battle: victory, zones, pieces, markers and the areas' terrain.

import { REFEREE } from '../warprep.mjs';
import { Board } from './board.js';
import { button, byId, fill, h, menu, table } from './dom.js';
import { Field, fieldTable } from './fields.js';
import { ask } from './messages.js';
import { count, explain, explainValue, spoken } from './words.js';

/** @typedef {import('../warprep.mjs').Data} Data */
/** @typedef {import('./fields.js').Column} Column */

const OWN_ZONES = 'my_own_corners';
const AREAS = ['left', 'centre', 'right', 'reserve'];
const POINT = [
  { key: 'x', label: 'From west' },
  { key: 'y', label: 'From south' },
];
/** Two armies that are always legal, so that the table is drawn whatever the real ones lack. */
const STAND_INS = ['Side A', 'Side B'].map((name) => ({ name, units: [{ name }] }));

/** @param {string[]} keys */
const pairs = (keys) => keys.map((key) => [key, spoken(key)]);

/** The library writes a zone's corner as a pair. @param {Data} corner */
const asPoint = (corner) => (Array.isArray(corner) ? { x: corner[0], y: corner[1] } : corner);

/** A refusal of something in these tables, by its row and its column. @param {any} error */
export function explainFixed(error) {
  const [, list, zone, row, key] =
    error.path?.match(/(piece|marker|melee|zone)s(?:\[(\d)\])?\[(\d+)\](?:\.(\w+))?/) ?? [];
  const label = POINT.find((column) => column.key === key)?.label;
  const text = label ? explainValue(error, key, `“${label}”`) : explain(error);
  if (!list) return text;
  const name = zone ? `Corner ${+row + 1} of zone ${'AB'[+zone]}` : `${spoken(list)} ${+row + 1}`;
  return text.startsWith(name) ? text : `${name}: ${text}`;
}

export class RefereeTable {
  #page;
  #element = byId('referee');
  #summary = h('summary');
  #form = h('div');
  #preview = h('div.preview');
  #board = new Board(this.#preview);
  #size = { width: 0, depth: 0 };
  /** The point that a click on the map moves, and its fields. @type {[Data, Field[]] | null} */
  #chosen = null;

  /** @param {import('./setup-page.js').SetupPage} page */
  constructor(page) {
    this.#page = page;
    fill(this.#element, this.#summary, this.#preview, this.#form);
    this.#element.addEventListener('toggle', () => this.draw());
    this.#board.surface.addEventListener('click', (/** @type {MouseEvent} */ event) => {
      const point = this.#board.pointAt(event);
      if (!point || !this.#chosen) return;
      const [item, fields] = this.#chosen;
      Object.assign(item, { x: Math.round(2 * point.x) / 2, y: Math.round(2 * point.y) / 2 });
      for (const { control, column } of fields) control.value = item[column.key] ?? '';
      this.#edited();
    });
  }

  get #extras() {
    return this.#page.setup.extras;
  }

  /** @returns {Data} */
  get #field() {
    return (this.#extras.field ??= {});
  }

  /** What he changes is the referee's own, and stays when the armies change. */
  #edited(key = 'field') {
    this.#page.setup.own(key);
    this.#page.edited();
  }

  /** @param {() => unknown} change @param {string} [key] */
  #reshape(change, key) {
    change();
    this.#edited(key);
    this.draw();
  }

  /**
   * @param {string} noun
   * @param {Data[]} items
   * @param {Column[]} columns
   * @param {() => Data} fresh
   */
  #list(noun, items, columns, fresh) {
    const key = items === this.#extras.melees ? 'melees' : 'field';
    const remove = async (/** @type {number} */ row) => {
      if (await ask(`Remove ${noun} ${row + 1}?`, 'Its values go with it.', { yes: 'Remove it' }))
        this.#reshape(() => items.splice(row, 1), key);
    };
    const { element, fields } = fieldTable(items, columns, {
      noun,
      onEdit: () => this.#edited(key),
      actions: { Remove: remove },
    });
    fields.forEach((cells, row) => {
      if (!columns.includes(POINT[0])) return;
      const choose = () => (this.#chosen = [items[row], cells]);
      if (this.#chosen?.[0] === items[row]) choose();
      for (const { control } of cells) control.addEventListener('focus', choose);
    });
    const add = () => {
      items.push(fresh());
      if (columns.includes(POINT[0])) this.#chosen = [items[items.length - 1], []];
    };
    return [element, button(`Add a ${noun}`, () => this.#reshape(add, key))];
  }

  get #middle() {
    return { x: this.#size.width / 2, y: this.#size.depth / 2 };
  }

  /** @param {string} layout */
  async #chooseLayout(layout) {
    const field = this.#field;
    const { width, depth } = this.#size;
    const mayGo =
      !field.zones || (await ask('Drop your zones?', 'Their corners go.', { yes: 'Drop them' }));
    if (!mayGo) return this.draw();
    /** @param {number} near @param {number} far */
    const strip = (near, far) => [
      [0, near],
      [width, near],
      [width, far],
      [0, far],
    ];
    return this.#reshape(() => {
      delete field.zones;
      delete field.layout;
      if (layout === OWN_ZONES) field.zones = [strip(0, depth / 4), strip(0.75 * depth, depth)];
      else field.layout = layout;
    });
  }

  #terms() {
    const extras = this.#extras;
    const field = this.#field;
    const { victories, layouts } = this.#page.library.catalogue();
    const columns = [
      { key: 'name', label: 'Title of the battle', isText: true },
      { key: 'victory', label: 'Victory', choices: victories },
      { key: 'turns', label: 'Turns that begin by themselves' },
    ];
    const onEdit = (/** @type {string} */ key) => this.#edited(key);
    const south = (/** @type {string} */ side) => this.#reshape(() => (field.south = +side));
    const sides = [0, 1].map((side) => [side, `Side ${'AB'[side]}`]);
    return h(
      'div.fields',
      null,
      columns.map((column) => new Field(extras, column, onEdit).labelled),
      menu(
        'Deployment zones',
        pairs([...layouts, OWN_ZONES]),
        field.zones ? OWN_ZONES : field.layout,
        (/** @type {string} */ layout) => this.#chooseLayout(layout),
      ),
      menu('South edge, unless it is won', sides, field.south, south),
    );
  }

  #zones() {
    const field = this.#field;
    field.zones &&= field.zones.map((/** @type {Data[]} */ zone) => zone.map(asPoint));
    return field.zones?.map((/** @type {Data[]} */ corners, /** @type {number} */ side) => [
      h('h4', null, `The corners of zone ${'AB'[side]}`),
      this.#list(`corner of zone ${'AB'[side]}`, corners, POINT, () => this.#middle),
    ]);
  }

  /** @param {number} side @param {string} area @param {string[]} kinds */
  #areaRow(side, area, kinds) {
    const field = this.#field;
    const name = `Side ${'AB'[side]}’s ${area}`;
    const isIt = (/** @type {Data} */ each) => each.side === side && each.area === area;
    const entry = field.areas?.find(isIt) ?? { side, area };
    if (typeof entry.retreat_blocked === 'boolean')
      entry.retreat_blocked = entry.retreat_blocked ? 'yes' : 'no';
    const onEdit = () => {
      field.areas = (field.areas ?? []).filter((/** @type {Data} */ each) => !isIt(each));
      if (entry.kind || entry.retreat_blocked) field.areas.push(entry);
      this.#edited();
    };
    const cells = [
      { key: 'kind', label: `Terrain of ${name}`, choices: kinds },
      { key: 'retreat_blocked', label: `Retreat blocked from ${name}`, choices: ['yes', 'no'] },
    ].map((column) => {
      const { control } = new Field(entry, column, onEdit);
      control.setAttribute('aria-label', column.label);
      return h('td', null, control);
    });
    return h('tr', null, h('th', { scope: 'row' }, name), cells);
  }

  #areas() {
    const kinds = ['open', ...this.#page.rules.kinds];
    const allowed = (this.#field.allowed ??= {});
    const limits = kinds.map(
      (key) => new Field(allowed, { key, label: spoken(key) }, () => this.#edited()).labelled,
    );
    const rows = [0, 1].flatMap((side) => AREAS.map((area) => this.#areaRow(side, area, kinds)));
    return [
      h('h4', null, 'Limits on the areas’ terrain'),
      h(
        'p.hint',
        null,
        'The most areas of each kind. Once you give any, a blank forbids its kind.',
      ),
      h('div.fields.narrow', null, limits),
      table('table.editor', ['Area', 'Fixed terrain', 'Retreat is blocked'], rows),
    ];
  }

  /** The table as the library would lay it, with the zones of the chosen game if it can start. */
  #drawPreview() {
    const { library, setup, rehearsal, acceptedRules } = this.#page;
    const { field, preset, victory } = setup.scenario;
    const scenario = { field, preset, victory, rules: acceptedRules, armies: STAND_INS };
    try {
      const battle = library.newBattle(scenario, { physical: true });
      const view = battle.view(REFEREE);
      battle.free();
      this.#size = view.table;
      this.#board.draw(library.map({ ...view, units: [], zones: rehearsal?.zones ?? view.zones }));
      fill(
        this.#board.verdict,
        'A click on the map moves the piece, marker or corner last chosen.',
      );
    } catch (/** @type {any} */ error) {
      fill(this.#board.verdict, explainFixed(error));
      this.#board.verdict.dataset.legal = false;
    }
  }

  update() {
    const { field = {}, victory, melees, turns, placements, advantage } = this.#extras;
    const parts = [
      victory && `victory by ${victory}`,
      field.zones ? 'zones of its own' : field.layout && spoken(field.layout).toLowerCase(),
      field.pieces?.length && count(field.pieces.length, 'piece'),
      field.markers?.length && count(field.markers.length, 'marker'),
      (field.areas?.length || Object.keys(field.allowed ?? {}).length) && 'limits on areas',
      melees?.length && count(melees.length, 'set melee'),
      turns && count(turns, 'turn'),
      placements?.length && `${count(placements.length, 'unit')} already placed`,
      advantage && 'the scouting already decided',
    ].filter(Boolean);
    fill(
      this.#summary,
      h('strong', null, 'The referee’s table: '),
      parts.join(', ') || 'nothing fixed',
    );
    if (this.#element.open) this.#drawPreview();
  }

  draw() {
    this.update();
    if (!this.#element.open) return fill(this.#form);
    const { kinds } = this.#page.rules;
    const pieceColumns = [
      { key: 'kind', label: 'Kind', choices: kinds },
      ...POINT,
      ...['facing', 'width', 'depth'].map((key) => ({ key, label: spoken(key) })),
    ];
    const meleeColumns = [
      { key: 'charger', label: 'Charger', isText: true },
      { key: 'target', label: 'Target', isText: true },
      { key: 'turns', label: 'Turns' },
    ];
    const newPiece = () => ({ kind: kinds[0], ...this.#middle });
    const newMelee = () => ({ charger: 'A1', target: 'B1' });
    return fill(
      this.#form,
      this.#terms(),
      this.#zones(),
      h('h4', null, 'Pieces that are already on the table'),
      this.#list('piece', (this.#field.pieces ??= []), pieceColumns, newPiece),
      h('h4', null, 'Markers'),
      this.#list('marker', (this.#field.markers ??= []), POINT, () => this.#middle),
      h('h4', null, 'Melees that are fought after deployment'),
      this.#list('melee', (this.#extras.melees ??= []), meleeColumns, newMelee),
      this.#areas(),
    );
  }
}
