// Files in and out.

import { button, h } from './dom.js';

export const bytesOf = async (file) => new Uint8Array(await file.arrayBuffer());

/** `onFile` gets each chosen file as an argument. */
export function fileButton(label, onFile, multiple = false) {
  const input = h('input', {
    type: 'file',
    hidden: true,
    multiple,
    onchange() {
      const files = [...input.files];
      input.value = ''; // so that the same file can be chosen again
      if (files.length) onFile(...files);
    },
  });
  return h(
    'span',
    null,
    button(label, () => input.click()),
    input,
  );
}

export function acceptDrops(element, onFiles) {
  element.addEventListener('dragover', (event) => {
    event.preventDefault();
    element.classList.add('drop-here');
  });
  element.addEventListener('dragleave', () => element.classList.remove('drop-here'));
  element.addEventListener('drop', (event) => {
    element.classList.remove('drop-here');
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    onFiles([...event.dataTransfer.files]);
  });
}

export function download(title, extension, type, text) {
  const name =
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 60) ?? 'battle';
  const href = URL.createObjectURL(new Blob([text], { type }));
  h('a', { href, download: `${name}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadJson(title, value) {
  download(title, 'json', 'application/json', `${JSON.stringify(value, null, 2)}\n`);
}
