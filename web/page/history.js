// The browser's Back. While there is something to go back from, the page stands on one extra
// entry of the history, so that Back stays in the site and can be heard.
//
// Browsers skip entries that were pushed without a gesture, and Chrome wants a new gesture after
// each Back. So the entry is pushed once, on a gesture, and regained by going forward.

import { dialogIsOpen, dismissDialog } from "./dialog.js";
import { deliver } from "./game.js";

/** How far the current entry is beyond the page's first. Each entry's state holds its own. */
let depth = 0;
let hasEntryAhead = false;
/** The depth to which the page itself is moving. @type {number | undefined} */
let destination;
let gameCanGoBack = false;
let watching = false;

/** The page's URL without its fragment. */
export function address() {
  return location.href.split("#")[0];
}

/** @param {boolean} canGoBack */
export function setCanGoBack(canGoBack) {
  gameCanGoBack = canGoBack;
  settle();
}

/** For when a reload is coming, which a move in the history would cancel. */
export function freezeHistory() {
  watching = false;
}

export function watchHistory() {
  watching = true;
  // A reload keeps the state.
  adopt(history.state?.depth ?? 0);
  addEventListener("popstate", arrive);
  addEventListener("hashchange", ({ newURL }) => {
    if (!new URL(newURL).hash) return;
    dismissDialog();
    deliver({ type: "pasted", text: newURL });
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    // What lies ahead now may be another site.
    [hasEntryAhead, destination] = [false, undefined];
    adopt(history.state?.depth ?? 0);
    settle();
  });
  for (const type of ["pointerup", "click", "keydown"]) addEventListener(type, settle);
  new MutationObserver(settle).observe(document.body, { childList: true });
  settle();
}

/**
 * Also drops the fragment: once a link's game is open, a reload must not open it again.
 * @param {number} entryDepth
 */
function adopt(entryDepth) {
  depth = entryDepth;
  history.replaceState({ depth }, "", address());
}

/** @param {PopStateEvent} event */
function arrive({ state }) {
  const from = depth;
  // An entry with no state is a link that has just been opened.
  if (state) depth = state.depth;
  else adopt(from + 1);
  hasEntryAhead = depth < from;
  const isPlayersBack = depth < from && depth !== destination;
  destination = undefined;
  if (isPlayersBack && dialogIsOpen()) dismissDialog();
  else if (isPlayersBack && gameCanGoBack) deliver({ type: "back" });
  settle();
}

/** Moves to the entry on which the page should stand. */
function settle() {
  const wanted = gameCanGoBack || dialogIsOpen() ? 1 : 0;
  if (!watching || destination !== undefined || depth === wanted) return;
  if (depth > wanted || hasEntryAhead) {
    destination = wanted;
    history.go(wanted - depth);
  } else if (navigator.userActivation?.isActive !== false) {
    depth = wanted;
    history.pushState({ depth }, "");
  }
}
