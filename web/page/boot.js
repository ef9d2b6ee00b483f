// The start of everything. The build puts this and its imports inside index.html,
// so that they can deal with the loss of any other file, and fetch the game without waiting for one.

/** @import { Release } from "./protocol.js" */

import { Curtain } from "./curtain.js";
import { downloadProgram } from "./download.js";
import { Recovery } from "./recovery.js";

/** The page's scripts are small: when they take this long, they are not coming. */
const SCRIPTS_MS = 30_000;

/** @type {Release} */
const release = JSON.parse(String(document.getElementById("release")?.textContent));
const curtain = new Curtain();
const recovery = new Recovery(release, curtain);

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
const plain = { alpha: false, antialias: false, depth: false };
const gl = canvas.getContext("webgl2", { ...plain, powerPreference: "low-power" });

if (!gl) curtain.fail("unsupported", "No WebGL 2");
else if ("WebAssembly" in window && "DecompressionStream" in window) load(gl);
else curtain.fail("unsupported", "No WebAssembly or no DecompressionStream");

/** @param {WebGL2RenderingContext} gl */
function load(gl) {
  const game = downloadGame();
  // Its failure is dealt with once the scripts have come.
  game.catch(() => {});
  const stall = setTimeout(() => recovery.fromLostScript("The scripts did not arrive"), SCRIPTS_MS);
  import(new URL(`${release.folder}/page/main.js`, location.href).href)
    .finally(() => clearTimeout(stall))
    .then(
      (main) => curtain.failed || main.start(release, curtain, recovery, gl, game),
      (error) => recovery.fromLostScript(error),
    )
    .catch((error) => curtain.fail("crash", error));
}

async function downloadGame() {
  // A player who has a whole copy is not kept waiting for further tries.
  const tries = (await recovery.hasEarlierRelease()) ? 1 : undefined;
  return downloadProgram(release, "game", tries, (...part) => curtain.showProgress(...part));
}
