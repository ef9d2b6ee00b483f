// Draws the game's rectangles with WebGL, blending in linear light as the desktop's renderer does.

/** @import { GameCanvas } from "./protocol.js" */

import { QUADS, SHOW } from "./shaders.js";

/** Many phones go no further, and more pixels than this would only cost frames. */
const LARGEST_TEXTURE = 4096;
/** A rectangle is this many attributes of four numbers, and its last number names its texture. */
const ATTRIBUTES = 6;
const NUMBERS = 4 * ATTRIBUTES;
const BYTES = Float32Array.BYTES_PER_ELEMENT;

/** @implements {GameCanvas} */
export class Canvas {
  #gl;
  #quads;
  #show;
  #windowSize;
  #frame;
  #frameTexture;
  #frameSize = "";
  /** @type {Map<number, WebGLTexture>} */
  #textures = new Map();
  /** Bound for shapes, since the frame may not be read while it is drawn. */
  #blank;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    /** The longest side that the canvas or an image may have, in device pixels. */
    this.limit = Math.min(LARGEST_TEXTURE, gl.getParameter(gl.MAX_TEXTURE_SIZE));
    this.#quads = this.#link(QUADS);
    this.#show = this.#link(SHOW);
    this.#frame = gl.createFramebuffer();
    this.#frameTexture = gl.createTexture();
    this.#blank = gl.createTexture();
    this.#fill(this.#blank, 1, 1, new Uint8Array(4));
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    for (let index = 0; index < ATTRIBUTES; index++) {
      gl.enableVertexAttribArray(index);
      gl.vertexAttribDivisor(index, 1);
    }
    gl.enable(gl.BLEND);
    gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE);
    this.#windowSize = gl.getUniformLocation(this.#quads, "window");
  }

  /** @type {GameCanvas["setTexture"]} */
  setTexture(number, width, height, rgba) {
    const texture = this.#textures.get(number) ?? this.#gl.createTexture();
    this.#textures.set(number, texture);
    this.#fill(texture, width, height, rgba);
  }

  /** @type {GameCanvas["dropTexture"]} */
  dropTexture(number) {
    this.#gl.deleteTexture(this.#textures.get(number) ?? null);
    this.#textures.delete(number);
  }

  /** @type {GameCanvas["draw"]} */
  draw(width, height, quads) {
    const gl = this.#gl;
    if (quads.length === 0 || width * height === 0) return;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#frame);
    if (this.#frameSize !== `${width} ${height}`) this.#resize(width, height);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.useProgram(this.#quads);
    gl.uniform2f(this.#windowSize, width, height);
    gl.bufferData(gl.ARRAY_BUFFER, quads, gl.STREAM_DRAW);
    // Shapes need no texture, so they are drawn along with whichever images they lie between.
    let [start, texture] = [0, -1];
    for (let at = 0; at < quads.length; at += NUMBERS) {
      const wanted = quads[at + NUMBERS - 1];
      if (wanted < 0 || wanted === texture) continue;
      this.#drawRun(start, at, texture);
      [start, texture] = [at, wanted];
    }
    this.#drawRun(start, quads.length, texture);

    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.useProgram(this.#show);
    gl.bindTexture(gl.TEXTURE_2D, this.#frameTexture);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }

  /**
   * @param {number} start
   * @param {number} end
   * @param {number} texture
   */
  #drawRun(start, end, texture) {
    const gl = this.#gl;
    gl.bindTexture(gl.TEXTURE_2D, this.#textures.get(texture) ?? this.#blank);
    for (let index = 0; index < ATTRIBUTES; index++) {
      const offset = (start + 4 * index) * BYTES;
      gl.vertexAttribPointer(index, 4, gl.FLOAT, false, NUMBERS * BYTES, offset);
    }
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, (end - start) / NUMBERS);
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  #resize(width, height) {
    const gl = this.#gl;
    this.#frameSize = `${width} ${height}`;
    Object.assign(gl.canvas, { width, height });
    gl.viewport(0, 0, width, height);
    const texture = this.#frameTexture;
    this.#fill(texture, width, height, null);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  }

  /**
   * @param {WebGLTexture} texture
   * @param {number} width
   * @param {number} height
   * @param {Uint8Array | null} rgba
   */
  #fill(texture, width, height, rgba) {
    const gl = this.#gl;
    const flat = gl.TEXTURE_2D;
    gl.bindTexture(flat, texture);
    gl.texParameteri(flat, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(flat, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(flat, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    gl.texImage2D(flat, 0, gl.SRGB8_ALPHA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
  }

  /** @param {string[]} sources A vertex shader and a fragment shader. */
  #link(sources) {
    const gl = this.#gl;
    const program = gl.createProgram();
    for (const [index, kind] of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].entries()) {
      const shader = gl.createShader(kind);
      // Only a lost context gives none, and that is reported as an event.
      if (!shader) return program;
      gl.shaderSource(shader, sources[index]);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
      throw new Error(`A shader was refused: ${gl.getProgramInfoLog(program)}`);
    }
    return program;
  }
}
