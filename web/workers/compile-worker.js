// Compiles the stored program whose address is this worker's name, for page/offline.js.

// The bytes are those of the running program, so nothing is compiled anew.
// The browser notes which code has run only for as long as the result lives.
Object.assign(globalThis, {
  compiled: WebAssembly.compileStreaming(fetch(self.name)).catch(console.warn),
});
