// Fetches a wasm program in the smallest form to be had, and compiles it as it arrives.

/** @import { Release, Sizes } from "./protocol.js" */

import { cacheMode, fetchOnce, retry, unlessStalled } from "./network.js";

/**
 * @typedef {object} Program
 * @property {string} path The address of its plain file, under which it is stored offline.
 * @property {Blob} [file] That file, unless it is stored already.
 * @property {WebAssembly.Module} module
 */

/** @typedef {keyof Sizes} Form */

const WASM = "application/wasm";
const SUFFIXES = { plain: "", gzip: ".gz", brotli: ".br" };
const BROTLI = /** @type {CompressionFormat} */ ("brotli");

/**
 * @param {Release} release
 * @param {"game" | "engine"} name
 * @param {number} [tries] How often to try the form that every browser takes.
 * @param {(fraction: number, isRetry: boolean) => void} [onProgress]
 * @returns {Promise<Program>}
 */
export async function downloadProgram({ folder, programs }, name, tries, onProgress) {
  const path = `${folder}/${name}.wasm`;
  /** @type {(form: Form, attempt: number) => Promise<Program>} */
  const fetchAs = (form, attempt) => {
    const report = (/** @type {number} */ part) => onProgress?.(Math.min(part, 1), attempt > 0);
    report(0);
    return download(path, form, programs[name], cacheMode(attempt), report);
  };
  const program =
    (await stored(path)) ??
    (await brotliForm(path)
      .then((form) => form && fetchAs(form, 0))
      .catch(() => undefined)) ??
    (await retry((attempt) => fetchAs("gzip", attempt), tries));
  onProgress?.(1, false);
  return program;
}

/** @param {string} path */
async function stored(path) {
  try {
    const response = await caches.match(path);
    if (!response) return undefined;
    // The browser keeps compiled code only for what is fetched, here from the service worker.
    const source = navigator.serviceWorker.controller ? fetch(path) : response;
    return { path, module: await WebAssembly.compileStreaming(source) };
  } catch {
    // A damaged copy goes, so that a good one can take its place.
    await forget(path).catch(() => {});
    return undefined;
  }
}

/**
 * Fails on insecure origins and in some private windows, which have no cache.
 * @param {string} path
 */
async function forget(path) {
  for (const name of await caches.keys()) await (await caches.open(name)).delete(path);
}

/**
 * The form that comes with brotli, if either the browser's scripts or the host can handle that.
 * @param {string} path
 * @returns {Promise<Form | undefined>}
 */
async function brotliForm(path) {
  try {
    new DecompressionStream(BROTLI);
    return "brotli";
  } catch {
    const probe = await unlessStalled(fetch(path, { method: "HEAD" }), path);
    return probe.headers.get("Content-Encoding") === "br" ? "plain" : undefined;
  }
}

/**
 * Progress counts bytes as they arrive, since an unpacker may hold its output back to the end.
 * @param {string} path
 * @param {Form} asked
 * @param {Sizes} sizes
 * @param {RequestCache} cache
 * @param {(fraction: number) => void} onProgress
 */
async function download(path, asked, sizes, cache, onProgress) {
  /** @type {Compiler | undefined} */
  let compiler;
  let bytes = 0;
  try {
    await fetchOnce(path + SUFFIXES[asked], cache, (chunk) => {
      // Some hosts label a packed file so that the browser unpacks it. Only wasm begins with a 0.
      compiler ??= new Compiler(chunk[0] === 0 ? "plain" : asked);
      compiler.write(chunk);
      bytes += chunk.length;
      onProgress(bytes / sizes[compiler.form]);
    });
  } catch (error) {
    compiler?.finish().catch(() => {});
    throw error;
  }
  if (!compiler) throw new Error(`${path}: empty`);
  return { path, ...(await compiler.finish()) };
}

/** Unpacks and compiles a program, a piece at a time. */
class Compiler {
  #input;
  #output;

  /** @param {Form} form */
  constructor(form) {
    this.form = form;
    const { writable, readable } =
      form === "plain"
        ? new TransformStream()
        : new DecompressionStream(form === "brotli" ? BROTLI : "gzip");
    const response = new Response(readable, { headers: { "Content-Type": WASM } });
    this.#input = writable.getWriter();
    this.#output = Promise.all([response.clone().blob(), WebAssembly.compileStreaming(response)]);
    // Every error comes out of `finish`.
    this.#output.catch(() => {});
  }

  /** @param {Uint8Array} chunk */
  write(chunk) {
    this.#input.write(chunk).catch(() => {});
  }

  async finish() {
    this.#input.close().catch(() => {});
    const [file, module] = await this.#output;
    return { file: new Blob([file], { type: WASM }), module };
  }
}
