// Telling the players what failed or was kept, and asking them before something is lost.

import { button, byId, fill, h } from './dom.js';
import { ignoreSecondClick } from './second-click.js';
import { explain } from './words.js';

export function clearNotice() {
  fill(byId('notice'));
}

/**
 * A notice with an offer is news, and any other is a failure.
 * @param {string} text
 * @param {[label: string, action: () => void]} [offer]
 */
export function notify(text, offer) {
  byId('notice').classList.toggle('news', Boolean(offer));
  fill(
    byId('notice'),
    h('p', null, text),
    offer && button(...offer),
    button('Dismiss', clearNotice),
  );
}

/**
 * Runs some work, and shows its error after the words of `failure`. Resolves to whether it worked.
 * @param {string} failure
 * @param {() => unknown} work
 * @param {(error: any) => string} [inWords]
 */
export async function attempt(failure, work, inWords = explain) {
  clearNotice();
  try {
    await work();
    return true;
  } catch (error) {
    notify(`${failure} ${inWords(error)}`);
    return false;
  }
}

/**
 * The one way to ask before anything is lost.
 * @param {string} title
 * @param {string} text
 * @param {Record<string, string>} choices
 * @param {unknown} [fields] To fill in before choosing.
 * @returns {Promise<string>} The key of the choice that was taken, or '' for none.
 */
export function ask(title, text, choices, fields) {
  const dialog = byId('dialog');
  return new Promise((resolve) => {
    /** @param {string} choice */
    const take = (choice) => {
      dialog.close();
      ignoreSecondClick();
      resolve(choice);
    };
    fill(
      dialog,
      h('h2', { id: 'dialog-title' }, title),
      h('p', null, text),
      fields,
      h(
        'div.buttons',
        null,
        Object.entries(choices).map(([key, label]) => button(label, () => take(key), '.primary')),
        h('button', { autofocus: true, onclick: () => take('') }, 'Cancel'),
      ),
    );
    dialog.oncancel = () => resolve('');
    dialog.showModal();
    ignoreSecondClick();
  });
}
