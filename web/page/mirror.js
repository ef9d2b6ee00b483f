// Real, invisible controls over the canvas, for screen readers, Tab and the cursor's shape.

/** @import { Gesture, Item, Mirror } from "./protocol.js" */

import { awaitsDialog } from "./dialog.js";
import { deliver } from "./game.js";

/** @typedef {{ gesture: Gesture, since: number }} Need */

const TAGS = { button: "button", switch: "button", radio: "button", heading: "h1", text: "p" };

const root = /** @type {HTMLElement} */ (document.getElementById("mirror"));
/** @type {Map<string, HTMLElement>} */
let elements = new Map();
/** What each control needs of a gesture, and since when. @type {WeakMap<EventTarget, Need>} */
const needs = new WeakMap();
/** The focus as the game last reported it. @type {string | null} */
let reportedFocus = null;
/** The focus as last moved, by either side. @type {string | null} */
let focus = null;

/**
 * The id of the control that an event was aimed at, if any.
 * @param {Event} event
 */
export function controlId({ target }) {
  return target instanceof HTMLButtonElement ? target.dataset.id : undefined;
}

/**
 * What the control that an event was aimed at needs of a gesture, if anything.
 * @param {Event} event
 */
export function gestureNeed({ target }) {
  return target ? needs.get(target) : undefined;
}

/** @param {Mirror} mirror */
export function showMirror(mirror) {
  const next = new Map(mirror.items.map((item) => [item.id, update(item)]));
  for (const [id, element] of elements) {
    if (next.get(id) !== element) element.remove();
  }
  elements = next;
  arrange([...next.values()]);

  const moved = mirror.focus !== reportedFocus;
  reportedFocus = mirror.focus;
  if (moved || !elements.has(focus ?? "")) focus = mirror.focus;
  if (moved || document.activeElement === document.body) applyFocus();
}

export function watchFocus() {
  root.addEventListener("focusin", (event) => {
    const id = controlId(event);
    if (id === undefined || id === focus) return;
    focus = id;
    deliver({ type: "focus", id });
  });
  // The game may have moved on while a dialog held the focus.
  document.addEventListener("close", applyFocus, { capture: true });
}

function applyFocus() {
  if (awaitsDialog()) return;
  const { activeElement } = document;
  const element = elements.get(focus ?? "");
  if (element) element.focus({ preventScroll: true });
  else if (activeElement instanceof HTMLElement && root.contains(activeElement)) {
    activeElement.blur();
  }
}

/**
 * Puts the elements in order round the focused one, which would lose the focus if it moved.
 * @param {HTMLElement[]} ordered
 */
function arrange(ordered) {
  let cursor = root.firstElementChild;
  for (const element of ordered) {
    if (element === cursor || element === document.activeElement) {
      cursor = element.nextElementSibling;
    } else {
      root.insertBefore(element, cursor);
    }
  }
}

/** @param {Item} item */
function update({ id, role, label, checked, disabled, rect, gesture }) {
  const known = elements.get(id);
  const element = known?.localName === TAGS[role] ? known : document.createElement(TAGS[role]);
  const isControl = TAGS[role] === "button";
  const isChoice = role === "switch" || role === "radio";
  const [x, y, width, height] = rect;
  setAttributes(element, {
    "data-id": id,
    role: isChoice ? role : null,
    // Safari leaves buttons out of the Tab order unless they ask to be in it.
    tabindex: isControl ? "0" : "-1",
    "aria-checked": isChoice ? String(Boolean(checked)) : null,
    "aria-disabled": isControl && disabled ? "true" : null,
    style: `left:${x}px;top:${y}px;width:${width}px;height:${height}px`,
  });
  if (element.textContent !== label) element.textContent = label;
  if (!gesture || disabled) needs.delete(element);
  else if (needs.get(element)?.gesture !== gesture) {
    needs.set(element, { gesture, since: performance.now() });
  }
  return element;
}

/**
 * Writes only what differs, since a screen reader may speak again at every write.
 * @param {HTMLElement} element
 * @param {Record<string, string | null>} attributes
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}
