// Downloads and starts the game, and carries out what it asks of the page.

/** @import { Curtain } from "./curtain.js" */
/** @import { Program } from "./download.js" */
/** @import { Recovery } from "./recovery.js" */
/** @import { Environment, FromGame, GameModule, Release } from "./protocol.js" */

import { announce } from "./announcer.js";
import { setAlarm, supplyHiddenFrames } from "./background.js";
import {
  describeBrowser,
  keepBookmark,
  setFullscreen,
  setTitle,
  utcOffset,
  vibrate,
  warnBeforeLeaving,
  watchBrowser,
} from "./browser.js";
import { copyText, shareText } from "./clipboard.js";
import { askText } from "./dialog.js";
import { downloadPrograms } from "./download.js";
import { loadWorker, orderEngine, startEngine } from "./engine.js";
import { chooseFile, saveFile, watchTransfers } from "./files.js";
import { supplyFonts } from "./fonts.js";
import { connect, deliver, disconnect } from "./game.js";
import { watchGamepads } from "./gamepad.js";
import { watchGestures } from "./gesture.js";
import { freezeHistory, setCanGoBack, watchHistory } from "./history.js";
import { watchKeys } from "./keys.js";
import { showMirror, watchFocus } from "./mirror.js";
import { setMusic } from "./music.js";
import { unlessStalled } from "./network.js";
import { keepForOffline } from "./offline.js";
import { persistOnceWorthKeeping } from "./persistence.js";
import { watchPointer } from "./pointer.js";
import { closeSockets, commandSocket, watchConnection } from "./sockets.js";
import { loadSounds, playSound, unlockSoundOnGesture } from "./sound.js";
import { openStorage, storage } from "./storage.js";
import { canvas, fitCanvas, textureLimit, watchView } from "./view.js";

let unsaved = false;

/**
 * @param {Release} release
 * @param {Curtain} curtain
 * @param {Recovery} recovery
 */
export async function start(release, curtain, recovery) {
  /** @type {Curtain["fail"]} */
  const fail = (failure, detail) => {
    if (curtain.failed) return;
    disconnect();
    closeSockets();
    setTitle(null);
    warnBeforeLeaving(false);
    setMusic(release.music, 0);
    // The game may trip over a lost context before the browser reports it.
    const isLost = failure === "crash" && canvas.getContext("webgl2")?.isContextLost();
    const cause = isLost ? "graphics" : failure;
    // A reload that would lose moves is left to the player, who is told so.
    if (cause === "graphics" && !unsaved && recovery.fromLostGraphics()) return freezeHistory();
    setCanGoBack(false);
    curtain.fail(cause, detail);
  };

  const limit = textureLimit();
  if (!limit) return fail("unsupported", "No WebGL 2");
  if (!("WebAssembly" in window && "DecompressionStream" in window)) {
    return fail("unsupported", "No WebAssembly or no DecompressionStream");
  }
  unlockSoundOnGesture();

  /** @type {Promise<GameModule>} */
  const script = import(new URL("../game.js", import.meta.url).href);
  // Its failure is dealt with after the download.
  script.catch(() => {});
  /** @type {Program[]} */
  let programs;
  try {
    // A player who has a whole copy is not kept waiting for further tries.
    const tries = (await recovery.hasEarlierRelease()) ? 1 : undefined;
    [programs] = await Promise.all([
      downloadPrograms(release, tries, (...progress) => curtain.showProgress(...progress)),
      loadWorker(),
    ]);
  } catch (error) {
    return recovery.fromBrokenDownload(error);
  }
  const bindings = await unlessStalled(script, "game.js").catch((error) =>
    recovery.fromLostScript(error),
  );
  if (!bindings) return;
  const [game, engine] = programs;
  // Only now, since an earlier release that opens instead would not find its files.
  await openStorage();

  watchFailures(fail);
  watchView(limit);
  startEngine(engine.module, (error) => fail("crash", error));
  supplyHiddenFrames();
  globalThis.mancalaStorage = storage;
  globalThis.mancalaHost = {
    environment: () => JSON.stringify(environment(release, limit)),
    utcOffset,
    setTimeout: setAlarm,
    saveFile,
    // Deferred until the game's call has returned, so that nothing here can re-enter it.
    post: (json) =>
      queueMicrotask(() => {
        /** @type {FromGame} */
        const message = JSON.parse(json);
        if (curtain.failed) return;
        if (message.type === "panic") fail("crash", message.message);
        else if (message.type === "ready") begin(release, programs, curtain, recovery);
        else obey(message, release, curtain);
      }),
  };
  await bindings.default({ module_or_path: game.module });
  connect(bindings);
}

/**
 * @param {Release} release
 * @param {number} limit The largest texture, in pixels.
 * @returns {Environment}
 */
function environment(release, limit) {
  return { ...describeBrowser(release), ...fitCanvas(limit) };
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
 * @param {Recovery} recovery
 */
function begin(release, programs, curtain, recovery) {
  curtain.lift();
  recovery.noteStart();
  watchHistory();
  watchGestures();
  watchPointer();
  watchKeys();
  watchFocus();
  watchGamepads();
  watchTransfers();
  watchBrowser();
  watchConnection();
  persistOnceWorthKeeping();
  loadSounds(release.sounds).then(() => keepForOffline(release, programs));
}

/**
 * @param {FromGame} message
 * @param {Release} release
 * @param {Curtain} curtain
 */
function obey(message, release, curtain) {
  switch (message.type) {
    case "mirror":
      curtain.setLanguage(message.language);
      setCanGoBack(message.canGoBack);
      keepBookmark(message.bookmark);
      unsaved = message.unsaved;
      warnBeforeLeaving(unsaved);
      return showMirror(message);
    case "announce":
      return announce(message.text);
    case "sound":
      return playSound(message);
    case "music":
      return setMusic(release.music, message.volume);
    case "fonts":
      return supplyFonts(release, message.characters);
    case "vibrate":
      return vibrate(message.millis);
    case "engine":
      return orderEngine(message.order);
    case "copy":
      return copyText(message.text, curtain.words);
    case "share":
      return shareText(message.text, curtain.words);
    case "socket":
      return commandSocket(message.id, message.command);
    case "title":
      return setTitle(message.text);
    case "open-file":
      return chooseFile();
    case "ask-text":
      return askText(message, (text) => deliver({ type: "text", text }));
    case "fullscreen":
      return setFullscreen(message.on);
  }
}
