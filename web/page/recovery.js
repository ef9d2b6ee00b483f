// What the page tries by itself before it shows a failure. None of it can repeat without end.

/** @import { Curtain } from "./curtain.js" */
/** @import { Release } from "./protocol.js" */

/** In session storage, one key for each cause of a reload that has yet to prove itself. */
const RELOADED = { script: "mancala-page-lost-script", graphics: "mancala-page-lost-graphics" };
/** A game that has run for this long was mended by its reload. */
const MENDED_MS = 60_000;

export class Recovery {
  #home = new URL(".", location.href).href;
  #release;
  #curtain;

  /**
   * @param {Release} release
   * @param {Curtain} curtain
   */
  constructor(release, curtain) {
    this.#release = release;
    this.#curtain = curtain;
  }

  /** Whether an earlier release is stored whole, with a service worker to open it. */
  async hasEarlierRelease() {
    try {
      if (!(await navigator.serviceWorker.getRegistration())?.active) return false;
      const page = await (await caches.match(this.#home))?.text();
      return page !== undefined && !page.includes(this.#release.folder);
    } catch {
      // Insecure origins and some private windows store nothing.
      return false;
    }
  }

  /** @param {unknown} error */
  async fromBrokenDownload(error) {
    if (!(await this.#openEarlierRelease())) this.#curtain.fail("download", error);
  }

  /**
   * A page remembers that a module failed, so only a reload can ask for it again.
   * @param {unknown} error
   */
  async fromLostScript(error) {
    if (await this.#openEarlierRelease()) return;
    if (markOnce(RELOADED.script)) this.#reload();
    else this.#curtain.fail("download", error);
  }

  /** Returns whether the page is going to reload. */
  fromLostGraphics() {
    // Phones take the graphics from every hidden tab. That cannot loop: it waits for the player.
    if (document.hidden) {
      this.#curtain.awaitReload();
      document.addEventListener("visibilitychange", () => location.reload(), { once: true });
    } else if (markOnce(RELOADED.graphics)) this.#reload();
    else return false;
    return true;
  }

  noteStart() {
    setTimeout(() => this.#curtain.failed || Object.values(RELOADED).forEach(unmark), MENDED_MS);
  }

  async #openEarlierRelease() {
    if (!(await this.hasEarlierRelease())) return false;
    // An empty cache is the request, and the service worker deletes it as it obeys.
    const request = `mancala-open-stored ${this.#home}`;
    try {
      if (await caches.has(request)) return false;
      await caches.open(request);
    } catch {
      return false;
    }
    this.#reload();
    return true;
  }

  #reload() {
    this.#curtain.awaitReload();
    location.reload();
  }
}

/**
 * False if the mark is there already, or would not outlive a reload.
 * @param {string} key
 */
function markOnce(key) {
  try {
    if (sessionStorage.getItem(key)) return false;
    sessionStorage.setItem(key, "yes");
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key */
function unmark(key) {
  try {
    sessionStorage.removeItem(key);
  } catch {
    // Then it was never set.
  }
}
