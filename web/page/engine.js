// The page's end of the Web Worker in which the computer thinks.

import { deliver } from "./game.js";

/** @type {Worker | undefined} */
let worker;

/**
 * @param {WebAssembly.Module} module
 * @param {(error: string) => void} onFailure
 */
export function loadEngine(module, onFailure) {
  worker = new Worker(new URL("../workers/engine-worker.js", import.meta.url), { type: "module" });
  worker.addEventListener("message", ({ data }) => deliver({ type: "engine", reply: data }));
  worker.addEventListener("error", (event) => {
    onFailure(`Engine: ${event.message ?? "its worker could not be loaded"}`);
  });
  worker.postMessage(module);
}

/** @param {string} order */
export function orderEngine(order) {
  worker?.postMessage(order);
}
