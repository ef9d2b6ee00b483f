// The page's end of the Web Worker in which the computer thinks.

import { deliver } from "./game.js";
import { retry, unlessStalled } from "./network.js";

/** @type {Worker | undefined} */
let worker;

/** Settles once a worker has all its scripts. */
export async function loadWorker() {
  worker = await retry(async () => {
    const address = new URL("../workers/engine-worker.js", import.meta.url);
    const candidate = new Worker(address, { type: "module" });
    const loaded = new Promise((resolve, reject) => {
      candidate.addEventListener("message", resolve, { once: true });
      candidate.addEventListener("error", (event) => {
        event.preventDefault();
        reject(new Error(`Engine: ${event.message ?? "its worker could not be loaded"}`));
      });
    });
    try {
      await unlessStalled(loaded, address.href);
      return candidate;
    } catch (error) {
      candidate.terminate();
      throw error;
    }
  });
}

/**
 * @param {WebAssembly.Module} module
 * @param {(error: string) => void} onFailure
 */
export function startEngine(module, onFailure) {
  worker?.addEventListener("message", ({ data }) => deliver({ type: "engine", reply: data }));
  worker?.addEventListener("error", ({ message }) => onFailure(`Engine: ${message}`));
  worker?.postMessage(module);
}

/** @param {string} order */
export function orderEngine(order) {
  worker?.postMessage(order);
}
