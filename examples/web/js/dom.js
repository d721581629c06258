// Building elements. A string is only ever added as text, so no name can become markup.

/** @type {(id: string) => any} */
export const byId = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/**
 * An element from "tag.class.class". An attribute named "onclick" or the like is a listener.
 * @returns {any}
 */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split('.');
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith('on')) element.addEventListener(name.slice(2), value);
    else if (name === 'style') Object.assign(element.style, value);
    else if (value === true) element.setAttribute(name, '');
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...present(children));
}

export function button(label, onclick, style = '') {
  return h(`button${style}`, { type: 'button', onclick }, label);
}

/** Options from pairs of a value and a label. */
export function options(pairs, chosen) {
  return pairs.map(([value, label]) => h('option', { value, selected: value === chosen }, label));
}

/** A side's letter in its colours, and its name. */
export function sideName(side, name) {
  return h('span.side-name', null, h(`span.badge.side-${side}`, null, 'AB'[side]), ' ', name);
}

/** A table from its headings and its rows. */
export function table(selector, headings, rows) {
  const cells = headings.map((text) => h('th', { scope: 'col' }, text));
  return h(selector, null, h('thead', null, h('tr', null, cells)), h('tbody', null, rows));
}

/** A labelled tick box, which calls `onTick` with whether it is ticked. */
export function tick(label, checked, onTick) {
  const onchange = ({ target }) => onTick(target.checked);
  return h('label.tick', null, h('input', { type: 'checkbox', checked, onchange }), label);
}

/** A labelled menu, which calls `onChoice` with the value chosen. */
export function menu(label, pairs, chosen, onChoice, name = '') {
  const onchange = ({ target }) => onChoice(target.value);
  return h('label', null, label, h('select', { name, onchange }, options(pairs, chosen)));
}

/** A section that folds, and is filled by `content` each time it opens. */
export function folded(summary, content, open = false) {
  const body = h('div', null, open && content());
  let isFilled = open;
  const ontoggle = () => {
    if (details.open !== isFilled) fill(body, details.open && content());
    isFilled = details.open;
  };
  const details = h('details', { open, ontoggle }, h('summary', null, summary), body);
  return details;
}
