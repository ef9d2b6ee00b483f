// Gamepads. They have no events for buttons, so they are polled, but only while one is connected.

/** @import { PadButton } from "./protocol.js" */

import { dismissDialog } from "./dialog.js";
import { deliver, takesInput } from "./game.js";

/** Indices in the Gamepad API's standard mapping. @type {Record<PadButton, number>} */
const BUTTONS = {
  south: 0,
  east: 1,
  west: 2,
  north: 3,
  "left-bumper": 4,
  "right-bumper": 5,
  select: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
const DIRECTIONS = ["up", "down", "left", "right"];
/** The stick lets go nearer the centre than it takes hold, so that a tremble is not two presses. */
const STICK_PRESS = 0.6;
const STICK_RELEASE = 0.4;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 130;

/** When each held button acts again. @type {Map<PadButton, number>} */
const held = new Map();
let polling = false;

export function watchGamepads() {
  const wake = () => polling || poll(performance.now());
  addEventListener("gamepadconnected", wake);
  wake();
}

function connectedPads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Insecure origins and some frames may not ask.
    return [];
  }
}

/** @param {number} now */
function poll(now) {
  const pads = connectedPads();
  for (const button of /** @type {PadButton[]} */ (Object.keys(BUTTONS))) {
    const due = held.get(button);
    if (!pads.some((pad) => isDown(pad, button))) {
      held.delete(button);
    } else if (due === undefined || now >= due) {
      const delay = due === undefined ? FIRST_REPEAT_MS : REPEAT_MS;
      held.set(button, DIRECTIONS.includes(button) ? now + delay : Infinity);
      if (takesInput()) deliver({ type: "pad", button });
      else if (button === "east") dismissDialog();
    }
  }
  polling = pads.length > 0;
  if (polling) requestAnimationFrame(poll);
}

/**
 * @param {Gamepad} pad
 * @param {PadButton} button
 */
function isDown(pad, button) {
  const [x = 0, y = 0] = pad.axes;
  /** @type {Partial<Record<PadButton, number>>} */
  const tilt = Math.abs(x) > Math.abs(y) ? { left: -x, right: x } : { up: -y, down: y };
  const threshold = held.has(button) ? STICK_RELEASE : STICK_PRESS;
  return pad.buttons[BUTTONS[button]]?.pressed || (tilt[button] ?? 0) > threshold;
}
