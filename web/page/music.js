// The music: one loop, which is fetched when first wanted and held only while it plays.

import { fetchFile } from "./network.js";
import { decode, whenUnlocked } from "./sound.js";

const FADE_SECONDS = 1.5;

let volume = 0;
let followVisibility = () => {};
document.addEventListener("visibilitychange", () => followVisibility());
let isStarting = false;
/** @type {{ source: AudioBufferSourceNode, fader: GainNode } | undefined} */
let playing;

/**
 * @param {string[]} paths The release's music.
 * @param {number} wanted The gain; 0 stops it, as does hiding the tab.
 */
export async function setMusic(paths, wanted) {
  followVisibility = () => setMusic(paths, wanted);
  volume = document.hidden ? 0 : wanted;
  const path = paths.find((path) => path.endsWith("/music.mp3"));
  if (path && volume > 0 && !playing && !isStarting) {
    isStarting = true;
    // Music that cannot be loaded stays silent until the game asks again.
    await start(path).catch((error) => console.warn("No music:", error));
    isStarting = false;
  }
  fade();
}

/** @param {string} path */
async function start(path) {
  const output = await whenUnlocked;
  if (volume === 0) return;
  // An audio element would need its own gesture in Safari, and ranges from the service worker.
  const buffer = await decode(await fetchFile(path));
  if (volume === 0) return;
  const source = new AudioBufferSourceNode(output, { buffer, loop: true });
  const fader = new GainNode(output, { gain: 0 });
  source.connect(fader).connect(output.destination);
  source.addEventListener("ended", () => fader.disconnect());
  source.start();
  playing = { source, fader };
}

function fade() {
  if (!playing) return;
  const { gain, context } = playing.fader;
  const [now, level] = [context.currentTime, gain.value];
  gain.cancelScheduledValues(now).setValueAtTime(level, now);
  gain.linearRampToValueAtTime(volume, now + FADE_SECONDS);
  if (volume > 0) return;
  playing.source.stop(now + FADE_SECONDS);
  playing = undefined;
}
