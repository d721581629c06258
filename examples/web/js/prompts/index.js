// A form for each shape of prompt. None knows what is being asked, so they serve every method.
//
// Each takes a `turn`: the `prompt`, the `view`, the `board`, the `battle` and its `rules`, the
// library's `suggestion`, `check(fields)` and `answer(fields)`, `keep(fields)` for a half-filled
// form and what was so `kept`, and a `signal` that is raised when the form is taken down.

import { aimForm } from './aim.js';
import { assignForm } from './assign.js';
import { diceForm, textForm } from './enter.js';
import { nextItemForm, pickForm } from './pick.js';
import { placeForm } from './place.js';

const FORMS = {
  pick: pickForm,
  assign: assignForm,
  place: placeForm,
  dice: diceForm,
  text: textForm,
};

export function formFor(turn) {
  const { shape, positions, choices } = turn.prompt;
  if (choices?.some(({ unit, target, distance }) => unit && target && distance >= 0))
    return aimForm(turn);
  return shape === 'place' && !positions ? nextItemForm(turn) : FORMS[shape](turn);
}
