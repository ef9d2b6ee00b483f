// Requests that notice a stall, and are made again when they are lost.

/** A request that brings nothing for this long has stalled. */
const STALL_MS = 15_000;
/** The pause before each try. */
const PAUSES_MS = [0, 500, 2000];

/** Lets the browser draw and take input between requests, each of which is a little work. */
export const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/**
 * @template T
 * @param {(attempt: number) => Promise<T>} task
 * @returns {Promise<T>}
 */
export async function retry(task, tries = PAUSES_MS.length) {
  for (let attempt = 0; ; attempt++) {
    try {
      return await task(attempt);
    } catch (error) {
      if (attempt + 1 >= tries) throw error;
      await new Promise((resolve) => setTimeout(resolve, PAUSES_MS[attempt + 1]));
    }
  }
}

/**
 * @template T
 * @param {Promise<T>} promise
 * @param {string} name What is awaited, for the error.
 * @returns {Promise<T>}
 */
export function unlessStalled(promise, name) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`${name}: stalled`)), STALL_MS);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * One try at a whole file.
 * @param {string} address
 * @param {RequestCache} cache
 * @param {(chunk: Uint8Array) => void} [onChunk] Takes the bytes, so that the file stays empty.
 */
export async function fetchOnce(address, cache, onChunk) {
  const request = new AbortController();
  try {
    const response = await unlessStalled(
      fetch(address, { cache, signal: request.signal }),
      address,
    );
    if (!response.ok || !response.body) throw new Error(`${address}: HTTP ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (;;) {
      const { value } = await unlessStalled(reader.read(), address);
      if (!value) return new Blob(chunks, { type: response.headers.get("Content-Type") ?? "" });
      if (onChunk) onChunk(value);
      else chunks.push(value);
    }
  } catch (error) {
    request.abort();
    throw error;
  }
}

/**
 * What failed may lie in the browser's cache, so later tries go past it.
 * @param {number} attempt
 * @returns {RequestCache}
 */
export const cacheMode = (attempt) => (attempt ? "reload" : "default");

/**
 * One of the release's files.
 * @param {string} path
 */
export function fetchFile(path) {
  return retry(async (attempt) => {
    const file = await fetchOnce(path, cacheMode(attempt));
    // Some hosts answer for a missing file with their front page.
    if (file.type.startsWith("text/html")) throw new Error(`${path}: a page came instead`);
    return file;
  });
}

/** @param {Blob} file */
export async function gunzip(file) {
  const unpacked = new Response(file.stream().pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await unpacked.arrayBuffer());
}
