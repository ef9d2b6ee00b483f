// Lays out the static site round wasm-bindgen's output, and prints what it weighs.
// Usage: [MANCALA_SITE=ADDRESS] [MANCALA_SERVER=ADDRESS] node assemble.js BINDINGS SITE [--quick]

/** @import { Release } from "../page/protocol.js" */
/** @import { Packed } from "./sizes.js" */
/** @typedef {Map<string, Buffer>} Files Contents by path. */

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { buildSync, transformSync } from "esbuild";
import { charactersOf, fallbackFonts, fallbackLicences } from "./fallback-fonts.js";
import { compress, reportSizes } from "./sizes.js";
import { wordmark } from "./wordmark.js";

const WEB = fileURLToPath(new URL("..", import.meta.url));
const ASSETS = join(WEB, "../assets");
const LOCALES = join(ASSETS, "locales");
const MUSIC = join(ASSETS, "music");
const CYRILLIC = readFileSync(join(ASSETS, "fonts/web/cyrillic.ttc"));
const CYRILLIC_FILE = "fonts/cyrillic.bin";
const HASH_DIGITS = 12;
/** Fetched only by a browser that installs the app. */
const LARGE_ICON = /-512\.png$/;
/** Fetched only for a name or a file that needs it. */
const ON_DEMAND = /\/noto\/|\/decoder\.bin$/;
/** Fetched only by chats, for a link's preview. */
const PREVIEW = "preview.jpg";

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
 * A script with all that it imports, as one small module.
 * @param {string} path
 */
function bundle(path) {
  const options = { entryPoints: [path], bundle: true, minify: true, write: false };
  return String(buildSync({ ...options, format: "esm", charset: "utf8" }).outputFiles?.[0].text);
}

const BOOT = bundle(join(WEB, "page/boot.js"));

/**
 * Every file of the site but index.html, and the name of the release's folder.
 * @param {string} bindings
 * @param {string | null} server
 */
async function collect(bindings, server) {
  const versioned = new Map([
    ...gather(bindings, "", /\.(js|wasm)$/),
    ["page/main.js", Buffer.from(bundle(join(WEB, "page/main.js")))],
    ...gather(join(WEB, "workers"), "workers/", /^(compile|task|timer)-worker\.js$/),
    ...gather(join(ASSETS, "sounds"), "sounds/", /\.mp3$/),
    [CYRILLIC_FILE, gzipSync(CYRILLIC, { level: 9 })],
    ...(existsSync(MUSIC) ? gather(MUSIC, "music/", /\.mp3$/) : []),
  ]);
  // Packed for good, as the fonts are: it is too seldom needed to come in three forms.
  const decoder = versioned.get("decoder.wasm");
  if (decoder) versioned.set("decoder.bin", gzipSync(decoder, { level: 9 })).delete("decoder.wasm");
  for (const [name, bytes] of await fallbackFonts()) versioned.set(`noto/${name}`, bytes);
  for (const language of readdirSync(LOCALES)) {
    const text = gather(join(LOCALES, language), "", /\.ftl$/).map(([, bytes]) => bytes);
    const messages = text.join("\n").replace(/^#.*\n/gm, "");
    versioned.set(`words/${language}.bin`, gzipSync(messages, { level: 9 }));
  }
  // An installed app remembers these addresses, so they stay the same from release to release.
  const fixed = new Map([
    ...gather(join(ASSETS, "icon"), "icons/", /-(64|192|512)\.png$/),
    ["app.webmanifest", Buffer.from(source("app.webmanifest"))],
    ["service-worker.js", Buffer.from(source("workers/service-worker.js"))],
  ]);

  const hash = createHash("sha256").update(server ?? "");
  for (const [path, bytes] of [...versioned, ...fixed]) hash.update(path).update(bytes);
  hash.update(source("index.html")).update(source("style.css")).update(BOOT);
  const folder = `release-${hash.digest("hex").slice(0, HASH_DIGITS)}`;

  const files = new Map(fixed);
  for (const [path, bytes] of versioned) files.set(`${folder}/${path}`, bytes);
  return { files, folder };
}

/**
 * @param {string} folder
 * @param {Packed[]} packed What a first visit fetches.
 * @param {string | null} server
 * @returns {Release}
 */
function describe(folder, packed, server) {
  const paths = packed.map(({ path }) => path);
  /** @param {string} name */
  const sizes = (name) => {
    const { plain, gzip, brotli } = packed[paths.indexOf(`${folder}/${name}.wasm`)];
    return { plain: plain.length, gzip: gzip.length, brotli: brotli.length };
  };
  return {
    folder,
    server,
    programs: { game: sizes("game"), engine: sizes("engine") },
    sounds: paths.filter((path) => path.includes("/sounds/")),
    music: paths.filter((path) => path.includes("/music/")),
    words: paths.filter((path) => path.includes("/words/")),
    cyrillic: { path: `${folder}/${CYRILLIC_FILE}`, characters: charactersOf(CYRILLIC) },
    files: paths.filter((path) => !/\/words\/|(\.mp3|\.wasm|service-worker\.js)$/.test(path)),
  };
}

/**
 * The address of the folder that an environment variable names, if it is set.
 * @param {string} variable
 */
function folderIn(variable) {
  const address = process.env[variable];
  if (!address) return null;
  if (!/^https?:\/\//.test(address) || !URL.canParse(address)) {
    console.error(
      `${variable} must be an address such as https://example.org/mancala/: ${address}`,
    );
    process.exit(1);
  }
  const home = new URL(address);
  if (!/(\/|\.html)$/.test(home.pathname)) home.pathname += "/";
  return new URL(".", home).href;
}

/**
 * Most chats take only an absolute address.
 * @param {string | null} site
 */
function previewAddress(site) {
  return ((site ?? "") + PREVIEW).replaceAll("&", "&amp;");
}

/**
 * @param {Release} release
 * @param {string} preview
 */
function indexPage(release, preview) {
  const style = transformSync(source("style.css"), { loader: "css", minify: true }).code;
  const name = wordmark(readFileSync(join(ASSETS, "fonts/display.ttf")), "Mancala");
  const modules = release.files.filter((path) => /\/page\/|\/game\.js$/.test(path));
  const scripts = [
    `<script type="application/json" id="release">${JSON.stringify(release)}</script>`,
    ...modules.map((path) => `<link rel="modulepreload" href="${path}" />`),
    `<script type="module">${BOOT}</script>`,
  ];
  return source("index.html")
    .replace("<!-- insert: picture -->", () => `<meta property="og:image" content="${preview}" />`)
    .replace("<!-- insert: style -->", () => `<style>${style}</style>`)
    .replace("<!-- insert: name -->", () => name)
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

const preview = previewAddress(folderIn("MANCALA_SITE"));
const server = folderIn("MANCALA_SERVER");

const { files, folder } = await collect(bindings, server);
const packed = [...files]
  .filter(([path]) => !LARGE_ICON.test(path) && !ON_DEMAND.test(path))
  .map(([path, bytes]) => compress(path, bytes, quick));
const page = Buffer.from(indexPage(describe(folder, packed, server), preview));
files.set("index.html", page);
packed.push(compress("index.html", page, quick));
for (const { path, gzip, brotli } of packed.filter(({ path }) => path.endsWith(".wasm"))) {
  files.set(`${path}.gz`, gzip).set(`${path}.br`, brotli);
}
files.set(PREVIEW, readFileSync(join(WEB, "../docs/pictures/kalah.jpg")));
files.set("licences/LICENSE.txt", Buffer.from(source("../LICENSE")));
for (const [name, bytes] of fallbackLicences()) files.set(`licences/${name}`, bytes);
write(site, new Map([...files, ...gather(join(ASSETS, "fonts"), "licences/", /\.txt$/)]));

const excesses = reportSizes(packed);
if (quick) {
  console.log("A quick build: not optimised, lightly compressed, and not held to the limits.");
} else if (excesses.length > 0) {
  console.error(excesses.join("\n"));
  process.exitCode = 1;
}
