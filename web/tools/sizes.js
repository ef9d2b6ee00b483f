// Compression, and the limits on what a first visit downloads.

import { brotliCompressSync, constants, gzipSync } from "node:zlib";

/** @typedef {{ path: string, plain: Buffer, gzip: Buffer, brotli: Buffer }} Packed */

const MB = 1_000_000;
/** What the page fetches only after its first frame. */
const LATER = /\/engine\.wasm$|\.mp3$|-192\.png$|^service-worker/;
const LANGUAGE = /\/words\//;
/** Each stage of a first visit, with the most that it may download. */
const STAGES = [
  { name: "first frame", leavesOut: LATER, limits: { gzip: 2.7 * MB, brotli: 2.0 * MB } },
  { name: "total", limits: { gzip: 4.5 * MB, brotli: 3.4 * MB } },
];
/** The largest file that the common static hosts take. */
const FILE_LIMIT = 25 * MB;
const QUICK_LEVEL = 3;
const FORMS = /** @type {const} */ (["plain", "gzip", "brotli"]);

/** A file belongs to the first group that matches it. */
const GROUPS = Object.entries({
  game: /\/game\.wasm$/,
  engine: /\/engine\.wasm$/,
  sounds: /\/sounds\//,
  music: /\/music\//,
  language: LANGUAGE,
  Cyrillic: /\/fonts\//,
  icons: /\.png$/,
  page: /./,
});

/**
 * @param {string} path
 * @param {Buffer} plain
 * @param {boolean} quick
 * @returns {Packed}
 */
export function compress(path, plain, quick) {
  const gzip = gzipSync(plain, { level: quick ? QUICK_LEVEL : constants.Z_BEST_COMPRESSION });
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: quick ? QUICK_LEVEL : constants.BROTLI_MAX_QUALITY,
    [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS,
    [constants.BROTLI_PARAM_SIZE_HINT]: plain.length,
  };
  return { path, plain, gzip, brotli: brotliCompressSync(plain, { params }) };
}

/**
 * @param {Packed[]} files
 * @param {(typeof FORMS)[number]} form
 */
const total = (files, form) => files.reduce((sum, file) => sum + file[form].length, 0);

/** @param {number} bytes */
const megabytes = (bytes) => `${(bytes / MB).toFixed(2)} MB`;

/**
 * @param {string} name
 * @param {readonly string[]} cells
 */
function printRow(name, cells) {
  console.log(name.padEnd(14) + cells.map((cell) => cell.padStart(10)).join(""));
}

/**
 * Prints a table of sizes, and returns a sentence for each limit that is passed.
 * The visitor is the one who needs the most: the largest language, and Cyrillic to read it.
 * @param {Packed[]} all
 */
export function reportSizes(all) {
  const languages = all.filter(({ path }) => LANGUAGE.test(path));
  const unread = languages.sort((a, b) => b.plain.length - a.plain.length).slice(1);
  const files = all.filter((file) => !unread.includes(file));
  /** @param {Packed[]} group */
  const cells = (group) => FORMS.map((form) => megabytes(total(group, form)));
  /** @param {Packed} file */
  const groupOf = (file) => GROUPS.find(([, pattern]) => pattern.test(file.path))?.[0];
  printRow("", FORMS);
  for (const [name] of GROUPS) {
    printRow(name, cells(files.filter((file) => groupOf(file) === name)));
  }
  const excesses = STAGES.flatMap(({ name, leavesOut, limits }) => {
    const fetched = files.filter(({ path }) => !leavesOut?.test(path));
    printRow(name, cells(fetched));
    printRow("  its limit", ["", ...Object.values(limits).map(megabytes)]);
    return /** @type {const} */ (["gzip", "brotli"])
      .filter((form) => total(fetched, form) > limits[form])
      .map((form) => `The ${name} is over ${megabytes(limits[form])} with ${form}.`);
  });

  return [
    ...excesses,
    ...files
      .filter((file) => file.plain.length > FILE_LIMIT)
      .map((file) => `${file.path} is over ${megabytes(FILE_LIMIT)}.`),
  ];
}
