// Waiting for what a browser does in its own time. No test measures time.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** Generous, since the game is drawn in software. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);
const POLL_MS = 50;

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
