// Lays out the static site round wasm-bindgen's output, and prints what it weighs.
// Usage: node assemble.js BINDINGS SITE [--quick]

/** @import { Release } from "../page/protocol.js" */
/** @typedef {Map<string, Buffer>} Files Contents by path. */

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { compress, reportSizes } from "./sizes.js";

const WEB = fileURLToPath(new URL("..", import.meta.url));
const ASSETS = join(WEB, "../assets");
const HASH_DIGITS = 12;
/** Fetched only by a browser that installs the app. */
const LARGE_ICON = /-512\.png$/;

/**
 * The matching files under a folder, each under a new prefix.
 * @param {string} folder
 * @param {string} prefix
 * @param {RegExp} pattern
 * @returns {[string, Buffer][]}
 */
function gather(folder, prefix, pattern) {
  return readdirSync(folder, { withFileTypes: true })
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return gather(path, `${prefix}${entry.name}/`, pattern);
      return pattern.test(entry.name) ? [[prefix + entry.name, readFileSync(path)]] : [];
    });
}

/** @param {string} path */
const source = (path) => readFileSync(join(WEB, path), "utf8");

/**
 * Every file of the site but index.html, and their description for the page.
 * @param {string} bindings
 */
function collect(bindings) {
  const versioned = new Map([
    ...gather(bindings, "", /\.(js|wasm)$/),
    ...gather(join(WEB, "page"), "page/", /(?<!^curtain)\.js$/),
    ...gather(join(WEB, "workers"), "workers/", /^engine-worker\.js$/),
    ...gather(join(ASSETS, "fonts"), "fonts/", /^(text|display)\./),
    ...gather(join(ASSETS, "sounds"), "sounds/", /\.wav$/),
  ]);
  // An installed app remembers these addresses, so they stay the same from release to release.
  const fixed = new Map([
    ...gather(join(ASSETS, "icon"), "icons/", /-(64|192|512)\.png$/),
    ["app.webmanifest", Buffer.from(source("app.webmanifest"))],
    ["service-worker.js", Buffer.from(source("workers/service-worker.js"))],
  ]);

  const hash = createHash("sha256");
  for (const [path, bytes] of [...versioned, ...fixed]) hash.update(path).update(bytes);
  for (const path of ["index.html", "style.css", "page/curtain.js"]) hash.update(source(path));
  const folder = `release-${hash.digest("hex").slice(0, HASH_DIGITS)}`;

  const files = new Map(fixed);
  for (const [path, bytes] of versioned) files.set(`${folder}/${path}`, bytes);
  const paths = [...files.keys()].filter((path) => !LARGE_ICON.test(path));
  /** @param {string} name */
  const size = (name) => readFileSync(join(bindings, `${name}.wasm`)).length;
  /** @type {Release} */
  const release = {
    folder,
    programs: { game: size("game"), engine: size("engine") },
    sounds: paths.filter((path) => path.endsWith(".wav")),
    files: paths.filter((path) => !/(\.wav|\.wasm|service-worker\.js)$/.test(path)),
  };
  return { files, release };
}

/** @param {Release} release */
function indexPage(release) {
  const style = source("style.css").replaceAll("RELEASE", release.folder);
  const modules = release.files.filter((path) => /\/page\/|\/game\.js$/.test(path));
  const scripts = [
    `<script type="application/json" id="release">${JSON.stringify(release)}</script>`,
    ...modules.map((path) => `<link rel="modulepreload" href="${path}" />`),
    `<script type="module">\n${source("page/curtain.js")}</script>`,
  ];
  return source("index.html")
    .replace("<!-- insert: style -->", () => `<style>\n${style}</style>`)
    .replace("<!-- insert: scripts -->", () => scripts.join("\n"));
}

/**
 * @param {string} site
 * @param {Files} files
 */
function write(site, files) {
  rmSync(site, { recursive: true, force: true });
  for (const [path, bytes] of files) {
    mkdirSync(dirname(join(site, path)), { recursive: true });
    writeFileSync(join(site, path), bytes);
  }
}

const { values, positionals } = parseArgs({
  options: { quick: { type: "boolean" } },
  allowPositionals: true,
});
const [bindings, site] = positionals;
const quick = Boolean(values.quick);

const { files, release } = collect(bindings);
files.set("index.html", Buffer.from(indexPage(release)));
const packed = [...files]
  .filter(([path]) => !LARGE_ICON.test(path))
  .map(([path, bytes]) => compress(path, bytes, quick));
for (const { path, gzip, brotli } of packed.filter(({ path }) => path.endsWith(".wasm"))) {
  files.set(`${path}.gz`, gzip).set(`${path}.br`, brotli);
}
files.set("licences/LICENSE.txt", Buffer.from(source("../LICENSE")));
write(site, new Map([...files, ...gather(join(ASSETS, "fonts"), "licences/", /\.txt$/)]));

const excesses = reportSizes(packed);
if (quick) {
  console.log("A quick build: not optimised, lightly compressed, and not held to the limits.");
} else if (excesses.length > 0) {
  console.error(excesses.join("\n"));
  process.exitCode = 1;
}
