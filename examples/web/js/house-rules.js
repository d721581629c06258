// The club's house rules: every value of the rule set, in groups, beside its default.

import { button, byId, fill, folded, h, table, tick } from './dom.js';
import { asText, fromText } from './fields.js';
import { acceptDrops, bytesOf, downloadJson, fileButton } from './files.js';
import { count, explainInFile, explainValue, spoken } from './words.js';

/** @typedef {import('../warprep.mjs').Data} Data */

/** @type {Record<string, string>} */
const ORIGINS = {
  source: 'The game’s text',
  derived: 'The game’s example',
  house: 'Warprep’s own',
};

export class HouseRules {
  #page;
  /** @type {Map<string, Data>} */
  #defaults;
  #summary = h('summary');
  #problem = h('p.problem', { role: 'alert' });
  #groups = h('div');
  #search = h('input', { type: 'search', oninput: () => this.#drawGroups() });
  #onlyChanged = false;

  /** @param {import('./setup-page.js').SetupPage} page */
  constructor(page) {
    this.#page = page;
    this.#defaults = new Map(
      page.library.rules().values.map((/** @type {Data} */ rule) => [rule.key, rule]),
    );
    const showChanged = (/** @type {boolean} */ isTicked) => {
      this.#onlyChanged = isTicked;
      this.#drawGroups();
    };
    const element = byId('house-rules');
    fill(
      element,
      this.#summary,
      h(
        'div.buttons',
        null,
        fileButton('Load house rules', (/** @type {File} */ file) => this.#load(file)),
        button('Save house rules', () => downloadJson('house rules', page.setup.houseRules)),
        button('Use the defaults', () => this.#replace('The rules are the defaults again.', {})),
      ),
      h(
        'div.buttons',
        null,
        h('label.inline', null, 'Find', this.#search),
        tick('Only those changed', false, showChanged),
      ),
      this.#problem,
      this.#groups,
    );
    acceptDrops(element, (/** @type {File[]} */ [file]) => this.#load(file));
  }

  /** @param {File} file */
  async #load(file) {
    try {
      const values = changedValues(this.#page.library, await bytesOf(file));
      await this.#replace(`The house rules are those of ${file.name}.`, values);
    } catch (/** @type {any} */ error) {
      fill(this.#problem, `${file.name} was not read. ${explainInFile(error)}`);
    }
  }

  /** @param {string} news @param {Data} values */
  #replace(news, values) {
    return this.#page.replace(news, (setup) => (setup.houseValues = values));
  }

  /** @param {string} key @param {string} text */
  #edit(key, text) {
    const { houseValues } = this.#page.setup;
    if ([asText(this.#defaults.get(key)?.value), ''].includes(text.trim())) delete houseValues[key];
    else houseValues[key] = fromText(text);
    this.#page.edited();
  }

  /** @param {Data} rule */
  #row({ key, about }) {
    const usual = this.#defaults.get(key);
    const input = h('input', {
      value: asText(this.#page.setup.houseValues[key] ?? usual?.value),
      placeholder: asText(usual?.value),
      'aria-label': key,
      autocomplete: 'off',
      oninput: () => this.#edit(key, input.value),
    });
    return h(
      'tr',
      { 'data-key': key },
      h('th', { scope: 'row' }, about, h('small', null, h('code', null, key))),
      h('td', null, input, h('small.refusal', { role: 'status' })),
      h(
        'td',
        null,
        usual ? [asText(usual.value), h('small', null, ORIGINS[usual.origin])] : 'None',
      ),
    );
  }

  #drawGroups() {
    const { rules, setup } = this.#page;
    /** @type {string[]} */
    const words = this.#search.value.toLowerCase().split(' ').filter(Boolean);
    /** @type {Map<string, Data>} */
    const all = new Map(rules.values.map((/** @type {Data} */ rule) => [rule.key, rule]));
    for (const key of Object.keys(setup.houseValues)) if (!all.has(key)) all.set(key, { key });
    /** @type {Map<string, Data[]>} */
    const groups = new Map();
    for (const rule of all.values()) {
      const isFound = words.every((word) =>
        `${rule.key} ${rule.about}`.toLowerCase().includes(word),
      );
      if (!isFound || (this.#onlyChanged && !(rule.key in setup.houseValues))) continue;
      const [name] = rule.key.split('.');
      groups.set(name, [...(groups.get(name) ?? []), rule]);
    }
    const sections = [...groups].map(([name, members]) => {
      const content = () => {
        queueMicrotask(() => this.update());
        const rows = members.map((rule) => this.#row(rule));
        return table('table', ['Rule', 'Value', 'Default'], rows);
      };
      const hasRefusal = members.some(({ key }) => this.#page.ruleRefusals.has(key));
      const summary = [spoken(name), ' ', h('small', { 'data-group': name })];
      return folded(summary, content, words.length > 0 || this.#onlyChanged || hasRefusal);
    });
    fill(this.#groups, sections.length ? sections : h('p.hint', null, 'No rule is found.'));
    this.update();
  }

  /** Shows what is changed and refused, and leaves the fields as they are. */
  update() {
    const { setup, ruleRefusals } = this.#page;
    const changed = Object.keys(setup.houseValues);
    fill(
      this.#summary,
      h('strong', null, 'House rules: '),
      changed.length ? `${count(changed.length, 'value')} changed` : 'none',
      ruleRefusals.size > 0 && h('span.minus', null, `, ${ruleRefusals.size} refused`),
    );
    for (const note of this.#groups.querySelectorAll('[data-group]')) {
      const own = changed.filter((key) => key.startsWith(`${note.dataset.group}.`));
      fill(note, own.length > 0 && `${own.length} changed`);
    }
    for (const row of this.#groups.querySelectorAll('[data-key]')) {
      const { key } = row.dataset;
      const refusal = ruleRefusals.get(key);
      row.classList.toggle('changed', changed.includes(key));
      row.querySelector('input').setAttribute('aria-invalid', Boolean(refusal));
      fill(row.querySelector('.refusal'), refusal && explainValue(refusal, key, 'it'));
    }
  }

  draw() {
    fill(this.#problem);
    this.#drawGroups();
  }
}

/**
 * The values that some house rules change, by key.
 * @param {import('../warprep.mjs').Warprep} library
 * @param {import('../warprep.mjs').Source} source
 */
export function changedValues(library, source) {
  /** @type {Data[]} */
  const values = library.rules(source).values;
  return Object.fromEntries(
    values.filter(({ origin }) => origin === 'user').map(({ key, value }) => [key, value]),
  );
}
