// Fetches the wasm programs in the smallest form to be had, and compiles them as they arrive.

/** @import { Release } from "./protocol.js" */

/**
 * @typedef {object} Program
 * @property {string} path The address of its plain file, under which it is stored offline.
 * @property {Response} response An unread copy of what was downloaded.
 * @property {WebAssembly.Module} module
 */

const WASM_MAGIC = [0x00, 0x61, 0x73, 0x6d];
const BROTLI = /** @type {CompressionFormat} */ ("brotli");

/**
 * The game, then the engine.
 * @param {Release} release
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Program[]>}
 */
export function downloadPrograms({ folder, programs }, onProgress) {
  // Counted after unpacking: that total is the same whatever the host does to the files.
  const total = programs.game + programs.engine;
  let arrived = 0;
  return Promise.all(
    ["game", "engine"].map(async (name) => {
      const path = `${folder}/${name}.wasm`;
      const response = (await stored(path)) ?? (await fetchSmallest(path));
      const module = await compile(response.clone(), (bytes) => {
        arrived += bytes;
        onProgress(Math.min(arrived / total, 1));
      });
      return { path, response, module };
    }),
  );
}

/** @param {string} path */
async function stored(path) {
  try {
    return await caches.match(path);
  } catch {
    // Insecure origins and some private windows have no cache.
    return undefined;
  }
}

/** @param {string} path */
async function fetchSmallest(path) {
  const brotli = await brotliAddress(path);
  const smallest = brotli && (await fetch(brotli).catch(() => undefined));
  if (smallest && smallest.ok) return smallest;
  const response = await fetch(`${path}.gz`);
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  return response;
}

/**
 * Where to get a file with brotli, if either the browser's scripts or the host can handle that.
 * @param {string} path
 */
async function brotliAddress(path) {
  try {
    new DecompressionStream(BROTLI);
    return `${path}.br`;
  } catch {
    const probe = await fetch(path, { method: "HEAD" }).catch(() => undefined);
    return probe?.headers.get("Content-Encoding") === "br" ? path : undefined;
  }
}

/**
 * @param {Response} response
 * @param {(bytes: number) => void} onBytes
 */
async function compile(response, onBytes) {
  const counter = new TransformStream({
    transform(chunk, output) {
      onBytes(chunk.length);
      output.enqueue(chunk);
    },
  });
  const wasm = (await unpack(response)).pipeThrough(counter);
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(wasm, { headers }));
}

/**
 * Some hosts label a packed file so that the browser unpacks it, and only its bytes can tell.
 * @param {Response} response
 */
async function unpack(response) {
  if (!response.body) throw new Error(`${response.url} is empty`);
  const [sample, body] = response.body.tee();
  if (await startsWith(sample, WASM_MAGIC)) return body;
  return body.pipeThrough(new DecompressionStream(response.url.endsWith(".br") ? BROTLI : "gzip"));
}

/**
 * @param {ReadableStream<Uint8Array>} stream
 * @param {number[]} prefix
 */
async function startsWith(stream, prefix) {
  const reader = stream.getReader();
  /** @type {number[]} */
  const head = [];
  while (head.length < prefix.length) {
    const { value } = await reader.read();
    if (!value) break;
    head.push(...value.subarray(0, prefix.length));
  }
  // Settles only when the other branch ends, and that branch reports any error.
  reader.cancel().catch(() => {});
  return prefix.every((byte, index) => head[index] === byte);
}
