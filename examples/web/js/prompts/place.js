// Placing a piece or a unit on the map. The library judges every spot as the item passes over it.

import { button, fill, h } from '../dom.js';
import { sentence } from '../words.js';
import { corners, moveFan } from './arcs.js';
import { aboutItem, aboutMoves, aboutZone } from './details.js';
import { TURN_STEP, follow, keyMove, rounded, snap } from './dragging.js';
import { itemLabel, passButton } from './pick.js';

const FIELDS = { x: 'From west', y: 'From south', facing: 'Facing' };

class Placing {
  #turn;
  #item;
  #spot;
  #fields = {};
  #tray = new Map();
  #reach;
  #about = h('p.hint');
  #ghost;
  #touching = false;
  #confirm = h('button.primary', null, 'Place here');
  #withhold = button('No room: leave it off', () =>
    this.#turn.answer({ item: this.#item.id, withhold: true }),
  );

  constructor(turn) {
    this.#turn = turn;
    const { prompt, suggestion, kept, signal } = turn;
    this.#layOverMap();
    this.form = this.#makeForm();
    const first = kept?.item ?? suggestion.item;
    this.#select(prompt.items.find((item) => item.id === first) ?? prompt.items[0]);
    if (kept?.x !== undefined) this.#moveTo({ x: kept.x, y: kept.y, facing: kept.facing });
    for (const type of ['pointerup', 'keyup', 'input', 'change'])
      addEventListener(type, () => turn.keep({ item: this.#item.id, ...this.#spot }), { signal });
  }

  #layOverMap() {
    const {
      board,
      prompt: { zone, side },
      signal,
    } = this.#turn;
    this.#ghost = h(`div.ghost.side-${side}`, {
      tabindex: 0,
      role: 'application',
      'aria-describedby': 'place-keys',
      'data-first-focus': true,
      onkeydown: (event) => this.#onKey(event),
      ondblclick: () => this.#place(),
    });
    const { west, south, east, north } = zone;
    const box = [
      [west, south],
      [east, south],
      [east, north],
      [west, north],
    ];
    board.overlay().append(board.polygon('legal-zone', zone.outline ?? box));
    this.#reach = board.overlay();
    board.surface.append(this.#ghost);
    board.surface.addEventListener('pointerdown', (event) => this.#onPress(event), { signal });
    // A finger on the map may be scrolling, so only its tap moves the item.
    board.surface.addEventListener(
      'click',
      (event) => {
        if (this.#touching && event.target !== this.#ghost) this.#dragTo(board.pointAt(event));
      },
      { signal },
    );
  }

  #trayButton(item) {
    const { board, signal } = this.#turn;
    const element = h(
      'button',
      {
        type: 'button',
        'data-id': item.id,
        onpointerdown: (event) => {
          if (event.button !== 0 || event.pointerType === 'touch') return;
          this.#select(item);
          follow(board, signal, (point) => this.#dragTo(point));
        },
        onclick: () => {
          this.#select(item);
          this.#ghost.focus({ preventScroll: true });
        },
      },
      itemLabel(item),
    );
    this.#tray.set(item, element);
    return element;
  }

  #field(key) {
    const input = h('input', {
      type: 'number',
      step: key === 'facing' ? 1 : 'any',
      disabled: this.#turn.prompt.on_edge && key !== 'x',
      oninput: () => input.value && this.#moveTo({ [key]: +input.value }, input),
    });
    this.#fields[key] = input;
    return h('label', null, FIELDS[key], input);
  }

  #makeForm() {
    const { prompt } = this.#turn;
    const onsubmit = (event) => {
      event.preventDefault();
      this.#place();
    };
    return h(
      'form.placing',
      { onsubmit },
      h(
        'div.buttons',
        null,
        this.#confirm,
        !prompt.on_edge && [
          button('Turn left', () => this.#rotate(-TURN_STEP)),
          button('Turn right', () => this.#rotate(TURN_STEP)),
        ],
        passButton(this.#turn),
        this.#withhold,
      ),
      this.#about,
      h(
        'div.tray',
        { role: 'group', 'aria-label': 'What to place' },
        prompt.items.map((item) => this.#trayButton(item)),
      ),
      h(
        'div.fields.narrow',
        null,
        Object.keys(FIELDS).map((key) => this.#field(key)),
      ),
      h('p.hint.for-fingers', null, 'Drag it, or tap the map.'),
      h(
        'p.hint',
        { id: 'place-keys' },
        'Drag it, or click the map. Arrow keys move it, farther with Shift. Q and E turn it. Enter or a double click places it.',
      ),
    );
  }

  #startingSpot(item) {
    const {
      prompt: { zone, facing },
      suggestion,
    } = this.#turn;
    if (suggestion.item === item.id && 'x' in suggestion) return suggestion;
    if ('x' in item) return item;
    return {
      x: (zone.west + zone.east) / 2,
      y: (zone.south + zone.north) / 2,
      facing,
      ...this.#spot,
    };
  }

  #select(item) {
    if (item === this.#item) return;
    const { x, y, facing } = this.#startingSpot(item);
    const { board, prompt, check } = this.#turn;
    this.#item = item;
    this.#tray.forEach((element, each) => element.setAttribute('aria-pressed', each === item));
    this.#withhold.hidden = check({ item: item.id, withhold: true }) !== null;
    const moves = item.moves ?? (item.reach ? [{ reach: item.reach, direction: 180 }] : []);
    fill(
      this.#reach,
      moves.map((move) => board.polygon('fan', moveFan(item, move))),
      moves.length > 0 && board.polygon('chosen', corners(item)),
    );
    fill(
      this.#about,
      itemLabel(item),
      ': ',
      aboutItem(item, this.#turn.view),
      '. ',
      item.moves ? aboutMoves(item) : aboutZone(prompt, this.#turn.view),
    );
    fill(this.#ghost, h('span', null, item.id));
    this.#ghost.setAttribute('aria-label', `${item.id} ${item.label}. ${prompt.text}`);
    this.#moveTo({ x, y, facing });
    board.reveal();
  }

  /** `typing` is a field that the player is using, and that must not be written over. */
  #moveTo(change, typing) {
    const { board, prompt, view, check } = this.#turn;
    const spot = { ...this.#spot, ...change };
    if (prompt.on_edge) {
      const inset = this.#item.depth / 2;
      spot.y = view.edges[prompt.side] === 'south' ? inset : view.table.depth - inset;
      spot.facing = prompt.facing;
    }
    this.#spot = spot;
    const refusal = check({ item: this.#item.id, ...spot });
    const shown = {
      x: Math.max(0, Math.min(spot.x, view.table.width)),
      y: Math.max(0, Math.min(spot.y, view.table.depth)),
    };
    Object.assign(this.#ghost.style, board.cover({ ...this.#item, ...spot, ...shown }));
    this.#ghost.firstChild.style.rotate = `${-spot.facing}deg`;
    for (const [key, input] of Object.entries(this.#fields))
      if (input !== typing) input.value = rounded(spot[key]);
    for (const element of [this.#ghost, board.verdict]) element.dataset.legal = !refusal;
    fill(
      board.verdict,
      refusal
        ? sentence(refusal.message)
        : `${this.#item.id} ${this.#item.label} may go at ${rounded(spot.x)}, ${rounded(spot.y)}.`,
    );
    board.mark('obstacle', [refusal?.obstacle]);
    this.#confirm.disabled = Boolean(refusal);
  }

  #dragTo(point) {
    if (point) this.#moveTo(snap(point, this.#item, this.#spot.facing, this.#turn.prompt.zone));
  }

  #rotate(degrees) {
    this.#moveTo({ facing: (this.#spot.facing + degrees + 360) % 360 });
  }

  #place() {
    if (!this.#confirm.disabled) this.#turn.answer({ item: this.#item.id, ...this.#spot });
  }

  #onPress(event) {
    const { board, prompt, signal } = this.#turn;
    const onGhost = event.target === this.#ghost;
    const start = board.pointAt(event);
    this.#touching = event.pointerType === 'touch';
    if (event.button !== 0 || !start || (this.#touching && !onGhost)) return;
    event.preventDefault();
    this.#ghost.focus({ preventScroll: true });
    const pressed = event.target.closest('[data-id]')?.dataset.id;
    this.#select(prompt.items.find((item) => item.id === pressed) ?? this.#item);
    const grip = onGhost
      ? { x: this.#spot.x - start.x, y: this.#spot.y - start.y }
      : { x: 0, y: 0 };
    if (!onGhost) this.#dragTo(start);
    follow(board, signal, ({ x, y }) => this.#dragTo({ x: x + grip.x, y: y + grip.y }));
  }

  #onKey(event) {
    const move = keyMove(event);
    if (!move) return;
    event.preventDefault();
    if (move.place) this.#place();
    else if (move.turn) this.#rotate(move.turn);
    else this.#moveTo({ x: this.#spot.x + move.dx, y: this.#spot.y + move.dy });
    this.#turn.board.reveal();
  }
}

export const placeForm = (turn) => new Placing(turn).form;
