// The live region. Each sentence is a new paragraph, so that none overwrites one not yet spoken.

import { dialogIsOpen } from "./dialog.js";

/** Long enough for any screen reader to have taken the sentence. */
const KEEP_MS = 60_000;

const region = /** @type {HTMLElement} */ (document.getElementById("announcer"));

/** @param {string} text */
export function announce(text) {
  // A modal dialog silences the rest of the page.
  if (dialogIsOpen()) {
    document.addEventListener("close", () => announce(text), { capture: true, once: true });
    return;
  }
  const sentence = document.createElement("p");
  sentence.textContent = text;
  region.append(sentence);
  setTimeout(() => sentence.remove(), KEEP_MS);
}
