// The page's end of the Web Workers in which the computer thinks and the pictures are painted.

import { retry, unlessStalled } from "./network.js";

/** @template Reply */
class TaskWorker {
  #program;
  /** @type {Worker | undefined} */
  #worker;

  /** @param {"engine" | "game"} program */
  constructor(program) {
    this.#program = program;
  }

  /** Settles once a worker has all its scripts. */
  async load() {
    this.#worker = await retry(async () => {
      const address = new URL("../workers/task-worker.js", import.meta.url);
      const candidate = new Worker(address, { type: "module", name: this.#program });
      const loaded = new Promise((resolve, reject) => {
        candidate.addEventListener("message", resolve, { once: true });
        candidate.addEventListener("error", (event) => {
          event.preventDefault();
          reject(new Error(this.#describe(event.message ?? "it could not be loaded")));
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
   * @param {(reply: Reply) => void} onReply
   * @param {(error: string) => void} onFailure
   */
  start(module, onReply, onFailure) {
    this.#worker?.addEventListener("message", ({ data }) => onReply(data));
    this.#worker?.addEventListener("error", ({ message }) => onFailure(this.#describe(message)));
    this.#worker?.postMessage(module);
  }

  /**
   * An order waits in the worker until that has started.
   * @param {string} order
   */
  order(order) {
    this.#worker?.postMessage(order);
  }

  /** @param {string} error */
  #describe(error) {
    return `The worker for ${this.#program}.wasm: ${error}`;
  }
}

/** @type {TaskWorker<string>} */
export const engine = new TaskWorker("engine");
/** A second copy of the game costs no download. @type {TaskWorker<Uint8Array>} */
export const painter = new TaskWorker("game");
