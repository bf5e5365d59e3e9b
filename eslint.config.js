import js from "@eslint/js";

const markup = "/^(innerHTML|outerHTML|insertAdjacentHTML|write|setHTMLUnsafe|srcdoc)$/";

export default [
  js.configs.recommended,
  {
    rules: {
      "no-undef": "off", // The type checker knows the browser's names.
      eqeqeq: "error",
      "no-eval": "error",
      "prefer-const": "error",
      "no-restricted-syntax": [
        "error",
        { selector: `Identifier[name=${markup}]`, message: "Guests' text must stay text." },
      ],
    },
  },
];
