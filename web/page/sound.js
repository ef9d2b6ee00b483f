// Sound, through Web Audio, which mixes off the main thread and so survives a slow frame.

/** @import { Sound } from "./protocol.js" */

const SAMPLE_RATE = 48_000;

/** @type {Map<string, AudioBuffer>} */
const buffers = new Map();
/** @type {AudioContext | undefined} */
let output;

/** Browsers allow sound only from a gesture, and phones may take it away again later. */
export function unlockSoundOnGesture() {
  const unlock = () => {
    if (!("AudioContext" in window) || navigator.userActivation?.hasBeenActive === false) return;
    output ??= new AudioContext();
    // Having no audio device is no error.
    if (output.state !== "running") output.resume().catch(() => {});
  };
  for (const type of ["pointerdown", "pointerup", "click", "keydown", "gamepadconnected"]) {
    addEventListener(type, unlock, { capture: true });
  }
}

/**
 * A sound that cannot be loaded stays silent.
 * @param {string[]} paths
 */
export async function loadSounds(paths) {
  if (!("OfflineAudioContext" in window)) return;
  // Unlike the real output, this needs no gesture.
  const decoder = new OfflineAudioContext(1, 1, SAMPLE_RATE);
  await Promise.allSettled(
    paths.map(async (path) => {
      const bytes = await (await fetch(path)).arrayBuffer();
      buffers.set(path.slice(path.lastIndexOf("/") + 1), await decoder.decodeAudioData(bytes));
    }),
  );
}

/** @param {Sound} sound */
export function playSound({ file, volume, rate }) {
  const buffer = buffers.get(file);
  // A suspended output would save its sounds up and play them all at once.
  if (!buffer || output?.state !== "running") return;
  const source = new AudioBufferSourceNode(output, { buffer, playbackRate: rate });
  source.connect(new GainNode(output, { gain: volume })).connect(output.destination);
  source.start();
}
