// The library's keys, numbers and errors, as people read them.

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** "war_engine" as "War engine". */
export const spoken = (key) => capital(key.replaceAll('_', ' '));

export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

/** @type {(number: number, one: string, many?: string) => string} */
export const count = (number, one, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;

export function percent(chance) {
  if (chance > 0 && chance < 0.0005) return '<0.1%';
  if (chance > 0.9995 && chance < 1 - 1e-12) return '>99.9%';
  return `${(chance * 100).toFixed(1)}%`;
}

export const sentence = (text) => capital(text) + (/[.?!]$/.test(text) ? '' : '.');

export const inches = (length) => `${Math.round(length * 10) / 10}″`;

/** "melees[0]" as "melee 1". */
const countedFromOne = (text) =>
  text.replace(/^([a-z]+)s\[(\d+)\]/, (_, noun, index) => `${noun} ${+index + 1}`);

/** An error or a warning, without the place that only a file has. */
export const explain = ({ message }) => sentence(countedFromOne(message));

/**
 * An error or a warning, with its place in the file.
 * @param {any} problem
 */
export function explainInFile({ message, line, path }) {
  const place = [line && `line ${line}`, path].filter(Boolean).join(', ');
  return place ? `${sentence(message)} (${place})` : sentence(message);
}

/** A refusal of one value, with the label that the player sees in place of its key. */
export const explainValue = ({ message }, key, label) =>
  explain({
    message: message
      .replace(/^"([\w.]+)" is missing/, '$1 is empty')
      .replace(new RegExp(`(?<!\\w)${key.replace(/\W/g, '\\$&')}(?!\\w)`), () => label),
  });

/** @param {any} view */
export const titleOf = ({ name, armies }) =>
  name ?? armies.map((army) => army?.name || 'Nobody').join(' against ');
