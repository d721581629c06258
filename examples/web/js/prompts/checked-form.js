// A form whose answer the library checks as it is filled in.

import { fill, h } from '../dom.js';
import { sentence } from '../words.js';

/** `read` gives the answer's fields. Dispatch "input" on the form after changing it from code. */
export function checkedForm(turn, read, submitLabel, children, moreButtons) {
  const problem = h('p.problem', { role: 'status' });
  const recheck = (isFinal) => {
    const refusal = turn.check(read(), isFinal);
    fill(problem, refusal && sentence(refusal.message));
    return !refusal;
  };
  return h(
    'form',
    {
      oninput() {
        turn.keep(read());
        recheck(false);
      },
      onsubmit(event) {
        event.preventDefault();
        if (recheck(true)) turn.answer(read());
      },
    },
    children,
    problem,
    h('div.buttons', null, h('button.primary', null, submitLabel), moreButtons),
  );
}
