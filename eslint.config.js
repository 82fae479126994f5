import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  { files: ["crates/web/assets/**"], languageOptions: { globals: globals.browser } },
  // crates/bundle exports only the first name of a declaration.
  { files: ["crates/web/assets/**", "bindings/wasm/site/**"], rules: { "one-var": ["error", "never"] } },
  { files: ["bindings/wasm/site/**"], languageOptions: { globals: { ...globals.worker, ...globals.serviceworker } } },
  { files: ["tests/pages/**", "crates/web/types/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["tests/browser/**", "tests/site/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
