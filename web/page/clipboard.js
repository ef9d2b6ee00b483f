// Text on its way out: the share sheet, the clipboard, or else a dialog to copy it from.

import { askText } from "./dialog.js";
import { deliver } from "./game.js";

/** @typedef {{ copy: string, close: string }} Words */

/**
 * A write that was begun inside a gesture and awaits its text. Given none, it writes nothing.
 * @typedef {(text?: string) => Promise<boolean>} Reservation
 */

/** @type {Reservation | undefined} */
let reservation;

export function reserveClipboard() {
  /** @type {(text?: string) => void} */
  let supply = () => {};
  /** @type {Promise<Blob>} */
  const content = new Promise((resolve, reject) => {
    supply = (text) =>
      text === undefined ? reject(new Error("unused")) : resolve(new Blob([text], { type }));
  });
  content.catch(() => {});
  const type = "text/plain";
  const written = succeeds(() =>
    navigator.clipboard.write([new ClipboardItem({ [type]: content })]),
  );
  reservation = (text) => {
    supply(text);
    return written;
  };
  return () => void takeReservation()?.();
}

function takeReservation() {
  const taken = reservation;
  reservation = undefined;
  return taken;
}

/**
 * @param {string} text
 * @param {Words} words
 */
export async function copyText(text, words, reserved = takeReservation()) {
  if ((await reserved?.(text)) || (await succeeds(() => navigator.clipboard.writeText(text)))) {
    deliver({ type: "copied" });
  } else {
    askText({ title: words.copy, value: text, multiline: true, confirm: words.close });
  }
}

/**
 * @param {string} text
 * @param {Words} words
 */
export async function shareText(text, words) {
  const reserved = takeReservation();
  try {
    // As a URL, a link gets its preview.
    await navigator.share(/^https?:\/\/\S+$/.test(text) ? { url: text } : { text });
  } catch (error) {
    if (!wasDismissed(error)) return copyText(text, words, reserved);
  }
  reserved?.();
}

/**
 * Whether the player closed the share sheet, or it is open already.
 * @param {unknown} error
 */
export function wasDismissed(error) {
  return error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
}

/** @param {() => Promise<unknown>} action */
async function succeeds(action) {
  try {
    await action();
    return true;
  } catch {
    return false;
  }
}
