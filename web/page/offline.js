// Stores this release for the service worker to serve, then drops the releases before it.
// The page does this, and not the worker, because it already holds the wasm.

/** @import { Program } from "./download.js" */
/** @import { Release } from "./protocol.js" */

import { deliver } from "./game.js";
import { fetchFile, fetchOnce, nextTask, retry } from "./network.js";

/** The wait after a failure, which doubles each time. */
const FIRST_WAIT_MS = 30_000;
const LONGEST_WAIT_MS = 3_600_000;

/** The languages that this visit has used. @type {Map<string, Blob>} */
const words = new Map();
let isStoring = false;
/** An idle worker ends when nothing refers to it. */
const workers = new Set();

/**
 * Keeps trying for as long as the page is open, and tells the game when the copy is whole.
 * @param {Release} release
 * @param {Program[]} programs
 */
export async function keepForOffline(release, programs) {
  if (!("serviceWorker" in navigator)) return;
  isStoring = true;
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    try {
      await store(release, programs);
      await retry(() => navigator.serviceWorker.register("service-worker.js"));
      await navigator.serviceWorker.ready;
      return deliver({ type: "offline-ready" });
    } catch (error) {
      console.warn("The game is not stored for playing offline:", error);
    }
    await new Promise((resolve) => {
      setTimeout(resolve, wait);
      addEventListener("online", resolve, { once: true });
    });
  }
}

/**
 * Chromium keeps compiled code, and the list of what else to compile ahead, only for a program
 * that came straight from a fetch. Without them, most of the next start is spent compiling.
 * A worker fetches it, since reading it again would stall the page. It is a new one, as an older
 * one may not be under the service worker yet, and would download the whole program again.
 * @param {Program} game
 */
export async function keepCompiled({ path, file }) {
  if (!file || !("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;
  if (!serviceWorker.controller) {
    await new Promise((resolve) => serviceWorker.addEventListener("controllerchange", resolve));
  }
  const name = new URL(path, location.href).href;
  workers.add(new Worker(new URL("../workers/compile-worker.js", import.meta.url), { name }));
}

/** Caches belong to the whole origin, which may hold other sites and other copies of this one. */
const cachePrefix = () => `mancala ${new URL(".", location.href).pathname} `;

/**
 * Adds a file that only some players need.
 * @param {Release} release
 * @param {string} path
 * @param {Blob} file
 */
export async function keepWithRelease(release, path, file) {
  try {
    await (await caches.open(cachePrefix() + release.folder)).put(path, new Response(file));
  } catch (error) {
    console.warn(`${path} is not stored for playing offline:`, error);
  }
}

/**
 * Adds a language to the copy, or to the one that is about to be made.
 * @param {Release} release
 * @param {string} path
 * @param {Blob} file
 */
export function keepWords(release, path, file) {
  words.set(path, file);
  if (isStoring) keepWithRelease(release, path, file);
}

/**
 * This release's files for the languages that the player has used, now or with an earlier one.
 * @param {Release} release
 */
export async function usedLanguages(release) {
  const used = [...words.keys()];
  for (const name of (await caches.keys()).filter((key) => key.startsWith(cachePrefix()))) {
    used.push(...(await (await caches.open(name)).keys()).map(({ url }) => url));
  }
  /** @param {string} path */
  const isUsed = (path) => used.some((it) => it.endsWith(path.slice(release.folder.length)));
  return release.words.filter(isUsed);
}

/**
 * Adds whatever the copy lacks.
 * @param {Release} release
 * @param {Program[]} programs
 */
async function store(release, programs) {
  const home = new URL(".", location.href);
  const prefix = cachePrefix();
  const name = prefix + release.folder;
  const cache = await caches.open(name);
  /** @type {(path: string, get: (path: string) => Blob | Promise<Blob>) => Promise<void>} */
  const keep = async (path, get) => {
    await nextTask();
    if (!(await cache.match(path))) await cache.put(path, new Response(await get(path)));
  };
  const languages = await usedLanguages(release);
  await Promise.all([
    ...languages.map((path) => keep(path, () => words.get(path) ?? fetchFile(path))),
    ...programs.map(({ path, file }) => keep(path, () => file ?? fetchFile(path))),
    ...[...release.files, ...release.sounds, ...release.music].map((path) => keep(path, fetchFile)),
  ]);
  // The page goes in last, so that a release is never opened offline unless it is whole.
  await keep(home.href, () => fetchPage(release));
  // In order of creation. A later one is a newer release on its way.
  const names = (await caches.keys()).filter((key) => key.startsWith(prefix));
  if (!names.includes(name)) throw new Error("the browser has cleared the copy");
  await Promise.all(names.slice(0, names.indexOf(name)).map((key) => caches.delete(key)));
}

/** @param {Release} release */
async function fetchPage(release) {
  const html = await (await retry(() => fetchOnce(location.pathname, "no-cache"))).text();
  if (!html.includes(release.folder)) throw new Error("the site has moved on to another release");
  return new Blob([html], { type: "text/html;charset=utf-8" });
}
