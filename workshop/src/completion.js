// Completes headers, keys and values, and explains the key under the pointer.

import { autocompletion, startCompletion } from "@codemirror/autocomplete";
import { hoverTooltip } from "@codemirror/view";
import { explanation } from "./dom.js";
import { namesUnder, positionAt } from "./position.js";
import { namesAt, sampleValue } from "./samples.js";
import { wordsOf } from "./schema.js";

/** @typedef {import("@codemirror/autocomplete").Completion} Completion */
/** @typedef {import("./schema.js").Keys} Keys */
/** @typedef {ReturnType<typeof positionAt>} Position */

/** A longer list of choices is left to the explanation. */
const LONGEST_DETAIL = 44;

/** @param {Keys} keys */
export function completion(keys) {
  return [
    autocompletion({ override: [(context) => complete(keys, context)], icons: false, defaultKeymap: false }),
    hoverTooltip((view, offset) => {
      const { part, path, from, to } = positionAt(view.state.doc.toString(), offset);
      const key = part !== "comment" && from < to && keys.explain(path);
      return key ? { pos: from, end: to, above: true, create: () => ({ dom: explanation(key) }) } : null;
    }, { hideOnChange: true }),
  ];
}

/**
 * @param {Keys} keys
 * @param {import("@codemirror/autocomplete").CompletionContext} context
 * @returns {import("@codemirror/autocomplete").CompletionResult | null}
 */
function complete(keys, { state, pos, explicit }) {
  const text = state.doc.toString();
  const position = positionAt(text, pos);
  const { part, from, to } = position;
  if (part === "comment" || (!explicit && from === to && part !== "header")) return null;
  if (part === "header") return text[pos - 1] === "]" ? null : { from, options: headers(keys, position) };
  if (part === "key") return { from, options: keysFor(keys, position, /^\s*[=.]/.test(state.sliceDoc(to, state.doc.lineAt(to).to))) };

  const quote = /^["']/.exec(text.slice(from, to))?.[0];
  const isClosed = quote && to - from > 1 && text[to - 1] === quote;
  if (isClosed && pos === to) return null;
  const options = values(keys, position).map(({ label, isText }) => ({
    label,
    /** @type {Completion["apply"]} */
    apply: (view) => {
      const insert = isText ? JSON.stringify(label) : label;
      const token = positionAt(view.state.doc.toString(), view.state.selection.main.head);
      const changes = { from: token.from, to: token.to, insert };
      view.dispatch({ changes, selection: { anchor: token.from + insert.length }, userEvent: "input.complete" });
    },
  }));
  return { from: quote ? from + 1 : from, options };
}

/**
 * @param {string} name
 * @param {import("./schema.js").Schema} schema
 * @returns {Completion}
 */
function described(name, schema) {
  const words = wordsOf(schema);
  const range = words.allowed.split(/\. (?=Default|On normal)|\.$/)[0].replaceAll("`", "");
  return {
    label: name,
    detail: range.length > LONGEST_DETAIL ? `${range.slice(0, LONGEST_DETAIL)}…` : range,
    info: words.meaning ? () => explanation({ name, ...words }) : undefined,
  };
}

/**
 * @param {Keys} keys
 * @param {Position} position
 * @returns {Completion[]}
 */
function headers(keys, { parent, table, tables }) {
  const inner = keys.keysAt(parent).filter(([, schema]) => keys.isTable(schema));
  const others = tables.filter((other) => other !== table);
  const named = parent.length === 1 ? namesUnder(others, String(parent[0])).filter(() => !inner.length) : [];
  return [...inner.map(([name, schema]) => described(name, schema)), ...named.map((label) => ({ label }))];
}

/**
 * @param {Keys} keys
 * @param {Position} position
 * @param {boolean} hasValue Whether the key is only being renamed.
 * @returns {Completion[]}
 */
function keysFor(keys, { parent, table, tables }, hasValue) {
  const absent = keys.keysAt(parent).filter(([name]) => parent.length > table.path.length || !table.keys.has(name));
  return absent.map(([name, schema]) => ({
    ...described(name, schema),
    apply(view, _, from) {
      const { to } = positionAt(view.state.doc.toString(), from);
      const value = sampleValue(keys, name, schema, namesAt({ tables, table }));
      const insert = hasValue ? name : `${name} = ${value}`;
      const selection = hasValue ? { anchor: from + name.length } : toTypeOver(value, from + insert.length);
      view.dispatch({ changes: { from, to, insert }, selection, userEvent: "input.complete" });
      if (!hasValue && keys.forms(schema)[0].enum) startCompletion(view);
    },
  }));
}

/**
 * Selects a value that has just been written, if it is one word.
 * @param {string} value
 * @param {number} end
 */
export function toTypeOver(value, end) {
  if (/^[[{]/.test(value)) return { anchor: end - (/[\s\]}]*$/.exec(value)?.[0].length ?? 0) };
  const quote = Number(value.startsWith('"'));
  return { anchor: end - quote, head: end - value.length + quote };
}

/**
 * @param {Keys} keys
 * @param {Position} position
 * @returns {{ label: string, isText: boolean }[]}
 */
export function values(keys, { path, tables }) {
  const [name, forms] = [String(path.at(-1)), keys.forms(keys.at(path))];
  if (forms[0]?.type === "boolean") return ["true", "false"].map((label) => ({ label, isText: false }));
  const isReference = forms[0]?.type === "string" && ["enemy", "terrain"].includes(name);
  const labels = isReference ? namesUnder(tables, name) : forms.flatMap((form) => form.enum ?? []);
  return labels.map((label) => ({ label, isText: true }));
}
