// A short real game in WebKit and in Firefox.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Host, siteFile } from "./support/host.js";
import { drawOnlyOnRequest, preferInstantMoves, spyOnOutput } from "./support/in-page.js";
import { ANY_HOLE, KALAH_LINK, MOVE_LIMIT, REMATCH } from "./support/player.js";
import { BLANK_PNG_BYTES, SCREENSHOTS } from "./support/session.js";
import { until } from "./support/waiting.js";
import { Browser } from "./support/webdriver.js";

/** @type {Record<string, (host: string) => [driver: string[], capabilities: object]>} */
const BROWSERS = {
  WebKit: () => [["WebKitWebDriver", "--host=127.0.0.1"], {}],
  Firefox: (host) => [
    ["geckodriver", "--host=127.0.0.1", "--websocket-port=0"],
    {
      // What Firefox would ask of the internet ends at the test's own host.
      proxy: { proxyType: "manual", httpProxy: host, sslProxy: host },
      "moz:firefoxOptions": { binary: process.env.FIREFOX, prefs: { "webgl.force-enabled": true } },
    },
  ],
};

/** Runs in the page. */
function noteProblems() {
  globalThis.problems = [];
  addEventListener("error", ({ message }) => problems.push(message));
  addEventListener("unhandledrejection", ({ reason }) => problems.push(String(reason)));
  console.error = (...values) => problems.push(values.join(" "));
}

/** WebDriver cannot add scripts to a page, so the host does. */
function pageWithSpies() {
  const spies = [noteProblems, spyOnOutput, drawOnlyOnRequest, preferInstantMoves];
  const script = `<script>${spies.map((spy) => `(${spy})();`).join("\n")}</script>`;
  return String(siteFile("index.html")).replace("</head>", () => `${script}</head>`);
}

for (const [name, configure] of Object.entries(BROWSERS)) {
  test(`${name} plays a linked game to its end, and starts again offline`, async (t) => {
    const host = new Host();
    await host.start();
    t.after(() => host.stop());
    host.quirk = (path, response) => {
      if (!path) response.writeHead(200, { "Content-Type": "text/html" }).end(pageWithSpies());
    };
    const browser = new Browser();
    await browser.start(t, ...configure(new URL(host.url).host));

    const buttons = async () => {
      assert.deepEqual(await browser.evaluate(() => problems), []);
      return browser.buttons();
    };
    const holes = async () => (await buttons()).filter(({ name }) => ANY_HOLE.test(name));
    const board = async () => String((await holes()).map(({ name }) => name));
    const isOver = async () => (await buttons()).some(({ name }) => name === REMATCH);
    const playable = async () => (await holes()).find(({ enabled }) => enabled);
    const hasStarted = async () =>
      (await buttons()).length > 0 &&
      browser.evaluate(() => document.querySelector("#curtain.lifted") !== null);

    await browser.send("POST", "/url", { url: host.url + KALAH_LINK });
    await until("the game starts", hasStarted);
    await until("there is a move to make", playable);
    const [first] = await holes();
    assert.deepEqual(await browser.describe(first.element), ["button", first.name]);

    await browser.evaluate(() => setDrawing(true));
    const picture = await browser.screenshot();
    await browser.evaluate(() => setDrawing(false));
    mkdirSync(SCREENSHOTS, { recursive: true });
    writeFileSync(`${SCREENSHOTS}${name.toLowerCase()}.png`, picture);
    assert.ok(picture.length > BLANK_PNG_BYTES, "the board looks blank");

    let moves = 0;
    for (; !(await isOver()); moves++) {
      assert.ok(moves < MOVE_LIMIT, "the game does not end");
      const before = await board();
      // A press on what has only just appeared is ignored, so it may take another.
      await until("the move shows", async () => {
        if ((await board()) !== before) return true;
        const hole = await playable();
        if (hole) await browser.click(hole.element);
      });
      await until("it is the player's turn", async () => (await playable()) ?? isOver());
    }
    assert.ok(moves > 1);
    assert.ok((await browser.evaluate(() => announced.length)) > moves);

    await browser.send("POST", "/back", {});
    assert.equal(await browser.send("GET", "/url"), host.url);

    await until("the site is stored", () =>
      browser.evaluate(() => navigator.serviceWorker.controller !== null),
    );
    host.stop();
    await browser.send("POST", "/refresh", {});
    await until("the game starts offline", hasStarted);
  });
}
