// Text on its way into and out of the page.
import { dialog } from "./dom.js";

const mostMegabytes = 16;

/** @param {number} size in bytes or characters */
export function checkSize(size) {
  if (size > mostMegabytes << 20) throw new Error(`That is more than the ${mostMegabytes} MB that the page reads.`);
}

/**
 * The text of the file that was chosen. A FileReader, unlike `file.text()`, also reads the UTF-16
 * that PowerShell writes.
 * @param {HTMLInputElement} chooser
 * @returns {Promise<{name: string, text: string}>}
 */
export function readChosen(chooser) {
  return new Promise((resolve, reject) => {
    const [file] = chooser.files ?? [];
    chooser.value = ""; // So that the same file can be chosen again.
    checkSize(file.size);
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, text: String(reader.result) });
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/**
 * @param {string} name
 * @param {string} text
 */
export function save(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * Copies by way of a selection, since `navigator.clipboard` is missing on a plain http host, such
 * as a school's own server.
 * @param {string} text
 * @returns {string} what to tell the user
 */
export function copy(text) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  (dialog().open ? dialog() : document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused.focus({ preventScroll: true });
  return copied ? "Copied." : "The browser would not copy it. Select the text, and copy it yourself.";
}
