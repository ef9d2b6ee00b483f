// One visitor: a fresh browser profile, a host of its own, and a note of all that goes wrong.

/** @import { TestContext } from "node:test" */
/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */
/** @import { FromGame } from "../../page/protocol.js" */

import assert from "node:assert/strict";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { Host } from "./host.js";

/** Generous, since the game is drawn in software. No test measures time. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);
const POLL_MS = 50;
const SCREENSHOTS = fileURLToPath(new URL("../../screenshots/", import.meta.url));

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
};

/** @type {Browser | undefined} */
let browser;
after(() => browser?.close());

/**
 * Waits for a condition to hold.
 * @param {string} what
 * @param {() => unknown} condition
 */
export async function until(what, condition) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await condition())) {
    assert.ok(Date.now() < deadline, `gave up waiting until ${what}`);
    await sleep(POLL_MS);
  }
}

/**
 * @param {TestContext} test
 * @param {BrowserContextOptions & { stubGame?: boolean }} options
 */
export async function newSession(test, { stubGame = false, ...options } = {}) {
  browser ??= await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-gpu-compositing",
      "--disable-quic",
    ],
  });
  const host = Object.assign(new Host(), { stubGame });
  await host.start();
  const viewport = { width: 960, height: 600 };
  const context = await browser.newContext({ viewport, locale: "en-GB", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(spyOnOutput);
  const session = new Session(await context.newPage(), host);
  test.after(async () => {
    // How a test ended is the first thing to look at if it failed.
    if (!stubGame) await session.screenshot(`end/${test.name.replace(/\W+/g, "-")}`).catch(String);
    await context.close();
    host.stop();
  });
  return session;
}

/** Runs in the page. */
function spyOnOutput() {
  globalThis.announced = [];
  globalThis.soundsPlayed = 0;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...when) {
    globalThis.soundsPlayed += 1;
    start.apply(this, when);
  };
  addEventListener("DOMContentLoaded", () => {
    const observer = new MutationObserver((changes) => {
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
      announced.push(...added.map((node) => String(node.textContent)));
    });
    for (const region of document.querySelectorAll("[aria-live]")) {
      observer.observe(region, { childList: true });
    }
  });
}

export class Session {
  /** Console errors, uncaught exceptions and requests that leave the site. @type {string[]} */
  problems = [];

  /**
   * @param {Page} page
   * @param {Host} host
   */
  constructor(page, host) {
    this.page = page;
    this.host = host;
    page.on("pageerror", (error) => this.problems.push(String(error)));
    page.on("console", (message) => {
      if (message.type() === "error")
        this.problems.push(`${message.text()} ${message.location().url}`);
    });
    page.context().on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(host.url) && !url.startsWith("blob:"))
        this.problems.push(`asked for ${url}`);
    });
  }

  /** Opens the site and waits for the game's first frame. */
  async open(suffix = "") {
    await this.page.goto(this.host.url + suffix);
    await this.#ready();
  }

  async reload() {
    await this.page.reload();
    await this.#ready();
  }

  async #ready() {
    await until("the loading screen has gone", async () => {
      if (await this.page.locator("#failure").isVisible()) {
        assert.fail(String(await this.page.locator("#failure-detail").textContent()));
      }
      return this.page.locator("#curtain").isHidden();
    });
  }

  /** Waits until the site is stored, then takes away both the network and the host. */
  async goOffline() {
    await until("the service worker is in control", () =>
      this.page.evaluate(() => navigator.serviceWorker.controller !== null),
    );
    this.host.stop();
    await this.page.context().setOffline(true);
  }

  /**
   * Speaks to the page as the game would.
   * @param {FromGame} message
   */
  post(message) {
    return this.page.evaluate((json) => mancalaHost.post(json), JSON.stringify(message));
  }

  /**
   * Checks all that the stub game has heard of these types since the last check.
   * @param {string[]} types
   * @param {object[]} expected
   */
  async assertHeard(types, expected) {
    const read = () =>
      this.page.evaluate((types) => heard.filter(({ type }) => types.includes(type)), types);
    await until(`the game hears ${JSON.stringify(expected)}`, async () => {
      return (await read()).length >= expected.length;
    });
    assert.deepEqual(await read(), expected);
    await this.page.evaluate(() => (heard.length = 0));
  }

  /** @param {string} name */
  screenshot(name) {
    return this.page.screenshot({ path: `${SCREENSHOTS}${name}.png` });
  }

  assertNoProblems() {
    assert.deepEqual(this.problems, []);
  }
}
