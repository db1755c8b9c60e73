import js from "@eslint/js";
import noUnsanitized from "eslint-plugin-no-unsanitized";
import globals from "globals";

export default [
  { ignores: ["target"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    ignores: ["js/tests/**"],
    ...noUnsanitized.configs.recommended,
    files: ["crates/unriddle/page/**", "js/**"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: [
      "crates/unriddle/tests/page/**",
      "js/{node,tests}/**",
      "js/site/build.js",
      "bench/js/**",
    ],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
