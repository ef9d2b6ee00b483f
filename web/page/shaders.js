// The two programs that canvas.js draws with. src/app/launch/web/canvas.rs fills the attributes.

const HEADING = `#version 300 es
precision highp float;
`;

/** One rectangle for each instance: a piece of a texture, or a rounded shape. */
export const QUADS = [
  `${HEADING}
  uniform vec2 window;
  layout(location = 0) in vec4 axes;
  layout(location = 1) in vec4 centreAndSize;
  layout(location = 2) in vec4 colourIn;
  layout(location = 3) in vec4 clipIn;
  layout(location = 4) in vec4 pixels;
  // The radius of its corners, a ring's width, a shadow's blur, and its texture or -1.
  layout(location = 5) in vec4 lookIn;
  flat out vec4 colour, clip, look;
  flat out vec2 halfSize;
  out vec2 local, texel, onScreen;
  void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    colour = colourIn;
    clip = clipIn;
    look = lookIn;
    halfSize = centreAndSize.zw / 2.0;
    local = (2.0 * corner - 1.0) * (halfSize + 3.0 * look.z);
    texel = mix(pixels.xy, pixels.zw, corner);
    onScreen = centreAndSize.xy + mat2(axes) * local;
    gl_Position = vec4((2.0 * onScreen / window - 1.0) * vec2(1, -1), 0, 1);
  }`,
  `${HEADING}
  uniform sampler2D image;
  flat in vec4 colour, clip, look;
  flat in vec2 halfSize;
  in vec2 local, texel, onScreen;
  out vec4 paint;
  // Close to the normal distribution's share below x.
  float below(float x) {
    x = clamp(x, -4.0, 4.0);
    return 1.0 / (1.0 + exp(-x * (1.6 + 0.07 * x * x)));
  }
  float cover() {
    vec2 beyond = abs(local) - halfSize + look.x;
    float depth = look.x - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    float across = 2.0 * min(halfSize.x, halfSize.y);
    if (look.z > 0.0) return below(depth / look.z) - below((depth - across) / look.z);
    if (look.y > 0.0) depth = min(depth, look.y - depth);
    return clamp(0.5 + depth, 0.0, 1.0);
  }
  void main() {
    if (any(lessThan(onScreen, clip.xy)) || any(greaterThan(onScreen, clip.zw))) discard;
    vec2 at = fract(texel / vec2(textureSize(image, 0)));
    paint = colour * (look.w < 0.0 ? vec4(1, 1, 1, cover()) : textureLod(image, at, 0.0));
  }`,
];

/** The finished frame, from linear light to the canvas's sRGB. */
export const SHOW = [
  `${HEADING}
  void main() {
    gl_Position = vec4(2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0, 0, 1);
  }`,
  `${HEADING}
  uniform sampler2D image;
  out vec4 paint;
  void main() {
    vec3 light = texelFetch(image, ivec2(gl_FragCoord), 0).rgb;
    vec3 curved = 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055;
    paint = vec4(mix(12.92 * light, curved, step(0.0031308, light)), 1);
  }`,
];
