// Run from the repository's root, so that it covers every folder.

import js from "@eslint/js";
import globals from "globals";

export default [
  {
    // Built or fetched files, and then those that are older than this check.
    ignores: [
      "{dist,packages,target}/",
      "bindings/c/target/",
      "bindings/js/{example,index}.js",
      "bindings/tests/{cases,reference.test}.mjs",
      "web/{boot,files,host,keys,offline,service-worker,sound}.js",
      "tests/browser/bench.js",
      "tests/browser/{config,lab,offline,page,play,replays,saves,sound,touch,window}.test.js",
      "tests/browser/support/{browser,files,game,host,window}.js",
    ],
  },
  js.configs.recommended,
  { files: ["web/**"], languageOptions: { globals: globals.browser } },
  { files: ["workshop/src/**"], languageOptions: { globals: { ...globals.browser, BUILT_IN: "readonly" } } },
  { files: ["workshop/build.js", "workshop/tests/**"], languageOptions: { globals: globals.node } },
  // Parts of a test run in the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
