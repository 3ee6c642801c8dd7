import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["src/web/page/**"], languageOptions: { globals: { ...globals.browser, wasm_bindgen: "readonly" } } },
  { files: ["src/web/page/*.js"], languageOptions: { sourceType: "script" } },
  { files: ["src/web/page/modules/**"], languageOptions: { globals: { loader: "readonly" } } },
  { files: ["src/web/page/service-worker.js"], languageOptions: { globals: { SITE: "readonly" } } },
  { files: ["src/net/pages/**", "packaging/manual/**"], languageOptions: { globals: globals.browser } },
  // Tests and benchmarks hand functions to the page.
  {
    files: ["tests/**", "benches/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, wasm_bindgen: "readonly" } },
  },
];
