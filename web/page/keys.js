// The keyboard: the game hears every key but those that belong to the browser.

import { deliver, takesInput } from "./game.js";
import { controlId } from "./mirror.js";

const BROWSER_KEYS = /^(Tab|F5|F11|F12)$/;
/** Keys with which the browser would scroll or navigate. */
const CLAIMED_KEYS = /^(Arrow.+| |Backspace|Home|End|PageUp|PageDown)$/;
const REPEATING_KEYS = /^(Arrow.+|PageUp|PageDown)$/;
/** Undo, redo, save and open. */
const CLAIMED_COMMANDS = /^[zyso]$/i;

export function watchKeys() {
  addEventListener("keydown", (event) => {
    const { key, code, shiftKey: shift } = event;
    if (!takesInput() || event.altKey || BROWSER_KEYS.test(key)) return;
    // Held down, a key would go on to press whatever comes next.
    if (event.repeat && !REPEATING_KEYS.test(key)) return event.preventDefault();
    // On a control, the browser makes a click of these.
    if ((key === "Enter" || key === " ") && controlId(event) !== undefined) return;
    const command = event.ctrlKey || event.metaKey;
    if ((command ? CLAIMED_COMMANDS : CLAIMED_KEYS).test(key)) event.preventDefault();
    deliver({ type: "key", key, code, shift, command });
  });
}
