// The real game, played as people play it.

/** @import { Locator, Page } from "playwright-core" */
/** @import { Session } from "./support/session.js" */

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { KALAH_LINK, Player, countSeeds } from "./support/player.js";
import { ANY_HOLE, BUTTON, PATH, TEXT, holeName } from "./support/screens.js";
import { BLANK_PNG_BYTES, PHONE, newSession } from "./support/session.js";
import { test, until } from "./support/waiting.js";

const SMALLEST_TARGET = 44;
/** Longer than the move that it interrupts. */
const ABSENCE_MS = 3000;

/**
 * Playwright's own click waits several frames for its target to keep still. Holes do not move,
 * and frames drawn in software are slow, so they are pressed where they are.
 * @param {Locator} control
 */
async function centreOfHole(control) {
  const isHole = ANY_HOLE.test(String(await control.textContent()));
  const box = isHole ? await control.boundingBox() : null;
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** @param {Locator} control */
async function click(control) {
  const centre = await centreOfHole(control);
  await (centre ? control.page().mouse.click(centre.x, centre.y) : control.click());
}

/** @param {Locator} control */
async function tap(control) {
  const centre = await centreOfHole(control);
  await (centre ? control.page().touchscreen.tap(centre.x, centre.y) : control.tap());
}

/**
 * @param {Session} session
 * @param {string} name
 */
async function assertDrawn(session, name) {
  assert.ok((await session.screenshot(name)).length > BLANK_PNG_BYTES, `${name} looks blank`);
}

/** @param {Locator} controls */
function boxes(controls) {
  return controls.evaluateAll((elements) =>
    elements.map((element) => {
      const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
      return { name: element.textContent, left, top, right, bottom, width, height };
    }),
  );
}

/** @param {Player} player */
async function isUpright(player) {
  const holes = await boxes(player.holes);
  /** @param {"left" | "top"} edge */
  const spread = (edge) =>
    Math.max(...holes.map((hole) => hole[edge])) - Math.min(...holes.map((hole) => hole[edge]));
  return spread("top") > spread("left");
}

/** @param {Page} page */
async function assertFitForFingers(page) {
  const { width, height } = page.viewportSize() ?? PHONE.viewport;
  // A trial press waits for the screen to stop moving.
  await page.getByRole("button", { disabled: false }).first().tap({ trial: true });
  const controls = await boxes(page.locator("#mirror button"));
  const small = controls.filter((box) => Math.min(box.width, box.height) < SMALLEST_TARGET - 0.1);
  assert.deepEqual(small, []);
  assert.deepEqual(
    controls.filter(
      (box) => box.left < 0 || box.top < 0 || box.right > width || box.bottom > height,
    ),
    [],
  );
}

/** @param {Page} page */
function canvasPixels(page) {
  return page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
    return [canvas.width, canvas.height];
  });
}

test("Kalah by mouse against the computer, to the end", async (t) => {
  const session = await newSession(t);
  const player = new Player(session, click);
  await player.preferInstantMoves();
  await session.open();
  await assertDrawn(session, "desktop-title");
  await player.start("Kalah");
  assert.equal(countSeeds(await player.board()), 48);
  assert.equal(await isUpright(player), false);
  await assertDrawn(session, "desktop-kalah");

  await player.playToTheEnd();
  await assertDrawn(session, "desktop-result");
  // That one comes with the offline copy, whenever it is ready.
  const workers = session.page.workers().filter((it) => !it.url().endsWith("compile-worker.js"));
  assert.equal(workers.length, 2, "the engine and the painter");
  await player.press(player.button(BUTTON.rematch));
  await player.button(BUTTON.rematch).waitFor({ state: "hidden" });
  assert.ok(await player.waitForTurn());
  session.assertNoProblems();
});

test("Mefuvha by touch on a phone, to the end", async (t) => {
  // A ninth of the pixels of the next test, which looks at the dense screen.
  const session = await newSession(t, { ...PHONE, deviceScaleFactor: 1 });
  const player = new Player(session, tap);
  await player.preferInstantMoves();
  await session.open();
  await assertFitForFingers(session.page);
  await player.start("Mefuvha");
  assert.equal(await player.holes.count(), 24);

  await player.playToTheEnd();
  await assertFitForFingers(session.page);
  await assertDrawn(session, "phone-result");
  session.assertNoProblems();
});

test("both boards stand upright on a dense phone, and turn with it", async (t) => {
  const session = await newSession(t, PHONE);
  const player = new Player(session, tap);
  await player.preferInstantMoves();
  await session.open();
  await player.start("Mefuvha");
  assert.ok(await isUpright(player));
  await assertFitForFingers(session.page);
  assert.deepEqual(await canvasPixels(session.page), [390 * 3, 844 * 3]);
  await assertDrawn(session, "phone-mefuvha");

  await session.paste('[Game "kalah"] [Two "Computer (Casual)"]');
  await until("the pasted game opens", async () => (await player.holes.count()) === 12);
  assert.ok(await isUpright(player));
  await assertFitForFingers(session.page);
  await assertDrawn(session, "phone-kalah");

  await session.page.setViewportSize({ width: 844, height: 390 });
  await until("the board lies down", async () => !(await isUpright(player)));
  await assertFitForFingers(session.page);
  await player.move(0);
  assert.deepEqual(await canvasPixels(session.page), [844 * 3, 390 * 3]);
  await assertDrawn(session, "phone-kalah-turned");

  const insets = { left: 59, right: 59, bottom: 21 };
  const devtools = await session.page.context().newCDPSession(session.page);
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
  await until("every control is clear of the notch", async () =>
    (await boxes(session.page.locator("#mirror button"))).every(
      ({ left, right, bottom }) =>
        left >= insets.left && right <= 844 - insets.right && bottom <= 390 - insets.bottom,
    ),
  );
  session.assertNoProblems();
});

test("a screen too large for one texture still plays", async (t) => {
  const viewport = { width: 2400, height: 400 };
  const session = await newSession(t, { viewport, deviceScaleFactor: 2 });
  const player = new Player(session, click);
  await session.open();
  await player.leaveTitle();
  assert.deepEqual(await canvasPixels(session.page), [4096, 683]);
  assert.equal((await session.page.locator("canvas").boundingBox())?.width, viewport.width);
  await assertDrawn(session, "very-wide");
  session.assertNoProblems();
});

test("a move is sown with sound, and the game goes on offline", async (t) => {
  const session = await newSession(t);
  const player = new Player(session, click);
  await session.open();
  assert.ok(await player.button(BUTTON.continue).isHidden());
  await player.start("Kalah");
  await session.goOffline();
  await player.move(0);
  await session.screenshot("desktop-sowing");
  await player.waitForTurn();
  assert.ok((await session.page.evaluate(() => soundsPlayed)) > 0);
  const board = await player.board();

  // A new visit, since a reload would resume by itself.
  await session.page.goto("about:blank");
  await session.open();
  await player.continue();
  assert.deepEqual(await player.board(), board);
  await player.move(0);
  assert.ok(await player.waitForTurn());
  await assertDrawn(session, "desktop-offline");
  session.assertNoProblems();
});

test("a tab that is put to sleep in mid-move wakes to the right game", async (t) => {
  const session = await newSession(t, { viewport: { width: 640, height: 480 } });
  const player = new Player(session, click);
  await session.open();
  await player.start("Kalah");
  const devtools = await session.page.context().newCDPSession(session.page);
  await player.press(player.button(holeName("Your", 3, 4)));
  await player.playable.first().waitFor({ state: "hidden" });
  await devtools.send("Page.setWebLifecycleState", { state: "frozen" });
  await sleep(ABSENCE_MS);
  await devtools.send("Page.setWebLifecycleState", { state: "active" });

  assert.ok(await player.waitForTurn());
  await player.button(holeName("Your", 6, 5)).waitFor();
  assert.equal(countSeeds(await player.board()), 47);
  session.assertNoProblems();
});

test("from the title to a finished game by roles and names alone", async (t) => {
  const session = await newSession(t, { viewport: { width: 640, height: 480 } });
  // No pointer: Enter and a screen reader's bare click take turns.
  let presses = 0;
  const player = new Player(session, (control) =>
    presses++ % 2 ? control.press("Enter") : control.dispatchEvent("click"),
  );
  await player.preferInstantMoves();
  await session.open();
  await player.start("Kalah");
  await player.button(holeName("Your", 3, 4)).waitFor();
  await player.button(holeName("Opponent's", 3, 4)).waitFor();
  const moves = await player.playToTheEnd();
  const sentences = await session.page.evaluate(() => announced);
  assert.ok(sentences.length > moves, `${moves} moves, but only: ${sentences.join(" ")}`);
  session.assertNoProblems();
});

test("a newcomer meets the first rival, and Back pauses the game", async (t) => {
  const session = await newSession(t, { ...PHONE, deviceScaleFactor: 1 });
  const player = new Player(session, tap);
  await player.preferInstantMoves();
  await session.open();
  await player.follow(PATH.firstRival);
  await player.waitForTurn();
  await session.page.getByText(TEXT.firstRivalsPlate).waitFor();
  await player.move(0);
  await player.waitForTurn();

  await session.page.evaluate(() => history.back());
  await player.follow([BUTTON.mainMenu, ...PATH.rivals]);
  await player.button(BUTTON.firstRival).waitFor();
  await assertDrawn(session, "phone-rivals");
  session.assertNoProblems();
});

test("a link opens its game, once, and can be answered", async (t) => {
  const session = await newSession(t);
  const player = new Player(session, click);
  await session.open(KALAH_LINK);
  assert.ok(await player.waitForTurn());
  assert.equal(session.page.url(), session.host.url);
  await assertDrawn(session, "desktop-link");
  await player.move(0);
  await player.waitForTurn();
  const board = await player.board();

  await session.reload();
  await player.waitForTurn();
  assert.deepEqual(await player.board(), board);
  session.assertNoProblems();
});

test("lost graphics bring the same game back by themselves", async (t) => {
  const session = await newSession(t);
  const player = new Player(session, click);
  await player.preferInstantMoves();
  await session.open(KALAH_LINK);
  await player.waitForTurn();
  await player.move(0);
  await player.waitForTurn();
  const board = await player.board();

  await Promise.all([session.page.waitForEvent("load"), session.loseGraphics()]);
  await session.ready();
  await player.waitForTurn();
  assert.deepEqual(await player.board(), board);
  await assertDrawn(session, "desktop-graphics-regained");
  await player.move(0);
});

test("the game starts afresh after the browser has cleared its storage", async (t) => {
  const session = await newSession(t);
  const { page, host } = session;
  const player = new Player(session, click);
  await player.preferInstantMoves();
  await session.open(KALAH_LINK);
  await player.waitForTurn();
  await player.move(0);
  await player.waitForTurn();

  await page.goto("about:blank");
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(host.url);
  await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
  // Going back asks the game to resume, and there is nothing to resume.
  await page.goBack();
  await session.ready();
  await player.start("Kalah");
  assert.equal(countSeeds(await player.board()), 48);
  await session.goOffline();
  await session.reload();
  session.assertNoProblems();
});

test("a tap that wakes the game is not taken for the second of a double tap", async (t) => {
  const session = await newSession(t, { ...PHONE, deviceScaleFactor: 1 });
  const player = new Player(session, (control) => control.tap());
  await player.preferInstantMoves();
  await session.open(KALAH_LINK);
  await player.waitForTurn();
  const { x, y } = (await player.button(BUTTON.menu).boundingBox()) ?? assert.fail("no menu");
  await session.page.touchscreen.tap(x + 20, y + 20);
  await player.button(BUTTON.resume).waitFor();
  await sleep(ABSENCE_MS);
  // Beside the dialog, which closes it.
  await session.page.touchscreen.tap(x + 20, y + 20);
  await player.button(BUTTON.resume).waitFor({ state: "hidden" });
});

test("a visitor's language is there from the start, and one that has been used stays offline", async (t) => {
  const session = await newSession(t, { locale: "pt-BR" });
  const player = new Player(session, click);
  await session.open();
  assert.ok(await player.button("Jogar").isVisible());
  /** @param {string} name */
  const choose = (name) => player.press(session.page.getByRole("radio", { name }));
  await player.follow(["Ajustes", "Idioma, Português"]);
  await choose("Русский");
  await session.page.getByRole("heading", { name: "Настройки" }).waitFor();
  await session.goOffline();
  await session.reload();
  await player.follow(["Настройки", "Язык, Русский"]);
  await choose("Português");
  await session.page.getByRole("heading", { name: "Ajustes" }).waitFor();
  session.assertNoProblems();

  await player.follow(["Idioma, Português"]);
  await choose("Français");
  await session.page.getByRole("log").getByText("Sem conexão").waitFor({ state: "attached" });
});
