// Picking one choice, or at a real table the item that goes next.

import { button, folded, h } from '../dom.js';
import { capital, sentence } from '../words.js';
import { aboutItem, aboutOrder, aboutZone } from './details.js';

function choiceButton(turn, id, label, about) {
  return h(
    'button.choice',
    { type: 'button', onclick: () => turn.answer({ choice: id }) },
    h('span', null, label),
    turn.suggestion.choice === id && h('small', null, 'suggested'),
    about && h('small.about', null, about),
  );
}

export function pickForm(turn) {
  const { choices, refused = [] } = turn.prompt;
  const aboutOf = ({ id }) => (turn.prompt.stage === 'tactics' ? aboutOrder(id, turn.rules) : '');
  const buttonOf = (choice) =>
    choiceButton(turn, choice.id, capital(choice.label), aboutOf(choice));
  const isPlayers = ({ referee }) => !referee;
  const reports = choices.filter(({ referee }) => referee);
  return h(
    'div.choices',
    null,
    choices.filter(isPlayers).map(buttonOf),
    refused
      .filter(isPlayers)
      .map(({ label, reason }) =>
        h(
          'button.choice.refused',
          { disabled: true },
          capital(label),
          h('small', null, sentence(reason)),
        ),
      ),
    choices.some((choice) => aboutOf(choice).includes('*')) &&
      h('p.hint', null, '* Warprep’s own figure, where the game gives none.'),
    reports.length > 0 &&
      folded('For the referee', () => h('div.choices', null, reports.map(buttonOf))),
  );
}

export const itemLabel = ({ id, label }) => [h('b', null, id), ' ', label];

export const passButton = (turn) =>
  turn.prompt.may_pass &&
  button(turn.prompt.round ? 'End your moves' : 'Move nothing', () => turn.answer({ pass: true }));

export function nextItemForm(turn) {
  const isMove = turn.prompt.items.some(({ reach }) => reach > 0);
  return [
    !isMove && h('p', null, aboutZone(turn.prompt, turn.view)),
    h('p.hint', null, 'Do it at your table, then tick it off here.'),
    h(
      'div.choices',
      null,
      turn.prompt.items.map((item) =>
        choiceButton(turn, item.id, itemLabel(item), aboutItem(item, turn.view)),
      ),
      passButton(turn),
    ),
  ];
}
