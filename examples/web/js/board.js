// The library's map on the screen, and the way between its inches and the page's pixels.

import { button, fill, h } from './dom.js';

/** The library escapes every name in its SVG. */
export function parseMap(text) {
  return new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
}

function shape(tag, attributes) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export class Board {
  /** Holds the map, and whatever is laid over it. */
  surface = h('div.surface');
  /** A line beside the map, for why a spot is illegal. */
  verdict = h('p.verdict', { role: 'status' });
  #element;
  #legend = h('div.sheet');
  #zoom = button('Zoom', () => this.#toggleZoom());
  #plan;
  #origin;

  constructor(element) {
    this.#element = element;
    this.#zoom.setAttribute('aria-pressed', 'false');
    fill(
      element,
      h('div.board-bar', null, this.verdict, this.#zoom),
      h('div.viewport', null, this.surface),
      h('details', null, h('summary', null, 'Legend and measurements'), this.#legend),
    );
  }

  #toggleZoom() {
    this.#zoom.setAttribute('aria-pressed', this.#element.classList.toggle('zoomed'));
    this.reveal();
  }

  /** Scrolls a zoomed map to the item that is being placed, if that is out of sight. */
  reveal() {
    const viewport = this.surface.parentElement;
    const item = this.surface.querySelector('.ghost')?.getBoundingClientRect();
    if (!item) return;
    const seen = viewport.getBoundingClientRect();
    const past = (from, to) =>
      item[from] < seen[from] || item[to] > seen[to]
        ? (item[from] + item[to] - seen[from] - seen[to]) / 2
        : 0;
    viewport.scrollBy(past('left', 'right'), past('top', 'bottom'));
  }

  /** Shows the plan, and under it the rest of the sheet. */
  draw(text) {
    const map = parseMap(text);
    const [left, top, width, height] = map.dataset.plan.split(' ').map(Number);
    this.#plan = { left, top, width, height };
    this.#origin = { x: +map.dataset.originX, y: +map.dataset.originY, scale: +map.dataset.scale };
    const sheet = map.viewBox.baseVal;
    for (const size of ['width', 'height']) map.removeAttribute(size);
    const rest = map.cloneNode(false);
    rest.append(...map.querySelectorAll('.legend, .key'));
    rest.setAttribute('viewBox', `0 ${top + height} ${sheet.width} ${sheet.height - top - height}`);
    rest.setAttribute('aria-label', 'The legend, and where each unit and piece stands');
    map.setAttribute('viewBox', map.dataset.plan);
    map.setAttribute('aria-label', 'The table. The report says where each unit and piece stands.');
    map.querySelector(':scope > title').remove();
    this.surface.style.setProperty('--shape', width / height);
    fill(this.surface, map);
    fill(this.#legend, rest);
    fill(this.verdict);
    delete this.verdict.dataset.legal;
  }

  /** A new layer over the map, which is measured in the table's inches. */
  overlay() {
    const { x, y, scale } = this.#origin;
    const layer = shape('g', {
      class: 'overlay',
      transform: `translate(${x} ${y}) scale(${scale} ${-scale})`,
    });
    this.surface.querySelector('svg').append(layer);
    return layer;
  }

  /** A shape for such a layer, from pairs of x and y. */
  polygon(style, corners) {
    return shape('polygon', { class: style, points: corners.join(' ') });
  }

  /** Gives a class to the things with these ids, and to no other. */
  mark(style, ids) {
    for (const thing of this.surface.querySelectorAll('[data-id]:not(.label)'))
      thing.classList.toggle(style, ids.includes(thing.dataset.id));
  }

  get isBare() {
    return !this.surface.querySelector('.area, .piece, .unit, .marker');
  }

  /** The style that lays an element over a rectangle of the table, given by its centre. */
  cover({ x, y, width, depth, facing = 0 }) {
    const plan = this.#plan;
    const origin = this.#origin;
    const share = (length, whole) => `${(100 * length) / whole}%`;
    return {
      left: share(origin.x + x * origin.scale - plan.left, plan.width),
      top: share(origin.y - y * origin.scale - plan.top, plan.height),
      width: share(width * origin.scale, plan.width),
      height: share(depth * origin.scale, plan.height),
      transform: `translate(-50%, -50%) rotate(${facing}deg)`,
    };
  }

  /** Where a pointer is on the table, in inches; or null if it is off the map. */
  pointAt({ clientX, clientY }) {
    const seen = this.surface.parentElement.getBoundingClientRect();
    if (clientX < seen.left || clientX > seen.right || clientY < seen.top || clientY > seen.bottom)
      return null;
    const toMap = this.surface.querySelector('svg').getScreenCTM().inverse();
    const point = new DOMPoint(clientX, clientY).matrixTransform(toMap);
    const { x, y, scale } = this.#origin;
    return { x: (point.x - x) / scale, y: (y - point.y) / scale };
  }
}
