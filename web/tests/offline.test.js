// The stored copy: making it on a poor connection, replacing it, and losing it.

/** @import { ServerResponse } from "node:http" */
/** @import { TestContext } from "node:test" */
/** @import { Quirk } from "./support/host.js" */
/** @import { Session } from "./support/session.js" */

import assert from "node:assert/strict";
import { RELEASE, sendHalf, siteFile } from "./support/host.js";
import { withExpirableTimers, withoutBrotliStreams } from "./support/in-page.js";
import { newSession } from "./support/session.js";
import { test, until } from "./support/waiting.js";

const NEXT = "release-0123456789ab";
const READY = { type: "offline-ready" };

/** @param {string} path */
const isSound = (path) => path.includes("/sounds/");

/** @param {Session} session */
const assertReady = (session) => session.assertHeard([READY.type], [READY]);

/** @param {TestContext} t */
async function openStored(t) {
  const session = await newSession(t, { stubGame: true });
  await session.open();
  await assertReady(session);
  return session;
}

/** @type {Quirk} */
function serveNext(path, response) {
  if (path.startsWith(RELEASE)) return "nothing";
  if (path) return path.replace(NEXT, RELEASE);
  response.writeHead(200, { "Content-Type": "text/html" });
  response.end(siteFile("index.html").toString().replaceAll(RELEASE, NEXT));
}

/**
 * Whether the game has started, in that release.
 * @param {Session} session
 * @param {string} release
 */
function runs({ page }, release) {
  const started = page.evaluate(() => "heard" in window && document.documentElement.innerHTML);
  // The page may be reloading.
  return started.then((html) => html && html.includes(release)).catch(() => false);
}

test("lost requests do not cost the offline copy", async (t) => {
  const session = await newSession(t, { stubGame: true });
  const { host } = session;
  const lost = new Set();
  host.quirk = (path, response) => {
    const isFirstPage = path === "" && host.downloads.length === 1;
    // The scripts all come in one go, so one of them stands for the rest.
    if (isFirstPage || lost.has(path) || /\/page\/(?!view)|game\.js/.test(path)) return;
    lost.add(path);
    response.writeHead(503).end();
  };
  await session.open();
  await assertReady(session);
  assert.ok(lost.has("service-worker.js") && lost.has(`${RELEASE}/engine.js`));
  await session.goOffline();
  await session.reload();
  await assertReady(session);
});

test("a copy that could not be finished is finished when the connection returns", async (t) => {
  const session = await newSession(t, { stubGame: true });
  const { page, host } = session;
  host.quirk = (path) => (isSound(path) ? "index.html" : path);
  const gaveUp = page.waitForEvent("console", (line) => line.text().includes("not stored"));
  await session.open();
  await gaveUp;
  await session.assertHeard([READY.type], []);
  host.quirk = () => {};
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await assertReady(session);
});

test("a new release replaces the stored one, but only once it is whole", async (t) => {
  const session = await openStored(t);
  const { page, host } = session;
  host.quirk = (path, response) => (isSound(path) ? "nothing" : serveNext(path, response));
  const gaveUp = page.waitForEvent("console", (line) => line.text().includes("not stored"));
  await session.reload();
  await gaveUp;
  host.quirk = (_, response) => void response.writeHead(503).end();
  await session.reload();
  assert.ok(await runs(session, RELEASE));

  host.quirk = serveNext;
  await session.reload();
  await assertReady(session);
  assert.ok(!(await page.evaluate(async () => String(await caches.keys()))).includes(RELEASE));
  await session.goOffline();
  await session.reload();
  assert.ok(await runs(session, NEXT));
});

test("the copy holds the languages that have been used, from release to release", async (t) => {
  const session = await newSession(t, { stubGame: true, locale: "pt-BR" });
  const { page, host } = session;
  const stored = () =>
    page.evaluate(async () => {
      const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const files = (await Promise.all(all.map((cache) => cache.keys()))).flat();
      return files.flatMap(({ url }) => url.match(/release-\w+\/words\/\w+/) ?? []).sort();
    });
  await session.open();
  await assertReady(session);
  assert.deepEqual(await stored(), [`${RELEASE}/words/pt`]);
  assert.equal(host.downloads.filter((path) => path.includes("/words/")).length, 1);
  await session.post({ type: "words", language: "fr" });
  await until("French is stored", async () => (await stored()).length === 2);

  host.quirk = serveNext;
  await session.reload();
  await assertReady(session);
  assert.deepEqual(await stored(), [`${NEXT}/words/fr`, `${NEXT}/words/pt`]);
});

/** @type {[string, RegExp, (response: ServerResponse) => void][]} */
const MISHAPS = [
  ["game breaks off", /game\.wasm/, (response) => response.end()],
  ["game stalls", /game\.wasm/, () => {}],
  ["script breaks off", /main\.js/, (response) => response.destroy()],
  ["script stalls", /main\.js/, () => {}],
  ["engine's script breaks off", /\/engine\.js/, (response) => response.destroy()],
];

for (const [mishap, file, finish] of MISHAPS) {
  test(`when a new release's ${mishap}, the stored one opens`, async (t) => {
    const session = await openStored(t);
    const { page, host } = session;
    let struck = false;
    host.quirk = (path, response) => {
      if (!file.test(path) || !path.startsWith(NEXT)) return serveNext(path, response);
      struck = true;
      response.setHeader("Connection", "close");
      sendHalf(path.replace(NEXT, RELEASE), response);
      finish(response);
    };
    await page.addInitScript(withExpirableTimers);
    await page.reload({ waitUntil: "commit" });
    await until("the download goes wrong", () => struck);
    await until("the stored release runs", async () => {
      if (mishap.endsWith("stalls")) await session.hurryDownload(NEXT);
      return runs(session, RELEASE);
    });
    await assertReady(session);

    host.quirk = serveNext;
    await session.reload();
    assert.ok(await runs(session, NEXT));
  });
}

test("a stall with no stored copy is tried again, and then reported", async (t) => {
  const session = await newSession(t, { stubGame: true });
  const { page, host } = session;
  await page.addInitScript(withoutBrotliStreams);
  await page.clock.install();
  host.quirk = (path, response) => void (path.endsWith("game.wasm.gz") && sendHalf(path, response));
  const tries = () => host.downloads.filter((path) => path.endsWith("game.wasm.gz")).length;
  await page.goto(host.url);
  for (const [index, status] of ["Loading", "Trying again", "Trying again"].entries()) {
    await until(`try ${index + 1} begins`, () => tries() > index);
    await page.getByRole("progressbar", { name: new RegExp(`${status}… [3-9]\\d`) }).waitFor();
    await page.clock.fastForward(20_000);
  }
  await page.getByRole("alert").getByText("could not be downloaded").waitFor();
  assert.equal(tries(), 3);
});

/** @type {[string, (session: Session) => Promise<unknown>][]} */
const LOSSES = [
  [
    "cleared all its storage",
    async ({ page, host }) => {
      const devtools = await page.context().newCDPSession(page);
      const { origin } = new URL(host.url);
      await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
    },
  ],
  [
    "cleared the copy but kept the service worker",
    ({ page }) => page.evaluate(async () => caches.delete((await caches.keys())[0])),
  ],
  [
    "damaged the stored game",
    ({ page }) =>
      page.evaluate(async (path) => {
        await (await caches.open((await caches.keys())[0])).put(path, new Response("damaged"));
      }, `${RELEASE}/game.wasm`),
  ],
];

for (const [loss, cause] of LOSSES) {
  test(`after the browser has ${loss}, the next visit stores it again`, async (t) => {
    const session = await openStored(t);
    await cause(session);
    session.host.downloads.length = 0;
    await session.reload();
    await assertReady(session);
    assert.ok(session.host.downloads.some((path) => path.includes("game.wasm")));
    await session.goOffline();
    await session.reload();
    session.assertNoProblems();
  });
}

for (const prompts of [false, true]) {
  const browser = prompts ? "asks the player is asked once" : "decides alone is asked each visit";
  test(`to keep saved games, a browser that ${browser}`, async (t) => {
    const session = await newSession(t, { stubGame: true });
    const { page } = session;
    await page.addInitScript((prompts) => {
      // So that an answer takes no time, however slow the machine.
      performance.now = () => 0;
      navigator.storage.persisted = async () => false;
      navigator.storage.persist = () => {
        heard.push({ type: "persist" });
        return new Promise((answer) => prompts || answer(false));
      };
    }, prompts);
    const asks = async () => {
      await page.mouse.dblclick(5, 5);
      return page.evaluate(() => heard.filter(({ type }) => type === "persist").length);
    };
    await session.open();
    await page.evaluate(() => mancalaStorage.write("settings.json", "{}"));
    assert.equal(await asks(), 0);
    await page.evaluate(() => mancalaStorage.write("progress.json", "{}"));
    assert.equal(await asks(), 1);
    await session.reload();
    assert.equal(await asks(), prompts ? 0 : 1);
  });
}
