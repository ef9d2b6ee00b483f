// Keeps the game running in a hidden tab, which gets no animation frames and whose timers may
// be held back for a minute. The game needs frames to hear of a move and to say so.

const FRAME_MS = 100;
/** Long enough to show any move. After that, a game that is still animating waits to be seen. */
const AWAKE_MS = 30_000;

const requestFrame = requestAnimationFrame.bind(window);
const cancelFrame = cancelAnimationFrame.bind(window);
/** @type {Map<number, FrameRequestCallback>} */
const frames = new Map();
let awakeUntil = 0;
let isFrameDue = false;

/** @type {Worker | undefined} */
let clock;
/** @type {Map<number, () => void>} */
const timers = new Map();

/** winit asks the window for its frames, so the window's own functions are replaced. */
export function supplyHiddenFrames() {
  window.requestAnimationFrame = (callback) => {
    const id = requestFrame((time) => runFrame(id, time));
    frames.set(id, callback);
    scheduleFrame();
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    frames.delete(id);
    cancelFrame(id);
  };
  document.addEventListener("visibilitychange", scheduleFrame);
}

/** For when something has come that the game must deal with, seen or not. */
export function keepAwake() {
  awakeUntil = performance.now() + AWAKE_MS;
  scheduleFrame();
}

/**
 * @param {() => void} ring
 * @param {number} millis
 */
export function setAlarm(ring, millis) {
  after(millis, () => {
    keepAwake();
    ring();
  });
}

function scheduleFrame() {
  if (isFrameDue || !document.hidden || !frames.size || performance.now() >= awakeUntil) return;
  isFrameDue = true;
  after(FRAME_MS, () => {
    isFrameDue = false;
    for (const id of [...frames.keys()]) runFrame(id, performance.now());
  });
}

/**
 * @param {number} id
 * @param {number} time
 */
function runFrame(id, time) {
  const callback = frames.get(id);
  cancelAnimationFrame(id);
  callback?.(time);
}

/**
 * A worker's timers are not held back. The window's runs too, as the worker may fail to load.
 * @param {number} millis
 * @param {() => void} action
 */
function after(millis, action) {
  const id = window.setTimeout(() => endTimer(id), millis);
  timers.set(id, action);
  if (!document.hidden) return;
  if (!clock) {
    clock = new Worker(new URL("../workers/timer-worker.js", import.meta.url));
    clock.onmessage = ({ data }) => endTimer(data);
  }
  clock.postMessage({ id, millis });
}

/** @param {number} id */
function endTimer(id) {
  const action = timers.get(id);
  timers.delete(id);
  clearTimeout(id);
  action?.();
}
