// What the benchmarks share: a host like a real one, and a browser with a profile on disk.

/** @import { AddressInfo } from "node:net" */

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createSecureServer } from "node:http2";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliCompressSync, constants } from "node:zlib";
import { chromium } from "playwright-core";
import { FINGERPRINT, PEM } from "../tests/support/certificate.js";
import { drawOnlyOnRequest } from "../tests/support/in-page.js";
import { typeOf } from "../tools/static-files.js";

const PACKET_BYTES = 16_384;

/**
 * Serves a site on loopback with HTTP/2 and brotli, through one link of this speed and delay.
 * @param {string} site
 * @param {{ bitsASecond: number, roundTripMs: number }} link
 */
export async function serve(site, { bitsASecond, roundTripMs }) {
  let freeAt = 0;
  const server = createSecureServer({ key: PEM, cert: PEM }, async ({ url, method }, response) => {
    const file = join(site, url.replace(/\?.*/, "").replace(/\/$/, "/index.html"));
    await sleep(roundTripMs);
    if (!existsSync(file)) return void response.writeHead(404).end();
    const isPacked = /\.(br|gz)$/.test(file);
    const bytes = isPacked ? readFileSync(file) : packed(file);
    response.writeHead(200, {
      "Content-Type": typeOf(file),
      "Cache-Control": url.startsWith("/release-") ? "max-age=31536000, immutable" : "no-cache",
      ...(isPacked ? {} : { "Content-Encoding": "br" }),
    });
    for (let at = 0; method === "GET" && at < bytes.length; at += PACKET_BYTES) {
      const packet = bytes.subarray(at, at + PACKET_BYTES);
      // A late timer does not slow the link.
      freeAt = Math.max(freeAt, performance.now() - 5) + (8000 * packet.length) / bitsASecond;
      await sleep(Math.max(0, freeAt - performance.now()));
      if (response.stream.destroyed) return;
      response.write(packet);
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `https://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}/`;
}

/** @param {string} file */
function packed(file) {
  if (existsSync(`${file}.br`)) return readFileSync(`${file}.br`);
  const params = { [constants.BROTLI_PARAM_QUALITY]: 5 };
  return brotliCompressSync(readFileSync(file), { params });
}

/**
 * WebGL's draw calls do nothing, since drawing in software would be most of every figure.
 * @param {string} profile
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function openBrowser(profile, options) {
  const context = await chromium.launchPersistentContext(profile, {
    ...options,
    locale: "en-GB",
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-gpu-compositing",
      "--no-proxy-server",
      `--ignore-certificate-errors-spki-list=${FINGERPRINT}`,
    ],
  });
  await context.addInitScript(drawOnlyOnRequest);
  return { context, page: context.pages()[0] };
}

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
