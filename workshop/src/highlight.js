// Colours TOML. CodeMirror's own mode takes the keys of an inline table for values, and stages are full of those.

import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";

/** @type {[RegExp, string][]} */
const TOKENS = [
  [/^#.*/, "comment"],
  [/^[\w.-]+(?=\s*=)/, "propertyName"],
  [/^("(?:[^"\\]|\\.)*"?|'[^']*'?)/, "string"],
  [/^[+-]?\d+(\.\d+)?(?![\w.])/, "number"],
  [/^(true|false)\b/, "bool"],
  [/^[\w.-]+/, "name"],
];

const toml = StreamLanguage.define({
  startState: () => ({ openBrackets: 0 }),
  token(stream, state) {
    if (stream.sol() && stream.match(/^\s*\[\[?[A-Za-z][^=,#]*/)) {
      state.openBrackets = 0;
      return "heading";
    }
    const found = TOKENS.find(([pattern]) => stream.match(pattern));
    const other = found ? "" : (stream.next() ?? "");
    state.openBrackets += Number(/[[{]/.test(other)) - Number(/[\]}]/.test(other));
    return found?.[1] ?? null;
  },
  indent: ({ openBrackets }, line, { unit }) => Math.max(0, openBrackets - Number(/^\s*[\]}]/.test(line))) * unit,
  languageData: { commentTokens: { line: "#" }, indentOnInput: /^\s*[\]}]$/ },
});

/** panel.css has the classes. */
const classes = HighlightStyle.define([
  { tag: tags.comment, class: "comment" },
  { tag: tags.heading, class: "heading" },
  { tag: tags.propertyName, class: "key" },
  { tag: [tags.string, tags.bool], class: "word" },
  { tag: tags.number, class: "number" },
]);

export const highlighting = [toml, syntaxHighlighting(classes)];
