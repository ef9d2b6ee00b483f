// Downloads and starts the game, and carries out what it asks of the page.

/** @import { Curtain } from "./curtain.js" */
/** @import { Program } from "./download.js" */
/** @import { Environment, FromGame, GameModule, Release } from "./protocol.js" */

import { announce } from "./announcer.js";
import { address, clearFragment, reducedMotion, setFullscreen, watchBrowser } from "./browser.js";
import { askText } from "./dialog.js";
import { downloadPrograms } from "./download.js";
import { loadEngine, orderEngine } from "./engine.js";
import { chooseFile, copyText, saveFile, watchTransfers } from "./files.js";
import { connect, deliver, disconnect } from "./game.js";
import { watchGamepads } from "./gamepad.js";
import { watchKeys } from "./keys.js";
import { showMirror, watchFocus } from "./mirror.js";
import { keepForOffline } from "./offline.js";
import { watchPointer } from "./pointer.js";
import { loadSounds, playSound, unlockSoundOnGesture } from "./sound.js";
import { canvas, fitCanvas, textureLimit, watchView } from "./view.js";

/**
 * @param {Release} release
 * @param {Curtain} curtain
 */
export async function start(release, curtain) {
  /** @type {Curtain["fail"]} */
  const fail = (failure, detail) => {
    disconnect();
    curtain.fail(failure, detail);
  };

  const limit = textureLimit();
  if (!limit) return fail("unsupported", "No WebGL 2");
  if (!("WebAssembly" in window && "DecompressionStream" in window)) {
    return fail("unsupported", "No WebAssembly or no DecompressionStream");
  }
  unlockSoundOnGesture();

  /** @type {[GameModule, Program[]]} */
  let downloads;
  try {
    downloads = await Promise.all([
      import(new URL("../game.js", import.meta.url).href),
      downloadPrograms(release, (fraction) => curtain.showProgress(fraction)),
    ]);
  } catch (error) {
    return fail("download", error);
  }
  const [bindings, programs] = downloads;
  const [game, engine] = programs;

  watchFailures(fail);
  watchView(limit);
  loadEngine(engine.module, (error) => fail("crash", error));
  globalThis.mancalaHost = {
    environment: () => JSON.stringify(environment(limit)),
    // Deferred until the game's call has returned, so that nothing here can re-enter it.
    post: (json) =>
      queueMicrotask(() => {
        /** @type {FromGame} */
        const message = JSON.parse(json);
        if (curtain.failed) return;
        if (message.type === "panic") fail("crash", message.message);
        else if (message.type === "ready") begin(release, programs, curtain);
        else obey(message, curtain);
      }),
  };
  await bindings.default({ module_or_path: game.module });
  connect(bindings);
}

/**
 * @param {number} limit The largest texture, in pixels.
 * @returns {Environment}
 */
function environment(limit) {
  return {
    languages: navigator.languages,
    reducedMotion: reducedMotion.matches,
    address: address(),
    fragment: location.hash.slice(1),
    ...fitCanvas(limit),
  };
}

/** @param {Curtain["fail"]} fail */
function watchFailures(fail) {
  canvas.addEventListener("webglcontextlost", () => fail("graphics", "WebGL context lost"));
  const folder = new URL("..", import.meta.url).href;
  addEventListener("error", ({ error, filename, message }) => {
    // Browser extensions raise errors here too, and those do the game no harm.
    const ours = error instanceof WebAssembly.RuntimeError || filename?.startsWith(folder);
    // A panic posts its message just before it traps, and that message says more.
    if (ours) queueMicrotask(() => fail("crash", error ?? message));
  });
}

/**
 * Opens the game to the player, then fetches what the first frame did not need.
 * @param {Release} release
 * @param {Program[]} programs
 * @param {Curtain} curtain
 */
function begin(release, programs, curtain) {
  curtain.lift();
  clearFragment();
  watchPointer();
  watchKeys();
  watchFocus();
  watchGamepads();
  watchTransfers();
  watchBrowser();
  loadSounds(release.sounds)
    .then(() => keepForOffline(release, programs))
    .catch((error) => console.warn("The game is not stored for playing offline:", error));
}

/**
 * @param {FromGame} message
 * @param {Curtain} curtain
 */
function obey(message, curtain) {
  switch (message.type) {
    case "mirror":
      curtain.setLanguage(message.language);
      return showMirror(message);
    case "announce":
      return announce(message.text);
    case "sound":
      return playSound(message);
    case "engine":
      return orderEngine(message.order);
    case "copy":
      return copyText(message.text, curtain.words);
    case "save-file":
      return saveFile(message.name, message.bytes);
    case "open-file":
      return chooseFile();
    case "ask-text":
      return askText(message, (text) => deliver({ type: "text", text }));
    case "fullscreen":
      return setFullscreen(message.on);
  }
}
