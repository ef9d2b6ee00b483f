// The state of the browser round the game: address bar, full screen, motion and visibility.

import { deliver } from "./game.js";

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The page's URL without its fragment. */
export function address() {
  return location.href.split("#")[0];
}

/** Once a link's game is open, a reload must not open it again. */
export function clearFragment() {
  if (location.hash) history.replaceState(null, "", address());
}

export function watchBrowser() {
  addEventListener("hashchange", ({ newURL }) => {
    if (new URL(newURL).hash) deliver({ type: "pasted", text: newURL });
    clearFragment();
  });
  reducedMotion.addEventListener("change", ({ matches }) => {
    deliver({ type: "reduced-motion", on: matches });
  });
  document.addEventListener("fullscreenchange", reportFullscreen);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) deliver({ type: "wake" });
  });
}

const isFullscreen = () => Boolean(document.fullscreenElement);

function reportFullscreen() {
  deliver({ type: "fullscreen", on: isFullscreen() });
}

/** @param {boolean} on */
export async function setFullscreen(on) {
  if (on === isFullscreen()) return;
  try {
    await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    // Refused, or an iPhone, which has no full screen: the game's switch goes back.
    reportFullscreen();
  }
}
