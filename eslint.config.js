import js from "@eslint/js";
import globals from "globals";

const NEVER_AS_HTML = "Text must enter the page as text. Build elements with page/elements.js.";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  { rules: { curly: "error", eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["resources/web/**"],
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    rules: {
      "no-eval": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: NEVER_AS_HTML })),
      ],
    },
  },
  { files: ["tests/web/**"], languageOptions: { globals: globals.node } },
];
