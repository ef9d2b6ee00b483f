// Records on their way in and out: the clipboard, downloads, the file chooser and drops.

import { askText } from "./dialog.js";
import { deliver, deliverFile, takesInput } from "./game.js";

/** Twice what the game reads, so that it still sees, and says, that a file is too large. */
const LARGEST_TRANSFER = 2 * 1024 * 1024;
/** The browser may ask where to save before it reads the download. */
const DOWNLOAD_LIFE_MS = 300_000;

// Kept alive here: Safari forgets the choice of an input that has been collected.
const chooser = Object.assign(document.createElement("input"), { type: "file" });
chooser.addEventListener("change", () => readFile(chooser.files?.[0]));

export function watchTransfers() {
  addEventListener("paste", (event) => takesInput() && receive(event.clipboardData));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    // Left to the browser, a dropped file would replace the page.
    if (takesInput() || event.dataTransfer?.files.length) event.preventDefault();
    if (takesInput()) receive(event.dataTransfer);
  });
}

/** @param {DataTransfer | null} transfer */
function receive(transfer) {
  const text = transfer?.getData("text/plain").slice(0, LARGEST_TRANSFER);
  if (transfer?.files.length) readFile(transfer.files[0]);
  else if (text) deliver({ type: "pasted", text });
}

/** @param {File | undefined} file */
async function readFile(file) {
  if (!file) return;
  // What cannot be read, such as a folder, arrives empty, and the game says that it is no record.
  const head = file.slice(0, LARGEST_TRANSFER);
  deliverFile(new Uint8Array(await head.arrayBuffer().catch(() => new ArrayBuffer(0))));
}

export function chooseFile() {
  // Otherwise, choosing the same file again would be no change.
  chooser.value = "";
  chooser.click();
}

/**
 * @param {string} name
 * @param {number[]} bytes
 */
export function saveFile(name, bytes) {
  // Typed as text, it would be given the extension .txt on phones.
  const blob = new Blob([new Uint8Array(bytes)], { type: "application/octet-stream" });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

/**
 * @param {string} text
 * @param {{ copy: string, close: string }} words
 */
export async function copyText(text, words) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    askText({ title: words.copy, value: text, multiline: true, confirm: words.close });
  }
}
