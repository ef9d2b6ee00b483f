// Fetches the wasm programs in the smallest form to be had, and compiles them.

/** @import { Release, Sizes } from "./protocol.js" */

import { cacheMode, fetchOnce, retry, unlessStalled } from "./network.js";

/**
 * @typedef {object} Program
 * @property {string} path The address of its plain file, under which it is stored offline.
 * @property {Blob} file What was downloaded. Its type says how it is packed.
 * @property {WebAssembly.Module} module
 */

/** @typedef {keyof Sizes} Form */

const WASM_MAGIC = [0x00, 0x61, 0x73, 0x6d];
const SUFFIXES = { plain: "", gzip: ".gz", brotli: ".br" };
const TYPES = { plain: "application/wasm", gzip: "application/gzip", brotli: "application/brotli" };
const BROTLI = /** @type {CompressionFormat} */ ("brotli");

/**
 * The game, then the engine.
 * @param {Release} release
 * @param {number | undefined} tries How often to try the form that every browser takes.
 * @param {(fraction: number, isRetry: boolean) => void} onProgress
 * @returns {Promise<Program[]>}
 */
export function downloadPrograms({ folder, programs }, tries, onProgress) {
  const total = programs.game.gzip + programs.engine.gzip;
  const arrived = { game: 0, engine: 0 };
  let isRetry = false;
  return Promise.all(
    /** @type {const} */ (["game", "engine"]).map(async (name) => {
      const path = `${folder}/${name}.wasm`;
      /** @param {number} fraction */
      const report = (fraction) => {
        arrived[name] = Math.min(fraction, 1) * programs[name].gzip;
        onProgress((arrived.game + arrived.engine) / total, isRetry);
      };
      /** @type {(form: Form, attempt: number) => Promise<Program>} */
      const fetchAs = (form, attempt) => {
        isRetry ||= attempt > 0;
        report(0);
        return download(path, form, programs[name], cacheMode(attempt), report);
      };
      const program =
        (await stored(path)) ??
        (await brotliForm(path)
          .then((form) => form && fetchAs(form, 0))
          .catch(() => undefined)) ??
        (await retry((attempt) => fetchAs("gzip", attempt), tries));
      report(1);
      return program;
    }),
  );
}

/** @param {string} path */
async function stored(path) {
  try {
    const file = await (await caches.match(path))?.blob();
    return file && (await compile(path, file));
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
  /** @type {number[]} */
  const head = [];
  // Some hosts label a packed file so that the browser unpacks it, and only its bytes can tell.
  const form = () => (WASM_MAGIC.every((byte, index) => head[index] === byte) ? "plain" : asked);
  let bytes = 0;
  const file = await fetchOnce(path + SUFFIXES[asked], cache, (chunk) => {
    head.push(...chunk.subarray(0, WASM_MAGIC.length - head.length));
    bytes += chunk.length;
    onProgress(bytes / sizes[form()]);
  });
  return compile(path, new Blob([file], { type: TYPES[form()] }));
}

/**
 * @param {string} path
 * @param {Blob} file
 * @returns {Promise<Program>}
 */
async function compile(path, file) {
  const format = file.type === TYPES.brotli ? BROTLI : "gzip";
  const wasm =
    file.type === TYPES.plain
      ? file
      : new Response(file.stream().pipeThrough(new DecompressionStream(format)));
  return { path, file, module: await WebAssembly.compile(await wasm.arrayBuffer()) };
}
