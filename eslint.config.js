import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-len": ["error", 120],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "^/", message: "The service may be under a prefix: use a relative path." }] },
      ],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property, message: "Names and reasons must stay text.",
        })),
      ],
    },
  },
  { files: ["internal/web/static/**", "internal/web/testdata/**"], languageOptions: { globals: globals.browser } },
  { files: ["sdk/js/declarations.js"], languageOptions: { globals: globals.node } },
  // The SDK may use only what browsers and Node both have.
  { files: ["sdk/js/snakeproof.js"], languageOptions: { globals: globals["shared-node-browser"] } },
];
