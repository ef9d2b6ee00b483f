// Stores this release for the service worker to serve, then drops the release before it.
// The page does this, and not the worker, because it already holds the wasm.

/** @import { Program } from "./download.js" */
/** @import { Release } from "./protocol.js" */

/**
 * @param {Release} release
 * @param {Program[]} programs
 */
export async function keepForOffline(release, programs) {
  if (!("serviceWorker" in navigator)) return;
  const home = new URL(".", location.href);
  // Caches belong to the whole origin, which may hold other sites and other copies of this one.
  const prefix = `mancala ${home.pathname} `;
  const name = prefix + release.folder;
  const cache = await caches.open(name);
  if (!(await cache.match(home))) {
    await cache.addAll([...release.files, ...release.sounds]);
    await Promise.all(programs.map(({ path, response }) => cache.put(path, response)));
    // The page goes in last, so that a release is never opened offline unless it is whole.
    await cache.put(home, await fetchPage(release));
    const older = (await caches.keys()).filter((key) => key.startsWith(prefix) && key !== name);
    await Promise.all(older.map((key) => caches.delete(key)));
  }
  await navigator.serviceWorker.register("service-worker.js");
}

/** @param {Release} release */
async function fetchPage(release) {
  const response = await fetch(location.pathname, { cache: "no-cache" });
  const html = await response.text();
  if (!html.includes(release.folder)) throw new Error("the site has moved on to another release");
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}
