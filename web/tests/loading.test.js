// Getting the game: progress, odd hosts, new releases, and all that can fail on the way.

/** @import { Quirk } from "./support/host.js" */
/** @import { Session } from "./support/session.js" */

import assert from "node:assert/strict";
import { test } from "node:test";
import { RELEASE, siteFile } from "./support/host.js";
import { PHONE, newSession, until } from "./support/session.js";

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
 * Makes the browser one whose scripts cannot unpack brotli.
 * @param {Session} session
 */
function withoutBrotliStreams({ page }) {
  return page.addInitScript(() => {
    window.DecompressionStream = class extends DecompressionStream {
      /** @param {CompressionFormat} format */
      constructor(format) {
        if (format !== "gzip") throw new TypeError(format);
        super(format);
      }
    };
  });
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
    await withoutBrotliStreams(session);
    session.host.quirk = quirk;
    await session.open();
    await session.goOffline();
    await session.reload();
    const downloads = session.host.downloads.filter((path) => PROGRAM.test(path));
    assert.deepEqual(downloads, [`${RELEASE}/${file}`]);
    session.assertNoProblems();
  });
}

test("progress follows the download, and a broken download says so", async (t) => {
  const session = await newSession(t, { ...PHONE, locale: "pt-BR", stubGame: true });
  await withoutBrotliStreams(session);
  let hangUp = () => {};
  session.host.quirk = (path, response) => {
    if (!path.endsWith("game.wasm.gz")) return;
    const bytes = siteFile(path);
    response.writeHead(200, { "Content-Length": bytes.length });
    response.write(bytes.subarray(0, bytes.length / 2));
    hangUp = () => response.destroy();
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

for (const [missing, message] of [
  ["/page/view.js", "could not be downloaded"],
  ["/game.wasm", "could not be downloaded"],
  ["/workers/engine-worker.js", "Something went wrong"],
  ["/engine.js", "Something went wrong"],
]) {
  test(`the loss of ${missing} shows a message`, async (t) => {
    const session = await newSession(t, { stubGame: true });
    session.host.quirk = (path) => (path.startsWith(RELEASE + missing) ? "nothing" : path);
    await session.page.goto(session.host.url);
    await assertFailure(session, message);
  });
}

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
  await session.post({ type: "mirror", language: "fr", focus: null, items: [] });
  await session.reload();
  await session.post({ type: "panic", message: "<b>index out of bounds</b>" });
  await assertFailure(session, "Une erreur s’est produite", "Recharger");
  await session.page.getByText("Détails").click();
  assert.ok(await session.page.getByText("<b>index out of bounds</b>").isVisible());
  await session.screenshot("failure-panic");
});

test("a new release replaces the stored one, but only once it is whole", async (t) => {
  const next = "release-0123456789ab";
  const session = await newSession(t, { stubGame: true });
  const { page, host } = session;
  const storedReleases = () => page.evaluate(async () => String(await caches.keys()));
  const runs = async (/** @type {string} */ release) => (await page.content()).includes(release);
  /** @type {Quirk} */
  const serveNext = (path, response) => {
    if (path.startsWith(RELEASE)) return "nothing";
    if (path) return path.replace(next, RELEASE);
    response.writeHead(200, { "Content-Type": "text/html" });
    response.end(siteFile("index.html").toString().replaceAll(RELEASE, next));
  };
  await session.open();
  await page.evaluate(() => navigator.serviceWorker.ready.then(String));

  host.quirk = (path, response) => (path.endsWith(".wav") ? "nothing" : serveNext(path, response));
  const gaveUp = page.waitForEvent("console", (line) => line.text().includes("not stored"));
  await session.reload();
  await gaveUp;
  host.quirk = (_, response) => void response.writeHead(503).end();
  await session.reload();
  assert.ok(await runs(RELEASE));

  host.quirk = serveNext;
  await session.reload();
  await until(
    "the old release is dropped",
    async () => !(await storedReleases()).includes(RELEASE),
  );
  await session.goOffline();
  await session.reload();
  assert.ok(await runs(next));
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
