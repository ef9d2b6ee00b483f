// Waiting for what a browser does in its own time, but never for ever. No test measures time.

/** @import { TestContext } from "node:test" */

import assert from "node:assert/strict";
import { after, test as unlimitedTest } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

/** Generous, since the game is drawn in software. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);
/** A browser that takes longer to close is killed. */
export const CLOSING_MS = PATIENCE_MS / 8;
const TEST_MS = 4 * PATIENCE_MS;
const POLL_MS = 50;

// Whatever a file's tests have left running cannot keep it from ending.
after(() => void setTimeout(() => process.exit(), 3 * CLOSING_MS).unref());

/**
 * A test with a time limit, since `evaluate` and DevTools calls have none of their own.
 * @param {string} name
 * @param {(t: TestContext) => Promise<void>} body
 */
export function test(name, body) {
  unlimitedTest(name, { timeout: TEST_MS }, body);
}

/**
 * @template T
 * @param {number} millis
 * @param {string} what
 * @param {T} awaited
 * @returns {Promise<Awaited<T>>}
 */
export async function within(millis, what, awaited) {
  // Made here, so that its stack names the caller.
  const error = new Error(`gave up waiting until ${what}`);
  let timer;
  /** @type {Promise<never>} */
  const limit = new Promise((_, reject) => (timer = setTimeout(reject, millis, error)));
  try {
    return await Promise.race([awaited, limit]);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Waits for a condition to hold.
 * @param {string} what
 * @param {() => unknown} condition
 */
export async function until(what, condition) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await within(PATIENCE_MS, what, condition()))) {
    assert.ok(Date.now() < deadline, `gave up waiting until ${what}`);
    await sleep(POLL_MS);
  }
}
