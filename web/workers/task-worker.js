// Runs the program that it is named after in slices, so that a new order is heard between two.
// The first reply says that the scripts have arrived. A message is an order or the compiled program.

/**
 * @typedef {object} Program
 * @property {(options: { module_or_path: WebAssembly.Module }) => Promise<unknown>} default
 * @property {(order: string) => void} receive
 * @property {() => string | Uint8Array | undefined} work A reply, which is empty if there is more
 *   to do, or nothing if idle.
 */

// The game finds no page here, and so only paints.
Object.assign(globalThis, {
  mancalaHost: { environment: () => "null", post: () => {} },
});

/** @type {Program | undefined} */
let program;
/** @type {string[]} */
const orders = [];
let scheduled = false;

/** @type {Promise<Program>} */
const script = import(new URL(`../${self.name}.js`, import.meta.url).href);
script.then(() => postMessage("loaded"), raise);

// A message to itself yields to other messages without a timer's delay.
const alarm = new MessageChannel();
alarm.port1.onmessage = runSlice;

addEventListener("message", ({ data }) => {
  if (typeof data === "string") {
    orders.push(data);
    schedule();
  } else {
    load(data).catch(raise);
  }
});

/**
 * The page hears of what a worker throws, but not of its rejected promises.
 * @param {unknown} error
 */
function raise(error) {
  setTimeout(() => {
    throw error;
  });
}

/** @param {WebAssembly.Module} module */
async function load(module) {
  const bindings = await script;
  await bindings.default({ module_or_path: module });
  program = bindings;
  schedule();
}

function schedule() {
  if (scheduled) return;
  scheduled = true;
  alarm.port2.postMessage(null);
}

function runSlice() {
  scheduled = false;
  if (!program) return;
  for (const order of orders.splice(0)) program.receive(order);
  const reply = program.work();
  if (reply?.length) postMessage(reply, typeof reply === "string" ? [] : [reply.buffer]);
  if (reply !== undefined) schedule();
}
