// A dialog with a real text field, since a canvas brings up no on-screen keyboard.

/** @import { Question } from "./protocol.js" */

const TEXT_AREA_ROWS = 6;

/** Holds a phone's keyboard up until the dialog's own field takes over. */
const standIn = create("input", { id: "keyboard-stand-in", tabIndex: -1, autocomplete: "off" });

export function raiseKeyboard() {
  const before = document.activeElement;
  document.body.append(standIn);
  standIn.focus({ preventScroll: true });
  return () => {
    if (awaitsDialog() && before instanceof HTMLElement) before.focus({ preventScroll: true });
    standIn.remove();
  };
}

export function awaitsDialog() {
  return document.activeElement === standIn;
}

export function dialogIsOpen() {
  return document.querySelector("dialog[open]") !== null;
}

export function dismissDialog() {
  /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"))?.close();
}

/**
 * @param {Question} question
 * @param {(text: string) => void} [onConfirm] Without it, the text is only there to be copied.
 */
export function askText({ title, value, multiline, confirm, cancel }, onConfirm) {
  dismissDialog();
  const field = multiline
    ? create("textarea", { rows: TEXT_AREA_ROWS })
    : create("input", { autocomplete: "off" });
  Object.assign(field, { id: "answer", value, readOnly: !onConfirm, spellcheck: false });
  // Enter presses the first button.
  const footer = create("footer", {});
  footer.append(create("button", { textContent: confirm, value: "confirm", className: "primary" }));
  if (cancel) footer.append(create("button", { textContent: cancel }));
  const form = create("form", { method: "dialog" });
  form.append(create("label", { textContent: title, htmlFor: field.id }), field, footer);

  const dialog = create("dialog", {});
  dialog.setAttribute("aria-label", title);
  dialog.append(form);
  dialog.addEventListener("close", () => {
    dialog.remove();
    if (dialog.returnValue === "confirm") onConfirm?.(field.value);
  });
  document.body.append(dialog);
  dialog.showModal();
  field.select();
  standIn.remove();
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function create(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}
