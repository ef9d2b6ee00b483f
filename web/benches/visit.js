// The main thread's work in each frame of a visit, from Chromium's own trace.
// Usage: node visit.js SITE

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BUTTON, PATH } from "../tests/support/screens.js";
import { median, openBrowser, serve } from "./support.js";

/** @typedef {{ name: string, tid: number, ts: number, dur: number, tdur?: number }} TraceEvent */

const BUDGET_MS = 16;
const REST_MS = 10_000;

const address = await serve(process.argv[2], { bitsASecond: 1e9, roundTripMs: 0 });
const profile = mkdtempSync(join(tmpdir(), "mancala-"));
const { context, page } = await openBrowser(profile, { viewport: { width: 1280, height: 760 } });
const browser = context.browser();

/**
 * Prints the processor time of each task that runs or reads the game, which leaves out the benchmark's own.
 * @param {string} name
 * @param {() => Promise<unknown>} act
 */
async function measure(name, act) {
  const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
  await browser?.startTracing(page, { categories });
  await act();
  /** @type {TraceEvent[]} */
  const events = JSON.parse(String(await browser?.stopTracing())).traceEvents;
  const main = events.find(({ name }) => name === "FireAnimationFrame")?.tid;
  const own = events.filter(({ tid }) => tid === main);
  const calls = own.filter(
    (it) =>
      it.name.startsWith("v8.wasm.") ||
      (it.name === "FunctionCall" && /release-/.test(JSON.stringify(it))),
  );
  const millis = own
    .filter((task) => task.name === "RunTask")
    .filter((task) => calls.some(({ ts }) => ts >= task.ts && ts <= task.ts + task.dur))
    .map(({ tdur, dur }) => (tdur ?? dur) / 1000);
  const over = millis.filter((time) => time > BUDGET_MS).length;
  const [middle, longest] = [median(millis) ?? 0, Math.max(0, ...millis)].map((it) =>
    it.toFixed(1),
  );
  console.log(`| ${name} | ${millis.length} | ${middle} ms | ${longest} ms | ${over} |`);
}

/** @param {string} name */
async function press(name) {
  await page.getByRole("button", { name, exact: true }).click({ force: true });
  await page.waitForTimeout(1000);
}

/**
 * @param {string[]} keys
 * @param {number} pause
 */
async function type(keys, pause) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.waitForTimeout(pause);
  }
}

console.log(`| Part | Tasks | Median | Longest | Over ${BUDGET_MS} ms |\n|---|---|---|---|---|`);
await page.goto(address);
await page.locator("#curtain.lifted").waitFor({ state: "attached" });
await measure("The title", () => page.waitForTimeout(4000));
await measure("Choosing a game", async () => {
  for (const name of [...PATH.customGame, BUTTON.start]) await press(name);
});
await measure("Playing", () => type([..."36251436"], 2000));
await measure("Resizing", async () => {
  for (let step = 1; step <= 20; step++) {
    await page.setViewportSize({ width: 1280 + 24 * step, height: 760 + 12 * step });
    await page.waitForTimeout(100);
  }
});
// A rated game is studied once it is over.
for (const name of [BUTTON.menu, BUTTON.endGame, BUTTON.resign, BUTTON.resign]) await press(name);
await type(["Escape"], 700);
await measure("The review", () => type(["m", ...Array(5).fill("ArrowLeft"), "Escape"], 700));
await type(["Escape"], 700);
await measure("My games", async () => {
  for (const name of PATH.myGames) await press(name);
});
await page.waitForTimeout(5000);
await measure(`At rest for ${REST_MS / 1000} s`, () => page.waitForTimeout(REST_MS));
await context.close();
rmSync(profile, { recursive: true });
