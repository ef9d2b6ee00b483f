// Files and text on their way in, by the file chooser, pastes and drops, and files on their way out.

import { deliver, deliverFile, takesInput } from "./game.js";

/** Twice what the game reads, so that it still sees, and says, that a file is too large. */
const LARGEST_TRANSFER = 2 * 1024 * 1024;
/** Likewise, a byte more than the largest backup. */
const LARGEST_ZIP = 64 * 1024 * 1024 + 1;
const ZIP_MAGIC = "PK";
/** The browser may ask where to save before it reads the download. */
const DOWNLOAD_LIFE_MS = 300_000;

// Kept alive here: Safari forgets the choice of an input that has been collected.
// It names no types, since iOS would then grey out .mancala files.
const chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true });
chooser.addEventListener("change", () => readFiles([...(chooser.files ?? [])]));
/** Whether the chooser was opened for a request that has yet to come. */
let isEarly = false;

export function watchTransfers() {
  addEventListener("paste", (event) => takesInput() && receive(event.clipboardData));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    // Left to the browser, a dropped file would replace the page.
    if (takesInput() || event.dataTransfer?.files.length) event.preventDefault();
    if (takesInput()) receive(event.dataTransfer);
  });
}

/** @param {DataTransfer | null} transfer */
function receive(transfer) {
  const text = transfer?.getData("text/plain").slice(0, LARGEST_TRANSFER);
  if (transfer?.files.length) readFiles([...transfer.files]);
  else if (text) deliver({ type: "pasted", text });
}

/**
 * The game gets them in one task, and so takes them as one batch.
 * @param {File[]} files
 */
async function readFiles(files) {
  (await Promise.all(files.map(read))).forEach(deliverFile);
}

/** @param {File} file */
async function read(file) {
  try {
    const isZip = (await file.slice(0, ZIP_MAGIC.length).text()) === ZIP_MAGIC;
    return new Uint8Array(
      await file.slice(0, isZip ? LARGEST_ZIP : LARGEST_TRANSFER).arrayBuffer(),
    );
  } catch {
    // What cannot be read, such as a folder, arrives empty, and the game says that it is no record.
    return new Uint8Array();
  }
}

export function chooseFileEarly() {
  openChooser();
  isEarly = true;
  return () => void (isEarly = false);
}

export function chooseFile() {
  if (!isEarly) openChooser();
  isEarly = false;
}

function openChooser() {
  // Otherwise, choosing the same file again would be no change.
  chooser.value = "";
  chooser.click();
}

/**
 * @param {string} name
 * @param {number[]} bytes
 */
export function saveFile(name, bytes) {
  // Typed as text, it would be given the extension .txt on phones.
  const blob = new Blob([new Uint8Array(bytes)], { type: "application/octet-stream" });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}
