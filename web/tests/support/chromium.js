// The Chromium that a file's tests share.

/** @import { Browser, BrowserContext, BrowserContextOptions } from "playwright-core" */

import { after } from "node:test";
import { chromium } from "playwright-core";
import { FINGERPRINT } from "./certificate.js";
import { CLOSING_MS, PATIENCE_MS, within } from "./waiting.js";

/** A name for loopback that the browser does not count as secure. */
export const INSECURE_NAME = "mancala.test";

/** @type {{ browser: Browser, id: number } | undefined} */
let running;
after(() => closeOrKill(running?.browser));

async function launch() {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    timeout: PATIENCE_MS,
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-gpu-compositing",
      "--disable-quic",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${INSECURE_NAME} 127.0.0.1`,
      `--ignore-certificate-errors-spki-list=${FINGERPRINT}`,
    ],
  });
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const [{ id }] = processInfo.filter(({ type }) => type === "browser");
  return { browser, id };
}

/** @param {BrowserContextOptions} options */
export async function newContext(options) {
  if (!running?.browser.isConnected()) running = await launch();
  return running.browser.newContext(options);
}

/**
 * Chromium may never answer a request to close a page that is between two documents.
 * The next test then gets a new browser.
 * @param {Browser | BrowserContext | undefined} open
 */
export async function closeOrKill(open) {
  try {
    await within(CLOSING_MS, "Chromium closes", open?.close());
  } catch (error) {
    console.warn(String(error));
    if (running?.browser.isConnected()) process.kill(running.id, "SIGKILL");
    running = undefined;
  }
}
