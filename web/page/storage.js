// The game's files. The game cannot wait, so they are all held in memory, and each write goes to
// the journal at once and to IndexedDB soon after.

/** @import { Version } from "./database.js" */
/** @import { GameStorage } from "./protocol.js" */

import { commit, loadDatabase, reconcile } from "./database.js";
import { deliver } from "./game.js";
import { allNoted, dropNote, dropRelease1File, note, noted, release1Files } from "./journal.js";
import { unlessStalled } from "./network.js";

const RETRY_MS = 3000;
/** In one transaction, so that what fits is stored even if the rest does not. */
const BATCH = 200;
/** A version that is older than these is taken for another tab's, which costs only a merge. */
const ANCESTORS = 16;
/** So that two tabs do not pick the same stamp. */
const STAMPS_A_MILLISECOND = 1000;

/** The latest version that this tab knows of. @type {Map<string, Version>} */
const files = new Map();
/** What IndexedDB has yet to take, oldest first. @type {Map<string, Version>} */
const waiting = new Map();
/** The keys of those that the journal lacks too. @type {Set<string>} */
const unnoted = new Set();
/** Release 1's files that have no other lasting copy yet. @type {Map<string, string>} */
let inherited = new Map();

const otherTabs = new BroadcastChannel("mancala-storage");
let mustLoad = true;
let isBusy = false;
let isRefusing = false;

/** @type {GameStorage} */
export const storage = {
  read: (key) => latest(key)?.text ?? undefined,
  write(key, text) {
    const version = successor(key, text);
    const isNoted = note(version);
    if (!isNoted && isRefusing) return false;
    accept(version, isNoted);
    return true;
  },
  remove(key) {
    if (storage.read(key) === undefined) return;
    const version = successor(key, null);
    // This may be the second half of a move, which must not outlast the first.
    accept(version, unnoted.size === 0 && note(version));
    // It makes room, so it does not wait behind what has none.
    if (isRefusing) store([version], true).catch(() => {});
  },
  list(folder) {
    allNoted().forEach(learn);
    const found = [...files.values()].filter(
      ({ key, text }) => text !== null && key.startsWith(folder),
    );
    return JSON.stringify(found.map(({ key, stamp }) => [key, stamp]));
  },
  isBehind: () => isRefusing && unnoted.size > 0,
};

/** Never fails: where storage is blocked the game plays without it, and says so. */
export async function openStorage() {
  otherTabs.onmessage = ({ data }) => data.forEach(learn);
  addEventListener("pageshow", ({ persisted }) => {
    // A page hears nothing while it is in the back-forward cache.
    mustLoad ||= persisted;
    if (persisted) flushSoon();
  });
  // The journal first: another tab may move a file from there to IndexedDB meanwhile.
  const notes = allNoted().sort((a, b) => a.stamp - b.stamp);
  for (const version of notes) enqueue(version);
  inherited = release1Files();
  await unlessStalled(load(), "IndexedDB").catch(() => (isRefusing = true));
  for (const [key, text] of inherited) {
    const version = successor(key, text);
    // Release 1 wrote it without seeing what is here, which is therefore set aside.
    const [, aside] = reconcile(files.get(key), { ...version, replaces: [] });
    if (aside) accept(aside, note(aside));
    enqueue(version);
  }
  flushSoon();
}

/** @param {string} key */
function latest(key) {
  const version = noted(key);
  if (version) learn(version);
  return files.get(key);
}

/** @param {Version} version */
function learn(version) {
  if (version.stamp > (files.get(version.key)?.stamp ?? 0)) files.set(version.key, version);
}

/**
 * @param {string} key
 * @param {string | null} text
 * @returns {Version}
 */
function successor(key, text) {
  // Not the journal's: the game wrote this knowing only what it last read.
  const known = files.get(key);
  const now = Math.floor((Date.now() + Math.random()) * STAMPS_A_MILLISECOND);
  const replaces = known ? [known.stamp, ...known.replaces].slice(0, ANCESTORS) : [];
  return { key, text, stamp: Math.max(now, (known?.stamp ?? 0) + 1), replaces };
}

/** @param {Version} version */
function enqueue(version) {
  learn(version);
  waiting.delete(version.key);
  waiting.set(version.key, version);
}

/**
 * @param {Version} version
 * @param {boolean} isNoted
 */
function accept(version, isNoted) {
  enqueue(version);
  if (isNoted) markSafe(version.key);
  else unnoted.add(version.key);
  flushSoon();
}

/** @param {string} key */
function markSafe(key) {
  unnoted.delete(key);
  const text = inherited.get(key);
  if (text !== undefined) dropRelease1File(key, text);
  inherited.delete(key);
}

async function load() {
  (await loadDatabase()).forEach(learn);
  mustLoad = false;
}

function flushSoon() {
  if (isBusy) return;
  isBusy = true;
  // What the game writes in one frame goes in together.
  queueMicrotask(flush);
}

async function flush() {
  const wasBehind = storage.isBehind();
  try {
    if (mustLoad) await load();
    while (waiting.size > 0) await store([...waiting.values()].slice(0, BATCH));
    isBusy = isRefusing = false;
  } catch (error) {
    isRefusing = true;
    mustLoad ||= !(error instanceof DOMException && error.name === "QuotaExceededError");
    setTimeout(flush, RETRY_MS);
  }
  if (storage.isBehind() !== wasBehind) deliver({ type: "wake" });
}

/** @param {Version[]} versions */
async function store(versions, needsRoom = false) {
  const changes = await commit(versions, needsRoom);
  changes.forEach(learn);
  otherTabs.postMessage(changes);
  for (const version of versions) {
    dropNote(version);
    if (waiting.get(version.key) !== version) continue;
    waiting.delete(version.key);
    markSafe(version.key);
  }
}
