// Serves what page/offline.js has stored. It is the same in every release, and not a module.
// A release's files lie in a folder named after their hash, and index.html names that folder,
// so whichever index.html is opened gets its own files and no others.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const RELEASE_FILE = /^release-[0-9a-f]+\//;
/** How long a poor connection may delay a game that could start offline. */
const PATIENCE_MS = 3000;

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const home = worker.registration.scope;
  if (request.method !== "GET" || !request.url.startsWith(home)) return;
  const path = request.url.slice(home.length).replace(/[?#].*/, "");
  const key = path === "index.html" ? home : home + path;
  event.respondWith(respond(request, key, RELEASE_FILE.test(path)));
});

/**
 * @param {Request} request
 * @param {string} key
 * @param {boolean} immutable
 */
async function respond(request, key, immutable) {
  const stored = await caches.match(key, { ignoreVary: true }).catch(() => undefined);
  if (!stored) return fetch(request);
  if (immutable) return stored;
  // page/recovery.js asks in this way when it could not download a new release.
  const isPage = request.mode === "navigate";
  if (isPage && (await caches.delete(`mancala-open-stored ${key}`))) return stored;
  /** @type {Promise<undefined>} */
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const download = fetchWhole(request).catch(() => undefined);
  const fresh = await Promise.race([download, timeout]);
  return fresh && fresh.status < 400 ? fresh : stored;
}

/**
 * Waits for the body too, which may break or stall after good headers.
 * @param {Request} request
 */
async function fetchWhole(request) {
  const response = await fetch(request, { cache: "no-cache" });
  await response.clone().arrayBuffer();
  return response;
}
