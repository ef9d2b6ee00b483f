// What lies in local storage until IndexedDB has it: the last writes, and release 1's files.
// A write there is made at once, so it outlives the page and other tabs can see it.

/** @import { Version } from "./database.js" */

const JOURNAL = "mancala-journal/";
const RELEASE_1 = "mancala/";

/**
 * Returns whether there was room.
 * @param {Version} version
 */
export function note(version) {
  return attempt(() => {
    localStorage.setItem(JOURNAL + version.key, JSON.stringify(version));
    return true;
  }, false);
}

/**
 * @param {string} key
 * @returns {Version | undefined}
 */
export function noted(key) {
  return attempt(() => {
    const version = JSON.parse(String(localStorage.getItem(JOURNAL + key)));
    return version?.key === key && Array.isArray(version.replaces) ? version : undefined;
  }, undefined);
}

export const allNoted = () => keysUnder(JOURNAL).flatMap((key) => noted(key) ?? []);

/**
 * Drops the note of a version that is stored, or of an earlier one.
 * @param {Version} version
 */
export function dropNote({ key, stamp, replaces }) {
  const found = noted(key)?.stamp;
  if (found && [stamp, ...replaces].includes(found)) localStorage.removeItem(JOURNAL + key);
}

/** Texts by key. */
export function release1Files() {
  /** @type {Map<string, string>} */
  const files = new Map();
  for (const key of keysUnder(RELEASE_1)) {
    const text = localStorage.getItem(RELEASE_1 + key);
    if (text !== null) files.set(key, text);
  }
  return files;
}

/**
 * Leaves the file if release 1 has changed it since.
 * @param {string} key
 * @param {string} text
 */
export function dropRelease1File(key, text) {
  if (localStorage.getItem(RELEASE_1 + key) === text) localStorage.removeItem(RELEASE_1 + key);
}

/** @param {string} prefix */
function keysUnder(prefix) {
  const names = attempt(() => Object.keys(localStorage), []);
  return names.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
}

/**
 * Where storage is blocked, even naming it throws.
 * @template T
 * @param {() => T} action
 * @param {T} otherwise
 */
function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}
