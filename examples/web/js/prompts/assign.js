// Giving each of several items one of its choices.

import { button, h, options } from '../dom.js';
import { capital, count } from '../words.js';
import { checkedForm } from './checked-form.js';
import { itemLabel } from './pick.js';

function itemRow(item, isUnit, kept) {
  const choices = item.choices.map(({ id, label }) => [id, capital(label)]);
  if (item.default == null) choices.unshift(['', 'Choose…']);
  const select = h(
    'select',
    { name: item.id },
    options(choices, kept ?? item.default ?? ''),
    item.refused?.map(({ label, reason }) =>
      h('option', { disabled: true }, `${capital(label)}: ${reason}`),
    ),
  );
  const label = isUnit ? itemLabel(item) : capital(item.label);
  return { item, select, element: h('label.assignment', null, h('span', null, label), select) };
}

export function assignForm(turn) {
  const { items, most_changes: mostChanges } = turn.prompt;
  const unitIds = new Set(turn.view.units.map((unit) => unit.id));
  const rows = new Map(
    items.map((item) => [
      item.id,
      itemRow(item, unitIds.has(item.id), turn.kept?.values?.[item.id]),
    ]),
  );
  const matters = ({ item: { when } }) => !when || rows.get(when.item).select.value === when.choice;
  const showThoseThatMatter = () =>
    rows.forEach((row) => {
      row.element.hidden = !matters(row);
    });
  const read = () => ({
    values: Object.fromEntries(
      [...rows.values()]
        .filter((row) => matters(row) && row.select.value)
        .map((row) => [row.item.id, row.select.value]),
    ),
  });
  const fillInSuggestion = () => {
    rows.forEach(({ item, select }) => {
      select.value = turn.suggestion.values?.[item.id] ?? item.default ?? '';
    });
    form.dispatchEvent(new Event('input'));
  };
  const form = checkedForm(
    turn,
    read,
    'Confirm',
    [
      mostChanges != null && h('p.hint', null, `You may make ${count(mostChanges, 'change')}.`),
      h(
        'div.assignments',
        null,
        [...rows.values()].map((row) => row.element),
      ),
    ],
    button('Fill in the suggestion', fillInSuggestion),
  );
  form.addEventListener('input', showThoseThatMatter);
  showThoseThatMatter();
  return form;
}
