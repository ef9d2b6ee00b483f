// The game's files in the browser, against a stub of the game.

/** @import { TestContext } from "node:test" */
/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { Session, newSession } from "./support/session.js";
import { test, until } from "./support/waiting.js";

const GAME = "games/1.json";

/** @type {(page: Page, key: string, text: string) => Promise<boolean>} */
const write = (page, key, text) =>
  page.evaluate(([key, text]) => mancalaStorage.write(key, text), [key, text]);

/** Every file, with the number left out of the names of those set aside. @param {Page} page */
const files = (page) =>
  page.evaluate(() => {
    /** @type {[string, number][]} */
    const listed = JSON.parse(mancalaStorage.list(""));
    return Object.fromEntries(
      listed.map(([key]) => [key.replace(/\/\d+-/, "/"), mancalaStorage.read(key)]),
    );
  });

/** @param {Page} page */
const leftInLocalStorage = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/")).length);

/** @param {Page} page */
const allIsMoved = (page) =>
  until("IndexedDB has it all", async () => (await leftInLocalStorage(page)) === 0);

/** Runs in the page: while `full` is in session storage, IndexedDB takes only removals. */
function withQuota() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value) {
    const request = put.call(this, value);
    if (sessionStorage.full) request.onsuccess = () => this.transaction.abort();
    return request;
  };
}

/** @type {(page: Page, isFull: boolean) => Promise<unknown>} */
const setFull = (page, isFull) =>
  page.evaluate((isFull) => (sessionStorage.full = isFull ? "yes" : ""), isFull);

/** @param {TestContext} t */
async function openGame(t) {
  const session = await newSession(t, { stubGame: true });
  await session.page.context().addInitScript(withQuota);
  await session.open();
  return session;
}

/** @param {Session} session */
async function openSecondTab({ page, host }) {
  const second = new Session(await page.context().newPage(), host);
  await second.open();
  return second.page;
}

test("more than local storage could hold is kept, and what is removed stays away", async (t) => {
  const session = await openGame(t);
  const { page } = session;
  await page.evaluate(() => {
    for (let id = 0; id < 1000; id++) mancalaStorage.write(`games/${id}.json`, "é".repeat(8000));
    mancalaStorage.remove("games/0.json");
  });
  // It takes up what is in the journal, and learns of the rest only once that is stored.
  const second = await openSecondTab(session);
  await until("the second tab has them all", () =>
    second.evaluate(() => {
      const isLastStored =
        mancalaStorage.read("games/999.json") && !mancalaStorage.read("games/0.json");
      return isLastStored && JSON.parse(mancalaStorage.list("games/")).length === 999;
    }),
  );
  await allIsMoved(page);
  await second.close();
  await session.reload();
  const found = await page.evaluate(() => [
    JSON.parse(mancalaStorage.list("games/")).length,
    mancalaStorage.read("games/999.json") === "é".repeat(8000),
    mancalaStorage.read("games/0.json")?.length,
  ]);
  assert.deepEqual(found, [999, true, undefined]);
  session.assertNoProblems();
});

test("a write that IndexedDB never finished survives a reload", async (t) => {
  const session = await openGame(t);
  const { page } = session;
  await write(page, GAME, "3");
  await write(page, "games/2.json", "1");
  await allIsMoved(page);
  await setFull(page, true);
  await write(page, GAME, "3 6");
  await page.evaluate(() => mancalaStorage.remove("games/2.json"));
  await session.reload();
  assert.deepEqual(await files(page), { [GAME]: "3 6" });
  await setFull(page, false);
  await allIsMoved(page);
  await session.reload();
  assert.deepEqual(await files(page), { [GAME]: "3 6" });
});

test("release 1's files move over, even if interrupted or written again", async (t) => {
  const session = await openGame(t);
  const { page } = session;
  /** @param {Record<string, string>} old */
  const playRelease1 = async (old) => {
    await page.evaluate((old) => {
      for (const [key, text] of Object.entries(old)) localStorage[`mancala/${key}`] = text;
    }, old);
    await session.reload();
  };
  const old = { [GAME]: "3", "progress.json": "lessons", "settings.json": "olá" };
  await setFull(page, true);
  await playRelease1(old);
  assert.deepEqual([await files(page), await leftInLocalStorage(page)], [old, 3]);
  await write(page, GAME, "3 6");
  await setFull(page, false);
  await session.reload();
  await allIsMoved(page);
  assert.deepEqual(await files(page), { ...old, [GAME]: "3 6" });

  await playRelease1({ [GAME]: "3 1", "progress.json": "none", "settings.json": "olá" });
  await allIsMoved(page);
  await session.reload();
  assert.deepEqual(await files(page), {
    [GAME]: "3 1",
    "progress.json": "none",
    "settings.json": "olá",
    "set-aside/games-1.json": "3 6",
    "set-aside/progress.json": "lessons",
  });
});

test("two tabs see each other's writes, and one that did not loses neither", async (t) => {
  const session = await openGame(t);
  const { page } = session;
  const second = await openSecondTab(session);
  for (const [from, to, text] of /** @type {const} */ ([
    [page, second, "3"],
    [second, page, "3 6"],
  ])) {
    await write(from, GAME, text);
    await until(`the other tab has ${text}`, async () => (await files(to))[GAME] === text);
    await allIsMoved(from);
  }
  assert.deepEqual(await files(page), { [GAME]: "3 6" });

  await page.evaluate(() => void (BroadcastChannel.prototype.postMessage = () => {}));
  await write(page, GAME, "3 6 1");
  await allIsMoved(page);
  await write(second, GAME, "3 6 2");
  await allIsMoved(second);
  await session.reload();
  assert.deepEqual(await files(page), { [GAME]: "3 6 2", "set-aside/games-1.json": "3 6 1" });
});

test("a write that finds no room is reported, and tried again", async (t) => {
  const session = await openGame(t);
  const { page } = session;
  const isBehind = () => page.evaluate(() => mancalaStorage.isBehind());
  await setFull(page, true);
  /** Too large for the journal. @param {string} key */
  const writeLarge = (key) =>
    page.evaluate((key) => mancalaStorage.write(key, "x".repeat(6e6)), key);
  assert.ok(await writeLarge(GAME));
  await session.assertHeard(["wake"], [{ type: "wake" }]);
  assert.deepEqual([await isBehind(), await writeLarge("games/2.json")], [true, false]);
  await setFull(page, false);
  await session.assertHeard(["wake"], [{ type: "wake" }]);
  assert.equal(await isBehind(), false);
  await session.reload();
  assert.equal(await page.evaluate((key) => mancalaStorage.read(key)?.length, GAME), 6e6);
});

for (const blocked of [["indexedDB"], ["indexedDB", "localStorage", "sessionStorage"]]) {
  test(`the game starts without ${blocked.join(", ")}`, async (t) => {
    const session = await newSession(t, { stubGame: true });
    const { page } = session;
    await page.addInitScript((blocked) => {
      const get = () => {
        throw new DOMException("", "SecurityError");
      };
      for (const name of blocked) Object.defineProperty(window, name, { get });
    }, blocked);
    await session.open();
    const canKeep = !blocked.includes("localStorage");
    assert.equal(await write(page, GAME, "3"), canKeep);
    await session.reload();
    assert.deepEqual(await files(page), canKeep ? { [GAME]: "3" } : {});
    session.assertNoProblems();
  });
}
