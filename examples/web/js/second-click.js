// A double click, a double tap or a held key must not answer whatever appears next.

import { h } from './dom.js';

/** The longest gap, in milliseconds, that most systems count as a double click. */
const DOUBLE_CLICK = 500;

const shield = h('div.shield', {
  onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
});
/** @type {PointerEvent | null} */
let lastRelease = null;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

addEventListener('pointerup', (event) => (lastRelease = event), { capture: true });
addEventListener(
  'keydown',
  (event) => {
    lastRelease = null;
    const isTyping = event.target instanceof HTMLTextAreaElement;
    if (!event.repeat || event.key !== 'Enter' || isTyping) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

/** Covers the spot that was just pressed, for a moment. Call it when the press has had its effect. */
export function ignoreSecondClick() {
  if (!lastRelease) return;
  Object.assign(shield.style, {
    left: `${lastRelease.clientX}px`,
    top: `${lastRelease.clientY}px`,
  });
  (document.querySelector('dialog[open]') ?? document.body).append(shield);
  clearTimeout(timer);
  timer = setTimeout(() => shield.remove(), DOUBLE_CLICK);
}
