// Safari opens a file chooser, the clipboard or the keyboard only inside a gesture, and the game
// asks a frame later. So each is begun with the press, and finished when the request arrives.

/** @import { Gesture } from "./protocol.js" */

import { reserveClipboard } from "./clipboard.js";
import { raiseKeyboard } from "./dialog.js";
import { chooseFileEarly } from "./files.js";

/** Each returns the way to give up what it began. @type {Record<Gesture, () => () => void>} */
const BEGIN = {
  "open-file": chooseFileEarly,
  keyboard: raiseKeyboard,
  clipboard: reserveClipboard,
};
/** By now the game has ignored the press. */
const REQUEST_MS = 3000;

let giveUp = () => {};
let timer = 0;

export function watchGestures() {
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, end, { capture: true });
}

/** @param {Gesture | undefined} gesture */
export function beginGesture(gesture) {
  end();
  if (!gesture) return;
  giveUp = BEGIN[gesture]();
  // A phone draws no frame behind its file chooser, so that request may come at any time.
  if (gesture !== "open-file") timer = window.setTimeout(end, REQUEST_MS);
}

function end() {
  clearTimeout(timer);
  giveUp();
  giveUp = () => {};
}
