// The page's side of page/protocol.d.ts, against a stub of the game.

/** @import { TestContext } from "node:test" */
/** @import { BrowserContextOptions } from "playwright-core" */
/** @import { FromGame, Item } from "../page/protocol.js" */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, newSession, until } from "./support/session.js";

/**
 * A column of buttons, each named after its id.
 * @param {string[]} ids
 * @param {string | null} focus
 * @returns {FromGame}
 */
function buttons(ids, focus = null) {
  /** @type {Item[]} */
  const items = ids.map((id, row) => {
    const rect = /** @type {Item["rect"]} */ ([100, 100 + 60 * row, 200, 50]);
    return { id, role: "button", label: id, checked: false, disabled: false, rect };
  });
  return { type: "mirror", language: "en", focus, items };
}

/**
 * @param {TestContext} t
 * @param {BrowserContextOptions} options
 */
async function openMenu(t, options = {}) {
  const session = await newSession(t, { ...options, stubGame: true });
  await session.open();
  await session.post(buttons(["a", "b", "c"]));
  return session;
}

const ACTS = ["pointer", "activate", "focus", "key"];

test("a press reaches the game once, as a pointer or as an activation", async (t) => {
  const session = await openMenu(t, PHONE);
  const { page } = session;
  /** @param {string} phase */
  const pointer = (phase, touch = false) => ({ type: "pointer", phase, x: 150, y: 120, touch });
  await page.touchscreen.tap(150, 120);
  await session.assertHeard(ACTS, [pointer("down", true), pointer("up", true)]);
  await page.mouse.click(150, 120);
  await session.assertHeard(ACTS, [pointer("move"), pointer("down"), pointer("up")]);
  await page.getByRole("button", { name: "b" }).dispatchEvent("click");
  await session.assertHeard(ACTS, [{ type: "activate", id: "b" }]);

  await session.post(buttons(["a", "b", "c"], "b"));
  for (const key of ["Tab", "Enter", "Space"]) await page.keyboard.press(key);
  const activate = { type: "activate", id: "c" };
  await session.assertHeard(ACTS, [{ type: "focus", id: "c" }, activate, activate]);
});

test("focus survives changes of the screen, and labels stay text", async (t) => {
  const session = await openMenu(t);
  const focused = () => session.page.locator(":focus").textContent();
  await session.page.keyboard.press("Tab");
  assert.equal(await focused(), "a");
  for (const ids of [
    ["c", "<i>d</i>", "b", "a"],
    ["a", "b"],
    ["b", "a", "c"],
  ]) {
    await session.post(buttons(ids));
    assert.deepEqual(await session.page.getByRole("button").allTextContents(), ids);
    assert.equal(await focused(), "a");
  }
  await session.post(buttons(["b", "c"], "c"));
  assert.equal(await focused(), "c");
  await session.assertHeard(ACTS, [{ type: "focus", id: "a" }]);
});

test("a dialog takes the input, and announcements wait for it", async (t) => {
  const session = await openMenu(t);
  const { page } = session;
  const labels = { title: "Your name", confirm: "Save", cancel: "Cancel" };
  const ask = () => session.post({ type: "ask-text", value: "Ana", multiline: false, ...labels });
  await ask();
  for (const text of ["One.", "One.", "Two."]) await session.post({ type: "announce", text });
  await session.screenshot("dialog");
  assert.deepEqual(await page.evaluate(() => announced), []);
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  assert.deepEqual(await page.evaluate(() => announced), ["One.", "One.", "Two."]);

  await ask();
  await page.keyboard.type("Inês 2");
  await page.keyboard.press("Enter");
  await session.assertHeard([...ACTS, "text"], [{ type: "text", text: "Inês 2" }]);
});

test("keys and gamepads reach the game", async (t) => {
  const session = await openMenu(t);
  for (const key of ["F12", "Enter", "Control+z"]) await session.page.keyboard.press(key);
  /** @type {(key: string, code: string, command: boolean) => object} */
  const key = (key, code, command) => ({ type: "key", key, code, shift: false, command });
  await session.assertHeard(ACTS, [
    key("Enter", "Enter", false),
    key("Control", "ControlLeft", true),
    key("z", "KeyZ", true),
  ]);

  await session.page.evaluate(() => {
    // The bottom button and the stick are held until the stick has repeated once.
    const pad = { axes: [0.9, 0.2], buttons: [{ pressed: true }] };
    Object.assign(navigator, { getGamepads: () => [heard.length < 3 ? pad : null] });
    dispatchEvent(new Event("gamepadconnected"));
  });
  const presses = ["south", "right", "right"].map((button) => ({ type: "pad", button }));
  await session.assertHeard(["pad"], presses);
});

test("records go out and come in, by file and by clipboard", async (t) => {
  const session = await openMenu(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const { page } = session;
  const download = page.waitForEvent("download");
  await session.post({ type: "save-file", name: "game.mancala", bytes: [51, 32, 54] });
  assert.equal((await download).suggestedFilename(), "game.mancala");
  assert.equal(readFileSync(await (await download).path(), "utf8"), "3 6");

  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.keyboard.press("o").then(() => session.post({ type: "open-file" })),
  ]);
  await chooser.setFiles({ name: "huge", mimeType: "text/plain", buffer: Buffer.alloc(3 << 20) });
  await session.assertHeard(["file"], [{ type: "file", length: 2 << 20 }]);

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["3 6"], "game.mancala"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await session.assertHeard(["file"], [{ type: "file", length: 3 }]);

  await session.post({ type: "copy", text: "3 6 2" });
  await until("it is copied", () => page.evaluate(() => navigator.clipboard.readText()));
  await page.keyboard.press("ControlOrMeta+v");
  await session.assertHeard(["pasted"], [{ type: "pasted", text: "3 6 2" }]);

  await page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(Error())));
  await session.post({ type: "copy", text: "4 1" });
  assert.equal(await page.getByRole("textbox", { name: "Copy this text" }).inputValue(), "4 1");
});

test("the game learns of links, notches and changes in the browser", async (t) => {
  const session = await newSession(t, { ...PHONE, stubGame: true });
  const { page, host } = session;
  await session.open("?from=chat#first");
  const { address, fragment } = await page.evaluate(() => environment);
  assert.deepEqual([address, fragment, page.url()], [`${host.url}?from=chat`, "first", address]);
  await page.evaluate(() => (location.hash = "second"));
  await session.assertHeard(["pasted"], [{ type: "pasted", text: `${address}#second` }]);

  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
  const view = { ...PHONE.viewport, insets: [47, 0, 34, 0] };
  await session.assertHeard(["view"], [{ type: "view", view }]);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await session.assertHeard(["reduced-motion"], [{ type: "reduced-motion", on: true }]);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await session.assertHeard(["wake"], [{ type: "wake" }]);
  for (const on of [true, false]) {
    await page.keyboard.press("f");
    await session.post({ type: "fullscreen", on });
    await session.assertHeard(["fullscreen"], [{ type: "fullscreen", on }]);
  }
  session.assertNoProblems();
});
