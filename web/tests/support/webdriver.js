// As much of a WebDriver client as it takes to play in WebKit and Firefox.

/** @import { TestContext } from "node:test" */
/** @import { AddressInfo } from "node:net" */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CLOSING_MS, PATIENCE_MS, until, within } from "./waiting.js";

/**
 * On x86-64, the signals of WebKitGTK 2.50's compiler corrupt the stack now and then, as
 * docs/web.md explains. This keeps all but vector code in its interpreter.
 */
const WEBKIT = { JSC_thresholdForBBQOptimizeAfterWarmUp: "1000000000" };

/** The key under which the protocol names an element. */
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

export const ENTER = "\ue007";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

export class Browser {
  #address = "";

  /**
   * Starts a driver and its browser on a virtual screen, until the test ends.
   * @param {TestContext} test
   * @param {string[]} driver
   * @param {object} capabilities
   */
  async start(test, driver, capabilities) {
    const port = await freePort();
    const home = mkdtempSync(join(tmpdir(), "mancala-browser-"));
    const folders = { XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
    const system = { ...folders, TMPDIR: home, GDK_BACKEND: "x11", LC_ALL: "C.UTF-8" };
    const env = { ...process.env, ...system, ...WEBKIT };
    // In a group of its own, so that the screen and the browser end with it.
    const child = spawn("xvfb-run", ["--auto-servernum", ...driver, `--port=${port}`], {
      env,
      detached: true,
      stdio: "ignore",
    });
    await once(child, "spawn");
    const exit = once(child, "exit");
    /** @param {NodeJS.Signals} signal */
    const stop = (signal) =>
      child.exitCode ?? child.signalCode ?? process.kill(-Number(child.pid), signal);
    process.once("exit", () => stop("SIGTERM"));
    test.after(async () => {
      await within(CLOSING_MS, "the browser closes", this.send("DELETE", "")).catch(String);
      stop("SIGTERM");
      await within(CLOSING_MS, "the screen closes", exit).catch(() => stop("SIGKILL"));
      rmSync(home, { recursive: true, force: true, maxRetries: 10 });
    });

    this.#address = `http://127.0.0.1:${port}`;
    await until(`${driver[0]} answers`, () => {
      if (child.exitCode !== null) throw new Error(`${driver[0]} ended with ${child.exitCode}`);
      return this.send("GET", "/status").catch(() => false);
    });
    const alwaysMatch = { ...capabilities, timeouts: { script: PATIENCE_MS } };
    const { sessionId } = await this.send("POST", "/session", { capabilities: { alwaysMatch } });
    this.#address += `/session/${sessionId}`;
  }

  /**
   * @param {"GET" | "POST" | "DELETE"} method
   * @param {string} path
   * @param {object} [body]
   */
  async send(method, path, body) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(this.#address + path, {
      method,
      body: JSON.stringify(body),
      headers: { "Content-Type": "application/json" },
      signal,
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  /**
   * @template T
   * @param {(value: string) => T} inPage
   * @returns {Promise<Awaited<T>>}
   */
  evaluate(inPage, value = "") {
    return this.send("POST", "/execute/sync", {
      script: `return (${inPage})(...arguments)`,
      args: [value],
    });
  }

  /**
   * The game's buttons, with their names.
   * @returns {Promise<{ element: object, name: string, enabled: boolean }[]>}
   */
  buttons() {
    return this.evaluate(() =>
      [...document.querySelectorAll("main button:not([role])")].map((element) => {
        const enabled = element.getAttribute("aria-disabled") !== "true";
        return { element, name: String(element.textContent), enabled };
      }),
    ).catch((error) => {
      // Firefox writes its answer after the script, by when the game may have removed a button.
      if (String(error).includes("stale element reference")) return this.buttons();
      throw error;
    });
  }

  /**
   * The role and the name that the browser gives to a screen reader.
   * @param {object} element
   */
  async describe(element) {
    const path = `/element/${Reflect.get(element, ELEMENT)}/computed`;
    return [await this.send("GET", `${path}role`), await this.send("GET", `${path}label`)];
  }

  /** @param {object} element */
  async click(element) {
    await this.send("POST", "/execute/sync", {
      script: "return settled(arguments[0])",
      args: [element],
    });
    const actions = [
      { type: "pointerMove", origin: element, x: 0, y: 0 },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    return this.send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /** @param {string} keys */
  type(keys) {
    const actions = [...keys].flatMap((value) => [
      { type: "keyDown", value },
      { type: "keyUp", value },
    ]);
    return this.send("POST", "/actions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  async screenshot() {
    return Buffer.from(await this.send("GET", "/screenshot"), "base64");
  }
}
