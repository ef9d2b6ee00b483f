// The game's name as outlines, so that the loading screen needs no font.

/** @import { Font } from "fontkit" */

import { create } from "fontkit";

/**
 * An SVG picture, one em high.
 * @param {Buffer} file A TrueType font.
 * @param {string} word
 */
export function wordmark(file, word) {
  const font = /** @type {Font} */ (create(file));
  const { glyphs, positions } = font.layout(word);
  let x = 0;
  const outlines = glyphs.map(({ path }, index) => {
    const outline = path.scale(1, -1).translate(x, 0).toSVG();
    x += positions[index].xAdvance;
    return outline;
  });
  const box = [0, -0.85 * font.unitsPerEm, x, font.unitsPerEm];
  return `<svg viewBox="${box.join(" ")}" aria-hidden="true"><path d="${outlines.join("")}"/></svg>`;
}
