import settings from "./package.json" with { type: "json" };

// Niceties: a browser that lacks one ignores it, and the page still works.
const features = [
  "at-rules.font-face.size-adjust",
  "at-rules.media.forced-colors",
  "at-rules.page",
  "properties.align-content.flex_context.start_end", // We use it in grids only.
  "properties.font-size-adjust",
  "properties.forced-color-adjust",
  "properties.text-size-adjust",
  "properties.text-wrap",
  "selectors.-moz-progress-bar",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [
      true,
      { browserslist: settings.browserslist, allow: { features, partialImplementation: true, prefix: true } },
    ],
    // What the plugin does not look at.
    "unit-disallowed-list": ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax", "lh", "rlh"],
    "declaration-property-value-disallowed-list": { content: [/\s\/\s/] },
    "selector-disallowed-list": [/&/],
  },
};
