// The plainest of static hosts: no compression and no special header.

/** @import { ServerResponse } from "node:http" */

import { readFile } from "node:fs/promises";
import { extname, join, posix } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".mp3": "audio/mpeg",
  ".png": "image/png",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** @param {string} file */
export const typeOf = (file) => TYPES[extname(file)] ?? "application/octet-stream";

/**
 * @param {string} site The folder to serve.
 * @param {string} address The requested path within it, perhaps with a query.
 * @param {ServerResponse} response
 */
export async function sendFile(site, address, response) {
  // Normalised from the root, a path cannot climb out of the site.
  const path = posix.normalize(`/${address.split("?")[0].replaceAll("\\", "/")}`);
  const file = join(site, path.endsWith("/") ? `${path}index.html` : path);
  const bytes = await readFile(file).catch(() => undefined);
  if (!bytes) return void response.writeHead(404).end("Not found");
  response
    .writeHead(200, { "Content-Type": typeOf(file), "Content-Length": bytes.length })
    .end(bytes);
}
