// Getting the game: progress, odd hosts, and all that can fail on the way.

/** @import { Quirk } from "./support/host.js" */
/** @import { Session } from "./support/session.js" */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, constants } from "node:zlib";
import { typeOf } from "../tools/static-files.js";
import { RELEASE, sendHalf, siteFile } from "./support/host.js";
import { withoutBrotliStreams } from "./support/in-page.js";
import { screen } from "./support/stub-screens.js";
import { PHONE, newSession } from "./support/session.js";
import { PATIENCE_MS, test, until } from "./support/waiting.js";

const PROGRAM = /game\.wasm/;

/**
 * @param {Session} session
 * @param {string} message
 */
async function assertFailure({ page }, message, reload = "Reload") {
  await page.getByRole("alert").getByText(message).waitFor();
  assert.ok(await page.getByRole("button", { name: reload }).isVisible());
}

/**
 * A first visit reads the game a second time, so that the browser keeps its compiled code.
 * @param {Session} session
 */
async function assertCompiledAgain({ page }) {
  const find = () => page.workers().find((worker) => worker.url().endsWith("compile-worker.js"));
  await until("the worker has compiled the game", async () =>
    find()?.evaluate("(async () => (await self.compiled) instanceof WebAssembly.Module)()"),
  );
}

/** Hosts, and the form of the game that each should be asked for. @type {[string, Quirk, string][]} */
const HOSTS = [
  ["compresses nothing", () => {}, "game.wasm.gz"],
  [
    "labels .gz files as encoded",
    (path, response) => {
      if (path.endsWith(".gz")) response.setHeader("Content-Encoding", "gzip");
    },
    "game.wasm.gz",
  ],
  [
    "serves brotli",
    (path, response) => {
      if (!path.endsWith(".wasm")) return path;
      response.setHeader("Content-Encoding", "br");
      return `${path}.br`;
    },
    "game.wasm",
  ],
];

for (const [habit, quirk, file] of HOSTS) {
  test(`a host that ${habit} delivers the game compressed, once`, async (t) => {
    const session = await newSession(t, { stubGame: true });
    await session.page.addInitScript(withoutBrotliStreams);
    session.host.quirk = quirk;
    await session.open();
    await assertCompiledAgain(session);
    await session.goOffline();
    await session.reload();
    const downloads = session.host.downloads.filter((path) => PROGRAM.test(path));
    assert.deepEqual(downloads, [`${RELEASE}/${file}`]);
    session.assertNoProblems();
  });
}

test("an HTTPS host that serves everything with brotli gives a game that runs offline", async (t) => {
  const session = await newSession(t, { https: true });
  const { page, host } = session;
  await page.addInitScript(withoutBrotliStreams);
  const params = { [constants.BROTLI_PARAM_QUALITY]: 1 };
  host.quirk = (path, response) => {
    if (!response.req.headers["accept-encoding"]?.includes("br")) return "nothing";
    const file = path || "index.html";
    const headers = { "Content-Encoding": "br", Vary: "Accept-Encoding" };
    response.writeHead(200, { ...headers, "Content-Type": typeOf(file) });
    response.end(brotliCompressSync(siteFile(file), { params }));
  };
  await session.open();
  assert.equal(new URL(page.url()).protocol, "https:");
  await session.goOffline();
  await session.reload();
  await page.getByRole("button").first().waitFor();
  const downloads = host.downloads.filter((path) => PROGRAM.test(path));
  assert.deepEqual(downloads, [`${RELEASE}/game.wasm`]);
  session.assertNoProblems();
});

/** Runs in the page: its scripts know brotli, but get nothing out of it, even at the end. */
function withBrokenBrotliStreams() {
  const Real = DecompressionStream;
  Object.assign(window, {
    /** @param {CompressionFormat} format */
    DecompressionStream: function (format) {
      return format === "gzip" ? new Real(format) : new TransformStream({ transform() {} });
    },
  });
}

test("progress needs nothing of the unpacker, and a failed .br gives way to .gz", async (t) => {
  const session = await newSession(t, { stubGame: true });
  const { page, host } = session;
  await page.addInitScript(withBrokenBrotliStreams);
  let hangUp = () => {};
  host.quirk = (path, response) => {
    if (!path.endsWith("game.wasm.br")) return;
    sendHalf(path, response);
    hangUp = () => response.destroy();
  };
  await page.goto(host.url);
  await page.getByRole("progressbar", { name: /Loading… [4-8]\d/ }).waitFor();
  hangUp();
  await session.ready();
  await session.assertHeard(["offline-ready"], [{ type: "offline-ready" }]);
  for (const name of ["game", "engine"]) {
    const downloads = host.downloads.filter((path) => path.includes(`${name}.wasm`));
    assert.deepEqual(downloads, [`${RELEASE}/${name}.wasm.br`, `${RELEASE}/${name}.wasm.gz`]);
  }
});

test("progress follows the download, and a broken download says so", async (t) => {
  const session = await newSession(t, { ...PHONE, locale: "pt-BR", stubGame: true });
  await session.page.addInitScript(withoutBrotliStreams);
  let hangUp = () => {};
  session.host.quirk = (path, response) => {
    if (!path.endsWith("game.wasm.gz")) return;
    sendHalf(path, response);
    hangUp = () => {
      session.host.quirk = (path) => (PROGRAM.test(path) ? "nothing" : path);
      response.destroy();
    };
  };
  await session.page.goto(session.host.url);
  const bar = session.page.getByRole("progressbar", { name: "Carregando" });
  const progress = async () => Number(await bar.getAttribute("value"));
  await until("half the download shows", async () => (await progress()) > 0.3);
  await session.screenshot("loading");
  assert.ok((await progress()) < 0.9);

  hangUp();
  await assertFailure(session, "Não foi possível baixar o jogo", "Recarregar");
  await session.screenshot("failure-download");
  session.host.quirk = () => {};
  await session.page.getByRole("button", { name: "Recarregar" }).click();
  await session.page.locator("#curtain").waitFor({ state: "hidden" });
});

const NEEDED = [
  "/page/main.js",
  "/game.wasm",
  "/workers/task-worker.js",
  "/engine.js",
  "/engine.wasm",
];
for (const missing of NEEDED) {
  test(`the loss of ${missing} shows a message`, async (t) => {
    const session = await newSession(t, { stubGame: true });
    session.host.quirk = (path) => (path.startsWith(RELEASE + missing) ? "nothing" : path);
    await session.page.goto(session.host.url, { waitUntil: "commit" });
    await assertFailure(session, "could not be downloaded");
  });
}

test("the first frame waits for neither the engine nor the sounds", async (t) => {
  const session = await newSession(t, { stubGame: true });
  session.host.quirk = (path, response) => {
    if (/engine\.wasm(\.|$)|\/sounds\//.test(path)) sendHalf(path, response);
  };
  await session.open();
  await until("the engine is asked for", () =>
    session.host.downloads.some((path) => path.includes("engine.wasm")),
  );
  assert.ok(siteFile("index.html").length < 50_000, "the loading screen is one small file");
});

test("a browser without WebGL 2 is told so before it downloads the game", async (t) => {
  const session = await newSession(t, { stubGame: true });
  await session.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await session.page.goto(session.host.url);
  await assertFailure(session, "needs WebGL 2");
  assert.ok(!session.host.downloads.some((path) => PROGRAM.test(path)));
});

test("a panic is reported in the game's language, even on the next visit", async (t) => {
  const session = await newSession(t, { stubGame: true });
  await session.open();
  await session.post(screen({ language: "fr" }));
  await session.reload();
  await session.post({ type: "panic", message: "<b>index out of bounds</b>" });
  await assertFailure(session, "Une erreur s’est produite", "Recharger");
  await session.page.getByText("Détails").click();
  assert.ok(await session.page.getByText("<b>index out of bounds</b>").isVisible());
  await session.screenshot("failure-panic");
});

test("a link's preview has a picture at the site's address, which a visit does not fetch", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "mancala-site-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const name of ["game", "engine"]) writeFileSync(join(folder, `${name}.wasm`), name);
  const assemble = fileURLToPath(new URL("../tools/assemble.js", import.meta.url));
  /** @param {string} MANCALA_SITE */
  const build = (MANCALA_SITE) =>
    spawnSync(process.execPath, [assemble, folder, join(folder, "site"), "--quick"], {
      env: { MANCALA_SITE, MANCALA_SERVER: "https://play.example.org/a" },
      timeout: PATIENCE_MS,
    });
  assert.match(String(build("example.org").stderr), /MANCALA_SITE must be an address/);
  assert.equal(build("https://example.org/mancala").status, 0);
  const html = readFileSync(join(folder, "site/index.html"), "utf8");
  assert.ok(html.includes('"og:image" content="https://example.org/mancala/preview.jpg"'));
  assert.ok(html.includes('"server":"https://play.example.org/a/"'));
  assert.match(html, /"og:title"[^]+"og:description"/);

  const session = await newSession(t, { stubGame: true });
  await session.open();
  await session.assertHeard(["offline-ready"], [{ type: "offline-ready" }]);
  assert.ok(!session.host.downloads.includes("preview.jpg"));
  assert.equal(
    (await fetch(`${session.host.url}preview.jpg`)).headers.get("Content-Type"),
    "image/jpeg",
  );
});

test("the site can be installed as an app", async (t) => {
  const session = await newSession(t, { stubGame: true });
  await session.open();
  const browser = await session.page.context().newCDPSession(session.page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  assert.equal(manifest.startUrl, session.host.url);
  assert.ok(manifest.icons?.length);
  for (const { url } of manifest.icons) assert.ok((await fetch(url)).ok, url);
});
