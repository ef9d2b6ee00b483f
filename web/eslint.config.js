import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["page/**"], languageOptions: { globals: globals.browser } },
  { files: ["workers/**"], languageOptions: { globals: globals.worker } },
  { files: ["tools/**"], languageOptions: { globals: globals.node } },
  // Tests run partly in Node and partly in the page, and tsc knows the globals of both.
  { files: ["tests/**", "benches/**"], rules: { "no-undef": "off" } },
];
