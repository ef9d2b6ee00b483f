// Starts the game, and carries out what it asks of the page.

/** @import { Curtain } from "./curtain.js" */
/** @import { Program } from "./download.js" */
/** @import { Recovery } from "./recovery.js" */
/** @import { Environment, FromGame, GameModule, Release } from "./protocol.js" */

import { announce } from "./announcer.js";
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
import { Canvas } from "./canvas.js";
import { copyText, shareText } from "./clipboard.js";
import { askText } from "./dialog.js";
import { downloadProgram } from "./download.js";
import { chooseFile, printPage, saveFile, watchTransfers } from "./files.js";
import { supplyFonts } from "./fonts.js";
import { setAlarm } from "./frames.js";
import { connect, deliver, deliverPicture, disconnect } from "./game.js";
import { watchGamepads } from "./gamepad.js";
import { watchGestures } from "./gesture.js";
import { freezeHistory, setCanGoBack, watchHistory } from "./history.js";
import { watchKeys } from "./keys.js";
import { showMirror, watchFocus } from "./mirror.js";
import { setMusic } from "./music.js";
import { nextTask, unlessStalled } from "./network.js";
import { keepCompiled, keepForOffline } from "./offline.js";
import { persistOnceWorthKeeping } from "./persistence.js";
import { watchPointer } from "./pointer.js";
import { closeSockets, commandSocket, watchConnection } from "./sockets.js";
import { loadSounds, playSound, unlockSoundOnGesture } from "./sound.js";
import { openStorage, storage } from "./storage.js";
import { canvas, canvasSize, currentView, watchView } from "./view.js";
import { likelyWords, supplyWords } from "./words.js";
import { engine, painter } from "./workers.js";

let unsaved = false;

/**
 * @param {Release} release
 * @param {Curtain} curtain
 * @param {Recovery} recovery
 * @param {WebGL2RenderingContext} gl
 * @param {Promise<Program>} download The game, which is on its way.
 */
export async function start(release, curtain, recovery, gl, download) {
  /** @type {Curtain["fail"]} */
  const fail = (failure, detail) => {
    if (curtain.failed) return;
    disconnect();
    closeSockets();
    setTitle(null);
    warnBeforeLeaving(false);
    setMusic(release.music, 0);
    // The game may trip over a lost context before the browser reports it.
    const isLost = failure === "crash" && gl.isContextLost();
    const cause = isLost ? "graphics" : failure;
    // A reload that would lose moves is left to the player, who is told so.
    if (cause === "graphics" && !unsaved && recovery.fromLostGraphics()) return freezeHistory();
    setCanGoBack(false);
    curtain.fail(cause, detail);
  };

  const loseGraphics = () => fail("graphics", "WebGL context lost");
  if (gl.isContextLost()) return loseGraphics();
  canvas.addEventListener("webglcontextlost", loseGraphics);
  const surface = new Canvas(gl);
  unlockSoundOnGesture();

  /** @type {Promise<GameModule>} */
  const script = import(new URL("../game.js", import.meta.url).href);
  // Its failure is dealt with after the download.
  script.catch(() => {});
  /** @type {Program} */
  let game;
  /** @type {Environment["translation"]} */
  let translation;
  try {
    [game, translation] = await Promise.all([
      download,
      likelyWords(release),
      painter.load(),
      engine.load(),
    ]);
  } catch (error) {
    return recovery.fromBrokenDownload(error);
  }
  const bindings = await unlessStalled(script, "game.js").catch((error) =>
    recovery.fromLostScript(error),
  );
  if (!bindings) return;
  painter.start(game.module, deliverPicture, (error) => fail("crash", error));
  // Only now, since an earlier release that opens instead would not find its files.
  await openStorage();

  watchFailures(fail);
  watchView();
  globalThis.mancalaCanvas = surface;
  globalThis.mancalaStorage = storage;
  globalThis.mancalaHost = {
    environment: () => JSON.stringify(environment(release, surface.limit, translation)),
    utcOffset,
    saveFile,
    addFont: (family, bytes) => document.fonts.add(new FontFace(family, bytes.slice())),
    // Deferred until the game's call has returned, so that nothing here can re-enter it.
    post: (json) =>
      queueMicrotask(() => {
        /** @type {FromGame} */
        const message = JSON.parse(json);
        if (curtain.failed) return;
        if (message.type === "panic") fail("crash", message.message);
        else if (message.type !== "ready") obey(message, release, curtain);
        else {
          begin(release, curtain, recovery);
          loadTheRest(release, game, fail);
        }
      }),
  };
  await bindings.default({ module_or_path: game.module });
  connect(bindings, () => canvasSize(surface.limit));
}

/**
 * @param {Release} release
 * @param {number} limit The largest texture, in pixels.
 * @param {Environment["translation"]} translation
 * @returns {Environment}
 */
function environment(release, limit, translation) {
  return { ...describeBrowser(release), view: currentView(), largestTexture: limit, translation };
}

/** @param {Curtain["fail"]} fail */
function watchFailures(fail) {
  const folder = new URL("..", import.meta.url).href;
  addEventListener("error", ({ error, filename, message }) => {
    // Browser extensions raise errors here too, and those do the game no harm.
    const ours = error instanceof WebAssembly.RuntimeError || filename?.startsWith(folder);
    // A panic posts its message just before it traps, and that message says more.
    if (ours) queueMicrotask(() => fail("crash", error ?? message));
  });
}

/**
 * Opens the game to the player.
 * @param {Release} release
 * @param {Curtain} curtain
 * @param {Recovery} recovery
 */
function begin(release, curtain, recovery) {
  curtain.lift();
  recovery.noteStart();
  watchHistory();
  watchGestures();
  watchPointer();
  watchKeys();
  watchFocus();
  watchGamepads();
  watchTransfers(release);
  watchBrowser();
  watchConnection();
  persistOnceWorthKeeping();
}

/**
 * Fetches what the first frame did not need.
 * @param {Release} release
 * @param {Program} game
 * @param {Curtain["fail"]} fail
 */
async function loadTheRest(release, game, fail) {
  // The first frame is shown first.
  await nextTask();
  const sounds = loadSounds(release.sounds);
  const thinker = await downloadProgram(release, "engine").catch((error) =>
    fail("download", error),
  );
  if (!thinker) return;
  engine.start(
    thinker.module,
    (reply) => deliver({ type: "engine", reply }),
    (error) => fail("crash", error),
  );
  await sounds;
  await keepForOffline(release, [game, thinker]);
  await keepCompiled(game);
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
    case "words":
      return supplyWords(release, message.language);
    case "fonts":
      return supplyFonts(release, message.characters);
    case "wake":
      return setAlarm(() => deliver({ type: "alarm" }), message.millis);
    case "vibrate":
      return vibrate(message.millis);
    case "engine":
      return engine.order(message.order);
    case "paint":
      return painter.order(JSON.stringify(message.jobs));
    case "copy":
      return copyText(message.text, curtain.words);
    case "share":
      return shareText(message.text, curtain.words);
    case "socket":
      return commandSocket(message.id, message.command);
    case "title":
      return setTitle(message.text);
    case "print":
      return printPage(message.page);
    case "open-file":
      return chooseFile();
    case "ask-text":
      return askText(message, (text) => deliver({ type: "text", text }));
    case "fullscreen":
      return setFullscreen(message.on);
  }
}
