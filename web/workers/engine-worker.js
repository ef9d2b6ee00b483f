// Runs the engine in slices, so that a new order, such as a cancel, is heard between two of them.
// The first message is the compiled engine, and every other one an order.
// The first reply says that the scripts have arrived.

/**
 * @typedef {object} Engine
 * @property {(options: { module_or_path: WebAssembly.Module }) => Promise<unknown>} default
 * @property {(order: string) => void} obey
 * @property {() => string | undefined} work A reply, "" if there is more to do, or nothing if idle.
 */

/** @type {Engine | undefined} */
let engine;
/** @type {string[]} */
const orders = [];
let scheduled = false;

/** @type {Promise<Engine>} */
const script = import(new URL("../engine.js", import.meta.url).href);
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
  engine = bindings;
  schedule();
}

function schedule() {
  if (scheduled) return;
  scheduled = true;
  alarm.port2.postMessage(null);
}

function runSlice() {
  scheduled = false;
  if (!engine) return;
  for (const order of orders.splice(0)) engine.obey(order);
  const reply = engine.work();
  if (reply) postMessage(reply);
  if (reply !== undefined) schedule();
}
