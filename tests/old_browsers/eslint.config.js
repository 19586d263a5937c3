import compat from "eslint-plugin-compat";
import settings from "./package.json" with { type: "json" };

// The plugin knows globals, but cannot tell whose method is called, nor read a pattern.
const TOO_NEW = ["requestSubmit", "checkVisibility", "showPopover", "toSorted", "toReversed", "toSpliced"];
const LOOKBEHIND = String.raw`Literal[regex.pattern=/\(\?<[=!]/]`;

export default [
  compat.configs["flat/recommended"],
  {
    languageOptions: { ecmaVersion: 2021 },
    settings: { browsers: settings.browserslist, lintAllEsApis: true },
    rules: {
      "no-restricted-properties": ["error", ...TOO_NEW.map((property) => ({ property }))],
      "no-restricted-syntax": ["error", LOOKBEHIND],
    },
  },
];
